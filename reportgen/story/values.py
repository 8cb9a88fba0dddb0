"""Facts as a template sees them, and the filters that word them.

A printed fact is a token, one private-use character, which is exchanged for its text and trace afterwards. So a fact
stays traceable through `~`, `join` and any word that quotes it, and a digit outside a token has no source.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from jinja2 import Undefined

from reportgen.findings import Fact, Unit

if TYPE_CHECKING:
    from reportgen.story.printer import Printer

LIST_COMMA, LIST_END = "\ue000", "\ue001"
"""Stand for the language's own ", " and " and " until the text is finished."""

Style = Literal["usual", "about", "signed", "spelled", "odds", "fraction", "who", "per"]


def _comparison(compare: Callable[[Any, Any], bool]) -> Callable[[Value, Any], bool]:
    def method(self: Value, other: Any) -> bool:
        right = other._fact.value if isinstance(other, Value) else other
        return self._fact.value is not None and right is not None and compare(self._fact.value, right)

    return method


@dataclass(frozen=True, eq=False, repr=False)
class Value:
    """The sandbox hides every name that starts with an underscore. A comparison with an unknown value is false."""

    _name: str
    _fact: Fact
    _printer: Printer
    _style: Style = "usual"
    _part: str = ""
    _whole: Fact | None = None
    """The fact as it was found, where this is a part of it (low, high or rows) or has been restyled."""

    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)

    def __eq__(self, other: object) -> bool:
        return bool(self._fact.value == (other._fact.value if isinstance(other, Value) else other))

    def __hash__(self) -> int:
        return hash(self._fact.value)

    def __bool__(self) -> bool:
        return bool(self._fact.value)

    def __str__(self) -> str:
        return self._printer.token(self._printer.span(self))

    @property
    def low(self) -> Value:
        return self._changed("low", value=self._fact.low, low=None, high=None)

    @property
    def high(self) -> Value:
        return self._changed("high", value=self._fact.high, low=None, high=None)

    @property
    def rows(self) -> Value:
        return self._changed("rows", value=self._fact.rows, unit=Unit.COUNT, low=None, high=None, digits=None)

    @property
    def basis(self) -> str:
        return self._fact.basis

    def _changed(self, part: str = "", **changes: Any) -> Value:
        fact = replace(self._fact, **changes)
        return Value(self._name, fact, self._printer, self._style, part or self._part, self._whole or self._fact)


class Names:
    """The facts under one prefix, or the cells of one row."""

    def __init__(self, prefix: str, members: Mapping[str, Any], absent: Callable[[str], Undefined]) -> None:
        self._prefix, self._members, self._absent = prefix, members, absent

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._members[name] if name in self._members else self._absent(f"{self._prefix}.{name}")

    def __str__(self) -> str:
        raise TypeError(f"'{self._prefix}' is a group of facts. Name one of: {', '.join(self._members)}.")


class Rows(tuple[Names, ...]):
    def __str__(self) -> str:
        raise TypeError("a table cannot be printed. Name one of its cells, or loop over it.")


def is_known(value: Any) -> bool:
    return value._fact.value is not None if isinstance(value, Value) else not isinstance(value, Undefined | None)


def require(value: Any, *units: Unit) -> Value:
    """The value as a fact, of one of the units where any are given."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if not isinstance(value, Value):
        raise TypeError("a fact is needed here, not text or a plain number.")
    if units and value._fact.unit not in units:
        raise TypeError(f"'{value._name}' is a {value._fact.unit}, and this needs a {' or '.join(units)}.")
    return value


def _styled(style: Style, *units: Unit) -> Callable[[Any], Value]:
    return lambda value: replace(require(value, *units), _style=style)


def _unsigned(value: Any) -> Value:
    fact = require(value)._fact
    if fact.value is None or fact.number >= 0:
        return require(value)
    low, high = (None if end is None else -end for end in (fact.high, fact.low))
    return require(value)._changed(value=-fact.number, low=low, high=high)


def _plural(number: Any, one: Any, many: Any) -> Any:
    """Follows the number as it is shown: 1.2 expected leavers are "1 leaver"."""
    if isinstance(number, int):
        return one if number == 1 else many
    return one if require(number)._printer.is_singular(number) else many


def _range(value: Any) -> str:
    return require(value)._printer.form("range", low=str(value.low), high=str(value.high))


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
    "digits": lambda value, digits: require(value)._changed(digits=digits),
    "unsigned": _unsigned,
    "range": _range,
    "plural": _plural,
    "count": lambda number, one, many: f"{require(number)} {_plural(number, one, many)}",
    "listed": _listed,
}
