"""A DOCX: one column of styled paragraphs, with no tables, text boxes or headers."""

from datetime import UTC, datetime
from functools import cache
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor
from docx.styles.style import ParagraphStyle
from docx.text.paragraph import Paragraph
from lxml import etree

from documents.exports.layout import Layout
from documents.exports.themes import HANGING, Design, LineStyle, Style
from documents.exports.typesetting import Span, paragraphs_of

_STYLES: dict[Style, str] = {
    "paragraph": "Normal",
    "name": "Title",
    "headline": "Subtitle",
    "contact": "Contact",
    "heading": "Heading 1",
    "entry": "Heading 2",
    "detail": "Entry Detail",
    "bullet": "List Bullet",
    "subpoint": "List Bullet 2",
}
_PROPERTY_LENGTH = 255
_SPARE_POINTS = 12
"""At the foot of a page, so that a line which Word wraps sooner does not start another page."""


def to_docx(layout: Layout, design: Design) -> bytes:
    document = docx.Document(BytesIO(_blank()))
    _set_design(document, design)
    properties = document.core_properties
    properties.title = layout.title[:_PROPERTY_LENGTH]
    properties.author = properties.last_modified_by = layout.author[:_PROPERTY_LENGTH]
    properties.created = properties.modified = datetime.now(UTC)
    for each in paragraphs_of(layout, design):
        paragraph = document.add_paragraph(style=_STYLES[each.style])
        for span in each.spans:
            _add_span(paragraph, span, design)
        if each.above != design.styles[each.style].above:
            paragraph.paragraph_format.space_before = Pt(each.above)
        if each.keeps_with_next:
            paragraph.paragraph_format.keep_with_next = True
    return _saved(document)


def read_back(content: bytes) -> tuple[str, set[str]]:
    """Its text, and the addresses of its links."""
    paragraphs = docx.Document(BytesIO(content)).paragraphs
    addresses = {link.url for paragraph in paragraphs for link in paragraph.hyperlinks}
    return "\n".join(paragraph.text for paragraph in paragraphs), addresses


def _add_span(paragraph: Paragraph, span: Span, design: Design) -> None:
    run, tone = paragraph.add_run(span.text), design.tones[span.tone]
    run.bold, run.italic, run.underline = tone.bold, tone.italic or None, span.underlined or None
    if tone.colour:
        run.font.color.rgb = RGBColor.from_string(tone.colour)
    if span.url:
        relation = paragraph.part.relate_to(span.url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        holder: etree._Element = paragraph._p
        link = etree.SubElement(holder, qn("w:hyperlink"), {qn("r:id"): relation})
        link.append(run.element)


def _set_design(document: Document, design: Design) -> None:
    page, theme = document.sections[0], design.theme
    page.page_width, page.page_height = Pt(design.width), Pt(design.height)
    page.left_margin = page.right_margin = Pt(design.side)
    page.top_margin, page.bottom_margin = Pt(design.top), Pt(design.top - _SPARE_POINTS)
    page.header_distance = page.footer_distance = Pt(0)
    styles = {key: _style(document, name, design.styles[key]) for key, name in _STYLES.items()}
    styles["paragraph"].font.name = theme.word_font
    styles["paragraph"].paragraph_format.widow_control = True
    styles["entry"].paragraph_format.keep_with_next = False
    bullets = ".//*[w:pStyle/@w:val='ListBullet' or w:pStyle/@w:val='ListBullet2']"
    for level in document.part.numbering_part.element.xpath(bullets):
        level.find(qn("w:lvlText")).set(qn("w:val"), "•")
        level.remove(level.find(qn("w:pPr")))
        colour = f'<w:rPr {nsdecls("w")}><w:color w:val="{theme.accent}"/></w:rPr>'
        level.replace(level.find(qn("w:rPr")), parse_xml(colour))
    rule = (
        f'<w:pBdr {nsdecls("w")}><w:bottom w:val="single" w:sz="{theme.rule_width * 8:.0f}" '
        f'w:space="1" w:color="{theme.rule}"/></w:pBdr>'
    )
    # Word insists on the schema's order, in which borders come just before spacing.
    styles["heading"].element.xpath("w:pPr/w:spacing")[0].addprevious(parse_xml(rule))


def _style(document: Document, name: str, look: LineStyle) -> ParagraphStyle:
    if name not in document.styles:
        added = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        added.base_style = document.styles["Normal"]
    style: ParagraphStyle = document.styles[name]
    font, paragraph = style.font, style.paragraph_format
    font.size, font.color.rgb = Pt(look.size), RGBColor.from_string(look.colour)
    font.bold, font.all_caps = look.bold or None, look.capitals or None
    paragraph.line_spacing = Pt(look.line)
    paragraph.space_before, paragraph.space_after = Pt(look.above), Pt(0)
    paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER if look.centred else None
    if look.indent:
        paragraph.left_indent, paragraph.first_line_indent = Pt(look.indent), Pt(-HANGING)
    return style


@cache
def _blank() -> bytes:
    document = docx.Document()
    _strip(document)
    return _saved(document)


def _strip(document: Document) -> None:
    """Drop what python-docx's template brings: its look, its thumbnail and 150 unused styles."""
    keep = {"Normal", "Title", "Subtitle", "Heading1", "Heading2", "ListBullet", "ListBullet2"}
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


def _saved(document: Document) -> bytes:
    buffer = BytesIO()
    document.save(buffer)
    return buffer.getvalue()
