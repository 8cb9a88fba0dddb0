"""What earlier runs left on record."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from reportgen.findings import Findings

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class StoredRun:
    findings: Findings
    assignments: pd.DataFrame | None
    """Everyone selected: `id`, `arm` and `risk`."""


@dataclass(frozen=True)
class History:
    earlier: tuple[StoredRun, ...] = ()
    """Earlier periods, oldest first."""
    same_period: StoredRun | None = None
    """The run that this one repeats."""
    damaged: tuple[str, ...] = ()
    """The periods whose folders could not be read."""
