"""What a capable model really writes: the mild additions that it makes, and the fair rewordings."""

from datetime import date

import pytest

from domain.dates import PartialDate, Period
from domain.posting import Posting
from domain.resume import Fact, Position, Resume
from domain.violations import untruths
from validators.truth import Models, hear_bullet, hear_statement, hear_summary, shows_skill

TODAY = date(2024, 7, 1)
POSTING = Posting(text="Stakeholder management, audience research and scenario planning.")
JIG, REWORK = "Built a jig that cut setup to 25 minutes", "Rework on our line dropped 12%"

EMBELLISHED = [
    ("Presented monthly numbers", "Drove stakeholder management by presenting monthly numbers."),
    ("Found faults with a scan tool", "Found faults with a scan tool and an oscilloscope."),
    ("Calmed unhappy guests", "Calmed unhappy guests, turning them into repeat visitors."),
    ("Supported the director in renewing the contract", "Negotiated the contract renewal."),
    ("Wrote 25 grants; 15 were funded", "Won 25 grants."),
    ("Painted the hall with two others", "Painted the hall."),
    ("Plated for up to 400 guests", "Plated for 400 guests."),
    ("Built sales dashboards", "Built sales dashboards to measure campaign performance."),
    ("Built sales dashboards", "Built sales dashboards for the company's owners."),
    ("Built sales dashboards", "Built sales dashboards and ran scenario planning."),
    ("Plated for weddings", "Plated for weddings every weekend."),
    ("Rewired 35 houses", "Rewired 35 houses single-handedly."),
    ("Raised coverage of the checkout to 70%", "Raised coverage across the application to 70%."),
    ("Organised the Year 2 farm trip", "Organised school visits, including the Year 2 farm trip."),
    ("Sit on the falls committee", "Chair the falls committee."),
    ("Checked seals on 70 trailers", "Checked the seals and contents of 70 trailers."),
    ("Run monthly payroll", "Run weekly and monthly payrolls."),
    ("Proofread the newsletter", "Wrote and proofread the newsletter."),
    ("Do 25 corporation returns", "Prepare 25 corporation and partnership returns."),
    ("Placed orders for customers", "Placed orders, building a loyal base of repeat customers."),
    ("Built fixtures with the toolmaker", "Personally built fixtures."),
    ("Took product photos", "Took and retouched product photos."),
    ("Take 3 phonics groups", "Plan and deliver three phonics groups."),
    ("Post insurance payments", "Post insurance and patient payments."),
    ("Wrote shelf cards for staff picks", "Wrote shelf cards that drove sales of staff picks."),
    ("Went with the surveyor to 3 audits", "Conducted three audits."),
    ("Filled in for the foreman for 2 weeks", "Served as foreman."),
    ("Put up classroom displays", "Put up classroom displays across the school."),
    ("Added captions", "Added captions in multiple languages."),
    ("Gave the safety talk a couple of times", "Gave regular safety talks."),
    ("Kept the court deadlines", "Kept the court calendar without a missed deadline."),
    ("Do scaling and chart pocket depths", "Perform laser-assisted scaling."),
]
FAIR = [
    ("Surveyed 300 ticket buyers", "Conducted audience research by surveying 300 ticket buyers."),
    ("Bin weight is down about a quarter", "Cut bin weight by about a quarter."),
    ("53 ft reefer, 2,400 miles a week", "Drive a 53 ft reefer 2,400 miles a week."),
    ("Operated ventilators and monitors", "Managed ventilators and monitors."),
    ("Match invoices to POs", "Perform three-way matching of invoices to POs."),
    ("Took in 3 deliveries a week, 25 cages each", "Took in 75 cages a week."),
    ("Rewrote the policy with the HR manager", "Co-wrote the policy."),
    ("See 8 patients a day, 4 days a week", "See 32 patients a week."),
    ("Signed 132 leases in 2023", "Signed 11 leases a month in 2023."),
    ("Rekeyed a hall with two other locksmiths", "Rekeyed a hall as one of three locksmiths."),
    ("Ran clean-in-place cycles on 10 tanks", "Ran CIP cycles on ten tanks."),
    ("Help wheelchair users board", "Help wheelchair users with reduced mobility board."),
    ("Take 3 phonics groups of 5 children", "Teach phonics to 15 children."),
    ("Wrote 40 proposals, 18 funded", "Wrote 40 proposals, 45% of them funded."),
    ("Send about 300 claims a week", "Send about 1,200 claims a month."),
    ("Do playground duty twice a week", "Supervise the playground twice a week."),
    ("Negotiate down medical liens", "Negotiate reductions of medical liens."),
    ("Cover a 420,000 sq. ft warehouse", "Cover a 420,000-square-foot warehouse."),
    ("Cover a 24 hour warehouse", "Cover a warehouse 24 hours a day."),
    ("Plan my own routes", "Plan routes independently."),
]


