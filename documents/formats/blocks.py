"""A paragraph with the little of its formatting that says what it is for."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from domain.resume import LeftOut, Link

BODY_SIZE = 11.0
LONGEST_PARAGRAPH = 5000
PAGE_NUMBER = re.compile(
    r"\bpage \d+(?: ?(?:of|\/) ?\d+)?\b|^[-– ]{0,2}\d\d?(?: ?(?:of|\/) ?\d\d?)?[-– ]{0,2}$", re.I
)

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    r"\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]"
)
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_WIDE_GAP = re.compile(r"(?<!\s)\s{3,}+(?!:)|\s?\t\s?")
_WORD = re.compile(r"\w+")
_DOUBLED_SPACE = re.compile(r"(?<=\S)[ \xa0]{2}(?=\S)|[\u2002\u2003]")
_LONGEST_HEADER = 250
_SPACES = re.compile(r"[^\S\t]+")
# Word's Symbol and Wingdings bullets arrive as private-use characters.
_GLYPHS = "•‣⁃∙·●○◦◉◘■□▪▫◆◇♦❖►▶▸▹➢➣➤➔➜→⇒»›✓✔✅☑★☆✦✧❑❯⦁・🔹🔸\uf020-\uf0ff"
_LETTER = r"\(?(?:[a-z]|[ivx]{2,4})\)|[a-h]\.(?=\s+[A-Z])"
_BULLET = re.compile(
    rf"(?:[{_GLYPHS}]\ufe0f?\s*|(?:[-–—−*+>§]|--|\.(?= [A-Z])|o(?=\s+[A-Z\d]|\t)"
    rf"|\(?\d{{1,2}}[.)]|{_LETTER})\s+"
    r"|[-–](?=[^\W\d_]{2}|\d{1,3} [a-z]{3})|\*(?=[^\W\d_][^*]*$))(?=\S)"
)


class WordBoundary(NamedTuple):
    """A spot in a line, named by the words on either side so that it outlasts edits to the rest."""

    before: str
    after: str

    @classmethod
    def between(cls, before: str, after: str) -> "WordBoundary":
        last, first = _WORD.findall(before[-80:])[-1:], _WORD.findall(after[:80])[:1]
        return cls("".join(last), "".join(first))


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    """A tab stands for any wide gap: a tab stop, a table cell, a column."""
    bullet: bool = False
    indent: float = 0
    size: float = BODY_SIZE
    bold: bool = False
    italic: bool = False
    heading: bool = False
    """The format itself marks it as a heading."""
    spaced: bool = False
    """There is a blank line, or as much room, above it."""
    lead: str = ""
    """Its opening words, where they are set in another style than the rest."""
    restyled: frozenset[WordBoundary] = frozenset()
    """Where its weight, slant, size or colour changes."""
    doubled: frozenset[WordBoundary] = frozenset()
    """Where two spaces stood: too few for a gap, and often only a slip."""
    overflows: bool = False
    """It is set like the line above, where it would not have fitted: it may be the rest of it."""
    opens_column: bool = False
    """It starts a column or a box of its own, so it does not follow from the block before."""
    face: str = ""
    """The family and the kind of colour of its first word."""
    largest_cell: tuple[str, float] | None = None
    """The text and size of a cell that is set much larger than the rest, as a name may be."""
    links: tuple[Link, ...] = ()
    placeholder: bool = False
    """A template put it there, and nobody has typed over it."""

    @property
    def emphasised(self) -> bool:
        return self.heading or (self.bold and not self.lead)

    @property
    def setting(self) -> tuple[float, bool, bool, bool, str]:
        """Equal for lines that a template sets alike."""
        return round(2 * self.size) / 2, self.bold, self.italic, self.heading, self.face

    @property
    def plain(self) -> str:
        return self.text.replace("\t", " ")


@dataclass(frozen=True)
class Document:
    blocks: list[Block]
    """In reading order."""
    doubts: tuple[str, ...] = ()
    """What could not be read, in words for the user."""
    left_out: tuple[LeftOut, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join("- " * block.bullet + block.plain for block in self.blocks)


def clean(text: str) -> str:
    """One line, with ligatures expanded, invisible characters dropped and gaps made uniform."""
    text = _LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), _INVISIBLE.sub("", text))
    return _SPACES.sub(" ", _WIDE_GAP.sub("\t", unicodedata.normalize("NFC", text).strip()))


def boundaries_at(text: str, offsets: Iterable[int]) -> frozenset[WordBoundary]:
    """Only a header has a use for them, so longer text has none."""
    if len(text) > _LONGEST_HEADER:
        return frozenset()
    return frozenset(WordBoundary.between(text[:offset], text[offset:]) for offset in offsets)


def doubled_spaces(text: str) -> frozenset[WordBoundary]:
    return boundaries_at(text, (gap.start() for gap in _DOUBLED_SPACE.finditer(text)))


def one_line(text: str) -> str:
    return clean(text).replace("\t", " ")


def split_bullet(text: str) -> tuple[bool, str]:
    """Whether the text opens with a list marker, and the text without it."""
    marker = _BULLET.match(text)
    return (True, text[marker.end() :]) if marker else (False, text)


def continued(block: Block, line: Block, closed: bool = False) -> Block:
    """The block with its next wrapped line. A word broken at `-` or `/` is closed up."""
    more = line.text
    if re.search(r"\w[-/–—]$", block.text[-2:]) and not more.startswith(("and ", "or ", "to ")):
        closed = True
    text = block.text + ("" if closed else " ") + more
    return replace(block, text=text, links=with_links_joined((*block.links, *line.links)))


def with_links_joined(links: Iterable[Link]) -> tuple[Link, ...]:
    """One link that wrapped, or that changes style, comes in several parts."""
    return tuple(
        Link(text=one_line(" ".join(part.text for part in parts)), url=url)
        for url, parts in groupby(links, lambda link: link.url)
    )
