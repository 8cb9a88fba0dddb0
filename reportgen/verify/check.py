"""Compares a run's finished files with its facts."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from reportgen.errors import InputError
from reportgen.findings import Findings
from reportgen.render.reopen.deck import read_deck
from reportgen.render.reopen.sheet import Sheet
from reportgen.render.reopen.web import read_html, read_pdf
from reportgen.result import DOCUMENTS
from reportgen.store.facts_file import load_findings
from reportgen.store.layout import FACTS, digest, stored_manifest
from reportgen.verify.charts import replotted
from reportgen.verify.places import Misplaced, Spot, misplaced, spots
from reportgen.verify.record import EVERYWHERE, Passages, Record, load_record
from reportgen.verify.sources import changed_sources
from reportgen.verify.tokens import Tokeniser

READERS: dict[str, Callable[[Path], list[Sheet]]] = {".pptx": read_deck, ".html": read_html, ".pdf": read_pdf}


@dataclass(frozen=True)
class Audit:
    checked: dict[str, int]
    """How many numbers were compared in each file."""
    faults: list[str]
    remarks: list[str]
    """What is worth knowing and does not make a document wrong."""


def verify(folder: Path, file: Path | None = None) -> Audit:
    findings, record = load_findings(folder), load_record(folder)
    faults = list(dict.fromkeys(_changed_facts(record, findings)))
    checked, remarks = {}, []
    for path in [_named(file, folder)] if file else _written(folder, faults):
        sheets = READERS[path.suffix.lower()](path)
        untouched = digest(path) in stored_manifest(folder).files.values()
        checked[path.name], found = _check_sheets(sheets, _kind(path, sheets), record, untouched)
        faults += (f"{path.name}, {fault}" for fault in dict.fromkeys(found))
        if found and not any(record.run in text for sheet in sheets for texts in sheet.passages for text in texts):
            remarks.append(f"{path.name} does not carry this run's id, {record.run}. Is it from another run?")
    return Audit(checked, faults, [*remarks, *changed_sources(findings.run)])


def _named(file: Path, folder: Path) -> Path:
    path = folder / file if (folder / file).is_file() and not file.is_file() else file
    if not path.is_file() or path.suffix.lower() not in READERS:
        raise InputError(f"{file} is not a deck, a PDF or an HTML report that exists. Check the path.")
    return path


def _written(folder: Path, faults: list[str]) -> list[Path]:
    missing = [name for name in DOCUMENTS if name in stored_manifest(folder).files and not (folder / name).is_file()]
    faults += (f"{name} is missing. Write it again with reportgen render." for name in missing)
    return [folder / name for name in DOCUMENTS if (folder / name).is_file()]


def _changed_facts(record: Record, findings: Findings) -> Iterator[str]:
    if record.run != findings.run.id:
        yield f"{FACTS} is of run {findings.run.id}, and the documents are of run {record.run}."
        return
    passages = (passage for document in record.documents.values() for page in document.values() for passage in page)
    for name, printed in dict(
        fact for passage in passages for statement in passage for fact in statement.facts
    ).items():
        stored = _stored(name, findings)
        if stored is None or not math.isclose(abs(stored), abs(printed), rel_tol=1e-9):
            yield f"{FACTS}: {name} is {stored}, and the documents were written from {printed}."


def _stored(name: str, findings: Findings) -> float | None:
    """The value of a fact, a cell or one of their parts. A sentence may print it without its sign."""
    fact, part = findings.facts.get(name), "value"
    if cell := re.fullmatch(r"(.+)\[(\d+)\]\.(\w+)(?:\.(\w+))?", name):
        rows = findings.tables.get(cell[1], ())[int(cell[2]) :]
        fact, part = rows[0].get(cell[3]) if rows else None, cell[4] or part
    elif fact is None:
        whole, _, part = name.rpartition(".")
        fact = findings.facts.get(whole)
    value = getattr(fact, part, None)
    return value if isinstance(value, int | float) else None


def _check_sheets(sheets: Sequence[Sheet], kind: str, record: Record, untouched: bool) -> tuple[int, list[str]]:
    """In a file that is byte for byte as written nothing has moved, but each number must still be a statement's."""
    tokenise = Tokeniser(record.decimal_mark, record.group_mark, record.number_words)
    written: dict[str | None, list[Spot]] = {
        page_id: _spots(_texts(page), tokenise) for page_id, page in record.documents[kind].items()
    }
    # Each copy of a page is compared on its own. Sheets that do not say which page they are, as in a PDF, are compared
    # together with the whole document.
    copies = [([each], (written[each.page_id], written[EVERYWHERE])) for each in sheets if each.page_id in written]
    unnamed = ([each for each in sheets if each.page_id not in written], tuple(written.values()))
    numbers, faults = 0, []
    for group, pages in (*copies, unnamed):
        places = {spot: sheet.place for sheet in group for spot in _spots(sheet.passages, tokenise)}
        wrong = misplaced(places, [spot for page in pages for spot in page], strays=kind in ("brief", "report"))
        faults += [f"{places[each.found]}: {_told(each)}" for each in wrong if each.foreign or not untouched]
        numbers += len(places)
    charts = [(sheet.place, chart) for sheet in sheets for chart in sheet.charts]
    faults += [f"{place}: {fault}" for place, chart in charts for fault in replotted(chart, record.charts)]
    return numbers + sum(len(chart) for _, chart in charts), faults


def _kind(path: Path, sheets: Sequence[Sheet]) -> str:
    """A PDF may have been renamed, and the brief is the one with two pages."""
    return {".pptx": "deck", ".html": "html"}.get(path.suffix.lower(), "brief" if len(sheets) <= 2 else "report")


def _texts(page: Passages) -> Iterator[list[str]]:
    return ([statement.text for statement in passage] for passage in page)


def _spots(passages: Iterable[Sequence[str]], tokenise: Tokeniser) -> list[Spot]:
    return [spot for passage in passages for spot in spots([token for text in passage for token in tokenise(text)])]


def _told(wrong: Misplaced) -> str:
    found = wrong.found.token
    remedy = (
        f"the right value is {wrong.written.token.shown}" if wrong.written else "that is not among this run's facts"
    )
    return f'"{found.sentence}" says {found.shown}; {remedy}.'
