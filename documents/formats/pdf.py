"""A PDF as paragraphs in reading order."""

import re
from collections import Counter
from collections.abc import Sequence
from threading import Lock

from documents.formats.blocks import PAGE_NUMBER, Block
from documents.formats.limits import check_length
from documents.formats.pdf_columns import Flow, later_page_flows, page_flows
from documents.formats.pdf_paragraphs import paragraphs
from documents.formats.pdf_spans import Row, page_spans, rows_of
from documents.formats.pdf_words import Page, read_pages
from documents.formats.wrapping import Hyphens
from domain.errors import InputError

_PDFIUM = Lock()  # The library must not be entered by two threads at once.
_MARGIN = 0.09
_FEWEST_LETTERS = 20


def pdf_blocks(data: bytes, name: str) -> list[Block]:
    with _PDFIUM:
        pages, producer = read_pages(data, name)
    text = " ".join(word.text for page in pages for word in page.words)
    _require_text(text, name)
    rows = [rows_of(page_spans(page)) for page in pages]
    check_length(name, 0, lines=sum(len(row) for page in rows for row in page))
    flows: list[Flow] = []
    for number, (page, body) in enumerate(zip(pages, _without_furniture(pages, rows), strict=True)):
        flows += (
            later_page_flows(body, page.height, flows) if number else page_flows(body, page.height)
        )
    # Sidebars go last, so that the main column runs unbroken from page to page.
    flows.sort(key=lambda flow: flow.sidebar is not None)
    hyphens = Hyphens(text, typeset=_hyphenates(producer, flows))
    return [block for block in paragraphs(flows, hyphens) if block.text]


def _hyphenates(producer: str, flows: Sequence[Flow]) -> bool:
    """TeX breaks words by default; other typesetters do so when they justify."""
    shortfalls = [f.margin - r[0].right for f in flows for r in f.rows if len(r) == 1]
    long = [shortfall for shortfall in shortfalls if shortfall < 30]
    justified = len(long) > 3 and sum(shortfall < 4 for shortfall in long) > 0.75 * len(long)
    return bool(re.search(r"TeX|dvipdf|Typst|InDesign" if justified else r"TeX|dvipdf", producer))


def _require_text(text: str, name: str) -> None:
    letters = sum(map(str.isalpha, text))
    remedy = (
        "Export it again from the original document, run OCR on it, or paste the text in a file."
    )
    if len(re.findall(r"[\x00-\x1f\ue000-\uf8ff\ufffd]", text)) > max(letters, _FEWEST_LETTERS):
        raise InputError(f"The text in {name} cannot be read: its fonts name no letters.", remedy)
    if letters < _FEWEST_LETTERS:
        raise InputError(f"{name} has no text in it: it is a scan or an image-only PDF.", remedy)


def _text(row: Row) -> str:
    return " ".join(span.text for span in row)


def _without_furniture(pages: Sequence[Page], rows: Sequence[list[Row]]) -> list[list[Row]]:
    """Drop page numbers, and headers and footers, which would land in the middle of a section."""
    margins = [
        {
            index: (re.sub(r"\d+", "#", _text(row)), round(row[0].baseline / 4))
            for index, row in enumerate(body)
            if (index < 2 and row[0].baseline < _MARGIN * page.height)
            or (index >= len(body) - 2 and row[0].baseline > (1 - _MARGIN) * page.height)
            if row[0].marker is None
        }
        for page, body in zip(pages, rows, strict=True)
    ]
    repeats = Counter(line for margin in margins for line in margin.values())
    spans = [span for row in rows[0][:6] for span in row]
    title = max(spans, key=lambda span: span.size).text.lower() if spans else "\n"

    def is_furniture(number: int, index: int, row: Row) -> bool:
        if index not in margins[number]:
            return False
        if number == 0 and (index < 2 or "@" in _text(row)):
            return bool(PAGE_NUMBER.fullmatch(_text(row)))
        text = _text(row)
        repeated = repeats[margins[number][index]] > 1 and not (index < 2 and row[-1].is_dated)
        return (
            repeated
            or bool(PAGE_NUMBER.search(text))
            or (title in text.lower() and len(text) < len(title) + 60)
        )

    return [
        [row for index, row in enumerate(body) if not is_furniture(number, index, row)]
        for number, body in enumerate(rows)
    ]
