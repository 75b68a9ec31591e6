"""What is printed of a line is its right parts, or else the line as it was typed, in its place."""

import pytest

from documents.exports.layout import lay_out
from documents.exports.text_files import to_text
from documents.resumes.resume_file import resume_from
from tests.reading.samples import facts, jobs

TOP = "# Ada Lane\nada@example.com\n\n"
JOB = "## Experience\n### Clerk, Ash Mutual, 2008 - 2013\n- Typed letters for the claims team\n"


def read(text):
    return resume_from(text.encode(), "resume.md")


def printed(resume):
    return [line for line in to_text(lay_out(resume)).splitlines() if line]


def experience(text):
    resume = read(f"{TOP}## Experience\n{text}\n")
    assert not resume.sections
    assert not any(each.reason == "unread" for each in resume.left_out)
    return resume


@pytest.mark.parametrize(
    ("line", "names", "told"),
    [
        (
            "| When | Where | What |\n|-|-|-|\n| 2017 - 2020 | Elm Buses | Driver. School runs. |",
            ("Driver", "Elm Buses"),
            ["School runs."],
        ),
        (
            "| 2017 - 2020 | Swift Parcels | Van driver, 90 odd drops a day round Durham |",
            ("Van driver", "Swift Parcels"),
            ["90 odd drops a day round Durham"],
        ),
        (
            "| 2017 - 2020 | Marple School | Second in Science | Lead the curriculum; run a club |",
            ("Second in Science", "Marple School"),
            ["Lead the curriculum; run a club"],
        ),
        (
            "Job title | Employer | From | To\nSupervisor | Primark | 2017 | 2020",
            ("Supervisor", "Primark"),
            [],
        ),
        (
            "2017 - 2020: Pell Builders. Apprentice then carpenter. Extensions and cut roofs.",
            ("Apprentice then carpenter", "Pell Builders"),
            ["Extensions and cut roofs."],
        ),
        (
            "2017 - 2020: Self employed. " + "Fitted about 25 kitchens round Kent. " * 8,
            ("Self employed", ""),
            ["Fitted about 25 kitchens round Kent."] * 8,
        ),
        (
            "- Gold Gym — Trainer (2017–2020). 28 weekly clients, top retention in the club.",
            ("Trainer", "Gold Gym"),
            ["28 weekly clients, top retention in the club."],
        ),
        (
            "Teacher. Elm School. 2017 to 2020. Taught all subjects to classes of 26.",
            ("Teacher", "Elm School"),
            ["Taught all subjects to classes of 26."],
        ),
        ("Apprentice, R. Charlton & Sons, 2017 - 2020", ("Apprentice", "R. Charlton & Sons"), []),
        (
            "2017 to 2020 -- Lake Precision Inc -- Setup machinist, 2nd shift",
            ("Setup machinist, 2nd shift", "Lake Precision Inc"),
            [],
        ),
        (
            "Before that I was at US Steel as a laborer from 2017 to 2020.",
            ("Before that I was at US Steel as a laborer", ""),
            [],
        ),
        ("Realtor ~ HomeSmart ~ 2017 to 2020", ("Realtor", "HomeSmart"), []),
        (
            "Engineer, Oak Ltd, 2017 - 2020\nProject 1 (retail, 2018–2019): built a data pipeline.",
            ("Engineer", "Oak Ltd"),
            ["Project 1 (retail, 2018–2019): built a data pipeline."],
        ),
        (
            "agency work 2017-2020\nwarehouses, bins, some labouring",
            ("agency work", ""),
            ["warehouses, bins, some labouring"],
        ),
        (
            "Paralegal, Fell & Oakes, P.A. (4-attorney firm), 2017–2020",
            ("Paralegal", "Fell & Oakes, P.A. (4-attorney firm)"),
            [],
        ),
        (
            "| 2017 - 2020 | Elm Primary | Cook in charge – 280 dinners a day, two staff |",
            ("Cook in charge", "Elm Primary"),
            ["280 dinners a day, two staff"],
        ),
    ],
)
def test_a_header_is_told_from_the_rest_of_its_line(line, names, told):
    resume = experience(line)
    assert [job[:3] for job in jobs(resume)] == [(*names, "2017 – 2020")]
    assert facts(resume) == told


@pytest.mark.parametrize(
    "header",
    [
        "**Harlan LLP**\n*Audit Senior* (2021 – 2022); *Audit Associate* (2019 – 2021)",
        "Audit Senior (2021 – 2022) and Audit Associate (2019 – 2021), Harlan LLP",
        "Harlan LLP 2019-2022\nAudit Senior 2021-2022, Audit Associate 2019-2021",
        "Audit Senior - Harlan LLP (2021 – 2022); Audit Associate (2019 – 2021)",
    ],
)
def test_titles_on_one_line_share_their_bullets(header):
    assert printed(experience(f"{header}\n- Audited 12 clients"))[3:] == [
        "Audit Senior / Audit Associate",
        "Harlan LLP | 2019 – 2022",
        "Titles held: Audit Senior (2021 – 2022); Audit Associate (2019 – 2021)",
        "- Audited 12 clients",
    ]


@pytest.mark.parametrize("header", ["### Family hay operation, growing up", "Lawn mowing, summers"])
def test_an_undated_job_keeps_its_own_bullets_and_its_header_whole(header):
    resume = read(f"{TOP}{JOB}\n{header}\n- Fixed whatever broke\n")
    assert jobs(resume)[1] == (header.lstrip("# "), "", "", 1)


def test_words_that_go_on_from_the_dates_stay_with_them():
    [job] = jobs(experience("Cashier, Tesco, 2021–23 and holidays since\n- Ran a till"))
    assert job[:3] == ("Cashier", "Tesco", "2021–23 and holidays since")


