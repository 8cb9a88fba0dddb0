"""Facts as a template sees them, and the filters that word them.

A printed fact is a token, one private-use character, which is exchanged for its text and trace afterwards. So a fact
stays traceable through `~`, `join` and any word that quotes it, and a digit outside a token has no source.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from jinja2 import ChainableUndefined, Undefined

from reportgen.findings import Fact, Unit
from reportgen.story.marks import LIST_COMMA, LIST_END

if TYPE_CHECKING:
    from reportgen.story.printer import Printer

PARTS = ("low", "high", "rows", "basis")
"""All that a template can read from a Value."""
LEAST_PERCENTAGE = 2
"""A share that is compared with this much or more has been taken for a percentage."""

Style = Literal["usual", "about", "signed", "spelled", "odds", "fraction", "who", "per"]


class Absent(ChainableUndefined):
    """A fact or table that this run lacks: false and empty, but never printed."""

    __slots__ = ()
    __str__ = ChainableUndefined._fail_with_undefined_error

    def __iter__(self) -> Iterator[Any]:
        return iter(())


def absent(name: str) -> Absent:
    return Absent(f"this run has no '{name}'. Put it behind {{% if {name} is defined %}}.")


def _comparison(compare: Callable[[Any, Any], bool]) -> Callable[[Value, Any], bool]:
    def method(self: Value, other: Any) -> bool:
        if self.fact.unit in (Unit.SHARE, Unit.POINTS) and _is_percentage(other):
            raise TypeError(f"'{self.name}' is a fraction, so compare it with one: 0.5 for 50%.")
        right = unwrapped(other)
        return self.fact.value is not None and right is not None and compare(self.fact.value, right)

    return method


def _is_percentage(other: Any) -> bool:
    return isinstance(other, str) or (isinstance(other, int | float) and abs(other) >= LEAST_PERCENTAGE)


@dataclass(frozen=True, eq=False, repr=False)
class Value:
    """A fact that prints itself and compares like a number. A comparison with an unknown value is false."""

    name: str
    fact: Fact
    printer: Printer
    style: Style = "usual"
    part: str = ""
    whole: Fact | None = None
    """The fact as it was found, where this is a part of it (low, high or rows) or has been restyled."""

    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __eq__(self, other: object) -> bool:
        return bool(self.fact.value == unwrapped(other))

    def __hash__(self) -> int:
        return hash(self.fact.value)

    def __bool__(self) -> bool:
        return bool(self.fact.value)

    def __str__(self) -> str:
        return self.printer.token(self.printer.span(self))

    @property
    def low(self) -> Value:
        return self.changed("low", value=self.fact.low, low=None, high=None)

    @property
    def high(self) -> Value:
        return self.changed("high", value=self.fact.high, low=None, high=None)

    @property
    def rows(self) -> Value:
        return self.changed("rows", value=self.fact.rows, unit=Unit.COUNT, low=None, high=None, digits=None)

    @property
    def basis(self) -> str:
        return self.fact.basis

    def changed(self, part: str = "", **changes: Any) -> Value:
        fact = replace(self.fact, **changes)
        return Value(self.name, fact, self.printer, self.style, part or self.part, self.whole or self.fact)


class Names:
    """The facts under one prefix, or the cells of one row."""

    def __init__(self, prefix: str, members: Mapping[str, Any]) -> None:
        self._prefix, self._members = prefix, members

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._members[name] if name in self._members else absent(f"{self._prefix}.{name}")

    def __str__(self) -> str:
        raise TypeError(f"'{self._prefix}' is a group of facts. Name one of: {', '.join(self._members)}.")


def unwrapped(value: Any) -> Any:
    return value.fact.value if isinstance(value, Value) else value


def is_known(value: Any) -> bool:
    return not isinstance(unwrapped(value), Undefined | None)


def require(value: Any, *units: Unit) -> Value:
    """The value as a fact, of one of the units where any are given."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if not isinstance(value, Value):
        raise TypeError("a fact is needed here, not text or a plain number.")
    if units and value.fact.unit not in units:
        raise TypeError(f"'{value.name}' is a {value.fact.unit}, and this needs a {' or '.join(units)}.")
    return value


def _styled(style: Style, *units: Unit) -> Callable[[Any], Value]:
    return lambda value: replace(require(value, *units), style=style)


def _digits(value: Any, digits: Any) -> Value:
    if not isinstance(digits, int):
        raise TypeError("digits takes a whole number, as in digits(1).")
    return require(value).changed(digits=digits)


def _unsigned(value: Any) -> Value:
    fact = require(value).fact
    if fact.value is None or fact.number >= 0:
        return require(value)
    low, high = (None if end is None else -end for end in (fact.high, fact.low))
    return require(value).changed(value=-fact.number, low=low, high=high)


def _plural(number: Any, one: Any, many: Any) -> Any:
    """Follows the number as it is shown: 1.2 expected leavers are "1 leaver"."""
    if isinstance(number, int):
        return one if number == 1 else many
    return one if require(number).printer.is_singular(number) else many


def _count(number: Any, one: Any, many: Any) -> str:
    return f"{require(number)} {_plural(number, one, many)}"


def _range(value: Any) -> str:
    return require(value).printer.form("range", low=str(value.low), high=str(value.high))


def _listed(items: Iterable[Any]) -> str:
    *first, last = [text for item in items if (text := str(item).strip())] or [""]
    return f"{LIST_COMMA.join(first)}{LIST_END}{last}" if first else last


FILTERS: dict[str, Callable[..., Any]] = {
    "about": _styled("about"),
    "signed": _styled("signed"),
    "spelled": _styled("spelled", Unit.COUNT),
    "odds": _styled("odds", Unit.SHARE),
    "fraction": _styled("fraction", Unit.SHARE),
    "who": _styled("who", Unit.RULE),
    "per": _styled("per", Unit.COLUMN),
    "digits": _digits,
    "unsigned": _unsigned,
    "range": _range,
    "plural": _plural,
    "count": _count,
    "listed": _listed,
}
