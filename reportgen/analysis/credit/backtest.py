"""The policy replayed on held-out loans, per 1,000 applications. Each count is worked out from the rounded ones."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.credit.book import Loans
from reportgen.analysis.ranges import Bootstrap, Estimate, share_range, weighted_mean
from reportgen.findings import Basis, Fact, Unit
from reportgen.rounding import rounded
from reportgen.thresholds.credit import PER, WHOLE_FROM


@dataclass(frozen=True)
class Backtest:
    loans: Loans
    flags: np.ndarray
    bootstrap: Bootstrap

    @classmethod
    def of(cls, loans: Loans, flags: np.ndarray, seed: int) -> Backtest:
        return cls(loans, flags, Bootstrap(loans.units, seed, loans.outcome, loans.weights))

    @property
    def defaulted(self) -> np.ndarray:
        return np.asarray(self.loans.outcome == 1)

    def total(self, each: np.ndarray) -> Estimate:
        """The sum over 1,000 applications. Totals from one backtest are paired."""
        return self.bootstrap.estimate(weighted_mean, each * float(PER))

    def share(self, hits: np.ndarray, among: np.ndarray) -> Estimate:
        return share_range(hits[among], self.loans.units[among], self.loans.weights[among])

    def count(self, hits: np.ndarray, value: float, digits: int) -> Fact:
        """A rounded count per 1,000, with the range of the exact one."""
        exact = share_range(hits, self.loans.units, self.loans.weights)
        return shown(Estimate(exact.value * PER, exact.low * PER, exact.high * PER, exact.rows), value, digits)

    def lift(self) -> Fact:
        """The default rate of those flagged, as a multiple of everyone's."""
        lift = self.bootstrap.estimate(_lift, self.loans.outcome, self.flags)
        if self.flags.all():
            return lift.fact(Unit.RATIO)
        # Resampling is too sure where few are flagged, so the range also covers Wilson's for their default rate.
        rate = self.share(self.defaulted, self.flags)
        average = np.average(self.loans.outcome, weights=self.loans.weights) or np.nan
        ceiling = 1 / np.average(self.flags, weights=self.loans.weights)
        low, high = min(lift.low, rate.low / average), max(lift.high, min(rate.high / average, ceiling))
        return replace(lift, low=low, high=high).fact(Unit.RATIO)

    def average(self, each: np.ndarray, among: np.ndarray) -> float:
        return float(np.average(each[among], weights=self.loans.weights[among])) if among.any() else 0


def _lift(weights: np.ndarray, outcome: np.ndarray, flags: np.ndarray) -> np.ndarray:
    return np.asarray(weighted_mean(weights * flags, outcome) / weighted_mean(weights, outcome))


@dataclass(frozen=True)
class Tally:
    """Applications per 1,000, rounded as they are shown."""

    defaults: float
    flagged: float
    caught: float
    digits: int

    @classmethod
    def of(cls, test: Backtest, least_digits: int = 0) -> Tally:
        defaults, flagged, caught = (
            PER * float(np.average(hits, weights=test.loans.weights))
            for hits in (test.defaulted, test.flags, test.flags & test.defaulted)
        )
        smallest = caught or flagged or defaults
        digits = max(least_digits, (smallest < WHOLE_FROM) + (smallest < WHOLE_FROM / 10))
        return cls(to_digits(defaults, digits), to_digits(flagged, digits), to_digits(caught, digits), digits)

    @property
    def good(self) -> float:
        return PER - self.defaults

    @property
    def good_flagged(self) -> float:
        return self.flagged - self.caught


def to_digits(value: float, digits: int) -> float:
    return float(rounded(value, digits))


def shown(exact: Estimate, value: float, digits: int | None, unit: Unit = Unit.COUNT) -> Fact:
    """A figure worked out from rounded ones, with the exact figure's range stretched to hold it."""
    basis = Basis.ESTIMATED if unit is Unit.MONEY else Basis.MEASURED
    return Fact(value, unit, basis, min(exact.low, value), max(exact.high, value), exact.rows, digits)


def people(test: Backtest) -> dict[str, Fact]:
    """Who is flagged and who passes, and how each fared."""
    flags, bad, tally = test.flags, test.defaulted, Tally.of(test)
    missed = tally.defaults - tally.caught
    counts = {
        "flagged": (flags, tally.flagged),
        "caught": (flags & bad, tally.caught),
        "good_flagged": (flags & ~bad, tally.good_flagged),
        "passed": (~flags, PER - tally.flagged),
        "missed": (~flags & bad, missed),
        "good_passed": (~flags & ~bad, tally.good - tally.good_flagged),
    }
    shares = {
        "capture": (flags, bad, tally.caught, tally.defaults),
        "good_share": (flags, ~bad, tally.good_flagged, tally.good),
        "flagged_rate": (bad, flags, tally.caught, tally.flagged),
        "passed_rate": (bad, ~flags, missed, PER - tally.flagged),
    }
    facts = {name: test.count(hits, value, tally.digits) for name, (hits, value) in counts.items()}
    facts |= {
        name: shown(test.share(hits, among), part / (whole or np.nan), None, Unit.SHARE)
        for name, (hits, among, part, whole) in shares.items()
    }
    plain = Fact(None, Unit.RATIO, rows=len(flags))
    facts |= {
        "share": Fact(tally.flagged / PER, Unit.SHARE, rows=len(flags)),
        "random_caught": Fact(
            tally.defaults * tally.flagged / PER, Unit.COUNT, Basis.ESTIMATED, rows=len(flags), digits=tally.digits
        ),
        "flags_per_default": replace(plain, value=tally.flagged / (tally.caught or np.nan)),
        "good_per_default": replace(plain, value=tally.good_flagged / (tally.caught or np.nan)),
        "tested_flagged": Fact(flags.sum(), Unit.COUNT, rows=len(flags)),
        "tested_caught": Fact((flags & bad).sum(), Unit.COUNT, rows=flags.sum()),
    }
    return {f"policy.{name}": fact for name, fact in facts.items()}
