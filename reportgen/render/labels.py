"""How labels wrap and where they go, in any format."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from reportgen.render.geometry import Box, Spot

Option = TypeVar("Option")
Side = tuple[int, int]
"""The direction from a point to its label: (-1, -1) is up and to the left, (0, 1) straight below."""

SIDES: tuple[Side, ...] = ((-1, -1), (1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))
MOST_NAMED_INSIDE = 3
"""More lines than this leave no clear room for names between them."""
IDEOGRAPHS = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
SIGNED = re.compile(r"[−+][^\s\d]")
"""The start of an amount such as −$5, within which Unicode lets a line break."""
_UNBREAKABLE = re.compile(f"[{IDEOGRAPHS}] *|[^ {IDEOGRAPHS}]+ *| +")


def words(text: str) -> list[str]:
    """The pieces between which a line may break, each with the space that follows it."""
    return _UNBREAKABLE.findall(text)


def wrap(text: str, room: float, width: Callable[[str, int], float]) -> list[str]:
    """The lines that a text breaks into. A word wider than a line breaks anywhere.

    `width` measures a piece, given also where its word starts in the text, for text that is bold in parts.
    """
    lines, used, start = [""], 0.0, 0
    for word in words(text):
        too_wide = width(word.rstrip(), start) > room + 0.01
        for index, piece in enumerate(word if too_wide else [word]):
            overruns = piece.strip() and used + width(piece.rstrip(), start) > room + 0.01
            if lines[-1] and (overruns or (too_wide and index == 0)):
                lines.append("")
                used = 0
            lines[-1] += piece
            used += width(piece, start)
        start += len(word)
    return [line.rstrip() for line in lines]


def beside(point: Spot, size: Spot, side: Side, gap: float) -> Box:
    """A box of this width and height, on one side of a point."""
    (x, y), (width, height) = point, size
    return Box(x + side[0] * (gap + width / 2) - width / 2, y + side[1] * (gap + height / 2) - height / 2, *size)


def place(
    point: Spot,
    size: Spot,
    frame: Box,
    lines: Sequence[Sequence[Spot]],
    taken: Iterable[Box],
    gaps: Sequence[float],
    sides: Sequence[Side] = SIDES,
) -> tuple[Side, Box]:
    """The nearest place for a point's label that is inside the frame and clear of lines and of other labels.

    Where no place is clear, crossing a line is preferred to covering a label or leaving the frame.
    """
    others = list(taken)
    options = ((side, beside(point, size, side, gap)) for gap in gaps for side in sides)
    return clearest(options, lambda option: faults(option[1], frame, lines, others))


def clearest(options: Iterable[Option], faults_of: Callable[[Option], tuple[int, int]]) -> Option:
    """The first option with no fault, or else the one with the least."""
    tried = []
    for option in options:
        if not any(found := faults_of(option)):
            return option
        tried.append((found, option))
    return min(tried, key=lambda pair: pair[0])[1]


def faults(label: Box, frame: Box, lines: Sequence[Sequence[Spot]], others: Iterable[Box]) -> tuple[int, int]:
    """The label's area that is outside the frame or under another, and the number of lines through it."""
    hidden = label.width * label.height - label.overlap(frame) + sum(label.overlap(other) for other in others)
    return round(hidden), sum(any(label.crossed_by(*segment) for segment in pairwise(line)) for line in lines)


def named_at_ends(courses: Sequence[Sequence[Spot]], width: float, wordy: bool) -> list[int]:
    """The lines whose names stand in a column on the right, the one that runs highest first.

    A line that stops short, or ends where another does, is better named along its way, unless the names are `wordy`.
    """
    ends = {number: max(course) for number, course in enumerate(courses) if course}
    edge = max(ends.values(), default=(0, 0))[0]

    def ends_alone(number: int) -> bool:
        return all(math.dist(ends[number], end) > 0.5 for other, end in ends.items() if other != number)

    crowded = wordy or len(ends) > MOST_NAMED_INSIDE
    column = [number for number, (x, _) in ends.items() if x >= edge - width / 12 and (crowded or ends_alone(number))]
    return sorted(column, key=lambda number: sum(y for _, y in courses[number]) / len(courses[number]))


def loneliest(own: Sequence[Spot], others: Sequence[Spot]) -> list[Spot]:
    """A few of a line's places at which to name it, those furthest from everything else first."""
    ranked = sorted(own, key=lambda spot: (min((math.dist(spot, other) for other in others), default=0), spot))
    return ranked[:-13:-2]


def along(spots: Sequence[Spot], count: int = 40) -> list[Spot]:
    """About `count` places on a line, whether it has two points or thousands."""
    parts = max(count // len(spots), 1) if spots else 1
    between = [
        (x0 + (x1 - x0) * part / parts, y0 + (y1 - y0) * part / parts)
        for (x0, y0), (x1, y1) in pairwise(spots)
        for part in range(parts)
    ]
    return [*between[:: max(len(between) // count, 1)], *spots[-1:]]


def spread(centres: Sequence[float], heights: Sequence[float], top: float, bottom: float) -> list[float]:
    """Centres for labels in one column, moved as little as keeps them apart, in order and between top and bottom."""
    order = sorted(range(len(centres)), key=centres.__getitem__)
    # Labels that touch form a stack, which sits where its members on average want its top to be.
    stacks: list[tuple[list[float], float]] = []

    def top_of(wishes: list[float], height: float) -> float:
        return max(top, min(sum(wishes) / len(wishes), bottom - height))

    for index in order:
        wishes, height = [centres[index] - heights[index] / 2], heights[index]
        while stacks and top_of(*stacks[-1]) + stacks[-1][1] > top_of(wishes, height):
            earlier, above = stacks.pop()
            wishes, height = earlier + [wish - above for wish in wishes], above + height
        stacks.append((wishes, height))

    placed, members = list(centres), iter(order)
    for wishes, height in stacks:
        edge = top_of(wishes, height)
        for _, index in zip(wishes, members, strict=False):
            placed[index] = edge + heights[index] / 2
            edge += heights[index]
    return placed
