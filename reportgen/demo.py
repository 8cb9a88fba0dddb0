"""The bundled examples."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import reportgen
from reportgen.errors import InputError, nearest
from reportgen.resources import bundled
from reportgen.result import Result

if TYPE_CHECKING:
    import pandas as pd


def play(name: str, out: Path | None, progress: Callable[[str], None]) -> Result:
    configs = {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}
    if name not in configs:
        raise InputError(f"There is no example '{name}'. {nearest(name, configs)}")
    if name == "monthly":
        return _play_months(configs[name], out, progress)
    return reportgen.run(configs[name], out=out, progress=progress)


def _play_months(config_file: Path, out: Path | None, progress: Callable[[str], None]) -> Result:
    from reportgen.examples import monthly

    results: list[Result] = []

    def run_month(export: pd.DataFrame, period: str) -> Path:
        results.append(reportgen.run(export, config=config_file, period=period, out=out and out / period))
        progress(f"{period}: {results[-1].key_message}")
        return results[-1].folder

    monthly.play(run_month)
    return results[-1]
