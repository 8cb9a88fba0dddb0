"""Find a case's files, merge them over its parents', and check the result."""

from __future__ import annotations

from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from reportgen.data.names import folded, mentions
from reportgen.errors import InputError, nearest
from reportgen.resources import bundled
from reportgen.story.checks import check_once
from reportgen.story.merge import merged, stories_of
from reportgen.story.spec import Case
from reportgen.story.unused import unused
from reportgen.validation import explain
from reportgen.yamlfile import place_of, read_yaml

BASE = "base"
"""The parent of every case. It has no story of its own."""


def load_case(name: str, beside: Path | None = None) -> Case:
    """A team's own case, from templates/ in `beside` or in the working folder, else a bundled one."""
    if name == BASE:
        raise InputError(f"'{BASE}' only holds what the cases share. {nearest('', case_names(beside))}")
    *parents, own = _lineage(name, _roots(beside))
    inherited = _laid_over({}, parents)
    declared = _laid_over(inherited, [own])
    case = _validated(name, declared)
    check_once(case, [path for folder in (*parents, own) for path in _files(folder)])
    # A bundled case also holds parts that only its children list.
    if own.parent != bundled("templates") and (problems := list(unused(case, declared, inherited))):
        raise InputError("\n".join(problems))
    return case


def _laid_over(settings: dict[str, Any], folders: list[Path]) -> dict[str, Any]:
    return reduce(merged, (read_yaml(path) for folder in folders for path in _files(folder)), settings)


def _validated(name: str, declared: dict[str, Any]) -> Case:
    fields = {key: value for key, value in declared.items() if key != "extends" and value is not None}
    fields |= {"name": name, "stories": stories_of(fields)}
    try:
        return Case.model_validate(fields)
    except ValidationError as error:
        raise InputError(explain(error, Case, fields)) from None


def choose_case(target: str, task: str, beside: Path | None = None) -> Case:
    """The bundled case that a word in the target's name suggests, else the neutral one for the task."""
    for path in sorted(bundled("templates").glob("*/case.yaml")):
        if mentions(target, {folded(word) for word in read_yaml(path).get("suggested_by") or ()}):
            case = load_case(path.parent.name, beside)
            if case.task == task:
                return case
    return load_case(task, beside)


def case_names(beside: Path | None = None) -> list[str]:
    return _names_in(_roots(beside))


def _names_in(roots: list[Path]) -> list[str]:
    return sorted({path.parent.name for root in roots for path in root.glob("*/case.yaml")} - {BASE})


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
        known = _names_in(roots)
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
