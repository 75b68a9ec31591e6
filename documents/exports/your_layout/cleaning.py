"""Leaving in a part only what a person sees once every tracked change is accepted."""

from copy import deepcopy

from lxml import etree
from lxml.etree import _Element as Element

from documents.exports.your_layout.archive import detach, word_tag
from documents.formats.docx.runs import RunReader, within
from documents.formats.docx.styles import attribute, tag_of

_REMOVED = (
    "del", "moveFrom", "moveFromRangeStart", "moveFromRangeEnd", "moveToRangeStart",
    "moveToRangeEnd", "rPrChange", "pPrChange", "sectPrChange", "tblPrChange", "tblPrExChange",
    "trPrChange", "tcPrChange", "tblGridChange", "numberingChange", "cellIns", "cellDel",
    "commentRangeStart", "commentRangeEnd", "commentReference", "proofErr",
    "lastRenderedPageBreak",
    "dataBinding",  # Word would fill the field with its old text again.
)  # fmt: skip
_TEXT = ("t", "tab", "br", "cr", "sym", "noBreakHyphen", "softHyphen")
_STAYS_PUT = ("{*}drawing", "{*}pict", "{*}object", "{*}sectPr", "{*}fldChar")


def accept_changes(root: Element) -> None:
    for row in list(root.iter("{*}tr")):
        if row.find("{*}trPr/{*}del") is not None:
            detach(row)
    for table in list(root.iter("{*}tbl")):
        if next(within(table, "tr"), None) is None:
            detach(table)
    marks = (*root.iterfind(".//{*}pPr/{*}rPr/{*}del"), *root.iterfind(".//{*}rPr/{*}moveFrom"))
    unended = [next(mark.iterancestors("{*}p")) for mark in marks if _in_paragraph(mark)]
    for element in list(root.iter(*(word_tag(root, tag) for tag in _REMOVED))):
        detach(element)
    etree.strip_tags(root, word_tag(root, "ins"), word_tag(root, "moveTo"))
    for paragraph in unended:
        following = paragraph.getnext()
        if following is not None and tag_of(following) == "p":
            start = int(following.find("{*}pPr") is not None)
            following[start:start] = [each for each in paragraph if tag_of(each) != "pPr"]
            detach(paragraph)


def remove_unseen(paragraph: Element, reader: RunReader) -> None:
    """Hidden, struck and placeholder text. A paragraph that had no other goes too."""
    style = reader.styles.apply(paragraph.find("{*}pPr"), reader.styles.default)
    runs = reader.marked(paragraph, style)
    unseen = [run for run in runs if run.unseen and run.text.text.strip()]
    for run in unseen:
        parts = [run.element] if tag_of(run.element) == "oMath" else list(run.element)
        for part in parts:
            if tag_of(part) in (*_TEXT, "oMath", "footnoteReference", "endnoteReference"):
                detach(part)
    for link in list(paragraph.iter("{*}hyperlink")):
        if unseen and next(link.iter("{*}t", *_STAYS_PUT), None) is None:
            detach(link)
    if unseen and all(run.unseen or not run.text.text.strip() for run in runs):
        remove_paragraph(paragraph)


def remove_paragraph(paragraph: Element) -> None:
    """One that has no text. It stays, with no bullet, if Word or a picture needs it."""
    parent = paragraph.getparent()
    if parent is None:
        return
    if tag_of(parent) == "sdtContent" and len(parent) == 1:
        control = next(parent.iterancestors())
        control.addprevious(paragraph)
        detach(control)
        remove_paragraph(paragraph)
        return
    others = [each for each in within(parent, "p", "tbl") if each is not paragraph]
    is_needed = not others or (tag_of(others[-1]) == "tbl" and parent[-1] is paragraph)
    if not is_needed and next(paragraph.iter(*_STAYS_PUT), None) is None:
        detach(paragraph)
        return
    for setting in paragraph.findall("{*}pPr/*"):
        if tag_of(setting) in ("numPr", "pStyle"):
            detach(setting)
    row = next(paragraph.iterancestors("{*}tr"), None)
    if row is not None and next(row.iter("{*}t", "{*}vMerge", *_STAYS_PUT), None) is None:
        rows = (*row.itersiblings("{*}tr"), *row.itersiblings("{*}tr", preceding=True))
        table, *holders = row.iterancestors("{*}tbl", "{*}tc", "{*}txbxContent", "{*}hdr", "{*}ftr")
        if rows or not holders:
            detach(row if rows else table)


def copy_text_boxes(root: Element) -> None:
    """A text box is stored twice, the second time for old programs."""
    for both in reversed(list(root.iter("{*}AlternateContent"))):
        new, old = (both.findall(f"{{*}}{n}//{{*}}txbxContent") for n in ("Choice", "Fallback"))
        if len(new) == len(old):
            for box, copy in zip(new, old, strict=True):
                copy[:] = list(map(deepcopy, box))
        elif (fallback := both.find("{*}Fallback")) is not None:
            detach(fallback)


def remove_unused_notes(notes: Element, body: Element) -> None:
    kind = tag_of(notes).removesuffix("s")
    used = {attribute(each, "id") for each in body.iter(f"{{*}}{kind}Reference")}
    for note in notes.findall("*"):
        if not attribute(note, "type") and attribute(note, "id") not in used:
            detach(note)


def _in_paragraph(mark: Element) -> bool:
    return next(mark.iterancestors("{*}p"), None) is not None
