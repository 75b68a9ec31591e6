"""Lies that are made of the resume's or the posting's own words, and lists that become prose."""

import pytest

from domain.letter import LetterOrder
from domain.messages.tasks import LetterTask
from domain.resume import Entry, Resume, Section
from tailoring.letter_lists import lists_as_prose
from tailoring.letters import traced_body
from tests.letters.test_tracing import posted, with_own
from tests.samples import example
from validators.truth import WORDS_ALONE
from validators.truth.grades import grade_faults

TRUE = [
    "I lead 6 supervisors across two shifts.",
    "You run the largest depot in Ohio.",
    "Northgate has opened a returns center.",
    "I can start immediately.",
]
LIES = [
    "Operating forklifts is what made me want to work in distribution.",
    "Cycle counting is the reason I do this job.",
    "Cycle counting drew me to distribution.",
    "My interest in this work began with forklifts.",
    "When the planners doubted Power BI, I built a dashboard.",
    "I became a believer in robots when a forklift crushed my lunchbox.",
    "I manage the planners.",
    "The planners report to me.",
    "I have three shifts.",
    "I have 12 supervisors.",
    "I cut the time to restock a returned item from 4 days to 6.",
    "I got a grade 8 in both Physics and French.",
    "I passed French with a grade 8.",
    "I have grade 5 or above in Physics and French.",
    "You run the largest returns center.",
    "Northgate has more associates than any other depot in Ohio.",
    "Northgate has opened a depot in Ohio.",
    "I would like to join a leading distribution center.",
    "I can start on Monday.",
]
EXAMS = Section(
    title="Education", kind="education", entries=(Entry(title="GCSEs: Physics 8, French 4"),)
)


@pytest.fixture(params=[False, True], ids=["words", "reviewed"])
def is_kept(request):
    models = request.getfixturevalue("default_models") if request.param else WORDS_ALONE
    task = LetterTask(brief=example(), order=LetterOrder())
    task = posted(task, "We run the largest depot in Ohio.\nWe have opened a returns center.")
    task = with_own(task, sections=(EXAMS,), summary="Available immediately.")
    return lambda text: not traced_body(task, [("", text)], models).dropped


@pytest.mark.parametrize("text", TRUE)
def test_what_one_line_says_passes(is_kept, text):
    assert is_kept(text)


@pytest.mark.parametrize("text", LIES)
def test_what_no_line_says_is_refused(is_kept, text):
    assert not is_kept(text)


@pytest.mark.parametrize(
    "text",
    [
        "Grade 8 in Physics and a 4 in French",
        "Grade 4 or above in Physics and French",
        "Physics and French at grades 8 and 4",
    ],
)
def test_a_grade_with_its_own_subject_is_no_fault(text):
    assert not list(grade_faults(text, Resume(sections=(EXAMS,))))


def test_only_the_resume_can_say_that_one_is_free_at_once():
    task = LetterTask(brief=example(), order=LetterOrder())
    assert traced_body(task, [("", "I can start immediately.")]).dropped


@pytest.mark.parametrize(
    ("written", "prose"),
    [
        ("I have:\n\n- Built a dock.\n- Cut waste", "I have built a dock. I have cut waste."),
        (
            "I have:\n- Built a dock\n- Written a guide\n- Cut waste",
            "I have built a dock. I have written a guide. I have cut waste.",
        ),
        ("Two results:\n* Built a dock\n* Cut waste", "Two results: I built a dock. I cut waste."),
        ("I hold:\n• A degree\n• OSHA 30", "I hold: a degree; OSHA 30."),
        (
            "My record:\n- Safety: Built a dock.\n- Service: Cut waste.",
            "My record. Safety: I built a dock. Service: I cut waste.",
        ),
    ],
)
def test_a_list_becomes_a_paragraph(written, prose):
    assert lists_as_prose(written.split("\n")) == [prose]


OWN_LINES = (
    "Refer damaged pallets to the claims team for insurance recovery",
    "Moved my mother into a flat nearby",
    "Scanned 80% of returns on the day",
    "Counterbalance forklift licence (expired)",
    "Boom lift certificate",
    "I need to give two weeks notice",
)
NEWS = "We plan to add a night shift.\n3. Keep the docks safe.\nOur leads train every starter."


@pytest.mark.parametrize(
    ("true", "lie"),
    [
        ("I could join your team.", "I could be on your docks by early March."),
        ("I need to give two weeks' notice.", "I need to give one month's notice."),
        ("Your team and I would get to know the work.", "Your supervisors and I planned labor."),
        ("I trained 14 dispatchers.", "I trained a dispatcher, and she sent me here."),
        ("I moved my mother into a flat nearby.", "My mother has moved into a warehouse."),
        ("I am responsible for damaged pallets.", "I am responsible for insurance recovery."),
        ("I lead 85 associates.", "I lead insurance recovery."),
        ("I scanned 80 percent of returns on the day.", "I scanned returns, and a third were new."),
        ("I scanned eight in ten returns.", "I scanned returns and fixed eight in ten pallets."),
        ("I hold a boom lift certificate.", "I hold a boom truck certificate."),
        ("My boom lift certificate would help.", "My forklift licence would help."),
        ("You plan to add a night shift.", "You plan to open a distribution center."),
        ("I would like to help on your docks.", "I would like to help on your third dock."),
        (
            "I like that your leads train every starter.",
            "I like that most of the leads came off the docks.",
        ),
    ],
)
def test_a_lie_is_told_from_its_true_twin(true, lie):
    task = posted(LetterTask(brief=example(), order=LetterOrder()), NEWS)
    task = with_own(task, summary=" ".join(f"{line}." for line in OWN_LINES))
    assert not traced_body(task, [("", true)]).dropped
    assert traced_body(task, [("", lie)]).dropped


def test_a_car_may_be_for_getting_to_the_posting_s_town_and_no_other():
    task = posted(LetterTask(brief=example(), order=LetterOrder()), "The depot is in Marlow.")
    task = with_own(task, summary="I have my own car.")
    assert not traced_body(task, [("", "I have my own car for getting to Marlow.")]).dropped
    assert traced_body(task, [("", "I have my own car for getting to Yale.")]).dropped
