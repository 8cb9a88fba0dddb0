"""Bytes to text."""

from pathlib import Path

from charset_normalizer import from_bytes

from reportgen.errors import InputError


def decode(raw: bytes, origin: Path) -> str:
    match = from_bytes(raw, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None:
        raise InputError(f"{origin} is not text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.")
    return str(match)
