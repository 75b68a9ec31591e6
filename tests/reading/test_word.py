import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.reading.samples import facts, jobs, saved

COOK = [("Cook", "Aldi", "2019 – 2021", 1)]


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def add_job(place):
    place.add_paragraph("Experience", "Heading 1")
    place.add_paragraph("Cook, Aldi\t2019 - 2021")
    return place.add_paragraph("Fed ", "List Bullet")


def test_tracked_changes_are_accepted_and_hidden_text_is_left_out(read):
    document = docx.Document()
    bullet = add_job(document)
    bullet._p.append(parse_xml(f"<w:del {nsdecls('w')}>{run('40')}</w:del>"))
    bullet._p.append(parse_xml(f"<w:ins {nsdecls('w')}>{run('60 guests')}</w:ins>"))
    bullet.add_run(" keywords").font.hidden = True
    assert facts(read(saved(document))) == ["Fed 60 guests"]


def test_a_text_box_is_read_once_and_the_page_header_gives_the_name(read):
    document = docx.Document()
    document.sections[0].header.add_paragraph("Jo Park")
    lines = ("Skills", "Knife work, fast", "Stock, dry", "Sauces, hot", "Pastry, puff")
    box = f"<w:txbxContent>{''.join(f'<w:p>{run(line)}</w:p>' for line in lines)}</w:txbxContent>"
    box = box.replace("<w:p>", '<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', 1)
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    choice = f'<mc:AlternateContent xmlns:mc="urn:mc">{both}</mc:AlternateContent>'
    anchor = f"<w:r {nsdecls('w')}>{choice}</w:r>"
    document.add_paragraph()._p.append(parse_xml(anchor))
    add_job(document)
    resume = read(saved(document))
    assert (resume.contact.name, jobs(resume)) == ("Jo Park", COOK)
    assert resume.texts_of("skills") == lines[1:]


def test_a_table_that_lays_out_the_page_is_read_by_column(read):
    document = docx.Document()
    side, main = document.add_table(1, 2).rows[0].cells
    side.add_paragraph("Skills", "Heading 1")
    for skill in ("Sauces", "Pastry", "Stock", "Rotas", "Hygiene"):
        side.add_paragraph(skill)
    main.add_paragraph("Jo Park", "Title")
    main.add_paragraph("jo@example.com")
    main.add_paragraph("Tulsa, OK")
    add_job(main)
    resume = read(saved(document))
    assert (resume.contact.name, jobs(resume)) == ("Jo Park", COOK)
    assert resume.texts_of("skills") == ("Sauces, Pastry, Stock, Rotas, Hygiene",)


def test_a_table_of_jobs_is_read_by_row(read):
    document = docx.Document()
    document.add_heading("Employment")
    rows = [
        ("Dates", "Employer", "Position", "Duties"),
        ("2019-2021", "Aldi", "Cook", "Fed staff."),
    ]
    for row, texts in zip(document.add_table(2, 4).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    assert jobs(read(saved(document))) == COOK


def test_a_bullet_styled_as_a_heading_is_still_a_bullet(read):
    document = docx.Document()
    add_job(document)
    document.add_heading("• Training")
    document.add_paragraph("Ran induction", "List Bullet 2")
    assert facts(read(saved(document)))[:2] == ["Fed", "Training"]


def test_jobs_side_by_side_near_the_top_stay_under_their_heading(read):
    document = docx.Document()
    document.add_paragraph("Jo Park")
    document.add_paragraph("Experience", "Heading 1")
    for cell in document.add_table(1, 2).rows[0].cells:
        for line in ("2019 - 2021", "Cook", "Aldi", "- Fed", "- Swept", "- Locked up"):
            cell.add_paragraph(line)
    resume = read(saved(document))
    assert (jobs(resume), resume.doubts) == ([("Cook", "Aldi", "2019 – 2021", 3)] * 2, ())