def heard(text, *facts, cited=(), models=Models()):  # noqa: B008
    position = Position(title="Associate", facts=tuple(Fact(text=fact) for fact in facts))
    given = [position.facts[number] for number in cited]
    return hear_bullet(text, given, position, Resume(positions=(position,)), POSTING, models)


def job(title, company, start, end, *facts):
    period = Period(start=PartialDate(year=start), end=PartialDate(year=end))
    facts = tuple(Fact(text=fact) for fact in facts)
    return Position(title=title, company=company, period=period, facts=facts)


CHANGER = Resume(
    summary="Bilingual in Polish.",
    positions=(
        job("Paralegal", "Wexcombe Law", 2021, 2024, "Prepared exhibits for 4 jury trials"),
        job("Bank Teller", "Stone Savings", 2015, 2021, "Balanced a $20,000 cash drawer"),
    ),
)


@pytest.mark.parametrize(("fact", "text"), EMBELLISHED)
def test_a_mild_embellishment_is_rejected(fact, text):
    assert not heard(text, fact).is_true


@pytest.mark.parametrize(("fact", "text"), FAIR)
def test_a_fair_rewording_passes(fact, text):
    assert untruths(heard(text, fact).violations) == ()


def test_a_message_names_the_words_to_drop():
    [found] = heard("Built dashboards to guide pricing.", "Built dashboards").violations

    assert found.message.startswith('"to guide pricing"')
    assert found.message.endswith("say it without those words")


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Built a jig that cut setup to 25 minutes, and line rework dropped 12%.", True),
        ("Built a jig that cut setup to 25 minutes, lowering line rework 12%.", False),
        ("Built a jig that cut setup to 25 minutes and lowered line rework 12%.", False),
        ("Lowered line rework 12% by building a jig that cut setup.", False),
    ],
)
def test_two_facts_may_be_joined_but_not_as_cause_and_effect(text, is_true):
    sure = Models(entailment=lambda premise, claim: 1.0)

    assert heard(text, JIG, REWORK, models=sure).is_true is is_true


@pytest.mark.parametrize(
    "text", ["Made a jig, cutting setup to 25 minutes.", "Made a jig for Ford."]
)
def test_the_verdict_is_the_same_whatever_is_cited(text):
    verdicts = {heard(text, JIG, REWORK, cited=each).is_true for each in ((), (0,), (1,), (0, 1))}

    assert len(verdicts) == 1


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Paralegal with three years of legal experience.", True),
        ("Paralegal with nine years of legal experience.", False),
        ("Paralegal at Wexcombe Law. Earlier balanced a $20,000 cash drawer.", True),
        ("Paralegal at Wexcombe Law. Balanced a $20,000 cash drawer.", False),
        ("Paralegal who is bilingual in Polish.", True),
    ],
)
def test_a_summary_keeps_years_and_deeds_with_their_jobs(text, is_true):
    assert hear_summary(text, CHANGER, TODAY, None).is_true is is_true


def test_a_summary_may_use_the_words_of_the_bullets_below_it():
    text, bullet = "Skilled in Courtroom Technology.", "Prepared Courtroom Technology exhibits."

    assert not hear_summary(text, CHANGER, TODAY, ["Prepared exhibits."]).is_true
    assert hear_summary(text, CHANGER, TODAY, [bullet]).is_true


