"""Every wording of the salary case, against numbers that are set here or worked out from the staff file."""

from functools import cache

import numpy as np
import pytest

from reportgen.examples.salary import generate
from reportgen.findings import Fact, Unit
from tests.runs import analysed, told, wording
from tests.story.branches import altered
from tests.story.situations import Situation, check, unreached

STAFF = generate(600)
WOMEN, MEN = (STAFF.annual_salary[STAFF.gender == gender] for gender in ("Female", "Male"))
RAW, MEDIAN = f"{1 - WOMEN.mean() / MEN.mean():.1%}", f"{1 - WOMEN.median() / MEN.median():.1%}"
TOP = f"{(STAFF.nlargest(150, 'annual_salary').gender == 'Female').mean():.0%}"
NOISE = np.random.default_rng(0).lognormal(11, 0.1, 600).round()


def run(frame, **pay):
    settings = {f"pay.{key}": value for key, value in pay.items()}
    return cache(lambda: analysed(frame, target="annual_salary", case="salary", models=["linear"], **settings))


gap = run(STAFF)
equal = run(generate(600, gap=0))
bare = run(STAFF[["gender", "annual_salary"]])
apart = run(STAFF.assign(department=STAFF.department + np.where(STAFF.gender == "Male", " plant", " office")))
no_jobs = run(STAFF[["gender", "years_experience", "annual_salary"]])
departments = run(STAFF, group="department", reference="Engineering")
no_gender = run(STAFF.drop(columns="gender"))
noise = run(STAFF.drop(columns="gender").assign(annual_salary=NOISE))
thirty = run(STAFF[:30])

GAP = {"pay.adjusted_gap": (0.06, 0.045, 0.075)}
COST = {
    "pay.remedy.cost": (1_234_567, 930_000, 1_540_000),
    "pay.remedy.people": 200,
    "pay.remedy.payroll_share": 0.025,
    "pay.remedy.typical_raise": 0.08,
}
NO_OTHER_GAP = {
    "pay.other_gap": "none",
    "pay.elsewhere[0].gap": (0.01, -0.01, 0.03),
    "pay.elsewhere[1].gap": (0, -1, 1),
}
BY_RACE = {
    "pay.other_gap": "protected",
    "pay.elsewhere[0].column": "race",
    "pay.elsewhere[0].plain": False,
    "pay.elsewhere[0].lower": "B",
    "pay.elsewhere[0].upper": "A",
    "pay.elsewhere[0].gap": (0.1, 0.07, 0.13),
}
NONE_FLAGGED = {"pay.category.flagged": 0, "pay.category.against": 0}
NO_EFFECTS = {"effects.main": [], "effects.quoted": None, "drivers.ranked": None, "drivers.count": None}
NO_CATEGORIES = {"pay.categories": [], "pay.category.shown": 0, **NONE_FLAGGED}


def many_categories():
    findings = gap()
    return altered(findings, {"pay.categories": list(findings.tables["pay.categories"][:1] * 61)})


def three_categories():
    findings = gap()
    return altered(findings, {"pay.categories": list(findings.tables["pay.categories"][:3])})


def untidy():
    """Unpaid staff, a stray value, slips in pay, part-timers, many controls, and grades and sexes that are codes."""
    frame = STAFF.assign(fte=np.resize([1, 1, 0.5], 600), bonus=NOISE / 20, job_level=STAFF.job_level.factorize()[0])
    frame = frame.assign(**{f"skill_{name}": np.roll(NOISE, at) % 7 for at, name in enumerate("abc", 1)})
    frame["annual_salary"] *= frame.fte
    frame.loc[:1, "annual_salary"] = 0
    frame.loc[2:7, "annual_salary"] *= 4
    frame.loc[8, "performance_rating"] = 55
    return frame.assign(gender=frame.gender.map({"Female": "X", "Male": "Y"})).rename(columns={"annual_salary": "pay"})


