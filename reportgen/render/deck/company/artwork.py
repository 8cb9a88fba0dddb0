"""A thumbnail sketch of a layout's background, bands and logos, to find the clear space and the colour behind it."""

from __future__ import annotations

from collections.abc import Callable
from io import BytesIO
from math import cos, radians, sin, tau
from typing import Any

from PIL import Image, ImageDraw

from reportgen.render.colours import WHITE, channels, hexed
from reportgen.render.deck.company.scheme import Scheme, find, find_all, share, tag_of
from reportgen.render.geometry import Spot

UNKNOWN = (254, 1, 253)
"""Stands for what cannot be drawn here, such as words or a vector logo. It differs from any background."""
_FILL = "*[self::a:noFill or self::a:solidFill or self::a:gradFill or self::a:blipFill or self::a:pattFill]"
_RASTERS = ("PNG", "JPEG", "GIF", "BMP", "TIFF")
_SQUARE = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
_OUTLINES = {
    "ellipse": [(0.5 + cos(tau * step / 24) / 2, 0.5 + sin(tau * step / 24) / 2) for step in range(24)],
    "triangle": [(0.5, 0.0), (1.0, 1.0), (0.0, 1.0)],
    "rtTriangle": [(0.0, 0.0), (1.0, 1.0), (0.0, 1.0)],
    "diamond": [(0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5)],
    "line": [(0.0, 0.0), (1.0, 1.0)],
    "straightConnector1": [(0.0, 0.0), (1.0, 1.0)],
}
Transform = Callable[[Spot], Spot]


class Sketch:
    def __init__(self, layout: Any, scheme: Scheme, size: tuple[int, int], emu_per_pixel: float) -> None:
        self.image = Image.new("RGB", size, WHITE)
        self.has_picture = self.has_number = False
        self._scheme, self._pencil = scheme, ImageDraw.Draw(self.image, "RGBA")
        master = layout.slide_master
        self._paint_background(layout if find(layout.element, "p:cSld/p:bg") is not None else master)
        for owner in (layout,) if layout.element.get("showMasterSp") in ("0", "false") else (master, layout):
            tree = find(owner.element, "p:cSld/p:spTree")
            self._paint_group(tree, owner.part, lambda spot: (spot[0] / emu_per_pixel, spot[1] / emu_per_pixel))

    def _paint_background(self, owner: Any) -> None:
        whole = [(x * self.image.width, y * self.image.height) for x, y in _SQUARE]
        self._fill(whole, (*_bytes(self._scheme.named("bg1").rgb), 255))
        if (own := find(owner.element, "p:cSld/p:bg/p:bgPr")) is not None:
            self._paint(find(own, _FILL), [whole], owner.part)
        elif (reference := find(owner.element, "p:cSld/p:bg/p:bgRef")) is not None:
            self._fill(whole, self._colour([reference]))
            style = self._scheme.background_style(int(reference.get("idx")))
            if style is not None and find(style, ".//a:schemeClr[@val='phClr']") is None:
                self._paint(style, [whole], self._scheme.part)

    def _paint_group(self, group: Any, part: Any, outer: Transform) -> None:
        for shape in find_all(group, "p:*[*/p:cNvPr[not(@hidden='1')]][not(*/p:nvPr/p:ph)]"):
            frame = find(shape, "p:spPr/a:xfrm[a:off][a:ext] | p:grpSpPr/a:xfrm[a:off][a:ext] | p:xfrm[a:off][a:ext]")
            if frame is None:
                continue
            place = _placement(frame, outer)
            if tag_of(shape) == "grpSp":
                self._paint_group(shape, part, _from_children(frame, place))
            else:
                self._paint_shape(shape, part, place)

    def _paint_shape(self, shape: Any, part: Any, place: Transform) -> None:
        outlines = [[place(spot) for spot in outline] for outline in _outlines(shape)]
        fill = find(shape, f"p:blipFill | p:spPr/{_FILL}")
        if find(shape, "p:spPr/a:grpFill") is not None:
            fill = find(shape, "../p:grpSpPr/a:solidFill | ../p:grpSpPr/a:gradFill")
        elif fill is None and not shape.get("useBgFill"):
            fill = find(shape, "p:style/a:fillRef[@idx>0]")
        self._paint(fill, outlines, part)
        self.has_picture |= tag_of(shape) == "pic"
        self.has_number |= find(shape, ".//a:fld[@type='slidenum']") is not None
        stroke = find(shape, "p:spPr/a:ln/a:solidFill | p:spPr/a:ln/a:noFill | p:style/a:lnRef[@idx>0]")
        if stroke is not None and tag_of(stroke) != "noFill":
            for outline in outlines:
                self._pencil.line([*outline, outline[0]], self._colour([stroke]))
        if tag_of(shape) == "graphicFrame" or "".join(find_all(shape, ".//a:t/text()")).strip():
            self._fill([place(spot) for spot in _SQUARE], (*UNKNOWN, 255))

    def _paint(self, fill: Any, outlines: list[list[Spot]], part: Any) -> None:
        if fill is None or tag_of(fill) == "noFill":
            return
        for outline in outlines:
            if tag_of(fill) == "blipFill":
                self._paste(fill, outline, part)
            else:
                self._fill(outline, self._colour(find_all(fill, "a:gsLst/a:gs | a:fgClr | a:bgClr") or [fill]))

    def _fill(self, outline: list[Spot], colour: tuple[int, ...]) -> None:
        self._pencil.polygon(outline, colour)

    def _colour(self, holders: list[Any]) -> tuple[int, ...]:
        """A gradient counts as the mean of its stops."""
        stops = [
            (*channels(self._scheme.shade(holder).rgb), share(find(holder, "*/a:alpha/@val") or "100%"))
            for holder in holders
        ]
        return _bytes(hexed(*(sum(channel) / len(stops) for channel in zip(*stops, strict=True))))

    def _paste(self, fill: Any, outline: list[Spot], part: Any) -> None:
        xs, ys = zip(*outline, strict=True)
        left, top = round(min(xs)), round(min(ys))
        size = min(max(round(max(xs)) - left, 1), 2000), min(max(round(max(ys)) - top, 1), 2000)
        try:
            with Image.open(BytesIO(part.related_part(find(fill, "a:blip/@r:embed")).blob), formats=_RASTERS) as source:
                source.draft("RGB", size)
                picture = source.convert("RGBA")
        except (OSError, KeyError, Image.DecompressionBombError):
            # A vector picture that covers most of the slide is a background, and anything smaller is in the way.
            if size[0] * size[1] < self.image.width * self.image.height / 2:
                self._fill(outline, (*UNKNOWN, 255))
            return
        cut = [min(max(share(find(fill, f"a:srcRect/@{side}") or "0"), 0), 0.49) for side in "ltrb"]
        width, height = picture.size
        shown = cut[0] * width, cut[1] * height, (1 - cut[2]) * width, (1 - cut[3]) * height
        picture = picture.resize(size, Image.Resampling.BOX, shown)
        opacity = share(find(fill, "a:blip/a:alphaModFix/@amt") or "100%")
        self.image.paste(picture, (left, top), picture.getchannel("A").point(lambda alpha: round(alpha * opacity)))


