"""Lines keep the neighbours and the form that they were typed with."""

from datetime import date

import pytest

from documents.exports.layout import lay_out
from documents.resumes.careers import as_lived
from documents.resumes.corrections.reader import from_text
from documents.resumes.corrections.writer import as_text
from domain.limits import Limits
from domain.result import Bullet, TailoredPosition, TailorResult
from tests.reading.test_kept_in_place import COOK, PORTER, TOP, jobs, read, work

PAPERS = """Paralegal Certificate, 2019
{0}Elm State College, Tampa, FL
B.A., Criminology, 2017
{0}University of Ash, Miami, FL
Registered Paralegal, 2021 - present
"""
FIRST = "I teach a class of 31. I plan for two assistants. I run the choir."
SECOND = "I led maths for a year. Results rose by a fifth. I report to governors."
TEACHER = "Teacher, Elm School, 2019 - 2022\n"


def education(indent):
    return read(f"{TOP}EXPERIENCE\n{COOK}EDUCATION\n{PAPERS.format(indent)}").sections[0].entries


def sent(text, reword=str):
    resume = read(work(text))
    [job] = resume.history
    bullets = tuple(Bullet(text=reword(fact.text)) for fact in job.facts)
    result = TailorResult(
        run_id="test",
        status="compliant",
        writer="offline",
        limits=Limits(rules="natural"),
        positions=(TailoredPosition(id=job.id, title=job.title, bullets=bullets),),
    )
    rows = lay_out(result.applied_to(resume)).rows
    return [(row.style, row.text) for row in rows if row.text.endswith((".", "!"))]


def test_an_indented_school_goes_with_the_qualification_above_it():
    schools = [entry.subtitle for entry in education("    ")]
    assert schools == ["Elm State College, Tampa, FL", "University of Ash, Miami, FL", ""]


def test_a_school_that_could_go_either_way_leaves_the_lines_as_typed():
    entries = education("")
    assert not any(entry.subtitle.startswith(("B.A.", "Registered")) for entry in entries)


def test_a_school_is_not_given_to_the_degree_below_when_the_course_above_has_none():
    lines = ["Bookkeeping, 2019", "Elm College, Leeds", "BA History, 2017", "Ash University, York"]
    [entry] = read(f"{TOP}EXPERIENCE\n{COOK}EDUCATION\n" + "\n".join(lines)).entries
    assert list(entry.texts) == lines


@pytest.mark.parametrize(
    "duty", ["On the service van since 2024 tracking down faults", "On the night van since 2024"]
)
def test_a_duty_with_a_date_stays_among_the_duties(duty):
    text = f"Electrician, Elm Ltd, 2020 - now\nSet panels and meters\n{duty}\nLay out from prints"
    [job] = read(work(text)).positions
    assert duty in [fact.text for fact in job.facts]


def test_a_year_in_the_title_below_the_dates_starts_no_other_job():
    text = f"September 2021 to date\nClass Teacher (TLR from 2023)\nElm Primary School\n\n{FIRST}"
    assert jobs(work(text)) == [
        ("Class Teacher (TLR from 2023)", "Elm Primary School", "Sep 2021 – Present")
    ]


def test_headers_that_are_typed_alike_are_read_alike():
    text = (
        "**Elm Auto Care** (2022-current)\nTechnician, 8 bay shop\n\n* Brakes\n\n"
        "**Ash Ford** (2019-2022)\nLube tech, moved up to light line after a year\n\n* Oil"
    )
    assert [company for _, company, _ in jobs(work(text))] == ["Elm Auto Care", "Ash Ford"]


def test_a_job_in_several_paragraphs_keeps_them():
    assert sent(f"{TEACHER}{FIRST}\n\n{SECOND}") == [("paragraph", FIRST), ("paragraph", SECOND)]


def test_paragraphs_that_were_reworded_become_bullets():
    rows = sent(f"{TEACHER}{FIRST}\n\n{SECOND}", lambda text: text.replace("I run", "Ran"))
    assert [style for style, _ in rows] == ["bullet"] * 6


def test_paragraphs_survive_a_correction_file():
    resume = read(work(f"{TEACHER}{FIRST}\n\n{SECOND}"))
    assert from_text(as_text(resume), "reading.txt").positions == resume.positions


def test_one_paragraph_of_duties_is_a_list_below_its_workplace():
    assert sent(f"{TEACHER}32 bed home, mostly dementia care. Served meals. Kept notes.") == [
        ("paragraph", "32 bed home, mostly dementia care."),
        ("bullet", "Served meals."),
        ("bullet", "Kept notes."),
    ]


def test_a_break_told_below_its_dates_is_no_job_and_needs_no_title():
    told = "At home bringing up my two children. I also helped at a lunch club."
    resume = read(work(f"2022 to 2026\n{told}\n\n{COOK}{PORTER}"))
    [pause] = as_lived(resume, date(2026, 12, 1)).breaks
    assert (pause.title, len(pause.facts), resume.layout_doubts) == ("", 2, ())


def test_a_note_that_the_header_shows_is_not_printed_again_with_a_capital():
    resume = read(work("Freelance (occasional, 2019 - present)\n- Wrote features"))
    resume = resume.replace(positions=(resume.positions[0].replace(context=("Occasional",)),))
    assert " ".join(lay_out(resume).texts).lower().count("occasional") == 1
