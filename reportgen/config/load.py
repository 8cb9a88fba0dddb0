"""Settings from a YAML file, from flags and from Python, merged and validated."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from reportgen.config.fields import Origin
from reportgen.config.schema import Config
from reportgen.errors import InputError
from reportgen.validation import explain
from reportgen.yamlfile import parse_yaml, read_yaml


def config_for(data_or_config: object, overrides: Mapping[str, Any], file: Path | None = None) -> Config:
    """The config of a run on a YAML file, a data file, a mapping of settings or a table in memory.

    `file` holds the settings for a data file or a table.
    """
    if not isinstance(data_or_config, str | Path | Mapping):
        return load_config(file, overrides)
    if not isinstance(data_or_config, Mapping) and Path(data_or_config).suffix.lower() not in (".yaml", ".yml"):
        return load_config(file, {"data.path": Path(data_or_config), **overrides})
    if file:
        raise InputError(f"Two configs were given. Pass config='{file}' only beside a DataFrame or a data file.")
    if isinstance(data_or_config, Mapping):
        return load_config(None, overrides, data_or_config)
    return load_config(Path(data_or_config).expanduser(), overrides)


def load_config(
    path: Path | None = None, overrides: Mapping[str, Any] | None = None, settings: Mapping[str, Any] | None = None
) -> Config:
    """`overrides` has dotted keys. Its paths are relative to the working folder, and the file's own to the file."""
    merged = _without_blanks(read_yaml(path) if path else settings or {})
    for dotted, value in (overrides or {}).items():
        _assign(merged, dotted, value)
    merged = _without_blanks(merged)
    try:
        return Config.model_validate(merged, context=Origin(path, tuple(overrides or ())))
    except ValidationError as error:
        raise InputError(explain(error, Config, merged)) from None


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


def key_path(dotted: str) -> list[str]:
    """A column's name, which follows `labels`, may itself hold dots."""
    return dotted.split(".", 1 if dotted.startswith("labels.") else -1)


def _assign(settings: dict[str, Any], dotted: str, value: Any) -> None:
    *sections, key = key_path(dotted)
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
    """A key with no value is a key left out. But a bare model is asked for, and a bare colour was cut off by its #."""
    return {
        key: _without_blanks(value) if isinstance(value, Mapping) and key not in ("models", "colours") else value
        for key, value in settings.items()
        if value is not None
    }
