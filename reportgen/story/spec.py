"""The shape of a case's YAML files, as docs/templates.md describes it."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    PlainValidator,
    Tag,
    model_validator,
)

from reportgen.errors import InputError
from reportgen.yamlfile import Located, place_of


class Wording(Located):
    """Jinja text."""


class Expression(Located):
    """A Jinja expression, without braces."""


def _scalar(kind: type[Located], given: Any) -> Located:
    if not isinstance(given, str | None):
        raise ValueError("give text; where it starts with a brace or holds a colon, use a | block")
    scalar = kind(given or "")
    scalar.file, scalar.line = getattr(given, "file", ""), getattr(given, "line", 0)
    return scalar


def _as(kind: type[Located]) -> PlainValidator:
    return PlainValidator(lambda given: _scalar(kind, given))


def _vocabulary(group: Mapping[str, Any]) -> dict[str, Any]:
    if name := next((name for name, word in group.items() if isinstance(word, list)), None):
        raise InputError(f"{place_of(name)}'{name}' takes text. Put text that starts with [ in quotes.")
    return {key: _vocabulary(word) if isinstance(word, dict) else _scalar(Wording, word) for key, word in group.items()}


def _items(given: Any) -> Any:
    """A list from a list, from a mapping of named items, or from a single text. An item set to nothing is dropped."""
    if isinstance(given, Mapping):
        return [item for item in given.values() if item is not None]
    return [given] if isinstance(given, str) else given or []


Says = Annotated[str, _as(Wording)]
Reads = Annotated[str, _as(Expression)]
Name = Annotated[str, _as(Located)]
Many = BeforeValidator(_items)
Names = Annotated[tuple[Name, ...], Many]
Vocabulary = Annotated[dict[Name, Any], AfterValidator(_vocabulary)]


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Item(Spec):
    when: Reads = ""
    each: Reads = ""
    alias: Name = Field("row", alias="as")


class Toned(Item):
    tone: Says = ""
    highlight: Reads = ""


class ReferenceSpec(Item):
    value: Reads
    label: Says


class KeySpec(Toned):
    name: Says


class CategorySpec(Toned):
    label: Says
    detail: Says = ""
    value: Reads = ""
    values: tuple[Reads, ...] = ()
    start: Reads = ""

    @model_validator(mode="after")
    def _has_a_value(self) -> Self:
        if not (self.value or self.values):
            raise ValueError("give the fact to plot, as in 'value: row.rate'")
        return self


class CategoriesSpec(Spec):
    heading: Says = ""
    rows: Annotated[tuple[CategorySpec, ...], Many]
    reference: ReferenceSpec | None = None


class BarsSpec(CategoriesSpec):
    shape: Literal["bars"]
    direction: Literal["horizontal", "vertical"] = "horizontal"
    series: Annotated[tuple[KeySpec, ...], Many] = ()
    stacked: bool = False
    ends: tuple[Says, Says] | None = None


class RangesSpec(CategoriesSpec):
    shape: Literal["ranges"]
    axis_title: Says = ""


class PointSpec(Item):
    x: Reads
    y: Reads


class MarkerSpec(Toned, PointSpec):
    label: Says = ""


class LineSpec(Toned):
    name: Says = ""
    style: Literal["solid", "dashed", "marked", "dots"] = "solid"
    ranges: bool = False
    points: Annotated[tuple[PointSpec, ...], Many]


class LinesSpec(Spec):
    shape: Literal["lines"]
    series: Annotated[tuple[LineSpec, ...], Many]
    markers: Annotated[tuple[MarkerSpec, ...], Many] = ()
    x_title: Says = ""
    y_title: Says = ""
    zero: bool = True


class CellSpec(Item):
    text: Says = ""
    detail: Says = ""
    assumed: Reads = ""


Cells = Annotated[
    tuple[
        Annotated[CellSpec, BeforeValidator(lambda cell: cell if isinstance(cell, Mapping) else {"text": cell})], ...
    ],
    Many,
]


class ColumnSpec(Item):
    heading: Says = ""
    align: Literal["left", "right"] = "left"


class GridRowSpec(Item):
    cells: Cells
    highlight: Reads = ""
    total: Reads = ""

    def misfit(self, cells: int, columns: int) -> str:
        place = next(filter(None, (place_of(cell.text) for cell in self.cells)), "")
        return f"{place}this row needs a cell for each column, which is {columns}, and has {cells}."


class GridSpec(Spec):
    shape: Literal["table"]
    columns: Annotated[tuple[ColumnSpec, ...], Many]
    rows: Annotated[tuple[GridRowSpec, ...], Many]


class FigureSpec(Item):
    number: Says = ""
    headline: Says = ""
    text: Says = ""


class FiguresSpec(Spec):
    shape: Literal["figures"]
    items: Annotated[tuple[FigureSpec, ...], Many]


class BulletsSpec(Spec):
    shape: Literal["bullets"]
    items: Cells


ExhibitSpec = BarsSpec | RangesSpec | LinesSpec | GridSpec | FiguresSpec | BulletsSpec


class PageSpec(Spec):
    when: Reads = ""
    title: Says
    subtitle: Says = ""
    kicker: Says = ""
    source: Says = ""
    exhibit: Annotated[ExhibitSpec, Field(discriminator="shape")] | None = None
    callouts: Annotated[tuple[FigureSpec, ...], Many] = ()
    banner: Says = ""
    reading: Says = ""
    body: Cells = ()
    alt: Says = ""
    talk: Says = ""
    place: Literal["talk", "appendix", "report"] = "talk"
    brief_title: Says = ""
    brief_text: Says = ""


class ArgumentSpec(Spec):
    number: Says
    headline: Says
    text: Says
    evidence: Names = ()


class ChapterSpec(Spec):
    title: Says
    intro: Says = ""
    pages: Names = ()


class BriefSpec(Spec):
    kicker: Says = ""
    front: Names = ()
    back: Names = ()


class StorySpec(Spec):
    cover: PageSpec
    kicker: Says = ""
    key_message: Says = ""
    decision: Says = ""
    banner: Says = ""
    talk: Says = ""
    arguments: Names = ()
    closing: Names = ()
    appendix: Names = ()
    brief: BriefSpec = Field(default_factory=BriefSpec)


class Bounds(Spec):
    at_least: float | None = None
    under: float | None = None
    exactly: float | None = None


Wanted = Annotated[
    Annotated[Bounds, Tag("bounds")] | Annotated[Names, Field(min_length=1), Tag("values")],
    Discriminator(lambda given: "bounds" if isinstance(given, Mapping) else "values"),
]


class Measure(Spec):
    """A fact, or with `by` a table, that a case declares."""

    about: Says
    statistic: Literal["mean", "total", "count", "share"] = "mean"
    of: Name = ""
    by: Name = ""
    where: dict[Name, Wanted] = {}
    bands: Annotated[int, Field(ge=2, le=12)] = 8
    money: bool = False
    digits: Annotated[int, Field(ge=0, le=6)] | None = None


class Language(Spec):
    """Word lists; templates/base/language.yaml explains each."""

    claims: tuple[str, ...]
    number_words: tuple[str, ...]
    names: tuple[str, ...]
    abbreviations: dict[str, str]
    acronyms: tuple[str, ...]
    plain_words: tuple[str, ...]
    units: dict[str, str]
    singulars: dict[Name, str]
    rewrites: dict[Name, str]
    styles: dict[str, Name]
    leading: tuple[str, ...]
    trailing: tuple[str, ...]
    levels: dict[str, Name]
    mending: dict[Name, str]
    subjects: dict[str, str]


Trait = Literal["sex", "age", "marital_status", "race", "religion", "nationality"]


class Case(Spec):
    name: str
    task: Literal["binary", "numeric"]
    analyses: Names
    verdicts: Names
    suggested_by: Names = ()
    protected: Annotated[tuple[Trait, ...], Many] = ()
    language: Language
    words: Vocabulary
    facts: Vocabulary
    pages: dict[Name, PageSpec]
    arguments: dict[str, ArgumentSpec]
    chapters: dict[str, ChapterSpec]
    stories: dict[str, StorySpec]
    measures: dict[Annotated[str, Field(pattern=r"^[^\W\d_]\w*$")], Measure] = {}

    @cached_property
    def glossary(self) -> dict[str, Any]:
        """What each fact is, the case's own measures included."""
        band = self.words["measured_band"]
        own = {f"own.{name}": {**band, "value": m.about} if m.by else m.about for name, m in self.measures.items()}
        return self.facts | own

    @property
    def named_columns(self) -> tuple[str, ...]:
        return tuple(column for m in self.measures.values() for column in (m.of, m.by, *m.where) if column)
