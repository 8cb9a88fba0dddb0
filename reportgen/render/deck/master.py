"""Builds the built-in design as a real theme, master and layouts."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pptx import Presentation
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.parts.slide import SlideLayoutPart, SlideMasterPart

from reportgen.render.deck import house
from reportgen.render.deck.canvas import SLIDE_NUMBER_FIELD, Canvas
from reportgen.render.deck.design import BODY, Design, Layout, Placeholder, Slot
from reportgen.render.deck.logo import Logo
from reportgen.render.deck.pen import RECTANGLE, Pen
from reportgen.render.deck.xml import Content, Xml, el, encoded, root

_FIRST_LAYOUT_ID = 2**31 + 1
_COLOUR_MAP = {"bg1": "lt1", "tx1": "dk1", "bg2": "lt2", "tx2": "dk2"}
_ACCENTS = (*(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")


def house_presentation(design: Design, logo: Logo | None, language: str) -> Any:
    """python-pptx's empty file, with this master in place of its own."""
    deck: Any = Presentation()
    pen = Pen(design.exhibit, design.scale, language)
    deck.slide_width, deck.slide_height = pen.emu(house.SLIDE.width), pen.emu(house.SLIDE.height)
    del deck.element.sldSz.attrib["type"]
    entry = deck.element.sldMasterIdLst[0]
    for key, relation in list(deck.part.rels.items()):
        if relation.reltype in (RT.SLIDE_MASTER, RT.THEME, RT.PRINTER_SETTINGS):
            deck.part.rels.pop(key)

    package = deck.part.package
    theme = Part(PackURI("/ppt/theme/theme1.xml"), CT.OFC_THEME, package, encoded(_theme(design.exhibit)))
    master = _master(package, pen, logo)
    master.relate_to(theme, RT.THEME)
    deck.part.relate_to(theme, RT.THEME)
    entry.rId = deck.part.relate_to(master, RT.SLIDE_MASTER)
    for name, kind, layout in (
        ("Cover", "title", design.cover),
        ("Exhibit", None, design.exhibit),
        ("Exhibit and callouts", None, design.callouts),
        ("Three figures", None, design.figures),
        ("Section", "secHead", design.section),
    ):
        _add_layout(master, name, kind, replace(pen, layout=layout), logo)
    return deck


def _theme(layout: Layout) -> Xml:
    colours = {_COLOUR_MAP.get(slot, slot): layout.colours[role].rgb for role, slot in house.THEME_SLOTS.items()}
    colours |= {"accent6": colours["dk2"], "hlink": colours["accent1"], "folHlink": colours["dk2"]}
    slots = ("dk1", "lt1", "dk2", "lt2", *_ACCENTS)
    scheme = [el(f"a:{slot}", el("a:srgbClr", val=colours[slot][1:])) for slot in slots]
    faces = (el("a:latin", typeface=layout.body_font.name), el("a:ea", typeface=""), el("a:cs", typeface=""))
    flat = el("a:solidFill", el("a:schemeClr", val="phClr"))
    formats = (
        el("a:fillStyleLst", [flat] * 3),
        el("a:lnStyleLst", [el("a:ln", flat, w=width) for width in (9525, 19050, 28575)]),
        el("a:effectStyleLst", [el("a:effectStyle", el("a:effectLst"))] * 3),
        el("a:bgFillStyleLst", [flat] * 3),
    )
    elements = (
        el("a:clrScheme", scheme, name="reportgen"),
        el("a:fontScheme", el("a:majorFont", faces), el("a:minorFont", faces), name="reportgen"),
        el("a:fmtScheme", formats, name="reportgen"),
    )
    return root("a:theme", el("a:themeElements", elements), name="reportgen")


def _blank(background: Xml | None, name: str | None = None) -> Xml:
    group = el("p:nvGrpSpPr", el("p:cNvPr", id=1, name=""), el("p:cNvGrpSpPr"), el("p:nvPr"))
    ground = background and el("p:bg", el("p:bgPr", background, el("a:effectLst")))
    return el("p:cSld", ground, el("p:spTree", group, el("p:grpSpPr")), name=name)