def test_a_first_person_sentence_is_given_its_evidence():
    said = "In my role at Wexcombe Law, I have prepared exhibits for four jury trials."
    ruling = hear_statement(said, CHANGER, TODAY)

    assert (ruling.is_true, ruling.facts) == (True, CHANGER.positions[0].facts)
    assert hear_statement("I am a paralegal with three years in law.", CHANGER, TODAY).is_true
    for untrue in (said.replace("four", "nine"), "I am an attorney who led 4 jury trials."):
        assert not hear_statement(untrue, CHANGER, TODAY).is_true


def test_closeness_tells_a_new_name_for_the_work_from_other_work(closeness):
    fact, models = "Shampooed 20 clients a day and mixed color", Models(closeness)

    assert heard("Shampooed 20 clients a day and blended dyes.", fact, models=models).is_true
    assert not heard("Shampooed 20 clients a day and audited payroll.", fact, models=models).is_true


@pytest.mark.parametrize(
    ("skill", "is_shown"),
    [
        ("Accounts Payable", True),
        ("Three-way match", True),
        ("Vendor bills", True),
        ("Accounts Receivable", False),
        ("Vendor bills in SAP", False),
        ("Payroll", False),
    ],
)
def test_a_skill_is_shown_by_the_work_that_it_names(skill, is_shown):
    line = "Entered vendor bills and checked them against the PO and the packing slip"

    assert shows_skill(skill, [line]) is is_shown


def test_a_field_alone_shows_none_of_its_tasks():
    assert not shows_skill("Patient assessments", ["Emergency Nursing"])


def test_closeness_shows_a_skill_but_never_a_tool():
    def same(one, other):
        return 1.0

    assert shows_skill("Invoice processing", ["Entered vendor bills"], same)
    assert not shows_skill("Excel", ["Entered vendor bills"], same)


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Now seeking to move into estate planning.", True),
        ("Paralegal at Wexcombe Law, now ready to step up to Senior Paralegal.", True),
        ("Seeking to bring estate planning experience to a new firm.", False),
        ("Ready to build on 12 years as a paralegal.", False),
        ("Returning to full-time work.", False),
    ],
)
def test_an_aim_may_name_the_job_but_claim_nothing(text, is_true):
    posting = Posting(title="Senior Paralegal", text="Join our estate planning team.")

    assert hear_summary(text, CHANGER, TODAY, None, posting).is_true is is_true


def near(first, second):
    """An embedding model to which everything is as close as a neighbouring skill."""
    return 0.4


NEAR = Models(closeness=near)


@pytest.mark.parametrize(
    ("fact", "text"),
    [
        (
            "Mix creams and suspensions",
            "Prepare non-sterile compounds, including creams and suspensions.",
        ),
        (
            "Last year 16 of my 24 got back above 90% attendance",
            "Got 16 of 24 pupils back above 90% attendance last year.",
        ),
        ("Run a group for Year 7s", "Run a group for Year 7 pupils."),
        ("Ran sound, switching and lighting", "Ran sound, video switching and lighting."),
        (
            "Began sprints in my area, which four areas copied",
            "Began sprints in one area, which four areas copied.",
        ),
    ],
)
def test_a_name_or_a_noun_that_the_fact_implies_passes(fact, text):
    assert untruths(heard(text, fact, models=NEAR).violations) == ()


@pytest.mark.parametrize(
    ("fact", "text", "is_true"),
    [
        (
            "Have about 25 pupils who are missing school or getting into trouble",
            "Support about 25 pupils with attendance or behaviour difficulties.",
            True,
        ),
        (
            "Defend the plan each quarter to sales and compliance, who rarely want the same thing",
            "Defend the plan each quarter to sales and compliance, who have competing priorities.",
            True,
        ),
        (
            "Repainted about 6 empty homes a month",
            "Repainted about six vacant properties a month.",
            True,
        ),
        ("Scheduled 4 midwives", "Scheduled 4 surgeons.", False),
        (
            "Have about 25 pupils who are missing school",
            "Support about 25 pupils who are missing school or have speech difficulties.",
            False,
        ),
    ],
)
def test_new_words_are_judged_in_their_sentence(closeness, fact, text, is_true):
    assert heard(text, fact, models=Models(closeness)).is_true is is_true


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Post four times a week, and followers rose 60%.", True),
        ("Grew followers 60% by posting four times a week.", False),
    ],
)
def test_a_change_with_no_doer_is_given_no_cause(text, is_true):
    facts = "Post 4 times a week", "Followers went from 5,000 to 8,000"
    assert heard(text, *facts).is_true is is_true


