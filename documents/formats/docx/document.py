"""A DOCX file as paragraphs: body, tables, text boxes and page header, changes accepted."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from zipfile import BadZipFile, ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from documents.formats.blocks import LONGEST_PARAGRAPH, PAGE_NUMBER, Block, continued, split_bullet
from documents.formats.docx.styles import Format, Styles, tag_of
from documents.formats.docx.tables import table_blocks
from documents.formats.limits import MAX_UNZIPPED, MB, SAVE_AS, check_length, encrypted, too_large
from documents.formats.styled_runs import Run, styled
from documents.formats.wrapping import ends_open, starts_midway
from domain.errors import InputError

_MOST_XML = 20 * MB
_MOST_TAGS = 300_000
_UNSEEN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "sym": "•"}
_TOP_LINES = 8
_PARAGRAPH_GAP = 6
_SIDEBAR_LINES = 5


def word_blocks(data: bytes, name: str) -> list[Block]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            blocks = _document(archive, name)
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise too_large(name, "its content is nested too deeply") from None
        raise _damaged(name) from None
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise _damaged(name) from None
    if not blocks:
        raise InputError(
            f"{name} has no text in it: it is empty or holds only images.",
            "Use the original document, or paste the text in a file.",
        )
    return blocks


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is a truncated or damaged DOCX file.", "Download or save it again.")


def _document(archive: ZipFile, name: str) -> list[Block]:
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise too_large(name, f"it unzips to more than {MAX_UNZIPPED // MB} MB")
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise encrypted(name)

    def parts(kind: str) -> Iterator[Element]:
        members = (m for m in archive.namelist() if re.fullmatch(rf"word/{kind}\d?\.xml", m))
        return (_parsed(archive, member, name) for member in sorted(set(members))[:3])

    body = next(parts("document"), None)
    if body is None:
        raise InputError(
            f"{name} is not a Word document, but another archive, such as ODT, Pages or ZIP.",
            SAVE_AS,
        )
    styles = Styles(next(parts("styles"), None))
    blocks = _Reader(styles).read(body)
    headers = [block for part in parts("header") for block in _Reader(styles).read(part)]
    footers = [block for part in parts("footer") for block in _Reader(styles).read(part)]
    return [*_only_in_margins(headers, footers, blocks[:_TOP_LINES]), *blocks]


def _only_in_margins(headers: list[Block], footers: list[Block], top: list[Block]) -> list[Block]:
    """Some resumes give the name or the contact details only in the page header or footer."""
    said = " ".join(block.text for block in top).lower()
    details = [block for block in (*headers, *footers) if "@" in block.text]
    kept = [block for block in headers if not PAGE_NUMBER.search(block.text)]
    if "@" in said and "@" not in top[0].text:  # The body has a top of its own.
        kept = [block for block in kept if block.size > top[0].size]
    return list({b.text: b for b in (*kept, *details) if b.text.lower() not in said}.values())


def _parsed(archive: ZipFile, member: str, name: str) -> Element:
    with archive.open(member) as file:
        xml = file.read(_MOST_XML + 1)
    if len(xml) > _MOST_XML or xml.count(b"<") > _MOST_TAGS:
        raise too_large(name, f"its XML is over {_MOST_XML // MB} MB or {_MOST_TAGS:,} tags")
    root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, no_network=True))
    characters = sum(len(text.text or "") for text in root.iter("{*}t"))
    check_length(name, characters, lines=sum(1 for _ in root.iter("{*}p", "{*}br")))
    return root


def _within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost visible elements with these tags, whatever wraps them."""
    for child in parent:
        if tag_of(child) in tags:
            yield child
        elif tag_of(child) not in _UNSEEN:
            yield from _within(child, *tags)


class _Reader:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._sidebars: list[Block] = []

    def read(self, root: Element) -> list[Block]:
        return self._content(root, is_page=True) + self._sidebars

    def _content(self, parent: Element, is_page: bool = False) -> list[Block]:
        blocks: list[Block] = []
        spaced = False
        for element in _within(parent, "p", "tbl"):
            at_top = is_page and len(blocks) < _TOP_LINES
            if tag_of(element) == "tbl":
                rows = (row for row in _within(element, "tr") if row.find("{*}trPr/{*}del") is None)
                found = table_blocks(
                    [[self._content(c) for c in _within(r, "tc")] for r in rows], at_top
                )
            else:
                found = self._boxes(element, at_top) + self._paragraph(element)
            if found and spaced:
                found[0] = replace(found[0], spaced=True)
            blocks += found
            spaced = not found
        return blocks

    def _boxes(self, paragraph: Element, at_top: bool) -> list[Block]:
        """A long box anchored at the top is a sidebar; any other is read where it is anchored."""
        inline: list[Block] = []
        for box in map(self._content, _within(paragraph, "txbxContent")):
            if at_top and len(box) >= _SIDEBAR_LINES and not (inline and inline[-1].text.isupper()):
                self._sidebars += [replace(box[0], opens_column=True), *box[1:]]
            else:
                inline += box
        return inline

    def _paragraph(self, paragraph: Element) -> list[Block]:
        """One block for each line that the user broke by hand, unless it broke a sentence."""
        style = self._styles.apply(paragraph.find("{*}pPr"), self._styles.default)
        blocks: list[Block] = []
        spaced = style.space_above >= _PARAGRAPH_GAP
        for runs in self._lines(paragraph, style):
            block = _block(runs, style, is_first=not blocks)
            if blocks and block.text and _runs_on(blocks[-1], block):
                blocks[-1] = continued(blocks[-1], block.text)
            elif block.text:
                blocks.append(replace(block, spaced=spaced))
            spaced = not block.text
        return blocks

    def _lines(self, paragraph: Element, style: Format) -> list[list[Run]]:
        lines: list[list[Run]] = [[]]
        for run in _within(paragraph, "r"):
            look = self._styles.apply(run.find("{*}rPr"), style)
            for part in () if look.hidden else run:
                text = part.text or "" if tag_of(part) == "t" else _CHARACTERS.get(tag_of(part), "")
                if tag_of(part) != "t" and text == "\n":
                    lines.append([])
                elif text:
                    lines[-1].append(Run(text, look.bold, look.italic, look.size, look.colour))
        return lines


def _block(runs: list[Run], style: Format, is_first: bool) -> Block:
    block = styled(Block(""), runs)
    typed, text = split_bullet(block.text)
    if style.heading:
        # Two levels of heading may share a font size, and the outer one must still rank higher.
        rank = 0.6 * (5 - style.heading)
        return replace(block, text=text, bullet=typed, heading=True, size=block.size + rank)
    listed = style.listed and is_first
    indent = 4 * style.level if listed else style.indent / 9
    return replace(block, text=text, bullet=typed or listed, indent=indent)


def _runs_on(above: Block, line: Block) -> bool:
    if line.bullet or len(above.text) > LONGEST_PARAGRAPH:
        return False
    return starts_midway(line.text) or ends_open(above.text)