def _bytes(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour[1:]))


def _pair(frame: Any, tag: str) -> Spot:
    element = find(frame, f"a:{tag}")
    names = ("cx", "cy") if tag.lower().endswith("ext") else ("x", "y")
    return (0, 0) if element is None else (float(element.get(names[0])), float(element.get(names[1])))


def _placement(frame: Any, outer: Transform) -> Transform:
    """From the unit square to the sketch, through the shape's flips, rotation, size and place."""
    (left, top), (width, height) = _pair(frame, "off"), _pair(frame, "ext")
    angle = radians(float(frame.get("rot", 0)) / 60_000)
    across, down = (-1 if frame.get(flip) in ("1", "true") else 1 for flip in ("flipH", "flipV"))

    def place(spot: Spot) -> Spot:
        x, y = (spot[0] - 0.5) * width * across, (spot[1] - 0.5) * height * down
        turned = x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)
        return outer((left + width / 2 + turned[0], top + height / 2 + turned[1]))

    return place


def _from_children(frame: Any, place: Transform) -> Transform:
    (left, top), (width, height) = _pair(frame, "chOff"), _pair(frame, "chExt")
    return lambda spot: place(((spot[0] - left) / (width or 1), (spot[1] - top) / (height or 1)))


def _outlines(shape: Any) -> list[list[Spot]]:
    """In the unit square. A curve runs through its control points, and any other preset is a rectangle."""
    outlines: list[list[Spot]] = []
    for path in find_all(shape, "p:spPr/a:custGeom/a:pathLst/a:path[@w>0][@h>0][a:moveTo][not(a:arcTo)]"):
        for point in find_all(path, "*/a:pt[number(@x)=number(@x)][number(@y)=number(@y)]"):
            if tag_of(point.getparent()) == "moveTo" or not outlines:
                outlines.append([])
            outlines[-1].append(
                (float(point.get("x")) / float(path.get("w")), float(point.get("y")) / float(path.get("h")))
            )
    drawn = [outline for outline in outlines if len(outline) > 1]
    return drawn or [_OUTLINES.get(find(shape, "p:spPr/a:prstGeom/@prst"), _SQUARE)]
