"""The pay audit. Its parts share one regression of log pay, so they are one analysis."""

from __future__ import annotations

import numpy as np

from reportgen.analysis.effects import STATISTICS, readable_effects
from reportgen.analysis.pay import groups, roles
from reportgen.analysis.pay.categories import Categories, categories_of, category_gaps, pay_bands
from reportgen.analysis.pay.elsewhere import other_gaps
from reportgen.analysis.pay.groups import ADJUSTED_GAP, NAME, RAW_GAP, Pair
from reportgen.analysis.pay.remedy import costs, proposed_raises, remedy_for
from reportgen.analysis.pay.staff import Controls, Staff, controls_of, staff_of
from reportgen.analysis.pay.waterfall import waterfall
from reportgen.analysis.privacy import blurred
from reportgen.analysis.ranges import Estimate
from reportgen.analysis.regression import Regression, regress
from reportgen.analysis.study import Answer, Study
from reportgen.analysis.terms import Factor
from reportgen.config.pay import Pay
from reportgen.config.schema import Config
from reportgen.findings import Basis, Fact, Unit, table
from reportgen.rounding import rounded
from reportgen.thresholds import SMALLEST_CELL
from reportgen.thresholds.pay import BORDERLINE_GAP, FAR_OUT_PAY, GAP_DIGITS, GAP_TOLERANCE


def analyse(study: Study) -> Answer:
    privacy = Answer({"pay.min_cell": Fact(SMALLEST_CELL, Unit.COUNT)})
    if study.verdict:
        return privacy
    settings = study.config.pay
    staff = staff_of(study.dataset, settings)
    column = groups.group_of(staff, settings)
    group = column if column and len(column.shown) > 1 else None
    controls = controls_of(staff, settings, group)
    fit = regress([*controls.terms, *filter(None, [group])], staff.log_pay)
    hiding = controls.finer_than([*filter(None, [controls.level]), *controls.units])
    readable = regress([term for term in fit.design.terms if term not in hiding], staff.log_pay) if hiding else fit
    answers = [
        privacy,
        _scope(staff, settings, column, controls, fit),
        readable_effects(readable, Unit.MONEY, staff.pay, controls.level, omit=group),
        other_gaps(staff, readable, controls, group),
    ]
    if group:
        answers += _comparison(staff, study.config, group, controls, fit)
    return Answer.joined(*answers)


def _comparison(staff: Staff, config: Config, group: Factor, controls: Controls, fit: Regression) -> list[Answer]:
    settings = config.pay
    pairs = groups.pairs_of(staff, group, groups.reference_of(staff, group, settings.reference))
    pair = groups.headline(pairs, fit, settings.tolerance)
    gap = pair.adjusted_gap(fit)
    verdict = groups.verdict_on(gap, settings.tolerance)
    categories, bands = categories_of(staff, settings, controls, pair), Categories.bands(staff, config.seed)
    answers = [
        Answer(verdict=verdict),
        _raw_gap(staff, pair),
        _every_level(staff, pairs, fit),
        pay_bands(bands, pair),
        category_gaps(categories, pair),
    ]
    if gap is None:
        return [*answers, _confounder(controls, group)]
    answers += [_adjusted_gap(pair, gap, fit, controls), waterfall(pair, fit, pair.raw_gap(staff.pay).value, gap.value)]
    if gap.low > 0 or gap.high < 0:
        remedy = remedy_for(staff, fit, pair, _far_out(fit))
        answers.append(costs(remedy, fit, pair, gap, categories if categories.columns else bands))
        answers.append(Answer(selection=proposed_raises(remedy, categories)))
    return answers


def _far_out(fit: Regression) -> np.ndarray:
    """Whose pay is so far from that of comparable people that it may be a slip."""
    return np.abs(fit.residuals) > max(FAR_OUT_PAY * fit.scatter, np.log(2))


def _scope(staff: Staff, settings: Pay, group: Factor | None, controls: Controls, fit: Regression) -> Answer:
    tolerance_basis = Basis.MEASURED if settings.tolerance == GAP_TOLERANCE else Basis.ASSUMED
    facts = {
        "pay.people": Fact(len(staff.pay), Unit.COUNT),
        "pay.unpaid": Fact(staff.unpaid, Unit.COUNT),
        "pay.controls_count": Fact(len({term.column for term in controls.terms}), Unit.COUNT),
        "pay.far_out": Fact(int(_far_out(fit).sum()), Unit.COUNT),
        "pay.tolerance": Fact(settings.tolerance, Unit.SHARE, tolerance_basis),
        "pay.per": Fact(settings.per or roles.pay_period(staff.dataset.target) or "unknown", Unit.KEY),
    }
    named = {
        "pay.column": group and group.column,
        "pay.level": controls.level and controls.level.column,
        "pay.fte": staff.fte,
    }
    return Answer(
        facts | {name: Fact(column, Unit.COLUMN) for name, column in named.items() if column}, controls.tables()
    )


