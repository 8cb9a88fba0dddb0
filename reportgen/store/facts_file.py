"""facts.json: a run's Findings, whole. Stored runs outlive releases, so keys may be added but never changed."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from reportgen.errors import InputError
from reportgen.findings import Fact, Findings
from reportgen.rules import Condition, Rule
from reportgen.store.layout import FACTS, read_stored

FORMAT = 1


def save_findings(findings: Findings, folder: Path) -> None:
    document = {
        "format": FORMAT,
        "verdict": findings.verdict,
        "run": asdict(findings.run),
        "columns": asdict(findings.columns),
        "facts": dict(findings.facts),
        "tables": {name: [dict(row) for row in rows] for name, rows in findings.tables.items()},
    }
    # Half a surrogate pair, as a file's name can hold, becomes the JSON escape that reads back as itself.
    (folder / FACTS).write_bytes(f"{_laid_out(document)}\n".encode(errors="backslashreplace"))


def load_findings(folder: Path) -> Findings:
    path = folder / FACTS
    try:
        document = json.loads(read_stored(folder, FACTS))
    except OSError as error:
        raise InputError(f"{path} cannot be read ({error.strerror}). Give the folder of a finished run.") from None
    except (ValueError, RecursionError):
        raise _damaged(path, "it is not whole JSON") from None
    written = document.get("format") if isinstance(document, dict) else None
    if not isinstance(written, int):
        raise _damaged(path, "it names no format")
    if written > FORMAT:
        raise InputError(f"{path} is in format {written}, and this release reads up to {FORMAT}. Upgrade reportgen.")
    try:
        return _reader().validate_python(document)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"][:3]))
        raise _damaged(path, f"{place} is missing or wrong") from None


def _damaged(path: Path, fault: str) -> InputError:
    return InputError(f"{path} is damaged: {fault}. Restore it from a backup, or run that period again.")


@cache
def _reader() -> TypeAdapter[Findings]:
    return TypeAdapter(Findings)


def _laid_out(part: Any, depth: int = 0) -> str:
    """One line for each fact and each table row, so that the file reads and compares well."""
    if isinstance(part, Mapping) and part and depth < 2:
        lines, brackets = [f"{_line(key)}: {_laid_out(item, depth + 1)}" for key, item in part.items()], "{}"
    elif isinstance(part, list) and part and depth == 2:
        lines, brackets = [_line(row) for row in part], "[]"
    else:
        return _line(part)
    indent = "\n" + "  " * depth
    return brackets[0] + ",".join(f"{indent}  {line}" for line in lines) + indent + brackets[1]


def _line(part: Any) -> str:
    return json.dumps(part, ensure_ascii=False, allow_nan=False, default=_plain)


def _plain(part: Any) -> Any:
    if isinstance(part, Fact):
        entry = {key: getattr(part, key) for key in ("low", "high", "unit", "basis", "rows", "digits")}
        return {"value": part.value} | {key: given for key, given in entry.items() if given is not None}
    if isinstance(part, Rule):
        return {"conditions": part.conditions}
    if isinstance(part, Condition):
        return {f.name: getattr(part, f.name) for f in fields(part) if getattr(part, f.name) != f.default}
    return part.item()  # A NumPy number, as a condition's bound can be.
