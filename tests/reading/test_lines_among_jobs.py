"""Lines that stand beside a job's header or bullets keep their meaning."""

from datetime import date

from documents.resumes.careers import as_lived
from documents.resumes.resume_file import resume_from
from tests.reading.test_as_typed import JOB, TOP, experience, read


def on_a_break(sentence):
    text = f"### Career break, 2020 - present\nCaring for my aunt. {sentence}\n- Keep the minutes\n"
    return as_lived(read(f"{TOP}{JOB}{text}"), date(2026, 1, 1))


def test_voluntary_work_leaves_a_break_and_its_reason_stays():
    resume = on_a_break("Since May 2022 I have been volunteer secretary of Elm Choir:")
    role = resume.positions[0]
    assert role.evidence == "Volunteer secretary\nElm Choir\nKeep the minutes"
    assert role.period.label == "May 2022 – Present"
    assert [fact.text for fact in resume.breaks[0].facts] == ["Caring for my aunt."]
    assert resume.is_returning


def test_voluntary_work_told_with_a_reason_stays_in_the_break():
    told = "Since May 2022 I have been volunteer secretary of Elm Choir, between treatments:"
    assert all("Choir" not in position.evidence for position in on_a_break(told).positions)


def test_where_someone_lives_is_their_place():
    assert read(f"{TOP}Lives in: Oakham\n\n{JOB}").contact.location == "Oakham"


def test_the_newest_job_from_a_date_has_not_ended():
    resume = experience(
        "Baker, Elm Foods, from 03.2021\n- Baked\n\nCook, Aldi, 2015 - 2020\n- Fried"
    )
    assert resume.positions[0].period.label == "Mar 2021 – Present"


def test_an_item_may_end_on_a_particle():
    items = [
        "Greeting the day's visitors and signing them in",
        "Keeping the diary for three meeting rooms and ordering the lunches",
        "Sorting the post",
    ]
    text = "\n".join(["Ada Lane\n\nWORK\nClerk, Ash Mutual, 2015 - 2019", *items])
    (job,) = resume_from(text.encode(), "resume.txt").positions
    assert [fact.text for fact in job.facts] == items


def test_a_plain_line_may_head_the_earlier_jobs():
    resume = read(f"{TOP}{JOB}\nBefore the office\n\nCook, Aldi, 2005 - 2008\n- Baked")
    assert [job.heading for job in resume.positions] == ["Experience", "Before the office"]


def test_a_further_duty_in_italics_is_no_job():
    (job,) = experience(
        "**Teacher, Elm Academy, 2019 - present**\n(ages 4–11, mixed, 300 on roll)\n\n"
        "*Reading Coordinator since May 2022*\n\n- Taught a class of thirty"
    ).positions
    assert (job.name, job.facts[-1].text) == ("Teacher, Elm Academy", "Taught a class of thirty")
    assert "Reading Coordinator since May 2022" in job.evidence


def test_a_year_in_the_first_cell_dates_the_line():
    lines = "2018    Diploma in Baking; renewed 2024\n2012    Certificate in Hygiene"
    resume = resume_from(f"Ada Lane\n\nQUALIFICATIONS\n{lines}".encode(), "resume.txt")
    assert [entry.period.label for entry in resume.entries] == ["2018", "2012"]