@pytest.mark.parametrize(
    "lines",
    [
        ["Green Belt (2023); GD&T (2021); Robot programming (2024)"],
        ["B.B.A., Accounting, Georgia Southern University, 2018", "CPA, active since 2021"],
        ["Dental Program, Foothill College, 2019", "RDA license 2020, Radiation Safety 2019"],
    ],
)
def test_a_date_stays_beside_its_own_qualification(lines):
    resume = read(f"{TOP}{JOB}\n## Education\n" + "\n".join(lines))
    assert printed(resume)[-len(lines) :] == lines


def test_a_date_does_not_move_down_to_the_next_line():
    resume = read(f"{TOP}{JOB}\n## Education\nNurse Aide course, 2021\nHigh school diploma, Haiti")
    assert printed(resume)[-2:] == ["Nurse Aide course | 2021", "High school diploma, Haiti"]


def test_a_result_after_a_bold_degree_is_a_line_of_it():
    resume = read(f"{TOP}{JOB}\n## Education\n**BSc, Trent University, 2024–2027** (predicted 2:1)")
    assert printed(resume)[-2:] == ["BSc, Trent University | 2024 – 2027", "(predicted 2:1)"]


@pytest.mark.parametrize("heading", ["", "## What I've done\n", "## Experience\n"])
def test_work_told_in_prose_is_kept_in_its_paragraphs(heading):
    told = ["I have worked on our sheep farm since 2015. I do the lambing and the fencing."]
    resume = read(f"{TOP}{heading}{told[0]}\n\n## Certificates\nChainsaw\n")
    assert (jobs(resume), facts(resume)) == ([("", "", "", 1)], told)
    assert resume.layout_doubts


@pytest.mark.parametrize(
    ("top", "lines"),
    [
        ("Ada Lane 🌻\nAustin, TX ~ ada@example.com", ["Austin, TX | ada@example.com"]),
        ("Ada Lane\nHospitality\nada@example.com", ["Hospitality", "ada@example.com"]),
        ("Ada Lane\nBrecon, Powys. ada@example.com.", ["Brecon, Powys | ada@example.com"]),
        ("Ada Lane\nshe/her\nada@example.com", ["ada@example.com | she/her"]),
    ],
)
def test_the_top_of_the_page_has_no_stray_marks(top, lines):
    assert printed(read(f"# {top}\n\n{JOB}"))[: len(lines) + 1] == ["Ada Lane", *lines]


def test_the_items_of_a_summary_do_not_run_together():
    resume = read(f"{TOP}## Summary\n- 15 years of bookkeeping\n- QuickBooks advisor\n\n{JOB}")
    assert resume.summary == "15 years of bookkeeping. QuickBooks advisor."


def test_of_two_stays_both_are_printed_and_the_later_counts():
    [job] = experience(
        "Purser, Oak Airlines, 2015 - 2020 and 2021 - present\n- Led crews"
    ).positions
    assert (job.period.label, job.period.start.year) == ("2015 - 2020 and 2021 - present", 2021)


def test_roles_indented_below_an_employer_are_its_own():
    text = "Elm County, 2016 to 2020\n  Judicial Department, Court Clerk, 2016 to 2020\n  * Filed"
    assert jobs(experience(text)) == [
        ("Judicial Department, Court Clerk", "Elm County", "2016 – 2020", 1)
    ]


def test_the_rows_of_a_table_keep_their_own_cells():
    table = "| What | When |\n|-|-|\n| First Aid | 2025 |\n| Makaton | ongoing |"
    resume = read(f"{TOP}{JOB}\n## Courses\n{table}")
    assert printed(resume)[-3:] == ["COURSES", "- First Aid, 2025", "- Makaton, ongoing"]


def test_a_later_job_under_a_lower_heading_does_not_lift_that_heading():
    resume = read(f"{TOP}{JOB}\n## Other Experience\n### Tutor, Elm School, 2020 - now\n- Taught")
    assert resume.replace(positions=resume.history).headings == ("Experience", "Other Experience")


def test_a_remark_after_the_dates_stays_beside_them():
    [job] = jobs(experience("Receptionist, Smile Kids, 2017 - 2020 (while in school)"))
    assert job == ("Receptionist", "Smile Kids", "2017 – 2020 (while in school)", 0)


def test_a_job_that_is_set_as_an_employer_is_no_role_at_the_one_above():
    first = "**Quest Labs**\nPhlebotomist, 2023 - 2025\n- Drew blood\n\n"
    resume = experience(f"{first}**Home health aide**, 2019 - 2023\n- Cared for three seniors")
    assert [position.company for position in resume.positions] == ["Quest Labs", ""]


def test_dated_projects_below_the_jobs_keep_their_heading():
    text = """Ada Lane, P.E.
ada@example.com

EMPLOYMENT
FARM HAND, ELM FARMS, 2020 - 2025
- Repaired tractors

PROJECTS
Baja SAE (2024 – present)
- Modeled the control arms
"""
    resume = read(text)
    assert (resume.contact.name, resume.headings) == ("Ada Lane, P.E.", ("EMPLOYMENT", "PROJECTS"))


def test_jobs_in_paragraphs_under_no_heading_leave_the_top_of_the_page_alone():
    job = "Granite Ltd, 2004-2010, dozer operator. Graded highways all over Nevada."
    resume = read(f"Ada Lane\n775-555-0102\n\n{job}\n")
    assert resume.contact.name == "Ada Lane"
    assert jobs(resume) == [("dozer operator", "Granite Ltd", "2004 – 2010", 1)]
