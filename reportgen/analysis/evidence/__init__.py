"""The evidence behind the story, for the report and the deck's appendix. None of it changes a verdict or a list."""

from __future__ import annotations

from reportgen.analysis.evidence import blanks, curves, fit, gradients, profile, segments, thorough, tree
from reportgen.analysis.study import Answer, Study

_PARTS = (curves, fit, segments, tree, gradients, blanks, profile, thorough)


def analyse(study: Study) -> Answer:
    for part in _PARTS:
        study = study.including(part.analyse(study))
    return Answer(study.facts, study.tables)
