"""Tells whether the files that a run read are still as they were."""

from collections.abc import Iterator
from pathlib import Path

from reportgen.errors import InputError
from reportgen.findings import Provenance
from reportgen.store.layout import digest


def changed_sources(run: Provenance) -> Iterator[str]:
    read = {Path(source): hashed for source, hashed in run.sources.items() if Path(source).is_absolute()}
    for path, hashed in read.items():
        if digest(path.resolve()) != hashed:
            change = "has changed since the run" if path.exists() else "is no longer there"
            yield f"The source data {path} {change}. The documents describe it as it was."
    # A table in memory takes the place of the config's path.
    keys = ("test", "score") if "table" in run.sources else ("path", "test", "score")
    named = (Path(path) for key in keys if (path := run.config.get("data", {}).get(key)))
    for pattern in (path for path in named if path not in read and not path.is_file()):
        for path in (path for path in _matching(pattern) if path not in read):
            yield f"The source data has gained {path} since the run. The documents do not include it."


def _matching(pattern: Path) -> list[Path]:
    from reportgen.data.formats.files import files_at

    try:
        return files_at(pattern)
    except InputError:
        return []
