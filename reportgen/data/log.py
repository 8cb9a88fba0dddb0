"""What was done to the rows and the values."""

from dataclasses import dataclass
from typing import Literal

Decision = Literal["left_out", "kept", "blanked", "merged", "recoded", "pooled", "scored", "unlisted"]


@dataclass(frozen=True)
class Step:
    issue: str
    """A key that the templates word."""
    decision: Decision
    rows: int
    column: str | None = None

    @property
    def removes_rows(self) -> bool:
        """Whether these rows are missing from those analysed."""
        return self.decision in ("left_out", "scored")
