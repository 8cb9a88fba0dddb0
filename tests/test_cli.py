"""The commands, run as a user runs them."""

import json
import os
import shutil
import subprocess
import sys
from importlib.metadata import version

import pandas as pd
import pytest
import yaml
from jsonschema import ValidationError, validate
from pptx import Presentation
from sklearn.metrics import roc_auc_score

from reportgen.resources import bundled

WRITTEN = {
    *("deck.pptx", "brief.pdf", "report.html", "report.pdf"),
    *("actions.csv", "actions.xlsx", "assignments.csv", "holdout.csv", "facts.json"),
}
HEAVY = {"pandas", "sklearn", "lightgbm", "scipy"}


def reportgen(*words, cwd=None, **environment):
    command = [sys.executable, "-m", "reportgen", *map(str, words)]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True)


def imported_by(done):
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}


@pytest.fixture
def run(finished_run, tmp_path):
    return shutil.copytree(finished_run, tmp_path / "run")


def test_a_run_from_flags_reports_its_stages_and_gives_the_same_facts_as_one_from_a_config(finished_run, tmp_path):
    money = ("save_rate=30%", "customer_value=300", "contact_cost=12")
    flags = [word for setting in money for word in ("--set", f"assumptions.{setting}")]
    data = finished_run.parent / "customers.csv"
    done = reportgen("run", data, "--target", "Churned", *flags, cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    (folder,) = (tmp_path / "outputs" / "customers").iterdir()
    assert {path.name for path in folder.iterdir()} >= WRITTEN
    for expected in ("Reading the data", "the event is churned = 1", "Comparing models", "Call the", *WRITTEN):
        assert expected in done.stdout
    ours, theirs = (json.loads((each / "facts.json").read_text()) for each in (folder, finished_run))
    assert (ours["facts"], ours["tables"], ours["run"]["id"]) == (
        theirs["facts"],
        theirs["tables"],
        theirs["run"]["id"],
    )


def test_a_sceptic_can_redo_the_headline_figures_from_the_files(finished_run):
    stored = json.loads((finished_run / "facts.json").read_text())
    facts = {name: fact["value"] for name, fact in stored["facts"].items()}
    holdout, actions = (pd.read_csv(finished_run / name) for name in ("holdout.csv", "actions.csv"))
    assert list(holdout) == ["customer_id", "actual", "predicted"]
    assert facts["model.auc"] == pytest.approx(roc_auc_score(holdout["actual"], holdout["predicted"]), abs=1e-4)
    assert facts["value.net"] == pytest.approx((actions["risk"] * 0.3 * 300 - 12).sum(), rel=0.01)
    assert (stored["format"], stored["verdict"], stored["columns"]["set_aside"]) == (1, "act", {"customer_id": "id"})


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["run", "nowhere.csv", "--target", "x"], "nowhere.csv"),
        (["run", "nowhere.yaml"], "Cannot read nowhere.yaml"),
        (["run", "DATA", "--target", "chruned"], "Did you mean 'churned'?"),
        (["run", "DATA", "--target", "churned", "--case", "chrun"], "Did you mean 'churn'?"),
        (["run", "DATA", "--target", "churned", "--set", "assumptions.save_rat=1"], "Did you mean 'save_rate'?"),
        (["run", "DATA", "--target", "churned", "--set", "labels.tenure_month=stay"], "Did you mean 'tenure_months'?"),
        (["verify", "."], "Give the folder of a finished run"),
        (["render", "RUN", "--set", "seed=1"], "needs a new run"),
        (["demo", "salry"], "Did you mean 'salary'?"),
        (["new-case", "churn"], "already a case"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_bad_input_gets_one_line_exit_code_two_and_no_folder(finished_run, tmp_path, words, message):
    places = {"DATA": finished_run.parent / "customers.csv", "RUN": finished_run}
    done = reportgen(*(places.get(word, word) for word in words), cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
    assert not list(tmp_path.iterdir())


def test_the_version_is_the_installed_one():
    assert reportgen("--version").stdout == f"reportgen {version('reportgen')}\n"


def test_help_and_a_config_error_load_nothing_heavy():
    for words in (["--help"], ["run", "x.csv", "--set", "sede=1"]):
        assert not imported_by(reportgen(*words, PYTHONPROFILEIMPORTTIME="1")) & {*HEAVY, "jinja2", "numpy"}


def test_render_takes_new_words_without_the_learning_libraries_and_keeps_an_edited_deck(run, tmp_path):
    deck = Presentation(run / "deck.pptx")
    title = deck.slides[1].shapes.title.text_frame
    title.text += " and $123,456 more"
    deck.save(run / "deck.pptx")
    edited, lists = (run / "deck.pptx").read_bytes(), (run / "actions.csv").read_bytes()
    failed = reportgen("verify", run)
    assert (failed.returncode, "slide 2" in failed.stdout) == (1, True)

    own = tmp_path / "templates" / "churn"
    own.mkdir(parents=True)
    (own / "case.yaml").write_text("extends: churn\nwords: {people: members}\n")
    done = reportgen("render", run, "--set", "currency=EUR", cwd=tmp_path, PYTHONPROFILEIMPORTTIME="1")
    assert done.returncode == 0
    assert not imported_by(done) & HEAVY
    headline = Presentation(run / "deck.pptx").slides[1].shapes.title.text
    assert "members" in headline
    assert "€" in headline
    assert ((run / "deck-edited.pptx").read_bytes(), (run / "actions.csv").read_bytes()) == (edited, lists)
    assert reportgen("verify", run).returncode == 0


def test_facts_lists_every_fact_and_table(finished_run):
    stored = json.loads((finished_run / "facts.json").read_text())
    lines = reportgen("facts", finished_run).stdout.splitlines()
    assert {line.split()[0].rstrip(":") for line in lines if line} >= {*stored["facts"], *stored["tables"]}
    lift = next(line for line in lines if line.startswith("list.lift = "))
    assert f"{stored['facts']['list.lift']['value']:.1f}" in lift
    assert "95% range" in lift


def test_the_schema_accepts_every_bundled_config_and_refuses_an_unknown_key():
    schema = json.loads(reportgen("schema").stdout)
    for path in bundled("configs").glob("*.yaml"):
        validate(json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8")), default=str)), schema)
    assert schema["$defs"]["Data"]["properties"]["target"]["description"] == "The column to predict."
    with pytest.raises(ValidationError):
        validate({"data": {"traget": "x"}}, schema)
