"""`reportgen init`: a commented config for a table, which runs as it is."""

import json
import os
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from reportgen.cases import choose_case
from reportgen.config.load import load_config
from reportgen.config.schema import Config
from reportgen.data.dataset import Dataset
from reportgen.data.formats.files import files_at, read_file
from reportgen.data.formats.header import NoHeaderError, Wanted
from reportgen.data.names import find_column, words
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source
from reportgen.data.values.event import likely_target
from reportgen.errors import InputError, OutputError
from reportgen.story.spec import Case

_LISTED = 20
_LABELS = 6

_TO_FILL_IN = {
    "shortlist": """\
assumptions:  # Yours to state: remove the # and put in your own figure. Without them the story speaks in people.
  # capacity: 10%          # how many people the team can contact: a count or a share
  # save_rate: 30%         # the share of would-be leavers who stay after a contact
  # customer_value: 300    # what keeping one is worth: an amount, or a column
  # contact_cost: 12       # what one contact costs
# control: 20%             # the share of the list left uncalled, so that the effect can be measured""",
    "credit": """\
assumptions:  # Yours to state: remove the # and put in your own figure. Without them the story speaks in loans.
  # loss_per_default: 5000       # an amount, or a share of the column named in exposure
  # profit_per_good_loan: 1000
  # review_cost: 40              # what reviewing one application costs
  # review_catch_rate: 50%       # the share of would-be defaults that a review stops""",
    "pay": """\
pay:  # Remove the # to choose.
  # group: COLUMN          # whose pay to compare; a gender column by default
  # controls: [COLUMN]     # what makes people comparable; the columns in use by default
  # category: [COLUMN]     # what defines a category of worker""",
}
"""The settings that each analysis asks of the user."""


def write_starter(data: Path, target: str | None, out: Path | None) -> Path:
    try:
        target = target or likely_target(read_file(files_at(data.absolute())[0], Wanted()))
        config = load_config(None, {"data.path": data, "data.target": target})
        source = load_source(config, None)
    except NoHeaderError as error:
        columns, target = _stand_in_names(error.width, target)
        config = load_config(None, {"data.path": data, "data.target": target, "data.columns": columns})
        source = load_source(config, None)
    path = out or Path(f"{config.run_name}.yaml")
    case = choose_case(source.target, source.task)
    dataset = prepare(source, config, case.task, case.protected)
    lines = _lines(config, _relative(data, path.parent), case, dataset)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in lines)
    except FileExistsError:
        raise InputError(f"{path} is there already. Name another file with --out.") from None
    except OSError as error:
        raise OutputError(f"Cannot write {path}: {error.strerror}. Name another file with --out.") from None
    return path


def _stand_in_names(width: int, target: str | None) -> tuple[list[str], str]:
    """Names for a file with no header. The target is a column's number, or else what to call the last column."""
    names = [f"column_{number}" for number in range(1, width + 1)]
    if target and (number := re.fullmatch(r"(?:column.?)?(\d+)", target, re.IGNORECASE)):
        return names, find_column(f"column_{number[1]}", names, "--target")
    names[-1] = target or "outcome"
    return names, names[-1]


def _relative(data: Path, folder: Path) -> Path:
    """Where the two share no folder but the root, the full path is the one that survives a move."""
    data, folder = data.resolve(), folder.resolve()
    return Path(os.path.relpath(data, folder)) if data.parts[:2] == folder.parts[:2] else data


def _lines(config: Config, data: Path, case: Case, dataset: Dataset) -> Iterator[str]:
    yield f"# {_comment(dataset.summary)}"
    yield f"name: {_scalar(config.run_name)}"
    yield f"case: {case.name}"
    yield "data:"
    yield f"  path: {_scalar(data.as_posix())}{'' if data.is_absolute() else '  # relative to this file'}"
    if columns := config.data.columns:
        yield "  # The file has no header. Put the real names here, and check that the target is the right column."
        listed = f"columns: [{', '.join(map(_scalar, columns))}]"
        yield from textwrap.wrap(listed, 110, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)
    yield f"  target: {_scalar(dataset.target)}"
    if event := dataset.facts.get("data.event"):
        yield f"  positive: {_scalar(str(event.value))}  # the value that counts as the event"
    ids = str(dataset.labelled.ids.name)
    yield f"  id: {_scalar(ids)}" if dataset.has_id else "  # id: COLUMN  # none was found, so lists give row numbers"
    yield "  exclude: []  # add any column that is known only after the outcome"
    if aside := {column: reason for column, reason in dataset.columns.set_aside.items() if column != ids}:
        yield "  include: []  # the models leave out the columns below; add one here to use it all the same"
        for column in list(aside)[:_LISTED]:
            yield f"  #   {_comment(column)}: {case.words['set_aside'][aside[column]]}"
        if len(aside) > _LISTED:
            yield f"  #   and {len(aside) - _LISTED} more"
    if not columns:
        yield "labels:  # Put the reader's words after any column that needs them, as in tenure: months as a customer"
        # Abbreviations are the likeliest to need them.
        cryptic = sorted(dataset.columns.used, key=lambda column: not (column.isupper() or _has_short_word(column)))
        yield from (f"  {_scalar(column)}:" for column in cryptic[:_LABELS])
    asking = {analysis.split(".")[0] for analysis in case.analyses}
    yield from [lines for analysis, lines in _TO_FILL_IN.items() if analysis in asking][-1:]
    yield "# currency: USD"
    yield "# locale: en_US"


def _has_short_word(column: str) -> bool:
    return any(len(word) < 4 for word in words(column))


def _scalar(text: str) -> str:
    plain = re.fullmatch(r"[\w./][\w ./-]*", text) and text == text.strip() and text != "null"
    return text if plain else json.dumps(text, ensure_ascii=not text.isprintable())


def _comment(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
