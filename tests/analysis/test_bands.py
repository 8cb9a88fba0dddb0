import numpy as np
import pandas as pd
import pytest

from reportgen.analysis.bands import bands, cut_points, roundest, splits
from reportgen.rules import Condition

RNG = np.random.default_rng(0)
COLUMNS = {
    "skewed": RNG.lognormal(8, 2, 500),
    "tiny": RNG.normal(0, 1e-4, 500),
    "negative": -RNG.gamma(2, 50, 500),
    "mostly zero": RNG.poisson(9, 500) * (RNG.random(500) < 0.2) * 1.0,
    "tenths in 32 bits": (RNG.integers(1, 9, 500) / 10).astype(np.float32),
    "with blanks": np.where(RNG.random(500) < 0.3, np.nan, RNG.random(500)),
    "constant": np.ones(500),
    "all blank": np.full(500, np.nan),
    "levels": pd.Categorical(RNG.choice([*"abcdefgh", None], 500)),
}


@pytest.mark.parametrize(
    ("above", "up_to", "expected"), [(43, 61, 50), (5, 6, 6), (0.31, 0.38, 0.35), (-7, 3, 0), (-130, -95, -100)]
)
def test_the_roundest_number_is_the_one_a_person_would_pick(above, up_to, expected):
    assert roundest(above, up_to) == expected


@pytest.mark.parametrize("name", COLUMNS)
def test_every_row_is_in_exactly_one_band_and_no_band_is_empty(name):
    frame = pd.DataFrame({name: COLUMNS[name]})
    held = np.array([band.holds(frame) for band in bands(frame[name])])
    assert (held.sum(axis=0) == 1).all()
    assert held.any(axis=1).all()


@pytest.mark.parametrize("name", [name for name in COLUMNS if name != "levels"])
def test_every_threshold_has_rows_on_both_sides(name):
    values = pd.Series(COLUMNS[name])
    assert all(values.min() < cut <= values.max() for cut in cut_points(values))


def test_small_whole_numbers_are_all_thresholds():
    assert set(cut_points(pd.Series(np.arange(1.0, 500)))) >= {2, 3, 6, 12}


def test_a_blank_can_be_tested_for():
    assert Condition("x", blank=True) in splits(pd.Series([1.0, 2.0, np.nan], name="x"))
