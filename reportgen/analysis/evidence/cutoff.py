"""What a cut-off does on held-out rows: the confusion matrix, and what each model's ranking would have earned."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from reportgen.analysis.ranges import Estimate, mean_range, share_range
from reportgen.analysis.study import Answer
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.thresholds.evidence import PROFIT_PER, PROFIT_REACH, PROFIT_STEPS

_MONEY = Fact(None, Unit.MONEY, Basis.ESTIMATED)


def confusion(outcome: np.ndarray, units: np.ndarray, flagged: np.ndarray) -> dict[str, Fact]:
    """`flagged` holds positions. Rows are counted and not weighted, so that the rates follow from the cells shown."""
    events, flags = outcome == 1, np.zeros(len(outcome), bool)
    flags[flagged] = True
    cells = {
        "caught": flags & events,
        "false_alarms": flags & ~events,
        "missed": ~flags & events,
        "cleared": ~flags & ~events,
        "flagged": flags,
        "passed": ~flags,
        "others": ~events,
    }

    def caught_among(rows: np.ndarray) -> Estimate:
        return share_range(cells["caught"][rows], units[rows])

    # F1 rises with the share of the flagged and the events together that are both, so it takes that share's range.
    both = caught_among(flags | events)
    value, low, high = (2 * share / (1 + share) for share in (both.value, both.low, both.high))
    facts = {name: Fact(rows.sum(), Unit.COUNT, rows=len(rows)) for name, rows in cells.items()}
    facts["precision"] = caught_among(flags).fact(Unit.SHARE)
    facts["recall"] = caught_among(events).fact(Unit.SHARE)
    facts["f1"] = Estimate(value, low, high, len(outcome)).fact(Unit.SCORE, digits=2)
    return {f"confusion.{name}": fact for name, fact in facts.items()}


def earnings(
    model: Comparison,
    order_by: Callable[[np.ndarray], np.ndarray],
    gain: np.ndarray,
    weights: np.ndarray,
    units: np.ndarray,
    in_use: float,
) -> Answer:
    """For the compared rows. `order_by` ranks them from predictions, and `gain` is what acting on each came to."""
    steps = np.linspace(0, min(1, np.ceil(PROFIT_REACH * in_use * PROFIT_STEPS) / PROFIT_STEPS), PROFIT_STEPS + 1)
    shares = np.unique(np.append(steps, in_use).round(9))
    weights, points, models, gains = weights / weights.sum(), [], [], {}
    for each in model.candidates[1:]:
        chosen = each.name == model.winner
        order = order_by(model.out_of_fold[model.compared.rows] if chosen else each.predicted)
        passed, earned = (np.append(0, np.cumsum(values[order])) for values in (weights, weights * gain * PROFIT_PER))
        points += [{"name": each.name, "share": share, "net": np.interp(share, passed, earned)} for share in shares]
        taken = np.empty(len(order))
        taken[order] = ((in_use - passed[:-1]) / weights[order]).clip(0, 1)
        gains[each.name] = taken * gain * PROFIT_PER
        net = mean_range(gains[each.name], units, weights).cells("net")
        models.append({"model": "own" if each.own else each.name, "name": each.name, "chosen": chosen, **net})
    if model.winner not in gains:
        return Answer()
    lead = mean_range(gains[model.winner] - gains[model.candidates[1].name], units, weights)
    facts = {
        "earnings.per": Fact(PROFIT_PER, Unit.COUNT),
        "earnings.share": Fact(in_use, Unit.SHARE),
        "earnings.net": mean_range(gains[model.winner], units, weights).fact(Unit.MONEY, Basis.ESTIMATED),
        "earnings.lead": lead.fact(Unit.MONEY, Basis.ESTIMATED),
    }
    tables = {
        "earnings.models": table(models, model=Unit.KEY, name=Unit.LABEL, chosen=Unit.FLAG, net=_MONEY),
        "earnings.curves": table(points, name=Unit.LABEL, share=Unit.SHARE, net=_MONEY),
    }
    return Answer(facts, tables)
