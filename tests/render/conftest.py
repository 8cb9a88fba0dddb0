import pytest

import reportgen
from reportgen.examples import churn
from tests.render.decks import picture

CONFIG = """
case: churn
data: {path: customers.csv, target: churned}
assumptions: {save_rate: 30%, customer_value: 300000000, contact_cost: 12000000}
locale: de_DE
currency: EUR
brand: {paper: Letter, logo: logo.png, confidentiality: Board only}
"""


def lengthened(name):
    return f"{name} as recorded in the customer relationship management system"[:60].strip()


@pytest.fixture(scope="session")
def hard_run(tmp_path_factory):
    """A whole run with names and levels of 60 characters, billions of euros in German figures, and a logo."""
    home = tmp_path_factory.mktemp("hard")
    frame = churn.generate(rows=3000, seed=2)
    inputs = frame.drop(columns=["customer_id", "churned"])
    for column in inputs.select_dtypes(exclude="number"):
        frame[column] = frame[column].map(lengthened, na_action="ignore")
    frame.rename(columns={name: lengthened(name) for name in inputs}).to_csv(home / "customers.csv", index=False)
    picture(home / "logo.png")
    (home / "run.yaml").write_text(CONFIG)
    return reportgen.run(home / "run.yaml", out=home / "run")
