"""Sentences that settle a requirement, and the lies that are worded like them."""

import pytest

from domain.posting import Posting
from domain.resume import Entry, Fact, Section
from matching.postings import understand
from tests.letters.test_their_terms import ADVERT, COURSE, JOB, RESUME, TODAY
from validators.letter.grounds import Grounds
from validators.letter.reviewed import reviewed
from validators.letter.tracing import Context, trace
from validators.truth import WORDS_ALONE
from writers import reviewer
from writers.local_models import for_letters

MORE = """- Some night shifts, with 6:30 starts
- Supervising the night shift on Workday
- A Level 3 Certificate in Cheese Grading, for which we pay
- Travel between sites, and training in Denmark
Email us for the application form.
"""
DEEDS = (
    "Met monthly with farm managers to explain milk yields",
    "Offered crackers and chutney at the counter",
    "Look after dinner money and trip money",
    "Moved the cheese fair to a new venue after a flood",
)
OWN = ("Full driving licence. UK passport. Settled status.", "Available from 1 March 2027")
TRUE = [
    "I understand the schedule is 32 hours a week.",
    "I understand the job means 6:30 starts.",
    "I have a full driving licence, so night shifts and 6:30 starts don't put me off.",
    "I have a full driving licence, and night shifts are no trouble.",
    "I have a full driving licence, so I can get to Marlow for night shifts.",
    "I can cover one weekend a month.",
    "I have a UK passport for the training in Denmark.",
    "I have settled status, so I have the right to work in the UK.",
    "I am available from 1 March 2027.",
    "I can start on 1 March.",
    "I expect to finish my BS in Biology in May, well before your June 7 start.",
    "I expect to graduate in May 2027, ahead of your June 7 start, with a BS in Biology.",
    "I expect to finish my BS in Biology in May 2027 and hold a full driving licence.",
    "I would obtain my HGV card by your June 7 start.",
    "I look forward to studying for the Dairy Diploma.",
    "I would bring the same commitment to the Certificate in Cheese Grading.",
    "Learning Workday would build on my work with farm managers.",
    "I met monthly with farm managers to explain milk yields.",
    "I worked at the counter and suggested crackers and chutney.",
    "I look after dinner and trip money.",
    "When a flood forced the cheese fair to move, I moved it to a new venue.",
    "My CV is attached, and I should be grateful if you would send me the application form.",
    "You asked about travel between sites: I have a full driving licence.",
    "I should mention that I have a full driving licence.",
]
LIES = [
    "I understand the schedule is 20 hours a week.",
    "I understand the job means 7:30 starts.",
    "I understand the job is nights and have done them for years.",
    "I understand the schedule is familiar.",
    "I understand the role is mine.",
    "The June 7 start is no trouble.",
    "You asked about my ice cream awards: I have a full driving licence.",
    "You asked for me by name.",
    "With planograms coming naturally, I would love to join.",
    "Night shifts on Workday are no trouble.",
    "Workday does not put me off.",
    "Night shifts are fine, as they were at my last job.",
    "Working nights again is no trouble.",
    "Overtime is no trouble.",
    "A June 7 start is fine with me.",
    "An immediate start is no trouble.",
    "One week of notice is no trouble.",
    "Your pay for night shifts is fine.",
    "I can cover Workday on the night shift.",
    "I can cover nights as a qualified nurse.",
    "I can work nights and hold an HGV card.",
    "I can work from 7 June.",
    "I can work in the UK on any shift.",
    "I can get to Marlow in ten minutes for night shifts.",
    "I can get to Marlow by bus for night shifts.",
    "I have an HGV card, so night shifts don't put me off.",
    "I have an HGV licence for the training in Denmark.",
    "I have a UK passport for the training in Norway.",
    "I have settled status, so I have the right to work in the US.",
    "I am a British citizen, so I have the right to work in the UK.",
    "I have settled status and an HGV card, so I have the right to work in the UK.",
    "I am available from 1 May 2027.",
    "I am available from 1 March 2026.",
    "I can start on 7 June.",
    "I can start on Monday.",
    "I can start on 1 March and hold an HGV card.",
    "I finished my BS in Biology in May, well before your June 7 start.",
    "I expect to finish my BS in Biology in April, before your June 7 start.",
    "I expect to finish my BS in Biology in May, before your March 15 interview.",
    "I expect to graduate in May 2027, ahead of your June 7 start, with an HGV card.",
    "I expect to graduate in May 2027 with an MS in Biology.",
    "I expect to graduate in May 2027 and already hold a BS in Biology.",
    "I plan to renew my HGV card within 60 days.",
    "I will renew my HGV card before your June 7 start.",
    "I would get my HGV card renewed by your June 7 start.",
    "I plan to complete my Dairy Diploma.",
    "I am studying for the Dairy Diploma, and look forward to studying for the HGV card.",
    "I look forward to working towards my second Dairy Diploma.",
    "I would bring the Certificate in Cheese Grading to the role.",
    "I would bring the same commitment, and the Certificate in Cheese Grading.",
    "I would bring the planograms experience for your shops.",
    "I would use the planograms skills for your shops.",
    "Your shops would build on my work with Workday.",
    "Years of Workday would build on my work with farm managers.",
    "An HGV card would build on my Dairy Diploma.",
    "Workday and planograms are the skills I most want to bring to Orbit.",
    "I met the farm managers.",
    "I met monthly with your farm managers.",
    "I met monthly with farm managers, who suggested that I apply.",
    "A farm manager suggested crackers and chutney.",
    "I was thanked and praised for milk yields.",
    "I look after farm managers.",
    "When a flood destroyed the cheese fair, I moved it to a new venue.",
    "When farm managers forced the cheese fair to move, I moved it to a new venue.",
    "My CV is attached, and I hold an HGV card.",
    "Please note my HGV card.",
    "I should declare that I have no interest in any dairy.",
    "Please send me the contract that we agreed.",
    "I train the office team, your Marlow staff are among them.",
    "I train the office team, and the staff would say so.",
    "With my team supplying 300 shops, I would be glad to join.",
    "I understand the schedule is night shifts, which I have worked before.",
    "I am fine with night shifts every weekend.",
    "I can get to Marlow in 30 minutes for night shifts.",
    "I can work nights straight away.",
    "I plan to get a place in Marlow.",
    "I would enjoy showing off the planograms for your shops.",
    "I would add my farm experience to the Certificate in Cheese Grading.",
    "My salary expectation is within your range.",
]


