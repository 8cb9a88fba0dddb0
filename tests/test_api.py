import gc
import os
import random
import warnings
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from sklearn.naive_bayes import GaussianNB

import reportgen
from reportgen.examples import churn

NOTEBOOK = Path(__file__).parents[1] / "docs" / "example.ipynb"


def global_state():
    return (
        gc.get_threshold(),
        dict(os.environ),
        random.getstate(),
        np.random.get_state()[1].tobytes(),
        list(warnings.filters),
        Path.cwd(),
    )


def test_a_run_on_a_frame_is_silent_changes_nothing_and_returns_its_findings(finished_run, tmp_path, capfd):
    frame = churn.generate(rows=1500)
    before, state = frame.copy(), global_state()
    models = {"linear": None, "naive Bayes": GaussianNB()}
    result = reportgen.run(frame, target="churned", out=tmp_path / "run", models=models, assumptions={"capacity": 50})

    assert isinstance(result, reportgen.Result)
    assert capfd.readouterr() == ("", "")
    assert global_state() == state
    pd.testing.assert_frame_equal(frame, before)
    assert "50" in result.key_message
    assert result.facts["data.events"].value == frame["churned"].sum()
    assert "naive Bayes" in result.tables["model.comparison"].to_numpy()
    assert len(pd.read_csv(result.paths["actions.csv"])) == 50
    assert result._repr_html_().startswith("<iframe")


def test_bad_input_raises_the_error_that_the_command_line_prints():
    with pytest.raises(reportgen.InputError, match="Did you mean 'assumptions'"):
        reportgen.run(churn.generate(rows=100), target="churned", asumptions={})


@pytest.mark.parametrize(
    ("given", "config", "complaint"), [([1, 2], None, "A list cannot be analysed"), ({}, "run.yaml", "Two configs")]
)
def test_an_argument_of_the_wrong_kind_is_refused(given, config, complaint):
    with pytest.raises(reportgen.InputError, match=complaint):
        reportgen.run(given, config=config, target="churned")


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::ResourceWarning")
def test_the_example_notebook_runs_and_shows_the_report(tmp_path):
    notebook = NotebookClient(nbformat.read(NOTEBOOK, 4), resources={"metadata": {"path": tmp_path}}).execute()
    (shown,) = notebook.cells[-1].outputs
    assert "srcdoc=" in shown.data["text/html"]
