"""The deck as PowerPoint would find it, read back with python-pptx, openpyxl and openxml-audit."""

import re
import zipfile
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openxml_audit import OpenXmlValidator
from pptx import Presentation

from reportgen.story.exhibits import Bars, Lines, Ranges
from reportgen.story.model import Deck
from reportgen.story.text import Span, Text, texts_in
from tests.render import sample
from tests.render.decks import edges, named, parts, picture, shared_area, written

STORIES = {"typical": sample.story(), "hard": sample.hard_story()}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return {name: written(story, tmp_path_factory.mktemp(name)) for name, story in STORIES.items()}


@pytest.fixture(scope="module", params=STORIES)
def path(request, files):
    return files[request.param]


@pytest.fixture(scope="module")
def typical(files):
    return {slide.name: slide for slide in Presentation(files["typical"]).slides}


def slides_of(tmp_path, *pages, **brand):
    """The slides after the cover of a deck of these pages."""
    story = STORIES["typical"]
    story = replace(story, deck=Deck(pages, story.deck.divider, ()))
    return list(Presentation(written(story, tmp_path, **brand)).slides)[1:]


def test_the_file_passes_the_open_xml_audit(path):
    assert [error.description for error in OpenXmlValidator().validate(path).errors] == []


def test_the_file_has_none_of_the_faults_that_the_audit_misses(path):
    with zipfile.ZipFile(path) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
    assert "notesMasterIdLst" in parts(path)["ppt/presentation.xml"]
    for chart in parts(path, r"charts/chart\d+.xml$").values():
        assert not re.search(r'[>"]-?(nan|inf)[<"]', chart)
        allowed = {"t", "b", "l", "r", "ctr"} if "scatterChart" in chart else {"ctr", "inEnd", "inBase"}
        allowed |= {"outEnd"} if 'grouping val="clustered"' in chart else set()
        assert set(re.findall(r'dLblPos val="(\w+)"', chart)) <= allowed
        assert all('invertIfNegative val="0"' in point for point in re.findall("<c:dPt>.*?</c:dPt>", chart))
        assert "<c:legend" not in chart


def test_slides_and_charts_take_colours_and_fonts_from_the_theme(path):
    for markup in parts(path, r"ppt/(slides|slideLayouts|charts|drawings)/\w+.xml").values():
        assert "srgbClr" not in markup
        assert set(re.findall('<a:latin typeface="(.*?)"', markup)) <= {"+mn-lt", "+mj-lt"}


def test_shapes_stay_on_the_slide_and_off_one_another(path):
    for slide in Presentation(path).slides:
        boxes = {shape.shape_id: edges(shape) for shape in slide.shapes}
        assert all(min(box) >= 0 and box[2] <= 960 and box[3] <= 540 for box in boxes.values())
        assert not any(shared_area(*pair) for pair in combinations(boxes.values(), 2)), slide.name


def test_no_placeholder_is_empty_and_every_exhibit_has_alt_text(path):
    for slide in Presentation(path).slides:
        for shape in slide.shapes:
            if shape.has_text_frame:
                assert shape.text_frame.text
            elif shape.name == "exhibit":
                assert shape.element.xpath("*/p:cNvPr/@descr")[0]


def test_body_text_is_at_least_16_points_and_exhibit_text_14(path):
    def sizes(markup):
        return [int(size) / 100 for size in re.findall(r' sz="(\d+)"', markup)]

    assert min(sizes("".join(parts(path, r"ppt/(charts|drawings)/\w+.xml").values()))) >= 14
    for slide in Presentation(path).slides:
        for shape in slide.shapes:
            if shape.name.startswith(("exhibit", "callouts", "banner", "title")):
                assert min(sizes(shape.element.xml), default=16) >= (16 if shape.has_text_frame else 14)


def test_slides_are_named_after_their_pages_and_follow_the_story(typical):
    story = STORIES["typical"]
    pages = story.cover, *story.deck.slides, story.deck.divider, *story.deck.appendix
    assert list(typical) == [page.id for page in pages]
    assert [slide.shapes.title.text for slide in typical.values()] == [str(page.title) for page in pages]


def test_each_field_is_in_a_placeholder_named_after_it_and_inherits_its_look(typical):
    slide = typical["lift"]
    assert slide.slide_layout.name == "Exhibit and callouts"
    fields = ["kicker", "title", "subtitle", "exhibit", "callouts", "source", "number"]
    assert sorted(shape.name for shape in slide.placeholders) == sorted(fields)
    for name in ("kicker", "title", "subtitle", "source"):
        assert named(slide, name).text_frame.text == str(getattr(sample.LIFT, name))
        assert not named(slide, name).element.xpath(".//@sz | .//a:solidFill")
    assert not [name for name in ("kicker", "source") if named(slide, name).element.xpath(".//a:xfrm")]
    assert named(slide, "number").element.xpath(".//a:fld[@type='slidenum']/a:t/text()") == ["3"]


