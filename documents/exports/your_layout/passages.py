"""Finding a line of the resume among the paragraphs of its file."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile

from documents.exports.your_layout.paragraphs import Paragraph, Piece, text_of
from documents.formats.blocks import split_bullet
from documents.formats.conservation import squashed

_OPENS = re.compile(r"(?:^|[\n\t|•·:.!?;,–—-])\W*$")
_CLOSES = re.compile(r"\s*$|[^\w\n\t]*[\n\t|•·.!?;,:–—-]")


@dataclass(frozen=True, eq=False)
class Passage:
    """A stretch of text, which may run over several paragraphs."""

    parts: tuple[tuple[Paragraph, tuple[Piece, ...]], ...]
    start: int
    end: int
    """Counted in letters and digits from the top of the file."""

    @property
    def first(self) -> Paragraph:
        return self.parts[0][0]

    @property
    def last(self) -> Paragraph:
        return self.parts[-1][0]

    @property
    def text(self) -> str:
        return " ".join(text_of(pieces).strip() for _, pieces in self.parts)

    def by_paragraph(self) -> list["Passage"]:
        return [Passage((part,), self.start, self.end) for part in self.parts]

    @property
    def before(self) -> list[Piece]:
        """In its first paragraph."""
        return self.first.pieces[: self.first.pieces.index(self.parts[0][1][0])]

    @property
    def after(self) -> list[Piece]:
        return self.last.pieces[self.last.pieces.index(self.parts[-1][1][-1]) + 1 :]

    @property
    def is_whole(self) -> bool:
        """Its paragraphs hold nothing else, but for a typed bullet."""
        opening = split_bullet(text_of(self.before).lstrip() + "X")[1][:-1]
        return not squashed(opening + text_of(self.after))


class Finder:
    """Each stretch of text is given out once, so that lines which read alike are kept apart."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        self.paragraphs = paragraphs
        letters = [
            (letter, number, index)
            for number, paragraph in enumerate(paragraphs)
            for index, piece in enumerate(paragraph.pieces)
            for letter in squashed(piece.text)
        ]
        self._letters = "".join(letter for letter, _, _ in letters)
        self._places = [(number, index) for _, number, index in letters]
        self._taken = bytearray(len(letters))

    def take(self, text: str, after: int = 0, whole: bool = False) -> Passage | None:
        """The best match: one that stands apart, and the first such from `after` on."""
        found = [each for each in self.matches(text) if each.is_whole or not whole]
        best = min(found, key=lambda p: (not stands_apart(p), p.start < after), default=None)
        return best and self.claim(best)

    def claim(self, passage: Passage) -> Passage:
        self._taken[passage.start : passage.end] = b"\1" * (passage.end - passage.start)
        return passage

    def matches(self, text: str) -> Iterator[Passage]:
        """Those that are not taken. Case, spaces and punctuation may differ."""
        wanted = squashed(text)
        for found in re.finditer(f"(?={re.escape(wanted)})", self._letters) if wanted else ():
            start, end = found.start(), found.start() + len(wanted)
            if not any(self._taken[start:end]) and self._is_edge(start) and self._is_edge(end):
                yield self._passage(start, end, text)

    def is_free(self, paragraph: Paragraph) -> bool:
        number = self.paragraphs.index(paragraph)
        start, end = (bisect_left(self._places, (n, 0)) for n in (number, number + 1))
        return not any(self._taken[start:end])

    def _is_edge(self, at: int) -> bool:
        """Whether a word ends before this letter."""
        if not 0 < at < len(self._places):
            return True
        (above, last), (below, first) = self._places[at - 1 : at + 1]
        between = self.paragraphs[above].pieces[last : first + 1]
        return above != below or not text_of(between).isalnum()

    def _passage(self, start: int, end: int, text: str) -> Passage:
        """With the punctuation that the text has at its ends."""
        opening, closing = _ends(text), _ends(text[::-1]) + "."
        groups = [list(g) for _, g in groupby(self._places[start:end], lambda place: place[0])]
        parts = []
        for group in groups:
            paragraph, low, high = self.paragraphs[group[0][0]], group[0][1], group[-1][1] + 1
            pieces = paragraph.pieces
            low -= _count_among(pieces[:low][::-1], opening if group is groups[0] else "(“\"'$")
            high += _count_among(pieces[high:], closing) if group is groups[-1] else len(pieces)
            parts.append((paragraph, tuple(p for p in pieces[low:high] if not p.is_fixed)))
        return Passage(tuple(parts), start, end)


def stands_apart(passage: Passage) -> bool:
    """It is a line, a sentence or an item of its own, and not some words within one."""
    own = text_of(passage.parts[-1][1])
    closes = own.endswith((".", "!", "?")) or _CLOSES.match(text_of(passage.after))
    return passage.is_whole or bool(closes and _OPENS.search(text_of(passage.before)[-20:]))


def _ends(text: str) -> str:
    return "".join(takewhile(lambda each: not each.isalnum(), text))


def _count_among(pieces: Sequence[Piece], characters: str) -> int:
    """How many of the first pieces are among the characters, less any spaces at their end."""
    found = list(takewhile(lambda piece: piece.text in characters, pieces))
    while found and not found[-1].text.strip():
        found.pop()
    return len(found)
