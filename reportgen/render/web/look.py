"""The theme in the terms that the layouts use."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image

from reportgen.render.colours import Shade, channels, hexed, with_lettering
from reportgen.render.theme import Theme
from reportgen.render.web.assets import data_url

PAPER = {"A4": (793.7, 1122.5), "Letter": (816.0, 1056.0)}
LOGO_PIXELS = (640, 160)


@dataclass(frozen=True)
class Look:
    """Lengths are in CSS pixels."""

    colours: Mapping[str, str]
    """The theme's roles and, for each tone, "subject text", "on subject" and "subject wash"."""
    font: str
    """Empty for the bundled font."""
    paper: str
    logo: str
    confidentiality: str
    side_margin: float = 68
    top_margin: float = 58
    bottom_margin: float = 72

    @property
    def column(self) -> float:
        return PAPER[self.paper][0] - 2 * self.side_margin

    @property
    def depth(self) -> float:
        return PAPER[self.paper][1] - self.top_margin - self.bottom_margin


def look_of(theme: Theme) -> Look:
    shades = with_lettering({role: Shade(rgb) for role, rgb in theme.colours.items()})
    washes = {f"{role} wash": hexed(*(0.92 + 0.08 * c for c in channels(rgb))) for role, rgb in theme.colours.items()}
    on_washes = {
        f"on {role} wash": shades[role].readable(washes[f"{role} wash"]).rgb for role in ("subject", "assumed")
    }
    return Look(
        colours={role: shade.rgb for role, shade in shades.items()} | washes | on_washes,
        font="" if theme.font == "Inter" else theme.font,
        paper=theme.paper,
        logo=_logo(theme.logo) if theme.logo else "",
        confidentiality=theme.confidentiality,
    )


@cache
def _logo(path: Path) -> str:
    """Scaled down, so that a print-quality file does not swell the report."""
    png = BytesIO()
    with Image.open(path) as original:
        picture = original.convert("RGBA")
    picture.thumbnail(LOGO_PIXELS)
    picture.save(png, "PNG")
    return data_url(png.getvalue(), "image/png")
