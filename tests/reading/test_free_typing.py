"""Habits of people who type a resume with no template."""

from datetime import date

import pytest

from documents.resumes.careers import as_lived
from documents.resumes.private_details import name_parts
from domain.limits import Limits
from domain.result import Bullet, TailoredPosition, TailorResult
from tests.reading.test_kept_in_place import ABOUT, COOK, PORTER, TOP, jobs, printed, read, work

JOBS = f"{TOP}EXPERIENCE\n\n{COOK}"
BOLD_COOK = "**Cook**, Elm Cafe Ltd, 2019 - 2022\n"
MARKED_JOBS = f"{TOP}## Experience\n\n{BOLD_COOK}"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (work("Cook, Elm Cafe Ltd, 2019 - 2022\n. Made soup daily"), ["- Made soup daily"]),
        (
            f"{TOP}Objective: To cook in a kitchen where I can learn.\n\nEXPERIENCE\n{COOK}",
            ["OBJECTIVE"],
        ),
        (f"{TOP}A bit about me\n{ABOUT}Experience\n{COOK}", ["SUMMARY"]),
        (f"{JOBS}TRAINING\nAllergens\n\nCOMPUTER SYSTEMS\nTill, rota", ["COMPUTER SYSTEMS"]),
        (f"{MARKED_JOBS}\n## Education\nGED 2014\n\n## Etc.\nI keep bees.", ["ETC."]),
        (
            f"{JOBS}Porter, Ash Hotel, 2015 - 2019\nCarried bags.\n\nClean licence. Own van.",
            ["ADDITIONAL INFORMATION", "Clean licence. Own van."],
        ),
        (
            f"{MARKED_JOBS}\n**Menus.** I write them.\n\n**Stock.** I count it. I order it.",
            ["Stock:", "- I count it.", "- I order it."],
        ),
        (
            f"{MARKED_JOBS}\n| Event | Guests | Part |\n|-|-|-|\n"
            "| Gala | 300 | Sauces |\n| Fair | 90 | Grill |",
            ["- Event: Gala; Guests: 300; Part: Sauces"],
        ),
        (
            f"{MARKED_JOBS}\n## Highlights\n| Waste | Covers | Spend |\n|-|-|-|\n| 2% | 80 | $14 |",
            ["Waste: 2%", "Covers: 80"],
        ),
        (
            f"{MARKED_JOBS}\n## Courses\n| Course | Hours |\n|-|-|\n| Pastry | 40 |\n| Fish | 12 |",
            ["- Pastry, 40 hours"],
        ),
        (
            f"{JOBS}EDUCATION\nB.S. Nutrition, Elm University, ongoing\nA.A. Liberal Arts, 2018",
            ["A.A. Liberal Arts | 2018"],
        ),
        (f"{JOBS}EDUCATION\nBSc Nutrition // 2015-2018", ["BSc Nutrition | 2015 – 2018"]),
        (
            f"{JOBS}CERTIFICATES\nAllergens (2021), renewed since\nFirst Aid (2024)",
            ["First Aid (2024)"],
        ),
        (
            f"{TOP}GRILL: Steak, fish. Some work on the wood oven as well.\n"
            f"PASTRY: Bread, tarts, choux, custards\n\nEXPERIENCE\n{COOK}",
            ["HIGHLIGHTS", "GRILL: Steak, fish. Some work on the wood oven as well."],
        ),
    ],
)
def test_is_printed_with(text, lines):
    assert "\n".join(["", *lines, ""]) in "\n".join(["", *printed(text), ""])


@pytest.mark.parametrize(
    ("header", "job"),
    [
        (
            "HOST / SERVER / COOK | Elm Cafe Ltd | 2023",
            ("HOST / SERVER / COOK", "Elm Cafe Ltd", "2023"),
        ),
        ("Zoomly / Fetchit - 2023", ("Zoomly / Fetchit", "", "2023")),
        ("Job: Baker\nCompany: Oak Ltd\nDates: 2023", ("Baker", "Oak Ltd", "2023")),
        ("Baker, Oak Ltd (one week, July 2023)", ("Baker", "Oak Ltd", "Jul 2023 (one week)")),
        (
            "2023 - 2024   Zoomly Recruitment   bus depot",
            ("Zoomly Recruitment, bus depot", "", "2023 – 2024"),
        ),
    ],
)
def test_header(header, job):
    assert jobs(work(f"{header}\n- Made bread\n\n{COOK}{PORTER}"))[0] == job


