"""What the search of settings tried for each model, and what it gained."""

from __future__ import annotations

from reportgen.analysis.study import Answer, Study
from reportgen.findings import Fact, Unit, table
from reportgen.models.comparison import Comparison
from reportgen.thresholds.models import SEARCH_TRIALS


def examine(study: Study, model: Comparison) -> Answer:
    """The settings are written as the config's `models` takes them."""
    records = [
        {
            "model": each.name,
            "trials": each.trials,
            "gain": each.search_gain,
            "settings": ", ".join(f"{name}: {value}" for name, value in each.settings.items()),
        }
        for each in sorted(model.candidates, key=lambda each: -each.search_gain)
        if each.trials > 1
    ]
    gain = Unit.SCORE if study.dataset.task == "binary" else study.dataset.target_unit
    found = table(records, model=Unit.KEY, trials=Unit.COUNT, gain=gain, settings=Unit.LABEL)
    return Answer({"search.budget": Fact(SEARCH_TRIALS - 1, Unit.COUNT)}, {"search.models": found})
