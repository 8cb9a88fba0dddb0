"""What the console says of history: which runs were found, and what a rerun keeps."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd

from reportgen.analysis.study import Study
from reportgen.history import CONTACT, CONTROL


def console_notes(study: Study) -> Iterator[str]:
    config, earlier = study.config, study.history.earlier
    if earlier:
        yield f"Earlier runs found: {len(earlier)}, the latest of {earlier[-1].period}."
    elif config.period and config.data.path and not config.name:
        yield f"No earlier run is named '{config.run_name}'. If the file's name changes every month, set name."
    if config.control and study.selection and not study.dataset.has_id:
        yield "There is no id column, so no later run can follow the control group. Name one with --id."
    if study.history.issued is not None:
        yield from _rerun(study.history.issued, study)


def _rerun(issued: pd.DataFrame, study: Study) -> Iterator[str]:
    period, share = study.dataset.period, study.config.control or 0.0
    people = study.selection.people if study.selection else pd.DataFrame(columns=["id"])
    now = pd.DataFrame({"id": people.iloc[:, 0], "arm_now": people.get("arm", CONTACT)})
    both, before = issued.merge(now, on="id"), issued["listed"].sum()
    if now.empty and before:
        yield f"This run has no list, so later runs will follow none for {period}. The earlier one stays on record."
    elif (shared := both["listed"].sum()) < max(before, len(now)):
        yield (
            f"This run selects {len(now):,} and the last one for {period} selected {before:,}, with {shared:,} in "
            "common. All stay on record, but later runs follow only the last list: make it the one that you hand out."
        )
    if len(kept := both[(both["control_share"] > 0) & (both["control_share"] != share)]):
        yield (
            f"{len(kept):,} keep the arm that was drawn for them under another control share, "
            f"{(kept['arm'] == CONTROL).sum():,} as controls. To draw afresh, delete this period's folder, "
            "but only if none of its lists has gone out."
        )
    if moved := ((both["arm"] == CONTACT) & (both["arm_now"] == CONTROL)).sum():
        yield (
            f"The control group takes {moved:,} from an earlier list that had none. "
            "Withdraw that list, since contacting them would hide the effect."
        )
