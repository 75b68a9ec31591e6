import docx
import pytest
from docx.shared import RGBColor

from tests.reading.samples import TOP, jobs, pdf, saved

EXPECTED = [("Order Selector", "Sysco", "2019 – 2021", 1)]


def word_file(*runs):
    document = docx.Document()
    document.add_heading("Experience")
    header = document.add_paragraph()
    for text, colour in runs:
        header.add_run(text).font.color.rgb = RGBColor(0, 0, colour)
    document.add_paragraph("2019 - 2021")
    document.add_paragraph("Picked orders", "List Bullet")
    return saved(document)


def pdf_file(header):
    return pdf(f"#text(22pt)[Jo Park]\n= Experience\n{header} \\ 2019 – 2021\n- Picked orders")


@pytest.mark.parametrize(
    "header",
    [
        "Order Selector  Sysco  2019 - 2021",
        "Sysco  Order Selector\n2019 - 2021",
        "Order Selector  Sysco  Erie, PA\n2019 - 2021",
        "Order  Selector | Sysco | 2019 - 2021",
        "Order  Selector\nSysco\n2019 - 2021",
    ],
)
def test_two_spaces_part_names_only_where_they_are_no_slip(read, header):
    assert jobs(read(f"{TOP}EXPERIENCE\n{header}\n- Picked orders")) == EXPECTED


def test_two_spaces_part_names_in_word_and_pdf_too(read):
    assert jobs(read(word_file(("Order Selector  Sysco", 0)))) == EXPECTED
    assert jobs(read(pdf_file("Order Selector~~Sysco"))) == EXPECTED


def test_a_change_of_colour_parts_title_from_company(read):
    assert jobs(read(word_file(("Order Selector ", 0), ("Sysco", 200)))) == EXPECTED
    assert jobs(read(pdf_file("Order Selector #text(blue)[Sysco]"))) == EXPECTED


def test_each_change_of_type_in_a_line_ends_a_name(read):
    position = read(pdf_file("*Sysco,* Syston — _Order Selector_")).positions[0]
    assert (position.name, position.location) == ("Order Selector, Sysco", "Syston")


def test_small_capitals_are_no_change_of_type(read):
    company = "B#text(8pt)[ANCO DEL] S#text(8pt)[UR], Erie, PA \\ Teller"
    assert read(pdf_file(company)).positions[0].name == "Teller, BANCO DEL SUR"
