"""What every chart has: its series, axes and captions, and its parts in the file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.charts.labels import CHART_TEXT, Label, data_labels, text_properties
from reportgen.render.deck.charts.sheet import Sheet
from reportgen.render.deck.pen import NO_FILL, NO_LINE, RECTANGLE, Paragraph
from reportgen.render.deck.xml import Content, Xml, el, encoded, root, settings
from reportgen.render.geometry import Box, Scale

INVISIBLE = el("c:spPr", NO_FILL, NO_LINE)
AXIS_IDS = (1001, 1002)


def scaling(scale: Scale) -> Xml:
    return el("c:scaling", settings(orientation="minMax", max=scale.high, min=scale.low))


class Chart:
    """Positions are relative to the chart's own top left corner."""

    def __init__(self, canvas: Canvas, box: Box, rows: int) -> None:
        self.pen = canvas.pen
        self.bounds = replace(box, left=0, top=0)
        self.sheet = Sheet(rows)
        self._canvas, self._box = canvas, box
        self._series: list[Xml] = []
        self._drawn: list[Xml] = []

    def add_series(self, name: Xml, *content: Content) -> None:
        index = len(self._series)
        self._series.append(el("c:ser", settings(idx=index, order=index), el("c:tx", name), content))

    def labelled(self, labels: Mapping[int, Label], count: int) -> Xml | None:
        return data_labels(labels, count, self.bounds, self.pen)

    def caption(self, paragraphs: Sequence[Paragraph], box: Box, anchor: str = "ctr") -> None:
        """Words that belong to no point. They are part of the chart, and move and stretch with it."""
        if paragraphs:
            self._add_shape(box, NO_FILL, anchor, [self.pen.paragraph(*each) for each in paragraphs])

    def swatch(self, box: Box, look: Content) -> None:
        self._add_shape(box, look, "t", el("a:p"))

    def _add_shape(self, box: Box, look: Content, anchor: str, text: Content) -> None:
        identity = el("cdr:nvSpPr", self._named("caption"), el("cdr:cNvSpPr", txBox=1))
        outline = el("cdr:spPr", self.pen.placed(box), RECTANGLE, look)
        body = el("cdr:txBody", self.pen.frame(anchor), el("a:lstStyle"), text)
        self._draw(box, el("cdr:sp", identity, outline, body, macro="", textlink=""))

    def draw_line(self, box: Box, stroke: Xml) -> None:
        identity = el("cdr:nvCxnSpPr", self._named("reference"), el("cdr:cNvCxnSpPr"))
        outline = el("cdr:spPr", self.pen.placed(box), el("a:prstGeom", el("a:avLst"), prst="line"), stroke)
        self._draw(box, el("cdr:cxnSp", identity, outline, macro=""))

    def axis(self, tag: str, number: int, scaling: Xml, side: str, look: Content, *options: Content) -> Xml:
        """The chart's first or second axis, which is hidden where it has no look."""
        head = settings(axId=AXIS_IDS[number]), scaling, settings(delete=look is None, axPos=side)
        return el(tag, head, look, settings(crossAx=AXIS_IDS[1 - number]), options)

    def ticks(
        self, shown: bool, stroke: Xml, size: float = CHART_TEXT.size, colour: str = CHART_TEXT.colour
    ) -> Content:
        upright = el("a:bodyPr", rot=0, vert="horz")
        return (
            settings(majorTickMark="none", minorTickMark="none", tickLblPos="low" if shown else "none"),
            el("c:spPr", stroke),
            text_properties(replace(CHART_TEXT, size=size, colour=colour), self.pen, upright),
        )

    def finish(self, kind: str, before: Content, after: Content, axes: Content, plot: Box, alt: str) -> None:
        """`before` and `after` are the options of that kind of chart on either side of its series."""
        shares = self._shares(plot)
        area = settings(layoutTarget="inner", xMode="edge", yMode="edge"), settings(**shares)
        group = el(kind, before, self._series, after, [el("c:axId", val=number) for number in AXIS_IDS])
        plot_area = el("c:plotArea", el("c:layout", el("c:manualLayout", area)), group, axes, INVISIBLE)
        body = el("c:chart", settings(autoTitleDeleted=1), plot_area, settings(plotVisOnly=1, dispBlanksAs="gap"))
        self._canvas.graphic("chart", self._box, alt, el("c:chart", r_id=self._add_parts(body)))

    def _add_parts(self, body: Xml) -> str:
        slide = self._canvas.part

        def part(name: str, content_type: str, blob: bytes) -> Part:
            return Part(slide.package.next_partname(name), content_type, slide.package, blob)

        chart = part("/ppt/charts/chart%d.xml", CT.DML_CHART, b"")
        workbook = part("/ppt/embeddings/Microsoft_Excel_Sheet%d.xlsx", CT.SML_SHEET, self.sheet.workbook())
        links = [el("c:externalData", settings(autoUpdate=0), r_id=chart.relate_to(workbook, RT.PACKAGE))]
        if self._drawn:
            drawing = part(
                "/ppt/drawings/drawing%d.xml", CT.DML_CHARTSHAPES, encoded(root("c:userShapes", self._drawn))
            )
            links.append(el("c:userShapes", r_id=chart.relate_to(drawing, RT.CHART_USER_SHAPES)))
        options = settings(date1904=0, lang=self.pen.language, roundedCorners=0)
        text = text_properties(CHART_TEXT, self.pen, el("a:bodyPr"))
        chart.blob = encoded(root("c:chartSpace", options, body, INVISIBLE, text, links))
        return slide.relate_to(chart, RT.CHART)

    def _shares(self, box: Box) -> dict[str, float]:
        box, across, down = box.shared(self.bounds), self.bounds.width, self.bounds.height
        shares = box.left / across, box.top / down, box.width / across, box.height / down
        return {name: round(min(share, 1), 5) for name, share in zip("xywh", shares, strict=True)}

    def _named(self, name: str) -> Xml:
        return el("cdr:cNvPr", id=len(self._drawn) + 2, name=name)

    def _draw(self, box: Box, shape: Xml) -> None:
        x, y, width, height = self._shares(box).values()
        corners = [
            el(tag, el("cdr:x", f"{min(across, 1):.5f}"), el("cdr:y", f"{min(down, 1):.5f}"))
            for tag, across, down in (("cdr:from", x, y), ("cdr:to", x + width, y + height))
        ]
        self._drawn.append(el("cdr:relSizeAnchor", corners, shape))
