"""How text is counted. Every rule and every plan measures through these functions."""

import re
import unicodedata
from collections.abc import Sequence

LONGEST_PASSAGE = 900

_SENTENCE_END = re.compile(r"(?<=[.!?])[\"')\]]?\s+(?=[\"'(\[$]?[A-Z0-9À-Þ])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Inc|Co|Corp|Ltd|Dr|Mr|Mrs|Ms|St|Sr|Jr|No|Dept|Univ|Prof|Mt|Ft|vs|approx|incl|avg"
    r"|[Rr]e[fq]|[Ss]q|cu|(?:[Ss]q|cu)\.? ?(?:ft|yd|in|mi)"
    r"|Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)|\.[A-Za-z]|^[A-Z]|\s[A-BD-QS-Z])\.$"
)
_LETTER_THEN_OPENER = re.compile(
    r"(?<=\s[A-Z]\.)\s+(?:I|A|My|We|Our|Your?|It|The|This|That|These|There|At|As|In|For)[ '’]"
)
"""No surname follows the letter, so it is no initial: "from A to B. I drive"."""


def char_count(text: str) -> int:
    return len(unicodedata.normalize("NFC", text))


def word_count(text: str) -> int:
    return len(text.split())


def ends_in_abbreviation(text: str) -> bool:
    """Whether its last full stop is that of `approx.` or `sq. ft.`, and so ends nothing."""
    return bool(_ABBREVIATION.search(text[-12:]))


def sentences(text: str) -> list[str]:
    """Split prose into its sentences, verbatim."""
    found: list[str] = []
    start = 0
    for gap in _SENTENCE_END.finditer(text):
        goes_on = ends_in_abbreviation(text[max(start, gap.start() - 12) : gap.start()])
        if not goes_on or _LETTER_THEN_OPENER.match(text, gap.start()):
            found.append(text[start : gap.end()].strip())
            start = gap.end()
    return [*found, rest] if (rest := text[start:].strip()) else found


def passages(text: str) -> list[str]:
    """The text itself or, if no real bullet is that long, pieces cut at its strongest pauses.

    A rule may compare every word of a passage with every other, so this keeps its time linear.
    """
    pieces, start = [], 0
    while len(text) - start > LONGEST_PASSAGE:
        low, high = start + LONGEST_PASSAGE // 3, start + LONGEST_PASSAGE
        found = (text.rfind(pause, low, high) for pause in (". ", "; ", " and ", ", ", " "))
        end = next((place + 1 for place in found if place >= 0), high)
        pieces.append(text[start:end].strip())
        start = end
    return [*pieces, text[start:].strip()] if pieces else [text]


def listed(items: Sequence[str], last: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(number: int, noun: str) -> str:
    """`1 bullet`, `2 bullets`."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
