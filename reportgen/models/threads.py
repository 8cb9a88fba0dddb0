"""The one pool of threads. Each job runs on a single core, so results do not depend on how many there are."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from threadpoolctl import ThreadpoolController

Job = TypeVar("Job")
Done = TypeVar("Done")

_NAME = "reportgen-models"
_controller = cache(ThreadpoolController)


def in_parallel(work: Callable[[Job], Done], jobs: Iterable[Job]) -> list[Done]:
    """The results in the jobs' order. Called from inside a job, it takes no further threads."""
    if threading.current_thread().name.startswith(_NAME):
        return [work(job) for job in jobs]
    with _controller().limit(limits=1, user_api="blas"):
        pool = ThreadPoolExecutor(_cores(), _NAME, initializer=_one_openmp_thread)
        try:
            return list(pool.map(work, jobs))
        finally:
            pool.shutdown(cancel_futures=True)


def _one_openmp_thread() -> None:
    """OpenMP keeps its limit per thread, so this one ends with the worker."""
    _controller().select(user_api="openmp").limit(limits=1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
