"""What a model validator asks for: Gini, KS, stability, and an existing score as challenger."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import pandas as pd

from reportgen.analysis.credit.backtest import Backtest
from reportgen.analysis.credit.cutoff import leading, marked
from reportgen.analysis.credit.named import named_column
from reportgen.analysis.psi import stability
from reportgen.analysis.ranges import Bootstrap, Estimate, weighted_auc, weighted_mean
from reportgen.analysis.ranking import ranked
from reportgen.analysis.study import Study
from reportgen.findings import Basis, Fact, Unit
from reportgen.models.comparison import Comparison
from reportgen.thresholds.credit import CHALLENGER_MIN_EACH, PSI_ROWS
from reportgen.thresholds.monthly import PSI_LIMIT


def discrimination(test: Backtest, auc: Fact) -> dict[str, Fact]:
    """Gini is worked out from the AUC that the model comparison shows, so that the two agree."""
    loans = test.loans
    value, low, high = (None if part is None else 2 * part - 1 for part in (auc.number, auc.low, auc.high))
    return {
        "validation.gini": replace(auc, value=value, low=low, high=high),
        "validation.ks": test.bootstrap.estimate(weighted_ks, loans.outcome, loans.risk).fact(Unit.SCORE),
        "validation.predicted": Fact(
            np.average(loans.risk, weights=loans.weights), Unit.SHARE, Basis.ESTIMATED, rows=len(loans.risk), digits=1
        ),
        "validation.actual": test.bootstrap.estimate(weighted_mean, loans.outcome).fact(Unit.SHARE, digits=1),
        "validation.psi_limit": Fact(PSI_LIMIT, Unit.SCORE, digits=2),
    }


def weighted_ks(weights: np.ndarray, outcome: np.ndarray, score: np.ndarray) -> np.ndarray:
    """The widest gap between the shares of defaults and of repaid loans that score above any one value."""
    order = np.argsort(-score)
    ordered = weights.take(order, axis=1)
    bad = ordered * outcome[order]
    good = ordered - bad
    gap = np.cumsum(bad / bad.sum(axis=1, keepdims=True) - good / good.sum(axis=1, keepdims=True), axis=1)
    # A cut-off cannot part equal scores.
    return np.asarray(np.abs(gap[:, np.append(np.diff(score[order]) != 0, True)]).max(axis=1))


def score_stability(
    name: str, model: Comparison, features: pd.DataFrame, rows: np.ndarray, seed: int
) -> dict[str, Fact]:
    """The training loans' scores against those of these rows.

    Each row is scored by one fold's model, as the training loans were. The folds' average is smoother, and where a
    score takes few values that alone would look like a shift.
    """
    rng = np.random.default_rng(seed)
    sample = features.iloc[rng.choice(rows, min(len(rows), PSI_ROWS), replace=False)]
    current = model.predict(sample, rng.choice(model.training, len(sample)))
    shift = stability(model.out_of_fold[model.training], current)
    return {
        f"validation.{name}_psi": Fact(shift.psi, Unit.SCORE, rows=len(current)),
        f"validation.{name}_shifted": Fact(shift.drifted, Unit.FLAG),
    }


def challenge(study: Study, model: Comparison, test: Backtest) -> dict[str, Fact]:
    """The model against the existing score, on the held-out loans that have one."""
    if study.config.credit.challenger is None:
        return {}
    column = named_column(study.dataset, study.config.credit.challenger, "credit.challenger")
    score = _as_risk(study.dataset.labelled.column(column), study.dataset.outcome, model.training)[model.evaluated]
    known, loans = ~np.isnan(score), test.loans
    outcome, weights = loans.outcome[known], loans.weights[known]
    facts = {
        "challenger.column": Fact(column, Unit.COLUMN),
        "challenger.used": Fact(column in study.dataset.columns.used, Unit.FLAG),
        "challenger.tested": Fact(known.sum(), Unit.COUNT),
    }
    if min(outcome.sum(), len(outcome) - outcome.sum()) < CHALLENGER_MIN_EACH:
        return facts
    bootstrap = Bootstrap(loans.units[known], study.config.seed, outcome, weights)
    share = float(np.average(test.flags, weights=loans.weights))
    ginis: dict[str, Estimate] = {}
    for name, risk in {"model": loans.risk[known], "existing": score[known]}.items():
        flags = marked(leading(ranked(risk, study.config.seed), weights, share), len(risk))
        ginis[name] = bootstrap.estimate(_weighted_gini, outcome, risk)
        facts[f"challenger.{name}_gini"] = ginis[name].fact(Unit.SCORE)
        facts[f"challenger.{name}_capture"] = bootstrap.estimate(_capture, outcome, flags).fact(Unit.SHARE)
    return facts | {"challenger.gain": (ginis["model"] - ginis["existing"]).fact(Unit.SCORE)}


def _as_risk(values: pd.Series, outcome: np.ndarray, training: np.ndarray) -> np.ndarray:
    """The score turned so that higher is riskier. The training rows give its direction, or the order of its grades."""
    if isinstance(values.dtype, pd.CategoricalDtype):
        codes = values.cat.codes.to_numpy(int)
        rates = pd.Series(outcome[training]).groupby(codes[training]).mean().drop(-1, errors="ignore")
        return np.asarray(rates.reindex(codes).to_numpy(float))
    score = values.to_numpy(float)
    known = training[~np.isnan(score[training])]
    if len(np.unique(outcome[known])) < 2:
        return np.full(len(score), np.nan)
    rising = weighted_auc(np.ones((1, len(known))), outcome[known], score[known])[0] >= 0.5
    return np.asarray(score if rising else -score)


def _weighted_gini(weights: np.ndarray, outcome: np.ndarray, score: np.ndarray) -> np.ndarray:
    return 2 * weighted_auc(weights, outcome, score) - 1


def _capture(weights: np.ndarray, outcome: np.ndarray, flags: np.ndarray) -> np.ndarray:
    return weighted_mean(weights * outcome, flags)
