from pathlib import Path

import pytest

import reportgen
from reportgen.examples import churn

SHARED_DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data files beside the project. Tests that need it skip where it is absent."""
    if not SHARED_DATA.is_dir():
        pytest.skip("../shared/data is absent")
    return SHARED_DATA


@pytest.fixture(scope="session")
def finished_run(tmp_path_factory):
    """The folder of one whole churn run on a synthetic file. Copy it before changing it."""
    home = tmp_path_factory.mktemp("finished")
    churn.generate(rows=3000, seed=1).to_csv(home / "customers.csv", index=False)
    (home / "run.yaml").write_text(
        "case: churn\n"
        "data: {path: customers.csv, target: churned}\n"
        "assumptions: {save_rate: 30%, customer_value: 300, contact_cost: 12}\n"
    )
    return reportgen.run(home / "run.yaml", out=home / "run").folder
