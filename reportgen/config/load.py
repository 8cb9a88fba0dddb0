"""Settings from a YAML file, from flags and from Python, merged and validated."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from reportgen.config.schema import Config
from reportgen.errors import InputError
from reportgen.validation import explain
from reportgen.yamlfile import parse_yaml, read_yaml


def load_config(path: Path | None = None, overrides: Mapping[str, Any] | None = None) -> Config:
    """`overrides` has dotted keys. Paths in it are relative to the working folder, and those in the file to the file."""
    settings = _without_blanks(read_yaml(path)) if path else {}
    for dotted, value in (overrides or {}).items():
        _assign(settings, dotted, value)
    return validated(_without_blanks(settings), path)


def validated(settings: Mapping[str, Any], path: Path | None = None) -> Config:
    try:
        return Config.model_validate(settings, context={"file": path})
    except ValidationError as error:
        raise InputError(explain(error, Config, settings)) from None


def parse_flags(flags: Iterable[str]) -> dict[str, Any]:
    """Overrides from `--set KEY=VALUE` flags."""
    overrides: dict[str, Any] = {}
    for flag in flags:
        key, equals, value = flag.partition("=")
        if not equals or not key.strip():
            raise InputError(f"--set {flag}: write it as KEY=VALUE, such as --set assumptions.save_rate=30%.")
        # Only a list, a mapping, quoted text or null needs parsing; a colour such as #1F4E79 would become a comment.
        structured = re.match(r"""\s*([\[{"']|(null|~)?$)""", value)
        overrides[key.strip()] = parse_yaml(value, f"--set {key}", numbered=False) if structured else value.strip()
    return overrides


def _assign(settings: dict[str, Any], dotted: str, value: Any) -> None:
    # A column's name may hold dots.
    *sections, key = dotted.split(".", 1 if dotted.startswith("labels.") else -1)
    for section in sections:
        current = settings.get(section)
        if not isinstance(current, dict):
            # Giving an owner to a plain assumption keeps its value.
            settings[section] = {} if current is None else {"value": current}
        settings = settings[section]
    # The key is replaced too, so that a message about the new value does not point at the file's line.
    before = settings.pop(key, None)
    if isinstance(value, Mapping) and isinstance(before, dict):
        value = before | dict(value)
    settings[key] = dict(value) if isinstance(value, Mapping) else value


def _without_blanks(settings: Mapping[str, Any]) -> dict[str, Any]:
    """A key with no value is a key left out, except that a bare model's name still asks for that model."""
    return {
        key: _without_blanks(value) if isinstance(value, Mapping) and key != "models" else value
        for key, value in settings.items()
        if value is not None
    }
