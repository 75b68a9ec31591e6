"""Layouts that people make up for themselves come out no worse than they went in."""

import pytest

from tests.reading.test_kept_in_place import COOK, PORTER, SCHOOL, TOP, jobs, printed, read, work

JOBS = f"EXPERIENCE\n\n{COOK}"


def test_a_letter_spaced_name_is_closed_up():
    assert read(f"A D A   L A N E\nada@example.com\n\n{JOBS}").contact.name == "ADA LANE"


@pytest.mark.parametrize(
    "line", ["Cook / Waco TX / 555-201-3344", "555-201-3344 / Waco TX", "Waco TX. Tel 555-201-3344"]
)
def test_contact_details_are_parted_as_they_were_typed(line):
    contact = read(f"Ada Lane\n{line}\n\n{JOBS}").contact
    assert (contact.location, contact.phone, contact.other) == ("Waco TX", "555-201-3344", ())


def test_a_labelled_line_among_the_details_is_no_summary():
    status = "Status: free to work in the country with no need of a sponsor"
    resume = read(f"Ada Lane\nEmail: ada@example.com\n{status}\n\n{JOBS}")
    assert (resume.summary, resume.contact.other) == ("", (status,))


def test_a_heading_may_follow_a_top_of_one_line():
    text = f"Ada Lane | ada@example.com\n\nSTATIONS\nGrill, fry and pastry.\n\n{JOBS}"
    assert [section.title for section in read(text).sections] == ["STATIONS"]


def test_a_heading_may_name_the_employer():
    role = "AUTOMATED STORES CLERK (B2) / TEAM LEADER\n2012 - 2020\n- Issued parts\n\n"
    text = f"{TOP}MILITARY EXPERIENCE - ROYAL NAVY, 2010 - 2020\n\n{role}{SCHOOL}"
    assert jobs(text) == [(role.partition("\n")[0], "ROYAL NAVY", "2012 – 2020")]


@pytest.mark.parametrize(
    "dates", ["winters 2018/19 and 2019/20", "evenings from May 2019, summers only since June 2021"]
)
def test_dates_in_a_persons_own_words_stay_whole(dates):
    text = work(f"**Cook, Elm Cafe Ltd** - {dates}\n- Made lunches")
    assert jobs(text) == [("Cook", "Elm Cafe Ltd", dates)]


def test_the_one_date_of_a_present_post_is_its_start():
    post = "Employer: Elm Cafe Ltd\nJob title: Cook\nFrom: May 2021\n- Made lunches\n\n"
    text = f"{TOP}CURRENT EMPLOYMENT\n\n{post}{SCHOOL}"
    assert jobs(text) == [("Cook", "Elm Cafe Ltd", "May 2021 – Present")]


def test_several_jobs_may_have_an_open_end():
    years = ("2020–", "2017–2020", "2022–", "2010–2014")
    text = work("\n\n".join(f"{each} Cook, Elm Cafe Ltd\n- Made lunches" for each in years))
    assert [p.period.current for p in read(text).positions] == [True, False, True, False]


@pytest.mark.parametrize(
    ("header", "title"),
    [
        ("Elm Cafe Ltd, 2019 - 2022\nTax Senior; Tax Clerk\n- Filed", "Tax Senior, Tax Clerk"),
        ("Elm Cafe Ltd   2019 - 2022\nKitchen tech", "Kitchen tech"),
    ],
)
def test_a_title_is_not_taken_for_a_place_or_an_employer(header, title):
    assert jobs(work(header)) == [(title, "Elm Cafe Ltd", "2019 – 2022")]


def test_a_duty_that_mentions_a_workplace_is_no_employer():
    text = work(f"{COOK}Driver, Oak Cabs, 2015 - 2019\nStation and hospital trips")
    assert jobs(text)[1] == ("Driver", "Oak Cabs", "2015 – 2019")


def test_a_state_may_be_shortened_the_old_way():
    text = work("Elm Cafe Ltd, Alma, Mich.\nCook, 2019 - 2022\n- Made lunches")
    assert read(text).positions[0].location == "Alma, Mich."


def test_outline_numbers_are_no_part_of_a_title():
    assert [job[0] for job in jobs(work(f"3.1 {COOK}3.2 {PORTER}"))] == ["Cook", "Porter"]


def test_a_dated_duty_among_bullets_is_no_job():
    duty = "Leader of the pastry team since 2021: plan the menu and order all of the stock"
    (position,) = read(work(f"{COOK.strip()}\n- {duty}\n- Washed up")).positions
    assert position.facts[1].text == duty


def test_projects_head_their_own_lines():
    projects = "Project: Mill (2020-21)\nBuilt the roof.\n\nProject: Barn\nLaid the floor."
    lines = printed(work(f"Builder, Elm Homes Ltd, 2019 - 2022\n\n{projects}"))
    expected = [
        "Project: Mill (2020-21)",
        "- Built the roof.",
        "Project: Barn",
        "- Laid the floor.",
    ]
    assert lines[5:9] == expected


def test_text_wraps_beside_a_rail_of_dates():
    rail = " " * 16
    text = work(
        f"2019 - 2022     Cook, Elm Cafe Ltd\n{rail}Made lunches for the staff of the mill and\n"
        f"{rail}the yard.\n\nSummers         Porter, Ash Hotel\n"
        f"2015 - 2018     Took bags up to the rooms of a busy old 40\n{rail}bedroom hotel."
    )
    assert len(read(text).positions[1].facts) == 1


def test_spans_of_code_do_not_run_together():
    assert printed(f"# {TOP}## {JOBS}## Skills\n`Bread` `Sugar work`")[-1] == "Bread · Sugar work"


def test_a_course_keeps_its_year():
    lines = printed(f"{TOP}{JOBS}EDUCATION\nElm College, Level 2 Catering, 2018\n\nGCSE Maths")
    assert lines[-2:] == ["Elm College, Level 2 Catering | 2018", "GCSE Maths"]


@pytest.mark.parametrize("remark", ["Can start on Monday. Own knives.", "Also: darts and chess"])
def test_a_closing_remark_is_no_part_of_the_last_list(remark):
    assert printed(f"{TOP}{JOBS}{SCHOOL}\n{remark}")[-2:] == ["ADDITIONAL INFORMATION", remark]


def test_further_details_are_no_contact_details():
    lines = printed(f"{TOP}{JOBS}FURTHER DETAILS\nAvailable now. Own car.")
    assert lines[-2:] == ["FURTHER DETAILS", "Available now. Own car."]


def test_a_full_stop_may_part_the_employer_from_the_title():
    text = work("Elm Kitchens. Cook, from May 2021\n- Made lunches")
    assert jobs(text) == [("Cook", "Elm Kitchens", "May 2021 – Present")]
