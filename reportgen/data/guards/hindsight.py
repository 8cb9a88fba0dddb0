"""The guards against columns that could only be known with hindsight."""

import numpy as np

from reportgen.config.data import Data
from reportgen.data.guards.leaks import correlation, leak_of, leaking_dates
from reportgen.data.guards.sample import Sample
from reportgen.data.guards.survey import Survey
from reportgen.data.guards.telltales import shows_activity
from reportgen.data.timeline import Timeline, looks_back
from reportgen.data.values.dates import names_last_activity
from reportgen.findings import Kind
from reportgen.thresholds.data import SAME_SIGNAL_CORRELATION, STRAY_SHARE

_MONTH_DAYS = 31


def guarded(survey: Survey, timeline: Timeline, sample: Sample, target: str, data: Data) -> Survey:
    values = {column.name: timeline.values(column, sample.rows) for column in survey.used}

    def still_used(*kinds: Kind) -> dict[str, np.ndarray]:
        return {column.name: values[column.name] for column in survey.used if column.kind in kinds}

    if sample.can_judge:
        leaks = {each.name: leak_of(each, values[each.name], target, sample) for each in survey.used}
        survey = survey.without({name: reason for name, reason in leaks.items() if reason})
    if sample.binary:
        late = [name for name, days in still_used(Kind.DAYS).items() if _in_window(name, days, timeline, data)]
        survey = survey.without(dict.fromkeys(late, "leak_window"))
    if data.inactive and sample.can_judge:
        recent = [
            name
            for name, each in still_used(Kind.NUMBER, Kind.INTEGER, Kind.FLAG).items()
            if shows_activity(each, sample)
        ]
        survey = survey.without(dict.fromkeys(recent, "leak_window"))
    numbers = still_used(Kind.NUMBER, Kind.INTEGER)
    if sample.binary and sample.can_judge:
        survey = survey.without(dict.fromkeys(leaking_dates(still_used(Kind.DAYS), numbers, sample), "leak_pair"))
    echoes = [name for name, days in still_used(Kind.DAYS).items() if any(_repeats(days, n) for n in numbers.values())]
    return survey.without(dict.fromkeys(echoes, "repeats"))


def _in_window(name: str, days_before: np.ndarray, timeline: Timeline, data: Data) -> bool:
    """In one export the outcome window ends on the as-of date. In a table of months it starts after each row's."""
    if timeline.months is not None:
        return looks_back(name) and bool((days_before < 0).mean() > STRAY_SHARE)
    window = data.inactive.days if data.inactive else timeline.window * _MONTH_DAYS
    return names_last_activity(name) and bool((days_before < window - 1).any())


def _repeats(days: np.ndarray, number: np.ndarray) -> bool:
    nearly_as_filled = np.isnan(number).mean() <= np.isnan(days).mean() + 0.1
    return bool(nearly_as_filled) and abs(correlation(days, number)) >= SAME_SIGNAL_CORRELATION
