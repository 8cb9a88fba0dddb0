"""The text of the HTML report and of the PDFs."""

from __future__ import annotations

import re
from contextlib import closing
from pathlib import Path
from typing import Any

import pypdfium2
from lxml import etree, html

from reportgen.decoding import decode
from reportgen.errors import InputError
from reportgen.render.reopen.sheet import Sheet

_INLINE = ("span", "strong", "em", "b", "i", "u", "mark", "small", "sub", "sup", "button", "data", "font")
_HYPHEN_AT_LINE_END = "\ufffe"
_READ_TOGETHER = "table | div[@class='figure' or @class='callout']"


def read_html(path: Path) -> list[Sheet]:
    try:
        body = html.document_fromstring(decode(path.read_bytes(), path)).body
    except (etree.LxmlError, IndexError, ValueError):
        raise InputError(f"{path} cannot be read as a web page. Write it again with reportgen render.") from None
    etree.strip_elements(body, "script", "style", etree.Comment, with_tail=False)
    etree.strip_tags(body, *_INLINE)
    sheets = []
    for section in body.xpath(".//section[@class='page']"):
        sheets.append(Sheet(f"section #{section.get('id')}", section.get("id"), _passages(section)))
        section.drop_tree()
    return [Sheet("the summary or the contents", "", _passages(body)), *sheets]


def _passages(element: Any) -> list[list[str]]:
    together = element.xpath(_READ_TOGETHER)
    passages = [[element.text or ""]]
    for child in element:
        passages += [list(child.itertext())] if child in together else _passages(child)
        passages.append([child.tail or ""])
    return passages


def read_pdf(path: Path) -> list[Sheet]:
    try:
        with closing(pypdfium2.PdfDocument(path)) as document:
            pages = [page.get_textpage().get_text_range() for page in document]
    except pypdfium2.PdfiumError:
        raise InputError(f"{path} cannot be opened as a PDF. Write it again with reportgen render.") from None
    squeezed = [_squeezed(text) for text in pages]
    return [Sheet(f"page {at}", None, [_lines(text, at, squeezed)]) for at, text in enumerate(pages, 1)]


def _lines(text: str, number: int, pages: list[str]) -> list[str]:
    """Without the page's own number, or those with which the contents point to a heading."""

    def without_pointer(line: re.Match[str]) -> str:
        target = int(line["page"])
        points = 0 < target <= len(pages) and pages[target - 1].count(_squeezed(line["words"])) > (target == number)
        return line["words"] if points else line[0]

    text = re.sub(rf"(?<!\S){number}\s*\Z", "", text.replace(_HYPHEN_AT_LINE_END, "-\n"))
    return re.sub(r"(?m)^(?P<words>.*[^\W\d].*) (?P<page>\d{1,3})\r?$", without_pointer, text).splitlines()


def _squeezed(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()
