"""Reads a layout's sketch: the colour behind a box, and how much of the box is clear."""

from __future__ import annotations

from math import ceil, floor

from PIL import Image, ImageChops, ImageStat

from reportgen.render.colours import BLACK, WHITE, chroma, contrast, hexed
from reportgen.render.deck.company.artwork import UNKNOWN
from reportgen.render.geometry import Box

POINTS_PER_PIXEL = 4
_FAINT, _MOTTLED = 28, 72
"""How far, out of 255, a clear pixel may be from the ground: a watermark, or at worst a photograph's shading."""


class Ground:
    def __init__(self, image: Image.Image) -> None:
        self._image = image

    def colour(self, box: Box) -> str:
        return hexed(*(channel / 255 for channel in ImageStat.Stat(self._crop(box)[0]).median))

    def clear(self, box: Box, colour: str | None = None, margin: float = 4) -> Box:
        """The largest part of the box that has nothing on it but that colour, or else its own."""
        patch, left, top = self._crop(box)
        plain = Image.new("RGB", patch.size, colour or self.colour(box))
        red, green, blue = ImageChops.difference(patch, plain).split()
        departures = ImageChops.lighter(ImageChops.lighter(red, green), blue).tobytes()
        for tolerance in (_FAINT, _MOTTLED):
            x, y, width, height = _largest_rectangle([each <= tolerance for each in departures], patch.width)
            if width * height >= patch.width * patch.height / 2:
                break
        found = Box(*(POINTS_PER_PIXEL * value for value in (left + x, top + y, width, height)))
        # A side that was not stopped by artwork reaches the box's own edge.
        stopped = x > 0, y > 0, x + width < patch.width, y + height < patch.height
        return found.inset(*(margin if side else -2 * POINTS_PER_PIXEL for side in stopped)).shared(box)

    def calm(self, box: Box) -> float:
        """From 1 for plain white or black towards 0 for a mid tone or a pattern, on which little can be read."""
        colour, unevenness = self.colour(box), max(ImageStat.Stat(self._crop(box)[0]).stddev)
        return min(max(contrast(colour, WHITE), contrast(colour, BLACK)) / 16, 1) / (1 + (unevenness / 24) ** 2)

    def main_colour(self) -> str | None:
        """The commonest strong colour of the artwork."""
        counts = self._image.getcolors(self._image.width * self._image.height) or []
        colours = [(count, "#" + bytes(rgb).hex().upper()) for count, rgb in counts if rgb != UNKNOWN]  # type: ignore[arg-type]
        return max(((count, rgb) for count, rgb in colours if chroma(rgb) > 0.13), default=(0, None))[1]

    def _crop(self, box: Box) -> tuple[Image.Image, int, int]:
        width, height = self._image.size
        left = min(max(ceil(box.left / POINTS_PER_PIXEL), 0), width - 1)
        top = min(max(ceil(box.top / POINTS_PER_PIXEL), 0), height - 1)
        right = min(max(floor(box.right / POINTS_PER_PIXEL), left + 1), width)
        bottom = min(max(floor(box.bottom / POINTS_PER_PIXEL), top + 1), height)
        return self._image.crop((left, top, right, bottom)), left, top


def _largest_rectangle(clear: list[bool], width: int) -> tuple[int, int, int, int]:
    """Left, top, width and height, by the largest rectangle under each row's histogram of clear runs."""
    if all(clear):
        return 0, 0, width, len(clear) // width
    best, runs = (0, 0, 0, 0), [0] * width
    for row in range(len(clear) // width):
        runs = [(run + 1) * cell for run, cell in zip(runs, clear[row * width : (row + 1) * width], strict=True)]
        rising: list[tuple[int, int]] = []
        for column, run in enumerate([*runs, 0]):
            start = column
            while rising and rising[-1][1] > run:
                start, height = rising.pop()
                if (column - start) * height > best[2] * best[3]:
                    best = start, row - height + 1, column - start, height
            if not rising or rising[-1][1] < run:
                rising.append((start, run))
    return best
