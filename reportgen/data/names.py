"""Names and labels as people retype them: in another case, with other spacing, without accents."""

import re
import unicodedata
from collections.abc import Collection

from reportgen.errors import InputError, nearest


def _unaccented(text: str) -> str:
    # Only Latin accents go: in other scripts a combining mark makes another letter.
    return unicodedata.normalize(
        "NFC", re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    )


def folded(text: str) -> str:
    """What is left of a name without its case, accents, spaces and word separators."""
    return re.sub(r"[\s_\-.\u200b\ufeff]+", "", _unaccented(text).casefold()) or text.strip()


def words(text: str) -> tuple[str, ...]:
    """("customer", "id") from "CustomerID" or "customer_id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", _unaccented(text))
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


def matches(name: str, known: Collection[str]) -> list[str]:
    """The known names that a typed one can mean."""
    return [str(name)] if name in known else [each for each in known if folded(each) == folded(name)]


def find_column(name: str, columns: Collection[str], setting: str) -> str:
    """The file's spelling of a column that the user named under `setting`."""
    found = matches(name, columns)
    if not found:
        raise InputError(f"{setting}: the data has no column '{name}'. {nearest(name, columns)}")
    if len(found) > 1:
        raise InputError(f"{setting}: '{name}' could be '{found[0]}' or '{found[1]}'. Spell it as the file does.")
    return found[0]
