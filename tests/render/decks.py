"""Builds company templates and decks for tests, and reads them back."""

import re
import zipfile
from io import BytesIO

from PIL import Image
from pptx import Presentation
from pptx.oxml import parse_xml
from pptx.util import Pt

from reportgen.config.brand import Brand
from reportgen.render.deck.write import write_deck
from reportgen.render.theme import load_theme

NAVY, GREEN = "#101830", "#00A651"
LOGO = (590, 440, 690, 490)
"""Left, top, right and bottom in points: it stands in the corner of the content placeholder."""


def written(story, folder, **brand):
    path = folder / "deck.pptx"
    write_deck(story, load_theme(Brand(**brand)), path)
    return path


def parts(path, pattern=""):
    with zipfile.ZipFile(path) as archive:
        return {
            name: archive.read(name).decode(errors="replace") for name in archive.namelist() if re.search(pattern, name)
        }


def edges(shape):
    return tuple(value / Pt(1) for value in (shape.left, shape.top, shape.left + shape.width, shape.top + shape.height))


def shared_area(first, second):
    across = min(first[2], second[2]) - max(first[0], second[0])
    down = min(first[3], second[3]) - max(first[1], second[1])
    return max(across - 0.5, 0) * max(down - 0.5, 0)


def named(slide, name):
    return next(shape for shape in slide.shapes if shape.name == name)


def picture(path, colour="#C00000", kind="PNG"):
    Image.new("RGB", (200, 100), colour).save(path, kind)
    return path


def rewritten(source, target, *changes):
    """A copy in which each (part, pattern, replacement) has been applied."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            for part, pattern, replacement in changes:
                if re.search(part, name):
                    content = re.sub(pattern, replacement, content.decode(), flags=re.DOTALL).encode()
            new.writestr(name, content)
    return target


def company_template(path, *changes):
    """A 4:3 template in green and Georgia, with a logo, a section and a sample slide."""
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text = slide.notes_slide.notes_text_frame.text = "SAMPLE SECRET"
    left, top, right, bottom = map(Pt, LOGO)
    logo = slide.shapes.add_picture(picture(path.with_suffix(".png")).as_posix(), left, top, right - left, bottom - top)
    master = deck.slide_master
    _, key = master.part.get_or_add_image_part(BytesIO(logo.image.blob))
    logo.element.blipFill[0].rEmbed = key
    logo.element.nvPicPr.cNvPr.id = 99
    master.shapes.element.append(logo.element)
    deck.element.append(parse_xml(SECTIONS.format(slide.slide_id)))
    packed = BytesIO()
    deck.save(packed)
    return rewritten(packed, path, ("theme1", "4F81BD", GREEN[1:]), ("theme1", "Calibri", "Georgia"), *changes)


SECTIONS = """<extLst xmlns="http://schemas.openxmlformats.org/presentationml/2006/main">
<ext uri="{{521415D9-36F7-43E2-AB2F-B90AF26B5E84}}">
<sectionLst xmlns="http://schemas.microsoft.com/office/powerpoint/2010/main">
<section name="Samples" id="{{11111111-2222-3333-4444-555555555555}}"><sldIdLst><sldId id="{}"/></sldIdLst></section>
</sectionLst></ext></extLst>"""

DARK = (
    ("theme1", "<a:dk1>.*?</a:dk1>", f'<a:dk1><a:srgbClr val="{NAVY[1:]}"/></a:dk1>'),
    ("slideMaster1.xml$", 'bg1="lt1" tx1="dk1"', 'bg1="dk1" tx1="lt1"'),
)
LIBREOFFICE = (("slideMaster1.xml$", "<p:txStyles>.*</p:txStyles>", ""),)
POTX = (("Content_Types", "presentation.main", "template.main"),)
UNTYPED = (
    ("slideLayout", r'(<p:sldLayout [^>]*?) type="\w+"', r"\1"),
    ("slideLayout", '<p:cSld name="[^"]*"', '<p:cSld name="Benutzerdefiniert"'),
)
"""As Google Slides exports its layouts, and in another language."""
