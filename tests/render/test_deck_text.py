"""Measuring text, and the number formats of labels."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.render.deck.charts.formats import number_format
from reportgen.render.deck.measure import text_width, wrapped


def test_widths_are_those_of_the_published_helvetica_metrics_with_a_little_slack():
    # H, e, l, l, o in thousandths of an em, from Adobe's font metrics.
    assert 1 < text_width("Hello", "Arial", 1000, bold=False) / (722 + 556 + 222 + 222 + 556) < 1.03
    assert 1 < text_width("Hello", "Arial", 1000, bold=True) / (722 + 556 + 278 + 278 + 611) < 1.03


def test_an_unknown_font_and_ideographs_are_given_more_room():
    assert text_width("0", "Acme Sans", 1000, bold=False) >= 636  # Verdana's zero
    assert text_width("東京", "Arial", 10, bold=False) >= 20


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("abcW 1東", max_size=120), st.floats(30, 400))
def test_wrapping_loses_no_letter_and_overfills_no_line(text, width):
    lines = wrapped([(text, False)], "Arial", 16, width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(text_width(line.strip(), "Arial", 16, bold=False) <= width + 0.02 for line in lines)


@pytest.mark.parametrize(
    ("value", "text", "code"),
    [
        (0.523, "52%", '0%;"−"0%'),
        (0.0125, "1.3%", '0.0%;"−"0.0%'),
        (-5000, "−$5,000", '"$"#,##0;"−$"#,##0'),
        (3.26, "3.3×", '#,##0.0"×";"−"#,##0.0"×"'),
        (0.04, "+4%", '"+"0%;"−"0%'),
        (12_400_000, "$12.4M", '"$"#,##0.0,,"M";"−$"#,##0.0,,"M"'),
        (2026, "2026", '0;"−"0'),
    ],
)
def test_a_label_gets_the_format_that_writes_it(value, text, code):
    assert number_format(value, text) == code


@pytest.mark.parametrize(
    ("value", "text"), [(1234.5, "1.234,5"), (0.05, "5 points"), (8712, "$8,700"), (0.3, "3 in 10"), (0.001, "<1%")]
)
def test_a_label_that_no_format_writes_gets_none(value, text):
    assert number_format(value, text) is None
