"""Comparing what a file holds with what it was meant to hold."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from documents.exports.layout import Layout


def lost_characters(layout: Layout, text: str) -> list[str]:
    """The characters that `text` has fewer of than the layout."""
    wanted = "".join(part for row in layout.rows for part in row.parts)
    return list(Counter(_ink(wanted)) - Counter(_ink(text)))


def altered(texts: Iterable[str], read: str) -> list[str]:
    """The texts that do not come back letter for letter."""
    found = _ink(read).upper()
    return [text for text in texts if _ink(text).upper() not in found and not _is_reordered(text)]


def named(characters: Iterable[str]) -> str:
    """`李 (U+674E), U+0007`."""
    return ", ".join(
        f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
        for each in characters
    )


def _ink(text: str) -> str:
    """What leaves a mark on the page: no spaces, joiners or variation selectors."""
    text = "".join(unicodedata.normalize("NFC", text).split())
    if text.isascii():
        return text
    return "".join(
        each
        for each in text
        if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f"
    )


def _is_reordered(text: str) -> bool:
    """Right-to-left text is stored in the order it is drawn, so only its letters can be counted."""
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
