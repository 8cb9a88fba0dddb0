"""The bundled examples."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import reportgen
from reportgen.errors import InputError, nearest
from reportgen.resources import bundled
from reportgen.result import Result
from reportgen.store.layout import ACTIONS


def play(name: str, out: Path | None, progress: Callable[[str], None]) -> Result:
    configs = {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}
    if name not in configs:
        raise InputError(f"There is no example '{name}'. {nearest(name, configs)}")
    if name == "monthly":
        return _play_months(configs[name], out, progress)
    return reportgen.run(configs[name], out=out, progress=progress)


def _play_months(config_file: Path, out: Path | None, progress: Callable[[str], None]) -> Result:
    import pandas as pd

    from reportgen.examples import monthly

    results: list[Result] = []

    def run_month(export: pd.DataFrame, period: str) -> list[str]:
        results.append(reportgen.run(export, config=config_file, period=period, out=out / period if out else None))
        progress(f"{period}: {results[-1].key_message}")
        listed = results[-1].paths.get(ACTIONS)
        return list(pd.read_csv(listed).iloc[:, 0]) if listed else []

    monthly.play(run_month)
    return results[-1]
