"""The built-in design: 16:9, with a placeholder for every field of a page."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from reportgen.render.colours import Shade, with_lettering
from reportgen.render.deck.design import (
    BODY,
    CALLOUT_SHARES,
    FOOTER,
    GUTTER,
    KICKER,
    SOURCE,
    SUBTITLE,
    SUBTITLE_HEIGHT,
    Design,
    Font,
    Layout,
    Placeholder,
    Slot,
    Style,
    beside,
)
from reportgen.render.geometry import Box

SLIDE = Box(0, 0, 960, 540)
AREA = Box(48, 126, 864, 362)
AREA_UNDER_ONE_LINE = AREA.inset(top=-32)
LOGO = Box(772, 14, 140, 28)
COVER_BAND = SLIDE.foot(72)
"""A white strip under the logo, which is drawn for white pages."""
COVER_LOGO = Box(696, 484, 200, 40)

THEME_SLOTS = {
    "ink": "tx1",
    "paper": "bg1",
    "soft": "tx2",
    "rule": "bg2",
    "subject": "accent1",
    "muted": "accent2",
    "second": "accent3",
    "third": "accent4",
    "assumed": "accent5",
}


def house_design(colours: Mapping[str, str], font: str) -> Design:
    palette = with_lettering({role: Shade(colours[role], slot) for role, slot in THEME_SLOTS.items()})
    palette["bright"] = palette["third"].readable(colours["ink"], 7)
    body, heading = Font(font, "+mn-lt"), Font(font, "+mj-lt")

    def layout(index: int, slots: Mapping[str, Slot], sizes: tuple[float, ...] = (26, 24, 22)) -> Layout:
        return Layout((0, index), slots, AREA_UNDER_ONE_LINE, palette, sizes, body, heading)

    narrow, column = beside(AREA, CALLOUT_SHARES[0])
    figures = {
        f"exhibit {number}": _slot(box, BODY, "body", 20 + number)
        for number, box in enumerate(AREA.inset(top=60, bottom=70).columns(3, 1.5 * GUTTER), 1)
    }
    return Design(
        scale=1,
        cover=layout(0, _opening("ctrTitle", "subTitle"), (44, 40, 36, 32, 28)),
        exhibit=layout(1, FRAME | _exhibit(AREA)),
        callouts=layout(2, FRAME | _exhibit(narrow) | {"callouts": _slot(column, Style(16), "body", 16)}),
        figures=layout(3, FRAME | figures),
        section=layout(4, _opening("title", "body"), (40, 36, 32, 28)),
    )


def _slot(box: Box, style: Style, kind: str | None, idx: int | None, anchor: str = "t") -> Slot:
    return Slot(box, style, anchor, Placeholder(kind, None if idx is None else str(idx)), inherited=True)


def _footer(box: Box, style: Style) -> Slot:
    """Each slide states its look, because LibreOffice sets an inherited footer in its own type."""
    return Slot(box, style, "b", Placeholder("ftr", "11"))


def _exhibit(area: Box) -> dict[str, Slot]:
    return {
        "subtitle": _slot(area.head(SUBTITLE_HEIGHT), SUBTITLE, "body", 14),
        "exhibit": _slot(area.inset(top=SUBTITLE_HEIGHT + 8), BODY, None, 1),
    }


def _opening(title: str, subtitle: str) -> dict[str, Slot]:
    return {
        "kicker": _slot(Box(64, 120, 832, 44), replace(KICKER, size=16, colour="bright"), "body", 13, "b"),
        "title": _slot(Box(64, 176, 760, 116), Style(44, "paper", bold=True, heading=True), title, None, "ctr"),
        "subtitle": _slot(Box(64, 304, 832, 84), Style(20, "rule"), subtitle, 1),
        "stamp": _slot(Box(64, 412, 832, 18), Style(12, "rule"), "body", 17),
        "footer": _footer(Box(64, 432, 832, 18), Style(12, "rule")),
    }


FRAME = {
    "kicker": _slot(Box(48, 24, 712, 18), KICKER, "body", 13, "b"),
    "title": _slot(Box(48, 46, 864, 68), Style(26, bold=True, heading=True), "title", None),
    "source": _slot(Box(48, 496, 640, 28), SOURCE, "body", 15, "b"),
    "footer": _footer(Box(696, 508, 180, 16), replace(FOOTER, align="r")),
    "number": _slot(Box(880, 508, 32, 16), replace(FOOTER, align="r"), "sldNum", 12, "b"),
}
"""What every content slide has."""
