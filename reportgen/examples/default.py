"""Synthetic consumer loans with a planted truth.

Risk rises with a low bureau score, late payments, a high debt ratio and, sharply, where a high debt ratio meets an
unsecured loan. Sex, age, region, purpose and term have no effect of their own. Years in the job follow age, so they
stand in for it.
"""

import numpy as np
import pandas as pd

PURPOSES = ("car", "home improvement", "debt consolidation", "education", "other")
REGIONS = ("North", "South", "East", "West")


def generate(
    rows: int = 8000, seed: int = 7, applicants: int = 1000, signal: float = 1.0, score_gap: float = 0.0
) -> pd.DataFrame:
    """`rows` ended loans, then `applicants` rows with a blank outcome.

    `signal` scales every effect, and `score_gap` lowers women's bureau scores by that many points.
    """
    random = np.random.default_rng(seed)
    loans = _applications(rows + applicants, random, score_gap)
    defaulted = pd.Series(random.random(len(loans)) < true_risk(loans, signal), dtype="Int64")
    return loans.assign(default=defaulted.where(loans.index < rows))


def true_risk(loans: pd.DataFrame, signal: float = 1.0) -> np.ndarray:
    """The chance of default from which each outcome was drawn."""
    stretched = (loans["debt_to_income"] >= 0.45) & (loans["collateral"] == "no")
    effects = (
        (680 - loans["bureau_score"]) / 85
        + 0.55 * (loans["late_payments"] - 0.6)
        + 2.0 * (loans["debt_to_income"] - 0.33)
        + 1.4 * stretched
        - 0.04 * (loans["years_in_job"] - 7)
    )
    return np.asarray(1 / (1 + np.exp(2.7 - signal * effects)))


def _applications(rows: int, random: np.random.Generator, score_gap: float) -> pd.DataFrame:
    age = np.clip(random.gamma(2.5, 8.5, rows) + 18, 19, 78).round()
    sex = random.choice(("female", "male"), rows)
    income = random.lognormal(10.8, 0.4, rows)
    score = random.normal(680, 65, rows) - score_gap * (sex == "female")
    return pd.DataFrame(
        {
            "loan_id": [f"L{number:07}" for number in range(1, rows + 1)],
            "sex": sex,
            "age": age.astype(int),
            "region": random.choice(REGIONS, rows),
            "annual_income": income.round(-2),
            "years_in_job": ((age - 18) * random.beta(2, 4, rows)).round().astype(int),
            "bureau_score": np.clip(score, 300, 850).round().astype(int),
            "late_payments": random.negative_binomial(1.5, 0.71, rows),
            "debt_to_income": random.beta(4, 8, rows).round(2),
            "purpose": random.choice(PURPOSES, rows, p=(0.3, 0.2, 0.25, 0.1, 0.15)),
            "collateral": random.choice(("yes", "no"), rows, p=(0.4, 0.6)),
            "term_months": random.choice((24, 36, 48, 60), rows),
            "loan_amount": np.maximum(income * random.uniform(0.08, 0.4, rows), 1000).round(-2),
        }
    )
