"""Decks on company templates, which are built here."""

import pickle

import pytest
from openxml_audit import OpenXmlValidator
from pptx import Presentation

from reportgen.config.brand import Brand
from reportgen.errors import InputError
from reportgen.render.theme import load_theme
from tests.render import sample
from tests.render.decks import (
    DARK,
    GREEN,
    LIBREOFFICE,
    LOGO,
    NAVY,
    POTX,
    UNTYPED,
    company_template,
    edges,
    named,
    parts,
    shared_area,
    written,
)
from tests.render.test_theme import wcag_contrast


@pytest.fixture(scope="module", params=[(), (*DARK, *POTX, *UNTYPED)], ids=["light", "dark untyped potx"])
def path(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("company")
    template = company_template(folder / "acme.potx", *request.param)
    return written(sample.story(), folder, pptx=template, confidentiality="Board only")


def test_the_deck_is_valid_and_keeps_nothing_of_the_sample_slides(path):
    assert [error.description for error in OpenXmlValidator().validate(path).errors] == []
    everything = "".join(parts(path).values())
    assert "SAMPLE SECRET" not in everything
    assert "sectionLst" not in everything
    assert "template.main" not in everything


def test_layouts_are_chosen_by_their_placeholders(path):
    deck = Presentation(path)
    used = {slide.name: deck.slide_layouts.index(slide.slide_layout) for slide in deck.slides}
    assert (used.pop("cover"), used.pop("appendix"), set(used.values())) == (0, 2, {1})


def test_content_keeps_clear_of_the_logo_and_of_itself(path):
    for slide in Presentation(path).slides:
        boxes = [edges(shape) for shape in slide.shapes]
        for index, box in enumerate(boxes):
            assert not any(shared_area(box, other) for other in boxes[:index]), slide.name
            assert slide.name in ("cover", "appendix") or not shared_area(box, LOGO), slide.name


def test_every_slide_has_the_confidentiality_line_and_no_empty_placeholder(path):
    for slide in Presentation(path).slides:
        assert "Board only" in "".join(slide.element.xpath(".//a:t/text()"))
        assert all(shape.text_frame.text for shape in slide.placeholders if shape.has_text_frame)


def test_a_chart_fills_the_content_placeholder_in_the_theme_s_first_accent(path):
    exhibit = named(Presentation(path).slides[3], "exhibit")
    assert exhibit.placeholder_format.idx == 1
    assert exhibit.chart.element.xpath("(.//c:ser/c:spPr//a:schemeClr/@val)[1]") == ["accent1"]


def test_a_dark_template_reads_on_its_own_ground_and_on_white_pages(tmp_path):
    theme = load_theme(Brand(pptx=company_template(tmp_path / "dark.pptx", *DARK)))
    on_slides = theme.company_design.exhibit.colours
    assert (on_slides["paper"].rgb, on_slides["subject"].rgb, theme.colours["paper"]) == (NAVY, GREEN, "#FFFFFF")
    for role in ("ink", "soft", "subject", "assumed", "second"):
        assert wcag_contrast(on_slides[role].rgb, NAVY) >= 4.5
        assert wcag_contrast(theme.colours[role], "#FFFFFF") >= 4.5
    red, green, blue = bytes.fromhex(theme.colours["subject"][1:])
    assert green > blue > red
    assert theme.font == "Georgia"
    assert pickle.loads(pickle.dumps(theme)) == theme


def test_a_background_of_a_mid_tone_gets_a_panel_under_the_content(tmp_path):
    grey = ("theme1", "<a:lt1>.*?</a:lt1>", '<a:lt1><a:srgbClr val="777777"/></a:lt1>')
    slide = Presentation(written(sample.story(), tmp_path, pptx=company_template(tmp_path / "g.pptx", grey))).slides[2]
    panel, exhibit = edges(named(slide, "panel")), edges(named(slide, "exhibit"))
    assert shared_area(panel, exhibit) == shared_area(exhibit, exhibit)


def test_a_layout_can_be_named(tmp_path):
    template = company_template(tmp_path / "acme.pptx")
    deck = Presentation(written(sample.story(), tmp_path, pptx=template, layouts={"content": "title only"}))
    assert deck.slides[2].slide_layout.name == "Title Only"


@pytest.mark.parametrize(
    ("changes", "layouts", "message"),
    [
        ([("slideLayout", 'type="(title|ctrTitle)"', 'type="body"')], {}, "no layout .* has a title placeholder"),
        ([("slide(Master|Layout)", r'(<a:off x="\d+") y="\d+"', r'\1 y="5000000"')], {}, "room for a chart"),
        (
            [("Content_Types", r"vnd[\w.-]+presentation.main", "vnd.ms-powerpoint.presentation.macroEnabled.main")],
            {},
            "macros",
        ),
        ([("slideMaster1.xml$", "</p:sldMaster>", "")], {}, "damaged"),
        ([("theme1", "</a:theme>", "")], {}, "damaged"),
        ([], {"content": "Title Onyl"}, "Did you mean 'Title Only'"),
        ([], {"cover": "Blank"}, "'Blank' has no title placeholder"),
    ],
)
def test_an_unusable_template_is_refused_with_what_it_lacks(tmp_path, changes, layouts, message):
    with pytest.raises(InputError, match=message):
        load_theme(Brand(pptx=company_template(tmp_path / "acme.pptx", *changes), layouts=layouts))


def test_a_missing_file_or_one_of_another_kind_is_refused(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        load_theme(Brand(pptx=tmp_path / "acme.pptx"))
    (tmp_path / "acme.pptx").write_text("notes")
    with pytest.raises(InputError, match="not a PowerPoint file"):
        load_theme(Brand(pptx=tmp_path / "acme.pptx"))


@pytest.mark.parametrize(("changes", "expected"), [((), "#4F81BD"), (LIBREOFFICE, "#C00000")])
def test_only_a_libreoffice_export_takes_its_main_colour_from_its_artwork(tmp_path, changes, expected):
    stock = ("theme1", GREEN[1:], "4F81BD")
    theme = load_theme(Brand(pptx=company_template(tmp_path / "acme.pptx", stock, *changes)))
    assert theme.company_design.exhibit.colours["subject"].base == expected
