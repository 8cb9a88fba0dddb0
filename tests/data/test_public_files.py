"""The public files, read with only a target. Expected values are their publishers' or come from pandas."""

import pandas as pd
import pytest

from tests.data.tables import log, prepared
from tests.runs import analysed

GERMAN = [f"attribute {number}" for number in range(1, 21)] + ["class"]
TELCO_ASIDE = [
    "Count",
    "Country",
    "State",
    "City",
    "Zip Code",
    "Lat Long",
    "Churn Value",
    "Churn Score",
    "Churn Reason",
]

# File: target, rows in the file, rows analysed, events, id, other columns set aside.
FILES = {
    "cordillera_mobile_clean.csv": ("churned", 4985, 4985, 818, "customer_id", ["signup_date"]),
    "cordillera_mobile.csv": ("churned", 5075, 5000, 821, "customer_id", ["signup_date"]),
    "telco.csv": ("Churn", 7043, 7043, 1869, "customerID", []),
    "telco_extended.xlsx": ("Churn Label", 7043, 7043, 1869, "CustomerID", TELCO_ASIDE),
    "churn_modelling.csv": ("Exited", 10000, 10000, 2037, "CustomerId", ["RowNumber", "Surname"]),
    "ecommerce.xlsx": ("Churn", 5630, 5630, 948, "CustomerID", []),
    "fintrust.csv": ("default", 10060, 10000, 2827, "loan_id", []),
    "taiwan_default.csv": ("default payment next month", 30000, 30000, 6636, "ID", []),
    "german_credit.csv": ("class", 1000, 1000, 300, "row", []),
    "hmeq.csv": ("BAD", 5960, 5960, 1189, "row", []),
    "bank_marketing.csv": ("y", 4119, 4119, 451, "row", []),
    "talentco.csv": ("Salary", 10100, 9897, None, "row", []),
    "prof_salaries.csv": ("salary", 397, 397, None, "rownames", []),
    "wage.csv": ("wage", 3000, 3000, None, "row", ["region", "logwage"]),
    "cps1988.csv": ("wage", 28155, 28155, None, "rownames", []),
}


def read(folder, name):
    return prepared(folder / name, FILES[name][0], columns=GERMAN if name.startswith("german") else ())


@pytest.mark.parametrize("name", FILES)
def test_a_public_file_is_read_rightly_with_only_its_target(public_data, name):
    _, file_rows, rows, events, ids, aside = FILES[name]
    dataset = read(public_data, name)
    removed = sum(row["rows"].value for row in dataset.tables["data.cleaning"] if row["removes_rows"].value)
    assert (dataset.facts["data.file_rows"].value, file_rows - removed, len(dataset.outcome)) == (file_rows, rows, rows)
    assert (dataset.outcome.sum() if dataset.task == "binary" else None) == events
    assert dataset.labelled.ids.name == ids
    assert [column for column in dataset.columns.set_aside if column != ids] == aside


def test_the_dirty_cordillera_file_cleans_to_the_clean_one(public_data):
    dirty = read(public_data, "cordillera_mobile.csv")
    cleaned = dirty.labelled.features.set_index(dirty.labelled.ids)
    clean = pd.read_csv(public_data / "cordillera_mobile_clean.csv", index_col="customer_id")
    for name in ("region", "plan", "contract", "tenure_months", "age", "monthly_bill"):
        filled = cleaned[name][clean.index].dropna()
        assert len(filled) >= len(clean) - 15
        assert filled.tolist() == clean[name][filled.index].tolist()
    assert (cleaned.age.min(), cleaned.age.max()) == (clean.age.min(), clean.age.max())
    assert log(dirty)["duplicate"] == 75


def test_fintrusts_percentages_spellings_and_placeholders_are_mended(public_data):
    features = read(public_data, "fintrust.csv").labelled.features
    raw = pd.read_csv(public_data / "fintrust.csv").drop_duplicates()
    assert features.interest_rate.tolist() == raw.interest_rate.str.rstrip("%").astype(float).tolist()
    assert set(features.employment_type) == {"full_time", "part_time", "self_employed", "unemployed"}
    assert not {"Eduaction", "Bussiness"} & set(features.loan_purpose)
    assert features.annual_income.max() < 400_000
    assert features[["years_employed", "credit_score", "num_late_payments"]].min().min() == 0


@pytest.mark.parametrize(
    ("name", "column", "blanks"), [("telco.csv", "TotalCharges", 11), ("hmeq.csv", "DEBTINC", 1267)]
)
def test_a_space_or_a_dot_among_numbers_is_a_blank(public_data, name, column, blanks):
    values = read(public_data, name).labelled.column(column)
    assert (values.dtype, values.isna().sum()) == (float, blanks)


def test_twins_are_found_in_the_shop_and_not_in_the_coarse_survey(public_data):
    assert log(read(public_data, "ecommerce.xlsx")) == {"twin": 556}
    assert read(public_data, "cps1988.csv").units.max() == 28154


def test_the_dirty_cordillera_file_tells_the_same_story_as_the_clean_one(public_data):
    dirty, clean = (analysed(public_data / f"cordillera_mobile{end}.csv", target="churned") for end in ("", "_clean"))

    def in_groups(findings):
        return {each.column for row in findings.tables["groups.found"] for each in row["rule"].value.conditions}

    assert dirty.verdict == clean.verdict == "act"
    assert in_groups(dirty) == in_groups(clean) == {"tenure_months", "region", "support_tickets", "contract"}
    assert clean.facts["model.auc"].low < dirty.facts["model.auc"].value < clean.facts["model.auc"].high
