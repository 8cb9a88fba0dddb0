"""A synthetic run as each release wrote it. The files are frozen: every later release must read them."""

import shutil
from pathlib import Path

import pandas as pd
import pytest

from reportgen.store.archive import read_history
from reportgen.store.facts_file import load_findings
from tests.runs import told

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_run_is_history_for_the_next_month_and_can_be_told_again(release, tmp_path):
    stored = shutil.copytree(release, tmp_path / "2026-04")
    assigned = pd.read_csv(stored / "assignments.csv")
    history = read_history(tmp_path / "2026-05", "boxes", "2026-05")
    (earlier,) = history.earlier
    assert history.damaged == ()
    assert list(earlier.assignments["arm"]) == list(assigned["arm"])
    assert str((assigned["arm"] == "contact").sum()) in str(told(load_findings(stored)).key_message)
