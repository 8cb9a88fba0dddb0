"""What defaults cost and what the policy gains, per 1,000 applications, as sums that a reader can redo."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from reportgen.analysis.credit.backtest import Backtest, Tally, shown, to_digits
from reportgen.analysis.credit.terms import FREE, Price, Terms
from reportgen.findings import Basis, Fact, Unit
from reportgen.rounding import digits_for_sum, digits_needed, usual_digits
from reportgen.thresholds.credit import LOW_CASE, PER


@dataclass(frozen=True)
class Ledger:
    """Each line is a rounded count times a rounded price, in whole money."""

    test: Backtest
    terms: Terms
    tally: Tally

    @classmethod
    def of(cls, test: Backtest, terms: Terms) -> Ledger:
        def ledger(digits: int) -> Ledger:
            return cls(test, terms, Tally.of(test, digits))

        exact = PER * float(np.average(ledger(0).gains, weights=test.loans.weights))
        return ledger(digits_for_sum(lambda digits: ledger(digits).net, exact))

    @property
    def gains(self) -> np.ndarray:
        loans = self.test.loans
        return np.asarray(self.test.flags * self.terms.gain(loans.outcome, loans.exposure))

    def each(self, price: Price | None, among: np.ndarray) -> Fact:
        """The price of one of these loans: as assumed, or their average where it follows the loan's size."""
        price = price or FREE
        if not price.of_exposure:
            return Fact(price.value, Unit.MONEY, Basis.ASSUMED)
        average = self.test.average(price.each(self.test.loans.exposure), among)
        digits = usual_digits(Fact(average, Unit.MONEY))
        return Fact(to_digits(average, digits), Unit.MONEY, Basis.ESTIMATED, rows=among.sum(), digits=digits)

    @property
    def loss_each(self) -> Fact:
        return self.each(self.terms.loss, self.test.flags & self.test.defaulted)

    @property
    def cost_each(self) -> Fact:
        if self.terms.action == "review":
            return Fact(self.terms.review_cost or 0, Unit.MONEY, Basis.ASSUMED)
        return self.each(self.terms.profit, self.test.flags & ~self.test.defaulted)

    @property
    def stopped(self) -> float:
        return to_digits(self.tally.caught * self.terms.stop_rate, self.tally.digits + 1)

    @property
    def saved(self) -> float:
        return to_digits(self.stopped * self.loss_each.number, 0)

    @property
    def charged(self) -> float:
        return self.tally.flagged if self.terms.action == "review" else self.tally.good_flagged

    @property
    def spent(self) -> float:
        return to_digits(self.charged * self.cost_each.number, 0)

    @property
    def net(self) -> float:
        return self.saved - self.spent

    def line(self, each: np.ndarray, value: float) -> Fact:
        return shown(self.test.total(each), value, 0, Unit.MONEY)

    def net_benefit(self) -> Fact:
        """Resampling is too sure where few are flagged, so the range also covers Wilson's for their default rate."""
        test, exposure = self.test, self.test.loans.exposure
        net, rate = test.total(self.gains), test.share(test.defaulted, test.flags)
        swing = self.terms.gain(np.ones(len(exposure)), exposure) - self.terms.gain(np.zeros(len(exposure)), exposure)
        per_point = PER * float(np.average(test.flags * swing, weights=test.loans.weights))
        low, high = (net.value + (bound - rate.value) * per_point for bound in (rate.low, rate.high))
        return shown(replace(net, low=min(net.low, low), high=max(net.high, high)), self.net, 0, Unit.MONEY)


