"""The evidence that needs models to be fitted again, and so is gathered only at thorough effort."""

from __future__ import annotations

import warnings

from reportgen.analysis.study import Answer, Study


def analyse(study: Study) -> Answer:
    if study.config.effort != "thorough" or (model := study.useful_model) is None:
        return Answer()
    # Imported here, since a standard run has no use for statsmodels or the imputers.
    from reportgen.analysis.evidence.thorough import collinearity, dependence, importance, robustness, search, smallest
    from reportgen.analysis.evidence.thorough.bench import Bench

    bench = Bench.of(study, model)
    # An imputer that stops early is judged by its score like any other, and its warning would help nobody.
    with warnings.catch_warnings(action="ignore"):
        for part in (importance, smallest, collinearity, robustness):
            study = study.including(part.examine(study, bench))
    study = study.including(dependence.analyse(study)).including(search.examine(study, model))
    return Answer({**study.facts, **bench.facts}, study.tables)
