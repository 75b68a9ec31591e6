"""Recognising the words of a scanned page. It needs the `ocr` extra."""

import os
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from statistics import median
from typing import Any

from documents.formats.pdf.words import Word

MOST_PAGES = 6
INSTALL = "pip install '.[ocr]'"
_LONGEST_SIDE = 2000
_SIZE_TO_HEIGHT = 0.8


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


def recognised_words(page: Any) -> list[Word]:
    scale = _LONGEST_SIDE / max(*page.get_size(), 1)
    found = _engine()(page.render(scale).to_numpy())
    if not found.txts:
        return []
    boxes = [box / scale for box in found.boxes]
    usual = median(map(_size, boxes))
    return [
        w for text, box in zip(found.txts, boxes, strict=True) for w in _words(text, box, usual)
    ]


@cache
def _engine() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    from rapidocr import RapidOCR

    return RapidOCR(params={"Global.log_level": "critical", "Global.use_cls": False})


def _size(box: Any) -> float:
    """A box's corners run clockwise from the top left."""
    return _SIZE_TO_HEIGHT * float(box[3][1] - box[0][1])


def _words(line: str, box: Any, usual: float) -> Iterator[Word]:
    """A box's height varies with its letters, so only a much taller one has a size of its own."""
    size = _size(box) if _size(box) > 1.45 * usual else usual
    left, pitch = float(box[0][0]), float(box[1][0] - box[0][0]) / max(1, len(line))
    baseline = float(box[:, 1].mean()) + 0.3 * size
    for word in re.finditer(r"\S+", re.sub("^[·.](?= ?[A-Z])", "•", line)):
        start, end = (left + pitch * offset for offset in word.span())
        yield Word(word[0], start, end + 0.4 * pitch, baseline, size, spaced=True)
