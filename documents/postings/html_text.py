"""HTML as Markdown that keeps only what shows a posting's structure: headings and lists."""

import re
from copy import deepcopy

from lxml import etree, html
from lxml.html import builder
from markdownify import markdownify

from documents.formats.criteria import criteria_lists

_UNSEEN = ("script", "style", "noscript", "template", "svg", "head", "iframe", "select", "button")
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_BLOCKS = ("main", "header", "footer", "form", "fieldset", "details", "summary", "tr", "dt", "dd")
_KEPT = ["p", "div", "section", "article", "br", "ul", "li", *(f"h{n}" for n in range(1, 7))]
# Pages use tables for layout, and a Markdown table would flatten the lists inside one.
_READ_AS = dict.fromkeys((*_BLOCKS, "blockquote", "hr"), "div") | {"ol": "ul"}


def parse(markup: str) -> html.HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        return html.document_fromstring(markup.encode(errors="replace"), parser=parser)
    except etree.ParserError:
        return html.Element("html")


def text_of(element: html.HtmlElement) -> str:
    shown = deepcopy(element)
    for node in list(shown.iterdescendants()):
        if node.tag in _UNSEEN or _is_hidden(node):
            node.drop_tree()
    for table in shown.xpath(".//table[not(.//table)]"):
        _read_criteria(table)
    for node in shown.iterdescendants():
        if node.tag in ("td", "th"):
            node.tag, node.tail = "span", " "
        else:
            node.tag = _READ_AS.get(str(node.tag), node.tag)
    markup = html.tostring(shown, encoding="unicode", with_tail=False)
    text = markdownify(
        markup, convert=_KEPT, heading_style="atx", bullets="-", wrap=True, wrap_width=None,
        escape_asterisks=False, escape_underscores=False,
    )  # fmt: skip
    return re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^#+ *$|[^\S\n]+$", "", text)).strip()


def _read_criteria(table: html.HtmlElement) -> None:
    rows = [[_lines(cell) for cell in row.xpath("td | th")] for row in table.iter("tr")]
    if lists := criteria_lists(rows):
        table.clear(keep_tail=True)
        for kind, items in lists.items():
            table.extend((builder.H2(kind), builder.UL(*map(builder.LI, items))))


def _lines(cell: html.HtmlElement) -> list[str]:
    return [line.removeprefix("- ").strip() for line in text_of(cell).splitlines() if line.strip()]


def _is_hidden(node: html.HtmlElement) -> bool:
    hidden = node.get("hidden") is not None or _HIDING_STYLE.search(node.get("style", ""))
    # A page may hide its whole body until a script has run.
    return bool(hidden) and node.tag != "body"
