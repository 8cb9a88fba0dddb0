"""Data labels: words and numbers that stay with their points."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from reportgen.render.deck.charts.formats import number_format
from reportgen.render.deck.design import Style
from reportgen.render.deck.pen import NO_FILL, NO_LINE, Pen
from reportgen.render.deck.xml import Content, Xml, el, settings
from reportgen.render.geometry import Box, Spot

Position = Literal["outEnd", "inEnd", "inBase", "ctr", "t", "b", "l", "r"]
"""PowerPoint refuses a file with outEnd on stacked bars, or with a position meant for another kind of chart."""
CHART_TEXT = Style(14, "soft")
_LEADER_LINES = (
    '<c:extLst><c:ext uri="{{CE6537A1-D6FC-4f65-9D91-7224C49458BB}}" '
    'xmlns:c15="http://schemas.microsoft.com/office/drawing/2012/chart">'
    '<c15:showLeaderLines val="{:d}"/></c:ext></c:extLst>'
)


@dataclass(frozen=True)
class Label:
    text: str
    style: Style
    position: Position
    value: float | None = None
    """The plotted value, where the text is that value written out."""
    is_name: bool = False
    """Whether the text is the name of the series."""
    offset: Spot = (0, 0)
    leader: bool = False

    @property
    def format(self) -> str | None:
        return None if self.value is None else number_format(self.value, self.text)


def text_properties(style: Style, pen: Pen, frame: Xml) -> Xml:
    paragraph = el("a:p", el("a:pPr", pen.lettering(style, "a:defRPr")), el("a:endParaRPr", lang=pen.language))
    return el("c:txPr", frame, el("a:lstStyle"), paragraph)


def rich_text(text: str, style: Style, pen: Pen, frame: Xml) -> Xml:
    defaults = el("a:pPr", pen.lettering(style, "a:defRPr"))
    lines = [el("a:p", defaults, el("a:r", pen.lettering(style), el("a:t", line))) for line in text.split("\n")]
    return el("c:tx", el("c:rich", frame, el("a:lstStyle"), lines))


def data_labels(labels: Mapping[int, Label], count: int, chart: Box, pen: Pen) -> Xml | None:
    """The commonest look belongs to the series, so that a row added later is labelled too."""
    if not labels:
        return None
    looks = {index: _look(label, pen) for index, label in labels.items()}
    driven = Counter(looks[index] for index, label in labels.items() if label.format)
    usual = driven.most_common(1)[0][0] if driven else None
    points = []
    for index in range(count):
        label = labels.get(index)
        if label is None and usual:
            points.append(el("c:dLbl", settings(idx=index, delete=True)))
        elif label and (looks[index] != usual or any(label.offset)):
            points.append(el("c:dLbl", settings(idx=index), _moved(label.offset, chart), looks[index]))
    leaders = Xml(_LEADER_LINES.format(any(label.leader for label in labels.values())))
    return el("c:dLbls", points, usual or _showing(value=False, name=False), leaders)


def _moved(offset: Spot, chart: Box) -> Content:
    shares = settings(x=round(offset[0] / chart.width, 5), y=round(offset[1] / chart.height, 5))
    return el("c:layout", el("c:manualLayout", shares)) if any(offset) else None


def _look(label: Label, pen: Pen) -> tuple[Xml, ...]:
    frame = el("a:bodyPr", el("a:spAutoFit"), wrap="none", lIns=0, tIns=0, rIns=0, bIns=0, anchor="ctr")
    code = label.format
    typed = () if code or label.is_name else (rich_text(label.text, label.style, pen, frame),)
    return (
        *typed,
        *([el("c:numFmt", formatCode=code, sourceLinked=0)] if code else []),
        el("c:spPr", NO_FILL, NO_LINE),
        text_properties(label.style, pen, frame),
        *settings(dLblPos=label.position),
        *_showing(value=not label.is_name, name=label.is_name),
    )


def _showing(value: bool, name: bool) -> list[Xml]:
    return settings(showLegendKey=0, showVal=value, showCatName=0, showSerName=name, showPercent=0, showBubbleSize=0)
