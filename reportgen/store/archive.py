"""Reading the earlier runs of one name, which are the folders beside this run's."""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path

import pandas as pd

from reportgen.errors import InputError
from reportgen.findings import Findings
from reportgen.history import CONTACT, CONTROL, CONTROL_SHARE, History, StoredRun
from reportgen.store.csv_file import read_csv
from reportgen.store.facts_file import load_findings
from reportgen.store.layout import ASSIGNMENTS, FACTS, HOLDOUT, SUPERSEDED, read_stored, stored_manifest


def read_history(folder: Path, name: str, period: str) -> History:
    places = _places(Path(os.path.normpath(folder.absolute())), name)
    runs, damaged = {}, []
    for earlier in sorted(stored for stored in places if stored < period):
        try:
            runs[earlier] = _stored_run(places[earlier])
        except (InputError, OSError, ValueError):
            damaged.append(earlier)
    own = _own_places(folder, name).get(period)
    return History(
        earlier=tuple(runs.values()),
        issued=_issued(own) if own else None,
        damaged=tuple(damaged),
        last_held_out=_held_out(places[max(runs)]) if runs else None,
    )


def _places(folder: Path, name: str) -> dict[str, Path]:
    """The folder that speaks for each period: one named after it, else the one written last."""
    beside = [path for path in folder.parent.glob("[!.]*") if os.access(path / ".", os.X_OK) and path.is_dir()]
    found = [(period, path) for path in beside if (period := _period_of(path, name))]
    found.sort(key=lambda place: (place[1].name == place[0], place[1].stat().st_mtime))
    return _own_places(folder, name) | dict(found)


def _own_places(folder: Path, name: str) -> dict[str, Path]:
    """A folder that is written every month holds its earlier runs itself."""
    paths = (*sorted(folder.glob(f"{SUPERSEDED}/*")), folder)
    return {period: path for path in paths if (period := _period_of(path, name))}


def _period_of(folder: Path, name: str) -> str | None:
    """The period of the run in a folder, damaged or not. None where the folder is not a run of this name."""
    manifest = stored_manifest(folder)
    if manifest.name:
        return manifest.period if manifest.name == name else None
    try:
        run = load_findings(folder).run
    except InputError:
        ours = folder.absolute().parent.name == name or os.path.lexists(folder / FACTS)
        return folder.name if ours and re.fullmatch(r"\d{4}-\d\d", folder.name) else None
    return run.period if run.name == name else None


def _stored_run(folder: Path) -> StoredRun:
    findings = load_findings(folder)
    files = stored_manifest(folder).files
    if ASSIGNMENTS not in files and (files or not (folder / ASSIGNMENTS).exists()):
        return StoredRun(findings, None)
    content = read_stored(folder, ASSIGNMENTS)
    # A file that lost rows, or its ids' leading zeros in a spreadsheet, would still parse. Line ends may differ.
    hashes = {hashlib.sha256(form).hexdigest() for form in (content, content.replace(b"\r\n", b"\n"))}
    if files and files[ASSIGNMENTS] not in hashes:
        raise ValueError("changed since it was written")
    listed = _assignments(content, findings).query("listed == 1").reset_index(drop=True)
    return StoredRun(findings, listed if len(listed) else None)


def _issued(folder: Path) -> pd.DataFrame | None:
    try:
        findings = load_findings(folder)
    except InputError:
        findings = None  # A rerun is how a damaged facts.json is mended.
    try:
        return _assignments(read_stored(folder, ASSIGNMENTS), findings)
    except FileNotFoundError:
        return None
    except ValueError:
        raise InputError(
            f"{folder / ASSIGNMENTS} is damaged, so a rerun could list people who were to be left alone. "
            "Restore it, or move it away to draw the list afresh."
        ) from None


def _assignments(content: bytes, findings: Findings | None) -> pd.DataFrame:
    people = read_csv(content)
    if not {"arm", "risk"} <= set(people) or not people["arm"].isin((CONTACT, CONTROL)).all():
        raise ValueError("not a table of assignments")
    stated = findings.facts.get(CONTROL_SHARE) if findings else None
    share = stated.number if stated else (people["arm"] == CONTROL).mean()
    people = people.assign(control_share=people.get("control_share", share), listed=people.get("listed", 1))
    people = people.astype({"risk": float, "control_share": float, "listed": int})
    return people[["id", "arm", "risk", "control_share", "listed"]].drop_duplicates("id", ignore_index=True)


def _held_out(folder: Path) -> pd.DataFrame | None:
    try:
        held_out = read_csv(read_stored(folder, HOLDOUT))
    except (OSError, ValueError):
        return None
    return held_out[["id", "actual"]] if "actual" in held_out else None
