"""Speaker notes: the timing of the talk, what to say, and where each number comes from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from reportgen.story.exhibits import Lines
from reportgen.story.model import Page
from reportgen.story.scope import Scope
from reportgen.story.text import Span, Text, texts_in

TALK_SECONDS = 600
TICK_SECONDS = 5
LEAST_WORDS = 30
"""Even a slide with little to say takes as long as this many words."""


def timed(slides: Sequence[Page], scope: Scope) -> list[Page]:
    """Shares the talk's time among the slides by how much each has to say."""
    words = [max(LEAST_WORDS, sum(len(str(line).split()) for line in slide.notes)) for slide in slides]
    ends = [round(TALK_SECONDS * said / sum(words) / TICK_SECONDS) * TICK_SECONDS for said in accumulate(words)]
    timings = (
        scope.printer.paragraph(scope.word("notes.timing", length=_clock(end - start), end=_clock(end)))
        for start, end in pairwise([0, *ends])
    )
    return [replace(slide, notes=(timing, *slide.notes)) for slide, timing in zip(slides, timings, strict=True)]


def annotated(slide: Page, scope: Scope) -> Page:
    """Adds how to read the slide, and the trace of each number that it shows."""
    exhibit = slide.exhibit
    shown = (tuple(line.name for line in exhibit.lines), exhibit.markers) if isinstance(exhibit, Lines) else exhibit
    visible = (slide.title, slide.subtitle, slide.callouts, shown or slide.body, slide.banner)
    numbers = {span.trace.fact: span for text in texts_in(visible) for span in text.spans if span.trace}
    traces = [_trace_line(span) for span in numbers.values()]
    heading = scope.printer.paragraph(scope.word("notes.numbers")) if traces else Text()
    return replace(slide, notes=tuple(filter(None, dict.fromkeys((*slide.notes, slide.reading, heading, *traces)))))


def _trace_line(number: Span) -> Text:
    return Text((replace(number, strong=True), Span(f" · {number.trace.explanation if number.trace else ''}")))


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
