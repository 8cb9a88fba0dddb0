"""Gives a company's theme colours their roles, on whatever ground they must be read."""

from __future__ import annotations

from collections.abc import Mapping

from reportgen.render.colours import MARK_CONTRAST, Shade, chroma, contrast, distance, is_dark
from reportgen.render.deck.company.scheme import Scheme

_STOCK_ACCENTS = ("#4F81BD", "#18A303")
"""LibreOffice exports one of these themes whatever the slides look like."""
_COLOURFUL, _DISTINCT, _NEAR_AMBER = 0.13, 0.3, 0.42


def brand_shades(scheme: Scheme, artwork: str | None, amber: str, chosen: Mapping[str, str]) -> dict[str, Shade]:
    """The tones, before any is adjusted to its ground. `chosen` holds those set in the config."""
    accents = [scheme.named(f"accent{number}") for number in range(1, 7)]
    subject = next((accent for accent in accents if chroma(accent.rgb) > _COLOURFUL), accents[0])
    if artwork and accents[0].rgb in _STOCK_ACCENTS:
        subject = Shade(artwork)
    if "subject" in chosen:
        subject = Shade(chosen["subject"])

    def apart(*taken: Shade) -> list[Shade]:
        return [
            accent
            for accent in accents
            if chroma(accent.rgb) > _COLOURFUL
            and all(distance(_deepened(accent), _deepened(other)) > _DISTINCT for other in taken)
        ]

    assumed = min(apart(subject), key=lambda accent: distance(_deepened(accent), amber), default=Shade(amber))
    if distance(_deepened(assumed), amber) > _NEAR_AMBER and distance(_deepened(subject), amber) > _DISTINCT:
        assumed = Shade(amber)
    second = next(iter(apart(subject, assumed)), scheme.named("tx1"))
    third = next(iter(apart(subject, assumed, second)), subject)
    shades = {"subject": subject, "assumed": assumed, "second": second, "third": third}
    return shades | {role: Shade(rgb) for role, rgb in chosen.items()}


def _deepened(shade: Shade) -> str:
    """Colours are compared as they will be shown, for a yellow that can be read is close to an orange."""
    return shade.readable("#FFFFFF").rgb


def palette_on(ground: str, shades: Mapping[str, Shade], text: Shade, scheme: Scheme) -> dict[str, Shade]:
    """`text` is the colour that the template gives to body text."""
    plain = [scheme.named(slot) for slot in ("tx1", "bg1", "tx2", "bg2")]
    clearest = max(plain[:2], key=lambda shade: contrast(shade.rgb, ground))
    ink = next((shade for shade in (shades.get("ink", text), *plain) if contrast(shade.rgb, ground) >= 7), clearest)
    grey = min(plain[:2], key=lambda shade: chroma(shade.rgb))
    third = shades["third"]
    return {
        "ink": ink.readable(ground, 7),
        "paper": next((shade for shade in plain if shade.rgb == ground), Shade(ground)),
        "soft": grey.faded(ground, 7 if is_dark(ground) else 5.5),
        "rule": grey.faded(ground, 1.5 if is_dark(ground) else 1.25),
        "muted": shades.get("muted") or grey.faded(ground, 2.4 if is_dark(ground) else 1.8),
        "subject": shades["subject"].readable(ground),
        "assumed": shades["assumed"].readable(ground, 5),
        "second": shades["second"].readable(ground),
        "third": third.faded(ground, 2.2) if third == shades["subject"] else third.readable(ground, MARK_CONTRAST),
    }
