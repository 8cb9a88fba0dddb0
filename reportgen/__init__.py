"""From one table to a deck, a brief and a report whose numbers cannot drift from the data."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.errors import InputError, OutputError, ReportgenError
from reportgen.garbage import seldom_collected

if TYPE_CHECKING:
    import pandas as pd

    from reportgen.result import Result

__all__ = ["InputError", "OutputError", "ReportgenError", "Result", "run"]


def __getattr__(name: str) -> type[Result]:
    """Result brings in the story's types, which the command line's help does not need."""
    if name != "Result":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from reportgen.result import Result

    return Result


def run(
    data_or_config: pd.DataFrame | str | Path | Mapping[str, Any],
    /,
    *,
    config: str | Path | None = None,
    target: str | None = None,
    positive: Any | Sequence[Any] = None,
    id: str | None = None,
    out: str | Path | None = None,
    set: Mapping[str, Any] | None = None,
    progress: Callable[[str], None] | None = None,
    **settings: Any,
) -> Result:
    """Train, analyse and write the documents.

    `data_or_config` is a DataFrame, a data file, a YAML config or a config as a mapping; `config` names the YAML config
    to use with a DataFrame or a data file. Any top-level config key can be given as a keyword (`case="churn"`,
    `assumptions={"capacity": 400}`), and `set` takes dotted keys as `--set` does. `progress` is called with a line for
    each stage. Raises InputError or OutputError.
    """
    from reportgen.config.load import config_for

    named = {**settings, "data.target": target, "data.positive": positive, "data.id": id}
    overrides = {key: value for key, value in named.items() if value is not None} | dict(set or {})
    loaded = config_for(data_or_config, overrides, Path(config).expanduser() if config else None)

    folder = Path(out).expanduser() if out else None
    with seldom_collected():
        from reportgen import pipeline

        return pipeline.run(loaded, _frame_in(data_or_config), folder, progress or (lambda line: None))


def _frame_in(given: object) -> pd.DataFrame | None:
    if isinstance(given, str | Path | Mapping):
        return None
    import pandas as pd

    if not isinstance(given, pd.DataFrame):
        kind = f"{type(given).__module__}.{type(given).__name__}".removeprefix("builtins.")
        raise InputError(f"A {kind} cannot be analysed. Give a pandas DataFrame, a data file or a config.")
    return given
