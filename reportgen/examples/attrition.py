"""Synthetic staff. Overtime, a long wait for promotion and a long commute make resigning likelier."""

import numpy as np
import pandas as pd


def generate(rows: int = 3000, seed: int = 7) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "employee_id": [f"E{number:05}" for number in range(1, rows + 1)],
            "department": rng.choice(["Sales", "Engineering", "Support", "Finance"], rows),
            "gender": rng.choice(["Female", "Male"], rows),
            "overtime": rng.choice(["Yes", "No"], rows, p=[0.25, 0.75]),
            "years_since_promotion": rng.poisson(2.2, rows),
            "commute_km": rng.gamma(2, 7, rows).round(),
        }
    )
    log_odds = -2.9 + 1.4 * (frame["overtime"] == "Yes") + 1.3 * (frame["years_since_promotion"] >= 4)
    log_odds += 0.02 * frame["commute_km"]
    return frame.assign(resigned=np.where(rng.logistic(size=rows) < log_odds, "Yes", "No"))
