"""Which candidates to compare."""

from typing import Any

Models = dict[str, Any]
