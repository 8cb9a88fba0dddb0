"""What a run hands back."""

from __future__ import annotations

import html
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportgen.findings import Fact, Findings, Row
from reportgen.store.layout import DATA_FILES
from reportgen.story.model import Story

if TYPE_CHECKING:
    import pandas as pd

DOCUMENTS = ("deck.pptx", "brief.pdf", "report.html", "report.pdf")


class Notices(list[str]):
    """Lines that are shown as they come, and kept for the Result."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show

    def __call__(self, line: str) -> None:
        self.append(line)
        self._show(line)


@dataclass(frozen=True)
class Result:
    folder: Path
    findings: Findings = field(repr=False)
    story: Story = field(repr=False)
    problems: tuple[str, ...] = ()
    """Why a document is missing."""
    notices: tuple[str, ...] = ()
    """What the user should know about the folder, such as an edited deck that was kept."""

    @property
    def key_message(self) -> str:
        return str(self.story.key_message)

    @property
    def verdict(self) -> str:
        return self.findings.verdict

    @property
    def facts(self) -> Mapping[str, Fact]:
        return self.findings.facts

    @cached_property
    def tables(self) -> dict[str, pd.DataFrame]:
        """A column with ranges is followed by `<column>_low` and `<column>_high`."""
        import pandas as pd

        return {name: pd.DataFrame(map(_record, rows)) for name, rows in self.findings.tables.items()}

    @property
    def paths(self) -> dict[str, Path]:
        """The files written, by name."""
        return {name: self.folder / name for name in (*DOCUMENTS, *DATA_FILES) if (self.folder / name).is_file()}

    def _repr_html_(self) -> str:
        """A notebook shows the report in a frame, which keeps its styles to itself."""
        report = html.escape((self.folder / "report.html").read_text(encoding="utf-8"))
        title = html.escape(self.key_message)
        return f'<iframe title="{title}" srcdoc="{report}" style="width:100%;height:50em;border:0"></iframe>'


def _record(row: Row) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, cell in row.items():
        record[name] = cell.value
        if cell.low is not None:
            record |= {f"{name}_low": cell.low, f"{name}_high": cell.high}
    return record
