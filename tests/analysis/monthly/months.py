"""Months of runs with the true risk in the model's place, so that many can be played quickly."""

from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import numpy as np
import pandas as pd

from reportgen.analysis import overview
from reportgen.analysis.monthly import campaign, change, drift, reviews, track
from reportgen.analysis.monthly.arms import assign_arms, eligibility
from reportgen.analysis.study import Answer, Selection, Study
from reportgen.config.load import config_for
from reportgen.data.contacts import corrected_for_contacts
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source
from reportgen.examples import churn
from reportgen.findings import Fact, Findings, Provenance, Unit, table
from reportgen.history import CONTACT
from reportgen.store.archive import read_history
from reportgen.store.facts_file import save_findings
from reportgen.store.folder import staged
from reportgen.store.lists import write_lists
from tests.runs import analysed, told, wording

COLUMNS = ["customer_id", "billing", "sign_up_channel", "tenure_months", "app_visits", "skipped_boxes"]
COLUMNS += ["late_deliveries", "churned"]
DRIVERS = ("late_deliveries", "skipped_boxes", "billing", "app_visits")
WORDING = SimpleNamespace(reason=str, words={"sheet": "List", "title": "", "footer": ""})


def run_month(root, export, period, listing=400, **settings):
    """Stores a run in root/period, and gives its Study, with `value` for looking up facts and the `called` ids."""
    export = export[[name for name in export if name in (*COLUMNS, "month")]]
    given = {"name": "boxes", "period": period, "control": 0.25, "data.target": "churned", "data.id": "customer_id"}
    config = config_for(export, given | {key.replace("__", "."): value for key, value in settings.items()})
    dataset = prepare(load_source(config, export), config, "binary", ())
    held_out = np.arange(0, len(dataset.outcome), 4)
    model = SimpleNamespace(evaluated=held_out, predicted=np.zeros(len(held_out)))
    console = []
    with staged(root / period) as stage:
        history = read_history(root / period, "boxes", period)
        study = Study(config, corrected_for_contacts(dataset, history, config), model, history, console.append)
        study = study.including(_known(dataset.columns.used))
        study = replace(study, selection=_selection(study, listing) if listing else None)
        for analysis in (overview, change, drift, track, campaign, reviews):
            study = study.including(analysis.analyse(study))
        run = Provenance("0", "boxes", "churn", period, 0, {}, dataset.sources, {})
        save_findings(Findings("act", run, dataset.columns, study.facts, study.tables), stage)
        write_lists(stage, dataset, model, study.selection, history, WORDING)
    people = study.selection.people if listing else pd.DataFrame(columns=["customer_id", "arm"])
    return SimpleNamespace(
        **vars(study),
        console=console,
        value={name: fact.value for name, fact in study.facts.items()},
        called=people.loc[people["arm"] == CONTACT, "customer_id"],
    )


def _known(columns):
    """What the models would find."""
    groups = [{"rule": rule} for rule in churn.GROUPS if all(part.column in columns for part in rule.conditions)]
    drivers = [{"column": name} for name in DRIVERS if name in columns]
    tables = {"groups.found": table(groups, rule=Unit.RULE), "drivers.ranked": table(drivers, column=Unit.COLUMN)}
    return Answer({"model.has_signal": Fact(True, Unit.FLAG)}, tables)


def _selection(study, size):
    rows = study.dataset.population.rows
    features = rows.features.reindex(columns=COLUMNS[1:-1], fill_value=0).fillna({"late_deliveries": 0})
    risk = churn.true_risk(features, baseline=0.04)
    chosen = np.argsort(-np.where(eligibility(study)[0], risk, 0), kind="stable")[:size]
    ids = rows.ids.iloc[chosen].reset_index(drop=True)
    return Selection(ids.to_frame().assign(risk=risk[chosen], arm=assign_arms(study, ids)))


def play(root, business, months, export=lambda business: business.export(), **settings):
    runs = []
    for _ in range(months):
        runs.append(run_month(root, export(business), business.period, **settings))
        business.advance(runs[-1].called)
    return runs


@cache
def _whole_run():
    settings = {"save_rate": "30%", "customer_value": 400, "contact_cost": 8}
    return analysed(churn.generate(1500), target="churned", case="churn", models=["linear"], assumptions=settings)


def said(run):
    """All that the churn story says, given this run's history and the rest from a whole run."""
    whole, own = (
        _whole_run(),
        ("change", "drift", "track", "pending", "trial", "campaign", "training", "reviews", "history"),
    )

    def merged(base, monthly):
        return base | {name: part for name, part in monthly.items() if name.partition(".")[0] in own}

    return wording(told(replace(whole, facts=merged(whole.facts, run.facts), tables=merged(whole.tables, run.tables))))
