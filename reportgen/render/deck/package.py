"""The parts of the file around the slides: notes and document properties."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml

from reportgen.render.deck.xml import NAMESPACES, Xml, el, encoded, legal, root
from reportgen.story.model import Story
from reportgen.story.text import Text

_LONGEST_PROPERTY = 255
_DEFAULT_TABLE_STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"


def add_notes(slide_part: Any, number: int, notes: Sequence[Text], language: str) -> None:
    """Written whole, because python-pptx's own notes cost as much as the rest of a slide."""

    def placeholder(identity: int, name: str, kind: str, idx: int | None, body: Xml | None) -> Xml:
        locks = el("p:cNvSpPr", el("a:spLocks", noGrp=1))
        role = el("p:nvPr", el("p:ph", type=kind, idx=idx))
        return el("p:sp", el("p:nvSpPr", el("p:cNvPr", id=identity, name=name), locks, role), el("p:spPr"), body)

    paragraphs = [el("a:p", el("a:r", el("a:rPr", lang=language), el("a:t", str(note)))) for note in notes]
    shapes = (
        el("p:nvGrpSpPr", el("p:cNvPr", id=1, name=""), el("p:cNvGrpSpPr"), el("p:nvPr")),
        el("p:grpSpPr"),
        placeholder(2, "slide", "sldImg", None, None),
        placeholder(3, "notes", "body", 1, el("p:txBody", el("a:bodyPr"), el("a:lstStyle"), paragraphs)),
    )
    markup = root("p:notes", el("p:cSld", el("p:spTree", shapes)), el("p:clrMapOvr", el("a:masterClrMapping")))
    package = slide_part.package
    part = Part(PackURI(f"/ppt/notesSlides/notesSlide{number}.xml"), CT.PML_NOTES_SLIDE, package, encoded(markup))
    part.relate_to(package.presentation_part.notes_master_part, RT.NOTES_MASTER)
    part.relate_to(slide_part, RT.SLIDE)
    slide_part.relate_to(part, RT.NOTES_SLIDE)


def list_notes_master(deck: Any) -> None:
    """python-pptx leaves this entry out, and Keynote then refuses the notes."""
    if deck.element.find("p:notesMasterIdLst", NAMESPACES) is None:
        key = deck.part.relate_to(deck.part.notes_master_part, RT.NOTES_MASTER)
        deck.element.sldMasterIdLst.addnext(parse_xml(root("p:notesMasterIdLst", el("p:notesMasterId", r_id=key))))


def reset_settings(deck: Any) -> None:
    """PowerPoint expects these three parts. A template's view and show settings may name its sample slides."""
    present = {relation.reltype: relation for relation in deck.part.rels.values()}
    for name, relationship, content_type, markup in (
        ("viewProps", RT.VIEW_PROPS, CT.PML_VIEW_PROPS, root("p:viewPr")),
        ("presProps", RT.PRES_PROPS, CT.PML_PRES_PROPS, root("p:presentationPr")),
        ("tableStyles", RT.TABLE_STYLES, CT.PML_TABLE_STYLES, root("a:tblStyleLst", **{"def": _DEFAULT_TABLE_STYLE})),
    ):
        if relationship not in present:
            part = Part(PackURI(f"/ppt/{name}.xml"), content_type, deck.part.package, encoded(markup))
            deck.part.relate_to(part, relationship)
        elif relationship != RT.TABLE_STYLES:
            present[relationship].target_part.blob = encoded(markup)


def describe(deck: Any, story: Story) -> None:
    """Replaces the properties and thumbnail that came with the template."""
    package = deck.part.package
    for key, relation in list(package._rels.items()):
        if relation.reltype in (RT.THUMBNAIL, RT.CORE_PROPERTIES, RT.EXTENDED_PROPERTIES):
            package.drop_rel(key)
    properties = package.core_properties
    properties.title = legal(str(story.cover.title))[:_LONGEST_PROPERTY]
    properties.subject = legal(str(story.cover.kicker))[:_LONGEST_PROPERTY]
    properties.author = properties.last_modified_by = "reportgen"
    properties.identifier = story.run_id
    properties.language = story.language
    properties.created = properties.modified = datetime.now(UTC)
    for default in deck.element.xpath("p:defaultTextStyle/a:defPPr/a:defRPr"):
        default.set("lang", story.language)