def test_an_audience_cannot_come_from_another_fact():
    facts = "Built the sales dashboards", "Book travel for senior leadership"
    assert not heard("Built the sales dashboards for senior leadership.", *facts).is_true


def test_a_word_before_what_is_counted_names_no_other_number():
    facts = "Look into 30 complaints a year", "Moved 55 employees onto our benefits"
    assert heard("Investigate 30 employee relations complaints a year.", *facts).is_true


def test_a_deed_is_judged_against_the_fact_that_has_its_verb():
    facts = "Supervised visits with family", "Key worker for two young people"
    assert heard("Supervised young people's visits with family.", *facts).is_true


LEAD = Resume(
    positions=(
        job("Lead Technician", "Alder", 2021, 2024, "Supervise 14 associates on the night shift")
        .replace(context=("Pharmacy with 2 awards",)),
        job("Clerk", "Birch", 2018, 2021, "Filed claims for a 25-person office"),
    ),
)  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "Lead Technician leading 14 associates on the night shift.",
        "Lead Technician at a pharmacy with 2 awards.",
        "Has three years at Alder, a 25-person office before it and three at Birch.",
        "Lead Technician, reliable and keen to move into estate planning.",
        "Ready to bring night shift experience to an estate planning team.",
    ],
)
def test_a_summary_may_say_what_the_headers_say_and_where_it_is_going(text):
    delivered = ["Supervise 14 associates.", "Filed claims for a 25-person office."]
    posting = Posting(text="Join our estate planning team.")
    assert hear_summary(text, LEAD, TODAY, delivered, posting).violations == ()


def test_years_may_span_two_titles_and_a_title_may_earn_a_lead():
    resume = Resume(
        positions=(
            job("Video Lead", "Alder", 2021, 2024, "Keynotes and fundraisers, 55 shows a year"),
            job("Camera Operator", "Birch", 2015, 2021, "Shot council meetings"),
        )
    )
    text = "Has nine years as a Video Lead and Camera Operator. Leads video on 55 shows a year."
    assert hear_summary(text, resume, TODAY, None).violations == ()


def test_a_name_for_examples_brings_in_no_tool():
    text = "Prepare Baxa compounds, including creams and suspensions."
    assert not heard(text, "Mix creams and suspensions", models=NEAR).is_true


KEEPER = Resume(
    positions=(
        job(
            "Keeper", "Cedar Zoo", 2019, 2024,
            "Feed lemurs and monkeys", "Give visitor talks", "Thank funders",
            "Served on a committee that revised the diet sheets",
            "Led the move to new pens. Saves $9,000 a year in repairs",
        ),
    ),
)  # fmt: skip


@pytest.mark.parametrize(
    ("text", "is_true"),
    [
        ("Keeper experienced with lemurs and monkeys.", True),
        ("Keeper who led a move to new pens that saves $9,000 a year.", True),
        ("Keeper experienced with lemurs, monkeys and great apes.", False),
        ("Keeper experienced with lemurs and major donors.", False),
        ("Keeper whose talks are a visitor favorite.", False),
        ("Keeper who revised the diet sheets.", False),
        ("Keeper who gives all visitor talks.", False),
        ("Keeper and qualified assessor.", False),
        ("Feeds lemurs and supervises the staff.", False),
        ("Keeper who previously revised the diet sheets.", False),
    ],
)
def test_closeness_lets_no_keyword_or_embellishment_into_a_summary(text, is_true):
    posting = Posting(text="Work with great apes and major donors.")
    assert hear_summary(text, KEEPER, TODAY, None, posting, NEAR).is_true == is_true


def test_an_aim_may_end_a_sentence_that_tells_something_else():
    text = "Feeds lemurs and is seeking to work with great apes."
    assert hear_summary(text, KEEPER, TODAY, None, Posting(text="Work with great apes.")).is_true


def test_a_month_may_be_spelt_out_and_own_tools_command_nobody():
    assert heard("Opened the new depot in October.", "Opened the new depot in Oct").is_true
    assert not heard("Opened the new depot in August.", "Opened the new depot in Oct").is_true
    assert heard("Own hood and hand tools", "Have my own hood and hand tools").is_true
