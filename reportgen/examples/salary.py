"""Synthetic staff whose pay follows a known law.

Log pay adds up job level, department, location, experience and rating. Women are paid `gap` less than comparable men,
and `segregation` puts more of them in junior levels and lower-paid departments. Age has no effect of its own.
"""

import numpy as np
import pandas as pd

LEVELS = {"Associate": 0.0, "Specialist": 0.16, "Senior": 0.34, "Lead": 0.56}
DEPARTMENTS = {"Support": -0.12, "Operations": -0.05, "Sales": 0.0, "Engineering": 0.14}
LOCATIONS = {"Head office": 0.04, "Northern hub": 0.0, "Southern hub": 0.0}
PER_YEAR = 0.012
PER_RATING_POINT = 0.02
"""With the three tables above, effects on log pay."""


def generate(
    rows: int = 1800, seed: int = 7, gap: float = 0.06, segregation: float = 1, noise: float = 0.09
) -> pd.DataFrame:
    """One row per employee. `noise` is the spread of log pay among people who are alike."""
    rng = np.random.default_rng(seed)
    woman = rng.random(rows) < 0.46
    experience = rng.gamma(2.6, 3.8, rows).clip(max=40).round()
    level = np.digitize(0.11 * experience - 0.3 * segregation * woman + rng.normal(0, 0.7, rows), [0.5, 1.4, 2.2])
    department = np.digitize(rng.normal(0, 1, rows) - 0.4 * segregation * woman, [-0.9, -0.25, 0.35])
    location = rng.choice(len(LOCATIONS), rows, p=[0.5, 0.3, 0.2])
    rating = rng.choice([1, 2, 3, 4, 5], rows, p=[0.04, 0.16, 0.46, 0.26, 0.08])
    placed = {"job_level": (LEVELS, level), "department": (DEPARTMENTS, department), "location": (LOCATIONS, location)}
    log_pay = (
        sum(np.array(list(effects.values()))[at] for effects, at in placed.values())
        + PER_YEAR * experience
        + PER_RATING_POINT * (rating - 3)
        + np.log1p(-gap) * woman
        + rng.normal(0, noise, rows)
    )
    return pd.DataFrame(
        {
            "employee_id": [f"E{number:06}" for number in 100_000 + rng.permutation(rows)],
            "gender": np.where(woman, "Female", "Male"),
            "age": (22 + experience + rng.gamma(2, 2, rows)).astype(int),
            **{name: np.array(list(effects))[at] for name, (effects, at) in placed.items()},
            "years_experience": experience.astype(int),
            "performance_rating": rating,
            "annual_salary": (46_000 * np.exp(log_pay)).round(-1),
        }
    )
