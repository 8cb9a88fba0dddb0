"""The bundled examples."""

from __future__ import annotations

from collections.abc import Callable

import reportgen
from reportgen.errors import InputError, nearest
from reportgen.resources import bundled
from reportgen.result import Result


def play(name: str, progress: Callable[[str], None]) -> Result:
    configs = {path.stem: path for path in sorted(bundled("configs").glob("*.yaml"))}
    if name not in configs:
        raise InputError(f"There is no example '{name}'. {nearest(name, configs)}")
    return reportgen.run(configs[name], progress=progress)
