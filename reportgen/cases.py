"""Find a case's files, merge them over its parents', and check the result."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from reportgen.data.names import folded, mentions
from reportgen.errors import InputError, nearest
from reportgen.resources import bundled
from reportgen.story.checks import check_once
from reportgen.story.spec import Case
from reportgen.validation import explain
from reportgen.yamlfile import place_of, read_yaml

BASE = "base"
"""The parent of every case. It has no story of its own."""


def load_case(name: str, beside: Path | None = None) -> Case:
    """A team's own case, from templates/ in `beside` or in the working folder, else a bundled one."""
    if name == BASE:
        raise InputError(f"'{BASE}' only holds what the cases share. {nearest('', case_names(beside))}")
    merged: dict[str, Any] = {}
    files = [path for folder in _lineage(name, _roots(beside)) for path in _files(folder)]
    for path in files:
        merged = _merge(merged, read_yaml(path))
    merged = {key: value for key, value in merged.items() if key != "extends" and value is not None}
    merged |= {"name": name, "stories": _stories(merged)}
    try:
        case = Case.model_validate(merged)
    except ValidationError as error:
        raise InputError(explain(error, Case, merged)) from None
    check_once(case, files)
    return case


def choose_case(target: str, task: str, beside: Path | None = None) -> Case:
    """The bundled case that a word in the target's name suggests, else the neutral one for the task."""
    for path in sorted(bundled("templates").glob("*/case.yaml")):
        if mentions(target, {folded(word) for word in read_yaml(path).get("suggested_by") or ()}):
            case = load_case(path.parent.name, beside)
            if case.task == task:
                return case
    return load_case(task, beside)


def case_names(beside: Path | None = None) -> list[str]:
    return sorted({path.parent.name for root in _roots(beside) for path in root.glob("*/case.yaml")} - {BASE})


def _roots(beside: Path | None) -> list[Path]:
    folders = [*([beside / "templates"] if beside else []), Path("templates"), bundled("templates")]
    return list(dict.fromkeys(folder.resolve() for folder in folders))


def _files(folder: Path) -> list[Path]:
    visible = (path for path in folder.glob("*.y*ml") if not path.name.startswith("."))
    return sorted(visible, key=lambda path: (path.name != "case.yaml", path.name))


def _lineage(name: str, roots: list[Path], children: tuple[Path, ...] = ()) -> list[Path]:
    """Folders from the base down. A team's case may extend the bundled case of the same name."""
    found = [root / name for root in roots if (root / name / "case.yaml").is_file()]
    if not found:
        known = {path.parent.name for root in roots for path in root.glob("*/case.yaml")} - {BASE}
        raise InputError(f"{place_of(name)}there is no case '{name}' in ./templates or bundled. {nearest(name, known)}")
    folder = next((folder for folder in found if folder not in children), None)
    if folder is None:
        raise InputError(f"{place_of(name)}the case '{name}' extends itself. Name another parent.")
    if folder == bundled("templates") / BASE:
        return [folder]
    parent = read_yaml(folder / "case.yaml").get("extends") or BASE
    if not isinstance(parent, str):
        raise InputError(f"{folder / 'case.yaml'}: extends takes the name of one case.")
    return [*_lineage(parent, roots, (*children, folder)), folder]


def _merge(
    parent: Mapping[str, Any], child: Mapping[str, Any], waiting: bool = False, depth: int = 0
) -> dict[str, Any]:
    """Within a story, an addition with nothing to add to waits for the story that this one starts from."""
    merged = dict(parent)
    for key, value in child.items():
        if key.endswith("+"):
            target = key if waiting and key[:-1] not in merged else key[:-1]
            if not isinstance(value, list) or not isinstance(merged.get(target, []), list):
                raise InputError(f"{place_of(key)}'{key}' adds a list to a list. Write {key}: [name].")
            merged[target] = [*merged.get(target, []), *value]
        elif value is None and isinstance(merged.get(key), Mapping) and not depth:
            continue  # A heading with every line beneath it commented out.
        elif isinstance(value, Mapping):
            before = merged.get(key)
            if not isinstance(before, Mapping) or before.get("shape") != value.get("shape", before.get("shape")):
                before = {}
            merged[key] = _merge(before, value, waiting or key == "stories", depth + 1)
        else:
            merged.pop(f"{key}+", None)
            merged[key] = value
    return merged


def _stories(merged: Mapping[str, Any]) -> dict[str, Any]:
    """Each verdict's story, laid over the one that it is `like`, or over `all`."""
    stories = merged.get("stories") or {}

    def resolved(verdict: str, children: tuple[str, ...]) -> dict[str, Any]:
        if verdict in children or not isinstance(stories.get(verdict), Mapping):
            raise InputError(f"{place_of(verdict)}'{verdict}' needs a story of its own under stories.")
        own = dict(stories[verdict])
        parent = own.pop("like", "all" if verdict != "all" and "all" in stories else None)
        return _merge(resolved(parent, (*children, verdict)) if parent else {}, own)

    verdicts = merged.get("verdicts") or ()
    return {next((key for key in stories if key == name), name): resolved(name, ()) for name in verdicts}
