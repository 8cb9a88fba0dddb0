"""Rules, levels and columns in the reader's words."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from reportgen.data.names import folded
from reportgen.findings import NO, RARE, YES, Kind, Unit
from reportgen.rounding import digits_for, digits_needed
from reportgen.rules import Condition, Rule
from reportgen.story.formats import Formats
from reportgen.story.marks import HIGH, LOW
from reportgen.story.nouns import Noun, noun_for, singular
from reportgen.story.spec import Case
from reportgen.story.text import printable

_ORDINAL = re.compile(r"^\d+[.)] +(?=\D)")
"""As in "2. Married", where the number is there only to order the levels."""
_YES_OR_NO = ("flag", "item", "role", "state", "done")
_YEARS = range(1900, 2101)


class Phrases:
    """`say(path, **names)` gives the finished word at a dotted path."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        labels: Mapping[str, str],
        case: Case,
        formats: Formats,
        say: Callable[..., str],
    ) -> None:
        self._kinds, self._language, self._formats = kinds, case.language, formats
        self._joiners = case.words["formats"]
        self._labels = {folded(column): label for column, label in labels.items()}
        self._say = cache(say)
        self._noun = cache(self._make_noun)

    def column(self, column: str) -> str:
        noun = self._noun(column)
        labelled = folded(column) in self._labels
        return noun.name if labelled else self._say("rules.column", **self._parts(noun))

    def one_of(self, column: str) -> str:
        """What one unit of a column is called: "year of experience"."""
        return self._say("rules.per", **self._parts(self._noun(column), one=True))

    def level(self, level: str) -> str:
        return self._say("rules.rare") if level == RARE else _ORDINAL.sub("", printable(level))

    def rule(self, rule: Rule, who: bool = False) -> str:
        conditions = sorted(_merged(rule.conditions), key=self._position)
        if not who:
            return self._joiners["comma"].join(map(self.condition, conditions))
        before, among, after = (
            [self.condition(each, who=True) for each in conditions if self._position(each)[0] == position]
            for position in range(3)
        )
        return self._say("rules.who", before=" ".join(before), among=self._listed(among), after=self._listed(after))

    def condition(self, condition: Condition, who: bool = False) -> str:
        noun = self._noun(condition.column)
        if condition.blank:
            return self._say("rules.blank", who=who, negated=condition.negated, name=self.column(condition.column))
        if condition.levels:
            return self._levels(condition, who)
        test, low, high = _bounds(condition, self._kinds.get(condition.column) in (Kind.INTEGER, Kind.DAYS))
        style = noun.style
        if style == "ago" and (ends := _ahead(test, low, high)):
            style, (test, low, high) = "ahead", ends
        one = (high if test in ("under", "between") else low) == 1
        nothing = test == "exactly" and low == 0
        parts = self._parts(noun, one=one and test != "at_least") | {"one": one, "things": noun.thing}
        phrase = self._say(f"rules.{style}", test=test, nothing=nothing, who=who, low=LOW, high=HIGH, **parts)
        exact = test != "exactly"
        return phrase.replace(LOW, self._number(low, noun, exact)).replace(HIGH, self._number(high, noun, exact))

    def _levels(self, condition: Condition, who: bool) -> str:
        style, negated = self._style(condition), condition.negated
        parts = self._parts(self._noun(condition.column))
        if style in _YES_OR_NO:
            negated ^= condition.levels[0].casefold() == NO
        levels = self._listed([self._level_in_phrase(level, style) for level in condition.levels], "or")
        parts["level_article"] = self._article(levels)
        return self._say(f"rules.{style}", who=who, negated=negated, levels=levels, **parts)

    def _style(self, condition: Condition) -> str:
        """The column's own style, unless the levels read badly in it."""
        style = self._noun(condition.column).style
        if not condition.levels:
            return "blank" if condition.blank else style
        if len(condition.levels) == 1 and condition.levels[0].casefold() in (YES, NO):
            return style if style in _YES_OR_NO else "flag"
        for other, pattern in self._language.levels.items():
            if any(re.fullmatch(pattern, level, re.IGNORECASE) for level in condition.levels):
                return "named" if other == "itself" and (len(condition.levels) > 1 or condition.negated) else other
        return style if style in ("sex", "place", "area", "sort") else "named"

    def _position(self, condition: Condition) -> tuple[int, int]:
        """The part of the phrase that a condition goes in, and its place there."""
        style, leading = self._style(condition), self._language.leading
        return (0, leading.index(style)) if style in leading else (2 if style in self._language.trailing else 1, 0)

    def _level_in_phrase(self, level: str, style: str) -> str:
        """A level that is plainly not a proper name loses its capital: "month-to-month", but "Norte"."""
        text = self.level(level).replace("_", " ")
        common = style == "sex" or (style not in ("place", "area") and re.search(r"[\s-]", text))
        return text.lower() if common and text[1:].islower() else text

    def _listed(self, items: list[str], last: str = "and") -> str:
        *first, final = items or [""]
        comma, conjunction = self._joiners["comma"], self._joiners[last]
        return f"{comma.join(first)}{conjunction}{final}" if first else final

    def _parts(self, noun: Noun, one: bool = False) -> dict[str, Any]:
        thing, unit = noun.thing, noun.unit
        if one:
            thing = singular(thing, self._language) if noun.style in ("count", "span") else thing
            unit = singular(unit, self._language)
        return {"style": noun.style, "name": noun.name, "thing": thing, "unit": unit, "article": self._article(thing)}

    def _article(self, word: str) -> str:
        return self._say("rules.article", first=word[:1])

    def _number(self, value: float | None, noun: Noun, exact: bool) -> str:
        if value is None:
            return ""
        if noun.style == "year" and value in _YEARS:
            return f"{value:.0f}"
        return self._formats.number(value, Unit.NUMBER, digits_needed(value, digits_for(value, 6 if exact else 3)))

    def _make_noun(self, column: str) -> Noun:
        kind = self._kinds.get(column, Kind.NUMBER)
        return noun_for(column, kind, self._labels.get(folded(column)), self._language)


def _merged(conditions: tuple[Condition, ...]) -> list[Condition]:
    """Two bounds on one column are one band."""
    merged: dict[Any, Condition] = {}
    for condition in conditions:
        bounded = condition.at_least is not None or condition.under is not None
        key = condition.column if bounded else condition
        before = merged.get(key, condition)
        lows = [each.at_least for each in (before, condition) if each.at_least is not None]
        highs = [each.under for each in (before, condition) if each.under is not None]
        band = Condition(condition.column, max(lows, default=None), min(highs, default=None))
        merged[key] = band if bounded else condition
    return list(merged.values())


def _bounds(condition: Condition, whole: bool) -> tuple[str, float | None, float | None]:
    """The test to word and its numbers. Between whole numbers both ends are included, as people say them."""
    low, high = (end if end is None or not whole else math.ceil(end) for end in (condition.at_least, condition.under))
    if condition.exactly is not None:
        return "exactly", condition.exactly, None
    if high is None:
        return "at_least", low, None
    if low is None:
        return "under", None, high
    if not whole:
        return "band", low, high
    return ("exactly", low, None) if high - low == 1 else ("between", low, high - 1)


def _ahead(test: str, low: float | None, high: float | None) -> tuple[str, float | None, float | None] | None:
    """Bounds on days ago, as days ahead, where they reach into the future as a contract's end does."""
    if not ((low or 0) < 0 or (test == "under" and (high or 0) <= 0)):
        return None
    across = test == "between" and (high or 0) > 0
    return "across" if across else test, low and abs(low), high and abs(high)
