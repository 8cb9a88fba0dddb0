"""The shapes of one slide."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from typing import Any

from pptx.oxml import parse_xml

from reportgen.render.deck.design import Placeholder, Slot
from reportgen.render.deck.logo import Logo
from reportgen.render.deck.pen import NO_LINE, RECTANGLE, Paragraph, Pen
from reportgen.render.deck.xml import NAMESPACES, Content, Xml, el, root
from reportgen.render.geometry import Box

SLIDE_NUMBER_FIELD = "{5B0E7C52-3D41-4A6F-9C18-7E2A64D0B9F3}"
_DECORATIVE = Xml(
    '<a:extLst><a:ext uri="{C183D7F6-B498-43B3-948B-1728B52AA6E4}"><adec:decorative val="1" '
    'xmlns:adec="http://schemas.microsoft.com/office/drawing/2017/decorative"/></a:ext></a:extLst>'
)


def _role(placeholder: Placeholder | None) -> Xml:
    if placeholder is None:
        return el("p:nvPr")
    prompts = placeholder.prompts or None
    return el("p:nvPr", el("p:ph", type=placeholder.type, idx=placeholder.idx, hasCustomPrompt=prompts))


class Canvas:
    """Adds shapes, in reading order, to a slide, a layout or a master."""

    def __init__(self, part: Any, pen: Pen) -> None:
        self.part = part
        self.pen = pen
        self._tree = part._element.cSld.spTree

    def write(self, name: str, paragraphs: Sequence[Paragraph], box: Box | None = None, margin: float = 0) -> None:
        """Fills the slot of that name, moved to the box if there is one. A text box stands in for a missing slot.

        A slot that stays where its layout has it can be given a right margin.
        """
        if not paragraphs:
            return
        slot = self.pen.layout.slots.get(name) or Slot(box or self.pen.layout.area, paragraphs[0][1])
        inherited, box = slot.style if slot.inherited else None, box or slot.box
        text = [self.pen.paragraph(*each, inherited, box.width - margin) for each in paragraphs]
        self._fill(name, slot, box, text, margin)

    def slide_number(self, number: int) -> None:
        slot = self.pen.layout.slots["number"]
        lettering = self.pen.lettering(slot.style, inherited=slot.style if slot.inherited else None)
        field = el("a:fld", lettering, el("a:t", str(number)), id=SLIDE_NUMBER_FIELD, type="slidenum")
        self._fill("number", slot, slot.box, el("a:p", None if slot.inherited else self.pen.setting(slot.style), field))

    def panel(self, name: str, box: Box, fill: Xml, paragraphs: Sequence[Paragraph] = (), padding: float = 0) -> None:
        text = [self.pen.paragraph(*each, width=box.width - 2 * padding) for each in paragraphs] or el("a:p")
        self.shape(name, None, (self.pen.placed(box), RECTANGLE, fill, NO_LINE), self.pen.frame("ctr", padding), text)

    def rule(self, box: Box, colour: str, width: float) -> None:
        identity = el("p:nvCxnSpPr", self._named("rule", _DECORATIVE), el("p:cNvCxnSpPr"), _role(None))
        line = el("a:prstGeom", el("a:avLst"), prst="line")
        self._add("p:cxnSp", identity, el("p:spPr", self.pen.placed(box), line, self.pen.stroke(colour, width)))

    def graphic(self, kind: str, box: Box, alt: str, content: Xml) -> None:
        """A chart or a table, in the content placeholder where the layout has one that can hold it."""
        slot = self.pen.layout.slots.get("exhibit")
        holder = slot.placeholder if slot and slot.placeholder and slot.placeholder.type in (None, "obj") else None
        locks = el("p:cNvGraphicFramePr", el("a:graphicFrameLocks", noGrp=1))
        data = el("a:graphicData", content, uri=NAMESPACES["a"].replace("main", kind))
        identity = el("p:nvGraphicFramePr", self._named("exhibit", descr=alt), locks, _role(holder))
        self._add("p:graphicFrame", identity, self.pen.placed(box, "p:xfrm"), el("a:graphic", data))

    def logo(self, logo: Logo, room: Box) -> None:
        _, image = self.part.get_or_add_image_part(BytesIO(logo.image))
        locks = el("p:cNvPicPr", el("a:picLocks", noChangeAspect=1))
        self._add(
            "p:pic",
            el("p:nvPicPr", self._named("logo", _DECORATIVE, descr=logo.name), locks, _role(None)),
            el("p:blipFill", el("a:blip", r_embed=image), el("a:stretch", el("a:fillRect"))),
            el("p:spPr", self.pen.placed(room.fitted(logo.aspect)), RECTANGLE),
        )

    def shape(
        self, name: str, holder: Placeholder | None, outline: Content, frame: Xml, text: Content, styles: Content = None
    ) -> None:
        kind = el("p:cNvSpPr", el("a:spLocks", noGrp=1)) if holder else el("p:cNvSpPr", txBox=1)
        body = el("p:txBody", frame, el("a:lstStyle", styles), text)
        self._add("p:sp", el("p:nvSpPr", self._named(name), kind, _role(holder)), el("p:spPr", outline), body)

    def _fill(self, name: str, slot: Slot, box: Box, text: Content, margin: float = 0) -> None:
        if slot.inherited and box == slot.box:
            self.shape(name, slot.placeholder, None, el("a:bodyPr", rIns=self.pen.emu(margin) or None), text)
        else:
            self.shape(name, slot.placeholder, (self.pen.placed(box), RECTANGLE), self.pen.frame(slot.anchor), text)

    def _named(self, name: str, extension: Xml | None = None, descr: str | None = None) -> Xml:
        return el("p:cNvPr", extension, id=len(self._tree), name=name, descr=descr)

    def _add(self, tag: str, *content: Content) -> None:
        self._tree.append(parse_xml(root(tag, *content)))
