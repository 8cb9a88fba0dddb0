"""Which facts, columns and words a template can name, as far as can be told before a run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from jinja2 import nodes

from reportgen.errors import nearest
from reportgen.story.spec import Case
from reportgen.story.values import PARTS

RUN_FACTS = ("run.title", "run.period", "run.id", "run.verdict", "run.person", "run.people")
NUMBER_WORDS = {"numbers": "spelled", "fractions": "fraction"}
"""The groups of words that hold numbers, and the filter that picks from each."""


@dataclass(frozen=True)
class Context:
    guarded: bool = False
    """Whether a condition on the facts stands over this text."""
    printed: bool = True
    in_word: bool = False
    machinery: bool = False
    rows: Mapping[str, str | None] = field(default_factory=dict)
    """The names bound here, each with the table that it is a row of, where that can be told."""


class Glossary:
    def __init__(self, case: Case) -> None:
        self._case = case
        self._facts = {**case.glossary, **dict.fromkeys(RUN_FACTS, "")}
        self._prefixes = {name[:at] for name in self._facts for at, char in enumerate(name) if char == "."}

    def unknown(self, path: list[str], context: Context) -> str | None:
        root = path[0]
        if root in context.rows:
            table = context.rows[root]
            return self.unknown_in(table, path[1:]) if table else None
        if root == "w":
            return self._unknown_word(path[1:])
        for length in range(len(path), 0, -1):
            if (name := ".".join(path[:length])) in self._facts:
                return self.unknown_in(name, path[length:])
        name = ".".join(path).partition(".[")[0]
        free = root not in self._prefixes and (context.machinery or (context.in_word and root in ("row", "loop")))
        if free or name in self._prefixes:
            return None
        return f"there is no fact '{name}'. {nearest(name, self._facts)}"

    def unknown_in(self, name: str, steps: list[str]) -> str | None:
        steps, described = [step for step in steps if step != "["], self._facts[name]
        if isinstance(described, Mapping) and steps:
            if steps[0] not in described:
                return f"the table '{name}' has no column '{steps[0]}'. {nearest(steps[0], described)}"
            steps = steps[1:]
        if stray := next((step for step in steps if step not in PARTS), None):
            return f"'{name}' has no part '{stray}'. {nearest(stray, PARTS)}"
        return None

    def _unknown_word(self, steps: list[str]) -> str | None:
        if steps and steps[0] in NUMBER_WORDS:
            return f"w.{steps[0]} would be a typed number. Print a fact with `| {NUMBER_WORDS[steps[0]]}`."
        words = self._case.words
        for step in steps:
            if step == "[" or not isinstance(words, Mapping):
                return None
            if step not in words:
                return f"there is no word '{step}'. {nearest(step, words)}"
            words = words[step]
        return None

    def reads_values(self, test: nodes.Node) -> bool:
        """Whether a condition turns on some fact's value, and not only on which facts there are or on fixed words."""
        if isinstance(test, nodes.Test) and test.name in ("defined", "undefined", "known"):
            return False
        if isinstance(test, nodes.Or) and any(isinstance(side, nodes.Const) for side in (test.left, test.right)):
            return False
        if (name := _dotted(test)).startswith("w."):
            return "{" in str(self._case.words.get(name.split(".")[1]))
        if isinstance(test, nodes.Name):
            return test.name != "loop"
        return any(map(self.reads_values, test.iter_child_nodes()))

    def table(self, tree: nodes.Node) -> str | None:
        """The one table that an expression runs over, unless it maps the rows to something else."""
        every = [tree, *tree.find_all((nodes.Getattr, nodes.Filter))]
        if any(isinstance(node, nodes.Filter) and node.name == "map" for node in every):
            return None
        tables = {name for node in every if isinstance(self._facts.get(name := _dotted(node)), Mapping)}
        return tables.pop() if len(tables) == 1 else None


def _dotted(node: nodes.Node) -> str:
    if isinstance(node, nodes.Getattr):
        return f"{_dotted(node.node)}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else ""