def _level(pen: Pen, slot: Slot) -> Xml:
    return pen.setting(slot.style, "a:lvl1pPr", pen.lettering(slot.style, "a:defRPr"))


def _master(package: Any, pen: Pen, logo: Logo | None) -> SlideMasterPart:
    body = Slot(house.AREA, BODY, placeholder=Placeholder("body", "1"))
    point = replace(BODY, size=16, bullet=True, before=6)
    points = [
        pen.setting(point, f"a:lvl{level}pPr", pen.lettering(point, "a:defRPr"), level - 2) for level in range(2, 6)
    ]
    styles = el("p:titleStyle", _level(pen, house.FRAME["title"])), el("p:bodyStyle", _level(pen, body), points)
    markup = root(
        "p:sldMaster",
        _blank(pen.fill("paper")),
        el("p:clrMap", **_COLOUR_MAP, **{slot: slot for slot in _ACCENTS}),
        el("p:sldLayoutIdLst"),
        el("p:txStyles", styles, el("p:otherStyle")),
    )
    name = PackURI("/ppt/slideMasters/slideMaster1.xml")
    master = SlideMasterPart(name, CT.PML_SLIDE_MASTER, package, parse_xml(markup))
    canvas = Canvas(master, pen)
    for field, slot in (
        {field: house.FRAME[field] for field in ("title", "footer", "number")} | {"text": body}
    ).items():
        _add_placeholder(canvas, field, slot)
    if logo:
        canvas.logo(logo, house.LOGO)
    return master


def _add_layout(master: SlideMasterPart, name: str, kind: str | None, pen: Pen, logo: Logo | None) -> None:
    """A layout with a kind is the cover or the section header, which are dark."""
    index = pen.layout.position[1]
    markup = root(
        "p:sldLayout",
        _blank(pen.fill("ink") if kind else None, name),
        el("p:clrMapOvr", el("a:masterClrMapping")),
        showMasterSp=not kind,
        type=kind,
        preserve=1,
        userDrawn=1,
    )
    file = PackURI(f"/ppt/slideLayouts/slideLayout{index + 1}.xml")
    part = SlideLayoutPart(file, CT.PML_SLIDE_LAYOUT, master.package, parse_xml(markup))
    part.relate_to(master, RT.SLIDE_MASTER)
    entry = root("p:sldLayoutId", id=_FIRST_LAYOUT_ID + index, r_id=master.relate_to(part, RT.SLIDE_LAYOUT))
    master.slide_master.element.sldLayoutIdLst.append(parse_xml(entry))
    canvas = Canvas(part, pen)
    if logo and kind:
        canvas.panel("band", house.COVER_BAND, pen.fill("paper"))
        canvas.logo(logo, house.COVER_LOGO)
    for field, slot in pen.layout.slots.items():
        if slot.placeholder and slot.placeholder.type == "body":
            slot = replace(slot, placeholder=replace(slot.placeholder, prompts=True))
        _add_placeholder(canvas, field, slot)


def _add_placeholder(canvas: Canvas, field: str, slot: Slot) -> None:
    pen = canvas.pen
    language = el("a:rPr", lang=pen.language)
    prompt: Content = el("a:r", language, el("a:t", field.capitalize()))
    if field == "number":
        prompt = el("a:fld", language, el("a:t", "‹#›"), id=SLIDE_NUMBER_FIELD, type="slidenum")
    text = el("a:p", None if field == "footer" else prompt)
    outline = pen.placed(slot.box), RECTANGLE
    # What the master's own text styles say is left to them, so that one edit there restyles the deck.
    styles = None if slot.style in (BODY, house.FRAME["title"].style) else _level(pen, slot)
    canvas.shape(field, slot.placeholder, outline, pen.frame(slot.anchor), text, styles)
