"""Where the table is and how to read it."""

import codecs
import math
import re
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from reportgen.config.fields import Count, File, Names, Section

_MONTHS_IN = {"day": 12 / 365.25, "week": 7 * 12 / 365.25, "month": 1, "quarter": 3, "year": 12}


def parse_window(text: str) -> tuple[int, str]:
    """(3, "month") from "3 months"."""
    parts = re.fullmatch(r"\s*([1-9]\d*)\s*(day|week|month|quarter|year)s?\s*", text.lower())
    if not parts:
        raise ValueError("give a whole number of days, weeks, months, quarters or years, such as 3 months")
    return int(parts[1]), parts[2]


def _ordered(bounds: tuple[float | None, float | None]) -> tuple[float | None, float | None]:
    low, high = bounds
    if low is not None and high is not None and low > high:
        raise ValueError("give the lowest value first, as in [18, 100]")
    return bounds


def _pair(given: Any) -> Any:
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise ValueError("give the lowest and highest value, as in [18, 100] or [0, null]")
    return given


Bounds = Annotated[tuple[float | None, float | None], BeforeValidator(_pair), AfterValidator(_ordered)]


class Inactive(Section):
    """An outcome that the file does not state: no activity in the days before the as-of date."""

    column: str
    """The column that holds the date of the last activity."""
    days: Count
    """How many days without activity count as the event."""


class Data(Section):
    path: File | None = None
    """The table, relative to this file: CSV, TSV, Excel or Parquet, or a pattern such as exports/*.csv."""
    example: str | None = None
    """A bundled synthetic table, read when there is no path."""
    query: str | None = None
    """A SQL query to read in place of a file."""
    url_env: str = "REPORTGEN_DATABASE_URL"
    """The name of the environment variable that holds the database's URL."""
    sheet: str | None = None
    """The workbook's sheet. By default the one that holds the target."""
    columns: Names = ()
    """Names for the columns of a file with no header."""
    encoding: str | None = None
    """The text encoding, where it is not UTF-8, UTF-16 or Windows-1252."""
    decimal: Literal[".", ","] | None = None
    """The decimal mark, where the file does not settle whether 1.234 is about one or over a thousand."""
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    """The order of day, month and year, where the file does not settle what 01/02/2026 means."""
    target: str | None = None
    """The column to predict."""
    positive: Names = ()
    """The target's value, or values, that count as the event."""
    inactive: Inactive | None = None
    """Derives the outcome from the date of the last activity."""
    as_of: date | None = None
    """The day that the data describes. The data's own latest date by default."""
    id: str | None = None
    """The column that identifies a person. Detected when left out."""
    keep: dict[str, Names] = Field(default_factory=dict)
    """Keeps only the rows with these values, such as {status: [Paid, Default]}."""
    recode: dict[str, dict[str, str | None]] = Field(default_factory=dict)
    """Replaces values, such as {purpose: {auto: car}}. An empty text ("") blanks the value."""
    ranges: dict[str, Bounds] = Field(default_factory=dict)
    """Blanks the values outside a range, such as {age: [18, 100]}."""
    exclude: Names = ()
    """Columns to keep out of the models."""
    include: Names = ()
    """Columns to use although a guard would set them aside."""
    test: File | None = None
    """A held-out file made elsewhere."""
    score: File | None = None
    """The people to act on now."""
    period: str | None = None
    """The column that dates each row, in a table of several months."""
    window: str | None = None
    """How long the outcome takes to be known, such as 3 months."""

    @property
    def window_months(self) -> int:
        """The window in months, rounded up but for the odd day by which 31 days exceed a month. One by default."""
        length, unit = parse_window(self.window or "1 month")
        return max(1, math.ceil(length * _MONTHS_IN[unit] - 0.05))

    @field_validator("window")
    @classmethod
    def _readable_window(cls, window: str | None) -> str | None:
        if window is not None:
            parse_window(window)
        return window

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str | None) -> str | None:
        try:
            return encoding and codecs.lookup(encoding).name
        except LookupError:
            raise ValueError("give an encoding such as cp1250 or shift_jis") from None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.path and self.query:
            raise ValueError("give a path or a query, not both")
        return self
