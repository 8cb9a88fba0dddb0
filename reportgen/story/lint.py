"""Reads one template's syntax tree for whatever could let its words drift from the facts."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from inspect import signature

from jinja2 import TemplateSyntaxError, nodes

from reportgen.errors import nearest
from reportgen.story.glossary import Context, Glossary
from reportgen.story.jinja import SANDBOX
from reportgen.story.spec import Case, Item
from reportgen.story.typed import typed_claim, typed_number
from reportgen.story.values import FILTERS
from reportgen.yamlfile import place_of

_ARITHMETIC = (nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Pow)
_FORBIDDEN = (nodes.Call, nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Macro, nodes.Block)
_FILTERS_WITH_WORDS = ("count", "plural", "default", "join")
_SYNTAX_HINTS = (
    (r"\d%(?!\})[^{]*(?:%\}|\}\})", "Write a share as a fraction: 0.5 for 50%."),
    (r"\{[{%][^}]*\{\{", "An expression needs no braces of its own."),
)

Problem = tuple[int, str]
"""A line within the template, from 1, and what is wrong there."""


@cache
def _parse(source: str) -> nodes.Template:
    # Jinja's tree cannot tell an empty else from none, so an else is given a space to hold.
    return SANDBOX.parse(re.sub(r"\{%-?\s*else\s*-?%\}", "{% else %} ", source))


class Linter:
    def __init__(self, case: Case) -> None:
        self._language, self._glossary = case.language, Glossary(case)

    def wording(self, source: str, context: Context) -> Iterator[str]:
        return self._problems(source, source, context)

    def expression(self, source: str, context: Context) -> Iterator[str]:
        return self._problems(source, _braced(source), replace(context, printed=False)) if source else iter(())

    def within(self, item: Item, context: Context) -> Context:
        """The context of an item's own templates."""
        try:
            each, when = (_parse(_braced(source or "true")) for source in (item.each, item.when))
        except TemplateSyntaxError:
            return context
        rows = {**context.rows, item.alias: self._glossary.table(each), "loop": None} if item.each else context.rows
        return replace(context, rows=rows, guarded=context.guarded or self._glossary.reads_values(when))

    def _problems(self, source: str, template: str, context: Context) -> Iterator[str]:
        try:
            if "{" in template:
                tree = _parse(template)
                assigned = {name.name: None for name in tree.find_all(nodes.Name) if name.ctx == "store"}
                problems = list(self._visit(tree, replace(context, rows={**context.rows, **assigned})))
            else:
                problems = list(self._typed(template, 1, context))
        except TemplateSyntaxError as error:
            hint = next((f". {hint}" for pattern, hint in _SYNTAX_HINTS if re.search(pattern, template)), "")
            problems = [(error.lineno, f"{str(error.message).rstrip('.')}{hint or '.'}")]
        return (f"{place_of(source, line - 1)}{problem}" for line, problem in problems)

    def _visit(self, node: nodes.Node, context: Context) -> Iterator[Problem]:
        if isinstance(node, nodes.TemplateData):
            yield from self._typed(node.data, node.lineno, context)
            if lone := re.search(r"\{ *\w+\.\w[^{}]*\}", node.data):
                yield node.lineno + _line_of(lone[0], node.data), f"write {{{lone[0]}}}, with two braces on each side."
        elif isinstance(node, nodes.Const):
            yield from self._typed("" if isinstance(node.value, bool) else str(node.value), node.lineno, context)
        elif isinstance(node, nodes.If | nodes.CondExpr):
            yield from self._branches(node, context)
        elif isinstance(node, nodes.Name | nodes.Getattr | nodes.Getitem):
            yield from self._reference(node, context)
        elif isinstance(node, _ARITHMETIC):
            yield node.lineno, "templates do no arithmetic. Declare the result as a fact."
        elif isinstance(node, _FORBIDDEN):
            yield node.lineno, "templates cannot call functions or load other files. Share a sentence through words."
        else:
            yield from self._children(node, context)

    def _children(self, node: nodes.Node, context: Context) -> Iterator[Problem]:
        if isinstance(node, nodes.Filter | nodes.Test):
            yield from ((node.lineno, problem) for problem in self._misapplied(node))
        if isinstance(node, nodes.For) and isinstance(node.target, nodes.Name):
            context = replace(
                context, rows={**context.rows, node.target.name: self._glossary.table(node.iter), "loop": None}
            )
        for child in node.iter_child_nodes():
            yield from self._visit(child, context if _can_print(child, node) else replace(context, printed=False))

    def _misapplied(self, node: nodes.Filter | nodes.Test) -> Iterator[str]:
        known = SANDBOX.filters if isinstance(node, nodes.Filter) else SANDBOX.tests
        if node.name not in known:
            yield f"there is no '{node.name}' to apply. {nearest(node.name, known)}"
        elif node.name in FILTERS:
            wanted = list(signature(FILTERS[node.name]).parameters)[1:]
            if len(node.args) + len(node.kwargs) != len(wanted):
                yield f"write this filter as {node.name}({', '.join(wanted)})."
        elif (column := _column_read(node)) and node.node and (table := self._glossary.table(node.node)):
            yield from filter(None, [self._glossary.unknown_in(table, column.split("."))])

    def _typed(self, text: str, line: int, context: Context) -> Iterator[Problem]:
        if not context.printed:
            return
        if number := typed_number(text, self._language):
            yield line + _line_of(number, text), f"'{number}' is a typed number. Print a fact, so that it cannot drift."
        if not context.guarded and (claim := typed_claim(text, self._language)):
            yield (
                line + _line_of(claim, text),
                f"'{claim}' is a claim. Put it behind an {{% if %}} on the facts, with other wording in the else.",
            )

    def _branches(self, node: nodes.If | nodes.CondExpr, context: Context) -> Iterator[Problem]:
        arms: list[tuple[nodes.Node, list[nodes.Node]]]
        if isinstance(node, nodes.If):
            arms, other = [(each.test, each.body) for each in (node, *node.elif_)], node.else_
        else:
            arms, other = [(node.test, [node.expr1])], [node.expr2] if node.expr2 else []
        on_facts = any(self._glossary.reads_values(test) for test, _ in arms)
        repeated = all(_said(body) == _said(other) for _, body in arms)
        if on_facts and context.printed and not context.machinery and (repeated or not _said(other)):
            claims = (typed_claim(_literal(body), self._language) for _, body in arms)
            if any(claims) or not _else_is_written(node):
                yield node.lineno, "this condition has no other wording. Add an else that is true when it fails."
        for test, body in (*arms, (None, other)):
            yield from self._visit(test, replace(context, printed=False)) if test else ()
            for child in body:
                yield from self._visit(child, replace(context, guarded=context.guarded or on_facts))

    def _reference(self, node: nodes.Node, context: Context) -> Iterator[Problem]:
        line = node.lineno
        steps: list[str] = []
        while isinstance(node, nodes.Getattr | nodes.Getitem):
            if isinstance(node, nodes.Getitem):
                yield from self._visit(node.arg, replace(context, printed=False))
            steps.insert(0, node.attr if isinstance(node, nodes.Getattr) else _subscript(node.arg))
            node = node.node
        if any(step.startswith("_") for step in steps):
            yield line, "names that start with an underscore are closed to templates."
        elif not isinstance(node, nodes.Name):
            yield from self._visit(node, context)
        elif problem := self._glossary.unknown([node.name, *steps], context):
            yield line, problem


