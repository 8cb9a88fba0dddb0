"""What one step in each column goes with, in the target's own unit and with the other columns held equal."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from reportgen.analysis.regression import Contrast, Regression, regress
from reportgen.analysis.study import Answer, Study
from reportgen.analysis.terms import Factor, Slope, Term, affordable, terms_of
from reportgen.data.dataset import Dataset
from reportgen.findings import NO, YES, Basis, Fact, Table, Unit, table
from reportgen.rules import Rule
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.pay import LEVELS_PER_EFFECT, MAIN_EFFECTS

_COEFFICIENT = Fact(None, Unit.SCORE, Basis.ESTIMATED, digits=4)
STATISTICS = {"coefficient": _COEFFICIENT, "error": _COEFFICIENT, "p": Fact(None, Unit.SCORE, Basis.ESTIMATED)}
"""The columns of a regression table."""


@dataclass(frozen=True)
class Effect:
    """A step along a slope, or from one level of a factor to another."""

    term: Term
    contrast: Contrast
    level: int = 0
    against: int = 0

    @property
    def step(self) -> float:
        """One unit, unless that is tiny or huge beside the column's spread."""
        if isinstance(self.term, Factor) or 0.5 <= self.term.spread < 50:
            return 1
        return 10.0 ** math.floor(math.log10(2 * self.term.spread))


def analyse(study: Study) -> Answer:
    if study.useful_model is None:
        return Answer()
    dataset = study.dataset
    rows = current_rows(dataset)
    outcome = dataset.outcome[rows]
    terms = [term for _, values in dataset.labelled.features.items() for term in terms_of(values[rows])]
    return readable_effects(regress(affordable(terms, outcome), outcome), dataset.target_unit)


def current_rows(dataset: Dataset) -> np.ndarray:
    """A mask of each id's latest row, since a regression's errors take its rows to be independent."""
    labelled = dataset.labelled
    if not dataset.has_id or (labelled.periods is None and dataset.units.max() + 1 == len(labelled)):
        return np.ones(len(labelled), bool)
    in_time = labelled.ids if labelled.periods is None else labelled.ids[labelled.periods.argsort(kind="stable")]
    return ~in_time.duplicated(keep="last").sort_index().to_numpy()


def readable_effects(
    fit: Regression, unit: Unit, amounts: np.ndarray | None = None, ladder: Term | None = None, omit: Term | None = None
) -> Answer:
    """`amounts` are given where the fit is to their logarithm. A `ladder` is read from each level to the next."""
    terms = [term for term in fit.design.terms if term is not omit]
    terms.sort(key=lambda term: -float(f"{fit.contribution(term).std():.9g}"))
    effects = [effect for term in terms for effect in _effects(fit, term, term is ladder)]
    records = [_record(effect, amounts, len(effects)) | {"ladder": effect.term is ladder} for effect in effects]
    clear = [record for record in records if record["clear"]]
    facts = {
        "effects.rows": Fact(fit.design.rows, Unit.COUNT),
        "effects.explained": Fact(fit.r_squared, Unit.SHARE, rows=fit.design.rows),
        "effects.strays": Fact(sum(term.strays for term in terms if isinstance(term, Slope)), Unit.COUNT),
        "effects.least_p": Fact(0.001, Unit.SCORE),
        "effects.tested": Fact(len(records), Unit.COUNT),
        "effects.clear": Fact(len(clear), Unit.COUNT),
    }
    without_effect = {record["column"] for record in records} - {record["column"] for record in clear}
    tables = {
        "effects.all": _table(records, unit, clear=Unit.FLAG, rows=Unit.COUNT, **STATISTICS),
        "effects.main": _table(_main(clear), unit),
        "effects.none": table(({"column": name} for name in sorted(without_effect)), column=Unit.COLUMN),
    }
    return Answer(facts, tables)


