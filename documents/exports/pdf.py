"""resume.pdf, set by Typst and read back with PDFium."""

import json
import threading
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import pypdfium2
import typst

from documents.exports.layout import Layout
from documents.exports.readback import lost_characters

_TEMPLATE = Path(__file__).parent / "templates" / "resume.typ"
_SPILL = 0.2
"""A last page with less than this share of a full page's text is worth trying to save."""

# PDFium is not thread-safe, and a Typst compiler serves one caller at a time.
_LOCK = threading.Lock()


class PdfError(Exception):
    """Typst could not set the document."""


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[str, ...]
    """The text of each page, as read back."""
    tight: bool

    @property
    def text(self) -> str:
        return "\n".join(self.pages)


def to_pdf(layout: Layout) -> Pdf:
    with _LOCK:
        pdf = _typeset(layout, system_fonts=False, tight=False)
        # Finding the system's fonts costs more than the document does, so only need justifies it.
        system_fonts = bool(lost_characters(layout, pdf.text))
        if system_fonts:
            pdf = _typeset(layout, system_fonts=True, tight=False)
        if len(pdf.pages[-1]) < _SPILL * len(pdf.pages[0]):
            tighter = _typeset(layout, system_fonts=system_fonts, tight=True)
            return min(pdf, tighter, key=lambda each: len(each.pages))
        return pdf


@cache
def _compiler(system_fonts: bool) -> typst.Compiler:
    fonts = typst.Fonts(include_system_fonts=system_fonts)
    return typst.Compiler(_TEMPLATE, root=_TEMPLATE.parent, font_paths=fonts)


def _typeset(layout: Layout, *, system_fonts: bool, tight: bool) -> Pdf:
    inputs = {"resume": json.dumps(asdict(layout)), "tight": "yes" if tight else "no"}
    try:
        content = _compiler(system_fonts).compile(format="pdf", sys_inputs=inputs)
    except typst.TypstError as error:
        raise PdfError(error.message) from error
    assert isinstance(content, bytes)
    with closing(pypdfium2.PdfDocument(content)) as document:
        pages = tuple(page.get_textpage().get_text_range() for page in document)
    return Pdf(content, pages, tight)
