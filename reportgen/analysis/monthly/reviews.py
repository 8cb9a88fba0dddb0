"""What the limits must own up to: assumptions past their review date, and earlier runs that could not be read."""

from __future__ import annotations

from datetime import date

from reportgen.analysis.monthly.notes import console_notes
from reportgen.analysis.study import Answer, Study
from reportgen.config.assumptions import Assumption
from reportgen.findings import Unit, table


def analyse(study: Study) -> Answer:
    """Dates are judged against the run's period and not today, so that a rerun says the same."""
    for line in console_notes(study):
        study.progress(line)
    start = date.fromisoformat(f"{study.dataset.period}-01")
    overdue = [
        {"assumption": key, "owner": given.owner, "review": given.review.isoformat()}
        for key, given in study.config.assumptions
        if isinstance(given, Assumption) and given.review and given.review <= start
    ]
    tables = {
        "reviews.overdue": table(overdue, assumption=Unit.KEY, owner=Unit.LABEL, review=Unit.DATE),
        "history.damaged": table(({"period": period} for period in study.history.damaged), period=Unit.PERIOD),
    }
    return Answer(tables={name: rows for name, rows in tables.items() if rows})
