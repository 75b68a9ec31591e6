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
            "Receptionist, Smile Kids, 2017 - 2020 (while in school)",
            ("Receptionist", "Smile Kids"),
            [],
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
