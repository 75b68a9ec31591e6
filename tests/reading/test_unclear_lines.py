"""A line that was not understood does no harm: it keeps its words, its heading and its place."""

from datetime import date

import pytest

from documents.exports.layout import lay_out
from documents.exports.text_files import to_text
from documents.resumes import require_history
from documents.resumes.careers import as_lived
from documents.resumes.resume_file import resume_from

TOP = "Ada Lane\nada@example.com\n\n"
COOK = "Cook, Elm Cafe Ltd, 2019 - 2022\n- Made 80 lunches a day\n\n"
COOK_PRINTED = ["Cook", "Elm Cafe Ltd | 2019 – 2022", "- Made 80 lunches a day"]
SCHOOL = "EDUCATION\nGED 2014\n"


def read(text):
    name = "resume.md" if "**" in text else "resume.txt"
    resume = resume_from(f"{TOP}{text}".encode(), name)
    return require_history(as_lived(resume, date(2026, 12, 31)), name)


def printed(text):
    """Below the contact details, in the order that the offline writer gives the jobs."""
    resume = read(text)
    placed = resume.replace(positions=tuple(map(resume.position, resume.own_order)))
    return [line for line in to_text(lay_out(placed)).splitlines() if line][2:]


@pytest.mark.parametrize(
    "job",
    [
        "Right now I'm at Aldi doing nights, been there since 2022.\n- fill shelves",
        "I started at Hall's in 2010 and I am still there, now as foreman.\n- MOT testing",
        "Aldi, Derby (Oct 23 - still there)\npicking, packing, returns\ntrained 10 starters",
    ],
)
def test_a_first_job_with_no_header_stays_first_and_whole(job):
    text = f"WORK\n{job}\n\n{COOK}{SCHOOL}"
    assert printed(text)[:-2] == ["WORK", *job.splitlines(), *COOK_PRINTED]
    assert read(text).layout_doubts


def test_a_present_job_above_the_first_heading_stays_there():
    about = "I have cooked for ten years and I like a busy kitchen with a small team.\n\n"
    resume = read(f"{about}Currently at Oak Bar, Derby\n- Run the grill\n\nPAST JOBS\n{COOK}")
    assert resume.positions[0].title == "Currently at Oak Bar, Derby"
    assert resume.headings == ("Experience", "PAST JOBS")


def test_a_sentence_dated_outside_the_job_above_is_no_bullet_of_it():
    told = "Before that I did two years on a grill (2017-2019), and closed most nights."
    text = f"WORK\n{COOK}{told}\n- Ran the fryer\n\n{SCHOOL}"
    assert printed(text)[:-2] == ["WORK", *COOK_PRINTED, told, "- Ran the fryer"]
    assert [len(position.facts) for position in read(text).positions] == [1, 1]


def test_a_sentence_dated_within_the_job_above_is_a_fact_of_it():
    text = f"WORK\n{COOK}In 2020 - 2021 I also ran the bar when it was short of staff.\n\n{SCHOOL}"
    assert [len(position.facts) for position in read(text).positions] == [2]


@pytest.mark.parametrize(
    "lines", ["Summer camp kitchen, Lake Tam\n- Served 150", "Things I am proud of\nWon a prize."]
)
def test_a_line_that_heads_others_is_never_a_bullet(lines):
    (job,) = read(f"WORK\n{COOK}{lines}\n\n{SCHOOL}").positions
    assert [fact.under for fact in job.facts] == ["", lines.splitlines()[0]]


def test_one_bullet_of_a_list_of_clients_does_not_become_a_job():
    clients = "- **Elm Rail** (2022–2023): rebuilt the API\n- **Oak Bank** (2021–2022): payments"
    (job,) = read(f"## Work\n**Freelance** (2021–)\nClients include:\n{clients}\n").positions
    assert len(job.facts) == 2


@pytest.mark.parametrize(
    ("header", "lines"),
    [
        ("Poll worker every election since 2012", ["Poll worker every election since 2012"]),
        (
            "Acme Ltd\nClerk (promoted twice; with the firm since 2009)",
            ["Clerk (promoted twice; with the firm since 2009)", "Acme Ltd"],
        ),
        (
            "Tutor, Elm College, Derby, fall terms since 2022",
            ["Tutor, Elm College, Derby, fall terms since 2022"],
        ),
    ],
)
def test_dates_are_not_cut_out_of_a_phrase(header, lines):
    text = f"WORK\n{header}\n- Kept the records\n\n{SCHOOL}"
    assert printed(text)[1:-3] == lines
    assert read(text).positions[0].period.current


