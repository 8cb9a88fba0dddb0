"""What was found on one slide, section or page."""

from dataclasses import dataclass

from reportgen.render.reopen.charts import Plotted


@dataclass(frozen=True)
class Sheet:
    place: str
    """Where to look: "slide 3"."""
    page_id: str | None
    """The story's page, where the format keeps that."""
    passages: list[list[str]]
    """Paragraphs, cells or lines that are read one after another."""
    charts: tuple[tuple[Plotted, ...], ...] = ()
