"""The finished story. Renderers lay it out and add no words or numbers of their own, but for page numbers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from reportgen.story.exhibits import Exhibit, Figure, Grid
from reportgen.story.text import Text

BLANK = Text()


@dataclass(frozen=True)
class Page:
    """One message and one exhibit: a slide, and a section of the report."""

    id: str
    title: Text
    kicker: Text = BLANK
    """The small line above the title, which says where in the story the page stands."""
    subtitle: Text = BLANK
    """Measure, population and period."""
    exhibit: Exhibit | None = None
    callouts: tuple[Figure, ...] = ()
    """Beside the exhibit. One with no number is a plain remark."""
    banner: Text = BLANK
    """What the page assumes, set apart below the exhibit."""
    reading: Text = BLANK
    """How to read the exhibit: in the report, and in a slide's notes."""
    body: tuple[Text, ...] = ()
    """Paragraphs for the report. A page with no exhibit shows them everywhere."""
    source: Text = BLANK
    alt: Text = BLANK
    data: Grid | None = None
    """The numbers behind a chart."""
    notes: tuple[Text, ...] = ()
    """A slide's speaker notes, complete: timing, talk, and the trace of each number."""


@dataclass(frozen=True)
class Chapter:
    id: str
    title: Text
    intro: Text
    pages: tuple[Page, ...]


@dataclass(frozen=True)
class Deck:
    slides: tuple[Page, ...]
    """The talk after the cover, starting with the summary."""
    divider: Page
    """Opens the appendix."""
    appendix: tuple[Page, ...]


@dataclass(frozen=True)
class Brief:
    """Page one has the key message, the decision, the arguments and `front`; page two has `back`."""

    kicker: Text
    front: tuple[Page, ...]
    back: tuple[Page, ...]


@dataclass(frozen=True)
class Report:
    chapters: tuple[Chapter, ...]
    """One for each argument, then what to do."""
    appendix: tuple[Chapter, ...]


@dataclass(frozen=True)
class Story:
    run_id: str
    language: str
    """A tag such as en-US."""
    cover: Page
    key_message: Text
    decision: Text
    arguments: tuple[Figure, ...]
    banner: Text
    footer: Text
    stamp: Text
    """Names the run; every document shows it once."""
    deck: Deck
    brief: Brief
    report: Report
    words: Mapping[str, str]
    """The furniture, such as "Contents", from `words.furniture` in the templates."""
