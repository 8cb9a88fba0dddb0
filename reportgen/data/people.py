"""Which rows are the same person."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from reportgen.data.cells import Cells
from reportgen.data.guards.identity import names_a_person
from reportgen.data.guards.survey import Survey
from reportgen.data.source import Source
from reportgen.data.values.column import Column
from reportgen.data.values.ids import as_ids
from reportgen.thresholds.data import MIN_ID_ROWS


@dataclass(frozen=True)
class People:
    column: str | None
    ids: Cells
    """Each row's id, else its number."""
    codes: np.ndarray
    """Shared by the rows of one person. A row without an id is a person of its own."""

    def positions_among(self, rows: np.ndarray, known: np.ndarray) -> np.ndarray:
        """For each row, the position in `known` of a row of the same person, or -1."""
        position = np.full(self.codes.max() + 1, -1)
        position[self.codes[known]] = np.arange(len(known))
        return position[self.codes[rows]]


def people_of(source: Source, survey: Survey) -> People:
    own = np.arange(source.score.stop, dtype=np.int32)
    if survey.id is None:
        return People(None, Cells(pa.array(source.numbers), own), own)
    ids = as_ids(survey.id, source.columns[survey.id])
    people = People(survey.id, ids, np.where(ids.empty[ids.codes], own + len(ids.values), ids.codes))
    for part in (source.test, source.score):
        if (
            part.stop > part.start
            and not names_a_person(survey.id)
            and _restarts(people, survey, own[source.training], own[part])
        ):
            people.codes[part] = own[part] + len(ids.values)
    return people


def _restarts(people: People, survey: Survey, training: np.ndarray, rows: np.ndarray) -> bool:
    """Whether another file gives the same ids to other people, as a row counter does. No column then agrees."""
    match = people.positions_among(rows, training)
    rows, namesakes = rows[match >= 0], training[match[match >= 0]]

    def agrees(column: Column) -> bool:
        ours, theirs = column.at(rows), column.at(namesakes)
        by_chance = (ours == np.roll(theirs, len(rows) // 2)).mean()
        return bool((ours == theirs).mean() > (2 + by_chance) / 3)

    return len(rows) >= MIN_ID_ROWS and not any(map(agrees, survey.used))
