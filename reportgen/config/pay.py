"""Whose pay to compare, and among whom."""

from reportgen.config.fields import Names, Section


class Pay(Section):
    group: str | None = None
    """The column whose levels are compared. A gender column by default."""
    reference: str | None = None
    """The level that the others are compared with. Men by default, else the largest."""
    controls: Names = ()
    """The columns that make people comparable."""
    category: Names = ()
    """The columns that define categories of worker."""

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.group, *self.controls, *self.category)))
