"""What a person sees of a Word paragraph."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from lxml.etree import _Element as Element

from documents.formats.blocks import one_line
from documents.formats.docx.styles import WHITE, Format, Styles, attribute, shading_of, tag_of
from documents.formats.docx.symbols import equation, symbol
from documents.formats.styled_runs import (
    BLACK,
    SMALLEST_LEGIBLE,
    Colour,
    Run,
    look_alike,
    raised,
)
from documents.formats.symbol_font import from_symbol_font
from domain.resume import LeftOut

_NOT_CONTENT = ("moveFrom", "Fallback", "pPr", "rPr", "sdtPr")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LINK_FIELD = re.compile(r'HYPERLINK\s+"?([^"\s]+)')
_DARK = 90

Unseen = Literal["hidden", "struck", "placeholder"]


def within(parent: Element, *tags: str) -> Iterator[Element]:
    """The outermost elements with these tags, whatever wraps them."""
    for child in parent:
        if tag_of(child) in tags:
            yield child
        elif tag_of(child) not in _NOT_CONTENT:
            yield from within(child, *tags)


def is_placeholder(element: Element) -> bool:
    """Whether it is the prompt of a template's field, such as "Describe your duties"."""
    control = next(element.iterancestors("{*}sdt"), None)
    return control is not None and control.find("{*}sdtPr/{*}showingPlcHdr") is not None


class MarkedRun(NamedTuple):
    element: Element
    text: Run
    unseen: Unseen | None


@dataclass
class _Field:
    instruction: str = ""
    shows_result: bool = False


@dataclass
class RunReader:
    """Reads the paragraphs of one part in order, since a field may run across several."""

    styles: Styles
    addresses: Mapping[str, str]
    """By relationship id."""
    paper: Colour | None = WHITE
    """None if shapes or pictures may lie behind the text."""
    notes: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """The text of footnotes and endnotes, by their kind of reference and id."""
    left_out: list[LeftOut] = field(default_factory=list)
    _fields: list[_Field] = field(default_factory=list)

    def marked(self, paragraph: Element, style: Format) -> list[MarkedRun]:
        """Each run that has text, with the reason if it is not seen."""
        runs = [
            (run, text, self.styles.apply(run.find("{*}rPr"), style))
            for run in within(paragraph, "r", "oMath")
            if (text := self._text(run)).text
        ]
        worded = [(run, look) for run, text, look in runs if text.text.strip()]
        backdrop = self._backdrop(paragraph, [look for _, look in worded])
        is_all_prompt = all(is_placeholder(run) for run, _ in worded)
        return [
            MarkedRun(run, _in_style(text, look), _unseen(run, look, backdrop, is_all_prompt))
            for run, text, look in runs
        ]

    def lines(self, paragraph: Element, style: Format) -> list[list[Run]]:
        """The visible runs of each line that the user broke by hand."""
        lines: list[list[Run]] = [[]]
        for why, group in groupby(self.marked(paragraph, style), lambda run: run.unseen):
            texts = [run.text for run in group]
            if why and (unseen := one_line("".join(text.text for text in texts))):
                self.left_out.append(LeftOut(text=unseen, reason=why))
                continue
            for text in () if why == "struck" else texts:
                first, *others = text.text.split("\n")
                lines[-1].append(text._replace(text=first))
                lines += [[text._replace(text=other)] for other in others]
        return lines

    def _text(self, run: Element) -> Run:
        if tag_of(run) == "oMath":
            return Run(equation(run))
        text = "".join(map(self._part, run))
        return Run(text, link=self._link(run) if text else "")

    def _part(self, part: Element) -> str:
        tag = tag_of(part)
        if tag == "fldChar":
            self._follow_field(attribute(part, "fldCharType"))
        elif tag == "instrText" and self._fields:
            self._fields[-1].instruction += part.text or ""
        if not all(each.shows_result for each in self._fields):
            return ""
        if note := self.notes.get((tag, attribute(part, "id"))):
            return f" ({note})"
        if tag in ("t", "delText"):
            return (part.text or "").replace("\n", " ")
        return symbol(part) if tag == "sym" else _CHARACTERS.get(tag, "")

    def _follow_field(self, mark: str) -> None:
        if mark == "begin":
            self._fields.append(_Field())
        elif self._fields and mark == "separate":
            self._fields[-1].shows_result = True
        elif self._fields:
            self._fields.pop()

    def _link(self, run: Element) -> str:
        instructions = [each.instruction for each in self._fields]
        for parent in run.iterancestors("{*}hyperlink", "{*}fldSimple"):
            if address := self.addresses.get(attribute(parent, "id")):
                return address
            instructions.append(attribute(parent, "instr"))
        link = _LINK_FIELD.search(" ".join(instructions))
        return link[1] if link else ""

    def _backdrop(self, paragraph: Element, looks: list[Format]) -> Colour | None:
        """What lies behind the paragraph, or None if that cannot be told."""
        for parent in paragraph.iterancestors("{*}tc", "{*}tbl", "{*}txbxContent"):
            if shading := shading_of(parent.find("*/{*}shd") if _is_cell(parent) else None):
                return shading
            if not _is_cell(parent) or self.styles.shades_cells(parent):
                break
        else:
            if self.paper:
                return self.paper
        # Nobody sets black text on a dark panel, so white words beside it are on white.
        has_dark_text = any(look.colour and max(look.colour) < _DARK for look in looks)
        return WHITE if has_dark_text or any(not look.colour for look in looks) else None


def _is_cell(element: Element) -> bool:
    return tag_of(element) != "txbxContent"


def _unseen(
    run: Element, look: Format, backdrop: Colour | None, is_all_prompt: bool
) -> Unseen | None:
    """A paragraph that is all placeholder is passed on, since it may be a template's heading."""
    behind = look.shading or backdrop
    blends_in = look.colour and behind and look_alike(look.colour, behind)
    if look.hidden or look.size < SMALLEST_LEGIBLE or blends_in:
        return "hidden"
    if look.struck or next(run.iterancestors("{*}del"), None) is not None:
        return "struck"
    return "placeholder" if is_placeholder(run) and not is_all_prompt else None


def _in_style(run: Run, look: Format) -> Run:
    text = from_symbol_font(run.text) if look.font == "Symbol" else run.text
    text = raised(text) if look.superscript else text
    return Run(text, look.bold, look.italic, look.size, look.colour or BLACK, link=run.link)
