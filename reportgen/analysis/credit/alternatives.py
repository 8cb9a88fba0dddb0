"""What other cut-offs would have done on the held-out loans. They are shown, and never chosen from."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from reportgen.analysis.credit.backtest import people
from reportgen.analysis.credit.cutoff import Policy, leading, marked
from reportgen.analysis.credit.money import Ledger
from reportgen.analysis.credit.terms import FREE
from reportgen.analysis.study import Answer
from reportgen.findings import Basis, Fact, Row, Table, Unit, table
from reportgen.thresholds.credit import CURVE_STEPS, OPTION_SHARES, PER, SAME_SHARE

_SHOWN = ("share", "flagged", "caught", "good_flagged", "capture", "passed_rate", "good_per_default")


def alternatives(ledger: Ledger, policy: Policy) -> Answer:
    order = policy.order(ledger.test.loans)
    tables = {"policy.curve": _curve(ledger, order), "policy.options": _options(ledger, order)}
    return Answer(_uncapped(ledger, policy) | _declining(ledger, policy), tables)


def _curve(ledger: Ledger, order: np.ndarray) -> Table:
    """Defaults caught and total cost, from flagging none to flagging all."""
    loans, terms = ledger.test.loans, ledger.terms
    weights = loans.weights / loans.weights.sum()

    def running(each: np.ndarray | float) -> np.ndarray:
        return np.append(0, np.cumsum((weights * each)[order]))

    passed, caught = running(1), running(loans.outcome)
    losses = weights @ (loans.outcome * (terms.loss or FREE).each(loans.exposure))
    cost = PER * (losses - running(terms.gain(loans.outcome, loans.exposure)))
    steps = np.searchsorted(passed, np.linspace(0, passed[-1], CURVE_STEPS + 1) - 1e-9)
    records = [
        {
            "share": passed[step],
            "capture": caught[step] / (caught[-1] or np.nan),
            "cost": cost[step] if terms.priced else None,
            "rows": len(order),
        }
        for step in np.unique([*steps, ledger.test.flags.sum()])
    ]
    return table(records, share=Unit.SHARE, capture=Unit.SHARE, cost=Fact(None, Unit.MONEY, Basis.ESTIMATED))


def _options(ledger: Ledger, order: np.ndarray) -> Table:
    test, own = ledger.test, ledger.tally.flagged / PER
    rows = [_option(ledger, chosen=True)]
    for share in OPTION_SHARES:
        flags = marked(leading(order, test.loans.weights, share), len(order))
        if abs(share - own) > SAME_SHARE and flags.any():
            rows.append(_option(Ledger.of(replace(test, flags=flags), ledger.terms), chosen=False))
    return tuple(sorted(rows, key=lambda row: row["share"].number))


def _option(ledger: Ledger, chosen: bool) -> Row:
    facts = people(ledger.test)
    net = ledger.net_benefit() if ledger.terms.priced else Fact(None, Unit.MONEY)
    return {name: facts[f"policy.{name}"] for name in _SHOWN} | {"net": net, "chosen": Fact(chosen, Unit.FLAG)}


def _uncapped(ledger: Ledger, policy: Policy) -> dict[str, Fact]:
    """Reviewing all that pays, where capacity allows fewer."""
    if not policy.only_paying or policy.capacity == 1:
        return {}
    return _against("uncapped", ledger, replace(policy, capacity=1))


def _declining(ledger: Ledger, policy: Policy) -> dict[str, Fact]:
    """Declining outright, where reviews are the policy and refusals have a price too."""
    if not (ledger.terms.reviews_priced and ledger.terms.declines_priced):
        return {}
    terms = replace(ledger.terms, review_cost=None)
    facts = _against("declining", ledger, Policy(terms, policy.seed))
    if facts and not terms.by_size:
        facts["declining.cut_off"] = Fact(terms.cut_off, Unit.SHARE, Basis.ESTIMATED)
    return facts


def _against(name: str, ledger: Ledger, policy: Policy) -> dict[str, Fact]:
    test = replace(ledger.test, flags=policy.flags(ledger.test.loans))
    if not test.flags.any():
        return {}
    other = Ledger.of(test, policy.terms)
    facts = people(test)
    return {
        f"{name}.share": facts["policy.share"],
        f"{name}.good_flagged": facts["policy.good_flagged"],
        f"{name}.net": other.net_benefit(),
        f"{name}.extra": other.line(other.gains - ledger.gains, other.net - ledger.net),
    }
