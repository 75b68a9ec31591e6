"""What is the employer's in a sentence about the person, each kind beside its false twin."""

import pytest

from domain.posting import Posting
from domain.resume import Entry, Fact, Section
from matching.postings import understand
from tests.letters.test_qualifications import RESUME, TODAY
from validators.letter.grounds import Grounds
from validators.letter.tracing import Context, trace

ADVERT = """Dairy Technician I
Company: Orbit
We supply 300 shops from two sites in Marlow. Start date: June 7, 2027.
Permanent, 32 hours a week, 6:00 am to 2:30 pm. We give full training.
You will study for the Dairy Diploma on a two-year course.
You will serve as backup store keeper, and guide four Creamery Officers.

Requirements
- Willingness to spend up to three hours in the cold room, and work one weekend a month
- HGV card, or ability to obtain one within 60 days
- Experience with Workday and planograms
- Experience as a Creamery assistant
- Free for an interview by March 15
"""
OWN = (
    "Fluent in Welsh with conversational French. Full driving licence. I play chess.",
    "Forklift licence. Expired in 2020.",
)
COURSE = Entry(title="Lakeview University, BS in Biology, expected May 2027")
JOB = RESUME.positions[0]
SPEEDUP = Fact(text="Rebuilt the line; a new batch takes 40 minutes instead of a day")
GROUNDS = Grounds(
    RESUME.replace(
        positions=(JOB.replace(facts=(*JOB.facts, SPEEDUP)),),
        sections=(
            Section(title="Other", kind="other", entries=tuple(Entry(title=x) for x in OWN)),
            Section(title="Education", kind="education", entries=(COURSE,)),
        ),
    ),
    understand(Posting(text=ADVERT, title="Dairy Technician I", company="Orbit")),
    TODAY,
)
PROMISES = [
    ("I understand the job includes up to three hours in the cold room.", "three", "five"),
    ("I understand that the job includes one weekend a month.", "weekend", "night"),
    ("I understand the job takes an HGV card within 60 days.", "60", "90"),
    ("I understand the job takes an HGV card.", "card", "card and have one"),
    ("Your 6:00 am start is fine with me.", "6:00", "4:00"),
    ("One weekend a month is fine with me.", "One weekend a month", "Workday"),
    ("A permanent 32 is just what I'm looking for.", "32", "40"),
    ("I am ready to commit to two years' study for the Dairy Diploma.", "two", "three"),
    ("I am ready to complete your training.", "training", "Oracle training"),
    ("I understand the job includes one weekend a month.", "one weekend", "two weekends"),
    ("I will obtain my HGV card within your 60-day window.", "60", "90"),
]
USEFUL = "I train the office team, all useful for supplying your 300 shops."
BUILDS = "I keep the central store, so serving as your store keeper would build on work I know."
DUE = "I expect to finish my BS in Biology in May 2027, ahead of your June 7 start."
OTHERS = [
    ("I hold a full driving licence.", "full driving", "forklift"),
    ("I hold a full driving licence for work between your two sites.", "two", "five"),
    (USEFUL, "300", "900"),
    (USEFUL, ", all useful for supplying", " for"),
    (USEFUL, "shops", "shops, as I did"),
    (BUILDS, "serving as your store keeper", "running your Workday"),
    (DUE, "June 7", "March 15"),
    (DUE, "June 7", "July 7"),
    (f"{DUE[:-1]}, and I have a full driving licence.", "full driving licence", "BS in Biology"),
    ("I am applying for the Dairy Technician I position in Marlow.", "position", "held"),
    ("You're supplying 300 shops.", "300", "400"),
    ("A new batch takes 40 minutes instead of a day.", "40", "20"),
    ("I would make the most of your training.", "your training", "Workday"),
    ("I want to make it my job at Orbit.", "make it", "return to"),
    ("Here is my record there: I train the office team.", "office", "Workday"),
    ("Here is my record there.", "record", "Workday record"),
    ("I would get up to speed on Workday.", "get", "get you"),
    ("I would like to dig into Workday.", "dig into", "teach"),
    ("I would put the same effort into Workday.", "the same effort into Workday", "Workday to use"),
    ("I am ready to guide your four Creamery Officers.", "Officers", "Officers in Workday"),
    ("I am ready to work to your planograms.", "work to", "run"),
    ("I would be glad to meet before March 15.", "March", "April"),
]


@pytest.mark.parametrize(("truth", "word", "false_word"), [*PROMISES, *OTHERS])
def test_a_word_or_two_tell_the_truth_from_its_twin(truth, word, false_word):
    traced = trace(truth, GROUNDS, Context())
    assert not [each.message for each in traced.violations]
    assert trace(truth.replace(word, false_word), GROUNDS, Context()).violations


@pytest.mark.parametrize("promise", [each[0] for each in PROMISES])
def test_accepted_terms_are_listed_for_the_user_to_confirm(promise):
    assert "promise" in trace(promise, GROUNDS, Context()).sentence.basis
