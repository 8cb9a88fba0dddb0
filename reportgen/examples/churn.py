"""A synthetic meal-box subscription whose churn follows a known law.

Three groups leave far more often than the rest (`GROUPS`). Long tenure, app visits and annual billing each lower the
risk a little. Region, age, plan, spend and payment method have no effect.
"""

import numpy as np
import pandas as pd

from reportgen.rules import Condition, Rule

GROUPS = (
    Rule((Condition("sign_up_channel", levels=("Voucher",)), Condition("tenure_months", under=6))),
    Rule((Condition("billing", levels=("Monthly",)), Condition("skipped_boxes", at_least=3))),
    Rule((Condition("late_deliveries", at_least=2),)),
)
_GROUP_LOG_ODDS = (2.1, 2.0, 2.0)
_PRICES = {"Solo": 38, "Couple": 62, "Family": 96}


def true_risk(frame: pd.DataFrame, signal: float = 1, baseline: float = 0.08) -> np.ndarray:
    """Each customer's real chance of leaving. `baseline` is an ordinary customer's; `signal` scales every effect."""
    effect = (
        sum(size * group.holds(frame) for group, size in zip(GROUPS, _GROUP_LOG_ODDS, strict=True))
        - 0.012 * (frame["tenure_months"] - 18)
        - 0.09 * (frame["app_visits"] - 6)
        - 0.5 * (frame["billing"] == "Annual")
    )
    log_odds = np.log(baseline / (1 - baseline)) + signal * effect.to_numpy(float)
    return 1 / (1 + np.exp(-log_odds))


def generate(
    rows: int = 6000, seed: int = 7, signal: float = 1, baseline: float = 0.08, current: float = 0
) -> pd.DataFrame:
    """One row per customer. The last `current` share of them are today's customers, whose outcome is blank."""
    rng = np.random.default_rng(seed)
    plan = rng.choice(list(_PRICES), rows, p=[0.3, 0.45, 0.25])
    skipped = rng.poisson(rng.gamma(2, 0.45, rows)).clip(max=8)
    spend = pd.Series(plan).map(_PRICES).to_numpy() * rng.lognormal(0, 0.15, rows)
    frame = pd.DataFrame(
        {
            "customer_id": [f"C{number:06}" for number in 100_000 + rng.permutation(rows)],
            "region": rng.choice(["North", "South", "East", "West"], rows, p=[0.2, 0.35, 0.2, 0.25]),
            "age": rng.normal(41, 12, rows).clip(18, 85).astype(int),
            "plan": plan,
            "billing": rng.choice(["Monthly", "Annual"], rows, p=[0.62, 0.38]),
            "sign_up_channel": rng.choice(["Search", "Referral", "Social", "Voucher"], rows, p=[0.3, 0.2, 0.2, 0.3]),
            "payment_method": rng.choice(["Card", "Direct debit", "Wallet"], rows, p=[0.55, 0.3, 0.15]),
            "tenure_months": np.ceil(rng.gamma(1.3, 14, rows)).clip(max=72).astype(int),
            "app_visits": rng.poisson(rng.gamma(3, 2, rows)),
            "skipped_boxes": skipped,
            "late_deliveries": rng.poisson(0.4, rows),
            "monthly_spend": spend.round(2),
        }
    )
    churned = pd.Series(rng.random(rows) < true_risk(frame, signal, baseline), dtype="Int64")
    return frame.assign(churned=churned.mask(frame.index >= round(rows * (1 - current))))
