"""Times a whole process, from its start to its exit."""

import os
import platform
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile

import psutil

REPORTGEN = (sys.executable, "-m", "reportgen")
MEMORY_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Timing:
    seconds: float
    gigabytes: float
    """The peak, summed over the process and its children."""
    output: str


def timed(command: list[object], repeats: int = 1, exit_code: int = 0, memory: bool = False) -> Timing:
    """The median time of the repeats."""
    runs = [_once([str(word) for word in command], exit_code, memory) for _ in range(repeats)]
    return Timing(median(run.seconds for run in runs), max(run.gigabytes for run in runs), runs[-1].output)


def _once(command: list[str], exit_code: int, memory: bool) -> Timing:
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen(command, stdout=output, stderr=errors, stdin=subprocess.DEVNULL)
        while memory and process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            time.sleep(MEMORY_POLL_SECONDS)
        code, seconds = process.wait(), time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if code != exit_code:
            sys.exit(f"{' '.join(command)} ended with {code}:\n{errors.read()[-2000:]}")
        return Timing(seconds, peak / 1e9, output.read())


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    model = next((line.partition(": ")[2] for line in lines if line.startswith("model name")), platform.processor())
    return f"{os.cpu_count()} cores of {model}, {platform.system()}, Python {platform.python_version()}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(*headings: str) -> None:
    print()
    print_row(*headings)
    print(f"|{'---|' * len(headings)}")
