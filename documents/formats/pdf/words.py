"""The words on each page of a PDF, with their places and fonts."""

import ctypes
import re
import zlib
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from documents.formats.limits import MAX_PAGES, MAX_UNZIPPED, MB, check_length, encrypted, too_large
from documents.formats.pdf import PDFIUM_LOCK
from domain.errors import InputError

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|-medi\b", re.I)
_ITALIC = re.compile(r"italic|oblique|cmti|sfti|-it$", re.I)
_SYMBOLS = re.compile(r"wingding|webding|dingbat", re.I)
_ICONS = re.compile(r"awesome|icons|marvosym", re.I)
_PICTURE_OR_FONT = re.compile(rb"/Image\b|/Length1\b|/(?:CIDFontType0C|Type1C|OpenType)\b")
_MOST_DRAWING = 8 * MB
_MOST_SHAPES = 20_000
_FEW_WORDS = 20
_WORD_GAP = 0.14
_LINE_END_HYPHEN = (0x02, 0xFFFE)


@dataclass(slots=True)
class Word:
    text: str
    left: float
    right: float
    baseline: float
    """Measured from the top of the page."""
    size: float
    bold: bool = False
    italic: bool = False
    colour: str = ""
    spaced: bool = False
    """The file has a space character before it, and not just room."""

    @property
    def style(self) -> tuple[bool, bool]:
        return self.bold, self.italic


@dataclass
class Page:
    height: float
    words: list[Word]
    """In the order they were drawn."""
    dots: list[tuple[float, float]]
    """The middles of small shapes: browsers draw bullets, and leave them out of the text."""
    is_unread: bool
    """Most of what it shows is a picture, or text that is set sideways."""


class _Shape(NamedTuple):
    left: float
    low: float
    width: float
    height: float
    is_picture: bool

    @property
    def is_dot(self) -> bool:
        return 1.5 < self.width < 7 and abs(self.height - self.width) < 1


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
    for start in islice(re.finditer(rb"(?<!end)stream\r?\n", data), _MOST_SHAPES):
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
    for page in document:
        with closing(page), closing(page.get_textpage()) as text:
            characters += text.count_chars()
            check_length(name, characters)
            yield _page(page, text)


def _page(page: Any, text: Any) -> Page:
    left, bottom, right, top = page.get_bbox()
    words, shapes = _words(text.raw, top), list(_shapes(page.raw))
    left_out = text.count_chars() - 2 * sum(len(word.text) for word in words)
    pictured = sum(shape.width * shape.height for shape in shapes if shape.is_picture)
    # Letters that were turned into outlines are a great many small shapes.
    is_drawn = pictured > 0.2 * (right - left) * (top - bottom) or len(shapes) > 200
    is_unread = left_out > _FEW_WORDS or (is_drawn and len(words) < _FEW_WORDS)
    dots = [(s.left + s.width / 2, top - s.low - s.height / 2) for s in shapes if s.is_dot]
    return Page(top - bottom, words, dots, is_unread)


def _words(text: Any, top: float) -> list[Word]:
    words: list[Word] = []
    box = raw.FS_RECTF()
    word: Word | None = None
    spaced = False
    row = 0.0
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = "-" if code in _LINE_END_HYPHEN else chr(code if 0 < code < 0x110000 else 0xFFFD)
        if letter.isspace():
            if not raw.FPDFText_IsGenerated(text, index):
                word, spaced = None, True
            elif word and word.text.endswith("f"):
                word = None  # An f may lean over the gap after it, and hide it from measuring.
            continue
        raw.FPDFText_GetLooseCharBox(text, index, box)
        touches = word and word.left - 1 <= box.left < word.right + _WORD_GAP * word.size
        if word and touches and abs(box.bottom - row) < word.size / 2:
            word.text += letter
            word.right = max(word.right, box.right)
        elif word := _new_word(text, index, letter, top):
            word.left, word.right, word.spaced = box.left, box.right, spaced
            words.append(word)
            row, spaced = box.bottom, False
    for word in words:
        word.text = word.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return words


def _new_word(text: Any, index: int, letter: str, top: float) -> Word | None:
    """None for icons, and for watermarks and margin notes that are set at an angle."""
    matrix, buffer = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), None)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    font = buffer.value.decode("latin-1")
    size = abs(raw.FPDFText_GetFontSize(text, index) * matrix.d)
    if not 1 < size < 500 or abs(matrix.b) > 0.2 * abs(matrix.a) or _ICONS.search(font):
        return None
    bold = bool(_BOLD.search(font)) if font else raw.FPDFText_GetFontWeight(text, index) >= 600
    italic = bool(_ITALIC.search(font)) or abs(matrix.c) > 0.1 * abs(matrix.d)
    letter = "•" if _SYMBOLS.search(font) else letter
    return Word(letter, 0, 0, top - y.value, size, bold, italic, _colour(text, index))


def _colour(text: Any, index: int) -> str:
    channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetFillColor(text, index, *channels)
    return " ".join(str(channel.value) for channel in channels)


def _shapes(page: Any) -> Iterator[_Shape]:
    bounds = [ctypes.c_float() for _ in range(4)]
    for index in range(min(raw.FPDFPage_CountObjects(page), _MOST_SHAPES)):
        shape = raw.FPDFPage_GetObject(page, index)
        if (kind := raw.FPDFPageObj_GetType(shape)) != raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_GetBounds(shape, *bounds)
            left, low, right, high = (bound.value for bound in bounds)
            yield _Shape(left, low, right - left, high - low, kind != raw.FPDF_PAGEOBJ_PATH)
