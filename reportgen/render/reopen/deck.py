"""A deck's text, tables, charts and notes."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from lxml.etree import XMLSyntaxError
from pptx import Presentation
from pptx.exc import PythonPptxError
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from python_calamine import CalamineError, CalamineWorkbook

from reportgen.errors import InputError
from reportgen.render.reopen.charts import Workbook, parse, plotted, points_of
from reportgen.render.reopen.sheet import Sheet


def read_deck(path: Path) -> list[Sheet]:
    try:
        return [_sheet(number, slide) for number, slide in enumerate(Presentation(str(path)).slides, 1)]
    except (PythonPptxError, BadZipFile, XMLSyntaxError, CalamineError, KeyError, ValueError):
        raise InputError(f"{path} cannot be opened as a deck. Save it again from PowerPoint as .pptx.") from None


def _sheet(number: int, slide: Any) -> Sheet:
    passages = list(_shapes(slide.element))
    if slide.has_notes_slide:
        passages += ([paragraph] for shape in _shapes(slide.notes_slide.element) for paragraph in shape)
    charts = []
    for part in _related(slide.part, RT.CHART):
        chart = parse(part.blob)
        charts.append(tuple(plotted(chart, _workbook(part))))
        passages += _chart_words(chart)
        passages += (
            shape for drawing in _related(part, RT.CHART_USER_SHAPES) for shape in _shapes(parse(drawing.blob))
        )
    return Sheet(f"slide {number}", slide.name or None, passages, tuple(charts))


def _related(part: Any, kind: str) -> list[Any]:
    return [link.target_part for link in part.rels.values() if link.reltype == kind and not link.is_external]


def _shapes(tree: Any) -> Iterator[list[str]]:
    for shape in tree.iter("{*}sp", "{*}tbl"):
        if shape.find(".//{*}ph[@type='sldNum']") is None and shape.find(".//{*}ph[@type='dt']") is None:
            yield _paragraphs(shape)
    yield from ([shape.get("descr")] for shape in tree.iterfind(".//{*}cNvPr[@descr]"))


def _paragraphs(shape: Any) -> list[str]:
    """Fields, such as the slide's number, are left out."""
    return [
        "".join(run.findtext("{*}t", " ") for run in paragraph.iterchildren("{*}r", "{*}br"))
        for paragraph in shape.iter("{*}p")
    ]


def _chart_words(chart: Any) -> Iterator[list[str]]:
    """A typed label is read after its category, which is its place."""
    yield from (_paragraphs(title) for title in chart.iter("{*}title"))
    for series in chart.iter("{*}ser"):
        categories = points_of(series.find("{*}cat"))
        yield from ([category] for category in categories.values())
        for label in series.iter("{*}dLbl"):
            yield [categories.get(int(label.find("{*}idx").get("val")), ""), *_paragraphs(label)]


def _workbook(chart: Any) -> Workbook:
    books = [CalamineWorkbook.from_filelike(BytesIO(part.blob)) for part in _related(chart, RT.PACKAGE)]
    sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for book in books for name in book.sheet_names)
    return {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}
