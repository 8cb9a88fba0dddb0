"""Fills the Jinja page layouts. A file in ./templates/layout/ takes the place of the bundled one of its name."""

from __future__ import annotations

import re
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, FileSystemLoader, PrefixLoader, StrictUndefined, TemplateError, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup, escape

from reportgen.errors import InputError
from reportgen.render.labels import SIGNED
from reportgen.render.theme import OWN_LAYOUTS
from reportgen.render.web import drawing
from reportgen.render.web.assets import font_faces
from reportgen.render.web.charts import draw, height
from reportgen.render.web.look import Look
from reportgen.render.web.tables import fit_table
from reportgen.render.web.widths import width
from reportgen.resources import bundled
from reportgen.story.exhibits import Chart, Figure
from reportgen.story.model import Story
from reportgen.story.text import Span, Text


def fill(layout: str, **names: Any) -> str:
    with _located(layout):
        return _environment().get_template(layout).render(names)


@contextmanager
def _located(layout: str) -> Iterator[None]:
    try:
        yield
    except (TemplateError, TypeError, ArithmeticError, UnicodeDecodeError) as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.endswith(".py")]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else f"templates/layout/{layout}"
        raise InputError(f"{place}: {type(error).__name__}: {error}. Correct the layout.") from None


def check_own_layouts() -> None:
    """Finds, before there is a story, a team's broken syntax and names that a story or a look does not have."""
    for path in sorted(path for path in OWN_LAYOUTS.iterdir() if path.suffix in (".html", ".css", ".js")):
        with _located(path.name):
            _environment().get_template(path.name)
            for node in _environment().parse(path.read_text(encoding="utf-8")).find_all(nodes.Getattr):
                owner = node.node.name if isinstance(node.node, nodes.Name) else ""
                kind = {"story": Story, "look": Look}.get(owner)
                if kind and node.attr not in (*kind.__annotations__, *vars(kind)):
                    raise InputError(f"{path}, line {node.lineno}: {owner} has no {node.attr}. Correct the layout.")


def compile_layouts() -> None:
    for path in (bundled("templates") / "layout").iterdir():
        _environment().get_template(path.name)


@cache
def _environment() -> ImmutableSandboxedEnvironment:
    ours = FileSystemLoader(bundled("templates") / "layout")
    loader = ChoiceLoader([FileSystemLoader(OWN_LAYOUTS), ours, PrefixLoader({"bundled": ours})])
    environment = ImmutableSandboxedEnvironment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_paragraph,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"css": _css_string, "untabbed": _untabbed, "shape": lambda part: type(part).__name__}
    environment.tests["chart"] = lambda exhibit: isinstance(exhibit, Chart)
    environment.globals |= {
        "draw": draw,
        "height": height,
        "fit_table": fit_table,
        "fit_numbers": _fit_numbers,
        "font_faces": Markup(font_faces()),
        "sizes": {name: getattr(drawing, name) for name in ("TYPE", "LEADING", "SMALL", "SMALL_LEADING", "PHONE")},
    }
    return environment


@pass_context
def _paragraph(context: Context, value: object) -> object:
    """How `{{ text }}` is written. On paper a trace cannot be shown, and its element would only cost time."""
    if not isinstance(value, Text):
        return value
    return Markup("".join(_span(span, traced=context["screen"], tab_stop=' tabindex="0"') for span in value.spans))


def _untabbed(text: Text) -> Markup:
    """For text inside a link, where a number cannot take the focus."""
    return Markup("".join(_span(span, traced=True, tab_stop="") for span in text.spans))


def _span(span: Span, traced: bool, tab_stop: str) -> str:
    html = str(escape(span.text))
    attributes = ' class="signed"' if span.trace and SIGNED.match(span.text) else ""
    if traced and (trace := span.trace):
        attributes += f' data-fact="{escape(trace.fact)}" title="{escape(trace.explanation)}"{tab_stop}'
    html = f"<span{attributes}>{html}</span>" if attributes else html
    return f"<strong>{html}</strong>" if span.strong else html


def _css_string(text: object) -> Markup:
    return Markup('"' + re.sub(r'["\\<>\x00-\x1f]', lambda found: f"\\{ord(found[0]):06x} ", str(text)) + '"')


def _fit_numbers(figures: Iterable[Figure], room: float, size: float) -> tuple[float, float]:
    """One type size, up to `size`, at which each of these big numbers fits the room; and the widest one's width."""
    ems = max((width(figure.number, 1, bold=True) for figure in figures), default=0)
    size = min(size, room / (ems or 1))
    return round(size, 1), round(size * ems, 1)
