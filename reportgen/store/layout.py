"""The files of a run's folder, and the manifest that says which of them reportgen wrote."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, ValidationError

FACTS = "facts.json"
ACTIONS = "actions.csv"
WORKBOOK = "actions.xlsx"
ASSIGNMENTS = "assignments.csv"
HOLDOUT = "holdout.csv"
DATA_FILES = (FACTS, ACTIONS, WORKBOOK, ASSIGNMENTS, HOLDOUT)
"""What only a whole run can write."""

SUPERSEDED = "superseded"
"""Holds a folder for each run whose list a later run replaced."""
MANIFEST = ".reportgen.json"
PENDING = ".reportgen-pending"
"""A finished run's files on their way into an existing folder. While any is here, it is the one that counts."""


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    name: str | None = None
    period: str | None = None
    """With `name`, tells whose run this was when facts.json no longer can."""
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}
    """The SHA-256 of each file as it was written."""


def read_manifest(path: Path) -> Manifest:
    """An empty one where it is absent or damaged: then no file counts as reportgen's own, and none is removed."""
    try:
        return Manifest.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        return Manifest()


def stored_manifest(folder: Path) -> Manifest:
    pending = read_manifest(folder / PENDING / MANIFEST)
    return pending if pending.files else read_manifest(folder / MANIFEST)


def read_stored(folder: Path, name: str) -> bytes:
    """A file of the folder's latest whole run. Files only ever move out of PENDING, so this needs no lock."""
    try:
        return (folder / PENDING / name).read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return (folder / name).read_bytes()


def digest(path: Path) -> str | None:
    """The SHA-256 of a plain file; None for anything else."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
