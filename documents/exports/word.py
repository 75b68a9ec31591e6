"""resume.docx: one column of styled paragraphs, with no tables, text boxes or headers."""

from datetime import UTC, datetime
from functools import cache
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Inches, Mm, Pt, RGBColor
from docx.styles.style import ParagraphStyle

from documents.exports.layout import SEPARATOR, Layout, Row, Style

_STYLES: dict[Style, str] = {
    "name": "Title",
    "headline": "Subtitle",
    "contact": "Contact",
    "heading": "Heading 1",
    "entry": "Heading 2",
    "paragraph": "Normal",
    "bullet": "List Bullet",
}
_DETAIL = "Entry Detail"
_PAPERS = {"us-letter": (Inches(8.5), Inches(11)), "a4": (Mm(210), Mm(297))}
_ACCENT = RGBColor(0x1F, 0x3A, 0x5F)
_QUIET = RGBColor(0x44, 0x4C, 0x57)
_RULE = (
    f"<w:pBdr {nsdecls('w')}>"
    f'<w:bottom w:val="single" w:sz="6" w:space="1" w:color="{_ACCENT}"/></w:pBdr>'
)
_PROPERTY_LENGTH = 255


def to_docx(layout: Layout) -> bytes:
    document = docx.Document(BytesIO(_blank(layout.paper, layout.tight)))
    properties = document.core_properties
    properties.title = layout.title[:_PROPERTY_LENGTH]
    properties.author = properties.last_modified_by = layout.author[:_PROPERTY_LENGTH]
    properties.created = properties.modified = datetime.now(UTC)
    for row, following in zip(layout.rows, (*layout.rows[1:], None), strict=False):
        if row.style == "entry":
            has_lines = following is not None and following.style in ("bullet", "paragraph")
            _add_entry(document, row, has_lines)
        else:
            document.add_paragraph(row.text, _STYLES[row.style])
    return _saved(document)


def text_of(content: bytes) -> str:
    return "\n".join(paragraph.text for paragraph in docx.Document(BytesIO(content)).paragraphs)


def _add_entry(document: Document, row: Row, has_lines: bool) -> None:
    line = document.add_paragraph(row.text, _STYLES["entry"])
    if row.detail and row.compact:
        line.add_run(SEPARATOR + row.detail).bold = False
    elif row.detail:
        line = document.add_paragraph(row.detail, _DETAIL)
    line.paragraph_format.keep_with_next = has_lines


@cache
def _blank(paper: str, tight: bool) -> bytes:
    """An empty document with the page and styles set."""
    document = docx.Document()
    _strip(document)
    page = document.sections[0]
    side, top = (Inches(0.55), Inches(0.5)) if tight else (Inches(0.7), Inches(0.65))
    page.page_width, page.page_height = _PAPERS[paper]
    page.left_margin = page.right_margin = side
    page.top_margin = page.bottom_margin = top

    size, gap = (9.5, 1) if tight else (10, 2)
    body = _style(document, "Normal", size, after=gap)
    body.font.name = "Arial"
    body.paragraph_format.line_spacing = 1
    for name, points in (("Title", 20), ("Subtitle", size + 1), ("Contact", size - 0.5)):
        centred = _style(document, name, points, after=gap, strong=name == "Title")
        centred.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _style(
        document, "Heading 1", size + 1.5, before=3 + 3 * gap, after=gap, strong=True, ruled=True
    )
    entry = _style(document, "Heading 2", size, before=2 + 2 * gap, after=gap / 2)
    entry.font.bold = entry.paragraph_format.keep_with_next = True
    _style(document, _DETAIL, size, after=gap).font.color.rgb = _QUIET
    _style(document, "List Bullet", size, after=gap)
    return _saved(document)


def _strip(document: Document) -> None:
    """Drop what python-docx's template brings: its look, its thumbnail and 150 unused styles."""
    keep = {"Normal", "Title", "Subtitle", "Heading1", "Heading2", "ListBullet"}
    styles = document.styles.element
    for style in styles.xpath("w:style[not(@w:default)]"):
        if style.styleId not in keep:
            styles.remove(style)
    look = "w:style/w:rPr | w:style/w:link | .//w:pBdr | .//w:contextualSpacing"
    for element in styles.xpath(look):
        element.getparent().remove(element)
    for part in (document.part, document.part.package):
        for key, relation in list(part.rels.items()):
            if relation.reltype.endswith(("/thumbnail", "/stylesWithEffects", "/customXml")):
                del part.rels[key]
    # The template says Word 2010, which opens with "Compatibility Mode" in the title bar.
    for mode in document.settings.element.xpath(".//*[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    document.core_properties.comments = ""


def _style(
    document: Document,
    name: str,
    size: float,
    *,
    before: float = 0,
    after: float = 0,
    strong: bool = False,
    ruled: bool = False,
) -> ParagraphStyle:
    if name not in document.styles:
        added = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        added.base_style = document.styles["Normal"]
    style: ParagraphStyle = document.styles[name]
    style.font.size = Pt(size)
    style.paragraph_format.space_before = Pt(before)
    style.paragraph_format.space_after = Pt(after)
    if strong:
        style.font.bold, style.font.color.rgb = True, _ACCENT
    if ruled:
        # Word insists on the schema's order, in which borders come just before spacing.
        style.element.xpath("w:pPr/w:spacing")[0].addprevious(parse_xml(_RULE))
    return style


def _saved(document: Document) -> bytes:
    buffer = BytesIO()
    document.save(buffer)
    return buffer.getvalue()