def stakes(ledger: Ledger) -> dict[str, Fact]:
    """How many default, and what approving all and declining all would cost."""
    test, terms, tally = ledger.test, ledger.terms, Tally.of(ledger.test)
    bad, exposure = test.defaulted, test.loans.exposure
    facts = {
        "stakes.defaults": test.count(bad, tally.defaults, tally.digits),
        "stakes.good": test.count(~bad, tally.good, tally.digits),
        "stakes.rate": test.share(bad, np.ones(len(bad), bool)).fact(Unit.SHARE),
    }
    lines = {
        "losses": (terms.loss, bad, tally.defaults),
        "profits": (terms.profit, ~bad, tally.good),
        "lent": (Price(1, of_exposure=True) if terms.exposure else None, bad, tally.defaults),
    }
    for name, (price, among, count) in lines.items():
        if price:
            total = to_digits(count * ledger.each(price, among).number, 0)
            facts[f"stakes.{name}"] = ledger.line(among * price.each(exposure), total)
    return facts


def benefit(ledger: Ledger, at_stake: dict[str, Fact]) -> dict[str, Fact]:
    """The net benefit against approving all, and against declining all where that has a price."""
    test, terms, loans = ledger.test, ledger.terms, ledger.test.loans
    losses = loans.outcome * (terms.loss or FREE).each(loans.exposure)
    before = at_stake["stakes.losses"].number
    at_risk = min(before, ledger.tally.caught * ledger.loss_each.number)
    facts = {
        "value.net": ledger.net_benefit(),
        "benefit.saved": ledger.line(test.flags * terms.saving(loans.outcome, loans.exposure), ledger.saved),
        "benefit.spent": ledger.line(test.flags * terms.cost(loans.outcome, loans.exposure), ledger.spent),
        "benefit.loss_each": ledger.loss_each,
        "benefit.cost_each": ledger.cost_each,
        "benefit.remaining": ledger.line(losses - ledger.gains, before - ledger.net),
        "benefit.share": Fact(ledger.net / (before or np.nan), Unit.SHARE, Basis.ESTIMATED, rows=len(losses)),
        "benefit.loss_share": _estimate(ledger, at_risk / (before or np.nan), Unit.SHARE),
        "benefit.low_case": _estimate(ledger, ledger.saved * LOW_CASE - ledger.spent, Unit.MONEY, digits=0),
        "benefit.low_case_share": Fact(LOW_CASE, Unit.SHARE, Basis.ASSUMED),
    }
    counts = {"caught": ledger.tally.caught, "stopped": ledger.stopped, "charged": ledger.charged}
    for name, count in counts.items():
        digits = digits_needed(count, ledger.tally.digits + 1)
        facts[f"benefit.{name}"] = _estimate(ledger, count, Unit.COUNT, digits)
    if terms.profit:
        profits = (1 - loans.outcome) * terms.profit.each(loans.exposure)
        margin = at_stake["stakes.profits"].number - (before - ledger.net)
        facts["benefit.over_declining_all"] = ledger.line(profits - losses + ledger.gains, margin)
    return facts


def break_even(ledger: Ledger) -> dict[str, Fact]:
    """The prices at which the policy gains nothing, as far as the other prices are known."""
    terms, tally = ledger.terms, ledger.tally
    at_risk, flagged = tally.caught * ledger.loss_each.number, tally.flagged or np.nan
    facts = {}
    if terms.action == "decline":
        facts["even.loss"] = _estimate(ledger, ledger.spent / (tally.caught or np.nan), Unit.MONEY)
        return facts
    if terms.loss:
        facts["even.review_cost"] = _estimate(ledger, ledger.saved / flagged, Unit.MONEY)
    if terms.loss and terms.review_cost is not None:
        facts["even.catch_rate"] = _estimate(ledger, ledger.spent / (at_risk or np.nan), Unit.SHARE)
    if terms.review_cost is not None:
        facts["even.loss"] = _estimate(ledger, ledger.spent / (ledger.stopped or np.nan), Unit.MONEY)
    return facts


def _estimate(ledger: Ledger, value: float, unit: Unit, digits: int | None = None) -> Fact:
    return Fact(value, unit, Basis.ESTIMATED, rows=len(ledger.test.flags), digits=digits)
