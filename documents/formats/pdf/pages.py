"""Opening a PDF within limits, and reading each page as a person sees it."""

import re
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.formats.limits import MAX_PAGES, MAX_UNZIPPED, MB, check_length, encrypted, too_large
from documents.formats.pdf import PDFIUM_LOCK, ocr
from documents.formats.pdf.drawing import MOST_SHAPES, links_of, shapes_of
from documents.formats.pdf.visibility import split_visible
from documents.formats.pdf.words import Word, pieces_of, with_links, words_of
from domain.errors import InputError
from domain.resume import LeftOut

_PICTURE_OR_FONT = re.compile(rb"/Image\b|/Length1\b|/(?:CIDFontType0C|Type1C|OpenType)\b")
_MOST_DRAWING = 8 * MB
_FEW_WORDS = 20


@dataclass
class Page:
    height: float
    words: list[Word]
    """In the order they were drawn."""
    dots: list[tuple[float, float]]
    """The middles of small shapes: browsers draw bullets, and leave them out of the text."""
    left_out: list[LeftOut]
    is_unread: bool = False
    """Most of what it shows is a picture, or text that is set sideways."""
    is_scan: bool = False
    """Its words were recognised in a picture, here or by the scanner."""


def read_pages(data: bytes, name: str) -> tuple[list[Page], str]:
    """The pages, and the name of the program that made them."""
    damaged = InputError(f"{name} is a truncated or damaged PDF.", "Download or export it again.")
    end = data.rfind(b"%%EOF")
    if end < 0 or b" obj" in data[end:]:
        raise damaged
    _check_inflated_size(data, name)
    try:
        with PDFIUM_LOCK, closing(pdfium.PdfDocument(data)) as document:
            if len(document) > MAX_PAGES:
                raise too_large(name, f"it has {len(document)} pages, and the limit is {MAX_PAGES}")
            maker = " ".join(map(document.get_metadata_value, ("Producer", "Creator")))
            return list(_pages(document, name)), maker
    except (pdfium.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", None) in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise encrypted(name) from None
        raise damaged from None


def _check_inflated_size(data: bytes, name: str) -> None:
    """PDFium inflates without a limit, so the streams are measured first, a piece at a time."""
    total = drawing = 0
    for start in islice(re.finditer(rb"(?<!end)stream\r?\n", data), MOST_SHAPES):
        header = data[max(0, start.start() - 600) : start.start()].rpartition(b" obj")[2]
        is_drawing = not _PICTURE_OR_FONT.search(header)
        for size in _inflated_sizes(memoryview(data)[start.end() :]):
            total += size
            drawing += size * is_drawing
            if total > MAX_UNZIPPED or drawing > _MOST_DRAWING:
                limit = MAX_UNZIPPED if total > MAX_UNZIPPED else _MOST_DRAWING
                raise too_large(name, f"its content unzips to more than {limit // MB} MB")


def _inflated_sizes(stream: memoryview) -> Iterator[int]:
    inflater = zlib.decompressobj()
    for offset in range(0, len(stream), 4096):
        try:
            yield len(inflater.decompress(stream[offset : offset + 4096]))
        except zlib.error:
            return
        if inflater.eof:
            return


def _pages(document: Any, name: str) -> Iterator[Page]:
    characters = 0
    for index, page in enumerate(document):
        with closing(page):
            with closing(page.get_textpage()) as text:
                characters += text.count_chars()
                check_length(name, characters)
                read = _page(page, text)
            if read.is_unread and index < ocr.MOST_PAGES and ocr.is_installed():
                words = ocr.recognised_words(page)
                if len(words) >= _FEW_WORDS:
                    read = Page(read.height, words, [], [], is_scan=True)
        yield read


def _page(page: Any, text: Any) -> Page:
    left, bottom, right, top = page.get_bbox()
    pieces, shapes = pieces_of(text.raw, top), list(shapes_of(page.raw, top))
    sideways = text.count_chars() - 2 * sum(len(piece.text) for piece in pieces)
    seen = split_visible(page, pieces, shapes)
    words = with_links(words_of(seen.pieces), list(links_of(page, top)))
    pictured = sum(shape.width * shape.height for shape in shapes if shape.is_picture)
    # Letters that were turned into outlines are a great many small shapes.
    is_drawn = pictured > 0.2 * (right - left) * (top - bottom) or len(shapes) > 200
    is_unread = sideways > _FEW_WORDS or (is_drawn and len(words) < _FEW_WORDS)
    dots = [shape.middle for shape in shapes if shape.is_dot]
    return Page(top - bottom, words, dots, seen.left_out, is_unread, seen.is_scan)