def test_a_rank_is_no_employer():
    (job,) = read("EXPERIENCE\nSquad Leader | Staff Sergeant | 2018 - 2024\n- Led nine").positions
    assert job.company == ""


def test_a_description_is_not_the_company_of_a_header_that_names_one():
    header = "Quillbrook — Analyst, then Engineer\n2019 – 2023 · Raleigh, NC · school test platform"
    (job,) = read(f"EXPERIENCE\n{header}\n- Wrote test plans\n").positions
    assert (job.title, job.company) == ("Analyst, then Engineer", "Quillbrook")


def test_a_resume_with_no_stock_heading_keeps_its_own():
    text = f"What I've been doing\n\n{COOK}Certificates and that\n\nLevel 3 Cookery 2011\nFirst aid"
    assert read(text).headings == ("What I've been doing", "Certificates and that")


def test_a_heading_below_the_skills_is_no_skill():
    text = f"EXPERIENCE\n{COOK}SKILLS\nSauces, pastry\n\nODDS AND ENDS\nI keep bees.\n\n{SCHOOL}"
    assert "ODDS AND ENDS" in read(text).headings


def test_a_label_stays_out_of_its_list_of_skills():
    skills = "SKILLS\nOffice\nWord\nExcel\n\nYard\nForklift\nCrane\n"
    assert printed(f"WORK\n{COOK}{skills}")[-2:] == ["Office: Word, Excel", "Yard: Forklift, Crane"]


def test_a_year_is_not_put_straight_after_another():
    courses = "QUALIFICATIONS\n2026   CPIM, exam booked for March 2027\n2024   Yellow Belt\n"
    lines = ["2026 | CPIM, exam booked for March 2027", "2024 | Yellow Belt"]
    assert printed(f"WORK\n{COOK}{courses}")[-2:] == lines


@pytest.mark.parametrize(
    ("heading", "rows"),
    [
        ("CLINICAL ROTATIONS", "Ward, Elm Hospital, Fall 2026 (120 hours)"),
        ("CLINICAL EXPERIENCE", "Ward, Elm Hospital, Sep 2026 - Dec 2026"),
        ("CLINICALS", "Ward - Elm Hospital - 120 hrs"),
    ],
)
def test_the_work_of_several_rotations_is_put_under_none_of_them(heading, rows):
    rows = [rows, rows.replace("Ward", "Theatre").replace("2026", "2025")]
    resume = read("\n".join([SCHOOL, heading, *rows, "- Gave medications", "- Charted in Epic"]))
    (rotations,) = resume.positions
    assert (rotations.title, rotations.context, len(rotations.facts)) == ("", tuple(rows), 2)
    assert resume.prints_context


def test_volunteering_in_a_break_stays_among_the_jobs_without_the_reason():
    told = "Caring for my son. Since 2023 I have been voluntary treasurer of Elm Playgroup:"
    resume = read(f"WORK\nCareer break, 2022 - present\n{told}\n- Keep the books\n\n{COOK}")
    role = resume.positions[0]
    assert (role.name, role.heading) == ("Voluntary treasurer, Elm Playgroup", "WORK")
    assert "son" not in role.evidence
    assert resume.is_returning
    assert not role.period.is_work


def test_the_end_of_a_description_is_not_drawn_into_the_next_header():
    jobs = "Packer, Oak Ltd (2021 - 2023)\nreturns and stock counts\nAldi (2019 - 2021)\nCashier"
    packer, cashier = read(f"WORK\n{jobs}\n\n{SCHOOL}").positions
    assert "stock counts" in packer.evidence
    assert cashier.name == "Cashier, Aldi"


def test_a_school_is_not_repeated_for_each_subject():
    lines = ["Elm Academy", "GCSE Maths 4", "GCSE English 5"]
    assert printed("\n".join([f"WORK\n{COOK}EDUCATION", *lines]))[-3:] == lines