def _braced(expression: str) -> str:
    return f"{{{{ {expression} }}}}"


def _subscript(node: nodes.Node) -> str:
    return node.value if isinstance(node, nodes.Const) and isinstance(node.value, str) else "["


def _can_print(child: nodes.Node, parent: nodes.Node) -> bool:
    """Whether text in the child can end up in what the parent prints."""
    if isinstance(parent, nodes.Filter) and child is not parent.node:
        return parent.name in _FILTERS_WITH_WORDS or (isinstance(child, nodes.Keyword) and child.key == "default")
    return not isinstance(parent, nodes.Compare | nodes.Test) and child is not getattr(parent, "test", None)


def _column_read(node: nodes.Filter | nodes.Test) -> str:
    """The column that a filter such as selectattr or sort names, if any."""
    named = node.args[:1] if node.name.endswith("attr") else [kw.value for kw in node.kwargs if kw.key == "attribute"]
    return next((str(each.value).split(",")[0] for each in named if isinstance(each, nodes.Const)), "")


def _literal(body: list[nodes.Node]) -> str:
    found = (leaf for node in body for leaf in (node, *node.find_all((nodes.TemplateData, nodes.Const))))
    return " ".join(str(getattr(leaf, "data", getattr(leaf, "value", ""))) for leaf in found)


def _said(body: list[nodes.Node]) -> list[object]:
    """The words that a branch holds and the names that it reads."""
    kinds = (nodes.Name, nodes.Getattr)
    names = [each for node in body for each in (node, *node.find_all(kinds)) if isinstance(each, kinds)]
    return [*_literal(body).split(), *names]


def _else_is_written(node: nodes.If | nodes.CondExpr) -> bool:
    return bool(node.else_ if isinstance(node, nodes.If) else node.expr2)


def _line_of(found: str, text: str) -> int:
    return text[: max(text.find(found), 0)].count("\n")
