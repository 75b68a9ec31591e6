"""HTML as text that keeps its headings and lists, in Markdown's spelling."""

import re
from collections.abc import Iterator

from lxml import etree, html

_UNSEEN = {"script", "style", "noscript", "template", "svg", "head", "iframe", "select", "button"}
_BLOCKS = {
    "p", "div", "section", "article", "main", "header", "footer", "ul", "ol", "dl", "dt", "dd",
    "table", "tr", "blockquote", "pre", "br", "hr", "form", "fieldset", "details", "summary",
}  # fmt: skip
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_MARKER_ALONE = re.compile(r"^(-|#+) *\n\s*(?![-#\s])", re.MULTILINE)


def parse(markup: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        return html.document_fromstring(markup.encode(errors="replace"), parser=parser)
    except etree.ParserError:
        return html.Element("html")


def text_of(element: html.HtmlElement) -> str:
    text = _MARKER_ALONE.sub(r"\1 ", re.sub(r"[^\S\n]+", " ", "".join(_pieces(element))))
    lines = (line.strip() for line in text.split("\n"))
    spaced = (line if line.startswith("- ") else f"\n{line}" for line in lines if line.strip("-# "))
    return "\n".join(spaced).strip()


def _pieces(element: html.HtmlElement) -> Iterator[str]:
    tag = element.tag
    if tag in _UNSEEN or _is_hidden(element):
        return
    opening = "- " if tag == "li" else f"{_HEADINGS[tag]} " if tag in _HEADINGS else ""
    edge = "\n" if opening or tag in _BLOCKS else " " if tag in {"td", "th"} else ""
    yield edge + opening
    yield _flowed(element.text, tag)
    for child in element:
        yield from _pieces(child)
        yield _flowed(child.tail, tag)
    yield edge


def _flowed(text: str | None, tag: object) -> str:
    return (text or "") if tag == "pre" else (text or "").replace("\n", " ")


def _is_hidden(element: html.HtmlElement) -> bool:
    hidden = element.get("hidden") is not None or _HIDING_STYLE.search(element.get("style", ""))
    # A page may hide its whole body until a script has run.
    return bool(hidden) and element.tag not in {"html", "body"}
