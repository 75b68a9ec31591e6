"""Word files with the things that people's own have: tables, text boxes, links and revisions."""

import io
import zipfile

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt

W = nsdecls("w", "r")
FED = "Fed 60 guests a night from the tasting menu"
WASTE = "Cut food waste by 18% with daily stock counts"
ROTA = "Wrote the weekly rota for 9 cooks"
BREAD = "Baked 200 loaves before each morning service"
MENU = "https://example.org/menu"


def run(text, look=""):
    return f'<w:r {W}><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def add(paragraph, *parts):
    for part in parts:
        paragraph._p.append(parse_xml(part))
    return paragraph


def link(paragraph, text, url):
    id_ = paragraph.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    underlined = run(text, '<w:u w:val="single"/>')
    return f'<w:hyperlink {W} r:id="{id_}">{underlined}</w:hyperlink>'


def field_link(text, url):
    marks = [
        f'<w:r {W}><w:fldChar w:fldCharType="{k}"/></w:r>' for k in ("begin", "separate", "end")
    ]
    code = f'<w:r {W}><w:instrText> HYPERLINK "{url}" </w:instrText></w:r>'
    return marks[0], code, marks[1], run(text), marks[2]


def top(place):
    place.add_paragraph("Jo Park", "Title")
    place.add_paragraph("Head Cook", "Subtitle")
    place.add_paragraph("jo@example.com | (555) 010-0199 | Tulsa, OK")
    place.add_paragraph("Summary", "Heading 1")
    place.add_paragraph("Cook who likes busy kitchens and calm teams of any size.")


def jobs(place):
    place.add_paragraph("Experience", "Heading 1")
    place.add_paragraph("Cook, Aldi\t2019 - 2021", "Heading 2")
    fed = place.add_paragraph("Fed 60 guests a night from the ", "List Bullet")
    add(fed, link(fed, "tasting menu", MENU))
    waste = place.add_paragraph("Cut food waste by ", "List Bullet")
    add(waste, run("18%", "<w:b/>"), run(" with daily stock counts"))
    place.add_paragraph(ROTA, "List Bullet").paragraph_format.space_after = Pt(20)
    place.add_paragraph("Baker, Crumb House\t2016 - 2019", "Heading 2")
    place.add_paragraph(BREAD, "List Bullet")
    place.add_paragraph(ROTA, "List Bullet")


def skills(place):
    place.add_paragraph("Skills", "Heading 1")
    for label, items in (("Kitchen:", " Sauces, Pastry, Stock"), ("Office:", " Excel, Ordering")):
        add(place.add_paragraph(), run(label, "<w:b/>"), run(items))


def others(place):
    place.add_paragraph("Education", "Heading 1")
    place.add_paragraph("Diploma in Cookery, Tulsa College\t2014 - 2016", "Heading 2")
    place.add_paragraph("Interests", "Heading 1")
    for interest in ("Fell running", "Chess"):
        place.add_paragraph(interest, "List Bullet")


def plain():
    document = docx.Document()
    for part in (top, jobs, skills, others):
        part(document)
    return document


def in_columns():
    document = docx.Document()
    main, side = document.add_table(1, 2).rows[0].cells
    top(main), jobs(main), skills(side), others(side)
    return document


def in_rows():
    """Each heading is in a rail, beside its section."""
    document, body = docx.Document(), docx.Document()
    top(document), jobs(body), skills(body), others(body)
    table = document.add_table(0, 2)
    for paragraph in body.paragraphs:
        if paragraph.style.name == "Heading 1":
            rail, section = table.add_row().cells
        (rail if paragraph.style.name == "Heading 1" else section)._tc.append(paragraph._p)
    for each in document.element.xpath(".//w:hyperlink"):
        each.rId = document.part.relate_to(MENU, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    return document


def with_text_box():
    document, side = docx.Document(), docx.Document()
    skills(side), others(side)
    box = f"<w:txbxContent>{''.join(p._p.xml for p in side.paragraphs)}</w:txbxContent>"
    shape = f'<w:pict><v:shape style="width:150pt;height:300pt"><v:textbox>{box}</v:textbox></v:shape></w:pict>'  # noqa: E501
    spaces = 'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    both = f'<mc:Choice Requires="v">{shape}</mc:Choice><mc:Fallback>{shape}</mc:Fallback>'
    anchor = f"<w:r {W}><mc:AlternateContent {spaces}>{both}</mc:AlternateContent></w:r>"
    add(document.add_paragraph(), anchor)
    top(document), jobs(document)
    return document


def paragraph_with(document, words):
    return next(each for each in document.paragraphs if words in each.text)


def everything_in(content):
    """The text of every part, markup included."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = (name + archive.read(name).decode(errors="ignore") for name in archive.namelist())
        return "\n".join(parts)
