"""The jobs that make the report and the brief."""

from __future__ import annotations

from pathlib import Path

from reportgen.render.theme import Theme
from reportgen.render.web.brief import lay_out_brief
from reportgen.render.web.engines import engine, write_pdf
from reportgen.render.web.layout import compile_layouts, fill
from reportgen.render.web.look import look_of
from reportgen.story.model import Story


def warm_up(theme: Theme) -> None:
    look_of(theme)
    compile_layouts()


def printable_report(story: Story, theme: Theme) -> str:
    return fill("report.html", story=story, look=look_of(theme), screen=False, draft=False)


def write_report(story: Story, theme: Theme, path: Path) -> None:
    path.write_text(fill("report.html", story=story, look=look_of(theme), screen=True, draft=False), encoding="utf-8")


def write_brief(story: Story, theme: Theme, path: Path) -> None:
    write_pdf(lay_out_brief(story, look_of(theme), engine().height), path, tagged=True)
