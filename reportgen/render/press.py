"""Writes a story's documents in two other processes, which load their libraries while the run is still computing."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import TYPE_CHECKING, Self

from reportgen.render.web.engines import NoEngineError
from reportgen.render.worker import Worker

if TYPE_CHECKING:
    from reportgen.render.theme import Theme
    from reportgen.story.model import Story

DECK = "reportgen.render.deck.write"
DOCUMENTS = "reportgen.render.web.documents"
ENGINES = "reportgen.render.web.engines"


class Press:
    """The printer makes report.pdf, the longest job; the composer lays that out for it, and then makes the rest."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            scratch = stack.enter_context(TemporaryDirectory(prefix="reportgen-", ignore_cleanup_errors=True))
            at_once, self._core_free = Event(), Event()
            at_once.set()
            self._printer = Worker(scratch, self._core_free if (os.cpu_count() or 1) <= 2 else at_once)
            stack.callback(self._printer.stop)
            # Started last so that it is stopped first, as the printer may be waiting for it.
            self._composer = Worker(scratch, at_once)
            stack.callback(self._composer.stop)
            self._warm_up()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *failure: object) -> None:
        self._cleanup.close()

    def _warm_up(self) -> None:
        """On two cores the workers take turns, so that the run keeps a core. What fails here fails again in its job."""
        self._composer.submit(f"{DOCUMENTS}:warm_up", self._theme)
        self._composer.submit(f"{ENGINES}:warm_up").add_done_callback(lambda _: self._core_free.set())
        self._printer.submit(f"{ENGINES}:warm_up")

    def finish_warming(self) -> None:
        """Loads the deck's libraries. Call it once the run has stopped using every core."""
        self._composer.submit("pkgutil:resolve_name", f"{DECK}:write_deck")

    @contextmanager
    def publishing(self, story: Story, folder: Path) -> Iterator[list[str]]:
        """Write the documents while the block runs. After it, the list says what lacked a PDF engine."""
        self._core_free.set()
        folder, theme = folder.absolute(), self._theme
        printable = self._composer.submit(f"{DOCUMENTS}:printable_report", story, theme)
        jobs = [
            self._composer.submit(f"{DOCUMENTS}:write_report", story, theme, folder / "report.html"),
            self._composer.submit(f"{DECK}:write_deck", story, theme, folder / "deck.pptx"),
            self._composer.submit(f"{DOCUMENTS}:write_brief", story, theme, folder / "brief.pdf"),
            self._printer.submit(f"{ENGINES}:write_pdf", printable, folder / "report.pdf"),
        ]
        problems: list[str] = []
        try:
            yield problems
            for job in jobs:
                try:
                    job.result()
                except NoEngineError as error:
                    problems[:] = [f"brief.pdf and report.pdf were not written. {error}"]
        except BaseException:
            # The caller is about to remove the folder, so nothing may still be writing there.
            self._cleanup.close()
            raise
