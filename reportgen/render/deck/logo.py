"""The company's logo, checked before anything is trained."""

from __future__ import annotations

from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageStat

from reportgen.errors import InputError

_PALEST_INK = 225


@dataclass(frozen=True)
class Logo:
    name: str
    image: bytes
    aspect: float


def read_logo(path: Path) -> Logo:
    try:
        image = path.read_bytes()
    except OSError as error:
        raise InputError(f"brand.logo: cannot read {path}: {error.strerror}. Check the path.") from None
    try:
        with Image.open(BytesIO(image), formats=("PNG", "JPEG")) as picture:
            pixels = picture.convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError):
        raise InputError(f"brand.logo: {path} is not a usable PNG or JPEG image. Export it as a PNG.") from None
    on_white = Image.alpha_composite(Image.new("RGBA", pixels.size, "white"), pixels).convert("RGB")
    if all(darkest > _PALEST_INK for darkest, _ in ImageStat.Stat(on_white).extrema):
        raise InputError(
            f"brand.logo: {path} would be invisible on a white page. Use the version for light backgrounds."
        )
    return Logo(path.stem, image, pixels.width / pixels.height)
