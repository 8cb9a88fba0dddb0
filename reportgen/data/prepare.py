"""From a source to a Dataset."""

from collections.abc import Collection

import numpy as np

from reportgen.config.schema import Config
from reportgen.data.assembly import Assembly
from reportgen.data.checks import check_columns
from reportgen.data.cohort import Cohort, choose_rows
from reportgen.data.dataset import Dataset, Population, Rows, Task
from reportgen.data.guards.hindsight import guarded
from reportgen.data.guards.sample import draw_sample
from reportgen.data.guards.survey import Survey, survey_columns
from reportgen.data.log import Step
from reportgen.data.people import People, people_of
from reportgen.data.record import record_facts, record_tables
from reportgen.data.source import Source
from reportgen.data.target import read_target
from reportgen.data.timeline import Timeline, row_months, timeline_of
from reportgen.data.units import joined, twins
from reportgen.data.values.reader import ColumnReader
from reportgen.findings import Columns, Fact, Unit


def prepare(
    source: Source, config: Config, task: Task, protected: Collection[str], wanted: Collection[str] = ()
) -> Dataset:
    """`protected` names the traits that the models must not use, and `wanted` the columns of a case's measures."""
    data, binary = config.data, task == "binary"
    kept = np.flatnonzero(~source.filtered[source.training])
    reader = ColumnReader(source.columns, kept, data, source.decimal)
    survey = survey_columns(source, config, reader, protected, wanted)
    people = people_of(source, survey)
    months = row_months(source, survey.period, people.codes if survey.id else None)
    timeline = timeline_of(source, config, survey.columns.values(), months)
    target = read_target(source, data, task, reader, timeline, kept)
    cohort = choose_rows(source, people, target.values, timeline, binary, lagged=binary or bool(data.window))
    target.check_varies(cohort.training)

    sample = draw_sample(cohort.training, target.values, binary, config.seed)
    survey = guarded(survey, timeline, sample, source.target, data)
    carried = [source.find(name, "contacts.carry") for name in config.contacts.carry]
    check_columns(source, survey, carried, binary)

    rows = np.r_[cohort.training, source.test]
    assembly = Assembly(source, survey, timeline, people.ids, carried)
    labelled, outcome = assembly.rows(rows), target.values[rows]
    alike = twins(survey.used, target.values, cohort.training, config.seed) if months is None else None
    units, twin_steps = _units(people, cohort.training, alike, len(rows))
    columns = _columns(source, survey)
    steps = [step for step in (*source.steps, *cohort.steps, *target.steps, *twin_steps, *survey.steps) if step.rows]
    test_rows = len(rows) - len(cohort.training)
    facts = record_facts(steps, columns, len(rows), test_rows, data) | _origins(source, cohort, timeline)
    return Dataset(
        task=task,
        target=source.target,
        target_unit=target.unit,
        labelled=labelled,
        outcome=outcome,
        units=units,
        population=_population(cohort, people, rows, labelled, assembly),
        columns=columns,
        period=timeline.period,
        has_id=survey.id is not None,
        test_rows=test_rows,
        traits=survey.traits,
        sources=source.digests,
        facts=facts | target.facts,
        tables=record_tables(steps, columns, labelled.features),
        window=timeline.window,
        summary=target.summary(outcome),
    )


def _columns(source: Source, survey: Survey) -> Columns:
    return Columns(
        used=tuple(column.name for column in survey.used),
        set_aside={name: survey.set_aside[name] for name in source.columns if name in survey.set_aside},
        kinds={name: column.kind for name, column in survey.columns.items()},
    )


def _units(
    people: People, training: np.ndarray, alike: np.ndarray | None, labelled: int
) -> tuple[np.ndarray, list[Step]]:
    """The rows of `data.test` are never split, so each is a unit of its own."""
    units = joined(people.codes[training], alike)
    count, steps = int(units.max()) + 1, []
    if alike is not None and people.column:
        steps.append(Step("twin", "kept", int(np.count_nonzero(np.bincount(people.codes[training]))) - count))
    return np.append(units, count + np.arange(labelled - len(units))), steps


def _population(cohort: Cohort, people: People, rows: np.ndarray, labelled: Rows, assembly: Assembly) -> Population:
    if np.array_equal(cohort.population, rows):
        return Population(labelled, cohort.origin, np.arange(len(rows)))
    position = np.full(len(people.codes), -1)
    position[rows] = np.arange(len(rows))
    labelled_at = position[cohort.population]
    # Over several months, a person's earlier outcomes are fair to learn from.
    if cohort.origin != "stayed" and assembly.timeline.months is None:
        labelled_at = people.positions_among(cohort.population, rows)
    return Population(
        assembly.rows(cohort.population), cohort.origin, labelled_at if (labelled_at >= 0).any() else None
    )


def _origins(source: Source, cohort: Cohort, timeline: Timeline) -> dict[str, Fact]:
    facts = {"data.synthetic": Fact(source.synthetic, Unit.FLAG), "data.population": Fact(cohort.origin, Unit.KEY)}
    if timeline.as_of is not None and timeline.months is None:
        facts["data.as_of"] = Fact(str(np.datetime64(int(timeline.as_of[0]), "D")), Unit.DATE)
    return facts
