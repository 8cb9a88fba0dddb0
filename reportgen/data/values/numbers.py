"""Numbers as they are written: with either decimal mark, thousands marks, signs, currencies and units."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from reportgen.data.cells import Cells, mask, matching
from reportgen.data.vocabulary import CURRENCY_CODES

_CURRENCY = rf"(?:[a-z]{{0,2}}\p{{Sc}}|(?:{'|'.join(sorted(CURRENCY_CODES))})\.?)"
_WRITTEN = (
    rf"^'?(?P<before>[(+\-−–]?) ?(?P<currency>{_CURRENCY}?) ?(?P<between>[(\-−–]?) ?"
    r"(?P<digits>[.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,][\-–]|\.)?(?P<exponent>(?:e[+-]?\d+)?)"
    r"(?P<trailing>(?:- )?) ?(?P<unit>(?:%|\p{Sc}|[a-zà-ɏа-я°][a-zà-ɏа-я/.]{0,11})?) ?(?P<after>[)\-]?)$"
)
_WITH_POINT = r"^(?:\d*|[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:['’ ]\d{3})+))(?:\.\d+)?$"
_WITH_COMMA = r"^(?:\d*|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:['’ ]\d{3})+))(?:,\d+)?$"
_ACCOUNTING_ZERO = r"^(\p{Sc} *)[\-–]$|^[\-–]( *\p{Sc})$"
_MULTIPLES = {"k": 1e3, "m": 1e6, "mn": 1e6, "mio": 1e6, "b": 1e9, "bn": 1e9}


@dataclass(frozen=True)
class Numbers:
    values: np.ndarray
    """NaN for a value that is not a number."""
    money: bool = False
    """Whether they are written with a currency."""


@dataclass(frozen=True)
class Convention:
    """What a column's own values say about how to read it."""

    shown: frozenset[str] = frozenset()
    """The conventions under which alone some value makes sense."""
    doubtful: str | None = None
    """A value that reads differently under each."""


def _parts(text: pa.Array) -> dict[str, pa.Array]:
    found = pc.extract_regex(pc.utf8_lower(pc.utf8_normalize(text, "NFKC")), _WRITTEN)
    return {field.name: pc.fill_null(part, "") for field, part in zip(found.type, found.flatten(), strict=True)}


def decimal_convention(text: pa.Array) -> Convention:
    marked = text.filter(matching(text, r"\d[.,]\d"))
    if not len(marked):
        return Convention()
    digits = pc.replace_substring_regex(marked, r"^[^\d.,]+|\D+$", "")
    point, comma = matching(digits, _WITH_POINT), matching(digits, _WITH_COMMA)
    # Nobody who puts a dollar or a pound sign first writes three decimals after a comma.
    comma &= ~matching(marked, r"[$£]\d{1,3},\d{3}\)?$")
    shown = {mark for mark, only in ((".", point & ~comma), (",", comma & ~point)) if only.any()}
    shown = shown or {decimal for mark, decimal in (".,", ",.") if _marks_thousands(text, mark)}
    return Convention(
        frozenset(shown), marked[int((point & comma).argmax())].as_py() if (point & comma).any() else None
    )


def _marks_thousands(text: pa.Array, mark: str) -> bool:
    """Money has no third decimal, and whoever pads 1.230 to three of them does not write a bare 890 beside it."""
    grouped = rf"\d{{2,3}}[{mark}]\d{{3}}"
    money = matching(text, rf"\p{{Sc}} ?{grouped}$|^{grouped} ?\p{{Sc}}").any()
    return bool(money or (matching(text, rf"[{mark}]\d\d0\D*$").any() and matching(text, r"^\D*[1-8]\d\d\D*$").any()))


def read_numbers(cells: Cells, decimal: str) -> Numbers:
    """Each distinct value as a number. `decimal` decides only those that could be read either way."""
    if cells.typed:
        return Numbers(_finite(cells.values.cast(pa.float64(), safe=False)))
    return parse_numbers(cells.text, decimal)


