import re

import pytest

from reportgen.findings import Basis
from tests.story.small_case import story_with, titled


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{{ data.rows | count(w.person, w.people) }}", "4,985 rows"),
        ("{{ shop.one | count(w.person, w.people) }} {{ shop.one | plural('is', 'are') }}", "1 row is"),
        ("{{ shop.rate }} ({{ shop.rate | range }}), or {{ shop.rate | odds }}", "16% (15% to 18%), or 1 in 6"),
        ("{{ shop.net | unsigned | about }} ({{ shop.net | unsigned | range }})", "$8,700 ($7,000 to $9,900)"),
        ("{{ shop.net }} {{ shop.rate | signed | digits(1) }}", "−$8,730 +16.4%"),
        ("{{ shop.bands | map(attribute='name') | listed }}", "North and South"),
        ("{{ shop.bands[1].rate | fraction }} of {{ shop.bands[0].rows | spelled }}", "Quarter of ten"),
        ("{{ w.kinds[shop.kind] }} sales. {{ w.people }} follow\n.", "Corner shop sales. Rows follow."),
    ],
)
def test_facts_are_worded_by_their_filters(tmp_path, template, said):
    assert str(story_with(tmp_path, titled(template)).deck.slides[1].title) == said


def test_a_label_from_the_data_is_neither_markup_nor_a_template_nor_a_typed_number(tmp_path):
    title = story_with(tmp_path, titled("See {{ shop.name }}")).deck.slides[1].title
    assert str(title) == "See <b>Plan **500**</b> {{ x }}"
    assert not any(span.strong for span in title.spans)


def test_a_number_keeps_its_trace_through_joining_and_bold(tmp_path):
    slide = story_with(tmp_path, titled("**{{ ['Rate', shop.rate] | join(' ') ~ ' now' }}**")).deck.slides[1]
    (number,) = (span for span in slide.title.spans if span.trace)
    assert (number.text, number.strong, number.trace.fact) == ("16%", True, "shop.rate")
    assert (number.trace.value, number.trace.basis) == (0.164, Basis.MEASURED)
    assert number.trace.explanation == "A figure of the shop. 95% range: 15% to 18%. Rows behind it: 1,247. Measured."
    assert f"16% · {number.trace.explanation}" in map(str, slide.notes)


def test_numbers_money_and_dates_follow_the_locale(tmp_path):
    template = titled("{{ data.rows }}; {{ shop.rate | digits(1) }}; {{ shop.net }}; {{ run.period }}")
    title = story_with(tmp_path, template, locale="de_DE", currency="EUR").deck.slides[1].title
    assert str(title).replace("\xa0", " ") == "4.985; 16,4 %; −8.730 €; September 2026"


def test_a_chart_is_filled_from_a_table_and_gives_that_table_back(tmp_path):
    changes = """
pages:
  a:
    exhibit:
      shape: bars
      rows:
        bands: {each: shop.bands, label: "{{ row.name }}", value: row.rate, highlight: loop.first}
        never: {when: shop.rate > 0.9, label: Never, value: shop.rate}
"""
    page = story_with(tmp_path, changes).deck.slides[1]
    bars = [(str(bar.label), bar.values[0].value, bar.tone) for bar in page.exhibit.categories]
    assert bars == [("North", 0.5, "subject"), ("South", 0.25, "muted")]
    assert [[str(cell.text) for cell in row.cells] for row in page.data.rows] == [["North", "50%"], ["South", "25%"]]


def test_the_talk_keeps_to_ten_slides_and_ten_minutes_and_loses_no_evidence(tmp_path):
    extra = [f"extra_{letter}" for letter in "abcdefghi"]
    pages = "".join(f"  {name}: {{title: More, body: [More.], talk: {'word ' * 50}}}\n" for name in extra)
    story = story_with(tmp_path, f"pages:\n{pages}arguments: {{b: {{evidence+: [{', '.join(extra)}]}}}}")
    talk = (story.cover, *story.deck.slides)
    assert len(talk) == 10
    assert {page.id for page in (*talk, *story.deck.appendix)} == {"cover", "summary", "a", "b", "c", *extra}
    lengths = [re.search(r"(\d+):(\d+)", str(slide.notes[0])).groups() for slide in talk]
    assert sum(60 * int(minutes) + int(seconds) for minutes, seconds in lengths) == 600
