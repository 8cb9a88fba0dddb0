"""Finds a place for each field of a page on a company's layout, in a colour that can be read there."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from reportgen.render.colours import BLACK, MARK_CONTRAST, TEXT_CONTRAST, WHITE, Shade, contrast, with_lettering
from reportgen.render.deck.company.candidate import Candidate
from reportgen.render.deck.company.palette import palette_on
from reportgen.render.deck.company.placeholders import Field
from reportgen.render.deck.design import BODY, FOOTER, KICKER, SOURCE, SUBTITLE, Font, Layout, Slot, Style
from reportgen.render.geometry import Box

_LINE = 17
"""The height of one line of small type."""
_TITLE_SIZES = (28, 26, 24, 22, 20, 18, 16)
_COVER_SIZES = (48, 44, 40, 36, 32, 28, 24, 20, 18)
_TITLE_LETTERS = 60
"""A title has about this many to a line, and two lines."""
_FOOTER_PROMPT = re.compile(r"\W*((add|insert|sample) (a )?)?(footer( text)?|presentation title)\W*", re.IGNORECASE)


class Fitter:
    def __init__(self, candidate: Candidate, shades: Mapping[str, Shade], body: Font, own_font: bool) -> None:
        """With `own_font`, titles keep the template's font."""
        self._candidate, self._ground = candidate, candidate.ground
        self._shades, self._body, self._own_font = shades, body, own_font
        self._colours: dict[str, Shade] = {}

    def content(self, with_logo: bool) -> Layout:
        candidate, area = self._candidate, self._candidate.room
        panel = area if candidate.needs_panel else None
        self._use_ground(self._plain_paper() if panel else self._ground.colour(area))
        title = self._title(2 * 22 * 1.3, area.top)
        area = area.inset(14, 8, 14, 6) if panel else area
        largest = min(
            title.style.size, title.box.height / (2.6 * title.style.spacing), 1.8 * title.box.width / _TITLE_LETTERS
        )
        sizes = tuple(size for size in _TITLE_SIZES if size <= max(largest, 20))
        slots = {"title": title, **self._feet()}
        slots["kicker"] = self._kicker(title, area)
        area = area.below(slots["kicker"].box.bottom + 2)
        area, logo = self._foot_line(slots, area, with_logo and not candidate.sketch.has_picture)
        slots["source"] = Slot(area.foot(_LINE), SOURCE, "b")
        if candidate.contents and (main := candidate.contents[0]).kind in ("obj", "body") and not main.fill:
            slots["exhibit"] = Slot(area, BODY, "t", main.placeholder)
        self._lend_strips(slots, area)
        return replace(self._layout(slots, area, sizes, logo), panel=panel)

    def opening(self, with_logo: bool) -> Layout:
        candidate = self._candidate
        title = self._title(0, 0)
        slide, under = candidate.slide, candidate.field("subTitle") or candidate.field("body", "obj")
        box = under.box if under else replace(title.box, top=title.box.bottom + 8, height=110).shared(slide)
        box = self._mostly_clear(box.head(min(box.height, 160)))
        self._use_ground(self._ground.colour(box))
        align = under.style.align if under else title.style.align
        style = Style(min(max(under.style.size if under else 20, 16), 22), "subtitle", align=align)
        self._add_colour("subtitle", under.colour if under else self._colours["title"], box, under, MARK_CONTRAST)
        slots = {"title": title, "subtitle": Slot(box, style, "t", under.placeholder if under else None)}
        sizes = tuple(size for size in _COVER_SIZES if size <= max(title.style.size, 32))
        logo = (
            Box(slide.right - 190, slide.bottom - 56, 160, 36)
            if with_logo and not candidate.sketch.has_picture
            else None
        )
        return self._layout(slots, box, sizes, logo)

    def _layout(self, slots: dict[str, Slot], area: Box, sizes: tuple[float, ...], logo: Box | None) -> Layout:
        footer = self._candidate.field("ftr")
        own_footer = footer.text if footer and not _FOOTER_PROMPT.fullmatch(footer.text) else ""
        heading = self._candidate.title.font if self._own_font else self._body
        return Layout(
            self._candidate.position, slots, area, self._colours, sizes, self._body, heading, own_footer, logo
        )

    def _plain_paper(self) -> str:
        paper = self._candidate.scheme.named("bg1").rgb
        return paper if max(contrast(paper, WHITE), contrast(paper, BLACK)) > 12 else WHITE

    def _use_ground(self, ground: str) -> None:
        candidate = self._candidate
        text = candidate.contents[0].colour if candidate.contents else candidate.scheme.named("tx1")
        self._colours |= with_lettering(palette_on(ground, self._shades, text, candidate.scheme))

    def _add_colour(
        self, role: str, wanted: Shade, box: Box, field: Field | None, needed: float = TEXT_CONTRAST
    ) -> bool:
        """Returns whether the wanted colour could be kept."""
        ground = field.fill.rgb if field and field.fill else self._ground.colour(box)
        self._colours[role] = wanted if contrast(wanted.rgb, ground) >= needed else wanted.readable(ground, 10)
        return self._colours[role] == wanted

    def _mostly_clear(self, box: Box) -> Box:
        """Where artwork covers most of a placeholder, the designer meant the text to stand on it."""
        clear = self._ground.clear(box)
        return clear if 0.55 * box.area < clear.area < 0.97 * box.area else box

    def _title(self, height: float, floor: float) -> Slot:
        """It keeps clear of a logo, and takes the height from the clear space around it if it is lower."""
        field = self._candidate.title
        box = self._mostly_clear(field.box.shared(self._candidate.slide))
        if box.height < height and not field.fill:
            reach = Box.between(box.left, field.outline.top, box.right, max(min(floor, box.top + height), box.bottom))
            taller = self._ground.clear(reach, self._ground.colour(box))
            box = taller if taller.area > box.area else box
        kept = self._add_colour("title", field.colour, box, field, MARK_CONTRAST)
        inherited = field.passes_on and kept and self._own_font and box == field.box
        return Slot(box, replace(field.style, colour="title"), field.anchor, field.placeholder, inherited)

    def _kicker(self, title: Slot, area: Box) -> Slot:
        """Above the title where that space is clear, else at the head of the area."""
        top = self._candidate.title.outline.top if title.inherited else title.box.top
        box = replace(title.box, top=top - _LINE, height=_LINE)
        occupied = any(
            box.shared(field.box).area for field in self._candidate.fields if field.kind in ("ftr", "sldNum")
        )
        clear = self._ground.clear(box, self._ground.colour(title.box))
        if box.top < 4 or occupied or clear.height < _LINE - 1 or clear.width < 0.7 * box.width:
            return Slot(area.head(_LINE), KICKER)
        if not self._add_colour("kicker", self._colours["subject text"], clear, None):
            self._colours["kicker"] = self._colours["title"]
        return Slot(clear, replace(KICKER, colour="kicker", align=title.style.align), "b")

    def _feet(self) -> dict[str, Slot]:
        slots = {}
        for name, kind in (("footer", "ftr"), ("number", "sldNum")):
            field = self._candidate.field(kind)
            if (
                field
                and field.outline.shared(self._candidate.slide).area > field.outline.area / 2
                and not self._is_taken(field)
            ):
                self._add_colour(name, field.colour, field.box, field)
                style = replace(field.style, colour=name, size=min(field.style.size, 12))
                box = field.box if field.box.height >= _LINE else Box.around(field.box.centre, field.box.width, _LINE)
                slots[name] = Slot(box, style, field.anchor, field.placeholder)
        return slots

    def _is_taken(self, field: Field) -> bool:
        """Whether the artwork numbers the slides itself, or stands where the footer would."""
        if field.kind == "sldNum":
            return self._candidate.sketch.has_number
        return self._ground.clear(field.box).area < 0.6 * field.box.area

    def _foot_line(self, slots: dict[str, Slot], area: Box, with_logo: bool) -> tuple[Box, Box | None]:
        """Takes a line off the area for the number and footer that the layout lacks, and for the logo."""
        numbered = "number" in slots or self._candidate.sketch.has_number
        if numbered and "footer" in slots and not with_logo:
            return area, None
        line = area.foot(24 if with_logo else _LINE)
        if not numbered:
            slots["number"] = Slot(line.inset(left=line.width - 36), replace(FOOTER, align="r"), "b")
        slots.setdefault("footer", Slot(line.inset(right=170), FOOTER, "b"))
        return area.above(line.top), line.inset(left=line.width - 160, right=44) if with_logo else None

    def _lend_strips(self, slots: dict[str, Slot], area: Box) -> None:
        """A layout's own one-line placeholders are used for what their position suggests."""
        for field in self._candidate.strips:
            if field.box.centre[1] < slots["title"].box.top:
                self._add_colour("kicker", field.colour, field.box, field)
                style = replace(KICKER, colour="kicker", align=field.style.align)
                slots["kicker"] = Slot(field.box, style, field.anchor, field.placeholder)
            elif field.box.top > area.centre[1]:
                slots["source"] = replace(slots["source"], placeholder=field.placeholder)
            elif not field.fill:
                slots["subtitle"] = Slot(area, SUBTITLE, "t", field.placeholder)
