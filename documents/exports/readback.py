"""Comparing what a file holds with what it was meant to hold."""

import unicodedata
from collections import Counter
from collections.abc import Iterable


def altered(texts: Iterable[str], read: str) -> list[str]:
    """The texts that do not come back letter for letter."""
    found = _visible(read)
    return [text for text in texts if not _holds(found, _visible(text))]


def named(characters: Iterable[str]) -> str:
    """`李 (U+674E), U+0007`."""
    return ", ".join(
        f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
        for each in characters
    )


def _visible(text: str) -> str:
    """What leaves a mark on the page: no spaces, joiners or variation selectors."""
    text = "".join(unicodedata.normalize("NFKC", text).upper().split())
    if text.isascii():
        return text
    return "".join(
        each
        for each in text
        if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f"
    )


def _holds(found: str, text: str) -> bool:
    if text in found:
        return True
    # Right-to-left text is stored in the order it is drawn, so its letters can only be counted.
    reordered = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return reordered and Counter(text) <= Counter(found)
