"""What a cut-off does on held-out rows: the confusion matrix, and what each model's ranking would have earned."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from reportgen.analysis.ranges import Estimate, mean_range, share_range
from reportgen.analysis.study import Answer, Study
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.thresholds.evidence import PROFIT_PER, PROFIT_REACH, PROFIT_STEPS

_MONEY = Fact(None, Unit.MONEY, Basis.ESTIMATED)


def confusion(
    outcome: np.ndarray, units: np.ndarray, flagged: np.ndarray, weights: np.ndarray | None = None
) -> dict[str, Fact]:
    """`flagged` holds positions. A weighted row counts as the people it stands for, and the cells add up as shown."""
    events, flags = outcome == 1, np.zeros(len(outcome), bool)
    flags[flagged] = True
    own = np.ones(len(outcome)) if weights is None else weights
    caught, above, happened = (round(own[rows].sum()) for rows in (flags & events, flags, events))
    everyone = round(own.sum())
    cells = {
        "caught": caught,
        "false_alarms": above - caught,
        "missed": happened - caught,
        "cleared": everyone - above - happened + caught,
        "flagged": above,
        "passed": everyone - above,
        "events": happened,
        "others": everyone - happened,
        "people": everyone,
    }

    def caught_among(rows: np.ndarray, people: int) -> Estimate:
        exact = share_range((flags & events)[rows], units[rows], own[rows])
        shown = caught / people if people else np.nan
        return Estimate(shown, min(exact.low, shown), max(exact.high, shown), exact.rows)

    # F1 rises with the share of the flagged and the events together that are both, so it takes that share's range.
    both = caught_among(flags | events, above + happened - caught)
    value, low, high = (2 * share / (1 + share) for share in (both.value, both.low, both.high))
    facts = {name: Fact(count, Unit.COUNT, rows=len(outcome)) for name, count in cells.items()}
    facts["precision"] = caught_among(flags, above).fact(Unit.SHARE)
    facts["recall"] = caught_among(events, happened).fact(Unit.SHARE)
    facts["f1"] = Estimate(value, low, high, len(outcome)).fact(Unit.SCORE, digits=2)
    return {f"confusion.{name}": fact for name, fact in facts.items()}


def earnings(
    study: Study,
    model: Comparison,
    order_by: Callable[[np.ndarray], np.ndarray],
    gain: np.ndarray,
    weights: np.ndarray,
    in_use: float,
) -> Answer:
    """For the compared rows. `order_by` ranks them from predictions, and `gain` is what acting on each came to."""
    kinds = {str(row["name"].value): row["model"].value for row in study.tables["model.comparison"][1:]}
    chosen = next(str(row["name"].value) for row in study.tables["model.comparison"] if row["chosen"].value)
    if chosen not in kinds:
        return Answer()
    predictions = {each.name: each.predicted for each in model.candidates[1:]}
    predictions[chosen] = model.out_of_fold[model.compared.rows]
    units, weights, shares = study.dataset.units[model.compared.rows], weights / weights.sum(), _shares(in_use)
    curves, gains = {}, {}
    for name, predicted in predictions.items():
        curves[name], gains[name] = _worked_down(order_by(predicted), gain * PROFIT_PER, weights, shares, in_use)
    nets = {name: mean_range(own, units, weights) for name, own in gains.items()}
    simplest = model.candidates[1].name
    rivals = sorted((name for name in nets if name not in (chosen, simplest)), key=lambda name: nets[name].value)
    drawn = {chosen, simplest, *rivals[:1], *rivals[-1:]}
    models = [
        {"model": kinds[name], "name": name, "chosen": name == chosen, "drawn": name in drawn, **net.cells("net")}
        for name, net in nets.items()
    ]
    points = [
        {"name": name, "share": share, "net": net}
        for name, curve in curves.items()
        for share, net in zip(shares, curve, strict=True)
    ]
    facts = {
        "earnings.per": Fact(PROFIT_PER, Unit.COUNT),
        "earnings.share": Fact(in_use, Unit.SHARE),
        "earnings.net": nets[chosen].fact(Unit.MONEY, Basis.ESTIMATED),
        "earnings.lead": mean_range(gains[chosen] - gains[simplest], units, weights).fact(Unit.MONEY, Basis.ESTIMATED),
    }
    flags = dict.fromkeys(("chosen", "drawn"), Unit.FLAG)
    tables = {
        "earnings.models": table(models, model=Unit.KEY, name=Unit.LABEL, net=_MONEY, **flags),
        "earnings.curves": table(points, name=Unit.LABEL, share=Unit.SHARE, net=_MONEY),
    }
    return Answer(facts, tables)


def _shares(in_use: float) -> np.ndarray:
    """Even steps of a whole percentage, and the share in use."""
    step = min(1 / PROFIT_STEPS, np.ceil(round(100 * PROFIT_REACH * in_use / PROFIT_STEPS, 9)) / 100)
    return np.unique(np.append(step * np.arange(PROFIT_STEPS + 1), in_use).round(9))


def _worked_down(
    order: np.ndarray, gain: np.ndarray, weights: np.ndarray, shares: np.ndarray, in_use: float
) -> tuple[np.ndarray, np.ndarray]:
    """The net at each share of this ranking, and what each row adds at the share in use."""
    passed, earned = (np.append(0, np.cumsum(values[order])) for values in (weights, weights * gain))
    taken = np.empty(len(order))
    taken[order] = ((in_use - passed[:-1]) / weights[order]).clip(0, 1)
    return np.interp(shares, passed, earned), taken * gain
