"""Finds the Excel number format that writes a value exactly as the story does."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

_WRITTEN = re.compile(r'([^\d"]*)(\d[\d,]*(?:\.(\d+))?)([^\d"]*)')
_MINUS = re.compile("[−-]")


def number_format(value: float, text: str) -> str | None:
    """None where no format can, as for a decimal comma or for points written without a percent sign."""
    if not (parts := _WRITTEN.fullmatch(text)):
        return None
    prefix, digits, decimals, suffix = parts.groups("")
    percent = "%" in prefix + suffix
    # Each comma after the digits divides by a thousand.
    for thousands in range(5 if suffix and not percent else 1):
        with localcontext(rounding=ROUND_HALF_UP):
            shown = Decimal(f"{abs(value):.15g}").scaleb(2 * percent - 3 * thousands)
            written = f"{shown:,.{len(decimals)}f}"
        if digits in (written, written.replace(",", "")):
            pattern = ("#,##0" if digits == written and ("," in digits or not percent) else "0") + (
                "." + "0" * len(decimals) if decimals else ""
            )
            return _sections(prefix, pattern + "," * thousands + _literal(suffix), value)
    return None


def _sections(prefix: str, rest: str, value: float) -> str:
    """For positive values and for negative ones, so that an edit across zero keeps its sign."""
    if value < 0:
        positive, negative = _MINUS.sub("", prefix), prefix
    else:
        positive, negative = prefix, "−" + _MINUS.sub("", prefix).replace("+", "")
    return f"{_literal(positive)}{rest};{_literal(negative)}{rest}"


def _literal(text: str) -> str:
    return "%".join(f'"{piece}"' if piece else "" for piece in text.split("%"))
