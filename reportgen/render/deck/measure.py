"""How much room text takes, from Liberation Sans, whose letters are exactly as wide as Arial's."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from unicodedata import category, east_asian_width

from PIL import ImageFont

from reportgen.render.labels import IDEOGRAPHS, wrap
from reportgen.resources import bundled

_UNITS = 2048
_AS_ARIAL = {"arial", "helvetica", "liberation sans"}
_AT_MOST_ARIAL = _AS_ARIAL | {"calibri", "calibri light", "carlito", "times new roman"}
_IDEOGRAPH = re.compile(f"[{IDEOGRAPHS}]")


@cache
def _face(bold: bool) -> ImageFont.FreeTypeFont:
    file = bundled("templates") / "theme" / "metrics" / f"LiberationSans-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(file, _UNITS, layout_engine=ImageFont.Layout.BASIC)


@cache
def _advance(letter: str, bold: bool) -> float:
    # Emoji and ideographs come from a fallback font, a full em wide or more.
    if east_asian_width(letter) in "WF" or category(letter) == "So":
        return 1.1
    return _face(bold).getlength(letter) / _UNITS


@lru_cache(maxsize=4096)
def text_width(text: str, font: str, size: float, bold: bool) -> float:
    # Any other font may be as wide as Verdana, or be replaced by one that is.
    slack = 1.02 if font.casefold() in _AT_MOST_ARIAL else 1.27 if bold else 1.18
    return sum([_advance(letter, bold) for letter in text]) * size * slack


def is_exact(font: str) -> bool:
    """For any other font, a width is only an upper bound."""
    return font.casefold() in _AS_ARIAL


def line_height(text: str, font: str, size: float) -> float:
    if _IDEOGRAPH.search(text):
        return size * 1.45
    return size * (1.2 if font.casefold() in _AT_MOST_ARIAL else 1.3)


def wrapped(runs: list[tuple[str, bool]], font: str, size: float, width: float) -> list[str]:
    """The lines that runs of (text, bold) break into. A word wider than a line breaks anywhere."""
    bold_at = [bold for text, bold in runs for _ in text]
    text = "".join(text for text, _ in runs)
    return wrap(text, width, lambda piece, start: text_width(piece, font, size, bold_at[start]))
