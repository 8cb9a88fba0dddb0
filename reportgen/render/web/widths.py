"""How much room text takes, in CSS pixels. The engine does the wrapping; these estimates only share out the space."""

from __future__ import annotations

import math
import re
from functools import cache
from unicodedata import east_asian_width

from PIL import ImageFont

from reportgen.render.web.assets import font_file

EM = 1000
SLACK = 1.04
"""Inter is wider than most company fonts, so a little on top of it covers them too."""
UNBREAKABLE = re.compile(r"[^ \u2e80-\ud7a3]+ ?|.")
"""A word, or one Chinese, Japanese or Korean character."""


@cache
def _font(bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _ems(character: str, bold: bool) -> float:
    if east_asian_width(character) in "WF":
        return 1
    # Figures in tables all take the width of a zero.
    return _font(bold).getlength("0" if character.isdigit() else character) / EM


def width(text: object, size: float, bold: bool = False) -> float:
    return SLACK * size * sum(_ems(character, bold) for character in str(text))


def longest_word(text: object, size: float, bold: bool = False) -> float:
    return max((width(word.strip(), size, bold) for word in UNBREAKABLE.findall(str(text))), default=0)


def line_count(text: object, size: float, room: float, bold: bool = False) -> int:
    lines, used = 0, math.inf
    for word in UNBREAKABLE.findall(str(text)):
        length = width(word.rstrip(), size, bold)
        if used + length > room + 0.01:
            whole_lines = max(math.ceil(length / room - 0.001) - 1, 0)
            lines, used = lines + 1 + whole_lines, -whole_lines * room
        used += width(word, size, bold)
    return lines
