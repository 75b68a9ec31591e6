"""What a writer is asked for, and how its answers are read."""

import json

import pytest

from domain.addressing import greeting_for
from domain.letter import AcceptedLetter, LetterOrder
from domain.messages.step import Attempts, Step, Turn, WriterPolicy
from domain.messages.tasks import LetterTask
from domain.resume import Contact, Resume
from tasks.letter import LetterKind
from tasks.prompts import text_to_paste
from tests.letters.samples import PARAGRAPHS, REFERRAL, TEXT
from tests.samples import example
from validators.letter.private import town_of

INFLATED = TEXT.replace("18,000", "80,000")
TRUE = "At Tern Freight, I manage a distribution center that ships 18,000 orders a day."


@pytest.fixture(scope="module")
def task():
    return LetterTask(brief=example(), order=LetterOrder())


def judged(task, *answers):
    kind, accepted = LetterKind(task), AcceptedLetter()
    for answer in answers:
        verdict = kind.judge(kind.as_json(answer), accepted)
        accepted = verdict.accepted
    return verdict


def prompt(task, verdict=None):
    trail = Attempts().judged(verdict) if verdict else Attempts()
    step = Step(name="letter", writing=WriterPolicy(provider="paste"), task=task, trail=trail)
    return text_to_paste(Turn(step=step), "BP-000000")


@pytest.mark.parametrize(
    "answer",
    [
        TEXT,
        "\n".join(PARAGRAPHS),
        TEXT.replace(", I ", ",\nI "),
        json.dumps({"paragraphs": ["Dear Hiring Team,", *PARAGRAPHS, "Best regards,", "Maya"]}),
        f"Here it is:\n```text\n\n{TEXT}\n```\nI left out SAP.",
        f"**Maya**\n\nMay 1\n\nDear Hiring Team,\n\n{TEXT}\n\nYours faithfully\nMaya\n\nGood luck!",
    ],
)
def test_the_body_is_found_however_a_chat_wraps_it(task, answer):
    verdict = judged(task, answer)
    assert (verdict.accepted.text, verdict.violations) == (TEXT, ())


def test_a_mended_sentence_goes_back_to_its_place(task):
    draft = f"{INFLATED} {REFERRAL} That is why I write."
    asked = prompt(task, judged(task, draft))
    assert f"2. <rejected>{REFERRAL}" in asked
    verdict = judged(task, draft, f"1. {TRUE}\n2. DROP")
    assert (verdict.accepted.text, verdict.accepted.dropped, verdict.violations) == (TEXT, (), ())


def test_the_first_wording_that_passes_is_used(task):
    false, plainer = TRUE.replace("18,000", "20,000"), "I work at Tern Freight."
    for mends in ((false, TRUE, plainer), (false, REFERRAL, TRUE)):
        verdict = judged(task, INFLATED, "1a. {}\n1b. {}\n1c. {}".format(*mends))
        assert (verdict.accepted.text, verdict.violations) == (TEXT, ())


def test_a_paragraph_that_a_drop_leaves_with_one_sentence_joins_the_one_before(task):
    first, *_, last = PARAGRAPHS
    left = "I hold a Lean Six Sigma Green Belt."
    verdict = judged(task, f"{first}\n\n{left} {REFERRAL}\n\n{last}", "1. DROP")
    assert verdict.accepted.text == f"{first} {left}\n\n{last}"


@pytest.mark.parametrize("mend", [f"1. {REFERRAL}", f"7. {TRUE}"])
def test_a_sentence_that_is_not_made_true_stays_out(task, mend):
    verdict = judged(task, INFLATED, mend)
    assert verdict.violations
    assert verdict.accepted.text == TEXT.replace(f" {TRUE}", "")


def test_a_letter_that_is_too_long_is_asked_for_whole(task):
    short = task.replace(order=LetterOrder.of(words=70))
    assert "Send the whole text again" in prompt(short, judged(short, INFLATED))


def test_a_statement_in_prose_is_read_by_its_labels(task):
    task = task.replace(order=LetterOrder.of(statement=True))
    degree = "I hold a BS in Supply Chain Management."
    assert "C2 " in prompt(task)
    answer = f"{PARAGRAPHS[0]}\nC1: {TRUE}\n**C2:** {degree}\n\n{PARAGRAPHS[-1]}"
    first, one, two, *_, last = (each.text for each in judged(task, answer).accepted.passages)
    assert (first, one, two, last) == (PARAGRAPHS[0], TRUE, degree, PARAGRAPHS[-1])


def test_the_town_is_filled_in_and_never_told(task):
    resume = task.brief.resume
    resume = resume.replace(contact=resume.contact.replace(location="4 Mill Lane, Bexley, OH"))
    task = task.replace(brief=task.brief.replace(resume=resume))
    verdict = judged(task, f"{TEXT} I live in [TOWN]. I live in [TOWN] and have used SAP.")
    assert verdict.accepted.text == f"{TEXT} I live in Bexley."
    assert "Bexley" not in prompt(task) + prompt(task, verdict)


@pytest.mark.parametrize(
    ("address", "town"),
    [
        ("Flat 2, 12 Cowslip Close, Norwich NR5 9AB", "Norwich"),
        ("Spokane Valley WA 99216", "Spokane Valley"),
        ("St. Louis, MO", "St. Louis"),
        ("NR5 9AB", ""),
    ],
)
def test_the_town_is_found_in_an_address(address, town):
    assert town_of(Resume(contact=Contact(location=address))) == town


@pytest.mark.parametrize(
    ("greeting", "sent"),
    [
        ("Dear Tasha,", "Dear Tasha Lee,"),
        ("Dear Omar,", "Dear Omar,"),
        ("Dear Dr Lee,", "Dear Dr Lee,"),
        ("Dear Northgate Hiring Team,", "Dear Northgate Hiring Team,"),
        ("Dear Ms Lee,", "Dear Tasha Lee,"),
        ("Dear Ms Wu,", "Dear Hiring Manager,"),
    ],
)
def test_a_writer_may_greet_only_someone_whom_the_posting_names(task, greeting, sent):
    posting = task.brief.posting
    posting = posting.replace(text=f"{posting.text}\nQuestions go to Dr Tasha Lee or Omar.")
    written = judged(task, f"{greeting}\n\n{TEXT}").accepted.greeting
    assert greeting_for(posting, written) == sent


@pytest.mark.parametrize("greeting", ["Dear Mr Rahman,", "Dear Lund & Oakes,"])
def test_a_title_or_a_firm_that_the_posting_gives_may_be_greeted(task, greeting):
    posting = task.brief.posting.replace(text="Write to Mr A. Rahman at Lund & Oakes.")
    assert greeting_for(posting, greeting) == greeting


def test_a_letter_that_is_sent_again_without_its_greeting_keeps_it(task):
    assert judged(task, f"Dear Omar,\n\n{INFLATED}", TEXT).accepted.greeting == "Dear Omar,"
