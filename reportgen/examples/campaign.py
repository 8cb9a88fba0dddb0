"""A synthetic sales campaign. Earlier buyers, the retired and those with large balances buy more often."""

import numpy as np
import pandas as pd


def generate(rows: int = 4000, seed: int = 7) -> pd.DataFrame:
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "client_id": [f"K{number:05}" for number in range(1, rows + 1)],
            "age": rng.integers(20, 80, rows),
            "job": rng.choice(["Office", "Trades", "Retired", "Student"], rows, p=[0.45, 0.3, 0.15, 0.1]),
            "balance": rng.lognormal(7.5, 1, rows).round(),
            "last_campaign": rng.choice(["Not called", "Declined", "Bought"], rows, p=[0.7, 0.22, 0.08]),
        }
    )
    log_odds = -2.7 + 2.2 * (frame["last_campaign"] == "Bought") + (frame["job"] == "Retired")
    log_odds += 1.2 * (frame["balance"] >= 5000)
    return frame.assign(bought=np.where(rng.logistic(size=rows) < log_odds, "yes", "no"))
