"""HTML to PDF: WeasyPrint, or PlutoPrint where WeasyPrint's Pango is missing. Neither may read a file or an address."""

from __future__ import annotations

import re
import sys
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportgen.errors import OutputError
from reportgen.render.web.assets import font_faces

INSTALL = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 (or your system's pango package)",
    "darwin": "brew install pango",
    "win32": "pip install plutoprint",
}
_STYLED = re.compile(r'(?:(?<=<div)|(?<=<table)|(?<=<col))(?: class="([^"]*)")? style="([\w:;.%-]+)"')


class NoEngineError(OutputError):
    """Neither PDF library can be loaded."""


class Weasy:
    def __init__(self) -> None:
        import weasyprint
        from weasyprint.text.fonts import FontConfiguration

        self._html = weasyprint.HTML
        self._fetcher = weasyprint.URLFetcher(allowed_protocols={"data"})
        self._fonts = FontConfiguration()
        weasyprint.CSS(string=font_faces(), font_config=self._fonts, url_fetcher=self._fetcher)

    def pdf(self, html: str, tagged: bool = False) -> bytes:
        return self._parsed(html).write_pdf(font_config=self._fonts, pdf_tags=tagged)

    def height(self, html: str) -> float:
        """Of a draft, which has one endless page with no margins and ends in an element with the id `draft-end`."""
        document = self._parsed(html).render(font_config=self._fonts)
        return document.pages[-1].anchors["draft-end"][1]

    def _parsed(self, html: str) -> Any:
        return self._html(string=_with_shared_styles(html), url_fetcher=self._fetcher)


def _with_shared_styles(html: str) -> str:
    """Repeated style attributes as classes. WeasyPrint computes a style once for a class, but anew for an attribute."""
    counts = Counter(style for _, style in _STYLED.findall(html))
    names = {style: f"shared-{index}" for index, (style, count) in enumerate(counts.items()) if count > 1}
    rules = "".join(f".{name}{{{style.replace(';', '!important;')}!important}}" for style, name in names.items())

    def classed(found: re.Match[str]) -> str:
        classes, style = found.groups("")
        return f' class="{classes} {names[style]}"' if style in names else found[0]

    return f"{_STYLED.sub(classed, html)}<style>{rules}</style>"


class Pluto:
    """Its PDFs have no bookmarks, no tags and no page numbers in the contents."""

    def __init__(self) -> None:
        import plutoprint

        class Offline(plutoprint.ResourceFetcher):
            def fetch_url(self, url: str) -> Any:
                return plutoprint.default_resource_fetcher.fetch_url(url) if url.startswith("data:") else None

        self._library, self._fetcher = plutoprint, Offline()

    def pdf(self, html: str, tagged: bool = False) -> bytes:
        stream = BytesIO()
        self._book(html).write_to_pdf_stream(stream)
        return stream.getvalue()

    def height(self, html: str) -> float:
        return self._book(html).get_document_height()

    def _book(self, html: str) -> Any:
        book = self._library.Book()
        book.custom_resource_fetcher = self._fetcher
        book.load_html(html, user_style=font_faces())
        return book


@cache
def engine() -> Weasy | Pluto:
    try:
        return Weasy()
    except OSError:  # How WeasyPrint's import reports that Pango is missing.
        try:
            return Pluto()
        except ImportError:
            command = INSTALL.get(sys.platform, INSTALL["linux"])
            raise NoEngineError(f"PDFs need the Pango library or PlutoPrint. To install one, run: {command}") from None


def warm_up() -> None:
    """The first PDF loads fonts and further modules."""
    engine().pdf('<p style="font-family:Report Sans">a <b>b</b>')


def write_pdf(html: str, path: Path, tagged: bool = False) -> None:
    """Tags help a screen reader, and cost a tenth of the time. The report has its HTML for that."""
    path.write_bytes(engine().pdf(html, tagged))
