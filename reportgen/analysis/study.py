"""What an analysis is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from reportgen.findings import Fact, Table

if TYPE_CHECKING:
    import pandas as pd

    from reportgen.config.schema import Config
    from reportgen.data.dataset import Dataset
    from reportgen.history import History
    from reportgen.models.comparison import Comparison
    from reportgen.rules import Condition


@dataclass(frozen=True)
class Selection:
    """The people chosen. They go to the lists and never into the Findings."""

    people: pd.DataFrame
    """One row each, in rank order: the id column first, then `rank`, `risk` or the case's own figures, and carried
    columns. With an `arm` column, everyone is recorded as assigned and only the "contact" arm is listed for action."""
    reasons: tuple[tuple[Condition, ...], ...] = ()
    """For each person, their own values in the columns that raise their score most."""


@dataclass(frozen=True)
class Answer:
    facts: Mapping[str, Fact] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    verdict: str | None = None
    """The first analysis to give a verdict settles it."""
    selection: Selection | None = None

    @classmethod
    def joined(cls, *answers: Answer | Study) -> Answer:
        """The first verdict stands. Otherwise the later answer has the last word."""
        return cls(
            {name: fact for answer in answers for name, fact in answer.facts.items()},
            {name: rows for answer in answers for name, rows in answer.tables.items()},
            next((answer.verdict for answer in answers if answer.verdict), None),
            next((answer.selection for answer in reversed(answers) if answer.selection), None),
        )


@dataclass(frozen=True)
class Study:
    """The run so far."""

    config: Config
    dataset: Dataset
    comparison: Comparison | None
    """None when there are too few rows to train on."""
    history: History
    progress: Callable[[str], None] = lambda line: None
    """Takes a line about a slow step."""
    facts: Mapping[str, Fact] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    verdict: str | None = None
    selection: Selection | None = None

    @property
    def useful_model(self) -> Comparison | None:
        """The comparison, once it has been found to predict better than chance."""
        signal = self.facts.get("model.has_signal")
        return self.comparison if signal and signal.value else None

    def including(self, answer: Answer) -> Study:
        return replace(self, **vars(Answer.joined(self, answer)))