def _raw_gap(staff: Staff, pair: Pair) -> Answer:
    own, other = (staff.pay[side] for side in pair.sides)
    gap = pair.raw_gap(staff.pay)
    facts = {
        "pay.raw_gap": gap.fact(Unit.SHARE, digits=GAP_DIGITS),
        # A median is one person's pay, so only the gap between the two is given.
        "pay.median_gap": Fact(
            round(1 - np.median(own) / np.median(other), 5), Unit.SHARE, rows=pair.rows, digits=GAP_DIGITS
        ),
        "pay.group.share": Fact(len(own) / len(staff.pay), Unit.SHARE, rows=len(staff.pay)),
        "pay.protected": Fact(pair.group.column in staff.dataset.traits, Unit.FLAG),
    }
    means = _rough_means(own, other, gap.value)
    for side, level, pay, mean in zip(
        ("group", "reference"), (pair.level, pair.reference), (own, other), means, strict=True
    ):
        name = groups.name_of(staff, pair.group, level)
        facts |= {f"pay.{side}.{cell}": Fact(name[cell], unit) for cell, unit in NAME.items()}
        facts[f"pay.{side}.people"] = Fact(len(pay), Unit.COUNT)
        facts[f"pay.{side}.mean"] = Fact(mean, Unit.MONEY, rows=len(pay))
    return Answer(facts)


def _rough_means(own: np.ndarray, other: np.ndarray, gap: float) -> tuple[float, float]:
    """The smaller side's follows from the larger's and the gap as shown, so it agrees with them and reveals no more."""
    ratio = 1 - float(rounded(gap, GAP_DIGITS + 2))
    if len(own) > len(other):
        mean = blurred(own.mean(), own)
        return mean, float(f"{mean / ratio:.4g}")
    mean = blurred(other.mean(), other)
    return float(f"{mean * ratio:.4g}"), mean


def _adjusted_gap(pair: Pair, gap: Estimate, fit: Regression, controls: Controls) -> Answer:
    """The gap, and what it would be on other choices."""
    gaps: dict[str, Estimate | None] = {"pay.adjusted_gap": gap}
    if controls.level:
        levels = [controls.level, *controls.finer_than([controls.level])]
        without = regress([term for term in fit.design.terms if term not in levels], fit.outcome)
        gaps["pay.gap_without_level"] = pair.adjusted_gap(without)
    facts = {name: each.fact(Unit.SHARE, Basis.ESTIMATED, GAP_DIGITS) for name, each in gaps.items() if each}
    # With fewer, the change in the gap would measure their own pay.
    if (far_out := _far_out(fit)).sum() >= SMALLEST_CELL:
        steadier = pair.adjusted_gap(Regression(fit.design, fit.outcome - fit.residuals * far_out))
        assert steadier is not None, "the design that gave the gap is the same"
        facts["pay.gap_if_corrected"] = steadier.fact(Unit.SHARE, Basis.ESTIMATED, GAP_DIGITS)
    facts["pay.parity"] = Fact(0.0, Unit.SHARE)
    facts["pay.borderline"] = Fact(0 < max(gap.low, -gap.high) < BORDERLINE_GAP * abs(gap.value), Unit.FLAG)
    return Answer(facts)


def _every_level(staff: Staff, pairs: list[Pair], fit: Regression) -> Answer:
    records = []
    for pair in pairs:
        record = {"people": pair.group.counts[pair.level], "rows": pair.rows, **pair.raw_gap(staff.pay).cells("raw")}
        if (contrast := pair.contrast(fit)) and (gap := pair.adjusted_gap(fit)):
            record |= {
                "coefficient": contrast.value,
                "error": contrast.error,
                "p": contrast.p_value,
                **gap.cells("gap"),
            }
        records.append(record | groups.name_of(staff, pair.group, pair.level))
    records.sort(key=lambda record: -record.get("gap", -np.inf))
    rows = table(records, **NAME, people=Unit.COUNT, raw=RAW_GAP, gap=ADJUSTED_GAP, **STATISTICS)
    return Answer(tables={"pay.groups": rows})


def _confounder(controls: Controls, group: Factor) -> Answer:
    """The control that alone tells the groups apart, where there is one."""
    found = next((term for term in controls.factors if term.determines(group)), None)
    return Answer({"pay.confounder": Fact(found.column, Unit.COLUMN)} if found else {})
