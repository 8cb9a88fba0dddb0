import errno
import json
import os
import threading
from pathlib import Path

import pytest

from reportgen.errors import InputError, OutputError
from reportgen.store.folder import staged
from reportgen.store.layout import read_stored, stored_manifest

FIRST = {"deck.pptx": "deck 1", "actions.csv": "list 1", "assignments.csv": "arms 1"}
SECOND = {"deck.pptx": "deck 2", "brief.pdf": "brief 2", "assignments.csv": "arms 2"}


def facts(period="2026-09", mark=""):
    return json.dumps({"run": {"name": "boxes", "period": period}, "mark": mark})


def run(folder, files, period="2026-09"):
    """Writes a run and gives what the user was told."""
    told = []
    with staged(folder, told.append) as stage:
        for name, text in {**files, "facts.json": facts(period, files["deck.pptx"])}.items():
            (stage / name).write_text(text)
    return told


def visible(folder):
    files = (path for path in folder.iterdir() if path.is_file() and path.name not in ("facts.json", ".reportgen.json"))
    return {path.name: path.read_text() for path in files}


def test_a_new_folder_appears_only_when_it_is_whole_and_leaves_nothing_beside_it(tmp_path):
    with staged(tmp_path / "boxes" / "2026-09") as stage:
        (stage / "facts.json").write_text(facts())
        assert not (tmp_path / "boxes" / "2026-09").exists()
    assert [path.name for path in (tmp_path / "boxes").iterdir()] == ["2026-09"]
    assert (tmp_path / "boxes" / "2026-09" / "facts.json").read_text() == facts()


def test_a_failed_run_leaves_nothing(tmp_path):
    with pytest.raises(InputError), staged(tmp_path / "run") as stage:
        (stage / "deck.pptx").write_text("half")
        raise InputError("bad")
    assert not any(tmp_path.iterdir())


def test_a_rerun_with_no_list_takes_the_old_one_out_of_sight_and_keeps_it_on_record(tmp_path):
    run(tmp_path / "run", FIRST)
    told = run(tmp_path / "run", SECOND)
    assert visible(tmp_path / "run") == SECOND
    assert visible(tmp_path / "run/superseded/001") == {"actions.csv": "list 1", "assignments.csv": "arms 1"}
    assert "superseded" in told[0]


def test_a_rerun_with_the_same_list_says_and_keeps_nothing_more(tmp_path):
    run(tmp_path / "run", FIRST)
    assert run(tmp_path / "run", FIRST | {"deck.pptx": "deck 2"}) == []
    assert not (tmp_path / "run/superseded").exists()


def test_every_edited_version_survives_under_a_clear_name(tmp_path):
    run(tmp_path, FIRST)
    for edit in ("mine", "mine again"):
        (tmp_path / "deck.pptx").write_text(edit)
        told = run(tmp_path, FIRST)
    assert visible(tmp_path) == FIRST | {"deck-edited.pptx": "mine", "deck-edited-2.pptx": "mine again"}
    assert "deck-edited-2.pptx" in told[0]


def test_an_edited_list_survives_a_rerun_that_has_none(tmp_path):
    run(tmp_path, FIRST)
    (tmp_path / "actions.csv").write_text("with my notes")
    run(tmp_path, SECOND)
    assert visible(tmp_path) == SECOND | {"actions-edited.csv": "with my notes"}


def test_the_working_folder_keeps_its_own_files_even_one_with_an_outputs_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("customers.csv").write_text("data")
    Path("deck.pptx").write_text("somebody's")
    run(Path(), FIRST)
    run(Path(), SECOND)
    assert visible(tmp_path) == SECOND | {"customers.csv": "data", "deck-kept.pptx": "somebody's"}


@pytest.mark.parametrize("exists", [True, False])
def test_a_link_stays_a_link_and_its_target_gets_the_files(tmp_path, exists):
    if exists:
        (tmp_path / "real").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "real")
    run(tmp_path / "link", FIRST)
    assert (tmp_path / "link").is_symlink()
    assert visible(tmp_path / "real") == FIRST


def test_a_file_in_the_folders_place_is_refused(tmp_path):
    (tmp_path / "run").write_text("notes")
    with pytest.raises(InputError, match="is a file"):
        run(tmp_path / "run", FIRST)


def test_a_manifest_cannot_claim_a_file_outside_its_folder(tmp_path):
    run(tmp_path / "run", FIRST)
    (tmp_path / "notes").write_text("list 1")
    manifest = tmp_path / "run/.reportgen.json"
    manifest.write_text(manifest.read_text().replace("actions.csv", "../notes"))
    run(tmp_path / "run", SECOND)
    assert (tmp_path / "notes").exists()


def test_rendering_again_replaces_the_documents_and_keeps_the_rest(tmp_path):
    run(tmp_path, FIRST | {"brief.pdf": "brief 1"})
    with staged(tmp_path) as stage:
        (stage / "deck.pptx").write_text("reworded")
    assert visible(tmp_path) == FIRST | {"deck.pptx": "reworded"}
    assert run(tmp_path, FIRST) == []


class Killed(BaseException):
    pass


def fail_at(step, failure, monkeypatch):
    """From the given change to the disk on, every one fails, so that after a kill nothing can be tidied up."""
    steps = iter(range(step))

    def failing(real):
        def call(*arguments, **options):
            if next(steps, None) is None:
                raise failure
            return real(*arguments, **options)

        return call

    names = ("rename", "replace", "mkdir", "fsync", *(("unlink", "rmdir") if isinstance(failure, Killed) else ()))
    for name in names:
        monkeypatch.setattr(os, name, failing(getattr(os, name)))


def stored(folder):
    return {name: read_stored(folder, name).decode() for name in stored_manifest(folder).files if name != "facts.json"}


@pytest.mark.parametrize("failure", [Killed(), OSError(errno.ENOSPC, "No space left on device")], ids=["kill", "full"])
@pytest.mark.parametrize("before", [{}, FIRST], ids=["first run", "rerun"])
def test_a_failure_at_any_step_leaves_one_whole_run_and_loses_no_list(tmp_path, monkeypatch, failure, before):
    seen = []
    for step in range(40):
        folder = tmp_path / str(step) / "run"
        if before:
            run(folder, before)
        with monkeypatch.context() as patch:
            fail_at(step, failure, patch)
            try:
                run(folder, SECOND)
            except (Killed, OutputError):
                seen.append(stored(folder))
            else:
                break
        assert seen[-1] in (before, SECOND)
        run(folder, SECOND)
        assert visible(folder) == SECOND
        assert [path.read_text() for path in folder.glob("superseded/*/actions.csv")] == ["list 1"] * bool(before)
        assert list(folder.parent.iterdir()) == [folder]
    assert 5 < len(seen) < 40


def test_a_full_disk_gets_one_sentence(tmp_path):
    with pytest.raises(OutputError, match=r"^Could not write .*No space left on device.*again\.$"), staged(tmp_path):
        raise OSError(errno.ENOSPC, "No space left on device")


def test_runs_at_once_take_turns_and_each_sees_the_one_before(tmp_path):
    folder, everyone = tmp_path / "run", threading.Barrier(4)

    def add(name):
        everyone.wait()
        with staged(folder) as stage:
            so_far = (folder / "assignments.csv").read_text() if folder.exists() else ""
            (stage / "facts.json").write_text(facts())
            (stage / "assignments.csv").write_text(so_far + name)

    threads = [threading.Thread(target=add, args=(name,)) for name in "abcd"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted((folder / "assignments.csv").read_text()) == list("abcd")
