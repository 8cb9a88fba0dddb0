"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from reportgen.errors import InputError


def decode(raw: bytes, origin: Path, encoding: str | None = None) -> str:
    found = from_bytes(raw, cp_isolation=[encoding] if encoding else ["utf_8", "utf_16", "cp1252"], threshold=1)
    # Bytes are hardly ever valid UTF-8 by accident, though the ranking can prefer their garbled reading.
    match = max(found, key=lambda each: "utf_8" in each.could_be_from_charset, default=None)
    if match is None:
        expected = encoding or "UTF-8, UTF-16 or Windows-1252"
        raise InputError(f"{origin} is not text in {expected}. Save it again as UTF-8.")
    return str(match)
