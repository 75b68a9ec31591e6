"""What the resume says in other words, or by its dates, each beside a false twin."""

import pytest

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Entry, Line, Section
from tests.truth.test_reviewer import doubting
from tests.truth.test_summary import TODAY, firm_complaints
from tests.truth.test_summary_phrases import having
from tests.truth.test_true_lines import is_true, worked
from validators.truth import check_bullet, check_summary, hear_summary
from validators.truth.headline import headline_held
from validators.truth.other_lines import OtherLines

JOINER = worked("Hung doors", title="Joiner")


@pytest.mark.parametrize(
    ("title", "opening", "passes"),
    [
        ("Site Foreman", "As Site Foreman", True),
        ("Site Foreman", "As your next Site Foreman", True),
        ("Site Foreman", "As a Site Foreman at Forth Homes", True),
        ("Summer 2027 Design Intern", "As a Summer 2027 Design Intern", True),
        ("Site Foreman", "As a Site Foreman", False),
        ("Site Foreman", "As Site Foreman at Acme", False),
        ("Site Foreman", "As Contracts Manager", False),
        ("Chartered Surveyor", "As Chartered Surveyor", False),
    ],
)
def test_the_post_that_opens_a_wish_is_part_of_it(title, opening, passes):
    posting = Posting(title=title, company="Forth Homes", text=f"{title}\nForth Homes")
    text = f"{opening}, I want to help tenants."
    assert (not check_summary(text, JOINER, TODAY, None, posting)) is passes


@pytest.mark.parametrize(
    ("wish", "true", "false"),
    [
        ("bring that {} to Forth Homes' night shift", "pace and dependability", "glazing ability"),
        ("return to {} Forth Homes' repairs", "work running", "running"),
    ],
)
def test_an_offer_ends_where_the_wish_goes_on(wish, true, false):
    posting = Posting(company="Forth Homes", text="Joiner\nForth Homes")
    assert not check_summary(f"I want to {wish.format(true)}.", JOINER, TODAY, None, posting)
    assert check_summary(f"I want to {wish.format(false)}.", JOINER, TODAY, None, posting)


@pytest.mark.parametrize(
    ("own", "passes"),
    [("membership reinstated", True), ("membership; fees reinstated", False)],
)
def test_a_phrase_of_a_qualification_is_not_doubted(own, passes):
    resume, models = having("certificates", f"AAT Diploma; {own}"), doubting("reinstated")
    ruling = hear_summary("Has reinstated AAT membership.", resume, TODAY, None, None, models)
    assert ruling.is_true is passes


@pytest.mark.parametrize(("hours", "passes"), [(28, True), (37, False)])
def test_hours_may_lie_within_those_on_offer(hours, passes):
    resume = JOINER.replace(summary="Available now, ideally for 25 to 30 hours a week.")
    assert (not firm_complaints(f"Available for {hours} hours a week.", resume)) is passes


@pytest.mark.parametrize(
    ("time", "passes"), [("four summers", True), ("five summers", False), ("four winters", False)]
)
def test_the_dates_count_the_seasons(time, passes):
    start, end = PartialDate(year=2020), PartialDate(year=2023)
    period = Period(start=start, end=end, written="Summers 2020 - 2023")
    resume = worked("Waited tables")
    resume = resume.replace(positions=(resume.positions[0].replace(period=period),))
    assert is_true(f"Waited tables for {time}.", resume, doubting()) is passes


@pytest.mark.parametrize(
    ("written", "text", "passes"),
    [
        ("Summers 2022 and 2023", "Waited tables for two summers.", True),
        ("Summers 2022 and 2023", "Waited tables for two winters.", False),
        ("Summer 2022, Summer 2023", "Spent two winters waiting tables.", False),
        ("Summers 2022 and 2023", "Taught skiing for two winters.", True),
        ("Summer 2022 - Fall 2023", "Waited tables for two winters.", True),
    ],
)
def test_a_season_is_that_of_the_jobs_dates_whatever_a_model_finds(written, text, passes):
    period = Period(start=PartialDate(year=2022), end=PartialDate(year=2023))
    resume = worked("Waited tables")
    waiter = resume.positions[0].replace(period=period.replace(written=written))
    teacher = worked("Taught skiing").positions[0].replace(id="P2", period=period)
    assert (not firm_complaints(text, resume.replace(positions=(waiter, teacher)))) is passes


