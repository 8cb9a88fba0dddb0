"""Theme colours, lightened or darkened as PowerPoint does it until they can be read."""

from __future__ import annotations

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import dist

WHITE, BLACK = "#FFFFFF", "#000000"
TEXT_CONTRAST, MARK_CONTRAST = 4.5, 3.0
"""WCAG 2.2 level AA, for text and for graphics."""


def channels(rgb: str) -> tuple[float, float, float]:
    red, green, blue = bytes.fromhex(rgb[1:])
    return red / 255, green / 255, blue / 255


def hexed(*parts: float) -> str:
    return "#" + bytes(round(255 * min(max(part, 0), 1)) for part in parts).hex().upper()


def chroma(rgb: str) -> float:
    return max(channels(rgb)) - min(channels(rgb))


def distance(first: str, second: str) -> float:
    return dist(channels(first), channels(second))


@cache
def luminance(rgb: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels(rgb))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def is_dark(rgb: str) -> bool:
    return contrast(rgb, WHITE) > contrast(rgb, BLACK)


@dataclass(frozen=True)
class Shade:
    base: str
    slot: str | None = None
    """The theme's name for the base, such as accent1."""
    brightness: int = 0
    """From −100 (black) to 100 (white)."""

    @property
    def rgb(self) -> str:
        hue, light, saturation = colorsys.rgb_to_hls(*channels(self.base))
        light = light * (1 - abs(self.brightness) / 100) + max(self.brightness, 0) / 100
        return hexed(*colorsys.hls_to_rgb(hue, light, saturation))

    def readable(self, ground: str, needed: float = TEXT_CONTRAST) -> Shade:
        """The nearest shade with that contrast on the ground."""
        shade, step = self, 5 if is_dark(ground) else -5
        while contrast(shade.rgb, ground) < needed and abs(shade.brightness + step) <= 100:
            shade = replace(shade, brightness=shade.brightness + step)
        return shade

    def faded(self, ground: str, wanted: float) -> Shade:
        """The faintest shade with that contrast on the ground."""
        shades = (replace(self, brightness=brightness) for brightness in range(-100, 101, 5))
        level = min(shades, key=lambda shade: contrast(shade.rgb, ground))
        return level.readable(ground, wanted)


def with_lettering(colours: Mapping[str, Shade]) -> dict[str, Shade]:
    """Adds, for each tone, the colour of words that name it ("subject text") and of words on it ("on subject")."""
    palette, ground = dict(colours), colours["paper"].rgb
    for tone in ("subject", "muted", "second", "third", "assumed"):
        fill = colours[tone].rgb
        palette[f"{tone} text"] = colours["soft"] if tone == "muted" else colours[tone].readable(ground)
        clearest = max(colours["ink"], colours["paper"], key=lambda shade: contrast(shade.rgb, fill))
        palette[f"on {tone}"] = clearest.readable(fill)
    return palette
