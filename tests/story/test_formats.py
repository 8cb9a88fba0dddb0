import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.findings import Basis, Fact, Unit
from reportgen.story.axes import axis_for
from reportgen.story.formats import Formats
from reportgen.story.text import Text

ENGLISH = Formats("en_US", "USD")
AMOUNTS = st.floats(-1e12, 1e12).map(lambda amount: round(amount, 4))


@pytest.mark.parametrize(
    ("fact", "written"),
    [
        (Fact(2.5, Unit.COUNT), "3"),
        (Fact(3.25, Unit.RATIO), "3.3"),
        (Fact(0.165, Unit.SHARE), "17%"),
        (Fact(0.005, Unit.SHARE), "0.5%"),
        (Fact(0.9962, Unit.SHARE), "99.6%"),
        (Fact(0.0002, Unit.SHARE), "0.02%"),
        (Fact(0.125, Unit.SHARE, Basis.ASSUMED), "12.5%"),
        (Fact(-0.0004, Unit.POINTS), "0.0"),
        (Fact(12, Unit.MONEY), "$12"),
        (Fact(2.7, Unit.MONEY), "$2.70"),
        (Fact(150.5, Unit.MONEY, Basis.ASSUMED), "$150.50"),
        (Fact(-1234567.8, Unit.MONEY), "−$1,234,568"),
        (Fact(0.77249, Unit.SCORE), "0.772"),
        (Fact(12.345, Unit.NUMBER), "12.3"),
        (Fact("2027-03-01", Unit.DATE), "March 1, 2027"),
        (Fact(float("nan"), Unit.MONEY), "–"),
    ],
)
def test_values_are_rounded_as_a_person_would(fact, written):
    assert ENGLISH.fact(fact) == written


@pytest.mark.parametrize(("amount", "written"), [(8730, "$8,700"), (2_340_000_000, "$2.3B"), (43.26, "$43")])
def test_about_keeps_two_figures(amount, written):
    assert ENGLISH.about(amount, Unit.MONEY) == written


@settings(derandomize=True, deadline=None, database=None)
@given(AMOUNTS)
def test_written_money_reads_back_to_within_its_rounding(amount):
    written = ENGLISH.fact(Fact(amount, Unit.MONEY))
    read = float(written.replace("−", "-").replace("$", "").replace(",", ""))
    assert abs(read - amount) <= (0.5 if abs(amount) >= 100 else 0.005) + 1e-9


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(AMOUNTS, min_size=1, max_size=4), st.sampled_from([Unit.MONEY, Unit.SHARE, Unit.NUMBER]))
def test_an_axis_encloses_its_values_with_a_few_ticks_that_all_read_differently(values, unit):
    axis = axis_for(values, unit, Text(), ENGLISH)
    slack = 1e-8 * (axis.high - axis.low)
    assert axis.low - slack <= min(values) <= max(values) <= axis.high + slack
    assert 2 <= len({label for _, label in axis.ticks}) == len(axis.ticks) <= 7
