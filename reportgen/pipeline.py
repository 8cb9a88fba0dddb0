"""A whole run. Heavy libraries load only once the config and the templates have passed their checks."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from reportgen.cases import choose_case, load_case
from reportgen.config.schema import Config
from reportgen.render.press import Press
from reportgen.render.theme import load_theme
from reportgen.result import Notices, Result
from reportgen.store.facts_file import save_findings
from reportgen.store.folder import staged
from reportgen.story.labels import check_labels
from reportgen.story.teller import Teller
from reportgen.verify.record import record_of, save_record

if TYPE_CHECKING:
    import pandas as pd


def run(config: Config, frame: pd.DataFrame | None, out: Path | None, progress: Callable[[str], None]) -> Result:
    notices, theme = Notices(progress), load_theme(config.brand)
    with Press(theme) as press:
        case = load_case(config.case, config.origin.folder) if config.case else None

        progress("Reading the data")
        from reportgen.data.prepare import prepare
        from reportgen.data.source import load_source

        source = load_source(config, frame)
        case = case or choose_case(source.target, source.task, config.origin.folder)
        dataset = prepare(source, config, case.task, case.protected, case.named_columns)
        del source  # It holds the table as it was read, which can be large.
        check_labels(config.labels, dataset.columns, dataset.target, notices)
        progress(dataset.summary)

        from reportgen.analysis.investigate import analyses_of, investigate
        from reportgen.analysis.study import Study
        from reportgen.data.contacts import corrected_for_contacts
        from reportgen.models.compare import compare
        from reportgen.store.archive import read_history
        from reportgen.store.lists import write_lists

        analyses = analyses_of(case)
        folder = out or Path("outputs", config.run_name, dataset.period)
        with staged(folder, notices) as stage:
            history = read_history(folder, config.run_name, dataset.period)
            for period in history.damaged:
                notices(f"The run of {period} is damaged, and is left out of the history.")
            dataset = corrected_for_contacts(dataset, history, config)

            progress("Comparing models")
            comparison = compare(dataset, config, progress)
            press.finish_warming()

            progress("Working out the findings")
            findings, selection = investigate(case, analyses, Study(config, dataset, comparison, history, progress))

            progress("Writing the documents")
            teller = Teller(case, findings, config)
            story = teller.story()
            with press.publishing(story, stage) as problems:
                save_findings(findings, stage)
                write_lists(stage, dataset, comparison, selection, history, teller.list_wording())
                record = record_of(story, case, theme)
            save_record(record, stage)
    return Result(folder, findings, story, tuple(problems), tuple(notices))
