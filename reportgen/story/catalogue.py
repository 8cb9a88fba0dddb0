"""Every fact of a run, as a template would print it."""

from __future__ import annotations

from collections.abc import Iterator

from reportgen.findings import Fact, Findings, Unit
from reportgen.story.scope import Scope
from reportgen.story.values import Value


def catalogue(findings: Findings, scope: Scope) -> Iterator[str]:
    for name, fact in sorted(findings.facts.items()):
        yield f"{name} = {_described(name, fact, scope)}"
    for name, table in sorted(findings.tables.items()):
        yield f"\n{name}: a table of {len(table)}{'; the first row:' if table else ''}"
        for column, cell in table[0].items() if table else ():
            yield f"  row.{column} = {_described(f'{name}[0].{column}', cell, scope)}"


def _described(name: str, fact: Fact, scope: Scope) -> str:
    printer = scope.printer
    unprinted = fact.unit in (Unit.KEY, Unit.FLAG)
    shown = repr(fact.value) if unprinted else printer.span(Value(name, fact, printer)).text
    return f"{shown}    {printer.explanation(name, fact)}"