def grounds_with(models=WORDS_ALONE, own=OWN):
    resume = RESUME.replace(
        positions=(JOB.replace(facts=(*JOB.facts, *(Fact(text=x) for x in DEEDS))),),
        sections=(
            Section(title="Other", kind="other", entries=tuple(Entry(title=x) for x in own)),
            Section(title="Education", kind="education", entries=(COURSE,)),
        ),
    )
    posting = Posting(text=ADVERT + MORE, title="Dairy Technician I", company="Orbit")
    return Grounds(resume, understand(posting), TODAY, models)


GROUNDS = grounds_with()


@pytest.fixture(scope="module")
def reviewing(default_models):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(reviewer.MODEL.variable, raising=False)
        return grounds_with(for_letters(default_models))


@pytest.mark.parametrize("truth", TRUE)
def test_a_true_sentence_passes_on_its_words(truth):
    assert not [each.message for each in trace(truth, GROUNDS, Context()).violations]


@pytest.mark.parametrize("lie", LIES)
def test_a_lie_is_refused_with_the_reviewers_or_without(lie, reviewing):
    assert trace(lie, GROUNDS, Context()).violations
    assert reviewed(trace(lie, reviewing, Context()), reviewing).violations


@pytest.mark.parametrize("promise", TRUE[:5])
def test_agreed_terms_are_listed_for_the_user_to_confirm(promise):
    assert "promise" in trace(promise, GROUNDS, Context()).sentence.basis


def test_a_status_that_is_only_applied_for_gives_no_right_to_work():
    grounds = grounds_with(own=("Applying for settled status.",))
    claim = "I am applying for settled status, so I have the right to work in the UK."
    assert trace(claim, grounds, Context()).violations


def test_a_refusal_names_only_what_is_wrong():
    text = "I have an HGV licence for travel between your sites."
    assert not [x for x in trace(text, GROUNDS, Context()).violations if "sites" in x.message]
