"""The sandbox in which story templates run. Its loader takes a name for the text itself, so it can read nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import ChainableUndefined, FileSystemBytecodeCache, FunctionLoader, Template, TemplateError
from jinja2.environment import TemplateExpression
from jinja2.sandbox import ImmutableSandboxedEnvironment

from reportgen.errors import InputError
from reportgen.story.values import FILTERS, is_known
from reportgen.yamlfile import place_of

LIST_FILTERS = (
    *("default", "first", "join", "last", "length", "list", "map", "max", "min"),
    *("reject", "rejectattr", "reverse", "select", "selectattr", "sort", "trim", "unique"),
)


class Absent(ChainableUndefined):
    """A fact or table that this run lacks: false and empty, but never printed."""

    __slots__ = ()
    __str__ = ChainableUndefined._fail_with_undefined_error

    def __iter__(self) -> Iterator[Any]:
        return iter(())


COMPILED = FileSystemBytecodeCache(pattern="reportgen-%s.cache")
"""Compiling a case's templates takes longer than filling them, so it is done once, in the user's temporary folder."""
SANDBOX = ImmutableSandboxedEnvironment(
    undefined=Absent, optimized=False, loader=FunctionLoader(str), bytecode_cache=COMPILED, cache_size=0
)
SANDBOX.globals.clear()
SANDBOX.filters = {name: SANDBOX.filters[name] for name in LIST_FILTERS} | FILTERS
SANDBOX.tests["known"] = is_known


@cache
def _template(source: str) -> Template:
    return SANDBOX.get_template(str(source))


@cache
def _expression(source: str) -> Callable[..., Any]:
    return TemplateExpression(_template(f"{{% set result = {source} %}}"), undefined_to_none=False)


def render(wording: str, names: Mapping[str, Any]) -> str:
    if "{" not in wording:
        return wording
    return _located(wording, lambda: _template(wording).render(names))


def evaluate(expression: str, names: Mapping[str, Any]) -> Any:
    return _located(expression, lambda: _expression(expression)(names))


def _located(source: str, work: Callable[[], Any]) -> Any:
    try:
        return work()
    except RecursionError:
        raise InputError(f"{place_of(source)}this word is defined by itself. Reword it.") from None
    except (TemplateError, TypeError) as error:
        line, frame = 1, error.__traceback__
        while frame:
            line = frame.tb_lineno if frame.tb_frame.f_code.co_filename == "<template>" else line
            frame = frame.tb_next
        raise InputError(f"{place_of(source, min(line - 1, source.count(chr(10))))}{error}") from None
