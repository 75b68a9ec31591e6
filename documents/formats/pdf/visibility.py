"""Which of a page's text a person sees. The page is drawn with its text and without, and compared.

So it does not matter how text was hidden: in the colour of what is behind it, under a shape, with
no ink, or off the page.
"""

from collections.abc import Sequence
from contextlib import closing
from itertools import groupby, islice, pairwise
from typing import Any, Literal, NamedTuple

import pypdfium2.raw as raw

from documents.formats.blocks import one_line
from documents.formats.pdf.drawing import Shape, text_objects
from documents.formats.pdf.words import Word
from documents.formats.styled_runs import SMALLEST_LEGIBLE
from domain.resume import LeftOut

_LONGEST_SIDE = 1000
_LEAST_CONTRAST = 14
_STRAY_INK = 0.04  # The edge of a covered letter may show.
_CHANNELS = 3
_MOST_STROKES = 500


class Seen(NamedTuple):
    pieces: list[Word]
    left_out: list[LeftOut]
    is_scan: bool = False
    """The text is an invisible layer over a picture of the same words."""


class _Picture:
    def __init__(self, page: Any) -> None:
        self._left = page.get_bbox()[0]
        self._scale = _LONGEST_SIDE / max(*page.get_size(), 1)
        # The words are placed as the page is stored, whichever way it is turned for showing.
        upright = -page.get_rotation() % 360
        drawn = page.render(self._scale, upright, draw_annots=False, may_draw_forms=False)
        with closing(drawn):
            self._pixels, self._stride = bytes(drawn.buffer), drawn.stride
            self._width, self._height = drawn.width, drawn.height

    def under(self, piece: Word) -> bytes:
        """The pixels where the body of its small letters stands."""
        first, last = (
            _CHANNELS * min(self._width, max(0, round((x - self._left) * self._scale)))
            for x in (piece.left, piece.right)
        )
        top = max(0, int((piece.baseline - 0.55 * piece.size) * self._scale))
        bottom = min(self._height, int(piece.baseline * self._scale) + 1)
        starts = range(top * self._stride, bottom * self._stride, self._stride)
        return b"".join(self._pixels[start + first : start + last] for start in starts)


def split_visible(page: Any, pieces: Sequence[Word], shapes: Sequence[Shape]) -> Seen:
    if not pieces:
        return Seen([], [])
    whole, bare = _Picture(page), _without_text(page)
    worded = [piece for piece in pieces if _can_be_judged(piece)]
    inkless = [p for p in worded if not _stands_out(p, whole.under(p), bare.under(p))]
    over_a_picture = [p for p in inkless if _is_patterned(bare.under(p))]
    is_scan = len(over_a_picture) > 0.7 * len(worded)
    reasons: dict[int, Literal["hidden", "struck"]] = {}
    reasons |= {id(piece): "struck" for piece in _struck(pieces, shapes, bare)}
    reasons |= {id(piece): "hidden" for piece in inkless}
    for piece in over_a_picture if is_scan else ():
        del reasons[id(piece)]
    # Marks, and letters of a font that the machine may lack, go with the rest of their drawing.
    hidden = {p.drawing for p in worded} - {p.drawing for p in worded if id(p) not in reasons}
    for piece in pieces:
        if piece.size < SMALLEST_LEGIBLE or (piece.drawing in hidden and id(piece) not in reasons):
            reasons[id(piece)] = "hidden"
    seen = Seen([], [], is_scan)
    for reason, group in groupby(pieces, lambda piece: reasons.get(id(piece))):
        if reason is None:
            seen.pieces.extend(group)
        elif any(map(str.isalnum, text := "".join(" " * (not p.touches) + p.text for p in group))):
            seen.left_out.append(LeftOut(text=one_line(text), reason=reason))
    return seen


def _without_text(page: Any) -> _Picture:
    texts = list(text_objects(page))
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text, False)
    picture = _Picture(page)
    for text in texts:
        raw.FPDFPageObj_SetIsActive(text, True)
    return picture


def _can_be_judged(piece: Word) -> bool:
    has_room = piece.right - piece.left > 1.5
    return has_room and any(letter.isascii() and letter.isalnum() for letter in piece.text)


def _stands_out(piece: Word, inked: bytes, bare: bytes) -> bool:
    """White words over black ones have their neighbour's ink under them, so colour counts too."""
    changed = (1 for a, b in zip(inked, bare, strict=True) if abs(a - b) > _LEAST_CONTRAST)
    if not any(islice(changed, int(_STRAY_INK * len(bare)), None)):
        return False
    lightest, darkest = max(piece.colour), min(piece.colour)
    return not all(lightest - _LEAST_CONTRAST <= b <= darkest + _LEAST_CONTRAST for b in bare)


def _is_flat(pixels: bytes) -> bool:
    return pixels[_CHANNELS:] == pixels[:-_CHANNELS]


def _is_patterned(pixels: bytes) -> bool:
    return bool(pixels) and max(pixels) - min(pixels) > 4 * _LEAST_CONTRAST


def _struck(pieces: Sequence[Word], shapes: Sequence[Shape], bare: _Picture) -> list[Word]:
    """A strike-out shows through its words and ends with them, unlike a rule behind a heading."""
    struck = []
    for stroke in [shape for shape in shapes if shape.is_stroke][:_MOST_STROKES]:
        y = stroke.middle[1]
        crossed = [
            piece
            for piece in pieces
            if 0.15 * piece.size < piece.baseline - y < 0.5 * piece.size
            and stroke.left < (piece.left + piece.right) / 2 < stroke.right
        ]
        crossed.sort(key=lambda piece: piece.left)
        is_one_run = all(b.left - a.right < 1.5 * a.size for a, b in pairwise(crossed))
        if crossed and is_one_run and not _is_flat(bare.under(crossed[0])):
            left, right = min(p.left for p in crossed), max(p.right for p in crossed)
            slack = max(abs(stroke.left - left), abs(stroke.right - right))
            struck += crossed if slack < 0.6 * crossed[0].size else []
    return struck
