"""Shares a slide out among the fields of a page."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.render.deck import exhibits
from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.design import (
    CALLOUT_SHARES,
    GUTTER,
    SUBTITLE,
    SUBTITLE_HEIGHT,
    Design,
    Layout,
    Style,
    beside,
)
from reportgen.render.deck.pen import Paragraph, Pen, present
from reportgen.render.deck.prose import callout_paragraphs
from reportgen.render.geometry import Box
from reportgen.story.exhibits import Bullets, Cell, Exhibit, Figures
from reportgen.story.model import BLANK, Page
from reportgen.story.text import Text

_BANNER = Style(16, strong="assumed text")
_BANNER_PADDING = 14
_CONTINUES = Style(12, "soft", italic=True, align="r")
_NOTE_HEIGHT = 18
_UNDER_TITLE = 12
SEPARATOR = " · "


@dataclass(frozen=True)
class Furniture:
    """What a slide says besides its page."""

    number: int
    confidentiality: str
    continues: str = ""


def layout_for(page: Page, design: Design) -> Layout:
    if page.callouts and (page.exhibit or page.body):
        return design.callouts
    if isinstance(page.exhibit, Figures) and len(page.exhibit.items) == 3 and not page.subtitle:
        return design.figures
    return design.exhibit


def paint_opening(page: Page, stamp: Text, furniture: Furniture, canvas: Canvas) -> None:
    """The cover or the divider. Fields without a slot of their own follow one another under the title."""
    pen, slots = canvas.pen, canvas.pen.layout.slots
    title = _paint_title(page.title, canvas)
    style = slots["subtitle"].style
    small = replace(style, size=12, bold=False)

    room = slots["subtitle"].box
    room = replace(room, top=title.bottom + 4) if title.shared(room).area else room
    fields: dict[str, list[Paragraph]] = {
        "kicker": present((page.kicker, replace(style, size=min(style.size, 16), bold=True))),
        "subtitle": present((page.subtitle, style), *((text, replace(style, size=16, before=6)) for text in page.body)),
        "stamp": present((stamp, small)),
        "confidentiality": present((_unplaced(furniture, pen), small)),
    }
    for name, paragraphs in fields.items():
        if name != "subtitle" and name in slots:
            canvas.write(name, [(text, slots[name].style) for text, _ in paragraphs])
        elif paragraphs:
            height = pen.height(paragraphs, room.width)
            canvas.write(name, paragraphs, room if "stamp" in slots else room.head(height))
            room = replace(room, top=room.top + height + 4)
    _paint_footer(furniture, canvas)


def paint_page(page: Page, furniture: Furniture, canvas: Canvas) -> list[Page]:
    """Returns pages for whatever did not fit."""
    pen, slots = canvas.pen, canvas.pen.layout.slots
    if pen.layout.panel:
        canvas.panel("panel", pen.layout.panel, pen.fill("paper", 94))
    title = _paint_title(page.title, canvas)
    kicker = slots["kicker"]
    kicker_style = pen.largest(page.kicker, kicker.style, (kicker.style.size, 10, 9), kicker.box)
    canvas.write("kicker", present((page.kicker, kicker_style)))

    source = present((page.source, slots["source"].style), (_unplaced(furniture, pen), slots["source"].style))
    source_box = slots["source"].box
    source_box = source_box.foot(max(source_box.height, pen.height(source, source_box.width)))
    area = pen.layout.area.below(title.bottom + _UNDER_TITLE).above(source_box.top - 4)
    banner = present((page.banner, _BANNER))
    banner_box = area.foot(pen.height(banner, area.width - 2 * _BANNER_PADDING) + 20)

    rest = _paint_evidence(page, area.above(banner_box.top - 10) if banner else area, furniture.continues, canvas)
    if banner:
        canvas.panel("banner", banner_box, pen.fill("assumed", 9), banner, _BANNER_PADDING)
    canvas.write("source", source, source_box)
    _paint_footer(furniture, canvas)
    if "number" in slots:
        canvas.slide_number(furniture.number)
    return rest


def _paint_title(title: Text, canvas: Canvas) -> Box:
    """Returns its box, which grows if the smallest size does not fit, and yields its second line if it can."""
    pen, slot = canvas.pen, canvas.pen.layout.slots["title"]
    paragraphs = [(title, pen.largest(title, slot.style, pen.layout.title_sizes, slot.box))]
    height, short = pen.height(paragraphs, slot.box.width), slot.box.above(pen.layout.area.top - _UNDER_TITLE)
    yields = pen.layout.area.top < slot.box.bottom and height <= short.height
    box = short if yields else slot.box.head(max(slot.box.height, height))
    canvas.write("title", paragraphs, box, _margin_against_widow(*paragraphs[0], box.width, pen))
    return box


def _margin_against_widow(title: Text, style: Style, width: float, pen: Pen) -> float:
    """Narrows a title whose last line would be a word or two."""
    lines = pen.lines(title, style, width)
    if len(lines) < 2 or style.align != "l" or pen.width(lines[-1], style) > width / 5:
        return 0
    return min(width - pen.balanced(title, style, width), width / 5)


def _footer(furniture: Furniture, pen: Pen) -> Paragraph | None:
    """The template's own footer and the confidentiality line, or as much of them as fits on one line."""
    if slot := pen.layout.slots.get("footer"):
        both = dict.fromkeys(filter(None, (pen.layout.own_footer, furniture.confidentiality)))
        for text in (SEPARATOR.join(both), pen.layout.own_footer):
            style = pen.largest(
                text, slot.style, (slot.style.size, 10, 9), slot.box.head(pen.leading(slot.style, text))
            )
            if text and pen.width(text, style) <= slot.box.width:
                return text, style
    return None


