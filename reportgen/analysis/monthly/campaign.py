"""Whether the contacts worked: the contacted against the control groups of earlier lists."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import pandas as pd

from reportgen.analysis.monthly.differences import as_shown, difference, direction
from reportgen.analysis.monthly.outcomes import FollowUp, follow_ups, in_order
from reportgen.analysis.monthly.power import plan
from reportgen.analysis.monthly.trial import ARMS, influence, pooled, trial_row
from reportgen.analysis.ranges import share_range
from reportgen.analysis.study import Answer, Study
from reportgen.data.contacts import followed_runs
from reportgen.findings import Basis, Fact, Row, Table, Unit
from reportgen.history import CONTACT, CONTROL, months_between
from reportgen.thresholds.monthly import MIN_ARM_ROWS

_Facts = dict[str, Fact]


def analyse(study: Study) -> Answer:
    assumed = study.config.assumptions.save_rate
    save_rate = assumed.value if assumed else None
    people = study.selection.people if study.selection else pd.DataFrame()
    planned = plan(people, save_rate) if "arm" in people and len(people) else {}
    if not (lists := _trials(study)):
        return Answer(planned)
    facts = _arms(lists)
    sound = tuple(row for row in lists if row["effect"].value is not None)
    if not sound or _lopsided(sound):
        facts["reading"] = Fact("lopsided", Unit.KEY)
    elif min(_total(sound, f"{arm}_people") - _total(sound, f"{arm}_missing") for arm in ARMS) < MIN_ARM_ROWS:
        facts["reading"] = Fact("too_small", Unit.KEY)
    else:
        facts = _arms(sound) | pooled(sound)
        facts |= _reading(facts, save_rate) | _worth(facts, save_rate, study)
    return Answer(planned | {f"campaign.{name}": fact for name, fact in facts.items()}, {"campaign.lists": lists})


def _trials(study: Study) -> Table:
    followed, record = follow_ups(study, "campaign.lists")
    rows, arrived = list(record), [each for each in followed if each.status == "arrived"]
    for follow_up in arrived:
        if row := trial_row(follow_up, _earlier_pulls(follow_up, rows, arrived, study)):
            rows.append({**row, "effect": Fact(None, Unit.POINTS)} if _lopsided((row,)) else row)
    return in_order(tuple(rows))


def _earlier_pulls(follow_up: FollowUp, rows: list[Row], arrived: list[FollowUp], study: Study) -> pd.DataFrame:
    """What this list's people added to the results of earlier lists."""
    pulls = pd.DataFrame(0.0, index=follow_up.known["id"], columns=ARMS)
    read_now = {each.period: each.known for each in arrived}
    issued = {run.period: run.assignments for run in followed_runs(study.dataset, study.history)}
    for row in rows:
        period = str(row["period"].value)
        if period >= follow_up.period or (people := issued.get(period)) is None:
            continue
        if period in read_now:
            earlier = influence(read_now[period])
        else:
            # No run keeps a person's outcome. Whoever is listed again had none, unless the two windows overlap.
            overlap = months_between(period, follow_up.period) < study.dataset.window
            actual = people["id"].map(follow_up.known.set_index("id")["actual"]) * overlap
            earlier = influence(people.assign(actual=actual), {arm: row[f"{arm}_rate"].number for arm in ARMS})
        pulls += earlier[list(ARMS)].reindex(pulls.index, fill_value=0.0)
    return pulls


def _total(lists: Table, column: str) -> int:
    return int(sum(row[column].number for row in lists))


def _missing(lists: Table, arm: str) -> Fact:
    return share_range(np.arange(_total(lists, f"{arm}_people")) < _total(lists, f"{arm}_missing")).fact(Unit.SHARE)


def _lopsided(lists: Table) -> bool:
    """Whether one arm lacks clearly more outcomes than the other, so that what is left of them is not alike."""
    return direction(difference(_missing(lists, CONTACT), _missing(lists, CONTROL))).value != "flat"


def _arms(lists: Table) -> _Facts:
    facts = {"first": lists[0]["period"], "last": lists[-1]["period"], "count": Fact(len(lists), Unit.COUNT)}
    for arm in ARMS:
        people = _total(lists, f"{arm}_people")
        facts[f"{arm}_people"] = Fact(people, Unit.COUNT)
        facts[f"{arm}_missing"] = Fact(_total(lists, f"{arm}_missing"), Unit.COUNT, rows=people)
    return facts


def _reading(facts: _Facts, assumed: float | None) -> _Facts:
    effect = facts["effect"]
    reading = {"up": "helped", "down": "harmed", "flat": "inconclusive"}[str(direction(effect).value)]
    gap = as_shown(effect, facts["control_rate"], facts["contact_rate"])
    read = {"reading": Fact(reading, Unit.KEY), "gap": gap, "nothing": Fact(0, Unit.POINTS)}
    if assumed is not None and (measured := facts.get("save_rate")):
        # The save rate and the money have ranges of their own, and a claim must hold for both.
        promised = assumed * facts["control_rate"].number
        above = (measured.low or 0) > assumed and (effect.low or 0) > promised
        below = (measured.high or 0) < assumed and (effect.high or 0) < promised
        read["assumed_save_rate"] = Fact(assumed, Unit.SHARE, Basis.ASSUMED)
        read["against_assumed"] = Fact("above" if above else "below" if below else "within", Unit.KEY)
    return read


def _worth(facts: _Facts, assumed: float | None, study: Study) -> _Facts:
    """People kept and money, measured and as assumed. Whole people, so that a reader can redo the sum."""
    contacted, effect = facts["contact_people"].number, facts["effect"]
    value, low, high = (round((share or 0) * contacted) for share in (effect.number, effect.low, effect.high))
    worth = {"kept": Fact(value, Unit.COUNT, Basis.ESTIMATED, low, high, effect.rows)}
    if assumed is not None:
        kept = round(assumed * facts["control_rate"].number * contacted)
        worth["assumed_kept"] = Fact(kept, Unit.COUNT, Basis.ASSUMED)
    each, cost = _value_of_one_kept(study), study.facts.get("value.unit_cost")
    if each is None or cost is None:
        return worth
    spent = contacted * cost.number
    for name, people in tuple(worth.items()):
        net = [None if count is None else count * each - spent for count in (people.number, people.low, people.high)]
        worth[name.replace("kept", "net")] = replace(people, value=net[0], unit=Unit.MONEY, low=net[1], high=net[2])
    return worth | {"cost": Fact(spent, Unit.MONEY, Basis.ESTIMATED, rows=int(contacted))}


def _value_of_one_kept(study: Study) -> float | None:
    """Where a column holds the value, its average over the events expected on today's list."""
    facts = study.facts
    if "assumed.customer_value" in facts:
        return facts["assumed.customer_value"].number
    if "value.at_stake" in facts and facts["list.events"].value:
        return facts["value.at_stake"].number / facts["list.events"].number
    return None
