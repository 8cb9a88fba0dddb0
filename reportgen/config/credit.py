"""Settings of the default case."""

from reportgen.config.fields import Names, Section


class Credit(Section):
    challenger: str | None = None
    """The column that holds an existing score to compare the model with."""
    traits: Names = ()
    """Further columns to check fairness by, such as a region, or a protected trait under an unusual name."""

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.challenger, *self.traits)))