SITUATIONS = [
    Situation(
        "a clear gap",
        gap,
        GAP | COST | {"pay.gap_without_level": (0.11, 0.08, 0.14), "pay.category.flagged": 7, "pay.category.shown": 13},
        says=(
            f"Women earn {RAW} less than men, and 6.0% less like for like; closing that gap costs about $1.2M a year",
            "Decision needed: set aside about $1.2M a year for raises to 200 women. Check each raise",
            "Among people who are otherwise alike, women earn 6.0% less. The likely range is 4.5% to 7.5%.",
            f"They go to 200 of {len(WOMEN)} women, are typically 8.0%, and add 2.5% to payroll.",
            f"narrows the gap from {RAW} to 6.0%",
            f"women earn {MEDIAN} less.",
            "higher at Lead than at Senior, and $",
            "Total (likely range $930,000 to $1.5M)",
            "Average pay differs by 5% or more in 7 of 13 categories of worker",
            f"and {TOP} of the highest",
            "Ignoring job level, the gap is 11.0%",
            "Not matched on\nAge (a protected trait).",
        ),
        never=("optional", "probably remains", "tolerance"),
    ),
    Situation(
        "a gap that only just clears zero, and is wider like for like",
        three_categories,
        {
            "pay.raw_gap": (0.02, 0, 0.04),
            "pay.adjusted_gap": (0.045, 0.0004, 0.087),
            "pay.borderline": True,
            "pay.adjusting": "widens",
            "pay.remedy.gap_left": (0.012, 0, 0.02),
            "pay.category.flagged": 3,
            "pay.category.shown": 3,
        }
        | BY_RACE,
        says=(
            "A gap probably remains",
            "The likely range is just above zero to 8.7%.",
            "The true gap could be close to zero",
            "widens the gap from 2.0% to 4.5%",
            "Raises would narrow it",
            "in every category of worker that we can show",
            "Commission a full review of the gap by race.",
            "Pay is 10.0% lower for race B than for A, like for like",
        ),
        never=("A clear gap", "which chance is unlikely to explain"),
    ),
    Situation(
        "men are behind, though ahead on average",
        many_categories,
        COST
        | {
            "pay.adjusted_gap": (-0.08, -0.1, -0.06),
            "pay.adjusting": "flips",
            "pay.gap_without_level": (-0.03, -0.06, 0),
            "pay.gap_if_corrected": Fact(-0.07, Unit.SHARE, digits=1),
            "pay.far_out": 6,
            "pay.category.against": 0,
            "pay.remedy.by_category[3].rule": Fact(None, Unit.RULE),
        },
        says=(
            f"Women earn {RAW} less than men, but 8.0% more like for like",
            "raises to 200 men",
            "The likely range is 6.0% to 10.0%",
            f"reverses the gap, from {RAW} less pay to 8.0% more",
            "If we do not assume that, women earn 3.0% more",
            "the like-for-like gap is 7.0% in favour of women",
            "women are the lower paid in none",
            "All others",
            "the full table is in facts.json",
        ),
        never=("Review hiring and promotion",),
    ),
    Situation(
        "a small real gap",
        gap,
        COST
        | NONE_FLAGGED
        | {
            "verdict": "no_gap",
            "pay.raw_gap": (0.02, 0, 0.04),
            "pay.adjusted_gap": (0.02, 0.01, 0.03),
            "pay.adjusting": "holds",
            "pay.steps": [],
            "pay.category.hidden": 0,
        },
        says=(
            "and 2.0% less like for like: a small gap that would cost about $1.2M a year to close",
            "raises to 200 women in the next pay round. The gap is within the 5% tolerance, so this is optional.",
            "leaves the gap at 2.0%",
            "The like-for-like gap by gender is small; the gap by department is not",
            "No category of worker has a gap of 5% or more",
            "The names are in a separate, confidential list",
            "less than comparable Engineering staff",
        ),
        never=("Set aside about",),
    ),
    Situation(
        "no gap",
        equal,
        NONE_FLAGGED | NO_OTHER_GAP | {"pay.adjusted_gap": (0.002, -0.012, 0.016), "pay.category.hidden": 1},
        says=(
            "there is no clear gap between them like for like",
            "women could earn from 1.6% less to 1.2% more.",
            "The whole range of the like-for-like gap lies within 5% of equal pay",
            "No category large enough to show has a gap of 5% or more",
            "1 more category is withheld",
            "No clear gap remains by department and location",
            "Share the result with staff",
        ),
        never=("confidential list", "of payroll"),
    ),
    Situation(
        "a range too wide to call, with women ahead on average",
        equal,
        NO_EFFECTS
        | {
            "verdict": "unclear",
            "pay.raw_gap": (-0.03, -0.1, 0.04),
            "pay.median_gap": -0.02,
            "pay.adjusted_gap": (-0.01, -0.08, 0.06),
            "pay.category.flagged": 1,
            "pay.category.shown": 1,
            "pay.group.people": 40,
            "pay.reference.people": 50,
            "pay.bands[0].share": Fact(None, Unit.SHARE),
            "pay.bands[0].own": Fact(None, Unit.COUNT),
            "pay.group.share": 0.44,
        },
        says=(
            "Women earn 3.0% more than men on average; this data cannot tell",
            "could earn anything from 6.0% less to 8.0% more",
            "We tried 5 factors, and found none",
            "in the one category of worker",
            "Women make up 44% of staff; some pay bands hold too few to show",
            "The comparison rests on 40 women and 50 men",
        ),
        never=("confidential list", "No clear gap remains\n"),
    ),
    Situation(
        "only gender and pay",
        bare,
        says=(
            f"Women earn {RAW} less on average and {MEDIAN} less at the median, whatever their jobs",
            "nobody can be compared like for like",
            f"Women make up {TOP} of the highest pay band, and {len(WOMEN) / 600:.0%} of all staff.",
        ),
        never=("otherwise alike", "matched on", "confidential list", "less like for like"),
    ),
    Situation(
        "groups that share no department",
        apart,
        says=("never share the same department", "Grade jobs by their value"),
        never=("less like for like", "matched on job level"),
    ),
    Situation(
        "groups that barely overlap, and too few to break down",
        apart,
        NO_CATEGORIES | {"pay.confounder": None, "pay.bands[3].share": Fact(None, Unit.SHARE), "pay.group.people": 9},
        says=(
            "Too few people from the groups share a kind of job",
            f"With 9 women and {len(MEN)} men, a finer breakdown could expose somebody",
            "No category of worker can be shown",
        ),
    ),
    Situation("no job columns", no_jobs, says=("Pay band\nRaises\nCost", "Pay follows years of experience")),
    Situation(
        "departments compared",
        departments,
        COST | {"pay.groups[2].gap": Fact(None, Unit.SHARE)},
        says=(
            "less than Engineering staff, and",
            "closing all such gaps costs about $1.2M a year",
            "record an objective reason for the gap, or set aside",
            "Several groups clearly earn less than comparable Engineering staff",
            "Not comparable",
        ),
        never=("EU directive 2023/970 asks for",),
    ),
    Situation(
        "one department behind",
        departments,
        {
            "pay.groups[1].gap": (0, -0.02, 0.02),
            "pay.groups[2].gap": (0, -0.02, 0.02),
            "pay.groups[1].label": Fact(None, Unit.LABEL),
        },
        says=("One group clearly earns less", "Staff in the Operations department"),
    ),
    Situation(
        "no department behind",
        departments,
        {"verdict": "no_gap", "pay.adjusted_gap": (0, -0.02, 0.02)}
        | {f"pay.groups[{at}].gap": (0, -0.02, 0.02) for at in range(3)},
        says=("No group clearly earns less than comparable Engineering staff",),
    ),
    Situation(
        "departments that cannot be matched",
        run(STAFF[["department", "annual_salary"]], group="department", reference="Engineering"),
        says=("No group can be compared like for like with Engineering staff",),
    ),
    Situation(
        "an untidy file",
        cache(lambda: analysed(untidy(), target="pay", models=["linear"])),
        says=(
            "Staff whose gender is X earn",
            "scaled to full time by FTE",
            "2 employees with no pay",
            "1 value far outside",
            "Pay for 6 employees is far out of line",
            "in favour of staff whose gender is Y",
            "Bonus (itself a part of pay)",
            "for the same period as the pay in the data",
            " and more. Other factors",
        ),
        never=(" a year",),
    ),
    Situation(
        "no gender, and a gap by race",
        no_gender,
        BY_RACE,
        says=(
            "Pay depends most on job level and department, and a gap of 10.0% by race remains",
            "commission a full review of the gap by race. The data does not record gender",
            "The likely range is 7.0% to 13.0%",
            "Add gender to the data",
        ),
    ),
    Situation(
        "too few women, and no other gap",
        no_gender,
        NO_OTHER_GAP | {"pay.column": Fact("gender", Unit.COLUMN), "effects.explained": 0.8},
        says=(
            "the data accounts for 80% of the differences between people",
            "The groups by gender are too small to compare",
            "The rest is unexplained",
        ),
        never=("does not record gender",),
    ),
    Situation(
        "no gender, and a faint pattern",
        no_gender,
        NO_OTHER_GAP | {"drivers.ranked": [], "drivers.count": 0, "drivers.directions": [], "effects.explained": 0.1},
        says=("No single factor stands out in pay", "The data leaves most differences in pay unexplained"),
    ),
    Situation(
        "nothing explains pay",
        noise,
        says=("Do not estimate pay", "Finding no answer here does not show that pay is fair", "Make no claim"),
        never=("All else equal",),
    ),
    Situation(
        "nothing explains pay, but there is a gap by race",
        noise,
        BY_RACE,
        says=("Among comparable people, pay still differs by race",),
    ),
    Situation(
        "thirty people",
        thirty,
        says=("With 30 employees, statistics cannot judge pay", "A first statistical test needs 50 employees"),
        never=("like for like",),
    ),
]
FILES = [f"salary/{name}" for name in ("action", "details", "gap", "shortfall", "stories", "where", "words")]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_story_says_what_the_numbers_show(situation):
    check(situation)


def test_every_wording_is_reached():
    assert unreached(SITUATIONS, FILES, ["salary"]) == []


@pytest.mark.parametrize("findings", [gap, equal, bare, apart, no_gender, noise, thirty])
def test_each_story_has_three_actions_a_talk_on_every_slide_and_a_short_brief(findings):
    story = told(findings())
    (actions,) = [page for page in story.deck.slides if page.id.endswith("actions")]
    assert len(actions.exhibit.rows) == 3
    assert all(len(page.notes) > 1 for page in story.deck.slides)
    assert len(wording((story.key_message, story.decision, story.arguments, story.brief)).split()) < 900
