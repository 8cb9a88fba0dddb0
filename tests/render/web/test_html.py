from dataclasses import replace

import pytest
from lxml import html

from reportgen.config.brand import Brand
from reportgen.errors import InputError
from reportgen.render.theme import load_theme
from reportgen.render.web import documents, layout
from reportgen.story.text import texts_in
from tests.render import sample


def report(published, name):
    return html.fromstring((published / name / "report.html").read_text(encoding="utf-8"))


def pages_in(story):
    return [page for chapter in story.report.chapters + story.report.appendix for page in chapter.pages]


def test_each_page_has_its_id_its_words_and_an_element_for_each_traced_number(published):
    tree = report(published, "typical")
    for page in pages_in(sample.story()):
        section = tree.get_element_by_id(page.id)
        traced = {(e.get("data-fact"), e.text, e.get("title")) for e in section.xpath(".//*[@data-fact]")}
        parts = page.title, page.subtitle, page.callouts, page.banner, page.reading, page.body, page.source, page.data
        for text in texts_in(parts):
            assert str(text) in section.text_content()
            assert {(s.trace.fact, s.text, s.trace.explanation) for s in text.spans if s.trace} <= traced


def test_the_contents_lead_to_every_page_in_order(published):
    tree = report(published, "typical")
    targets = [tree.get_element_by_id(link[1:]) for link in tree.xpath("//nav//a/@href")]
    assert [e.get("id") for e in targets if e.get("class") == "page"] == [page.id for page in pages_in(sample.story())]


def test_text_that_looks_like_markup_stays_text(published):
    tree = report(published, "hard")
    assert sample.MARKUP in tree.xpath("//h1")[0].text_content()
    assert len(tree.xpath("//script")) == 1
    assert tree.xpath("//b") == []


def test_the_report_is_one_small_file_even_with_a_large_logo(published):
    assert (published / "hard/report.html").stat().st_size < 2_000_000
    assert all(address.startswith(("data:", "#")) for address in report(published, "hard").xpath("//@src | //@href"))


@pytest.fixture
def own_layouts(tmp_path, monkeypatch):
    """Writes a team's layout files, and returns the report made with them."""
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "templates" / "layout"
    folder.mkdir(parents=True)

    def printed(name, source):
        (folder / name).write_text(source)
        layout._environment.cache_clear()
        story = replace(sample.story(), key_message=sample.text("R&D"))
        return documents.printable_report(story, load_theme(Brand()))

    yield printed
    layout._environment.cache_clear()


def test_a_teams_own_style_sheet_is_added(own_layouts):
    assert "h1 { color: #0B6E8A }" in own_layouts("custom.css", "h1 { color: {{ look.colours.subject }} }")


def test_a_teams_own_layout_is_escaped_and_can_use_the_bundled_one(own_layouts):
    page = own_layouts("report.html", '{{ story.key_message }} {{ "<i>" }}{% include "bundled/report.html" %}')
    assert page.startswith("R&amp;D &lt;i&gt;")
    assert 'id="lift"' in page


@pytest.mark.parametrize(
    "mistake", ["{{ story.keymessage }}", "{% if %}", "{{ story.__class__.__name__ }}", "{{ 1/0 }}"]
)
def test_a_mistake_in_a_teams_layout_is_reported_with_its_file_and_line(own_layouts, mistake):
    with pytest.raises(InputError, match=r"custom\.css, line 2"):
        own_layouts("custom.css", f"p {{ margin: 0 }}\n{mistake}")


@pytest.mark.parametrize("mistake", ["{{ story.keymessage }}", "{{ look.colors.ink }}", "{% if %}", "{{ 1 | nosuch }}"])
def test_a_slip_in_a_teams_layout_is_found_with_the_theme_before_any_training(own_layouts, tmp_path, mistake):
    (tmp_path / "templates/layout/custom.css").write_text(f"p {{ width: {{{{ look.column }}}}px }}\n{mistake}")
    layout._environment.cache_clear()
    with pytest.raises(InputError, match=r"custom\.css, line 2"):
        load_theme(Brand())
