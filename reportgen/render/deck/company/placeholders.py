"""A layout's placeholders, with all that they inherit from the master."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from reportgen.render.colours import Shade
from reportgen.render.deck.company.scheme import Scheme, find, find_all, share
from reportgen.render.deck.design import EMU_PER_POINT, Font, Placeholder, Style
from reportgen.render.geometry import Box

_FAMILIES = {"ctrTitle": "title", "title": "title", "ftr": "ftr", "dt": "dt", "sldNum": "sldNum"}
_INSETS = {"lIns": 91440, "tIns": 45720, "rIns": 91440, "bIns": 45720}


@dataclass(frozen=True)
class Field:
    """A placeholder as it would look."""

    placeholder: Placeholder
    outline: Box
    box: Box
    """Within the outline, the room for text."""
    style: Style
    anchor: str
    colour: Shade
    fill: Shade | None
    font: Font
    text: str
    passes_on: bool
    """Whether a slide inherits this look. LibreOffice's exports keep it in their sample text, where none does."""

    @property
    def kind(self) -> str:
        return self.placeholder.type or "obj"


def fields_of(layout: Any, many_masters: bool, scheme: Scheme, emu_per_point: float) -> list[Field]:
    master = layout.slide_master.element
    fields = []
    for shape in find_all(layout.element, "p:cSld/p:spTree/p:sp[p:nvSpPr/p:nvPr/p:ph]"):
        lineage = [shape, *_kin(shape, master)[:1]]
        strayed = many_masters and _may_have_strayed(lineage, master)
        if field := _field(shape, lineage[strayed:], master, scheme, emu_per_point):
            fields.append(field)
    return fields


def is_from_libreoffice(master: Any) -> bool:
    """Its masters have no text styles."""
    return find(master, "p:txStyles") is None


def _family(shape: Any) -> str:
    return _FAMILIES.get(find(shape, "p:nvSpPr/p:nvPr/p:ph/@type"), "body")


def _kin(shape: Any, owner: Any) -> list[Any]:
    """The placeholders of the shape's family on a master or layout."""
    candidates = find_all(owner, "p:cSld/p:spTree/p:sp[p:nvSpPr/p:nvPr/p:ph]")
    return [other for other in candidates if _family(other) == _family(shape)]


def _place(shape: Any) -> list[int]:
    """Left, top, width and height, or nothing where they are inherited."""
    frame = find(shape, "p:spPr/a:xfrm[a:off][a:ext]")
    return [] if frame is None else [int(find(frame, path)) for path in ("*/@x", "*/@y", "*/@cx", "*/@cy")]


def _may_have_strayed(lineage: list[Any], master: Any) -> bool:
    """LibreOffice gives the layouts of all masters the placeholders of one of them."""
    is_only_one = len(_kin(lineage[0], lineage[0].getroottree().getroot())) == 1
    return len(lineage) > 1 and is_only_one and is_from_libreoffice(master)


def _field(shape: Any, lineage: list[Any], master: Any, scheme: Scheme, unit: float) -> Field | None:
    def first(elements: list[Any], path: str, default: Any = None) -> Any:
        return next((found for element in elements if (found := find(element, path)) is not None), default)

    place = next(filter(None, map(_place, lineage)), None)
    if place is None or first(lineage, "p:txBody/a:bodyPr/@vert", "horz") != "horz":
        return None
    family = _family(shape)
    levels = [level for each in lineage for level in find_all(each, "p:txBody/a:lstStyle/a:lvl1pPr")]
    levels += find_all(master, f"p:txStyles/p:{family}Style/a:lvl1pPr")
    passes_on = bool(levels) and lineage[0] is shape
    runs = [run for level in levels for run in find_all(level, "a:defRPr")]
    if not levels:
        levels = [level for each in lineage for level in find_all(each, "p:txBody/a:p[1]/a:pPr")]
        runs = [run for each in lineage for run in find_all(each, "p:txBody/a:p[1]//*[@sz]")]

    outline = Box(*(value / unit for value in place))
    colour, fill = first(runs, "a:solidFill"), first(lineage, "p:spPr/a:solidFill | p:spPr/a:noFill")
    style = Style(
        size=int(first(runs, "@sz", 1800)) / 100 * EMU_PER_POINT / unit,
        bold=first(runs, "@b") in ("1", "true"),
        italic=first(runs, "@i") in ("1", "true"),
        caps=first(runs, "@cap", "none") != "none",
        heading=family == "title",
        align=str(first(levels, "@algn", "l")),
        spacing=share(first(levels, "a:lnSpc/a:spcPct/@val", "100%")),
    )
    role = find(shape, "p:nvSpPr/p:nvPr/p:ph")
    return Field(
        Placeholder(role.get("type"), role.get("idx")),
        outline,
        outline.inset(
            *(int(first(lineage, f"p:txBody/a:bodyPr/@{side}", emu)) / unit for side, emu in _INSETS.items())
        ),
        style,
        anchor=str(first(lineage, "p:txBody/a:bodyPr/@anchor", "t")),
        colour=scheme.named("tx1") if colour is None else scheme.shade(colour),
        fill=scheme.shade(fill) if fill is not None and len(fill) else None,
        font=scheme.font(str(first(runs, "a:latin/@typeface[.!='']", "+mj-lt" if family == "title" else "+mn-lt"))),
        text="".join(find_all(shape, ".//a:r/a:t/text()")).strip(),
        passes_on=passes_on,
    )
