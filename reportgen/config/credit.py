"""Settings of the default case."""

from reportgen.config.fields import Section


class Credit(Section):
    challenger: str | None = None
    """The column that holds an existing score to compare the model with."""

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.challenger,)))
