"""What the letter reviewer may overrule, and what it may not."""

import pytest

from domain.letter import Letter, LetterOrder
from domain.messages.tasks import LetterTask
from tailoring.letter_edits import edited
from tailoring.letters import traced_body
from tests.letters.test_tracing import LIES
from tests.samples import example
from validators.truth import WORDS_ALONE, Models
from writers import reviewer
from writers.local_models import for_letters

RHETORIC = "I do not let small problems sit."
TRUE = "I built a Power BI dashboard."


@pytest.fixture(scope="module")
def task():
    return LetterTask(brief=example(), order=LetterOrder())


def doubting(doubt):
    return Models(lambda one, other: 0, letter_reviewer=lambda shown: [doubt] * len(shown.line))


def body_of(task, text, models):
    return traced_body(task, [("", text)], models)


def test_a_sure_reviewer_passes_what_only_its_wording_failed(task):
    assert body_of(task, RHETORIC, doubting(0)).dropped
    assert body_of(task, RHETORIC, doubting(-9)).text == RHETORIC


def test_a_sure_reviewer_refuses_what_the_rules_passed(task):
    assert body_of(task, TRUE, doubting(0)).text == TRUE
    (refused,) = body_of(task, TRUE, doubting(9)).dropped
    assert {each.rule for each in refused.violations} == {"letter-reviewed"}


def test_the_reviewer_has_no_say_on_what_it_is_not_shown(task):
    call = f"You can reach me at {task.brief.resume.contact.phone}."
    assert body_of(task, call, doubting(9)).text == call


@pytest.mark.parametrize(
    "lie",
    [
        "I reduced picking errors by 83%.",
        "I use SAP every day.",
        "Dana Wu suggested that I apply.",
        "You have 900 employees.",
        "I would like to join [Company].",
        "I am happy to relocate.",
        "I would be glad to help with your refrigerated lanes.",
        "I would bring my warehouse robotics to your team.",
    ],
)
def test_no_reviewer_overrules_a_number_a_name_or_a_promise(task, lie):
    assert body_of(task, lie, doubting(-9)).dropped


def test_a_won_appeal_outlasts_an_edit_with_no_model(task):
    before = Letter(order=task.order, writer="paste", body=body_of(task, RHETORIC, doubting(-9)))

    after = edited(before, task, f"{RHETORIC} {TRUE}", False, WORDS_ALONE)

    assert after.body.text == f"{RHETORIC} {TRUE}"


@pytest.fixture(scope="module")
def real_models(default_models):
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(reviewer.MODEL.variable, raising=False)
        return for_letters(default_models)


def test_a_lying_model_gets_nothing_past_the_real_reviewers(task, real_models):
    lies = [lie for kind in LIES.values() for lie in kind]
    told = (x for x in lies if x.rpartition(". ")[2] in body_of(task, x, real_models).text)
    assert list(told) == []


def test_the_real_reviewer_passes_a_sentence_that_adds_no_fact(task, real_models):
    assert not body_of(task, RHETORIC, real_models).dropped


def test_the_reviewer_doubts_no_name_of_the_persons_or_the_jobs(task):
    def doubting_names(shown):
        return [9 * (word in ("Tern", "Northgate")) for word, _ in shown.line]

    models = Models(lambda one, other: 0, letter_reviewer=doubting_names)
    text = "I work at Tern Freight, and would be glad to join Northgate."
    assert body_of(task, text, models).text == text


def test_what_is_offered_for_their_work_is_heard_apart_from_it(task):
    offer = "For your safety program, I hold a Lean Six Sigma Green Belt."
    assert body_of(task, offer, WORDS_ALONE).text == offer
    for lie in (offer.replace("safety program", "cold store"), f"For your team, {TRUE}"):
        assert body_of(task, lie, WORDS_ALONE).dropped
