"""What a page holds besides text: shapes, pictures and links."""

import ctypes
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2.raw as raw

MOST_SHAPES = 20_000
_MOST_LINKS = 300
_MOST_NESTING = 6


class Shape(NamedTuple):
    left: float
    top: float
    """Measured from the top of the page."""
    width: float
    height: float
    is_picture: bool = False

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def is_dot(self) -> bool:
        return 1.5 < self.width < 7 and abs(self.height - self.width) < 1

    @property
    def is_stroke(self) -> bool:
        return not self.is_picture and self.height < 2.5 < self.width


def shapes_of(page: Any, top: float) -> Iterator[Shape]:
    """A strike-out that was added in a PDF viewer counts as a stroke."""
    bounds = [ctypes.c_float() for _ in range(4)]
    for index in range(min(raw.FPDFPage_CountObjects(page), MOST_SHAPES)):
        shape = raw.FPDFPage_GetObject(page, index)
        if (kind := raw.FPDFPageObj_GetType(shape)) != raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_GetBounds(shape, *bounds)
            left, low, right, high = (bound.value for bound in bounds)
            yield Shape(left, top - high, right - left, high - low, kind != raw.FPDF_PAGEOBJ_PATH)
    quad = raw.FS_QUADPOINTSF()
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), _MOST_LINKS)):
        note = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for line in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, line, quad)
                yield Shape(quad.x1, top - (quad.y1 + quad.y3) / 2, quad.x2 - quad.x1, 0)
        raw.FPDFPage_CloseAnnot(note)


def text_objects(page: Any) -> Iterator[Any]:
    texts = page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=_MOST_NESTING)
    return (text.raw for text in islice(texts, MOST_SHAPES))


def links_of(page: Any, top: float) -> Iterator[tuple[Shape, str]]:
    """Each area that can be clicked, with its address."""
    position, link, box = ctypes.c_int(), raw.FPDF_LINK(), raw.FS_RECTF()
    address = ctypes.create_string_buffer(2000)
    for _ in range(_MOST_LINKS):
        if not raw.FPDFLink_Enumerate(page.raw, position, ctypes.byref(link)):
            return
        action = raw.FPDFLink_GetAction(link)
        length = raw.FPDFAction_GetURIPath(page.pdf.raw, action, address, len(address))
        if 1 < length <= len(address) and raw.FPDFLink_GetAnnotRect(link, box):
            (left, right), (low, high) = (
                sorted((box.left, box.right)),
                sorted((box.bottom, box.top)),
            )
            area = Shape(left, top - high, right - left, high - low)
            yield area, address.value.decode(errors="replace").strip()
