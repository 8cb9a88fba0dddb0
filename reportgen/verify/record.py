"""statements.json: every statement of a run's documents, with the facts that it used."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from babel.numbers import get_decimal_symbol, get_group_symbol
from pydantic import BaseModel, ConfigDict, ValidationError

from reportgen.errors import InputError
from reportgen.render.reopen.charts import Plotted, charts_in
from reportgen.render.theme import Theme
from reportgen.store.layout import read_stored
from reportgen.story.exhibits import Axis, Bars, Category, Figure, Figures, Lines, Ranges
from reportgen.story.model import BLANK, Chapter, Page, Story
from reportgen.story.spec import Case
from reportgen.story.text import Span, Text, texts_in

STATEMENTS = "statements.json"
EVERYWHERE = ""
"""The id under which a document's running text stands: footers, the stamp, and a report's opening."""


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Statement(Stored):
    text: str
    facts: list[tuple[str, float]] = []
    """The name and value of each fact that it prints."""


Passages = list[list[Statement]]
"""What one page says. A passage's statements are read one after another, as a table's cells are."""


class Record(Stored):
    format: int = 1
    run: str
    decimal_mark: str
    group_mark: str
    number_words: dict[str, str]
    """Each word that counts as a number, and the digits that it stands for, if any."""
    documents: dict[str, dict[str, Passages]]
    """For each document, what each page says."""
    charts: list[tuple[Plotted, ...]]
    """What the deck's charts plot."""


def record_of(story: Story, case: Case, theme: Theme) -> Record:
    locale = story.language.replace("-", "_")
    spelled = {word: digits for digits, word in case.words["numbers"].items() if digits not in ("0", "1")}
    return Record(
        run=story.run_id,
        decimal_mark=get_decimal_symbol(locale),
        group_mark=get_group_symbol(locale),
        number_words={word: word for word in case.language.number_words if " " not in word} | spelled,
        documents=_documents(story, theme),
        charts=[],
    )


def save_record(record: Record, folder: Path) -> None:
    """With what the charts of the folder's finished deck plot."""
    record = record.model_copy(update={"charts": charts_in(folder / "deck.pptx")})
    (folder / STATEMENTS).write_text(record.model_dump_json(), encoding="utf-8")


def load_record(folder: Path) -> Record:
    try:
        return Record.model_validate_json(read_stored(folder, STATEMENTS))
    except (OSError, ValidationError):
        raise InputError(f"{folder / STATEMENTS} is missing or damaged. Run: reportgen render {folder}") from None


def _documents(story: Story, theme: Theme) -> dict[str, dict[str, Passages]]:
    furniture = (Text((Span(text),)) for text in (theme.confidentiality, *story.words.values()) if text)
    running = [story.footer, story.stamp, *furniture]
    opening = [*running, story.key_message, story.decision, story.banner]
    chapters: tuple[Chapter, ...] = (*story.report.chapters, *story.report.appendix)
    in_report = [replace(page, notes=(), kicker=BLANK, alt=BLANK) for chapter in chapters for page in chapter.pages]
    contents = [part for each in chapters for part in (each.title, each.intro, *(page.title for page in each.pages))]
    front = [*opening, story.cover.kicker, story.cover.title, story.cover.subtitle, *contents]
    slides = (story.cover, *story.deck.slides, story.deck.divider, *story.deck.appendix)
    brief = [
        Page(page.id, page.title, subtitle=page.subtitle, exhibit=page.exhibit, body=() if page.exhibit else page.body)
        for page in (*story.brief.front, *story.brief.back)
    ]
    return {
        "deck": _pages(running, (replace(slide, data=None) for slide in slides), _beside_their_words),
        "html": _pages([*front, *story.arguments], in_report, _beside_their_words),
        "report": _pages([*front, *texts_in(story.arguments)], in_report, _as_printed),
        "brief": _pages([*opening, story.brief.kicker, *texts_in(story.arguments)], brief, _as_printed),
    }


def _pages(everywhere: list[Any], pages: Iterable[Page], parts: Callable[[Page], list[Any]]) -> dict[str, Passages]:
    return {EVERYWHERE: _passages(everywhere), **{page.id: _passages([*_apart(page), *parts(page)]) for page in pages}}


def _apart(page: Page) -> list[Any]:
    """What every format shows as passages of their own."""
    parts = [page.kicker, page.title, page.subtitle, page.banner, page.reading, page.source, *page.body]
    match page.exhibit:
        case Lines(lines, markers, x, y):
            return [*parts, *(line.name for line in lines), *(each.label for each in markers), *_axis(x), *_axis(y)]
        case Ranges(_, axis, reference):
            return [*parts, reference, *_axis(axis)]
        case Bars(series=series, reference=reference, ends=ends):
            return [*parts, reference, *series, *(ends or ())]
        case Figures():
            return parts
    return [*parts, page.exhibit]


def _beside_their_words(page: Page) -> list[Any]:
    """A slide and a web page keep a big number with its text, and a bar's value with its label."""
    return [*_figures(page), *_categories(page), page.alt, page.data, *page.notes]


def _as_printed(page: Page) -> list[Any]:
    """A PDF holds big numbers apart from their text, and the values of upright bars one after another."""
    rows: list[Any] = list(_categories(page))
    if isinstance(page.exhibit, Bars) and not page.exhibit.horizontal:
        rows = [*((each.label, each.detail) for each in rows), tuple(each.values for each in rows)]
    return [*texts_in(_figures(page)), *rows]


def _figures(page: Page) -> tuple[Figure, ...]:
    return (*page.callouts, *(page.exhibit.items if isinstance(page.exhibit, Figures) else ()))


def _categories(page: Page) -> tuple[Category, ...]:
    return page.exhibit.categories if isinstance(page.exhibit, Bars | Ranges) else ()


def _axis(axis: Axis) -> list[Text]:
    return [axis.title, *(Text((Span(text),)) for _, text in axis.ticks)]


def _passages(parts: Iterable[object]) -> Passages:
    return [statements for part in parts if (statements := [_statement(text) for text in texts_in(part)])]


def _statement(text: Text) -> Statement:
    facts = [(span.trace.fact, span.trace.value) for span in text.spans if span.trace]
    return Statement.model_construct(text=str(text), facts=facts)
