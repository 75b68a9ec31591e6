"""A PDF as paragraphs in reading order."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from documents.formats.blocks import Document
from documents.formats.conservation import with_losses_listed
from documents.formats.limits import check_length
from documents.formats.pdf import ocr
from documents.formats.pdf.columns import Flow, later_page_flows, page_flows
from documents.formats.pdf.criteria import spell_ticks, without_criteria
from documents.formats.pdf.dates import with_dates_unwrapped
from documents.formats.pdf.margins import without_margins
from documents.formats.pdf.pages import Page, read_pages
from documents.formats.pdf.paragraphs import paragraphs
from documents.formats.pdf.spans import drawn_rows, stray_numbers, with_bullets_marked
from documents.formats.wrapping import Hyphens, starts_midway
from domain.errors import InputError
from domain.resume import LeftOut

_FEWEST_LETTERS = 20
_OVERHANG = 3  # A hyphen or a comma may hang a little into the margin of justified text.


def read_pdf(data: bytes, name: str) -> Document:
    pages, producer = read_pages(data, name)
    words = [word.text for page in pages for word in page.words]
    text = " ".join(words)
    _require_text(text, name)
    drawn = [with_dates_unwrapped(drawn_rows(page)) for page in pages]
    spell_ticks(drawn)
    strays = stray_numbers(drawn)
    rows = [with_bullets_marked(*pair, strays) for pair in zip(drawn, pages, strict=True)]
    check_length(name, 0, lines=sum(len(row) for page in rows for row in page))
    bodies, margins = without_margins(rows, [page.height for page in pages])
    bodies, criteria = without_criteria(bodies)
    flows: list[Flow] = []
    for number, (page, body) in enumerate(zip(pages, bodies, strict=True)):
        flows += (
            later_page_flows(body, page.height, flows) if number else page_flows(body, page.height)
        )
    # Sidebars go last, so that the main column runs unbroken from page to page.
    flows.sort(key=lambda flow: flow.sidebar is not None)
    hyphens = Hyphens(text, typeset=_hyphenates(producer, flows))
    left_out = [each for page in pages for each in page.left_out]
    left_out += [LeftOut(text=margin, reason="margin") for margin in margins]
    blocks = [block for block in paragraphs(flows, hyphens) if block.text] + criteria
    return with_losses_listed(Document(blocks, tuple(_doubts(pages)), tuple(left_out)), words)


def _doubts(pages: Sequence[Page]) -> Iterator[str]:
    for number, page in enumerate(pages, 1):
        if page.is_scan:
            yield f"Page {number} is a scan, read by OCR. Check every name, date and number."
        elif page.is_unread:
            yield f"Page {number} is a scan, a picture or set sideways: what it says was not read."


def _hyphenates(producer: str, flows: Sequence[Flow]) -> bool:
    """TeX breaks words by default; other typesetters do so when they justify."""
    pairs = (pair for flow in flows for pair in pairwise(flow.rows))
    ends = [a[0].right for a, b in pairs if len(a[0].words) > 6 and starts_midway(b[0].text)]
    edge = median(ends) if ends else 0
    justified = sum(abs(end - edge) < _OVERHANG for end in ends) > max(2, 0.7 * len(ends))
    return bool(re.search(r"TeX|dvipdf|Typst|InDesign" if justified else r"TeX|dvipdf", producer))


def _require_text(text: str, name: str) -> None:
    letters = sum(map(str.isalpha, text))
    remedy = "Export it again from the original document, or paste the text in a file."
    if len(re.findall(r"[\x00-\x1f\ue000-\uf8ff\ufffd]", text)) > max(letters, _FEWEST_LETTERS):
        raise InputError(f"The text in {name} cannot be read: its fonts name no letters.", remedy)
    if letters < _FEWEST_LETTERS:
        cause = f"{name} has no text in it: it is a scan or an image-only PDF, or is set sideways."
        extra = "" if ocr.is_installed() else f" To read scans, add the ocr extra: {ocr.INSTALL}"
        raise InputError(cause, remedy + extra)