def parse_numbers(text: pa.Array, decimal: str) -> Numbers:
    values = _plain(text) if decimal == "." else np.full(len(text), np.nan)
    rest = np.flatnonzero(np.isnan(values))
    rest = rest[matching(text.take(rest), r"[\p{Nd}\p{Sc}]")] if len(rest) else rest
    if not len(rest):
        return Numbers(values)
    parts = _parts(pc.replace_substring_regex(text.take(rest), _ACCOUNTING_ZERO, r"\10\2"))
    suffix = pc.utf8_rtrim(parts["unit"], "s.")
    multiple = _multiples(suffix, parts["currency"])
    values[rest] = _signed(parts, decimal) * multiple
    units = pc.binary_join_element_wise(parts["currency"], pc.if_else(multiple > 1, "", suffix), "")
    stated = mask(pc.not_equal(units, ""))
    if not stated.any():
        return Numbers(values)
    tally = pc.value_counts(units.filter(stated))
    unit = tally.field("values")[int(np.argmax(tally.field("counts")))]
    # Dollars beside euros, or months beside years, are not one measurement.
    values[rest[stated & mask(pc.not_equal(units, unit))]] = np.nan
    if unit.as_py() == "%":
        _match_percent_scale(values, rest[stated])
    return Numbers(values, money=bool(matching(pa.array([unit]), f"^{_CURRENCY}$")[0]))


def _multiples(suffix: pa.Array, currency: pa.Array) -> np.ndarray:
    """Without a currency, the m of 12m may be months or metres."""
    position = pc.fill_null(pc.index_in(suffix, pa.array(list(_MULTIPLES))), -1).to_numpy()
    multiple = np.array([*_MULTIPLES.values(), 1])[position]
    return np.where((position == 0) | mask(pc.not_equal(currency, "")), multiple, 1)


def _finite(numbers: pa.Array) -> np.ndarray:
    values = numbers.to_numpy(zero_copy_only=False)
    return np.where(np.isfinite(values), values, np.nan)


def _plain(text: pa.Array) -> np.ndarray:
    """The values that need no tidying, which in most columns is all of them."""
    try:
        return _finite(pc.if_else(pc.equal(text, ""), None, text).cast(pa.float64()))
    except pa.ArrowInvalid:
        return _finite(pc.if_else(matching(text, r"^-?\d+(\.\d+)?$"), text, None).cast(pa.float64()))


def _signed(parts: dict[str, pa.Array], decimal: str) -> np.ndarray:
    digits = parts["digits"]
    point, comma = matching(digits, _WITH_POINT), matching(digits, _WITH_COMMA)
    by_comma = comma & (~point | (decimal == ","))
    bare = pc.if_else(
        by_comma,
        pc.replace_substring(pc.replace_substring_regex(digits, r"[^\d,]", ""), ",", "."),
        pc.replace_substring_regex(digits, r"[^\d.]", ""),
    )
    readable = (point | comma) & mask(pc.not_equal(digits, ""))
    size = _finite(pc.if_else(readable, pc.binary_join_element_wise(bare, parts["exponent"], ""), None).cast("float64"))
    signs = pc.binary_join_element_wise(parts["before"], parts["between"], parts["trailing"], parts["after"], "")
    return np.where(matching(signs, r"[\-−–]|\(\)"), -size, np.where(matching(signs, r"[()]"), np.nan, size))


def _match_percent_scale(values: np.ndarray, percent: np.ndarray) -> None:
    """21% is 21 beside 8.45, and 0.21 beside 0.0845."""
    bare, marked = (np.abs(part[np.nan_to_num(part) != 0]) for part in (np.delete(values, percent), values[percent]))
    if len(bare) and len(marked) and np.median(bare) <= 1 and np.median(marked) > 10 * np.median(bare):
        values[percent] /= 100
