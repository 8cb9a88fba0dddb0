from functools import cache

import numpy as np
import pytest

from reportgen.examples.salary import generate
from tests.runs import analysed, told, wording


def noise(frame):
    return frame.assign(annual_salary=np.random.default_rng(0).lognormal(11, 0.1, len(frame)).round())


def apart(frame):
    return frame.assign(department=frame.department + np.where(frame.gender == "Male", " plant", " office"))


def unpredictable_but_unequal(frame):
    return frame.assign(annual_salary=noise(frame).annual_salary * np.where(frame.gender == "Female", 0.9, 1))


# Name: the staff, the settings, the verdict and words that the story must hold.
RUNS = {
    "gap": (generate(1200), {}, "gap", ["Women earn", "a year", "narrows the gap", "Review hiring and promotion"]),
    "men behind": (generate(1200, gap=-0.08), {}, "gap", [", but ", "more like for like", " men, each to be checked"]),
    "small gap": (generate(1200, gap=0.025), {}, "no_gap", ["a small gap that would cost", "propose no list"]),
    "no gap": (generate(1200, gap=0), {}, "no_gap", ["no clear gap between comparable people"]),
    "wide range": (generate(90, gap=0, noise=0.3), {}, "unclear", ["cannot tell", "could earn anything from"]),
    "no overlap": (apart(generate(1200)), {}, "unclear", ["never share the same department"]),
    "no model": (unpredictable_but_unequal(generate(1200)), {}, "gap", ["No clear rule sets pay"]),
    "no job columns": (generate(1200)[["gender", "years_experience", "annual_salary"]], {}, "gap", ["no job level"]),
    "department": (
        generate(1200),
        {"pay.group": "department"},
        "gap",
        ["Support staff earn", "employees in the Support department earn"],
    ),
    "no gender": (generate(1200).drop(columns="gender"), {}, "explain", ["Pay depends most on job level"]),
    "four women": (generate(1200).assign(gender=["F"] * 4 + ["M"] * 1196), {}, "explain", ["too small to compare"]),
    "nothing": (noise(generate(1200).drop(columns="gender")), {}, "no_signal", ["Do not estimate pay"]),
    "thirty": (generate(30), {}, "too_few", ["With 30 employees, statistics cannot judge pay"]),
    "three": (generate(3), {}, "too_few", ["too few employees to show even an average"]),
}


@cache
def run(name):
    frame, settings, *_ = RUNS[name]
    findings = analysed(frame, target="annual_salary", case="salary", models=["linear"], **settings)
    return findings, told(findings)


@pytest.mark.parametrize("name", RUNS)
def test_each_situation_gets_its_verdict_and_its_own_words(name):
    findings, story = run(name)
    *_, verdict, phrases = RUNS[name]
    assert findings.verdict == verdict
    assert [phrase for phrase in phrases if phrase not in wording(story)] == []


@pytest.mark.parametrize("name", RUNS)
def test_each_story_has_three_actions_a_talk_on_every_slide_and_a_short_brief(name):
    _, story = run(name)
    (actions,) = [page for page in story.deck.slides if page.id.endswith("actions")]
    assert len(actions.exhibit.rows) == 3
    assert all(len(page.notes) > 1 for page in story.deck.slides)
    assert len(wording((story.key_message, story.decision, story.arguments, story.brief)).split()) < 900


def test_pay_is_not_called_annual_unless_that_is_known():
    findings = analysed(generate(1200).rename(columns={"annual_salary": "salary"}), target="salary", models=["linear"])
    assert findings.run.case == "salary"
    assert " a year" not in wording(told(findings))