def _effects(fit: Regression, term: Term, is_ladder: bool) -> list[Effect]:
    if isinstance(term, Slope):
        # A column on which all but a few rows agree would give those few away.
        pairs = [(0, 0)] if _varies_widely(term.values) else []
    elif is_ladder:
        pairs = [(upper, lower) for lower, upper in pairwise(_rungs(term, fit.outcome))]
    elif term.is_flag and len(term.shown) == 2:
        pairs = [(term.levels.index(YES), term.levels.index(NO))]
    else:
        pairs = [(level, term.shown[0]) for level in term.shown[1:]]
    effects = [Effect(term, contrast, *pair) for pair in pairs if (contrast := fit.contrast(term, *pair))]
    return effects if is_ladder else sorted(effects, key=lambda effect: -effect.contrast.value)


def _varies_widely(values: np.ndarray) -> bool:
    filled = values[~np.isnan(values)]
    # A value that all but a few rows share is also the middle one of the first rows.
    return bool(np.count_nonzero(filled != np.median(filled[: 2 * SMALLEST_CELL + 1])) >= SMALLEST_CELL)


def _rungs(ladder: Factor, outcome: np.ndarray) -> list[int]:
    """Levels from the bottom up: by their numbers where all have one, else by their average outcome."""
    means = ladder.means(outcome)
    by_outcome = sorted(ladder.shown, key=lambda level: means[level])
    numbers = {level: int(found[0]) for level in by_outcome if (found := re.search(r"\d+", str(ladder.levels[level])))}
    if len(set(numbers.values())) < len(by_outcome) or not numbers:
        return by_outcome
    return sorted(by_outcome, key=numbers.__getitem__, reverse=numbers[by_outcome[0]] > numbers[by_outcome[-1]])


def _record(effect: Effect, amounts: np.ndarray | None, comparisons: int) -> dict[str, Any]:
    term, contrast = effect.term, effect.contrast
    record: dict[str, Any] = {"column": term.column, "clear": contrast.margin(comparisons) > 0}
    if isinstance(term, Slope):
        record |= {"kind": "step", "step": effect.step, "rows": np.isfinite(term.values).sum()}
    else:
        record |= {"kind": "flag" if term.is_flag else "level", "rows": term.counts[effect.level]}
        record |= {"level": term.levels[effect.level], "against": term.levels[effect.against]}
        record["plain"] = term.speaks_for_itself(effect.level) and term.speaks_for_itself(effect.against)
        record["rule"] = Rule((term.conditions[effect.level],))
    ends = (contrast.value + np.array([0, -1, 1]) * contrast.reach()) * effect.step
    record |= {"coefficient": ends[0], "error": contrast.error * effect.step, "p": contrast.p_value}
    if amounts is not None:
        ends = np.expm1(ends) * (amounts if isinstance(term, Slope) else amounts[term.codes == effect.against]).mean()
        # An exact amount beside its coefficient would give a level's total pay, and the totals those of hidden levels.
        ends = np.array([float(f"{end:.3g}") if abs(end) >= 100 else round(end, 2) for end in ends])
    return record | dict(zip(("amount", "amount_low", "amount_high"), ends, strict=True))


def _main(clear: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """What fits on a slide: the first column and any ladder, each other column's largest effect, then their next."""
    by_column: dict[str, list[int]] = {}
    for at in sorted(range(len(clear)), key=lambda at: -abs(clear[at]["amount"])):
        by_column.setdefault(clear[at]["column"], []).append(at)
    turns = [
        (0 if clear[at]["ladder"] or clear[at]["column"] == clear[0]["column"] else turn, at)
        for own in by_column.values()
        for turn, at in enumerate(own[:LEVELS_PER_EFFECT])
    ]
    return [clear[at] for at in sorted(at for _, at in sorted(turns)[:MAIN_EFFECTS])]


def _table(records: list[dict[str, Any]], unit: Unit, **more: Unit | Fact) -> Table:
    return table(
        records,
        column=Unit.COLUMN,
        kind=Unit.KEY,
        rule=Unit.RULE,
        level=Unit.LABEL,
        against=Unit.LABEL,
        plain=Unit.FLAG,
        step=Unit.NUMBER,
        ladder=Unit.FLAG,
        amount=Fact(None, unit, Basis.ESTIMATED),
        **more,
    )
