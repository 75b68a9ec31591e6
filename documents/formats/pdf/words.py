"""The words on a page of a PDF, with their places, fonts and links."""

import ctypes
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Any

import pypdfium2.raw as raw

from documents.formats.pdf.drawing import Shape
from documents.formats.styled_runs import BLACK, SMALLEST_LEGIBLE, Colour, is_address, raised
from documents.formats.symbol_font import from_symbol_font

_BOLD = re.compile(r"bold|black|heavy|demi|cmbx|sfbx|cmssbx|-medi\b", re.I)
_ITALIC = re.compile(r"italic|oblique|cmti|sfti|cmsl|cmssi|-it$|ital$", re.I)
_SYMBOLS = re.compile(r"wingding|webding|dingbat", re.I)
_ICONS = re.compile(r"awesome|icons|marvosym|phosphor", re.I)
_ICON_CODE = re.compile(r"([\ue000-\uefff\uf100-\uf6ff])\1*")
# An icon may stand for the whole of the detail beside it, which then has no text of its own.
_DETAIL = re.compile(r"@|\d{3}|\w\.\w|\w: \w")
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
    colour: Colour = BLACK
    font: str = ""
    spaced: bool = False
    """The file has a space character before it, and not just room."""
    touches: bool = False
    """It goes on with the piece before it."""
    drawing: int = 0
    """Which of the page's text objects drew it."""
    link: str = ""
    icon_links: tuple[str, ...] = ()
    """The addresses behind icons or pictures next to it."""

    @property
    def style(self) -> tuple[bool, bool]:
        return self.bold, self.italic

    @property
    def family(self) -> str:
        return _family(self.font)


def pieces_of(text: Any, top: float) -> list[Word]:
    """The stretches of each word that were drawn in one go. Any of them may be hidden."""
    pieces: list[Word] = []
    box = raw.FS_RECTF()
    piece: Word | None = None
    spaced = False
    row = 0.0
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = "-" if code in _LINE_END_HYPHEN else chr(code if 0 < code < 0x110000 else 0xFFFD)
        if letter.isspace():
            if not raw.FPDFText_IsGenerated(text, index):
                piece, spaced = None, True
            elif piece and piece.text.endswith("f"):
                piece = None  # An f may lean over the gap after it, and hide it from measuring.
            continue
        raw.FPDFText_GetLooseCharBox(text, index, box)
        if letter == "\xad" and box.right - box.left < 0.5:
            continue
        drawing = ctypes.cast(raw.FPDFText_GetTextObject(text, index), ctypes.c_void_p).value or 0
        touches = bool(
            piece
            and piece.left - 1 <= box.left < piece.right + _WORD_GAP * piece.size
            and abs(box.bottom - row) < 0.6 * piece.size
        )
        if piece and touches and drawing == piece.drawing:
            piece.text += letter
            piece.right = max(piece.right, box.right)
        elif piece := _new_piece(text, index, letter, box, top):
            piece.spaced, piece.touches, piece.drawing = spaced, touches, drawing
            pieces.append(piece)
            row, spaced = box.bottom, False
    return pieces


def words_of(pieces: Sequence[Word]) -> list[Word]:
    words: list[Word] = []
    for piece in _without_icons(pieces):
        word = words[-1] if words else None
        if word and piece.touches and piece.left < word.right + _WORD_GAP * word.size:
            is_raised = piece.size < 0.9 * word.size and word.baseline - piece.baseline > 1.5
            word.text += raised(piece.text) if is_raised else piece.text
            word.right = max(word.right, piece.right)
        else:
            words.append(replace(piece))
    # A font may give its one hyphen the code of the soft hyphen, which elsewhere only ends lines.
    is_hyphen = any(re.search("^\xad|\xad.", word.text) for word in words)
    for word in words:
        if "symbol" in word.font.lower() and (word.text[1:] or "Open" not in word.font):
            word.text = from_symbol_font(word.text)  # Alone, OpenSymbol's are bullets.
        word.text = word.text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        word.text = word.text.replace("\xad", "-") if is_hyphen else word.text
    return words


def with_links(words: list[Word], links: Sequence[tuple[Shape, str]]) -> list[Word]:
    for area, address in (link for link in links if words and is_address(link[1])):
        level = [w for w in words if 0 <= w.baseline - 0.3 * w.size - area.top <= area.height]
        inside = [w for w in level if area.left <= (w.left + w.right) / 2 <= area.right]
        for word in inside:
            word.link = address
        if not inside:
            x, y = area.middle
            nearest = min(level or words, key=lambda w: abs(w.left - x) + 5 * abs(w.baseline - y))
            nearest.icon_links += (address,)
    return words


def _without_icons(pieces: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    for _, group in groupby(pieces, lambda piece: piece.drawing):
        drawn = list(group)
        if _ICONS.search(drawn[0].font):
            text = " ".join(piece.text for piece in drawn)
            kept += [replace(drawn[0], text=text, touches=False)] if _DETAIL.search(text) else []
        elif _SYMBOLS.search(drawn[0].font):
            kept += [replace(piece, text="•") for piece in drawn]
        elif not all(_ICON_CODE.fullmatch(piece.text) for piece in drawn):
            kept += drawn
    return kept


def _new_piece(text: Any, index: int, letter: str, box: Any, top: float) -> Word | None:
    """None for watermarks and margin notes that are set at an angle."""
    matrix, buffer = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
    x, y = ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, index, matrix)
    raw.FPDFText_GetFontInfo(text, index, buffer, len(buffer), None)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    font = buffer.value.decode("latin-1")
    size = abs(raw.FPDFText_GetFontSize(text, index) * matrix.d)
    if size < SMALLEST_LEGIBLE and not font:  # A bitmap font has its size in its glyphs.
        size = max(size, box.top - box.bottom)
    if not 0 < size < 500 or abs(matrix.b) > 0.2 * abs(matrix.a):
        return None
    bold = bool(_BOLD.search(font)) if font else raw.FPDFText_GetFontWeight(text, index) >= 600
    italic = bool(_ITALIC.search(font)) or abs(matrix.c) > 0.1 * abs(matrix.d)
    channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFText_GetFillColor(text, index, *channels)
    red, green, blue, _ = (channel.value for channel in channels)
    colour = red, green, blue
    return Word(letter, box.left, box.right, top - y.value, size, bold, italic, colour, font)


@lru_cache(maxsize=64)
def _family(font: str) -> str:
    return re.split(r"[-,_\d]", font.rpartition("+")[2])[0][:6]
