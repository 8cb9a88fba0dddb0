"""The numbers that a deck's charts plot."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

Workbook = Mapping[str, Sequence[Sequence[Any]]]
"""Each sheet's rows."""


class Plotted(NamedTuple):
    reference: int
    """Which of the chart's runs of numbers it is in."""
    position: int
    series: str
    category: str
    value: float


def parse(part: bytes) -> Any:
    return etree.fromstring(part, etree.XMLParser(resolve_entities=False))


def charts_in(deck: Path) -> list[tuple[Plotted, ...]]:
    with ZipFile(deck) as package:
        names = sorted(name for name in package.namelist() if re.fullmatch(r"ppt/charts/chart[^/]*\.xml", name))
        return [tuple(plotted(parse(package.read(name)))) for name in names]


def plotted(chart: Any, workbook: Workbook | None = None) -> Iterator[Plotted]:
    """What the chart shows, and also what its workbook holds where that differs: "Edit Data" would bring it in."""
    for number, reference in enumerate(chart.iterfind(".//{*}ser//{*}numRef")):
        series = next(reference.iterancestors("{*}ser"))
        name, categories = series.findtext("{*}tx//{*}v", ""), points_of(series.find("{*}cat"))
        shown = {at: float(value) for at, value in points_of(reference).items() if _is_number(value)}
        behind = _cells(reference.findtext("{*}f", ""), workbook or {})
        for at, value in dict.fromkeys((*shown.items(), *behind.items())):
            yield Plotted(number, at, name, categories.get(at, ""), value)


def points_of(cache: Any) -> dict[int, str]:
    return {} if cache is None else {int(pt.get("idx")): pt.findtext("{*}v", "") for pt in cache.iterfind(".//{*}pt")}


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?[\d.]+([eE][-+]?\d+)?", text))


def _cells(formula: str, workbook: Workbook) -> dict[int, float]:
    found = re.fullmatch(r"'?(.+?)'?!\$([A-Z]+)\$(\d+):\$\2\$(\d+)", formula)
    if not found or found[1] not in workbook:
        return {}
    column = sum((ord(letter) - ord("@")) * 26**power for power, letter in enumerate(reversed(found[2]))) - 1
    rows = enumerate(workbook[found[1]][int(found[3]) - 1 : int(found[4])])
    return {at: float(row[column]) for at, row in rows if column < len(row) and isinstance(row[column], int | float)}
