"""A state of the facts, and what a story must then say."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from tests.runs import load_case, told, wording
from tests.story.branches import altered, branches_of, recording

CLUMSY = re.compile(r"\b(?:nan|None|Undefined)\b|\{[{%]|\*\*|\b([a-z]{2,}) \1\b|[,:;] ?[.,;]|(?<!\.)\.\.(?!\.)|\(\)")
"""What no sentence should hold: a missing value, markup, a doubled word or stray punctuation."""


@dataclass
class Situation:
    name: str
    findings: Callable
    changes: dict = field(default_factory=dict)
    says: tuple[str, ...] = ()
    never: tuple[str, ...] = ()

    def __str__(self):
        return self.name

    @cached_property
    def outcome(self):
        """All that the story says, and the branches that it took."""
        with recording() as taken:
            return wording(told(altered(self.findings(), self.changes))), frozenset(taken)


def check(situation):
    said = situation.outcome[0]
    assert situation.says, "a situation must say what it expects"
    assert [sentence for sentence in situation.says if sentence not in said] == []
    assert [sentence for sentence in situation.never if sentence in said] == []
    assert [line for line in said.splitlines() if CLUMSY.search(line)] == []


def unreached(situations, files, cases=("binary", "churn", "default", "numeric", "salary")):
    """The branches that no situation takes, in the template files whose paths start with any of `files`."""
    branches = {branch for case in cases for branch in branches_of(load_case(case)) if branch.startswith(tuple(files))}
    return sorted(branches.difference(*(situation.outcome[1] for situation in situations)))
