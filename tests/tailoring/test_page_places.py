"""Each true line of a page stands where it belongs, and reads as it should there."""

import pytest

from documents.resumes.written_page import read_page
from tailoring.page.labels import true_part
from tests.tailoring.pages import OWN, PAGE, brief_of, tailored, trail_of
from tests.tailoring.test_page_losses import CASHIER, with_cashier
from tests.tailoring.test_page_shape import checked, lines_of

TILLS = "- Counted the tills at closing"


@pytest.mark.parametrize(("line", "is_true"), [("Keeps bees", True), ("Keeps 90 bees", False)])
def test_a_line_that_was_moved_into_a_job_goes_back_to_its_section(line, is_true):
    page = PAGE.replace(TILLS, f"{TILLS}\n- {line}")

    lines = lines_of(page)
    assert lines == [*lines_of(PAGE)[:-2], *["ADDITIONAL INFORMATION", line] * is_true, *lines[-2:]]
    assert bool(trail_of(page).accepted.failed) != is_true


def test_an_offer_of_references_is_no_failure():
    page = PAGE.replace("## Education", "## References\nAvailable on request\n## Education")

    assert not trail_of(page).accepted.failed


@pytest.mark.parametrize(
    ("table", "lines"),
    [
        ("GCSE|Grade|\n|-|-|\n|Maths|5|\n|Art|B", ["GCSE: Maths 5, Art B"]),
        ("Area|Tools|\n|-|-|\n|CAD|Creo, NX", ["CAD: Creo, NX"]),
        ("Year|Quota|Note|\n|-|-|-|\n|2024|117%|", ["2024, quota 117%"]),
        ("Site|Value|Year|\n|-|-|-|\n|**Elm School**|$4M|2021", ["Elm School, $4M, 2021"]),
    ],
)
def test_a_table_is_read_as_lines_that_stand_alone(table, lines):
    page = read_page(f"# Name\n## Education\n|{table}|\n")

    assert [line.text for line in page[1].lines] == lines


@pytest.mark.parametrize(
    ("own", "written", "delivered"),
    [
        ("afternoons 3.30 till 6", "Afternoons", "Afternoons"),
        ("afternoons 3.30 till 6", "Full-time", "Afternoons 3.30 till 6"),
        ("Nights and weekends", "part-time", "Nights and weekends"),
        ("two days a week, unpaid", "Two days a week", "Two days a week, unpaid"),
    ],
)
def test_the_hours_are_the_users_own_and_as_short_as_the_page_has_them(own, written, delivered):
    own = OWN.replace("Halden Foods\n2015 – 2018", f"Halden Foods\n2015 – 2018 ({own})")
    page = PAGE.replace(CASHIER, f"{CASHIER} | {written}")

    assert delivered in lines_of(page, own)
    assert checked(page, own, brief_of(own)) == ()


@pytest.mark.parametrize(
    ("own", "delivered"),
    [
        ("HALDEN FOODS, London EC3", "Halden Foods, London"),
        ("Halden Foods, via Adecco", "Halden Foods, via Adecco"),
    ],
)
def test_an_employer_above_its_titles_is_no_entry_of_its_own(own, delivered):
    page = PAGE.replace(CASHIER, "### Halden Foods, London\n**Cashier** | 2015 – 2018")
    result = tailored(page, brief=with_cashier(company=own))

    assert result.positions[1].company == delivered
    assert result.sections == tailored(PAGE).sections


@pytest.mark.parametrize(("year", "stands"), [(2017, True), (2016, False)])
def test_a_dated_line_below_a_job_is_judged_as_its_bullet(year, stands):
    own = OWN.replace(TILLS, f"{TILLS}\n- Named best cashier in the region, 2017")
    line = f"Named best cashier in the region, {year}"

    assert (f"- {line}" in lines_of(PAGE.replace(TILLS, f"{TILLS}\n{line}"), own)) == stands


@pytest.mark.parametrize(("employer", "is_kept"), [("Tern Freight", True), ("Elm Mills", False)])
def test_a_side_job_does_not_split_the_years_with_one_employer(employer, is_kept):
    side = "### Tutor, Oak School\n2019 – 2021\n- Taught sums\n\n## Skills"
    own = OWN.replace("Halden Foods", employer).replace("## Skills", side)
    page = (
        PAGE.replace("Halden Foods", employer)
        .replace("## Earlier Experience\n", "")
        .replace("## Education", "### Tutor, Oak School | 2019 – 2021\n- Taught sums\n## Education")
    )
    lines = lines_of(page, own)

    assert (lines.index("Cashier") < lines.index("Tutor")) == is_kept


@pytest.mark.parametrize(
    ("row", "stands"),
    [
        ("2021 | 131% | Gold Club", True),
        ("2022 | 108% |", True),
        ("2022 | 131% |", False),
        ("2022 | 108% | Gold Club", False),
    ],
)
def test_a_row_has_only_what_is_of_its_year(row, stands):
    results = "Finished 2022 at 108% of quota, following 131% in 2021\n- Gold Club 2019 and 2021"
    table = f"## Results\n| Year | Quota | Note |\n|-|-|-|\n| {row} |\n\n## Education"
    trail = trail_of(
        PAGE.replace("## Education", table), brief=brief_of(OWN.replace("Keeps bees", results))
    )

    assert bool(trail.accepted.failed) != stands


def test_a_label_keeps_its_first_part_if_its_parts_are_true_only_alone():
    assert true_part("Windows 11 and identity", lambda text: " and " not in text) == "Windows 11"


@pytest.mark.parametrize("skill", ["Busy, global tax audits: Xero", "Busy and global tax audits"])
def test_what_is_left_of_a_skill_is_still_a_skill(skill):
    own = OWN.replace("at closing", "at closing in a busy shop")
    page = PAGE.replace("- **Software", f"- {skill}\n- **Software")

    assert lines_of(page, own) == lines_of(PAGE, own)


def test_a_remark_in_a_header_does_not_repeat_a_bullet():
    own, page = (each.replace("at closing", "at closing as keyholder") for each in (OWN, PAGE))

    assert lines_of(page.replace("Cashier,", "Cashier (keyholder),"), own) == lines_of(page, own)


def test_a_moved_line_joins_the_rest_of_its_paragraph():
    first, second = "Sings in the town choir.", "Judges the county honey show."
    own = OWN.replace("## Education", f"\n{first} {second}\n\n## Education")
    page = PAGE.replace(TILLS, f"{TILLS}\n- {second}\n\n## Interests\n- {first}")
    lines = lines_of(page, own)

    assert lines[lines.index(f"- {first}") + 1] == f"- {second}"


@pytest.mark.parametrize(("year", "stands"), [(2031, True), (2032, False)])
def test_a_paper_among_skills_keeps_its_expiry(year, stands):
    paper = "## Certifications and Skills\nCPR (Red Cross, expires May 2031). Fluent in Igbo."
    own = OWN.replace("## Other", f"{paper}\n\n## Other")
    line = f"- CPR: Red Cross, current through May {year}"

    assert (line in lines_of(PAGE.replace("- **Software", f"{line}\n- **Software"), own)) == stands
