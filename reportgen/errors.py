"""The failures that reach a user as one short message instead of a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class ReportgenError(Exception):
    """A failure whose message names the place and the remedy."""

    exit_code = 1


class InputError(ReportgenError):
    """Data, a config or a template that the user must fix."""

    exit_code = 2


class OutputError(ReportgenError):
    """A file that could not be written."""


def nearest(name: str, known: Iterable[str], listed: int = 12) -> str:
    """A sentence that offers the closest known name, or lists the choices when none is close."""
    by_folded = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(name.casefold(), by_folded, n=1):
        return f"Did you mean '{by_folded[close[0]]}'?"
    choices = list(by_folded.values())
    return f"Choose from: {', '.join(choices[:listed])}{', ...' if len(choices) > listed else '.'}"
