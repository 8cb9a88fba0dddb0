"""Which wordings of the bundled templates a story used: coverage, for Jinja."""

from collections.abc import Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest.mock import patch

from jinja2 import nodes, pass_context

from reportgen.findings import Fact
from reportgen.resources import bundled
from reportgen.story import jinja, scope
from reportgen.story.spec import Spec, Wording

_taken = set()


@pass_context  # Or Jinja would call it while compiling, for every branch.
def _mark(_, value, branch):
    _taken.add(branch)
    return value


@cache
def _instrumented(text, file, line):
    """The template with a mark in each arm of each condition, and those marks. An arm that says nothing has none."""
    tree, branches = jinja.SANDBOX.parse(text), []

    def marked(expression, at, what):
        branches.append(f"{Path(file).relative_to(bundled('templates')).as_posix()}:{line + at - 1} {what}")
        branches[-1] += f" #{len(branches)}"
        return nodes.Filter(expression, "mark", [nodes.Const(branches[-1])], [], None, None, lineno=at)

    def mark_arm(body, at, what):
        if any(not isinstance(each, nodes.Output) or _says_something(each) for each in body):
            body.insert(0, nodes.Output([marked(nodes.Const(""), at, what)], lineno=at))

    for node in list(tree.find_all((nodes.If, nodes.CondExpr))):
        if isinstance(node, nodes.If):
            mark_arm(node.body, node.lineno, "if")
            mark_arm(node.else_, node.else_[0].lineno if node.else_ else 0, "else")
        else:
            node.expr1 = marked(node.expr1, node.lineno, "inline if")
            if node.expr2 and node.expr2 != nodes.Const(""):
                node.expr2 = marked(node.expr2, node.lineno, "inline else")
    mark_arm(tree.body, 1, "text")
    return tree.set_environment(jinja.SANDBOX), branches


def _says_something(output):
    return any(not isinstance(part, nodes.TemplateData) or part.data.strip() for part in output.nodes)


@cache
def _compiled(text, file, line):
    return jinja.SANDBOX.from_string(_instrumented(text, file, line)[0])


def _is_bundled(wording):
    return isinstance(wording, Wording) and wording.strip() and Path(wording.file).is_relative_to(bundled("templates"))


@contextmanager
def recording():
    """Yields the set that gathers the branches taken by the stories told within."""

    def render(wording, names):
        if not _is_bundled(wording):
            return jinja.render(wording, names)
        return _compiled(str(wording), wording.file, wording.line).render(names)

    _taken.clear()
    with patch.dict(jinja.SANDBOX.filters, mark=_mark), patch.object(scope, "render", render):
        yield _taken


def branches_of(case):
    """Every wording of a case's pages, arguments, chapters and stories, and each arm of a condition in its words."""
    story = _wordings([case.pages, case.arguments, case.chapters, case.stories])
    shared = (branch for word in _wordings(case.words) for branch in _branches(word) if " text #" not in branch)
    return {*(branch for wording in story for branch in _branches(wording)), *shared}


def _branches(wording):
    return _instrumented(str(wording), wording.file, wording.line)[1]


def _wordings(part):
    if _is_bundled(part):
        yield part
    elif isinstance(part, Spec | Mapping | list | tuple):
        for inner in dict(part).values() if isinstance(part, Spec | Mapping) else part:
            yield from _wordings(inner)


def altered(findings, changes):
    """Findings with other numbers, for a situation that is slow or rare to reach with data.

    A key is a fact, a table, a cell such as "groups.found[0].rate", or "verdict". A value is a plain value,
    (value, low, high), a Fact, a whole table, or None to take the fact or table away.
    """
    facts, tables = dict(findings.facts), {name: [dict(row) for row in rows] for name, rows in findings.tables.items()}
    for key, change in changes.items():
        name, _, cell = key.partition("[")
        if cell:
            row, column = cell.split("].")
            tables[name][int(row)][column] = _changed(tables[name][int(row)][column], change)
        elif change is None:
            (tables if name in tables else facts).pop(name)
        elif name in tables or isinstance(change, list):
            tables[name] = list(change)
        elif name != "verdict":
            facts[name] = _changed(facts.get(name), change)
    verdict = changes.get("verdict", findings.verdict)
    return replace(findings, verdict=verdict, facts=facts, tables={name: tuple(rows) for name, rows in tables.items()})


def _changed(fact, change):
    if isinstance(change, Fact):
        return change
    if isinstance(change, tuple):
        return replace(fact, value=change[0], low=change[1], high=change[2])
    return replace(fact, value=change)
