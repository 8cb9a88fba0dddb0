"""Office Open XML as text. Anything that is not already markup is escaped."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape

_SCHEMAS = "http://schemas.openxmlformats.org"
NAMESPACES = {
    "a": f"{_SCHEMAS}/drawingml/2006/main",
    "c": f"{_SCHEMAS}/drawingml/2006/chart",
    "cdr": f"{_SCHEMAS}/drawingml/2006/chartDrawing",
    "p": f"{_SCHEMAS}/presentationml/2006/main",
    "r": f"{_SCHEMAS}/officeDocument/2006/relationships",
}
_ILLEGAL = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


class Xml(str):
    """Finished markup."""


Content = str | Iterable["Content"] | None


def legal(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _ILLEGAL.sub("", text)


def el(tag: str, /, *content: Content, **attributes: object) -> Xml:
    """An element. None is left out, and the attribute r_id is written r:id."""
    opening = tag
    for name, value in attributes.items():
        if value is not None:
            written = escape(legal(value)) if isinstance(value, str) else +value  # type: ignore[operator]
            opening += f' {name.replace("_", ":")}="{written}"'
    return Xml(f"<{opening}>{_joined(content)}</{tag}>" if content else f"<{opening}/>")


def _joined(content: Content) -> str:
    if content is None or isinstance(content, Xml):
        return content or ""
    if isinstance(content, str):
        return escape(legal(content), quote=False)
    return "".join([_joined(part) for part in content])


def root(tag: str, /, *content: Content, **attributes: object) -> Xml:
    """An element that declares the namespaces it uses, and so can stand alone."""
    markup = el(tag, *content, **attributes)
    used = {key: uri for key, uri in NAMESPACES.items() if f"<{key}:" in markup or f" {key}:" in markup}
    declarations = "".join(f' xmlns:{key}="{uri}"' for key, uri in used.items())
    return Xml(f"<{tag}{declarations}{markup[len(tag) + 1 :]}")


def encoded(markup: Xml) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{markup}'.encode()


def settings(**values: object) -> list[Xml]:
    """A chart's many <c:name val="..."/>, in the order given."""
    return [el(f"c:{name}", val=value) for name, value in values.items() if value is not None]
