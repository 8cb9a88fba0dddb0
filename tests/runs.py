"""A run's stages without its documents, for tests of analyses and stories."""

from functools import cache

from reportgen import cases
from reportgen.analysis.investigate import analyses_of, investigate
from reportgen.analysis.study import Study
from reportgen.config.load import config_for, load_config
from reportgen.data.contacts import corrected_for_contacts
from reportgen.data.prepare import prepare
from reportgen.data.source import load_source
from reportgen.history import History
from reportgen.models.compare import compare
from reportgen.story.teller import Teller
from reportgen.story.text import texts_in

load_case = cache(cases.load_case)


def studied(data, history=None, **settings):
    """The case, and the Study as the first analysis gets it.

    `data` is a DataFrame or a path. Settings are config keys, and `target`, `positive` and `id` stand for those under
    `data`.
    """
    overrides = {f"data.{key}" if key in ("target", "positive", "id") else key: settings[key] for key in settings}
    config = config_for(data, dict(sorted(overrides.items())))
    source = load_source(config, data if hasattr(data, "columns") else None)
    case = load_case(config.case) if config.case else cases.choose_case(source.target, source.task)
    history = history or History()
    dataset = prepare(source, config, case.task, case.protected, case.named_columns)
    dataset = corrected_for_contacts(dataset, history, config)
    return case, Study(config, dataset, compare(dataset, config, lambda line: None), history)


def selected(data, history=None, **settings):
    """The Findings and the Selection."""
    case, study = studied(data, history, **settings)
    return investigate(case, analyses_of(case), study)


def analysed(data, history=None, **settings):
    return selected(data, history, **settings)[0]


def told(findings, **settings):
    config = load_config(None, settings, findings.run.config)
    return Teller(load_case(findings.run.case), findings, config).story()


def wording(part):
    """All that a story, or any part of one, says."""
    return "\n".join(map(str, texts_in(part)))
