"""Opens a .pptx or .potx and takes its sample slides out."""

from __future__ import annotations

import zlib
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from lxml.etree import XMLSyntaxError
from pptx.opc.constants import CONTENT_TYPE as CT
from pptx.package import Package
from pptx.parts.presentation import PresentationPart

from reportgen.errors import InputError

_LARGEST_UNPACKED = 500_000_000
_SAMPLE_PARTS = ("slide", "commentAuthors", "authors", "changesInfo", "revisionInfo")
_REMEDY = "Save it from PowerPoint as .pptx or .potx, with no password."


def open_template(path: Path) -> Any:
    try:
        packed = BytesIO(path.read_bytes())
    except OSError as error:
        raise InputError(f"brand.pptx: cannot read {path}: {error.strerror}. Check the path.") from None
    try:
        with ZipFile(packed) as archive:
            if sum(member.file_size for member in archive.infolist()) > _LARGEST_UNPACKED:
                raise InputError(f"brand.pptx: {path} unpacks to over 500 MB. Remove its videos and sample slides.")
        part: Any = Package.open(packed).main_document_part
    except (BadZipFile, KeyError, RuntimeError, XMLSyntaxError, zlib.error):
        raise InputError(f"brand.pptx: {path} is not a PowerPoint file, or is damaged. {_REMEDY}") from None
    if "macroEnabled" in part.content_type:
        raise InputError(f"brand.pptx: {path} can hold macros, which a deck must not pass on. {_REMEDY}")
    if not isinstance(part, PresentationPart):
        raise InputError(f"brand.pptx: {path} is not a PowerPoint file. {_REMEDY}")
    # A .potx differs from a .pptx in this label alone.
    part._content_type = CT.PML_PRESENTATION_MAIN
    part.__dict__.pop("content_type", None)
    _remove_slides(part)
    return part.presentation


def _remove_slides(presentation: Any) -> None:
    """With every link to them, or they would stay in the file, and the lists that name them."""
    stale = "p:sldIdLst/* | p:custShowLst | p:extLst/p:ext[*[local-name()='sectionLst']] | p:modifyVerifier"
    for element in presentation._element.xpath(stale):
        element.getparent().remove(element)
    for part in list(presentation.package.iter_parts()):
        for key, relation in list(part.rels.items()):
            if relation.reltype.rpartition("/")[2] in _SAMPLE_PARTS:
                part.rels.pop(key)
                for link in part._element.xpath(f"//*[@r:id='{key}']") if hasattr(part, "_element") else ():
                    link.getparent().remove(link)
