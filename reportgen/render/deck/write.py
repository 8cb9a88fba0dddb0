"""The whole deck."""

from pathlib import Path

from pptx import Presentation

from reportgen.render.theme import Theme
from reportgen.story.model import Story


def write_deck(story: Story, theme: Theme, path: Path) -> None:
    deck = Presentation()
    for page in (story.cover, *story.deck.slides, story.deck.divider, *story.deck.appendix):
        deck.slides.add_slide(deck.slide_layouts[5]).shapes.title.text = str(page.title)
    deck.save(str(path))
