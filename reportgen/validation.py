"""A pydantic error as one message with the place and the remedy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from reportgen.errors import nearest
from reportgen.yamlfile import place_of

_EXPECTED = {
    "float": "give a number",
    "finite": "give a number",
    "int": "give a whole number",
    "bool": "give true or false",
    "date": "give a date such as 2027-03-01",
    "string": "give a single piece of text",
    "path": "give a path",
    "model": "give 'key: value' lines, indented beneath it",
    "dict": "give 'key: value' lines, indented beneath it",
    "tuple": "give a list",
    "missing": "this is needed",
}


def explain(error: ValidationError, model: type[BaseModel], given: Any) -> str:
    problems = error.errors()
    # A misspelt key also shows up as a missing one, and the misspelling is the cause.
    problem = next((each for each in problems if each["type"] == "extra_forbidden"), problems[0])
    keys = list(_follow(given, problem["loc"]))
    if problem["type"] == "missing":
        keys.append(problem["loc"][-1])
    place = next(filter(None, map(place_of, [problem["input"], *reversed(keys)])), "")
    name = ".".join(map(str, keys))
    if problem["type"] == "extra_forbidden":
        return f"{place}unknown key '{name}'. {_suggest(model, problem['loc'])}"
    remedy = _remedy(problem)
    if isinstance(problem["input"], str | int | float):
        return f"{place}{name} cannot be '{str(problem['input']).strip()[:60]}': {remedy}."
    return f"{place}{name}: {remedy}." if name else f"{place}{remedy}."


def _remedy(problem: ErrorDetails) -> str:
    if problem["type"].startswith("union_tag"):
        choices = problem["ctx"].get("expected_tags")
        return f"give {problem['ctx']['discriminator']}{f' as one of {choices}' if choices else ''}"
    if problem["type"] == "too_short" and not problem["input"]:
        return "give at least one value"
    remedy = _EXPECTED.get(problem["type"].split("_")[0]) or problem["msg"].removeprefix("Value error, ")
    return remedy.replace("Input should", "it should").rstrip(".")


def _follow(given: Any, path: tuple[int | str, ...]) -> Iterator[Any]:
    """The user's own keys along an error's path, which also holds the names of union members."""
    for step in path:
        if isinstance(given, Mapping) and (step in given or (isinstance(step, int) and step < len(given))):
            keys = list(given)
            key = keys[keys.index(step) if step in given else int(step)]
            given = given[key]
            yield key
        elif isinstance(given, list | tuple) and isinstance(step, int):
            given = given[step]
            yield step + 1


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _fields(models: list[type[BaseModel]]) -> dict[str, list[type[BaseModel]]]:
    fields: dict[str, list[type[BaseModel]]] = {}
    for model in models:
        for name, field in model.model_fields.items():
            fields.setdefault(field.alias or name, []).extend(_models_in(field.annotation))
    return fields


def _suggest(model: type[BaseModel], path: tuple[int | str, ...]) -> str:
    models = [model]
    for step in path[:-1]:
        models = _fields(models).get(str(step)) or models
    key, fields = str(path[-1]), _fields(models)
    for section, inner in _fields([model]).items():
        if key not in fields and key in _fields(inner):
            return f"It belongs under '{section}'."
    return nearest(key, fields)
