"""How much room text takes, in CSS pixels. The engine does the wrapping; these estimates only share out the space."""

from __future__ import annotations

from functools import cache
from unicodedata import east_asian_width

from PIL import ImageFont

from reportgen.render.labels import words, wrap
from reportgen.render.web.assets import font_file

EM = 1000
SLACK = 1.04
"""Inter is wider than most company fonts, so a little on top of it covers them too."""


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _ems(character: str, bold: bool) -> float:
    if east_asian_width(character) in "WF":
        return 1
    return _font(bold).getlength(character) / EM


def width(text: object, size: float, bold: bool = False) -> float:
    return SLACK * size * sum(_ems(character, bold) for character in str(text))


def longest_word(text: object, size: float, bold: bool = False) -> float:
    return max((width(word.strip(), size, bold) for word in words(str(text))), default=0)


def line_count(text: object, size: float, room: float, bold: bool = False) -> int:
    return len(wrap(str(text), room, lambda piece, _: width(piece, size, bold))) if text else 0
