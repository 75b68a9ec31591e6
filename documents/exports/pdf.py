"""A PDF, set by Typst and read back with PDFium."""

import json
import re
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pypdfium2
import typst

from documents.exports.layout import Layout
from documents.exports.themes import Design
from documents.exports.typesetting import paragraphs_of
from documents.formats.pdf import PDFIUM_LOCK
from documents.formats.pdf.drawing import links_of

_TEMPLATES = Path(__file__).parent / "templates"
_FONTS = Path(__file__).parent / "fonts"


class PdfError(Exception):
    """Typst could not set the document."""


@dataclass(frozen=True)
class Pdf:
    content: bytes
    design: Design
    pages: tuple[str, ...]
    """The text of each page, as read back."""
    addresses: frozenset[str]
    """Those of its links, as read back."""
    last_page_filled: float
    """From 0 to 1."""
    missing: tuple[str, ...]
    """Characters that no font has, which show as empty boxes."""

    @property
    def text(self) -> str:
        # PDFium marks a hyphen that ends a line with U+FFFE.
        return "\n".join(self.pages).replace("\ufffe", "-")


def to_pdf(layout: Layout, design: Design) -> Pdf:
    unusual = "".join(
        sorted({each for text in layout.texts for each in text if not each.isascii()})
    )
    runs = groupby(paragraphs_of(layout, design), lambda paragraph: paragraph.style)
    data = {
        "title": layout.title,
        "author": layout.author,
        "design": asdict(design),
        "groups": [list(map(asdict, run)) for _, run in runs],
    }
    with PDFIUM_LOCK:
        # Finding the system's fonts costs more than the document does, so only need justifies it.
        system_fonts = bool(_without_glyphs(unusual, system_fonts=False))
        missing = _without_glyphs(unusual, system_fonts=True) if system_fonts else ()
        try:
            content = _compile("resume.typ", {"data": json.dumps(data)}, system_fonts)
        except typst.TypstError as error:
            raise PdfError(error.message) from error
        return _read_back(content, design, missing)


@cache
def _fonts(system_fonts: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system_fonts, font_paths=[_FONTS])


def _compile(
    template: str, inputs: dict[str, str], system_fonts: bool, archival: bool = False
) -> bytes:
    return typst.compile(
        _TEMPLATES / template,
        root=_TEMPLATES,
        font_paths=_fonts(system_fonts),
        sys_inputs=inputs,
        pdf_standards=["a-2b"] if archival else [],
    )


@lru_cache(maxsize=8)
def _without_glyphs(characters: str, *, system_fonts: bool) -> tuple[str, ...]:
    """A character drawn as an empty box still reads back whole, so reading cannot find it.

    The archival PDF standard forbids such boxes, and Typst's refusal names every one.
    """
    if not characters:
        return ()
    inputs = {"text": " ".join(characters), "fallback": "yes" if system_fonts else "no"}
    try:
        _compile("glyphs.typ", inputs, system_fonts, archival=True)
    except typst.TypstError as error:
        refused = "".join(re.findall(r"the text (.+) could not be displayed", error.diagnostic))
        return tuple(c for c in characters if c in refused or f"\\u{{{ord(c):x}}}" in refused)
    return ()


def _read_back(content: bytes, design: Design, missing: tuple[str, ...]) -> Pdf:
    with closing(pypdfium2.PdfDocument(content)) as document:
        texts = [page.get_textpage() for page in document]
        bottoms = (texts[-1].get_rect(n)[1] for n in range(texts[-1].count_rects()))
        unused = min(bottoms, default=design.height - design.top) - design.top
        return Pdf(
            content,
            design,
            pages=tuple(text.get_text_range() for text in texts),
            addresses=frozenset(url for page in document for _, url in links_of(page, 0)),
            last_page_filled=1 - unused / (design.height - 2 * design.top),
            missing=missing,
        )
