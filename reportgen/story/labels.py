"""Checks the config's words for columns against the columns that there are."""

from collections.abc import Callable, Collection
from difflib import get_close_matches

from reportgen.data.names import folded
from reportgen.errors import InputError
from reportgen.findings import Columns


def check_labels(labelled: Collection[str], columns: Columns, target: str, notice: Callable[[str], None]) -> None:
    """A misspelt name is an error. A column that this month's export has dropped is only worth a notice."""
    known = {folded(name): name for name in (*columns.used, *columns.set_aside, target)}
    unlabelled = known.keys() - set(map(folded, labelled))
    for name in labelled:
        if folded(name) in known:
            continue
        if close := get_close_matches(folded(name), unlabelled, n=1, cutoff=0.8):
            raise InputError(f"labels: the data has no column '{name}'. Did you mean '{known[close[0]]}'?")
        notice(f"labels: the data has no column '{name}', so its label is not used.")
