"""Measures and writes text, fills and lines in one layout's colours, fonts and scale."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reportgen.render.deck import measure
from reportgen.render.deck.design import EMU_PER_POINT, Font, Layout, Style
from reportgen.render.deck.xml import Xml, el
from reportgen.render.geometry import Box
from reportgen.render.labels import SIGNED, words
from reportgen.story.text import Text

Paragraph = tuple[Text | str, Style]
NO_FILL = el("a:noFill")
NO_LINE = el("a:ln", NO_FILL)
RECTANGLE = el("a:prstGeom", el("a:avLst"), prst="rect")
BULLET_INDENT = 22


def present(*paragraphs: Paragraph) -> list[Paragraph]:
    """The paragraphs that say something, with no space above the first."""
    kept = [(text, style) for text, style in paragraphs if text]
    return [(text, style if index else replace(style, before=0)) for index, (text, style) in enumerate(kept)]


def _runs(text: Text | str) -> list[tuple[str, bool]]:
    if isinstance(text, str):
        return [(text, False)]
    by_weight = groupby(text.spans, lambda span: span.strong)
    return [("".join(span.text for span in spans), strong) for strong, spans in by_weight]


def _measured_runs(text: Text | str, style: Style) -> list[tuple[str, bool]]:
    return [(run.upper() if style.caps else run, strong or style.bold) for run, strong in _runs(text)]


@dataclass(frozen=True)
class Pen:
    layout: Layout
    scale: float
    language: str

    def font(self, style: Style) -> Font:
        return self.layout.heading_font if style.heading else self.layout.body_font

    def width(self, text: Text | str, style: Style) -> float:
        """On one line."""
        font = self.font(style).name
        return sum(measure.text_width(run, font, style.size, bold) for run, bold in _measured_runs(text, style))

    def longest_word(self, text: Text | str, style: Style) -> float:
        style = replace(style, bold=any(bold for _, bold in _measured_runs(text, style)))
        return max((self.width(word.rstrip(), style) for word in words(str(text))), default=0)

    def lines(self, text: Text | str, style: Style, width: float) -> list[str]:
        room = width - BULLET_INDENT * style.bullet
        return measure.wrapped(_measured_runs(text, style), self.font(style).name, style.size, room)

    def balanced(self, text: Text | str, style: Style, width: float) -> float:
        """About the least width at which the text takes no more lines, so that they come out even."""
        count = len(self.lines(text, style, width))
        least = self.longest_word(text, style)
        while count > 1 and width * 0.95 >= least and len(self.lines(text, style, width * 0.95)) == count:
            width *= 0.95
        return width

    def leading(self, style: Style, text: Text | str = "") -> float:
        return measure.line_height(str(text), self.font(style).name, style.size) * style.spacing

    def height(self, paragraphs: Iterable[Paragraph], width: float) -> float:
        return sum(
            style.before + sum(self.leading(style, line) for line in self.lines(text, style, width))
            for text, style in paragraphs
        )

    def largest(self, text: Text | str, style: Style, sizes: Sequence[float], box: Box) -> Style:
        """The first size at which the text fits the box, else the last."""
        styles = [replace(style, size=size) for size in sizes]
        return next((each for each in styles if self.height([(text, each)], box.width) <= box.height), styles[-1])

    def emu(self, points: float) -> int:
        return round(points * self.scale * EMU_PER_POINT)

    def placed(self, box: Box, tag: str = "a:xfrm") -> Xml:
        offset = el("a:off", x=self.emu(box.left), y=self.emu(box.top))
        return el(tag, offset, el("a:ext", cx=self.emu(box.width), cy=self.emu(box.height)))

    def fill(self, role: str, opacity: int = 100) -> Xml:
        shade = self.layout.colours[role]
        alpha = el("a:alpha", val=opacity * 1000) if opacity < 100 else None
        if shade.slot is None:
            return el("a:solidFill", el("a:srgbClr", alpha, val=shade.rgb[1:]))
        dimmed = el("a:lumMod", val=(100 - abs(shade.brightness)) * 1000) if shade.brightness else None
        lifted = el("a:lumOff", val=shade.brightness * 1000) if shade.brightness > 0 else None
        return el("a:solidFill", el("a:schemeClr", dimmed, lifted, alpha, val=shade.slot))

    def stroke(self, role: str, width: float, dashed: bool = False, tag: str = "a:ln") -> Xml:
        return el(tag, self.fill(role), el("a:prstDash", val="dash" if dashed else "solid"), w=self.emu(width))

    def lettering(self, style: Style, tag: str = "a:rPr", inherited: Style | None = None) -> Xml:
        """Run properties: all of them, or those that differ from what is inherited."""

        def stated(field: str) -> bool:
            return inherited is None or getattr(style, field) != getattr(inherited, field)

        return el(
            tag,
            self.fill(style.colour) if stated("colour") else None,
            el("a:latin", typeface=self.font(style).reference) if stated("heading") else None,
            lang=None if tag == "a:defRPr" else self.language,
            sz=round(style.size * self.scale * 2) * 50 if stated("size") else None,
            b=style.bold if stated("bold") else None,
            i=style.italic if stated("italic") else None,
            cap=("all" if style.caps else "none") if stated("caps") else None,
        )

    def setting(self, style: Style, tag: str = "a:pPr", lettering: Xml | None = None, depth: int = 0) -> Xml:
        """Paragraph properties, in full."""
        indent = self.emu(BULLET_INDENT * style.bullet)
        bullet = (el("a:buFont", typeface="Arial"), el("a:buChar", char="•")) if style.bullet else el("a:buNone")
        return el(
            tag,
            el("a:lnSpc", el("a:spcPct", val=round(style.spacing * 100_000))),
            el("a:spcBef", el("a:spcPts", val=round(style.before * self.scale * 100))),
            el("a:spcAft", el("a:spcPts", val=0)),
            bullet,
            lettering,
            marL=indent * (1 + depth),
            indent=-indent,
            algn=style.align,
        )

    def paragraph(self, text: Text | str, style: Style, inherited: Style | None = None, width: float = 0) -> Xml:
        """Given its width, it is broken before an amount such as −$5 that would leave its sign on the line above."""
        strong = replace(style, bold=True, colour=style.strong or style.colour)
        wrapped = self.lines(text, style, width)[1:] if width and SIGNED.search(str(text)) else []
        amounts = "|".join(re.escape(line.split()[0]) for line in wrapped if SIGNED.match(line))
        runs: list[Xml] = []
        for run, is_strong in _runs(text):
            lettering = self.lettering(strong if is_strong else style, inherited=inherited)
            for index, piece in enumerate(re.split(f" (?={amounts})", run) if amounts else [run]):
                runs += [el("a:br", lettering)] * bool(index) + [el("a:r", lettering, el("a:t", piece))] * bool(piece)
        fields = ("align", "before", "spacing", "bullet")
        is_set = inherited and all(getattr(style, field) == getattr(inherited, field) for field in fields)
        return el("a:p", None if is_set else self.setting(style), runs or self.lettering(style, "a:endParaRPr"))

    def frame(self, anchor: str = "t", padding: float = 0, wrap: bool = True) -> Xml:
        """Body properties. Text is measured to fit, so PowerPoint is told not to resize it."""
        inset = self.emu(padding)
        insets = {"lIns": inset, "tIns": 0, "rIns": inset, "bIns": 0}
        return el(
            "a:bodyPr", el("a:noAutofit"), wrap="square" if wrap else "none", **insets, anchor=anchor, anchorCtr=0
        )
