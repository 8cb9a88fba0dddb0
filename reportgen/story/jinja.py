"""The sandbox in which story templates run. Its loader takes a name for the text itself, so it can read nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from jinja2 import FileSystemBytecodeCache, FunctionLoader, Template, TemplateError, Undefined
from jinja2.environment import TemplateExpression
from jinja2.sandbox import ImmutableSandboxedEnvironment

from reportgen.errors import InputError
from reportgen.story.values import FILTERS, PARTS, Absent, Value, is_known
from reportgen.yamlfile import place_of

LIST_FILTERS = (
    *("default", "first", "join", "last", "length", "list", "map", "max", "min"),
    *("reject", "rejectattr", "reverse", "select", "selectattr", "sort", "trim", "unique"),
)


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr in PARTS if isinstance(obj, Value) else super().is_safe_attribute(obj, attr, value)

    def getitem(self, obj: Any, argument: Any) -> Any | Undefined:
        if isinstance(obj, tuple | list) and isinstance(argument, int) and not -len(obj) <= argument < len(obj):
            return Absent(f"the table has no row [{argument}] in this run. Put it behind a test of `is defined`.")
        return super().getitem(obj, argument)


def _printable(shown: Any) -> Any:
    """Refuses what Python would write in its own notation."""
    if isinstance(shown, tuple | list | Iterator):
        raise TypeError("a table or a list cannot be printed. Name one of its cells, loop over it, or add `| listed`.")
    if isinstance(shown, bool | None):
        raise TypeError("a condition cannot be printed. Put it in an {% if %}, with wording for each outcome.")
    return shown


COMPILED = FileSystemBytecodeCache(pattern="reportgen-story-%s.cache")
"""Compiling a case's templates takes longer than filling them, so it is done once, in the user's temporary folder."""
SANDBOX = _Sandbox(
    undefined=Absent,
    finalize=_printable,
    optimized=False,
    loader=FunctionLoader(str),
    bytecode_cache=COMPILED,
    cache_size=0,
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
