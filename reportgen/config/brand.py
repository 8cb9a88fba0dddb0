"""The company's look."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from reportgen.config.fields import File, Section


def _hex_colour(value: Any) -> str:
    if not (digits := re.fullmatch(r"#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})", str(value).strip())):
        raise ValueError('give a colour such as 1F4E79, or "#1F4E79" in quotes (a bare # starts a comment)')
    return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1].upper())


def _font_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w .&+-]*", name):
        raise ValueError("give the name of one font, such as Georgia")
    return name


Colour = Annotated[str | None, BeforeValidator(_hex_colour)]


class Colours(Section):
    """A colour that is too pale to read on white is darkened."""

    subject: Colour = None
    """The main colour: what the reader should look at."""
    second: Colour = None
    """A second series."""
    third: Colour = None
    """A third series. A tint of `subject` by default."""
    muted: Colour = None
    """The bars and lines that give context."""
    assumed: Colour = None
    """What is assumed and not measured."""
    ink: Colour = None
    """Text, and the background of the cover."""


class Layouts(Section):
    """Layouts of the company's template, by name. Each is chosen by its placeholders by default."""

    cover: str | None = None
    """For the first slide."""
    content: str | None = None
    """For slides with a title and an exhibit."""
    section: str | None = None
    """For the slide that opens the appendix."""


class Brand(Section):
    pptx: File | None = None
    """The company's PowerPoint template, .pptx or .potx. Its colours and font reach every format."""
    layouts: Layouts = Field(default_factory=Layouts)
    logo: File | None = None
    """A PNG or JPEG logo for light backgrounds."""
    colours: Colours = Field(default_factory=Colours)
    font: Annotated[str, AfterValidator(_font_name)] | None = None
    """A font that readers have installed. By default Arial on slides and Inter on pages."""
    paper: Annotated[Literal["A4", "Letter"], BeforeValidator(lambda name: str(name).title())] | None = None
    """The paper size of the PDFs. A4 by default."""
    confidentiality: Annotated[str, Field(max_length=200)] | None = None
    """A line for the foot of every slide and page."""
