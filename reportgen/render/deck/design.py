"""What the painters know of a master, whether it is the built-in one or a company's.

Lengths are points on a slide that is at least 720 wide and 540 high.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from reportgen.render.colours import Shade
from reportgen.render.geometry import Box

EMU_PER_POINT = 12700


@dataclass(frozen=True)
class Font:
    name: str
    reference: str
    """What a run names: the font itself, or the theme's +mn-lt or +mj-lt."""


@dataclass(frozen=True)
class Style:
    size: float
    colour: str = "ink"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    heading: bool = False
    """In the font of titles."""
    align: str = "l"
    before: float = 0
    spacing: float = 1
    bullet: bool = False
    strong: str | None = None
    """The colour of bold words, where it differs."""


@dataclass(frozen=True)
class Placeholder:
    type: str | None
    idx: str | None
    prompts: bool = False
    """On a layout: whether a new slide shows its text as the prompt."""


@dataclass(frozen=True)
class Slot:
    """The place of one field of a page. Without a placeholder it becomes a text box."""

    box: Box
    style: Style
    anchor: str = "t"
    placeholder: Placeholder | None = None
    inherited: bool = False
    """Whether the placeholder has this box and style already, so that a slide need state only what differs."""


@dataclass(frozen=True)
class Layout:
    position: tuple[int, int]
    """The master's index, and the layout's within it."""
    slots: Mapping[str, Slot]
    area: Box
    """The room under the title that is clear of artwork."""
    colours: Mapping[str, Shade]
    title_sizes: tuple[float, ...]
    """From the preferred size to the smallest."""
    body_font: Font
    heading_font: Font
    own_footer: str = ""
    """What the template itself says in the footer."""
    logo: Box | None = None
    """Where each slide shows the logo, if the master does not."""
    panel: Box | None = None
    """A plain sheet under the content, where the background is too busy to read on."""


@dataclass(frozen=True)
class Design:
    scale: float
    """Real points to one of ours: type on a 10-inch slide is set smaller, and is as large once projected."""
    cover: Layout
    section: Layout
    exhibit: Layout
    callouts: Layout
    figures: Layout


KICKER = Style(12, "subject text", bold=True, caps=True)
SUBTITLE = Style(16, "soft")
BODY = Style(18)
SOURCE = Style(11, "soft")
FOOTER = Style(10, "soft")

SUBTITLE_HEIGHT = 22
GUTTER = 24
CALLOUT_SHARES = (0.25, 0.32)
"""Of the width: the usual column, and a wider one for long callouts."""


def beside(area: Box, share: float) -> tuple[Box, Box]:
    """The room for an exhibit and for its callouts."""
    column = area.inset(left=area.width * (1 - share))
    return area.inset(right=column.width + 2 * GUTTER), column