def test_the_subtitle_follows_a_title_of_one_line_as_closely_as_one_of_two(tmp_path):
    pages = [replace(sample.LIFT, title=sample.text(title)) for title in ("Short", "A longer title " * 7)]
    short, long = slides_of(tmp_path, *pages)
    assert edges(named(short, "title"))[:3] == edges(named(long, "title"))[:3]
    assert not long.element.xpath(".//p:sp[.//p:cNvPr[@name='title' or @name='subtitle']]//a:xfrm")
    assert edges(named(long, "subtitle"))[1] - edges(named(short, "subtitle"))[1] == pytest.approx(26 * 1.2, abs=2)


def test_an_amount_that_starts_a_line_takes_its_minus_sign_with_it(tmp_path):
    titles = [f"{'word ' * count}−$5,000,000 in the year that has just ended" for count in range(8, 13)]
    slides = slides_of(tmp_path, *(replace(sample.LIFT, title=sample.text(title)) for title in titles))
    written = [slide.shapes.title.text for slide in slides]
    assert [text.replace("\v", " ") for text in written] == titles
    assert "\v" not in written[0]
    assert any("\v−$5,000,000" in text for text in written)


def test_notes_and_properties_come_from_the_story(files, typical):
    assert typical["lift"].notes_slide.notes_text_frame.text.split("\n") == [str(note) for note in sample.LIFT.notes]
    assert named(typical["cover"], "stamp").text_frame.text == "Run 3f9a1c07be52"
    properties = Presentation(files["typical"]).core_properties
    assert (properties.identifier, properties.language) == ("3f9a1c07be52", "en-GB")
    assert properties.title == "Which members to win back, and at what return"
    assert "Steve Canny" not in "".join(parts(files["typical"], "docProps").values())


def test_every_paragraph_of_the_hard_story_is_on_a_slide_of_its_page(files):
    said = {}
    for slide in Presentation(files["hard"]).slides:
        paragraphs = {"".join(paragraph.xpath(".//a:t/text()")) for paragraph in slide.element.xpath(".//a:p")}
        said.setdefault(slide.name, set()).update(paragraphs)
    deck = STORIES["hard"].deck
    for page in (*deck.slides, *deck.appendix):
        exhibit = None if isinstance(page.exhibit, Bars | Ranges | Lines) else page.exhibit
        shown = page.title, page.subtitle, page.callouts, page.banner, page.source, exhibit
        assert {str(text) for text in texts_in(shown)} <= said[page.id]


def test_a_long_table_in_the_talk_continues_in_the_appendix_with_its_heading(tmp_path):
    table = sample.grid(["Row"], "l", [sample.row(f"Row {number}") for number in range(40)])
    slides = slides_of(tmp_path, sample.page("long", "A long table", exhibit=table), sample.LIFT)
    assert [slide.name for slide in slides[:4]] == ["long", "lift", "appendix", "long"]
    assert named(slides[0], "continues").text_frame.text == "Continued in the appendix"
    assert named(slides[-1], "kicker").text_frame.text == "The evidence · continued"
    tables = [[row.cells[0].text for row in named(s, "exhibit").table.rows] for s in slides if s.name == "long"]
    assert {rows[0] for rows in tables} == {"Row"}
    assert [row for rows in tables for row in rows[1:]] == [f"Row {number}" for number in range(40)]


def test_twelve_bars_with_long_labels_share_one_slide(tmp_path):
    rows = [sample.category(sample.LONG, sample.datum(number * 1e9, sample.money)) for number in range(12)]
    exhibit = sample.bars(rows, sample.axis(0, 12e9, 3, sample.money))
    [slide] = slides_of(tmp_path, sample.page("twelve", "Twelve bars", "Amounts", exhibit))
    assert named(slide, "exhibit").chart.plots[0].series[0].values == tuple(number * 1e9 for number in range(12))


def test_bars_hold_their_values_and_their_reference_as_data(typical):
    chart = named(typical["groups"], "exhibit").chart
    bars, reference = chart.plots[0].series
    assert (bars.values, reference.values) == ((0.55, 0.47, 0.36, 0.13), (0.18,) * 4)
    assert reference.name == "All members: 18%"
    assert list(chart.plots[0].categories)[2] == "Joined in January"
    assert bars.data_labels.number_format.startswith("0%")


