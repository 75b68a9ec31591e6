"""resume.pdf, set by Typst and read back with PDFium."""

import json
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path

import pypdfium2
import typst

from documents.exports.layout import Layout
from documents.formats.pdf import PDFIUM_LOCK

_TEMPLATES = Path(__file__).parent / "templates"
_SPILL = 0.4
"""A last page with less than this share of a full page's text is worth trying to save."""


class PdfError(Exception):
    """Typst could not set the document."""


@dataclass(frozen=True)
class Pdf:
    content: bytes
    pages: tuple[str, ...]
    """The text of each page, as read back."""
    tight: bool
    missing: tuple[str, ...] = ()
    """Characters that no font has, which show as empty boxes."""

    @property
    def text(self) -> str:
        # PDFium marks a hyphen that ends a line with U+FFFE.
        return "\n".join(self.pages).replace("\ufffe", "-")


def to_pdf(layout: Layout) -> Pdf:
    unusual = sorted({each for text in layout.texts for each in text if not each.isascii()})
    with PDFIUM_LOCK:
        # Finding the system's fonts costs more than the document does, so only need justifies it.
        system_fonts = bool(_without_glyphs(unusual, system_fonts=False))
        missing = _without_glyphs(unusual, system_fonts=True) if system_fonts else ()
        pdf = _typeset(layout, system_fonts=system_fonts)
        if len(pdf.pages[-1]) < _SPILL * len(pdf.pages[0]):
            tighter = _typeset(layout.tightened(), system_fonts=system_fonts)
            pdf = min(pdf, tighter, key=lambda each: len(each.pages))
    return replace(pdf, missing=missing)


@cache
def _fonts(system_fonts: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=system_fonts)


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


def _without_glyphs(characters: Sequence[str], *, system_fonts: bool) -> tuple[str, ...]:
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


def _typeset(layout: Layout, *, system_fonts: bool) -> Pdf:
    inputs = {"resume": json.dumps(asdict(layout))}
    try:
        content = _compile("resume.typ", inputs, system_fonts)
    except typst.TypstError as error:
        raise PdfError(error.message) from error
    with closing(pypdfium2.PdfDocument(content)) as document:
        pages = tuple(page.get_textpage().get_text_range() for page in document)
    return Pdf(content, pages, layout.tight)
