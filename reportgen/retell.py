"""Works from a stored run's facts alone: no data, no learning libraries."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from reportgen.cases import load_case
from reportgen.config.load import key_path, load_config
from reportgen.config.schema import Config
from reportgen.errors import InputError
from reportgen.findings import Findings
from reportgen.render.press import Press
from reportgen.render.theme import load_theme
from reportgen.result import Notices, Result
from reportgen.store.facts_file import load_findings
from reportgen.store.folder import staged
from reportgen.story.catalogue import catalogue
from reportgen.story.labels import check_labels
from reportgen.story.scope import open_scope
from reportgen.story.spec import Case
from reportgen.story.teller import Teller
from reportgen.verify.record import record_of, save_record

PRESENTATION = ("title", "labels", "brand", "locale", "currency")
"""The settings that change how facts are shown and not what they are."""


def render_again(folder: Path, overrides: Mapping[str, Any], progress: Callable[[str], None]) -> Result:
    findings = load_findings(folder)
    case, config = _presentation(findings, overrides)
    notices, theme = Notices(progress), load_theme(config.brand)
    check_labels(config.labels, findings.columns, str(findings.facts["data.target"].value), notices)
    with Press(theme) as press, staged(folder, notices) as stage:
        # Read again under the lock, in case a run was replacing the folder.
        findings = load_findings(folder)
        story = Teller(case, findings, config).story()
        with press.publishing(story, stage) as problems:
            record = record_of(story, case, theme)
        save_record(record, stage)
    return Result(folder, findings, story, tuple(problems), tuple(notices))


def list_facts(folder: Path) -> Iterator[str]:
    findings = load_findings(folder)
    case, config = _presentation(findings, {})
    return catalogue(findings, open_scope(case, findings, config))


def _presentation(findings: Findings, overrides: Mapping[str, Any]) -> tuple[Case, Config]:
    """Follows the run's config file as it is now, where it is still there."""
    allowed = (*PRESENTATION, "case")
    if fixed := next((key for key in overrides if key.split(".")[0] not in allowed), None):
        raise InputError(f"--set {fixed} needs a new run. Without training you can set: {', '.join(allowed)}.")
    run = findings.run
    file = Path(run.config_file) if run.config_file and Path(run.config_file).is_file() else None
    settings = load_config(file).model_dump(mode="json", exclude_defaults=True) if file else run.config
    # What was given beside the file still stands. Where that was the default it is stored as nothing, which clears it.
    shown = {key: _setting(run.config, key) for key in run.overridden if key.split(".")[0] in PRESENTATION}
    base = {key: value for key, value in settings.items() if key in PRESENTATION}
    config = load_config(None, {**shown, "case": run.case, **overrides}, base)
    return load_case(str(config.case), Path(run.config_file).parent if run.config_file else None), config


def _setting(settings: Any, dotted: str) -> Any:
    for key in key_path(dotted):
        settings = settings.get(key) if isinstance(settings, Mapping) else None
    return settings
