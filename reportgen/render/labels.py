"""How labels wrap and where they go, in any format. Lengths are in the caller's unit, and y runs downwards."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

Spot = tuple[float, float]
Side = tuple[int, int]
"""The direction from a point to its label: (-1, -1) is up and to the left, (0, 1) straight below."""

SIDES: tuple[Side, ...] = ((-1, -1), (1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))
IDEOGRAPHS = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef"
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


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def overlap(self, other: Box) -> float:
        """The area that both cover."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)

    def crossed_by(self, start: Spot, end: Spot) -> bool:
        """Liang and Barsky's test of a segment against a rectangle."""
        if max(start[0], end[0]) < self.left or min(start[0], end[0]) > self.right:
            return False
        enters, leaves = 0.0, 1.0
        for origin, target, low, high in zip(start, end, (self.left, self.top), (self.right, self.bottom), strict=True):
            if origin != target:
                first, last = sorted(((low - origin) / (target - origin), (high - origin) / (target - origin)))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= origin <= high:
                return False
        return enters <= leaves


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
    return min(options, key=lambda option: faults(option[1], frame, lines, others))


def faults(label: Box, frame: Box, lines: Sequence[Sequence[Spot]], others: Iterable[Box]) -> tuple[int, int]:
    """The label's area that is outside the frame or under another, and the number of lines through it."""
    hidden = label.width * label.height - label.overlap(frame) + sum(label.overlap(other) for other in others)
    return round(hidden), sum(any(label.crossed_by(*segment) for segment in pairwise(line)) for line in lines)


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
