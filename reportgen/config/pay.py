"""Whose pay to compare, and among whom."""

from typing import Annotated, Literal

from pydantic import Field

from reportgen.config.fields import Names, Section, Share
from reportgen.thresholds.pay import GAP_TOLERANCE


class Pay(Section):
    group: str | None = None
    """The column whose levels are compared. A gender column by default."""
    reference: str | None = None
    """The level that the others are compared with. Men by default, else the largest."""
    controls: Names = ()
    """The columns that make people comparable. By default those in use, less protected traits and parts of pay."""
    level: str | None = None
    """The column that holds the job level. Found by its name when left out."""
    category: Names = ()
    """The columns that define categories of worker. Job level and department by default."""
    fte: str | None = None
    """The column of FTE or contracted hours, where pay is not already for full time. Found if pay follows it."""
    per: Literal["year", "month", "week", "day", "hour"] | None = None
    """The period that pay is for. Unstated unless the target's name gives it."""
    tolerance: Annotated[Share, Field(lt=1)] = GAP_TOLERANCE
    """A gap is small, and closing it is optional, while its whole range is within this either way."""

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.group, self.level, self.fte, *self.controls, *self.category)))
