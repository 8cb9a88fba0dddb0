"""The contest's training rows and folds, cut to a size at which a boosted model can be fitted many times."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

import numpy as np

from reportgen.analysis.ranges import Bootstrap, Estimate, mean_range, weighted_auc, weighted_mean
from reportgen.analysis.study import Study
from reportgen.data.dataset import Task
from reportgen.findings import Fact, Unit
from reportgen.models.comparison import Comparison
from reportgen.models.contest import Entry, Folds
from reportgen.models.encoding import Encoding
from reportgen.models.fold import Fold, Part
from reportgen.models.inspection import cross_validate_changed
from reportgen.models.scores import losses
from reportgen.models.splits import sample
from reportgen.thresholds.evidence import REFITTED_COLUMNS, REFITTED_ROWS


@dataclass(frozen=True)
class Bench:
    """A column is known by its position in `encoding`."""

    model: Comparison
    folds: Folds
    encoding: Encoding
    units: np.ndarray
    _entries: dict[frozenset[int], Entry] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, study: Study, model: Comparison) -> Bench:
        dataset, contest, seed = study.dataset, model.contests[0], study.config.seed
        rows = model.fitted.rows
        rows = rows[model.scorer.fold_of[rows] != 0] if model.design == "nested" else rows
        drawn = sample(dataset, rows, REFITTED_ROWS, np.random.default_rng(seed))
        at, own = np.searchsorted(rows, drawn.rows), 1 if dataset.weights is None else dataset.weights[drawn.rows]
        encoding = Encoding.of(dataset.labelled.features[_columns(contest.folds, model.scorer.encoding)])
        part = contest.folds.rows.take(at)
        matrix = encoding.matrix(dataset.labelled.features, drawn.rows)
        part = replace(part, matrix=matrix, weights=part.weights * drawn.weights / own)
        folds = Folds.of(dataset.task, encoding, part, contest.folds.fold_of[at], seed)
        units = np.unique(dataset.units[drawn.rows], return_inverse=True)[1]
        return cls(replace(model, contests=(replace(contest, folds=folds),)), folds, encoding, units)

    @property
    def facts(self) -> dict[str, Fact]:
        return {
            "refits.rows": Fact(len(self.units), Unit.COUNT),
            "refits.columns": Fact(len(self.encoding.columns), Unit.COUNT),
        }

    @property
    def whole(self) -> Entry:
        return self.without(())

    def without(self, columns: Collection[int]) -> Entry:
        """Cross-validated with these columns blank throughout."""
        gone = np.isin(np.arange(len(self.encoding.columns)), list(columns))

        def blanked(part: Part) -> Part:
            return replace(part, matrix=np.where(gone, np.nan, part.matrix))

        if (key := frozenset(columns)) not in self._entries:
            self._entries[key] = self.changed(
                lambda fold: replace(fold, training=blanked(fold.training), validation=blanked(fold.validation))
            )
        return self._entries[key]

    def changed(self, change: Callable[[Fold], Fold]) -> Entry:
        return cross_validate_changed(self.model, change)

    def rise_in_loss(self, entry: Entry, over: Entry) -> Estimate:
        """Paired by row."""
        rows = self.folds.rows
        after, before = (losses(self.folds.task, rows.outcome, each.out_of_fold) for each in (entry, over))
        return mean_range(after - before, self.units, rows.fitting_weights)


def scored(task: Task, bootstrap: Bootstrap, outcome: np.ndarray, predicted: np.ndarray) -> Estimate:
    """AUC or MAE."""
    if task == "binary":
        return bootstrap.estimate(weighted_auc, outcome, predicted)
    return bootstrap.estimate(weighted_mean, np.abs(outcome - predicted))


def _columns(folds: Folds, encoding: Encoding) -> list[str]:
    if len(encoding.columns) <= REFITTED_COLUMNS:
        return list(encoding.columns)
    usage = np.sum([fold.usage for fold in folds.folds], axis=0)
    return [encoding.columns[at] for at in np.sort(np.argsort(-usage, kind="stable")[:REFITTED_COLUMNS])]
