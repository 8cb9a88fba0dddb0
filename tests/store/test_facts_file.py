import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.findings import Basis, Columns, Fact, Findings, Kind, Provenance, Unit
from reportgen.rules import Condition, Rule
from reportgen.store.facts_file import load_findings, save_findings

FORMAT_1 = Path(__file__).parent / "format_1"
"""Frozen. Every release must read it as it stands."""
RULE = Rule((Condition("región", levels=("Norte",), negated=True), Condition("tickets", at_least=0, under=2.5)))
FINDINGS = Findings(
    "act",
    Provenance("0a1b2c3d", "boxes", "churn", "2026-09", 42, {"control": 0.2}, {"a.csv": "ff"}, {"numpy": "2.4.6"}),
    Columns(("región", "tickets"), {"id": "id"}, {"región": Kind.CATEGORY, "tickets": Kind.INTEGER}),
    {
        "data.rows": Fact(4985, Unit.COUNT),
        "list.lift": Fact(3.25, Unit.RATIO, Basis.ESTIMATED, 2.8, 3.8, 1247, 1),
        "model.has_signal": Fact(True, Unit.FLAG),
        "pay.median": Fact(None, Unit.MONEY),
        "owner.save_rate": Fact("007", Unit.LABEL, Basis.ASSUMED),
    },
    {"groups.found": ({"rule": Fact(RULE, Unit.RULE), "rate": Fact(0.5, Unit.SHARE)},), "drivers.ranked": ()},
)


def test_a_stored_run_of_format_1_still_opens():
    assert load_findings(FORMAT_1) == FINDINGS


def test_programs_find_the_documented_keys(tmp_path):
    save_findings(FINDINGS, tmp_path)
    document = json.loads((tmp_path / "facts.json").read_bytes())
    assert (document["format"], document["verdict"]) == (1, "act")
    assert document["columns"]["used"] == ["región", "tickets"]
    assert document["facts"]["data.rows"] == {"value": 4985, "unit": "count", "basis": "measured"}
    assert document["facts"]["list.lift"].items() >= {"low": 2.8, "high": 3.8}.items()


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.none() | st.booleans() | st.integers(-(2**60), 2**60) | st.floats() | st.text())
def test_any_value_comes_back_as_it_was_and_of_the_same_type(value):
    findings = replace(FINDINGS, facts={"x": Fact(value, Unit.NUMBER)})
    with tempfile.TemporaryDirectory() as folder:
        save_findings(findings, Path(folder))
        json.loads(Path(folder, "facts.json").read_bytes(), parse_constant=pytest.fail)
        loaded = load_findings(Path(folder))
    assert loaded == findings
    assert type(loaded.facts["x"].value) is type(findings.facts["x"].value)


def test_a_rule_may_hold_numpy_numbers(tmp_path):
    findings = replace(FINDINGS, facts={"x": Fact(Rule((Condition("a", exactly=np.int64(0)),)), Unit.RULE)})
    save_findings(findings, tmp_path)
    assert load_findings(tmp_path) == findings


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:200], "damaged: it is not whole JSON"),
        (lambda text: "[]", "damaged: it names no format"),
        (lambda text: text.replace('"ratio"', '"furlongs"'), "damaged: facts.list.lift.unit"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "Upgrade reportgen"),
    ],
)
def test_a_damaged_or_newer_file_is_named(tmp_path, spoil, message):
    (tmp_path / "facts.json").write_text(spoil((FORMAT_1 / "facts.json").read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=message):
        load_findings(tmp_path)


def test_rendering_again_needs_no_pandas():
    code = "import sys, reportgen.store.facts_file, reportgen.store.folder; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
