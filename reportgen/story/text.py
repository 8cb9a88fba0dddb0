"""Finished wording, in which every number remembers its fact."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields, is_dataclass
from typing import Any

from reportgen.findings import Basis


@dataclass(frozen=True)
class Trace:
    fact: str
    """Such as "list.lift", "list.lift.low" or "lift.deciles[0].rate"."""
    value: float
    basis: Basis
    explanation: str
    """What the number is, its range, the rows behind it and its basis, in the reader's words."""


@dataclass(frozen=True)
class Span:
    """A run of plain text, never markup, and free of control characters."""

    text: str
    strong: bool = False
    trace: Trace | None = None


@dataclass(frozen=True)
class Text:
    """One paragraph. It is false when empty."""

    spans: tuple[Span, ...] = ()

    def __str__(self) -> str:
        return "".join(span.text for span in self.spans)

    def __bool__(self) -> bool:
        return bool(self.spans)


def texts_in(part: Any) -> Iterator[Text]:
    """Every paragraph within any part of a story, in order."""
    if isinstance(part, Text):
        if part:
            yield part
    elif isinstance(part, tuple):
        for item in part:
            yield from texts_in(item)
    elif is_dataclass(part):
        for field in fields(part):
            yield from texts_in(getattr(part, field.name))


def printable(text: str) -> str:
    """The user's text on one line, without what XML cannot hold or what could pass for a fact's token."""
    return re.sub(r"[\x00-\x20\x7f-\x9f\u2028\u2029\ud800-\uf8ff\ufffe\uffff\U000f0000-\U0010ffff]+", " ", text).strip()
