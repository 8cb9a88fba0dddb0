"""What earlier runs left on record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.findings import Findings

if TYPE_CHECKING:
    import pandas as pd

CONTACT, CONTROL = "contact", "control"
CONTROL_SHARE = "history.control_share"
"""The fact that gives the `control_share` of a list whose file does not."""


@dataclass(frozen=True)
class StoredRun:
    findings: Findings
    assignments: pd.DataFrame | None
    """Everyone on its list: `id`, `arm`, `risk`, and `control_share`, the chance that they had of being a control."""

    @property
    def period(self) -> str:
        return self.findings.run.period


@dataclass(frozen=True)
class History:
    earlier: tuple[StoredRun, ...] = ()
    """Earlier periods, oldest first."""
    issued: pd.DataFrame | None = None
    """When this period is run again, everyone that any of its runs selected, and whether the last `listed` them."""
    damaged: tuple[str, ...] = ()
    """The periods whose folders could not be read."""
    last_held_out: pd.DataFrame | None = None
    """`id` and `actual` of the latest earlier run's held-out rows, which show what exports do with old outcomes."""

    @property
    def drawn(self) -> pd.DataFrame | None:
        """Those of `issued` whose arm is final, because a lot was drawn for them, by id."""
        return None if self.issued is None else self.issued[self.issued["control_share"] > 0].set_index("id")


def months_between(earlier: str, later: str) -> int:
    return (int(later[:4]) - int(earlier[:4])) * 12 + int(later[5:7]) - int(earlier[5:7])
