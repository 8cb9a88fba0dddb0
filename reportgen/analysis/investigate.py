"""Runs the analyses that a case names, in order, and gathers the Findings."""

from __future__ import annotations

import hashlib
import json
import platform
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.metadata import version
from pkgutil import walk_packages

from reportgen import analysis
from reportgen.analysis.hooks import load_hook
from reportgen.analysis.measures import measure
from reportgen.analysis.study import Answer, Selection, Study
from reportgen.errors import InputError, nearest
from reportgen.findings import Findings, Provenance
from reportgen.story.spec import Case
from reportgen.yamlfile import place_of

LIBRARIES = ("reportgen", "numpy", "pandas", "pyarrow", "scipy", "scikit-learn", "lightgbm")
"""Those on which the facts depend."""

Analysis = Callable[[Study], Answer]


def analyses_of(case: Case) -> list[Analysis]:
    named = [load_hook(name) if name.endswith(".py") else _bundled(name) for name in case.analyses]
    return [*named, partial(measure, case.measures)]


def investigate(case: Case, analyses: list[Analysis], study: Study) -> tuple[Findings, Selection | None]:
    for analyse in analyses:
        study = study.including(analyse(study))
    if study.verdict is None:
        raise InputError(f"None of the analyses of the case '{case.name}' gives a verdict. Keep those of its parent.")
    findings = Findings(study.verdict, _provenance(case, study), study.dataset.columns, study.facts, study.tables)
    return findings, study.selection


def _bundled(name: str) -> Analysis:
    prefix = f"{analysis.__name__}."
    try:
        analyse: Analysis = import_module(prefix + name).analyse
    except (ModuleNotFoundError, AttributeError) as error:
        if error.name not in ("analyse", prefix + name, prefix + name.partition(".")[0]):
            raise
        known = (module.name.removeprefix(prefix) for module in walk_packages(analysis.__path__, prefix))
        raise InputError(f"{place_of(name)}there is no analysis '{name}'. {nearest(name, known)}") from None
    return analyse


def _provenance(case: Case, study: Study) -> Provenance:
    config, dataset = study.config, study.dataset
    # The id follows the findings, so the same data and settings give the same id wherever the files are kept.
    found = json.dumps([config.run_name, dataset.period, sorted(dataset.sources.values()), repr(study.facts)])
    return Provenance(
        id=hashlib.sha256(found.encode()).hexdigest()[:8],
        name=config.run_name,
        case=case.name,
        period=dataset.period,
        seed=config.seed,
        config=config.model_dump(mode="json", exclude_defaults=True, fallback=repr),
        sources=dataset.sources,
        versions={"python": platform.python_version(), **{name: version(name) for name in LIBRARIES}},
        config_file=str(config.origin.file.absolute()) if config.origin.file else None,
        overridden=config.origin.overridden,
    )
