"""A layout's theme: what its colour and font names stand for."""

from __future__ import annotations

import colorsys
from functools import cache
from typing import Any

from lxml import etree
from PIL import ImageColor
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml import parse_xml

from reportgen.render.colours import BLACK, Shade, channels, hexed
from reportgen.render.deck.design import Font
from reportgen.render.deck.xml import NAMESPACES


@cache
def _compiled(path: str) -> Any:
    return etree.XPath(path, namespaces=NAMESPACES)


def find_all(element: Any, path: str) -> list[Any]:
    return _compiled(path)(element)


def find(element: Any, path: str) -> Any:
    """The first element or attribute on the path, else None."""
    return next(iter(find_all(element, path)), None)


def tag_of(element: Any) -> str:
    return etree.QName(element).localname


class Scheme:
    def __init__(self, layout: Any) -> None:
        master = layout.slide_master
        self.part = master.part.part_related_by(RT.THEME)
        self._theme = parse_xml(self.part.blob)
        self.colours: dict[str, str] = {}
        """By the names that slides use, such as tx1 and accent1, and the theme's own, such as dk1."""
        own = {tag_of(slot): self.shade(slot).rgb for slot in find_all(self._theme, "a:themeElements/a:clrScheme/*")}
        mapping = find(layout.element, "p:clrMapOvr/a:overrideClrMapping")
        mapping = find(master.element, "p:clrMap") if mapping is None else mapping
        self.colours = own | {name: own.get(slot, BLACK) for name, slot in mapping.items()}

    def named(self, slot: str) -> Shade:
        return Shade(self.colours.get(slot, BLACK), slot)

    def shade(self, holder: Any) -> Shade:
        """The colour that an element holds. It keeps its theme name unless it has been altered."""
        colour = find(holder, "a:srgbClr | a:schemeClr | a:sysClr | a:prstClr")
        if colour is None:
            return Shade(BLACK)
        value, kind = colour.get("lastClr") or colour.get("val"), tag_of(colour)
        if kind == "schemeClr":
            shade = self.named(value)
        else:
            red, green, blue, *_ = ImageColor.getrgb(_css_colour(value, kind))
            shade = Shade(hexed(red / 255, green / 255, blue / 255))
        changes = find_all(colour, "a:lumMod | a:lumOff | a:tint | a:shade")
        return Shade(_altered(shade.rgb, changes)) if changes else shade

    def font(self, reference: str) -> Font:
        if reference.startswith("+"):
            kind = "major" if reference.startswith("+mj") else "minor"
            return Font(str(find(self._theme, f".//a:{kind}Font/a:latin/@typeface") or "Arial"), reference)
        return Font(reference, reference)

    def background_style(self, index: int) -> Any:
        return find(self._theme, f".//a:bgFillStyleLst/*[{index - 1000}]")


def _css_colour(value: str, kind: str) -> str:
    if kind == "prstClr" or not all(digit in "0123456789abcdefABCDEF" for digit in value):
        name = "white" if value == "window" else value.lower()
        return name if name in ImageColor.colormap else "black"
    return f"#{value}"


def share(text: str) -> float:
    """A percentage, which files give in thousandths or with a sign."""
    return float(text[:-1]) / 100 if text.endswith("%") else float(text) / 100_000


def _altered(rgb: str, changes: list[Any]) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*channels(rgb))
    for change in changes:
        amount = share(change.get("val"))
        by_kind = {"lumOff": light + amount, "tint": 1 - (1 - light) * amount}
        light = by_kind.get(tag_of(change), light * amount)
    return hexed(*colorsys.hls_to_rgb(hue, min(max(light, 0), 1), saturation))
