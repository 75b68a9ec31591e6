"""Checking that putting text in reading order lost none of it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from documents.formats.blocks import Document, one_line
from domain.resume import LeftOut


def with_losses_listed(document: Document, fragments: Iterable[str]) -> Document:
    """`fragments` are the file's own bits of text, which the document may have joined or cut."""
    texts = [block.text for block in document.blocks] + [each.text for each in document.left_out]
    held = squashed(" ".join(texts))
    lost = [text for text in dict.fromkeys(fragments) if _is_lost(text, held)]
    unread = [LeftOut(text=one_line(" ".join(lost)), reason="unread")] if lost else []
    return replace(document, left_out=(*document.left_out, *unread))


def squashed(text: str) -> str:
    """Its letters and digits alone, in lower case."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def _is_lost(fragment: str, held: str) -> bool:
    """A single letter or a short number may have been the marker of a list."""
    return any(len(word) > 2 and word not in held for word in map(squashed, fragment.split()))