def test_a_waterfall_bar_that_crosses_zero_spans_from_its_start_to_its_end(tmp_path):
    steps = [("Kept", 300, 0), ("Cost", -500, 300), ("Fee", -100, -200)]
    rows = [sample.category(name, sample.datum(value, sample.money), start=start) for name, value, start in steps]
    exhibit = sample.bars(rows, sample.axis(-400, 400, 4, sample.money), horizontal=False)
    [slide] = slides_of(tmp_path, sample.page("fall", "A loss", exhibit=exhibit))
    lift, above, below, _ = (series.values for series in named(slide, "exhibit").chart.plots[0].series)
    assert (lift, above, below) == ((0, 0, -200), (300, 300, 0), (0, -200, -100))


def test_a_range_is_plotted_from_its_low_to_its_high(typical):
    series = named(typical["comparison"], "exhibit").chart.plots[0].series
    plotted = [each._element.xpath("c:xVal//c:v/text()") for each in series if each.name.startswith("Boosted trees")]
    assert plotted == [["0.76", "0.82"], ["0.79"]]


def test_each_workbook_holds_what_its_chart_shows_and_no_formula(path):
    charts = [shape.chart for slide in Presentation(path).slides for shape in slide.shapes if shape.has_chart]
    assert charts
    for chart in charts:
        sheet = openpyxl.load_workbook(BytesIO(chart.part.chart_workbook.xlsx_part.blob))["Sheet1"]
        assert not any(cell.data_type == "f" or cell.hyperlink for row in sheet for cell in row)
        for reference in chart.element.xpath(".//c:numRef"):
            cells = sheet[reference[0].text.split("!")[1].replace("$", "")]
            cached = [float(point[0].text) for point in reference[1][2:]]
            assert [cell.value for (cell,) in cells if cell.value is not None] == pytest.approx(cached)


def test_characters_that_xml_cannot_hold_are_dropped(tmp_path):
    odd = Text((Span("A\x01B\ufffe\ud800"),))
    exhibit = sample.bars([replace(sample.category("", sample.datum(0.5)), label=odd)], sample.axis(0, 1, 2))
    [slide] = slides_of(tmp_path, replace(sample.LIFT, title=odd, alt=odd, notes=(odd,), exhibit=exhibit))
    assert slide.shapes.title.text == "AB"
    assert list(named(slide, "exhibit").chart.plots[0].categories) == ["AB"]


def test_the_brand_reaches_the_master_and_every_slide(tmp_path):
    brand = {"font": "Georgia", "colours": {"subject": "7A1F5C"}, "confidentiality": "Board only"}
    slides = slides_of(tmp_path, sample.LIFT, sample.SUM, logo=picture(tmp_path / "logo.png"), **brand)
    theme = parts(tmp_path / "deck.pptx")["ppt/theme/theme1.xml"]
    assert '<a:accent1><a:srgbClr val="7A1F5C"/>' in theme
    assert set(re.findall('<a:latin typeface="(.*?)"', theme)) == {"Georgia"}
    assert all(named(slide, "footer").text_frame.text.endswith("Board only") for slide in slides)
    logo = named(slides[0].slide_layout.slide_master, "logo")
    assert logo.width / logo.height == pytest.approx(2, 0.01)


AMOUNTS = st.none() | st.sampled_from([0, 1e-9, -1e10, 1e10]) | st.floats(-1e10, 1e10)
LABELS = st.sampled_from(["", "A", sample.LONG, sample.UNBROKEN, sample.CJK])


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(LABELS, AMOUNTS, AMOUNTS), min_size=1, max_size=16), st.booleans(), st.booleans(), st.booleans()
)
def test_any_bars_keep_every_value(tmp_path_factory, rows, horizontal, stacked, paired):
    keys = [(sample.LONG, "subject"), ("B", "assumed")][: 1 + paired]
    categories = [
        sample.category(label, *(sample.datum(value, sample.money) for value in values[: len(keys)]), detail=label)
        for label, *values in rows
    ]
    exhibit = sample.bars(
        categories, sample.axis(-2e10, 2e10, 4, sample.money), horizontal, keys, stacked, sample.AVERAGE
    )
    slides = slides_of(tmp_path_factory.mktemp("bars"), replace(sample.LIFT, exhibit=exhibit))
    charts = [shape.chart for slide in slides for shape in slide.shapes if shape.has_chart]
    assert [value for chart in charts for value in chart.plots[0].series[0].values] == [row[1] for row in rows]
