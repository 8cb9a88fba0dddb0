"""What earlier runs left on record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.findings import Findings

if TYPE_CHECKING:
    import pandas as pd

CONTACT, CONTROL = "contact", "control"


@dataclass(frozen=True)
class StoredRun:
    findings: Findings
    assignments: pd.DataFrame | None
    """Everyone selected: `id`, `arm`, `risk`, and `draw`, which counts up each time a rerun added people."""

    @property
    def period(self) -> str:
        return self.findings.run.period


@dataclass(frozen=True)
class History:
    earlier: tuple[StoredRun, ...] = ()
    """Earlier periods, oldest first."""
    issued: pd.DataFrame | None = None
    """The assignments on record for this very period, when it is run again."""
    damaged: tuple[str, ...] = ()
    """The periods whose folders could not be read."""
    last_held_out: pd.DataFrame | None = None
    """`id` and `actual` of the latest earlier run's held-out rows, which show what exports do with old outcomes."""


def months_between(earlier: str, later: str) -> int:
    return (int(later[:4]) - int(earlier[:4])) * 12 + int(later[5:7]) - int(earlier[5:7])
