"""Fits the brief to exactly two pages, by measuring drafts of each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from reportgen.render.web.charts import height
from reportgen.render.web.layout import fill
from reportgen.render.web.look import Look
from reportgen.story.exhibits import Bullets, Chart
from reportgen.story.model import Page, Story

SMALLEST, LARGEST = 0.88, 1.2
"""The type's range, as a multiple of its usual size. Only what cannot be left out takes it lower."""
SAFETY = 6
WIDEST_GAP = 22


@dataclass(frozen=True)
class Side:
    opening: bool
    """Whether it starts with the key message, the decision and the arguments."""
    pages: tuple[Page, ...]
    scale: float = 1
    stretch: float = 0
    """Of its charts."""
    gap: float = 0
    """Pixels added between its blocks."""


def lay_out_brief(story: Story, look: Look, height_of: Callable[[str], float]) -> str:
    def html(*sides: Side, draft: bool) -> str:
        return fill("brief.html", story=story, look=look, screen=False, sides=sides, draft=draft)

    known: dict[Side, float] = {}

    def spare(side: Side) -> float:
        if side not in known:
            known[side] = look.depth - SAFETY - height_of(html(side, draft=True))
        return known[side]

    front = _fitted(Side(True, story.brief.front), spare)
    # What page one has no room for goes overleaf, if there is room there.
    moved = tuple(page for page in story.brief.front if page not in front.pages)
    back = _fitted(Side(False, story.brief.back), spare)
    if moved and spare(fuller := replace(back, pages=moved + back.pages)) >= 0:
        back = fuller
    return html(_filled(front, look, spare), _filled(back, look, spare), draft=False)


def _fitted(side: Side, spare: Callable[[Side], float]) -> Side:
    """With its charts at their lowest: try smaller type, then keep only the exhibits that fit, earliest first."""
    for scale in (1, (1 + SMALLEST) / 2, SMALLEST):
        if spare(side := replace(side, scale=scale)) >= 0:
            return side
    kept = replace(side, pages=tuple(page for page in side.pages if _is_prose(page)))
    for page in side.pages:
        trial = replace(side, pages=tuple(each for each in side.pages if each is page or each in kept.pages))
        if spare(trial) >= 0:
            kept = trial
    if kept.pages != side.pages:
        return _fitted(replace(kept, scale=1), spare)
    while spare(kept) < 0:
        kept = replace(kept, scale=kept.scale * 0.92)
    return kept


def _is_prose(page: Page) -> bool:
    """The limits are prose, and prose is never left out."""
    return page.exhibit is None or isinstance(page.exhibit, Bullets)


def _filled(side: Side, look: Look, spare: Callable[[Side], float]) -> Side:
    """Spare room goes to the charts, then to the gaps. Where much would be left, the type grows first."""
    charts = [page.exhibit for page in side.pages if isinstance(page.exhibit, Chart)]

    def growth(stretch: float) -> float:
        return sum(height(chart, look.column, stretch) - height(chart, look.column, 0) for chart in charts)

    gaps = max(len(side.pages) + (4 if side.opening else -1), 1)
    if side.scale == 1 and spare(side) > growth(1) + gaps * WIDEST_GAP:
        larger = (replace(side, scale=scale) for scale in (LARGEST, (1 + LARGEST) / 2))
        side = next((each for each in larger if spare(each) >= max(growth(0.8), 0)), side)
    stretch = next(step / 10 for step in range(10, -1, -1) if growth(step / 10) <= spare(side) * 0.85)
    return replace(side, stretch=stretch, gap=min((spare(side) - growth(stretch)) / gaps, WIDEST_GAP))
