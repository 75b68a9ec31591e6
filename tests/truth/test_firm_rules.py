"""What still holds once a model has upheld a line's wording, and what is left to that model."""

from datetime import date

import pytest

from domain.dates import PartialDate, Period
from domain.resume import Fact, Position, Resume
from domain.violations import untruths
from validators.truth import check_bullet, check_summary
from validators.truth.parsed_text import parse
from validators.truth.source import source

PICKS = "Picked about 132 lines an hour and the goal was 120"
SETUP = "Scripted new hire setup, it takes 10 min now instead of 40"
APPEALS = "Defended six appeals, winning four"
DAYS = "Taught yoga on Tuesday and Thursday"
BIDS = "Submitted 48 bids in 2025, of which 18 were successful"
ROOMS = "Cleaned 15 rooms a shift, five shifts a week"
FOUR_YEARS = Period(start=PartialDate(year=2016, month=3), end=PartialDate(year=2020, month=3))

ARITHMETIC = [
    ("Worked 11 fires in Utah and 4 in Idaho", "Worked 15 fires", "Worked 16 fires"),
    ("Laid brick in a 2 and 1 gang", "Laid brick in a 2+1 gang", "Laid brick in a 3+1 gang"),
    ("Filed 380 Form 1040 returns", "Filed 380 tax returns", "Filed 480 tax returns"),
    (PICKS, "Picked lines at about 10% above the goal", "Picked lines at about 10% below the goal"),
    (PICKS, "Picked lines at about 110% of the goal", "Picked lines at 110% above the goal"),
    (SETUP, "Cut new hire setup time by 75%", "Cut new hire setup time by 25%"),
    (SETUP, "Made new hire setup 4x faster", "Increased new hire setup time by 300%"),
    (SETUP, "Cut new hire setup to a quarter of the time", "Made new hire setup 25% faster"),
    ("CSAT 94%, team average is 90", "Held CSAT four points above average", "Held a CSAT of 4%"),
    (APPEALS, "Defended appeals, winning two thirds", "Defended two appeals"),
    (APPEALS, "Defended appeals, winning 67%", "Defended appeals, raising wins by 67%"),
    ("Confirmed 7 of 20 genes", "Confirmed 35% of 20 genes", "Confirmed 20 genes"),
    ("Ran twice-yearly drills", "Ran drills twice a year", "Ran drills twice a month"),
    ("Ran drills twice a year", "Ran drills every six months", "Ran drills every two months"),
    ("One of 3 techs on MFA", "Worked on MFA with two other techs", "Worked with 4 other techs"),
    ("Wrote labs with two teachers", "Wrote labs in a three-person team", "Wrote three labs"),
    (BIDS, "Raised funds from bids, a 37.5% success rate", "Won 48 bids"),
    (ROOMS, "Cleaned 75 rooms a week", "Cleaned 75 rooms a shift"),
    ("Write six-monthly reports", "Write reports twice a year", "Write reports twice a month"),
    ("Billed $90k on 30 placements", "Billed $3,000 per placement", "Billed $3,000"),
    ("Closed 190 claims in six weeks", "Closed over 30 claims a week", "Closed 30 claims a day"),
    ("Won $21M, two thirds by referral", "Won $14M by referral", "Won $18M by referral"),
    ("Sold 112% of goal", "Sold 12% above goal", "Sold 12% below goal"),
    ("Errors were 50 in 2021 and 30 in 2025", "Errors fell 40%", "Errors rose 40%"),
    ("Closed files in 18 months", "Closed files in a year and a half", "Closed files in 1 year"),
    ("Teach a class of 27, including 6 with plans", "Teach 27 pupils", "Teach 27 with plans"),
    ("Reset passwords in M365", "Reset passwords in Microsoft 365", "Reset 365 passwords"),
    ("Doubled members to 200", "Grew members from 100 to 200", "Grew members to 100"),
    ("Laid 2.4 km of pipe", "Laid 2,400 m of pipe", "Laid 24,000 m of pipe"),
    ("Set up in 15 minutes", "Set up in a quarter of an hour", "Set up in half an hour"),
    ("Took 40 calls and emails a month", "Took 480 calls a year", "Took 40 calls and emails a day"),
    ("Sent 48 leads to the bankers in 2025", "Sent four leads a month", "Sent four leads a week"),
    ("Fixed faults in 100 minutes", "Fixed faults in under 120 minutes", "Took nearly 120 minutes"),
    ("Coach under 10s rugby", "Coach under-10s rugby", "Coach under-12s rugby"),
]

LEFT_TO_THE_MODEL = [
    ("Wrote home in English and Spanish", "Wrote home in two languages"),
    (DAYS, "Taught yoga twice per week"),
    ("Did rounds at 1am and 4am", "Did two rounds"),
    ("Gave two journal club talks", "Spoke twice at journal club"),
    ("Answered about 55 calls a day", "Answered 55 calls a day"),
    ("Worked the wok station", "Worked the wok station for four years"),
    ("Watched the playground", "Supervised the playground"),
    ("Renegotiated the lease with the manager", "Renegotiated the lease"),
    ("Taught science to Years 7 to 9", "Taught Key Stage 3 science"),
    ("Passed 98% of welds", "Had 2% of welds fail"),
    ("Trained nurses, all of whom stayed", "Trained nurses, of whom 100% stayed"),
    ("Meet managers each quarter", "Meet managers every three months"),
    ("Rewrote the leave and pay policies", "Rewrote two policies, leave and pay"),
    ("Ran a shift with four baristas", "Ran a five-person shift"),
    ("Checked in up to 60 guests", "Checked in guests at a 60-guest shelter"),
    ("Flagged traffic", "Directed traffic"),
    ("Had 6 soldiers under me", "Led six soldiers"),
    ("Booked trips to Tokyo", "Booked international trips to Tokyo"),
    ("Drove routes 4 and 11", "Drove two routes"),
    ("Fitted FD30 doors", "Fitted thirty-minute doors"),
    ("Taught a Year 2 class", "Taught a Key Stage 1 class"),
    ("Ran drop-ins for 11-17s", "Ran drop-ins for 11 to 17 year olds"),
]

