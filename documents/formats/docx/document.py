"""A DOCX file as paragraphs: body, tables, text boxes and page header, changes accepted."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from zipfile import BadZipFile, ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from documents.formats.blocks import (
    LONGEST_PARAGRAPH,
    PAGE_NUMBER,
    Block,
    Document,
    continued,
    one_line,
    split_bullet,
)
from documents.formats.conservation import with_losses_listed
from documents.formats.docx.package import Package
from documents.formats.docx.runs import RunReader, is_placeholder, within
from documents.formats.docx.styles import WHITE, Format, Styles, attribute, colour_of, tag_of
from documents.formats.docx.tables import table_blocks
from documents.formats.limits import too_large
from documents.formats.styled_runs import Colour, Run, styled
from documents.formats.wrapping import ends_open, starts_midway
from domain.errors import InputError
from domain.resume import LeftOut

_CONTACT_DETAIL = re.compile(r"@|\d{3}[ .)-]{1,2}\d{3,4}[ .-]?\d{3}|www\.|\w\.\w{2,3}/\w")
_TOP_LINES = 8
_PARAGRAPH_GAP = 6
_SIDEBAR_LINES = 5


def read_docx(data: bytes, name: str) -> Document:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            document = _document(Package(archive, name))
    except etree.XMLSyntaxError as error:
        if "depth" in str(error):
            raise too_large(name, "its content is nested too deeply") from None
        raise _damaged(name) from None
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise _damaged(name) from None
    if not document.blocks:
        raise InputError(
            f"{name} has no text in it: it is empty or holds only images.",
            "Use the original document, or paste the text in a file.",
        )
    return document


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is a truncated or damaged DOCX file.", "Download or save it again.")


def _document(package: Package) -> Document:
    styles = Styles(package.part("styles.xml"))
    headers, footers = list(package.margins("header")), list(package.margins("footer"))
    paper = paper_of(package.body, [root for _, root in (*headers, *footers)])
    notes = notes_of(package, styles)
    left_out: list[LeftOut] = []

    def read(parts: list[tuple[str, Element]]) -> list[Block]:
        blocks = []
        for member, root in parts:
            runs = RunReader(styles, package.targets(member), paper, notes, left_out)
            blocks += _Reader(runs).read(root)
        return blocks

    body, above, below = read([(package.main, package.body)]), read(headers), read(footers)
    kept = _only_in_margins(above, below, body[:_TOP_LINES])
    left_out += [LeftOut(text=b.plain, reason="margin") for b in (*above, *below) if b not in kept]
    document = Document([*kept, *body], left_out=tuple(left_out))
    return with_losses_listed(document, _typed_text(package.body))


def _typed_text(body: Element) -> Iterator[str]:
    for text in body.iter("{*}t"):
        if next(text.iterancestors("{*}Fallback", "{*}moveFrom"), None) is None:
            yield text.text or ""


def paper_of(body: Element, margins: list[Element]) -> Colour | None:
    floating = ("{*}anchor", "{*}pict")
    if any(next(root.iter(*floating), None) is not None for root in (body, *margins)):
        return None
    return colour_of(attribute(body.find("{*}background"), "color")) or WHITE


def notes_of(package: Package, styles: Styles) -> dict[tuple[str, str], str]:
    """A note is read where it is referred to, since it often qualifies a claim."""
    notes = {}
    for kind in ("footnote", "endnote"):
        root = package.part(f"{kind}s.xml")
        for note in root if root is not None else ():
            text = " ".join(block.text for block in _Reader(RunReader(styles, {})).read(note))
            notes[f"{kind}Reference", attribute(note, "id")] = one_line(text)
    return notes


def _only_in_margins(headers: list[Block], footers: list[Block], top: list[Block]) -> list[Block]:
    """Some resumes give the name or the contact details only in the page header or footer."""
    said = " ".join(block.text for block in top).lower()
    details = [b for b in (*headers, *footers) if b.links or _CONTACT_DETAIL.search(b.text)]
    kept = [block for block in headers if not PAGE_NUMBER.search(block.text)]
    if "@" in said and "@" not in top[0].text:  # The body has a top of its own.
        kept = [block for block in kept if block.size > top[0].size]
    return list({b.text: b for b in (*kept, *details) if b.text.lower() not in said}.values())


class _Reader:
    def __init__(self, runs: RunReader) -> None:
        self._runs = runs
        self._sidebars: list[Block] = []
        self._unended: list[Run] = []
        """The runs of a paragraph whose mark was deleted, which joins it to the next."""

    def read(self, root: Element) -> list[Block]:
        return self._content(root, is_page=True) + self._sidebars

    def _content(self, parent: Element, is_page: bool = False) -> list[Block]:
        blocks: list[Block] = []
        spaced = False
        for element in within(parent, "p", "tbl"):
            at_top = is_page and len(blocks) < _TOP_LINES
            if tag_of(element) == "tbl":
                rows = within(element, "tr")
                found = table_blocks(
                    [[self._content(c) for c in within(r, "tc")] for r in rows], at_top
                )
            else:
                found = self._boxes(element, at_top) + self._paragraph(element)
            if found and spaced:
                found[0] = replace(found[0], spaced=True)
            blocks += found
            spaced = not found and not self._unended
        return blocks

    def _boxes(self, paragraph: Element, at_top: bool) -> list[Block]:
        """A long box anchored at the top is a sidebar; any other is read where it is anchored."""
        inline: list[Block] = []
        for box in map(self._content, within(paragraph, "txbxContent")):
            if at_top and len(box) >= _SIDEBAR_LINES and not (inline and inline[-1].text.isupper()):
                self._sidebars += [replace(box[0], opens_column=True), *box[1:]]
            else:
                inline += box
        return inline

    def _paragraph(self, paragraph: Element) -> list[Block]:
        """One block for each line that the user broke by hand, unless it broke a sentence."""
        styles = self._runs.styles
        style = styles.apply(paragraph.find("{*}pPr"), styles.default)
        lines = self._runs.lines(paragraph, style)
        lines[0][:0], self._unended = self._unended, []
        is_unended = paragraph.find("{*}pPr/{*}rPr/{*}del") is not None
        if is_unended and next(paragraph.itersiblings("{*}p"), None) is not None:
            self._unended = lines.pop()
        prompts = [is_placeholder(t) for t in within(paragraph, "t") if (t.text or "").strip()]
        blocks: list[Block] = []
        spaced = style.space_above >= _PARAGRAPH_GAP
        for runs in lines:
            block = _block(runs, style, is_first=not blocks)
            if blocks and block.text and _runs_on(blocks[-1], block):
                blocks[-1] = continued(blocks[-1], block)
            elif block.text:
                placeholder = bool(prompts) and all(prompts)
                blocks.append(replace(block, spaced=spaced, placeholder=placeholder))
            spaced = not block.text
        return blocks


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
