"""A second interpreter that runs jobs in order.

It is a plain subprocess because multiprocessing would import the caller's script again, and so need a `__main__` guard.
"""

from __future__ import annotations

import gc
import os
import pickle
import pkgutil
import subprocess
import sys
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import IO, Any, cast

from reportgen.errors import OutputError


class Worker:
    """Starts its first job once `go` is set. It keeps its temporary files in `scratch`."""

    def __init__(self, scratch: str, go: Event) -> None:
        settings = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "TMPDIR": scratch, "OPENBLAS_NUM_THREADS": "1"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
        )
        self._jobs = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        self._go = go
        self._courier = ThreadPoolExecutor(max_workers=1)

    def submit(self, function: str, *arguments: object) -> Future[Any]:
        """Queue a call of "module:function". An argument that is a Future stands for its result."""
        return self._courier.submit(self._call, function, arguments)

    def stop(self) -> None:
        self._process.kill()
        self._go.set()
        self._courier.shutdown(cancel_futures=True)
        # Closing flushes, which fails if the process was killed while a job was on its way.
        with suppress(OSError):
            self._jobs.close()
        self._answers.close()
        self._process.wait()

    def _call(self, function: str, arguments: tuple[object, ...]) -> Any:
        self._go.wait()
        values = [argument.result() if isinstance(argument, Future) else argument for argument in arguments]
        try:
            _send((function, values), self._jobs)
            result, error = pickle.load(self._answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise OutputError(
                "The process that writes the documents stopped early. Check that memory is free, and run again."
            ) from None
        if error:
            raise error
        return result


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    """Answer jobs until the pipe closes, as it does however the parent ends."""
    # The process lives for one run, and collecting would take a quarter of its time.
    gc.disable()
    jobs, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must stay out of the answers.
    os.dup2(2, 1)
    while jobs.peek(1):
        function, arguments = pickle.load(jobs)
        answer: tuple[Any, Exception | None]
        try:
            answer = pkgutil.resolve_name(function)(*arguments), None
        except Exception as error:  # noqa: BLE001 (the parent raises it)
            error.add_note(traceback.format_exc())
            answer = None, error
        _send(answer, answers)


if __name__ == "__main__":
    _serve()
