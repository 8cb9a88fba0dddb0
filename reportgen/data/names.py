"""Names and labels as people retype them: in another case, with other spacing, without accents."""

import re
import unicodedata
from collections.abc import Collection, Set
from functools import lru_cache

from reportgen.errors import InputError, nearest


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    # Only Latin accents go: in other scripts a combining mark makes another letter.
    bare = re.sub(r"(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare)


def folded(text: str) -> str:
    """What is left of a name without its case, accents, spaces and word separators."""
    return re.sub(r"[\s_\-.\u200b\ufeff]+", "", unaccented(text).casefold()) or text.strip()


def words(text: str) -> tuple[str, ...]:
    """("customer", "id") from "CustomerID" or "customer_id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", unaccented(text))
    return tuple(re.findall(r"[^\W\d_]+|\d+", spaced.casefold()))


@lru_cache(maxsize=4096)
def _phrases(text: str) -> frozenset[str]:
    parts = words(text)
    return frozenset("".join(parts[start : start + length]) for start in range(len(parts)) for length in (1, 2, 3))


def mentions(text: str, vocabulary: Set[str]) -> bool:
    """Whether a word of the text, or a few in a row, are in the vocabulary."""
    return not _phrases(text).isdisjoint(vocabulary)


def matches(name: str, known: Collection[str]) -> list[str]:
    """The known names that a typed one can mean."""
    wanted = folded(name)
    return [str(name)] if name in known else [each for each in known if folded(each) == wanted]


def find_column(name: str, columns: Collection[str], setting: str) -> str:
    """The file's spelling of a column that the user named under `setting`."""
    found = matches(name, columns)
    if not found:
        raise InputError(f"{setting}: the data has no column '{name}'. {nearest(name, columns)}")
    if len(found) > 1:
        raise InputError(f"{setting}: '{name}' could be '{found[0]}' or '{found[1]}'. Spell it as the file does.")
    return found[0]
