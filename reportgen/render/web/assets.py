"""Fonts and pictures as data addresses, since a document fetches nothing."""

from base64 import b64encode
from functools import cache
from pathlib import Path

from reportgen.resources import bundled


def data_url(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def font_file(bold: bool) -> Path:
    return bundled("templates") / "theme" / "fonts" / f"Inter-{'Bold' if bold else 'Regular'}.otf"


@cache
def font_faces() -> str:
    """CSS for the bundled font. Its own family name keeps an installed Inter, perhaps of other widths, out."""
    return "".join(
        f'@font-face{{font-family:"Report Sans";font-weight:{weight};'
        f"src:url({data_url(font_file(weight == 'bold').read_bytes(), 'font/otf')})}}"
        for weight in ("normal", "bold")
    )
