"""The documents of a whole run on hard input. Its slides as drawn are in test_deck_rendered."""

import pytest
from openxml_audit import OpenXmlValidator

from tests.render.decks import DARK, company_template, written
from tests.render.overlap import faults, pages_of


@pytest.mark.parametrize("name", ["brief.pdf", "report.pdf"])
def test_no_word_overlaps_another_or_enters_the_margin(hard_run, name):
    assert faults(hard_run.folder / name) == []
    for width, height, words in pages_of(hard_run.folder / name):
        assert [word for word in words if not word.is_within(48, 36, width - 48, height - 8)] == []


def test_no_page_of_the_report_but_the_last_is_half_empty(hard_run):
    for _, height, words in pages_of(hard_run.folder / "report.pdf")[:-1]:
        assert max(word.bottom for word in words if word.bottom < height - 54) > height / 2


def test_the_deck_passes_the_open_xml_audit_with_and_without_a_company_template(hard_run, tmp_path):
    company = written(hard_run.story, tmp_path, pptx=company_template(tmp_path / "acme.potx", *DARK))
    for path in (hard_run.folder / "deck.pptx", company):
        assert [error.description for error in OpenXmlValidator().validate(path).errors] == []
