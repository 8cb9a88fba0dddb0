import re

import pytest

from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.cases import case_names, load_case
from reportgen.examples import churn
from reportgen.new_case import write_case
from reportgen.story.teller import Teller
from tests.runs import studied


def uncommented(path):
    path.write_text(re.sub(r"(?m)^  # ", "  ", path.read_text(encoding="utf-8")), encoding="utf-8")


@pytest.mark.parametrize("parent", case_names())
def test_a_new_case_starts_as_its_parent_and_its_examples_pass_the_checks(parent, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, original = write_case("mine", parent), load_case(parent)
    assert load_case("mine").model_dump(exclude={"name"}) == original.model_dump(exclude={"name"})
    uncommented(path)
    case = load_case("mine")
    assert any("regions" in story.closing for story in case.stories.values())
    assert case.words["people"].strip() == original.words["people"].strip()


def test_the_examples_add_a_slide_that_names_the_highest_region(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    uncommented(write_case("mine", "churn"))
    frame, case = churn.generate(rows=1500), load_case("mine")
    study = studied(frame, target="churned", models=["linear"])[1]
    story = Teller(case, investigate(case, analyses_of(case), study)[0], study.config).story()
    (page,) = (page for chapter in story.report.chapters for page in chapter.pages if page.id == "regions")
    assert str(page.title).startswith(frame.groupby("region")["churned"].mean().idxmax())
