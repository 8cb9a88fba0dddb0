"""Where the bundled templates and configs are."""

from pathlib import Path
from typing import Literal


def bundled(folder: Literal["templates", "configs"]) -> Path:
    """The folder inside an installed package, else at the root of a checkout."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
