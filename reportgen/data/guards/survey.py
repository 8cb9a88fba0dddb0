"""Every column's role: the id, typed for use, or set aside with a reason."""

from collections.abc import Collection, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from reportgen.config.schema import Config
from reportgen.data.guards.identity import Identifier, Rank, identifier
from reportgen.data.log import Step
from reportgen.data.names import matches
from reportgen.data.source import Source
from reportgen.data.units import fingerprints, repeats
from reportgen.data.values.column import Column
from reportgen.data.values.dates import month_of
from reportgen.data.values.impossible import within_a_lifetime
from reportgen.data.values.reader import ColumnReader
from reportgen.data.values.traits import trait_named, trait_of
from reportgen.errors import InputError
from reportgen.findings import RARE, Kind
from reportgen.thresholds.data import MAX_LEVELS, MAX_POOLED_SHARE, MIN_LEVEL_ROWS, UNIQUE_SHARE

_MOST_TO_MERGE = 2_000
"""Where this many spellings do not cover most rows, merging them will not help."""


@dataclass(frozen=True)
class Survey:
    id: str | None
    period: Column | None
    columns: Mapping[str, Column]
    """Those that were typed, whether or not the models will use them."""
    set_aside: Mapping[str, str]
    traits: Mapping[str, str]
    included: Collection[str]
    context: Collection[str]
    """The columns that analyses will ask for."""

    @property
    def used(self) -> list[Column]:
        return [column for name, column in self.columns.items() if name not in self.set_aside]

    @property
    def steps(self) -> list[Step]:
        """The cleaning of the columns that the models or the analyses will see."""
        seen = [each for name, each in self.columns.items() if name not in self.set_aside or name in self.context]
        return [step for column in seen for step in column.steps]

    def without(self, reasons: Mapping[str, str]) -> "Survey":
        """With these columns set aside too, unless the user has included them."""
        guarded = {name: reason for name, reason in reasons.items() if name not in self.included}
        return replace(self, set_aside={**guarded, **self.set_aside})


def survey_columns(
    source: Source, config: Config, reader: ColumnReader, protected: Collection[str], wanted: Collection[str]
) -> Survey:
    data = config.data
    included = {source.find(name, "data.include") for name in data.include}
    named = {source.find(name, "A column named in the config") for name in config.named_columns}
    named |= {source.find(name, "measures") for name in wanted if not matches(name, [source.target])}
    period = reader.dates(source.find(data.period, "data.period")) if data.period else None
    others = [name for name in source.columns if name not in (source.target, period and period.name)]
    found = _identifiers(source, others, reader, period)
    id_ = source.find(data.id, "data.id") if data.id else _likeliest_id(found)
    aside = {name: each.reason for name, each in found.items() if name not in included}
    aside |= _stated_reasons(source, config, id_, period)
    columns = {}
    for name in others:
        if name not in aside or name in named or (aside[name] in ("excluded", "derived") and trait_named(name)):
            columns[name] = _typed(name, reader, required=name in named or name in included, capped=name not in named)
        elif aside[name] in ("excluded", "derived"):
            # Such a column may still date the export, but a doubt about it stops nothing.
            with suppress(InputError):
                columns[name] = reader.measurement(name)
    typed = {name: column for name, column in columns.items() if column}
    traits = {name: trait for name, column in typed.items() if (trait := trait_of(name, column.levels))}
    typed |= _within_lifetimes(typed, traits, {source.find(name, "data.ranges") for name in data.ranges})
    survey = Survey(id_, period, typed, aside, traits, included, named | set(traits))
    survey = survey.without({name: "protected" for name, trait in traits.items() if trait in protected})
    empty = {name: reason for name, column in columns.items() if (reason := _uninformative(column))}
    return replace(survey, set_aside={**empty, **survey.set_aside})


def _within_lifetimes(columns: Mapping[str, Column], traits: Mapping[str, str], ranged: Set[str]) -> dict[str, Column]:
    ages = [columns[name] for name, trait in traits.items() if trait == "age"]
    oldest = max((age.seen.max(initial=0) for age in ages if not age.levels and not age.holds_births), default=0)
    return {name: within_a_lifetime(each, oldest) for name, each in columns.items() if oldest and name not in ranged}


def _identifiers(
    source: Source, names: list[str], reader: ColumnReader, period: Column | None
) -> dict[str, Identifier]:
    def among(people: int) -> dict[str, Identifier]:
        found = {name: identifier(name, source.columns[name], reader.counts(name), people) for name in names}
        return {name: each for name, each in found.items() if each}

    people = _fewest_people(source, period)
    found = among(people)
    if _likeliest_id(found) is None:
        # In an export that was pasted in twice, an id is unique only among the distinct rows.
        rows = fingerprints((cells.codes[source.training] for cells in source.columns.values()), source.training.stop)
        if (distinct := int((~repeats(rows)).sum())) < UNIQUE_SHARE * people:
            found |= {name: each for name, each in among(distinct).items() if each.rank >= Rank.CODED}
    return found


def _fewest_people(source: Source, period: Column | None) -> int:
    """The rows of the fullest period."""
    if period is not None and len(period.seen):
        months = np.unique(month_of(period.values), return_inverse=True)[1]
        return int(np.bincount(months, period.counts).max())
    if source.file_months is not None:
        return int(np.bincount(source.file_months).max())
    return int((~source.filtered[source.training]).sum())


def _likeliest_id(found: Mapping[str, Identifier]) -> str | None:
    return max((name for name in found if found[name].rank), key=lambda name: found[name].rank, default=None)


def _stated_reasons(source: Source, config: Config, id_: str | None, period: Column | None) -> dict[str, str]:
    data = config.data
    reasons = {source.find(name, "data.exclude"): "excluded" for name in data.exclude}
    if both := set(reasons) & {source.find(name, "data.include") for name in data.include}:
        raise InputError(f"'{min(both)}' is in both data.include and data.exclude. Take it off one.")
    if id_ == source.target:
        raise InputError(f"'{id_}' cannot be both the id and the target. Name another column for one of them.")
    roles = {id_: "id", period and period.name: "period"}
    if data.inactive:
        roles[source.find(data.inactive.column, "data.inactive.column")] = "derived"
    reasons |= {name: role for name, role in roles.items() if name}
    return {name: reason for name, reason in reasons.items() if name != source.target}


def _typed(name: str, reader: ColumnReader, required: bool, capped: bool) -> Column | None:
    """None for a column of so many categories that most of its rows would be pooled."""
    if column := reader.measurement(name):
        return column
    counts = np.sort(reader.counts(name))
    if (
        not required
        and len(counts) > _MOST_TO_MERGE
        and counts[-_MOST_TO_MERGE:].sum() < MAX_POOLED_SHARE * counts.sum()
    ):
        return None
    column = reader.categories(name)
    pooled = column.pooled(MAX_LEVELS if capped else None)
    rare = pooled.counts[pooled.values == len(pooled.levels) - 1].sum() if RARE in pooled.levels else 0
    crowded = (
        len(column.levels) > MAX_LEVELS and rare > MAX_POOLED_SHARE * pooled.counts[~np.isnan(pooled.values)].sum()
    )
    return None if crowded and not required else pooled


def _uninformative(column: Column | None) -> str | None:
    if column is None:
        return "many_levels"
    blanks = column.counts[np.isnan(column.values)].sum()
    if column.counts.sum() - blanks < min(MIN_LEVEL_ROWS, blanks):
        return "empty"
    if column.kind == Kind.CATEGORY and column.levels == (RARE,):
        return "many_levels"
    return "constant" if column.seen.min() == column.seen.max() and not blanks else None
