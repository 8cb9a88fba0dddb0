"""Writing a run's folder whole or not at all.

Files are written to a staging folder, and one rename commits them. A new folder is then complete. In an existing one
the rename makes them PENDING, from where they move into place; after a kill, the next run finishes the move.
"""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from reportgen.errors import InputError, OutputError
from reportgen.store.layout import (
    ACTIONS,
    ASSIGNMENTS,
    DATA_FILES,
    FACTS,
    MANIFEST,
    PENDING,
    SUPERSEDED,
    WORKBOOK,
    Manifest,
    digest,
    read_manifest,
)

Tell = Callable[[str], None]
_STAGING = ".reportgen-staging"


@contextmanager
def staged(folder: Path, tell: Tell = lambda _: None) -> Iterator[Path]:
    """Yields an empty folder, whose files become `folder`'s when the block ends without an error.

    A block that writes no facts.json replaces only the documents. `tell` hears of waiting and of every file kept.
    """
    target = Path(os.path.realpath(folder))
    if os.path.lexists(target) and not os.path.isdir(target):  # noqa: PTH112 (Path.is_dir raises where access is denied)
        raise InputError(f"{folder} is a file. Give --out a folder.")
    try:
        with _locked(target, tell), _staging(target) as stage:
            _move_in(target, tell)
            yield stage
            _commit(stage, target, tell)
    except OSError as error:
        raise OutputError(
            f"Could not write {folder} ({error.strerror or error}): free some space, close its files "
            "or choose another --out, and run again."
        ) from None


@contextmanager
def _locked(folder: Path, tell: Tell) -> Iterator[None]:
    # The lock stands beside the folder, which must not appear before it is whole.
    folder.parent.mkdir(parents=True, exist_ok=True)
    home = folder if folder.is_dir() and not os.access(folder.parent, os.W_OK) else folder.parent
    path = home / f".{folder.name}.reportgen-lock"
    lock = FileLock(path)
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        tell(f"Waiting for another run that is writing {folder}")
        held = lock.acquire()
    with held:
        try:
            yield
        finally:
            # filelock starts again when the file that it waited on is gone. Windows refuses while it is open.
            with suppress(OSError):
                path.unlink()


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """On the folder's own disk, so that a rename can commit it."""
    inside, beside = folder / _STAGING, folder.parent / f".{folder.name}{_STAGING}"
    for abandoned in (inside, beside):
        shutil.rmtree(abandoned, ignore_errors=True)
    stage = inside if folder.is_dir() else beside
    stage.mkdir()
    try:
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _commit(stage: Path, folder: Path, tell: Tell) -> None:
    before = read_manifest(folder / MANIFEST)
    after = _manifest_of(stage, before)
    (stage / MANIFEST).write_text(after.model_dump_json(indent=2), encoding="utf-8")
    record = _copy_record(folder, stage, before) if _supersedes(after, before) else None
    for path in stage.rglob("*"):
        if path.is_file():
            with path.open("rb+") as file:
                os.fsync(file.fileno())
    stage.rename(folder / PENDING if folder.exists() else folder)
    _move_in(folder, tell)
    if record:
        tell(f"The run that this one replaces is on record in {folder / record}.")


def _manifest_of(stage: Path, before: Manifest) -> Manifest:
    written = {path.name: hashed for path in sorted(stage.iterdir()) if (hashed := digest(path))}
    if FACTS not in written:
        kept = {name: hashed for name, hashed in before.files.items() if name in DATA_FILES}
        return Manifest(name=before.name, period=before.period, files=kept | written)
    run = json.loads((stage / FACTS).read_bytes())["run"]
    return Manifest(name=run["name"], period=run["period"], files=written)


def _supersedes(after: Manifest, before: Manifest) -> bool:
    """Whether committing would lose an issued list, or the record of another period."""
    other_run = FACTS in before.files and (after.name, after.period) != (before.name, before.period)
    return other_run or (ACTIONS in before.files and after.files.get(ACTIONS) != before.files[ACTIONS])


def _copy_record(folder: Path, stage: Path, before: Manifest) -> Path:
    places = (Path(SUPERSEDED, f"{number:03}") for number in count(1))
    record = next(place for place in places if not os.path.lexists(folder / place))
    (stage / record).mkdir(parents=True)
    for name in (MANIFEST, *before.files.keys() & {FACTS, ACTIONS, WORKBOOK, ASSIGNMENTS}):
        if (folder / name).is_file():
            shutil.copyfile(folder / name, stage / record / name)
    return record


def _move_in(folder: Path, tell: Tell) -> None:
    """Moves PENDING into place. It can be cut short anywhere and started again."""
    pending = folder / PENDING
    if (pending / MANIFEST).exists():
        before, after = read_manifest(folder / MANIFEST), read_manifest(pending / MANIFEST)
        arriving = [name for name in after.files if (pending / name).exists()]
        stale = sorted(before.files.keys() - after.files.keys())
        for name in (*stale, *arriving):
            _keep_if_foreign(folder / name, before.files.get(name), tell)
        for record in sorted(pending.glob(f"{SUPERSEDED}/*")):
            (folder / SUPERSEDED).mkdir(exist_ok=True)
            record.rename(folder / SUPERSEDED / record.name)
        for name in stale:
            (folder / name).unlink(missing_ok=True)
        for name in (*arriving, MANIFEST):
            (pending / name).replace(folder / name)
    if pending.exists():
        shutil.rmtree(pending)


def _keep_if_foreign(path: Path, as_written: str | None, tell: Tell) -> None:
    if not os.path.lexists(path) or (as_written and digest(path) == as_written):
        return
    mark, reason = ("edited", "was edited after reportgen wrote it") if as_written else ("kept", "is not reportgen's")
    names = (path.with_stem(f"{path.stem}-{mark}{f'-{number}' if number > 1 else ''}") for number in count(1))
    kept = path.rename(next(name for name in names if not os.path.lexists(name)))
    tell(f"{path.name} {reason}, so it is kept as {kept}.")