FIRM = [
    ("Wrote home in English and Spanish", "Wrote home in three languages"),
    ("Trained nurses and porters", "Trained two nurses"),
    (DAYS, "Taught yoga twice a day"),
    ("Taught 3 classes on Tuesday and Thursday", "Taught two classes"),
    ("Gave two journal club talks", "Doubled journal club talks"),
    ("Served up to 400 guests", "Served 400 guests"),
    ("Fixed about 25 cars a week", "Fixed a fleet of 25 vans"),
    ("Worked the wok station", "Worked the wok station for six years"),
    ("Showed temps the press", "Supervised temps on the press"),
    ("Helped with the audit", "Managed the audit"),
    ("Helped clear the backlog", "Cleared the backlog"),
    ("Piloted web chat", "Rolled out web chat"),
    ("Drove Class 2 lorries", "Drove a Class 1 lorry"),
    ("Cut waste by 15%", "Cut waste by 85%"),
    ("Logged temperatures every shift", "Logged temperatures with 100% accuracy"),
    ("Worked with four baristas", "Led a five-person team"),
    ("Wrote a checklist", "Wrote a company-wide checklist"),
    ("Drove routes 4 and 11", "Drove three routes"),
    ("Fitted FD30 doors", "Fitted sixty-minute doors"),
    ("Fitted FD30 doors", "Fitted 30 doors"),
    ("Taught a Year 2 class", "Taught a Year 6 class"),
    ("Ran drop-ins for 11-17s", "Ran drop-ins for 11 to 19 year olds"),
    ("Ran drop-ins for 11-17s", "Ran drop-ins for 17 years"),
    ("Refitted a store with 12 colleagues", "Led the refit of a store"),
]


def broken(fact, text, *, is_upheld):
    position = Position(title="Clerk", period=FOUR_YEARS, facts=(Fact(text=fact),))
    resume = Resume(positions=(position,))
    found = check_bullet(text, position.facts, position, resume, is_upheld=is_upheld)
    return {violation.rule for violation in untruths(found)}


@pytest.mark.parametrize("is_upheld", [False, True])
@pytest.mark.parametrize(("fact", "right", "wrong"), ARITHMETIC)
def test_a_result_passes_only_where_it_is_used_as_that_result(fact, right, wrong, is_upheld):
    assert "number-traceable" not in broken(fact, right, is_upheld=is_upheld)
    assert "number-traceable" in broken(fact, wrong, is_upheld=is_upheld)


@pytest.mark.parametrize(("fact", "text"), LEFT_TO_THE_MODEL)
def test_a_guess_about_wording_gives_way_to_the_model(fact, text):
    assert broken(fact, text, is_upheld=False) & {"number-traceable", "ownership"}
    assert not broken(fact, text, is_upheld=True)


@pytest.mark.parametrize(("fact", "text"), FIRM)
def test_a_wrong_number_or_a_promotion_has_no_appeal(fact, text):
    assert broken(fact, text, is_upheld=True) & {"number-traceable", "ownership"}


@pytest.mark.parametrize(
    ("opening", "stands"),
    [
        ("Confident", True),
        ("Finance all-rounder", True),
        ("Attorney", False),
        ("CPA", False),
        ("Head of Tax", False),
        ("Billing manager", False),
    ],
)
def test_a_title_that_was_not_held_has_no_appeal(resume, opening, stands):
    text = f"{opening} with SQL."
    found = check_summary(text, resume, date(2024, 6, 1), None, upheld=[text])
    assert (not untruths(found)) is stands


def test_the_staff_of_a_place_do_not_share_the_charge_of_it():
    fact = "Full responsibility for a store with {} colleagues"
    assert not broken(fact.format("46"), "Led a store of 46 colleagues", is_upheld=True)
    assert broken(fact.format("other"), "Led a store", is_upheld=True)


def test_a_negation_about_something_else_is_no_limitation():
    assert not broken("Find why radiators aren't heating", "Find heating faults", is_upheld=True)
    assert broken("Was not signing cheques", "Was signing cheques", is_upheld=True)


def test_a_number_cannot_take_the_place_of_another_facts():
    facts = (Fact(text="Write plans for 40 students"), Fact(text="Advise 380 students"))
    position = Position(title="Counselor", facts=facts)
    resume = Resume(positions=(position,))
    [found] = check_bullet("Write plans for 380 students", facts, position, resume, is_upheld=True)
    assert '"380 students" belongs to' in found.message


def test_a_sum_may_have_a_name_for_both_parts_but_not_that_of_one():
    fact = "Ran 80 usability sessions and 40 discovery interviews"
    assert not broken(fact, "Ran 120 research sessions", is_upheld=True)
    assert broken(fact, "Ran 120 usability sessions", is_upheld=True)


def test_every_is_no_wider_than_each():
    fact = "Check the engine at the start of each shift"
    assert not broken(fact, "Check the engine as every shift begins", is_upheld=True)
    assert broken(fact, "Check the engine at every site", is_upheld=True)


def test_two_letters_spell_out_no_other_acronym():
    degree = source("BS in Logistics")
    assert not degree.spells(parse("Built SAP"))
    assert len(degree.spells(parse("Bachelor of Science"))) >= 2
