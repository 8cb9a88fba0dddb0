"""Checks a case before any training: its pyramids are whole, and every template in it can only tell the truth."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from reportgen.errors import InputError, nearest
from reportgen.story.glossary import NUMBER_WORDS, Context
from reportgen.story.jinja import COMPILED
from reportgen.story.lint import Linter
from reportgen.story.spec import Case, Expression, GridSpec, Item, Language, Spec, Wording
from reportgen.yamlfile import place_of

ARGUMENTS = 3
MOST_PROBLEMS = 10
MACHINERY = ("formats", "rules", "notes")
"""The groups of words that the engine fills with names of its own."""


def check_once(case: Case, files: Sequence[Path]) -> None:
    """Skips the checks where these very files have passed this very code before."""
    fingerprint = hashlib.sha256()
    for path in (*files, *sorted(Path(__file__).parent.glob("*.py"))):
        fingerprint.update(hashlib.sha256(path.read_bytes()).digest())
    passed = Path(COMPILED.directory, f"reportgen-{fingerprint.hexdigest()}.passed")
    if not passed.exists():
        _check(case)
        with suppress(OSError):
            passed.touch()


def _check(case: Case) -> None:
    linter = Linter(case)
    words = [word for name, word in case.words.items() if name not in (*MACHINERY, *NUMBER_WORDS)]
    problems = [
        *_pyramids(case),
        *_ragged_tables(case),
        *_bad_patterns(case.language),
        *_templates(linter, words, Context(in_word=True)),
        *_templates(linter, [case.words[group] for group in MACHINERY], Context(machinery=True)),
        *_templates(linter, case.facts, Context(guarded=True)),
        *_templates(linter, [case.measures, case.pages, case.arguments, case.chapters, case.stories], Context()),
    ]
    if problems := list(dict.fromkeys(problems)):
        more = [f"... and {len(problems) - MOST_PROBLEMS} more."] * (len(problems) > MOST_PROBLEMS)
        raise InputError("\n".join(problems[:MOST_PROBLEMS] + more))


def _pyramids(case: Case) -> Iterator[str]:
    listable = [*case.pages, *case.chapters]
    for verdict, story in case.stories.items():
        place = place_of(next((name for name in case.verdicts if name == verdict), None))
        if not story.key_message.strip():
            yield f"{place_of(story.key_message) or place}the story for '{verdict}' needs a key_message."
        if len(set(story.arguments)) != ARGUMENTS or len(story.arguments) != ARGUMENTS:
            where = place_of(story.arguments[0]) if story.arguments else place
            yield f"{where}the story for '{verdict}' needs {ARGUMENTS} arguments, and has {len(set(story.arguments))}."
        yield from _unknown(story.arguments, list(case.arguments), "argument")
        yield from _unknown((*story.closing, *story.appendix, *story.brief.front, *story.brief.back), listable, "page")
    for name, argument in case.arguments.items():
        if not argument.evidence:
            yield f"{place_of(argument.headline)}the argument '{name}' needs evidence: list at least one page."
        yield from _unknown(argument.evidence, listable, "page")
    for name, page in case.pages.items():
        if not (page.title.strip() and (page.exhibit or page.body)):
            yield f"{place_of(name)}the page '{name}' needs a title, and an exhibit or a body."
    for chapter in case.chapters.values():
        yield from _unknown(chapter.pages, list(case.pages), "page")


def _ragged_tables(case: Case) -> Iterator[str]:
    """Where the number of cells or columns turns on the facts, it is checked when the table is filled."""
    for table in (page.exhibit for page in case.pages.values() if isinstance(page.exhibit, GridSpec)):
        for row in table.rows:
            fixed = not any(item.when or item.each for item in (*table.columns, *row.cells))
            if fixed and len(row.cells) != len(table.columns):
                yield row.misfit(len(row.cells), len(table.columns))


def _bad_patterns(language: Language) -> Iterator[str]:
    replaced = (*language.rewrites, *language.singulars, *language.mending)
    for pattern in (*replaced, *language.styles.values(), *language.levels.values()):
        try:
            re.compile(pattern)
        except re.error as error:
            yield f"{place_of(pattern)}this is not a regular expression: {error}."


def _unknown(names: tuple[str, ...], known: list[str], kind: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            yield f"{place_of(name)}there is no {kind} '{name}'. {nearest(name, known)}"


def _templates(linter: Linter, part: Any, context: Context) -> Iterator[str]:
    if isinstance(part, Wording):
        yield from linter.wording(part, context)
    elif isinstance(part, Expression):
        yield from linter.expression(part, context)
    elif isinstance(part, Spec):
        inner = linter.within(part, context) if isinstance(part, Item) else context
        for name, field in part.__dict__.items():
            yield from _templates(linter, field, context if name == "each" else inner)
    elif isinstance(part, Mapping | list | tuple):
        for item in part.values() if isinstance(part, Mapping) else part:
            yield from _templates(linter, item, context)