def _unplaced(furniture: Furniture, pen: Pen) -> str:
    """The confidentiality line, where the footer cannot hold it."""
    footer = _footer(furniture, pen)
    return "" if footer and furniture.confidentiality in str(footer[0]) else furniture.confidentiality


def _paint_footer(furniture: Furniture, canvas: Canvas) -> None:
    if footer := _footer(furniture, canvas.pen):
        canvas.write("footer", [footer])


def _as_exhibit(page: Page) -> Page:
    """A page with no exhibit shows its paragraphs in that place, or else its callouts."""
    if page.exhibit:
        return page
    if page.body:
        return replace(page, exhibit=Bullets(tuple(Cell(text, BLANK) for text in page.body)))
    return replace(page, exhibit=Figures(page.callouts), callouts=())


def _make_room_for_callouts(page: Page, exhibit: Exhibit, area: Box, pen: Pen) -> tuple[Box, Box, Sequence[Paragraph]]:
    """The exhibit's room, the callouts' and their paragraphs: none if they do not fit, or alone crowd the exhibit."""

    def holds_exhibit(room: Box) -> bool:
        return exhibits.fits(exhibit, _subtitle_box(page, room, pen)[1], pen)

    for share in CALLOUT_SHARES if page.callouts else ():
        narrow, column = beside(area, share)
        paragraphs = callout_paragraphs(page.callouts, column, pen)
        if paragraphs and (holds_exhibit(narrow) or not holds_exhibit(area.inset(bottom=_NOTE_HEIGHT))):
            return narrow, column, paragraphs
    return area, area, ()


def _subtitle_box(page: Page, room: Box, pen: Pen) -> tuple[Box, Box]:
    """The subtitle's box and what is left under it."""
    box = room.head(max(SUBTITLE_HEIGHT, pen.height([(page.subtitle, SUBTITLE)], room.width)))
    return box, room.inset(top=box.height + 8) if page.subtitle else room


def _paint_evidence(page: Page, area: Box, continues: str, canvas: Canvas) -> list[Page]:
    pen, page = canvas.pen, _as_exhibit(page)
    assert page.exhibit is not None
    room, column, callouts = _make_room_for_callouts(page, page.exhibit, area, pen)
    subtitle, box = _subtitle_box(page, room, pen)
    shown, rest = page.exhibit, list[Exhibit]()
    if page.callouts and not callouts:
        rest.append(Figures(page.callouts))
    note = box.foot(_NOTE_HEIGHT - 2)
    if rest or exhibits.needs_split(shown, box, pen):
        box = box.above(note.top - 2)
        if exhibits.needs_split(shown, box, pen):
            shown, remainder = exhibits.split(shown, box, pen)
            rest.insert(0, remainder)

    canvas.write("subtitle", present((page.subtitle, SUBTITLE)), subtitle)
    exhibits.paint(shown, box, canvas, str(page.alt or page.title))
    if rest:
        canvas.write("continues", [(continues, _CONTINUES)], note)
    if callouts:
        canvas.rule(replace(column, left=column.left - GUTTER, width=0), "rule", 0.75)
        canvas.write("callouts", callouts, column)
    return [replace(page, exhibit=exhibit, callouts=()) for exhibit in rest]
