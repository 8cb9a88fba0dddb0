"""YAML as people type it: every scalar is text that remembers its file and line."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import yaml

from reportgen.decoding import decode
from reportgen.errors import InputError

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

_SPACING_HINTS = (
    (r"(?:^ *|:)\xa0", "This line has a no-break space, as pasted text can. Type its spaces again."),
    (r"^\s*[\w.]+:\S", "Put a space after the colon."),
)
_HINTS = (
    (r"^ *\t", "Indent with spaces, not tabs."),
    (r"[:-]\s+\{[{%]", "Text that starts with a brace goes in a | block or in quotes."),
    (r'"[^"]*\\', "Write a Windows path without quotes, or with forward slashes."),
    (r":\s+[^\"'{|>].*:\s", "Text that holds a colon goes in quotes or in a | block."),
    *_SPACING_HINTS,
    (r"^\s*```", "Remove the lines of backticks."),
)


class Located(str):
    """A scalar and where it stands."""

    file: str
    line: int

    def __reduce__(self) -> tuple[Any, ...]:
        return located, (str(self), self.file, self.line)


def located(text: str, file: str, line: int) -> Located:
    scalar = Located(text)
    scalar.file, scalar.line = file, line
    return scalar


def place_of(scalar: object, lines_in: int = 0) -> str:
    """The start of a message about a scalar: "case.yaml, line 12: ", or nothing where its place is unknown."""
    if not isinstance(scalar, Located):
        return ""
    return f"{scalar.file}, line {scalar.line + lines_in}: " if scalar.line else f"{scalar.file}: "


def read_yaml(path: Path) -> dict[str, Any]:
    """The mapping in a file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over {MAX_BYTES:,} bytes, the limit for a YAML file. Is it the right file?")
        text = decode(path.read_bytes(), path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    content = parse_yaml(text, str(path)) or {}
    if not isinstance(content, dict):
        raise InputError(f"{path} should hold settings, one 'key: value' to a line.")
    return content


def parse_yaml(text: str, origin: str, numbered: bool = True) -> Any:
    """Dicts, lists and Located text; None for an empty value or null. Aliases and repeated keys are refused."""
    parser = yaml.parse(text, Loader=yaml.CBaseLoader)
    events = (event for event in parser if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent))

    def at(event: Any, value: str = "", below: int = 0) -> Located:
        return located(value, origin, event.start_mark.line + 1 + below if numbered else 0)

    def build(event: Any, depth: int) -> Any:
        if isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value in ("", "~", "null")
            return None if null else at(event, event.value, below=event.style in ("|", ">"))
        if isinstance(event, yaml.AliasEvent):
            raise InputError(f"{place_of(at(event))}aliases are not supported. Quote text that starts with *.")
        if depth >= MAX_DEPTH:
            raise InputError(f"{place_of(at(event))}nested more than {MAX_DEPTH} levels deep. Flatten it.")
        items = []
        while not isinstance(child := next(events), yaml.CollectionEndEvent):
            items.append(build(child, depth + 1))
            if isinstance(event, yaml.MappingStartEvent) and event.flow_style and len(items) % 2 == 0:
                _require_colon(items[-2], child, text)
        return items if isinstance(event, yaml.SequenceStartEvent) else _mapping(items, at(event))

    try:
        documents = [document for event in events if (document := build(event, 0)) is not None]
    except yaml.YAMLError as error:
        raise InputError(_explain(error, text, origin, numbered)) from None
    if len(documents) > 1:
        raise InputError(f"{origin} holds several YAML documents. Remove the '---' between them.")
    return documents[0] if documents else None


def _require_colon(key: Any, value: Any, text: str) -> None:
    """YAML reads the b of {a: x, b} and all of {a:x} as a key with no value, which would pass for one left blank."""
    end = value.start_mark
    blank = isinstance(value, yaml.ScalarEvent) and not value.value and not value.style
    if blank and isinstance(key, str) and not text.splitlines()[end.line][: end.column].endswith(":"):
        raise InputError(
            f"{place_of(key)}'{key}' has no value. Put a space after each colon, a list in [ ], "
            "and text that holds a comma in quotes."
        )


def _mapping(items: list[Any], start: Located) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, str):
            raise InputError(f"{place_of(start)}text that starts with a brace goes in a | block or in quotes.")
        if key in mapping:
            raise InputError(f"{place_of(key)}'{key}' is given twice. Keep one.")
        mapping[key] = value
    return mapping


def _explain(error: yaml.YAMLError, text: str, origin: str, numbered: bool) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return f"{origin} is not YAML text. Save it again as plain text."
    lines = text.split("\n")
    blamed = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    # A colon with no space after it is noticed only on the next line.
    for line in (line for line in (*blamed, blamed[0] - 1) if 0 <= line < len(lines)):
        for pattern, hint in _HINTS if line in blamed else _SPACING_HINTS:
            if re.search(pattern, lines[line]):
                return f"{place_of(located('', origin, numbered * (line + 1)))}{error.problem}. {hint}"
    place = place_of(located("", origin, numbered * (error.problem_mark.line + 1)))
    return f"{place}{error.problem}. Check the indents, quotes and brackets there."
