import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from reportgen.config.brand import Brand
from reportgen.errors import OutputError
from reportgen.render.press import Press
from reportgen.render.theme import load_theme
from reportgen.render.worker import Worker
from tests.render import overlap, sample


@pytest.fixture
def started(monkeypatch):
    """The processes that the test starts."""
    processes = []

    class Recorded(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            processes.append(self)

    monkeypatch.setattr(subprocess, "Popen", Recorded)
    return processes


@pytest.fixture
def worker(tmp_path, started):
    go = Event()
    go.set()
    worker = Worker(str(tmp_path), go)
    yield worker
    worker.stop()


def break_import(monkeypatch, folder, library, error):
    """Stands in for a library that cannot load. WeasyPrint prints a banner first."""
    folder.mkdir(exist_ok=True)
    (folder / f"{library}.py").write_text(f"print('-----')\nraise {error}('cannot load library')")
    monkeypatch.syspath_prepend(folder)


def publish(story, folder):
    with Press(load_theme(Brand())) as press, press.publishing(story, folder) as problems:
        pass
    return problems


def test_without_pango_plutoprint_makes_both_pdfs(tmp_path, monkeypatch):
    pytest.importorskip("plutoprint")
    break_import(monkeypatch, tmp_path / "broken", "weasyprint", "OSError")
    assert publish(sample.story(), tmp_path) == []
    assert len(overlap.pages_of(tmp_path / "brief.pdf")) == 2
    for name in ("brief.pdf", "report.pdf"):
        words = [word.text for _, _, page in overlap.pages_of(tmp_path / name) for word in page]
        assert {"58%", "$15,000", "3f9a1c07be52"} <= set(words)
        assert overlap.faults(tmp_path / name) == []


def test_with_no_engine_the_deck_and_html_are_written_and_the_command_is_given(tmp_path, monkeypatch, capfd):
    break_import(monkeypatch, tmp_path / "broken", "weasyprint", "OSError")
    break_import(monkeypatch, tmp_path / "broken", "plutoprint", "ImportError")
    (problem,) = publish(sample.story(), tmp_path)
    assert "brief.pdf and report.pdf" in problem
    assert {"linux": "apt install libpango", "darwin": "brew install pango"}.get(sys.platform, "pip install") in problem
    assert sorted(path.name for path in tmp_path.glob("*.*")) == ["deck.pptx", "report.html"]
    assert capfd.readouterr() == ("", "")


def test_a_disk_error_reaches_the_caller_and_ends_the_workers(tmp_path, started):
    with pytest.raises(FileNotFoundError, match=r"report\.html"):
        publish(sample.story(), tmp_path / "absent")
    assert [process.returncode is not None for process in started] == [True, True]


def test_a_failure_while_publishing_ends_the_workers_before_the_caller_clears_up(tmp_path, started):
    with Press(load_theme(Brand())) as press:
        with pytest.raises(KeyboardInterrupt), press.publishing(sample.story(), tmp_path):
            raise KeyboardInterrupt
        assert [process.returncode is not None for process in started] == [True, True]


def test_a_job_can_take_another_jobs_result_and_print_without_harm(worker):
    worker.submit("builtins:print", "noise")
    assert worker.submit("operator:mul", worker.submit("operator:add", 1, 2), 5).result() == 15


def test_a_worker_that_dies_gives_a_short_message(worker):
    with pytest.raises(OutputError, match="stopped early"):
        worker.submit("os:_exit", 1).result()


def test_a_worker_ends_when_its_parents_pipe_closes(worker, started):
    worker.submit("os:getpid").result()
    started[0].stdin.close()
    assert started[0].wait(timeout=60) == 0


def test_importing_the_press_loads_no_document_library():
    code = "import sys, reportgen.render.press; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=Path(__file__).parents[2]).split()
    assert not {"weasyprint", "plutoprint", "matplotlib", "pptx", "PIL", "jinja2", "numpy"} & set(loaded)
