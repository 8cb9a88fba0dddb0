"""A team's own analysis: a Python file beside the YAML file that names it."""

from __future__ import annotations

import runpy
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb

from reportgen.analysis.study import Answer, Study
from reportgen.errors import InputError
from reportgen.findings import Fact, Unit
from reportgen.yamlfile import place_of


def load_hook(name: str) -> Callable[[Study], Answer]:
    path = Path(getattr(name, "file", "")).parent / name
    if not path.is_file():
        raise InputError(f"{place_of(name)}there is no file {path}. Put it beside this one.")
    with _blaming(path):
        analyse = runpy.run_path(str(path)).get("analyse")
    if not callable(analyse):
        raise InputError(f"{path} has no function analyse(study). Add one that returns an Answer.")

    def checked(study: Study) -> Answer:
        with _blaming(path):
            answer: Answer = analyse(study)
        if fault := _fault_in(answer):
            raise InputError(f"{path}: {fault}")
        return answer

    return checked


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Any failure in a team's code is theirs to mend, so it gets their line. From Python, it is the error's cause."""
    try:
        yield
    except Exception as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == str(path)]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error


def _fault_in(answer: object) -> str | None:
    if not (isinstance(answer, Answer) and isinstance(answer.facts, Mapping) and isinstance(answer.tables, Mapping)):
        return "analyse must return Answer(facts={name: Fact}, tables={name: table}), or Answer() for nothing."
    for name, fact in answer.facts.items():
        if not _is_fact(fact):
            return f"'{name}' must be a Fact with a Unit, such as Fact(3.5, Unit.NUMBER)."
    for name, rows in answer.tables.items():
        if not (isinstance(rows, Sequence) and all(map(_is_row, rows))):
            return f"'{name}' must be rows of facts. Make them with reportgen.findings.table."
    return None


def _is_row(row: object) -> bool:
    return isinstance(row, Mapping) and all(map(_is_fact, row.values()))


def _is_fact(fact: object) -> bool:
    return isinstance(fact, Fact) and isinstance(fact.unit, Unit)
