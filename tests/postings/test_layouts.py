import io
import json

import docx
import pytest

from documents.postings import posting_from_bytes
from matching.postings import understand
from tests.postings.samples import asking, understood
from tests.reading.samples import pdf

GRID = [
    ["Criteria", "Essential", "Desirable", "Assessed by"],
    ["Qualifications", "Educated to degree level", "PRINCE2 Foundation", "A"],
    ["Other", "Enhanced DBS check", "", "A/I"],
]
TICKS = [
    ["", "Essential", "Desirable"],
    ["Educated to degree level", "✓", ""],
    ["PRINCE2 Foundation", "", "✓"],
    ["Enhanced DBS check", "✓", ""],
]
LETTERS = [
    ["Criterion", "E/D", "Method of assessment"],
    ["Educated to degree level", "E", "Application form and certificates"],
    ["PRINCE2 Foundation", "D", "Application form and interview"],
    ["Enhanced DBS check", "E", "Interview"],
]


def listed(posting):
    return [(each.text, each.priority) for each in posting.requirements]


def in_word(rows):
    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph("Project Officer")
    for row, texts in zip(document.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.save(saved)
    return saved.getvalue()


def in_html(rows):
    table = "".join(f"<tr><td>{'</td><td>'.join(row)}</td></tr>" for row in rows)
    return f"<html><body><h1>Project Officer</h1><table>{table}</table></body></html>".encode()


def in_markdown(rows):
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join(["# Project Officer", head, "|---" * len(rows[0]) + "|", *body]).encode()


def in_pdf(rows):
    """Its narrow columns wrap, and a list follows that is no part of it."""
    cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
    table = f"#table(columns: (3.4cm,) * {len(rows[0])}, inset: 8pt, {cells})"
    return pdf(f"= Project Officer\n{table}\n== Benefits\n- Pension\n- Staff meals\n- Parking")


def with_tabs(rows):
    return "\n".join(["Project Officer", *map("\t".join, rows)]).encode()


@pytest.mark.parametrize("saved", [in_word, in_html, in_markdown, with_tabs, in_pdf])
@pytest.mark.parametrize("rows", [GRID, TICKS, LETTERS], ids=["grid", "ticks", "letters"])
def test_a_table_of_criteria_is_read_by_its_columns(saved, rows):
    assert listed(understand(posting_from_bytes(saved(rows), "job", "job"))) == [
        ("Educated to degree level", "required"),
        ("Enhanced DBS check", "required"),
        ("PRINCE2 Foundation", "preferred"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Analyst Fenmark is a grocer. Responsibilities: Build weekly reports Requirements: "
        "Experience with SQL 5+ years of data analysis Preferred: Python Benefits: Dental cover",
        "Fenmark is a grocer. Key Responsibilities Build weekly reports. Basic Qualifications "
        "Experience with SQL. 5+ years of data analysis. Preferred Qualifications Python",
        "Analyst\n\nPerson specification: essential\n- Experience with SQL\n"
        "- 5+ years of data analysis\n\nIt helps if you have\n- Python\n\nFridays end at two.",
        "Analyst\n\nWith over 40 years of experience in food, Fenmark serves grocers.\n\n"
        "Criteria\n- Experience with SQL (E)\n- 5+ years of data analysis (E)\n- Python (D)\n"
        "- A positive attitude",
    ],
)
def test_requirements_are_the_demands_and_nothing_else(text):
    assert listed(understood(text)) == [
        ("Experience with SQL", "required"),
        ("5+ years of data analysis", "required"),
        ("Python", "preferred"),
    ]


def test_duties_count_only_where_no_skill_is_asked_for():
    duties = "Plumber\n\nDuties\n- Install water heaters\n\nRequirements\n- "
    assert ("Install water heaters", "inferred") in listed(understood(f"{duties}Teamwork"))
    assert listed(understood(f"{duties}Pipefitting")) == [("Pipefitting", "required")]


def test_a_semicolon_does_not_cut_one_demand_in_two():
    asked = "Exhibits program management skills; able to run several projects"
    assert listed(asking(asked)) == [(asked, "required")]


def test_structured_fields_are_requirements():
    job = {
        "@type": "JobPosting",
        "title": "Nurse",
        "description": "Join our cardiac unit.",
        "qualifications": {"name": "Registered Nurse license"},
        "skills": [{"@type": "DefinedTerm", "name": "Epic"}],
        "educationRequirements": {"credentialCategory": "bachelor degree"},
        "experienceRequirements": [{"monthsOfExperience": 60}, "Mid Level"],
        "securityClearanceRequirement": "Top Secret",
    }
    posting = understood(json.dumps(job))
    assert [each.text for each in posting.requirements] == [
        "Registered Nurse license",
        "Epic",
        "bachelor degree",
        "5 years of relevant experience",
    ]
    assert posting.clearance == "Top Secret"


@pytest.mark.parametrize("pay", ["3.400,00 € and 3.900,00 € a month", "CHF 90'000 - 105'000"])
def test_pay_is_read_as_other_countries_write_it(pay):
    assert understood(f"Analyst\n\nThe role pays between {pay}.").salary == pay


def test_what_follows_the_requirements_is_judged_by_its_content():
    posting = understood(
        "Hygienist\n\nMinimum qualifications:\nTwo years of periodontal therapy\n\n"
        "A step further:\nDentrix experience\n\n"
        "On the day\n- Clean the chairs\n- Order supplies\n\n"
        "The practice\nFour rooms overlook the river. The office closes at noon on Fridays "
        "and the doctors pay for uniforms and courses."
    )
    assert listed(posting) == [
        ("Two years of periodontal therapy", "required"),
        ("Dentrix experience", "preferred"),
    ]


def test_only_sentences_about_the_candidate_are_taken_from_prose():
    text = "Librarian\n\nWho you are\nYou hold an MLIS. Review of resumes begins on 4 March."
    assert listed(understood(text)) == [("You hold an MLIS", "required")]


@pytest.mark.parametrize("marker", ["", "B. ", "(ii) ", "E2. ", "1.2 ", "[ ] ", "☐ ", "-> "])
@pytest.mark.parametrize("headings", [("Required", "Preferred"), ("Day one", "Room to grow")])
def test_a_list_is_known_by_its_shape_and_small_print_by_its_company(marker, headings):
    needs = ["Three years of baking", "Food hygiene certificate", "Use of Dynamics software"]
    wishes = ["Cake decorating", "Experience training apprentices"]
    lists = (
        "\n".join((heading, *(marker + item for item in items)))
        for heading, items in zip(headings, (needs, wishes), strict=True)
    )
    closing = "To apply, write to Kim. You must be able to start in June."
    text = "\n\n".join(("Baker", "You will run the ovens.", *lists, closing))
    assert listed(understood(text)) == [
        *((need, "required") for need in needs),
        *((wish, "preferred") for wish in wishes),
    ]


def test_a_long_heading_opens_the_wishes():
    posting = understood(
        "Butcher\n\nWhat you need\n- Sausage making\n\n"
        "It would be a bonus if you also bring\n- Experience of preparing wild game"
    )
    assert [each.priority for each in posting.requirements] == ["required", "preferred"]
