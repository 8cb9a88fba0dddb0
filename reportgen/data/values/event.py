"""What the target holds, and which of its values is the event."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from reportgen.data.cells import Cells, Sheet
from reportgen.data.dataset import Task
from reportgen.data.names import folded, mentions, words
from reportgen.data.values.edits import holding
from reportgen.data.values.levels import as_flag, meaning
from reportgen.data.values.reader import holds_numbers
from reportgen.data.vocabulary import (
    EVENT_WORDS,
    GOOD_NEWS_WORDS,
    MISSING_NUMBER,
    NEGATIONS,
    NON_EVENT_WORDS,
    PAY_WORDS,
    TARGET_WORDS,
)
from reportgen.errors import InputError, nearest
from reportgen.findings import NO, YES
from reportgen.thresholds.data import FEW_VALUES, RARER_EVENT_SHARE, STRAY_SHARE

_LEGEND = re.compile(r"[(\[].*[/=].*[)\]]|\b(\w{1,5})/(\w{1,5})\W*$")
"""As in "Churn (yes/no)", whose "no" negates nothing."""
_GLUED = re.compile(r"(is|has|non|not|flag)?(.+?)(?:flag|ind|yn)?")


def suggested_task(cells: Cells, rows: np.ndarray) -> Task:
    text, counts = cells.probe(cells.counts(rows))
    # A stray 2 among ones and zeros makes an outcome to ask about, not an amount.
    strays = len(text) <= FEW_VALUES and np.sort(counts)[:-2].sum() <= STRAY_SHARE * counts.sum()
    return "numeric" if len(_kinds(text)) > 2 and not strays and holds_numbers(text, counts) else "binary"


def likely_target(sheet: Sheet) -> str:
    """The column whose name and values mark it as the outcome, if one stands out."""
    two_valued = [name for name, cells in sheet.columns.items() if len(_kinds(cells.probe(cells.counts())[0])) == 2]
    for found in (
        [name for name in two_valued if folded(name) in TARGET_WORDS],
        [name for name in two_valued if mentions(name, EVENT_WORDS)],
        [
            name
            for name in sheet.columns
            if mentions(name, PAY_WORDS) and name not in two_valued and len(words(name)) < 3
        ],
        [name for name in two_valued if mentions(name, NON_EVENT_WORDS)],
    ):
        # "Churn Label" and "Churn Value" are one outcome, where "churned" and "defaulted" are two.
        if len({words(name)[0] for name in found}) == 1 and (found[0] in two_valued or len(found) == 1):
            return found[0]
        if found:
            break
    choices = nearest("", found or two_valued or sheet.columns)
    raise InputError(f"No column of {sheet.origin} stands out as the one to predict. Name it with --target. {choices}")


def _kinds(text: pa.Array) -> set[str]:
    return {meaning(value) for value in text[:50].to_pylist() if value.lower() not in MISSING_NUMBER}


def read_event(name: str, cells: Cells, rows: np.ndarray, positive: Sequence[str]) -> tuple[np.ndarray, str]:
    """Each row's outcome (1, 0 or NaN) and the event's label, as the training `rows` and `positive` settle it."""
    values, counts = cells.text.to_pylist(), cells.counts(rows)
    asked = set(map(meaning, positive))
    meanings = [None if value.lower() in MISSING_NUMBER - asked else meaning(value) for value in values]
    spelling: dict[str, str] = {}
    tally: Counter[str] = Counter()
    for at in np.argsort(-counts, kind="stable"):
        if counts[at] and (key := meanings[at]) is not None:
            tally[spelling.setdefault(key, values[at])] += int(counts[at])
    _check_classes(name, tally, bool(positive), blanks=counts.sum() > tally.total())
    labels = list(tally)
    if positive:
        events = np.array(labels)[holding(labels, positive, name, "data.positive")].tolist()
    else:
        events = [_event(name, tally)]
    if len(events) == len(labels):
        raise InputError(f"data.positive names every value of '{name}'. Name only those that count as the event.")
    known = dict.fromkeys(filter(None, meanings) if len(labels) > 2 else spelling, 0.0)
    known |= dict.fromkeys(map(meaning, events), 1.0)
    return np.array([known.get(key or "", np.nan) for key in meanings])[cells.codes], ", ".join(events)


def _check_classes(name: str, tally: Counter[str], positive_given: bool, blanks: bool) -> None:
    if not tally:
        raise InputError(f"'{name}' is blank in every row. Give a table in which some outcomes are known.")
    if len(tally) == 1:
        remedy = f'if a blank means no, set data.recode to {{{name}: {{"": "no"}}}}' if blanks else "export both kinds"
        raise InputError(
            f"'{name}' is {next(iter(tally))} in every row with a value, so nothing can be learned: {remedy}."
        )
    if len(tally) > 2 and not positive_given:
        listed = ", ".join(label for label, _ in tally.most_common(8)) + (", ..." if len(tally) > 8 else "")
        raise InputError(
            f"'{name}' has {len(tally):,} values ({listed}). Say which are the event with --positive, "
            "and leave out any others with data.keep."
        )


def _event(name: str, tally: Counter[str]) -> str:
    (common, _), (rare, rare_rows) = tally.most_common()
    if (by_words := _polarity(rare) - _polarity(common)) != 0:
        return rare if by_words > 0 else common
    answers = {as_flag(label) or (NO if _negated(label) else YES): label for label in tally}
    if len(answers) == 2 and not any(label.isdigit() and as_flag(label) is None for label in tally):
        rare_success = answers[YES] == rare and mentions(name, GOOD_NEWS_WORDS)
        return answers[NO if _polarity(_LEGEND.sub("", name)) < 0 and not rare_success else YES]
    if rare_rows < RARER_EVENT_SHARE * tally.total():
        return rare
    raise InputError(f"Which value of '{name}' is the event, '{common}' or '{rare}'? Say so with --positive.")


def _negated(text: str) -> bool:
    return not NEGATIONS.isdisjoint(words(text))


def _polarity(text: str) -> int:
    """1 for words that name the event ("churned", "not paid"), -1 for its opposite, and 0 for any others."""
    text = " ".join(map(_unglued, words(text)))
    sense = 1 if mentions(text, EVENT_WORDS) else -1 if mentions(text, NON_EVENT_WORDS) else 0
    return -sense if _negated(text) else sense


def _unglued(word: str) -> str:
    """ISACTIVE and nonchurn, as the words that they are made of."""
    parts = _GLUED.fullmatch(word)
    return f"{parts[1] or ''} {parts[2]}" if parts and parts[2] in EVENT_WORDS | NON_EVENT_WORDS else word
