"""Lays a case's files over one another, and each verdict's story over the one that it starts from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from reportgen.errors import InputError, nearest
from reportgen.yamlfile import place_of

_VOCABULARIES = ("words", "facts")


def merged(parent: Mapping[str, Any], child: Mapping[str, Any], path: tuple[str, ...] = ()) -> dict[str, Any]:
    """`path` holds the keys above these two mappings."""
    both = dict(parent)
    for key, value in child.items():
        if key.endswith("+"):
            _extend(both, key, value, waits=path[:1] == ("stories",))
        elif _is_kept(both.get(key), value, (*path, key)):
            continue
        elif isinstance(value, Mapping):
            both[key] = merged(_basis(both.get(key), value), value, (*path, key))
        else:
            both.pop(f"{key}+", None)
            both[key] = value
    # A dict keeps the first of two equal keys, and a message should point at the file that spoke last.
    latest = {key: key for key in child}
    return {latest.get(key, key): value for key, value in both.items()}


def _extend(settings: dict[str, Any], key: str, added: Any, waits: bool) -> None:
    """Within a story, an addition with nothing to add to waits for the story that this one starts from."""
    target = key if waits and key[:-1] not in settings else key[:-1]
    if not isinstance(added, list) or not isinstance(settings.get(target, []), list):
        raise InputError(f"{place_of(key)}'{key}' adds a list to a list. Write {key}: [name].")
    settings[target] = [*settings.get(target, []), *added]


def _is_kept(before: Any, value: Any, path: tuple[str, ...]) -> bool:
    """A section, a page, a story or a group of words stays one. Left blank, as when commented out, it is unchanged."""
    name, in_vocabulary = path[-1], path[0] in _VOCABULARIES
    if in_vocabulary and isinstance(before, str) and isinstance(value, Mapping):
        raise InputError(f"{place_of(name)}'{name}' takes text. Put text that holds a colon in quotes or a | block.")
    if not isinstance(before, Mapping) or isinstance(value, Mapping) or not (in_vocabulary or len(path) <= 2):
        return False
    if value is not None:
        example = f", such as '{next(iter(before))}: ...'" if before else ""
        raise InputError(f"{place_of(name)}'{name}' takes 'key: value' lines, indented beneath it{example}.")
    return True


def _basis(before: Any, value: Mapping[str, Any]) -> Mapping[str, Any]:
    """An exhibit of another shape starts afresh."""
    same_kind = isinstance(before, Mapping) and before.get("shape") == value.get("shape", before.get("shape"))
    return before if same_kind else {}


def stories_of(case: Mapping[str, Any]) -> dict[str, Any]:
    """Each verdict's story, laid over the one that it is `like`, or over `all`."""
    stories, verdicts = case.get("stories") or {}, case.get("verdicts") or []
    if not isinstance(verdicts, list) or not all(isinstance(verdict, str) for verdict in verdicts):
        raise InputError(f"{_place_of_key('verdicts', case)}verdicts takes a list of names.")
    if not isinstance(stories, Mapping):
        raise InputError(f"{_place_of_key('stories', case)}stories takes a story for each verdict, under its name.")

    def resolved(name: str, children: tuple[str, ...]) -> dict[str, Any]:
        if name in children or not isinstance(stories.get(name), Mapping):
            hint = f" {nearest(name, stories)}" if stories and name not in stories else ""
            raise InputError(f"{place_of(name)}'{name}' needs a story of its own under stories.{hint}")
        own = dict(stories[name])
        parent = own.pop("like", "all" if name != "all" and "all" in stories else None)
        if not isinstance(parent, str | None):
            raise InputError(f"{_place_of_key('like', stories[name])}like takes one verdict.")
        return merged(resolved(parent, (*children, name)) if parent else {}, own, ("story",))

    return {next((key for key in stories if key == name), name): resolved(name, ()) for name in verdicts}


def _place_of_key(key: str, mapping: Mapping[str, Any]) -> str:
    return place_of(next(each for each in mapping if each == key))
