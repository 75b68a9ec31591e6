"""A Word paragraph as a list of characters, each with its formatting, that can be edited."""

from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import groupby

from lxml import etree
from lxml.etree import _Element as Element

from documents.exports.your_layout.archive import detach, word_tag
from documents.exports.your_layout.cleaning import remove_paragraph
from documents.formats.blocks import split_bullet
from documents.formats.docx.runs import RunReader, within
from documents.formats.docx.styles import attribute, tag_of
from documents.formats.styled_runs import Run

_KEEPS_SPACES = {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}
_FIELD_PARTS = ("{*}fldChar", "{*}instrText")

Relate = Callable[[str], tuple[str, str] | None]


@dataclass(eq=False)
class Piece:
    """One character, or one thing that cannot be split: a tab, a symbol, a note, a picture."""

    text: str
    format: Element | None = None
    url: str = ""
    element: Element | None = None

    @property
    def is_fixed(self) -> bool:
        """It is no part of the text, and stays where it is."""
        return not self.text

    def copy(self) -> "Piece":
        return replace(self, element=None if self.element is None else deepcopy(self.element))

    def typed(self, text: str) -> list["Piece"]:
        """Other text, in this formatting."""
        return [Piece(character, self.format, self.url) for character in text]


@dataclass(eq=False)
class Paragraph:
    element: Element
    pieces: list[Piece]
    relate: Relate
    is_listed: bool = False
    _as_read: list[Piece] = field(init=False)

    def __post_init__(self) -> None:
        self._as_read = list(self.pieces)

    @property
    def text(self) -> str:
        return text_of(self.pieces)

    @property
    def has_words(self) -> bool:
        return any(map(str.isalnum, split_bullet(self.text.strip() + " x")[1][:-1]))

    @property
    def text_box(self) -> Element | None:
        return next(self.element.iterancestors("{*}txbxContent"), None)

    @property
    def holder(self) -> Element | None:
        """Its row, its text box, the body, or a page's header or footer."""
        holders = ("{*}tr", "{*}txbxContent", "{*}body", "{*}hdr", "{*}ftr")
        return next(self.element.iterancestors(*holders), None)

    def twin(self, pieces: Iterable[Piece]) -> "Paragraph":
        """A new paragraph that is set like this one. It has no place yet."""
        element = self.element.makeelement(self.element.tag)
        element.extend(map(deepcopy, self.element.findall("{*}pPr")))
        etree.strip_elements(element, "{*}sectPr", "{*}pageBreakBefore")
        twin = Paragraph(element, [], self.relate, self.is_listed)
        twin.pieces += pieces
        return twin

    def unlink(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            piece.url, self._as_read = "", []

    def unlist(self) -> None:
        for setting in self.element.findall("{*}pPr/*"):
            if tag_of(setting) in ("numPr", "pStyle", "ind", "tabs"):
                detach(setting)

    def clear(self) -> None:
        """It is removed when it is saved."""
        self.pieces = [*(piece for piece in self.pieces if piece.is_fixed), Piece(" ")]

    def save(self) -> None:
        """Only a paragraph that was edited is written anew. One left with no words is removed."""
        if self.pieces == self._as_read:
            return
        if is_spent := not self.has_words:
            self.pieces = [piece for piece in self.pieces if piece.is_fixed]
        self.element[:] = self.element.findall("{*}pPr")
        for url, linked in groupby(self.pieces, lambda piece: piece.url):
            parent = self.element
            if url and (relation := self.relate(url)):
                parent = etree.SubElement(parent, word_tag(parent, "hyperlink"), dict([relation]))
            for _, alike in groupby(linked, lambda piece: (piece.format, piece.element)):
                _add_run(parent, list(alike))
        self._as_read = list(self.pieces)
        if is_spent:
            remove_paragraph(self.element)


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def paragraphs_in(root: Element) -> Iterator[Element]:
    """Those of a text box follow the one that it is anchored in."""
    for paragraph in within(root, "p"):
        yield paragraph
        for box in within(paragraph, "txbxContent"):
            yield from paragraphs_in(box)


def read_paragraph(element: Element, reader: RunReader, relate: Relate) -> Paragraph:
    style = reader.styles.apply(element.find("{*}pPr"), reader.styles.default)
    originals = list(within(element, "r", "oMath"))
    # The reader gives the text of a whole run, so it is asked about a copy with one part to a run.
    copy = deepcopy(element)
    parts = [
        (part, single)
        for run, copied in zip(originals, list(within(copy, "r", "oMath")), strict=True)
        for part, single in zip(_parts(run), _split(copied), strict=True)
    ]
    texts = {run.element: run.text for run in reader.marked(copy, style)}
    flattens = _has_only_link_fields(element)
    pieces = [
        piece
        for part, single in parts
        if not (flattens and tag_of(part) in ("fldChar", "instrText"))
        for piece in _pieces(part, texts.get(single, Run("")))
    ]
    return Paragraph(element, pieces, relate, style.listed)


def _parts(run: Element) -> list[Element]:
    return [run] if tag_of(run) == "oMath" else [p for p in run if tag_of(p) not in ("rPr", "")]


def _split(run: Element) -> list[Element]:
    if tag_of(run) == "oMath":
        return [run]
    singles = []
    for part in _parts(run):
        run.addprevious(single := run.makeelement(run.tag))
        single.extend([*map(deepcopy, run.findall("{*}rPr")), part])
        singles.append(single)
    return singles


def _pieces(part: Element, read: Run) -> list[Piece]:
    run = part.getparent()
    look = None if run is None else run.find("{*}rPr")
    if tag_of(part) != "t":
        is_page_break = tag_of(part) == "br" and attribute(part, "type") in ("page", "column")
        return [Piece("" if is_page_break else read.text, look, read.link, part)]
    if read.text == (part.text or "").replace("\n", " "):
        return Piece("", look, read.link).typed(read.text)
    return [Piece(read.text, look, read.link, part)]  # A superscript, or a symbol font's letter.


def _has_only_link_fields(paragraph: Element) -> bool:
    """Such fields become plain links when it is written anew, so that they move with the words."""
    parts = [each for run in within(paragraph, "r") for each in run.iterchildren(*_FIELD_PARTS)]
    marks = [attribute(each, "fldCharType") for each in parts]
    links = "".join(each.text or "" for each in parts).count("HYPERLINK")
    return links > 0 and marks.count("begin") == marks.count("end")


def _add_run(parent: Element, pieces: list[Piece]) -> None:
    first = pieces[0]
    if first.element is not None and tag_of(first.element) == "oMath":
        parent.append(first.element)
        return
    run = etree.SubElement(parent, word_tag(parent, "r"))
    if first.format is not None:
        run.append(deepcopy(first.format))
    if first.element is not None:
        run.append(first.element)
    else:
        etree.SubElement(run, word_tag(parent, "t"), _KEEPS_SPACES).text = text_of(pieces)