@pytest.mark.parametrize(("years", "passes"), [("four", True), ("twelve", False)])
def test_some_of_the_years_may_be_spent_with_something(years, passes):
    text = f"Joiner with eight years of experience, including over {years} with doors."
    assert (not firm_complaints(text, JOINER)) is passes


@pytest.mark.parametrize(
    ("things", "passes"), [("trainee and early career teachers", True), ("teachers", False)]
)
def test_a_sum_may_name_both_of_its_kinds(things, passes):
    resume = worked("Mentored three PGCE students and one early career teacher")
    assert (not firm_complaints(f"Mentored four {things}.", resume)) is passes


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("Line manage 18 medics", "First line manager for 18 medics", "Rota for 18 medics"),
        ("Line manage 18 medics", "Line manager of 18 medics", "Told line manager of 18 medics"),
        ("Filed papers each year", "Filed papers each spring", "Filed papers in spring"),
        ("Cut LCP, a Core Web Vital, to 2s", "Cut LCP to 2s", "Cut build time to 2s"),
    ],
)
def test_a_bullet_passes_only_on_the_fact_that_means_it(text, true, false):
    assert is_true(text, worked(true), doubting())
    assert not is_true(text, worked(false), doubting("Web"))


@pytest.mark.parametrize(
    ("text", "passes"),
    [
        ("Count 280 scripts a day on a busy, two-technician team", True),
        ("Count 280 scripts a day on team computers", False),
    ],
)
def test_one_who_is_on_a_team_shares_the_work(text, passes):
    resume = worked("Count 280 scripts a day with one other tech")
    job = resume.positions[0]
    faults = check_bullet(text, job.facts, job, resume)
    assert all(each.rule != "ownership" for each in faults) is passes


@pytest.mark.parametrize(
    ("opening", "passes"), [("Controlled substances: Help with", True), ("Controlled", False)]
)
def test_a_term_in_a_label_is_no_verb(opening, passes):
    resume = worked("Help pharmacist with C-II counts")
    assert is_true(f"{opening} C-II counts", resume, doubting()) is passes


@pytest.mark.parametrize(
    ("paper", "body", "passes"),
    [
        ("NEBOSH General Certificate, 2023", "NEBOSH", True),
        ("NEBOSH General Certificate (in progress)", "NEBOSH", False),
        ("NEBOSH General Certificate, 2023", "IOSH", False),
        ("CIMA Certificate in Business Accounting", "CIMA", False),
    ],
)
def test_a_certificate_in_hand_may_qualify_a_title(paper, body, passes):
    headline = f"{body}-Qualified Medical Assistant"
    assert (not headline_held(headline, having("certificates", paper), TODAY)) is passes


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        ("Diploma in Baking, 2013", "Diploma, baker, 2013", "Diploma, welder, 2013"),
        ("Class D driver's license", "Class D license, can pull a trailer", "Class D license"),
        ("Able to tow a trailer", "Can pull a trailer", "Can load a trailer"),
        ("Digital tachograph card: held", "Digi tacho card", "Digi tacho card (expired)"),
        ("Welsh: speak a little", "Speak a bit of Welsh", "Speak a bit of French"),
        ("Driver CPC (Driver Qualification Card)", "Driver CPC", "Driver induction"),
    ],
)
def test_a_qualification_may_be_put_formally(text, true, false):
    assert not OtherLines(having("certificates", true)).line(text).violations
    assert OtherLines(having("certificates", false)).line(text).violations


@pytest.mark.parametrize(("field", "passes"), [("Operations", True), ("Marketing", False)])
def test_a_degree_may_take_its_concentration_from_the_line_below(field, passes):
    lines = (Line(text="Concentration: Operations | GPA 3.46"), Line(text="Coursework: Marketing"))
    entry = Entry(title="Elm University, B.S. Business Administration", lines=lines)
    section = Section(title="Education", kind="education", entries=(entry,))
    others = OtherLines(JOINER.replace(sections=(section,)))
    trace = others.line(f"B.S. Business Administration, {field} Concentration")
    assert (not trace.violations) is passes
