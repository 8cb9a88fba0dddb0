"""Turns facts into traced spans, and rendered templates into finished paragraphs."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from reportgen.findings import Basis, Fact, Unit
from reportgen.rounding import on_display, rounded, usual_digits
from reportgen.rules import Rule
from reportgen.story.formats import NUMERIC, UNKNOWN, Formats
from reportgen.story.marks import FIRST_TOKEN, HIGH, LIST_COMMA, LIST_END, LOW, ROWS, TOKEN
from reportgen.story.phrases import Phrases
from reportgen.story.spec import Case
from reportgen.story.text import Span, Text, Trace
from reportgen.story.values import Value

_SENTENCE_END = re.compile(r"(?:^|[^\s.]{3}|[\d%)])[.?!] $")
_ODDS = (*((1, whole) for whole in (*range(2, 11), 12, 15, 20, 25, 30, 40, 50, 100, 200)), (2, 3), (3, 4))
_ODDS += tuple((part, 10) for part in (3, 4, 6, 7, 8, 9))
ODDS_TOLERANCE = 0.06
"""How far "1 in 4" may be from the share that it stands for, as a part of that share or of its complement."""


class Printer:
    """`say(path, **names)` gives the rendered word at a dotted path, and `describe(name)` a fact's description."""

    def __init__(
        self,
        formats: Formats,
        phrases: Phrases,
        case: Case,
        say: Callable[..., str],
        describe: Callable[[str], str],
    ) -> None:
        self.formats, self.phrases = formats, phrases
        self._words, self._say, self._describe = case.words, say, describe
        self._mending = case.language.mending
        self._spans: list[Span] = []
        self._tokens: dict[Span, str] = {}
        self._tracing = True
        self._explanation = cache(self._make_explanation)

    def token(self, span: Span) -> str:
        if span not in self._tokens:
            self._tokens[span] = chr(FIRST_TOKEN + len(self._spans))
            self._spans.append(span)
        return self._tokens[span]

    def form(self, name: str, **parts: Any) -> str:
        return self._say(f"formats.{name}", **parts)

    def span(self, value: Value) -> Span:
        fact = value.fact
        if fact.value is None:
            return Span(UNKNOWN)
        if fact.unit in NUMERIC:
            return Span(self._number(value), trace=self._trace(value))
        if isinstance(fact.value, Rule):
            return Span(self.phrases.rule(fact.value, who=value.style == "who"))
        if fact.unit is Unit.COLUMN:
            word = self.phrases.one_of if value.style == "per" else self.phrases.column
            return Span(word(str(fact.value)))
        if fact.unit is Unit.LABEL:
            return Span(self.phrases.level(str(fact.value)))
        if fact.unit in (Unit.KEY, Unit.FLAG):
            raise TypeError(f"'{value.name}' is for conditions, or for looking up a word as in w.models[key].")
        return Span(self.formats.fact(fact))

    def is_singular(self, value: Value) -> bool:
        fact = value.fact
        if fact.value is None:
            return False
        shown = rounded(on_display(fact.number, fact.unit), usual_digits(fact))
        return self.formats.locale.plural_form(abs(shown)) == "one"

    def plain(self, rendered: str) -> str:
        """Rendered text with its tokens filled in, and no markup read."""
        return TOKEN.sub(lambda token: self._spans[ord(token[0]) - FIRST_TOKEN].text, self._tidy(rendered))

    def paragraph(self, rendered: str, capital: bool = True) -> Text:
        spans: list[Span] = []
        opens_sentence = capital
        for number, run in enumerate(self._tidy(rendered).split("**")):
            for piece in filter(None, TOKEN.split(run)):
                is_token = TOKEN.match(piece)
                span = self._spans[ord(piece) - FIRST_TOKEN] if is_token else Span(_capitalise_within(piece))
                text = capitalised(span.text) if opens_sentence else span.text
                if text:
                    _append(spans, Span(text, number % 2 == 1, span.trace))
                    ending = "".join(each.text for each in spans[-3:])[-8:]
                    opens_sentence = not is_token and bool(_SENTENCE_END.search(ending))
        return Text(tuple(spans))

    def _tidy(self, rendered: str) -> str:
        if LIST_END in rendered:
            rendered = rendered.replace(LIST_COMMA, self.form("comma")).replace(LIST_END, self.form("and"))
        rendered = re.sub(r"[ \t\r\n]+", " ", rendered)
        for pattern, replacement in self._mending.items():
            rendered = re.sub(pattern, replacement, rendered)
        return rendered.strip(" ")

    def _number(self, value: Value) -> str:
        fact, style = value.fact, value.style
        usual = self.formats.fact(fact)
        if style == "about":
            return self.formats.about(fact.number, fact.unit)
        if style == "signed" and fact.number > 0 and re.search(r"[1-9]", usual):
            return f"+{usual}"
        if style == "spelled" and usual in self._words["numbers"]:
            return self._say(f"numbers.{usual}")
        if style == "fraction" and fact.number > 0:
            whole = round(1 / fact.number)
            if abs(whole * fact.number - 1) < ODDS_TOLERANCE / 4 and str(whole) in self._words["fractions"]:
                return self._say(f"fractions.{whole}")
        if style == "odds" and (odds := _odds(fact)):
            return self.plain(self.form("odds", part=odds[0], whole=odds[1]))
        return usual

    def explanation(self, name: str, fact: Fact, part: str = "") -> str:
        """What a fact is, its range, the rows behind it and its basis. `part` is low, high or rows."""
        ranged = fact.low is not None and fact.high is not None
        text = self._explanation(re.sub(r"\[\d+\]", "", name), part, fact.basis, ranged, fact.rows is not None)
        if ranged:
            low, high = (self.formats.fact(replace(fact, value=end)) for end in (fact.low, fact.high))
            text = text.replace(LOW, low).replace(HIGH, high)
        return text if fact.rows is None else text.replace(ROWS, self.formats.number(fact.rows, Unit.COUNT, 0))

    def _trace(self, value: Value) -> Trace | None:
        if not self._tracing or not value.name:
            return None
        fact = value.whole or value.fact
        name = f"{value.name}.{value.part}" if value.part else value.name
        return Trace(name, value.fact.number, fact.basis, self.explanation(value.name, fact, value.part))

    def _make_explanation(self, name: str, part: str, basis: Basis, ranged: bool, counted: bool) -> str:
        """Worded once for a table's whole column, with slots for each cell's range and rows."""
        self._tracing = False
        try:
            slots = {"low": LOW * ranged, "high": HIGH * ranged, "rows": ROWS * counted}
            what = self._describe(name).strip().rstrip(".")
            return str(self.paragraph(self.form("trace", what=what, part=part, basis=basis, **slots)))
        finally:
            self._tracing = True


def _odds(fact: Fact) -> tuple[int, int] | None:
    """The everyday odds nearest to a share. An assumption is never rounded."""
    part, whole = min(_ODDS, key=lambda odds: abs(odds[0] / odds[1] - fact.number))
    allowed = 1e-9 if fact.basis is Basis.ASSUMED else ODDS_TOLERANCE * min(fact.number, 1 - fact.number)
    return (part, whole) if abs(part / whole - fact.number) <= allowed else None


def _append(spans: list[Span], span: Span) -> None:
    if spans and spans[-1].trace is None and span.trace is None and spans[-1].strong == span.strong:
        span = replace(span, text=spans.pop().text + span.text)
    spans.append(span)


def capitalised(text: str) -> str:
    """Leaves alone a first word such as iPhone or save_rate."""
    first = re.match(r"[^\W\d_][\w'’-]*(?:\.\w+)*", text)
    plain = first and first[0].islower() and not re.search(r"[_.]", first[0])
    return text[0].upper() + text[1:] if plain else text


def _capitalise_within(text: str) -> str:
    return re.sub(r"((?:^|[^\s.]{3})[.?!] )(\S+)", lambda found: found[1] + capitalised(found[2]), text)