@pytest.mark.parametrize(("below", "current"), [("2019–2021", True), ("2019–", False)])
def test_a_bare_dash_is_an_open_end_only_above_a_closed_range(below, current):
    text = work(f"2021– Baker, Oak Ltd\n- Made bread\n\n{below} Cook, Elm Ltd\n- Made soup")
    assert read(text).positions[0].period.current is current


def test_an_unfamiliar_employer_is_no_role_at_the_one_above():
    text = "2019 - 2022\nElm Foods Ltd\nPacker\n- Packed tins\n\n2017 - 2019\nZoomly\n- Sorted post"
    assert jobs(work(text))[1][:2] == ("Zoomly", "")


def test_a_last_job_needs_no_dates_or_bullets():
    text = f"{MARKED_JOBS}- Made soup\n\n**Server**, Ash Hotel (summers)\n\n## Skills\nSoup"
    assert [title for title, _, _ in jobs(text)] == ["Cook", "Server"]


def test_lists_below_a_table_of_jobs_go_to_the_employers_that_they_name():
    lists = "At the cafe:\n- Made soup\n\nAt the hotel:\n- Carried bags"
    text = work(f"Cook | Elm Cafe | 2019 - 2022\nPorter | Ash Hotel | 2015 - 2019\n\n{lists}")
    told = [[fact.text for fact in position.facts] for position in read(text).positions]
    assert told == [["Made soup"], ["Carried bags"]]


def test_a_dated_heading_below_the_summary_is_a_position():
    text = f"{TOP}{ABOUT}## Back to work, 2024\n- Cooked at a shelter\n\n## Experience\n{COOK}"
    assert [title for title, _, _ in jobs(text)] == ["Back to work", "Cook"]


def test_capitals_in_a_list_head_nothing():
    resume = read(f"{TOP}LICENSES\nFood handler\nCPR/AED\nDriver license\n\nEXPERIENCE\n{COOK}")
    assert [section.title for section in resume.sections] == ["LICENSES"]


def test_one_paragraph_about_spare_time_is_no_job():
    aside = "## After hours\nTrustee of a village hall since 2023. I keep bees and grow leeks."
    assert len(jobs(f"{MARKED_JOBS}- Made soup\n\n{aside}")) == 1


def test_leave_from_a_job_stands_below_it():
    resume = as_lived(read(work(f"{COOK}Maternity leave, 2020 - 2021")), date(2024, 1, 1))
    assert [position.title for position in resume.timeline] == ["Cook", "Maternity leave"]


@pytest.mark.parametrize(("lead", "kept"), [("Regular venues:", True), ("Responsible for:", False)])
def test_a_lead_in_is_delivered_unless_it_is_half_a_sentence(lead, kept):
    resume = read(work(f"Cook, Elm Cafe Ltd, 2019 - 2022\n{lead}\n- The town hall"))
    cook = TailoredPosition(id="P1", title="Cook", bullets=(Bullet(text="The town hall"),))
    result = TailorResult(
        run_id="", status="compliant", writer="", limits=Limits(), positions=(cook,)
    )
    assert (lead in result.applied_to(resume).positions[0].context) is kept


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("ADA LANE MCIPS", "ada lane"),
        ("Ada Lane BEng MCIOF RN", "ada lane"),
        ("Jean Paul DUPONT", "jean paul dupont"),
        ("Jean Paul ROUX", "jean paul roux"),
        ("Ada May MCINTOSH", "ada may mcintosh"),
        ("Li Wei MENG", "li wei meng"),
        ("Mei Ling NGG", "mei ling ngg"),
        ("Jan Petr KRC PMP", "jan petr krc"),
    ],
)
def test_letters_after_a_name_are_no_part_of_it(name, parts):
    assert name_parts(name) == parts.split()
