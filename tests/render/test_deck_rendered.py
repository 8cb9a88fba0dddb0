"""Decks as LibreOffice draws them."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from pptx import Presentation

from tests.render import sample
from tests.render.decks import DARK, company_template, edges, written
from tests.render.overlap import faults, pages_of

pytestmark = pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
NAMES = ("typical", "hard", "company", "real", "real-company")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, hard_run):
    folder = tmp_path_factory.mktemp("rendered")
    company = {"pptx": company_template(folder / "acme.potx", *DARK), "confidentiality": "Board only"}
    hard = sample.hard_story()
    stories = {
        "typical": (sample.story(), {}),
        "hard": (hard, {}),
        "company": (replace(hard, deck=replace(hard.deck, appendix=())), company),
        "real-company": (hard_run.story, company),
    }
    decks = [
        written(story, folder, **brand).rename(folder / f"{name}.pptx") for name, (story, brand) in stories.items()
    ]
    decks.append(shutil.copy(hard_run.folder / "deck.pptx", folder / "real.pptx"))
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", folder, *decks]
    subprocess.run(command, check=True, capture_output=True)
    return folder


@pytest.mark.parametrize("name", NAMES)
def test_no_text_overlaps_or_leaves_the_slide(folder, name):
    assert faults(folder / f"{name}.pdf") == []


@pytest.mark.parametrize("name", NAMES)
def test_no_text_spills_out_of_its_shape(folder, name):
    slides = Presentation(folder / f"{name}.pptx").slides
    for slide, (_, _, words) in zip(slides, pages_of(folder / f"{name}.pdf"), strict=True):
        boxes = [edges(shape) for shape in slide.shapes]
        assert [word.text for word in words if not any(word.is_within(*box, 2) for box in boxes)] == [], slide.name


def test_number_formats_write_each_label_as_the_story_does(folder):
    slides = Presentation(folder / "typical.pptx").slides
    drawn = {
        s.name: [w.text for w in page[2]] for s, page in zip(slides, pages_of(folder / "typical.pdf"), strict=True)
    }
    for page in (sample.LIFT, sample.GROUPS, sample.MIX, sample.WATERFALL, sample.BANDS, sample.MODELS):
        labels = {str(datum.text) for category in page.exhibit.categories for datum in category.values}
        assert labels <= set(drawn[page.id])
