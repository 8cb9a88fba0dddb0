"""How often a run's claims are true, on synthetic tables whose truth is known: python -m benchmarks.honesty"""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from benchmarks import simulated
from reportgen.analysis import shortlist
from reportgen.analysis.investigate import analyses_of
from reportgen.analysis.ranking import population_risk
from reportgen.analysis.study import Study
from reportgen.data.dataset import Population
from reportgen.findings import Fact
from tests.runs import studied

Record = dict[str, Any]


def no_signal_binary(rng: np.random.Generator) -> Record:
    return _false_alarm(_run(simulated.binary(rng, signal=False).table, case="churn", positive=1))


def no_signal_numeric(rng: np.random.Generator) -> Record:
    return _false_alarm(_run(simulated.amounts_without_signal(rng), case="numeric"))


def binary(rng: np.random.Generator) -> Record:
    made = simulated.binary(rng, signal=True)
    with tempfile.TemporaryDirectory() as folder:
        made.fresh.to_parquet(fresh := Path(folder, "fresh.parquet"))
        study = _run(made.table, case="churn", positive=1, **{"data.score": str(fresh)})
    if study.comparison is None:
        return _described(study)
    population = study.dataset.population
    risk, chance = population_risk(population, study.comparison), made.truth[population.rows.ids.astype(int)]
    record = _described(study) | _coverage("model.auc", study.facts["model.auc"], expected_auc(risk, chance))
    if study.useful_model:
        lift = expected_lift(risk, chance, study.facts["lift.share"].number)
        record |= _coverage("list.lift", study.facts["list.lift"], lift) | _noise_named(study, made)
        record |= _listed("new", study, made) | _listed("stayed", _for_those_who_stayed(study), made)
    return record


def pay(rng: np.random.Generator) -> Record:
    staff, gap = simulated.payroll(rng)
    # The gap comes from a regression of its own, so the other candidates would only cost time.
    study = _run(staff, case="salary", target="salary", models=["linear"])
    return _described(study) | _coverage("pay.adjusted_gap", study.facts["pay.adjusted_gap"], gap)


TRIALS: dict[str, tuple[Callable[[np.random.Generator], Record], int]] = {
    "no_signal_binary": (no_signal_binary, 200),
    "no_signal_numeric": (no_signal_numeric, 200),
    "binary": (binary, 230),
    "pay": (pay, 200),
}
"""Each kind of table, and how many a full run makes."""


def trial(name: str, seed: int) -> Record:
    return {"trial": name, "seed": seed} | TRIALS[name][0](np.random.default_rng([seed, *name.encode()]))


def expected_auc(score: np.ndarray, chance: np.ndarray) -> float:
    """Each person counts as an event by their true chance, and as a non-event by the rest."""
    return roc_auc_score(np.repeat([1, 0], len(score)), np.tile(score, 2), sample_weight=np.r_[chance, 1 - chance])


def expected_lift(score: np.ndarray, chance: np.ndarray, share: float) -> float:
    return chance[np.argsort(-score, kind="stable")[: round(share * len(score))]].mean() / chance.mean()


def _run(table: pd.DataFrame, **settings: Any) -> Study:
    """A run at its default settings, less the documents and the appendix's further evidence."""
    case, study = studied(table, **{"target": "outcome", "id": "id"} | settings)
    for name, analyse in zip(case.analyses, analyses_of(case), strict=False):
        if not name.startswith(("evidence", "monthly")):
            study = study.including(analyse(study))
    return study


def _for_those_who_stayed(study: Study) -> Study:
    """The same models, with the list that a run makes when it has no file to score."""
    stayed = np.flatnonzero(study.dataset.outcome == 0)
    population = Population(study.dataset.labelled.take(stayed), "stayed", stayed)
    study = replace(study, dataset=replace(study.dataset, population=population))
    return study.including(shortlist.analyse(study))


def _described(study: Study) -> Record:
    design = study.comparison.design if study.comparison else None
    return {"rows": len(study.dataset.outcome), "design": design, "verdict": study.verdict}


def _false_alarm(study: Study) -> Record:
    return _described(study) | {"signal claimed": study.verdict not in ("no_signal", "too_few")}


def _coverage(name: str, fact: Fact, truth: float) -> Record:
    figures = {f"{name}:value": fact.value, f"{name}:low": fact.low, f"{name}:high": fact.high, f"{name}:truth": truth}
    return figures | {f"{name} covered": bool(fact.low <= truth <= fact.high)}


def _noise_named(study: Study, made: simulated.Simulated) -> Record:
    drivers = {row["column"].value for row in study.tables["drivers.ranked"]}
    grouped = {each.column for row in study.tables.get("groups.found", ()) for each in row["rule"].value.conditions}
    return {"noise named": bool(made.noise & (drivers | grouped))}


def _listed(who: str, study: Study, made: simulated.Simulated) -> Record:
    expected, truth = study.facts["list.events"], made.truth[study.selection.people["id"].astype(int)].sum()
    error = expected.number / truth - 1
    errors = {f"list of {who}, error": error, f"list of {who}, size of error": abs(error)}
    return errors | _coverage(f"list of {who}, list.events", expected, truth)


def summary(records: pd.DataFrame) -> pd.DataFrame:
    """Each figure's mean over the tables that have it, with its Monte Carlo standard error, and by design."""
    figures = [name for name in records.columns[5:] if ":" not in name]
    values = records.melt(["trial", "design"], figures, "figure").dropna(subset="value").astype({"value": float})
    whole = values.groupby(["trial", "figure"], sort=False)["value"].agg(tables="count", mean="mean", error="sem")
    return whole.join(values.pivot_table("value", ["trial", "figure"], "design"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; by default all")
    parser.add_argument("--tables", type=int, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0, help="that of the first table; the others follow on")
    parser.add_argument("--records", type=Path, help="a CSV file for each table's own results")
    given = parser.parse_args()
    counts = {name: given.tables or TRIALS[name][1] for name in given.trials or TRIALS}
    records = []
    # The kinds take turns, so that the records of a run cut short still cover them all.
    for at in range(max(counts.values())):
        records += [trial(name, given.seed + at) for name, count in counts.items() if at < count]
        if given.records:
            pd.DataFrame(records).to_csv(given.records, index=False)
    print(summary(pd.DataFrame(records)).to_string(float_format="{:.1%}".format))


if __name__ == "__main__":
    main()
