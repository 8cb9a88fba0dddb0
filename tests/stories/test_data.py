"""The appendix on reading and cleaning."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pytest

from tests.data.tables import customers, days_ago, saved
from tests.runs import analysed
from tests.story.situations import Situation, check, unreached

# So few rows train no model, which this chapter does not need.
ROWS = 40
TABLE = customers(ROWS, region=["North"] * 30 + ["South"] * 10, tickets=[1, 2, 3, None, 2] * 8, churned=[0, 1] * 20)


@cache
def dirty():
    table = TABLE.assign(
        refund=TABLE.churned * 5, autopay=["Y", "N", "N", "N"] * 10, signup=days_ago(range(0, 400, 10))
    )
    table.loc[20:21, "region"] = "NORTH"
    return analysed(pd.concat([table, table[:7]]), target="churned", case="binary")


@cache
def wide():
    """With 45 columns of one rare category each and 20 constants, and so more of everything than a page shows."""
    random = np.random.default_rng(0)
    rare = {f"kind {number}": random.permutation(["a"] * 24 + ["b"] * 15 + ["c"]) for number in range(45)}
    table = pd.DataFrame(rare | {f"constant {number}": 1 for number in range(20)} | {"churned": TABLE.churned})
    return analysed(table, target="churned", case="binary")


@cache
def derived():
    table = TABLE.drop(columns=["churned", "customer_id", "balance"]).assign(last_order=days_ago([0, 100] * 20))
    with TemporaryDirectory() as folder:
        test = saved(Path(folder), table[:6])
        return analysed(
            table, case="binary", **{"data.inactive": {"column": "last_order", "days": 90}, "data.test": test}
        )


FILES = ["base/data.yaml"]
SITUATIONS = [
    Situation(
        "duplicates, variants and a leak",
        dirty,
        says=(
            "A row counts as the event where its churned column reads “1”.",
            "Dates are counted back from September 30, 2026.",
            "The analysis rests on 40 of the file’s 47 rows",
            "Exact duplicates\nLeft out\n−7",
            "Cleaning dealt with one issue without taking a row away",
            "Differences of case or spacing\nregion\nMerged\n2",
            "One column gives the outcome away and is kept out of the models",
            "refund\nGives the outcome away on its own",
            "The table has 5 columns to learn from",
            "region\n2 categories\nNorth in 75%\n0%",
            "tickets\nWhole number\nAverage 2\n20%",
            "autopay\nYes or no\nYes in 25%",
        ),
        never=("synthetic", "test file", "facts.json\n"),
    ),
    Situation(
        "more than a page shows",
        wide,
        says=(
            "Cleaning dealt with 45 issues",
            "And 30 more, listed in facts.json",
            "20 columns are kept out of the models",
            "And 5 more\nListed in facts.json",
            "The table has 45 columns to learn from",
        ),
        never=("The analysis rests on", "outcome away", "counted back"),
    ),
    Situation(
        "a derived outcome and a test file",
        derived,
        {"data.synthetic": True},
        says=(
            "The data is a synthetic example and describes no real person.",
            "The event is no activity in the 90 days before the data’s as-of date.",
            "The analysis rests on 46 rows, 6 of them from a separate test file",
            "In the test file\nUsed only to judge the models\n+6",
            "Identical rows, with no id to tell them apart\nWhole row\nKept\n24",
            "last_order\nThe outcome is derived from it",
        ),
        never=("column reads",),
    ),
]


@pytest.mark.parametrize("situation", SITUATIONS, ids=str)
def test_the_appendix_says_what_was_done_to_the_file(situation):
    check(situation)


def test_every_wording_of_the_appendix_is_reached():
    assert unreached(SITUATIONS, FILES, cases=["binary"]) == []
