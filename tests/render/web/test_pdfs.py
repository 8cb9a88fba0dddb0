import gc
from dataclasses import replace

import pytest
from pypdf import PdfReader

from reportgen.config.brand import Brand
from reportgen.render.theme import load_theme
from reportgen.render.web import documents, engines
from reportgen.story.text import texts_in
from tests.render import overlap, sample

STORIES = {"typical": sample.story(), "hard": sample.hard_story()}
PDFS = [f"{name}/{document}.pdf" for name in STORIES for document in ("brief", "report")]


@pytest.fixture(scope="module", autouse=True)
def fonts_released():
    """WeasyPrint cannot remove its font folder once the interpreter is shutting down."""
    yield
    engines.engine.cache_clear()
    gc.collect()


def squeezed(text):
    return "".join(str(text).split()).casefold()


def page_texts(path):
    return [squeezed("".join(word.text for word in words)) for _, _, words in overlap.pages_of(path)]


@pytest.mark.parametrize("name", PDFS)
def test_no_word_overlaps_another_or_enters_the_margin(published, name):
    assert overlap.faults(published / name) == []
    for width, height, words in overlap.pages_of(published / name):
        assert [word for word in words if not word.is_within(48, 36, width - 48, height - 8)] == []


@pytest.mark.parametrize("name", STORIES)
def test_the_brief_has_two_pages_with_the_answer_on_the_first_and_the_limits_on_the_second(published, name):
    story = STORIES[name]
    first, second = page_texts(published / name / "brief.pdf")
    for text in texts_in((story.key_message, story.decision, story.arguments, story.banner)):
        assert squeezed(text) in first
    for text in texts_in(story.brief.back[-1].exhibit):
        assert squeezed(text) in second


@pytest.mark.parametrize("name", STORIES)
def test_both_pages_of_the_brief_are_well_filled(published, name):
    for _, height, words in overlap.pages_of(published / name / "brief.pdf"):
        assert max(word.bottom for word in words if word.bottom < height - 54) > 0.8 * height


def test_a_typical_brief_leaves_out_no_exhibit(published):
    everything = "".join(page_texts(published / "typical/brief.pdf"))
    brief = STORIES["typical"].brief
    assert all(squeezed(page.title) in everything for page in brief.front + brief.back)


@pytest.mark.parametrize("back", [(), (replace(sample.METHOD, body=(sample.text(sample.LONG * 8),) * 14),)])
def test_the_brief_has_two_pages_with_nothing_or_far_too_much_to_say(tmp_path, back):
    story = replace(STORIES["typical"], brief=replace(STORIES["typical"].brief, front=(), back=back))
    documents.write_brief(story, load_theme(Brand()), tmp_path / "brief.pdf")
    _, second = page_texts(tmp_path / "brief.pdf")
    assert second.count(squeezed(sample.LONG)) == 8 * 14 * len(back)


@pytest.mark.parametrize("name", PDFS)
def test_the_stamp_stands_once_and_the_footer_on_every_page(published, name):
    story, pages = STORIES[name.split("/")[0]], page_texts(published / name)
    assert "".join(pages).count(squeezed(story.stamp)) == 1
    assert all(squeezed(story.footer) in page for page in pages)


@pytest.mark.parametrize("document", ["brief", "report"])
def test_a_companys_paper_logo_and_confidentiality_line_are_used(published, document):
    path = published / "hard" / f"{document}.pdf"
    first = PdfReader(path).pages[0]
    assert (round(first.mediabox.width), round(first.mediabox.height)) == (612, 792)
    assert first.images[0].image.convert("RGB").getpixel((5, 5)) == (0x7A, 0x1F, 0x5C)
    assert all(squeezed('Board "only" </style>') in page for page in page_texts(path))


def test_every_word_of_the_reports_charts_and_tables_is_text(published):
    everything = "".join(page_texts(published / "typical/report.pdf"))
    for page in (sample.GROUPS, sample.SUM, sample.MODELS, sample.ACTIONS, sample.WATERFALL):
        assert [text for text in texts_in(page.exhibit) if squeezed(text) not in everything] == []
    assert squeezed("Assumed 25%: $7,500") in everything


def test_each_bookmark_opens_the_page_with_its_title(published):
    path = published / "typical/report.pdf"
    reader, pages = PdfReader(path), page_texts(path)

    def flat(outline):
        return [mark for item in outline for mark in (flat(item) if isinstance(item, list) else [item])]

    marks = {mark.title: reader.get_destination_page_number(mark) for mark in flat(reader.outline)}
    report = STORIES["typical"].report
    for chapter in report.chapters + report.appendix:
        assert marks[str(chapter.title)] == marks[str(chapter.pages[0].title)]
        for page in chapter.pages:
            assert squeezed(page.title) + squeezed(page.subtitle) in pages[marks[str(page.title)]]


def test_the_brief_is_tagged_for_screen_readers(published):
    root = PdfReader(published / "typical/brief.pdf").root_object
    assert "/StructTreeRoot" in root
    assert root["/Lang"] == "en-GB"


@pytest.fixture(params=["Weasy", "Pluto"])
def engine(request):
    if request.param == "Pluto":
        pytest.importorskip("plutoprint")
    return getattr(engines, request.param)()


def test_an_engine_reads_no_file(engine, tmp_path):
    (tmp_path / "extra.css").write_text("p::after { content: 'fetched' }")
    address = (tmp_path / "extra.css").as_uri()
    html = f'<link rel="stylesheet" href="{address}"><link rel="attachment" href="{address}"><p>own'
    (tmp_path / "out.pdf").write_bytes(engine.pdf(html))
    assert page_texts(tmp_path / "out.pdf") == ["own"]
    assert not PdfReader(tmp_path / "out.pdf").attachments


def test_an_engine_measures_a_draft(engine):
    html = '<style>@page{size:600px 30000px;margin:0}body{margin:0}</style><div style="height:1234px"></div>'
    assert engine.height(html + '<div id="draft-end"></div>') == pytest.approx(1234, abs=1)
