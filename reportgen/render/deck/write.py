"""The whole deck: the cover, the talk, a divider and the appendix."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from reportgen.render.deck.canvas import Canvas
from reportgen.render.deck.company.file import open_template
from reportgen.render.deck.design import Layout
from reportgen.render.deck.house import house_design
from reportgen.render.deck.logo import read_logo
from reportgen.render.deck.master import house_presentation
from reportgen.render.deck.package import add_notes, describe, list_notes_master, reset_settings
from reportgen.render.deck.pen import Pen
from reportgen.render.deck.slides import SEPARATOR, Furniture, layout_for, paint_opening, paint_page
from reportgen.render.deck.xml import NAMESPACES, legal
from reportgen.render.theme import Theme
from reportgen.story.model import BLANK, Page, Story
from reportgen.story.text import Span, Text


def write_deck(story: Story, theme: Theme, path: Path) -> None:
    writer = _Writer(story, theme)
    writer.add_opening(story.cover, writer.design.cover, story.stamp)
    # The talk keeps its length: what does not fit there opens the appendix.
    overflow = [rest for page in story.deck.slides for rest in writer.add_page(page, "continues_in_appendix")]
    waiting = [*overflow, *story.deck.appendix]
    if waiting:
        writer.add_opening(story.deck.divider, writer.design.section, BLANK)
    while waiting:
        waiting[:1] = writer.add_page(waiting[0], "continues")
    list_notes_master(writer.deck)
    reset_settings(writer.deck)
    describe(writer.deck, story)
    writer.deck.save(str(path))


class _Writer:
    def __init__(self, story: Story, theme: Theme) -> None:
        self.story = story
        self.logo = read_logo(theme.logo) if theme.logo else None
        self.design = theme.company_design or house_design(theme.colours, theme.deck_font)
        self.deck: Any = (
            open_template(theme.pptx) if theme.pptx else house_presentation(self.design, self.logo, story.language)
        )
        self.furniture = Furniture(0, theme.confidentiality)

    def add_opening(self, page: Page, layout: Layout, stamp: Text) -> None:
        paint_opening(page, stamp, self.furniture, self._add_slide(page, layout))

    def add_page(self, page: Page, continues: str) -> list[Page]:
        """Returns the pages that continue it. `continues` is the key of the words that point to them."""
        page = replace(page, source=page.source or self.story.footer)
        canvas = self._add_slide(page, layout_for(page, self.design))
        furniture = replace(self.furniture, number=len(self.deck.slides), continues=self.story.words[continues])
        mark = Span(self.story.words["continued"])
        kicker = page.kicker.spans
        if mark not in kicker:
            kicker = (*kicker, Span(SEPARATOR), mark) if kicker else (mark,)
        return [replace(rest, kicker=Text(kicker)) for rest in paint_page(page, furniture, canvas)]

    def _add_slide(self, page: Page, layout: Layout) -> Canvas:
        master, index = layout.position
        source = self.deck.slide_masters[master].slide_layouts[index]
        # Unlike slides.add_slide, this copies no placeholders, so none can be left empty.
        key, slide = self.deck.part.add_slide(source)
        self.deck.element.get_or_add_sldIdLst().add_sldId(key)
        slide.name = legal(page.id)
        for mapping in source.element.xpath("p:clrMapOvr[a:overrideClrMapping]"):
            slide.element.replace(slide.element.find("p:clrMapOvr", NAMESPACES), deepcopy(mapping))
        if page.notes:
            add_notes(slide.part, len(self.deck.slides), page.notes, self.story.language)
        canvas = Canvas(slide.part, Pen(layout, self.design.scale, self.story.language))
        if self.logo and layout.logo:
            canvas.logo(self.logo, layout.logo)
        return canvas
