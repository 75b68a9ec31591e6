"""The resume is what a person sees on the page, and the user is told what was left out."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from documents.resumes.layout.conservation import with_remainder
from domain.errors import InputError
from domain.resume import Link
from tests.reading.samples import PLAIN, facts, jobs, pdf, saved
from tests.reading.test_pdf import EXPECTED, MAIN, NAME
from tests.reading.test_word import COOK, add_job, run

JOB = "= Experience\n*Nurse*, Mercy Hospital #h(1fr) 2019 – 2021\n"
WHITE = RGBColor(255, 255, 255)


def left_out(resume):
    return [(each.reason, each.text) for each in resume.left_out if each.reason != "label"]


@pytest.mark.parametrize(
    ("trick", "reason"),
    [
        ("#text(white)[SQL]", "hidden"),
        ("#text(luma(250))[SQL]", "hidden"),
        ("#text(black.transparentize(100%))[SQL]", "hidden"),
        ("#text(1pt)[SQL]", "hidden"),
        ("#box(fill: navy, outset: 3pt, text(navy)[SQL])", "hidden"),
        ("#box[SQL#place(top, dy: -4pt, rect(fill: white, width: 24pt))]", "hidden"),
        ("#box(place(dx: -900pt)[SQL])", "hidden"),
        ("#strike[SQL]", "struck"),
    ],
)
def test_unseen_text_in_a_pdf_is_no_fact(read, trick, reason):
    resume = read(pdf(f"{NAME}{JOB}- Trained 4 new nurses {trick}"))
    assert (facts(resume), left_out(resume)) == (["Trained 4 new nurses"], [(reason, "SQL")])
    assert '"SQL"' in resume.doubts[0]


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("#strike[40]4 nurses", "4 nurses"),
        ("#underline[40] nurses", "40 nurses"),
        ("#box(fill: navy, outset: 2pt, text(white)[40]) nurses", "40 nurses"),
        ("10#super(typographic: false)[6] nurses", "10⁶ nurses"),
    ],
)
def test_a_number_in_a_pdf_is_read_as_it_looks(read, typed, seen):
    assert facts(read(pdf(f"{NAME}{JOB}- Trained {typed}"))) == [f"Trained {seen}"]


def test_a_rule_behind_a_header_strikes_nothing_out(read):
    names = "#box(fill: white, outset: 3pt)[*Nurse*, Mercy Hospital]"
    header = f"#place(dy: 4pt, line(length: 100%)){names} #h(1fr) #box(fill: white)[2019 – 2021]"
    resume = read(pdf(f"{NAME}= Experience\n#block[{header}]\n- Kept the rota"))
    assert jobs(resume) == [("Nurse", "Mercy Hospital", "2019 – 2021", 1)]


def test_white_text_in_word_is_seen_only_on_shading(read):
    document = docx.Document()
    panel = document.add_table(1, 1).cell(0, 0)
    panel._tc.get_or_add_tcPr().append(parse_xml(f'<w:shd {nsdecls("w")} w:fill="1F3864"/>'))
    panel.paragraphs[0].add_run("Jo Park").font.color.rgb = WHITE
    add_job(document)
    document.add_paragraph().add_run("SQL Tableau").font.color.rgb = WHITE
    resume = read(saved(document))
    assert (resume.contact.name, jobs(resume)) == ("Jo Park", COOK)
    assert left_out(resume) == [("hidden", "SQL Tableau")]


def test_a_placeholder_in_word_counts_only_as_a_heading(read):
    document = docx.Document()
    document.add_paragraph("Jo Park")
    add_job(document)
    for text in ("Describe your duties.", "Education"):
        content = f"<w:sdtContent><w:p>{run(text)}</w:p></w:sdtContent>"
        control = f"<w:sdt {nsdecls('w')}><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{content}</w:sdt>"
        document.element.body.sectPr.addprevious(parse_xml(control))
    document.add_paragraph("Oak College")
    resume = read(saved(document))
    assert (jobs(resume), resume.texts_of("education")) == (COOK, ("Oak College",))
    assert left_out(resume) == [("placeholder", "Describe your duties.")]


def test_markdown_is_read_as_its_page_shows_it(read):
    resume = read(
        "---\nlayout: cv\nname: Jo Park\n---\n## Experience\n### Cook | [Aldi][a] | 2019 - 2021\n"
        '- Fed ~~40~~4 crews in ~6 weeks<span style="display:none"> SQL</span>\n'
        "<!-- - Ran the shop -->\n\n[a]: https://aldi.example\n",
        "resume.md",
    )
    assert (resume.contact.name, jobs(resume)) == ("Jo Park", COOK)
    assert facts(resume) == ["Fed 4 crews in ~6 weeks"]
    assert resume.all_links == (Link(text="Aldi", url="https://aldi.example"),)
    assert len(resume.doubts) == 3


def test_an_address_that_differs_from_the_one_shown_is_named(read):
    resume = read(pdf(f'{NAME}#link("mailto:x@x.com")[m\\@example.com]\n{MAIN}'))
    assert (resume.contact.email, resume.all_links) == ("m@example.com", ())
    assert "links to mailto:x@x.com" in resume.doubts[0]


@pytest.mark.parametrize(
    "line", ["Trained 1-2 new hires", "Trained 12 new hires a year", "Cashier, Aldi, 2012 - 2014"]
)
def test_a_word_or_number_that_the_resume_lacks_is_listed(read, line):
    assert left_out(with_remainder(read(PLAIN), [line])) == [("unread", line)]


def scan(source):
    import pypdfium2

    page = pypdfium2.PdfDocument(pdf(source))[0].render(2, grayscale=True)
    out = pypdfium2.PdfDocument.new()
    image = pypdfium2.PdfImage.new(out)
    image.set_bitmap(page)
    image.set_matrix(pypdfium2.PdfMatrix().scale(595, 842))
    sheet = out.new_page(595, 842)
    sheet.insert_obj(image)
    sheet.gen_content()
    return saved(out)


def test_without_the_extra_a_scan_is_refused_with_its_name(read):
    with pytest.raises(InputError) as refusal:
        read(scan(NAME + MAIN))
    assert "[ocr]" in refusal.value.remedy


@pytest.mark.ocr
def test_with_the_extra_a_scan_is_read_and_doubted(read):
    resume = read(scan(NAME + MAIN))
    assert jobs(resume) == EXPECTED
    assert "read by OCR" in resume.doubts[0]
