import io
import sys

import pytest

from cli.questions import ask_about_gaps
from cli.terminal import Terminal
from documents.answers import answers_path, load_answers, save_answers
from domain.answers import Answer, Answers, open_questions
from domain.errors import InputError
from tests.fit.samples import fit_of, job, resume, status

CLERK = job("Filed invoices")
OLDER = job("Stocked shelves", title="Stocker", company="Fern Market", start=2015, end=2020)
RESUME = resume(OLDER, CLERK)
YES = Answer.yes("Tableau", CLERK, 'Built the "weekly" sales views \\ für Łukasz')
NO = Answer(skill="PostgreSQL", used=False)
ANSWERS = Answers(answers=(YES, NO))


def test_a_yes_is_evidence_in_its_position_and_a_no_is_a_limitation():
    answered = ANSWERS.applied_to(RESUME)
    assert [fact.kind for fact in answered.positions[1].facts] == ["bullet", "answer"]
    assert answered.limitations == ("No experience with PostgreSQL",)
    assert status(answered, "Experience with Tableau") == "MATCHED"
    assert status(answered, "Experience with PostgreSQL") == "MISSING"
    assert ANSWERS.applied_to(answered) == answered


@pytest.mark.parametrize(
    "edited",
    [CLERK.but(facts=()), CLERK.but(title="Billing Clerk"), CLERK.but(company="Tern Freight Ltd")],
)
def test_an_answer_survives_edits_of_the_resume(edited):
    newer = job(title="Manager", start=2024, end=2026)
    assert ANSWERS.applied_to(resume(newer, edited)).positions[1].facts[-1] == YES.fact


def test_an_answer_whose_position_is_gone_becomes_a_doubt():
    others = resume(job(title="Manager", start=2024, end=2026), CLERK.but(company="Gull Air"))
    answered = ANSWERS.applied_to(others)
    assert answered.positions == others.positions
    assert YES.did in answered.doubts[0]


def test_a_question_is_asked_once_however_postings_word_it():
    fits = [fit_of(RESUME, "Postgres", "Tableau dashboards", "SAP"), fit_of(RESUME, "SAP and Xero")]
    assert [question.skill for question in open_questions(fits, ANSWERS)] == ["SAP", "Xero"]


def test_answers_are_kept_beside_the_resume(tmp_path):
    assert load_answers(tmp_path / "cv.md") == Answers()
    save_answers(tmp_path / "cv.md", ANSWERS)
    assert load_answers(tmp_path / "cv.md") == ANSWERS
    assert [path.name for path in tmp_path.iterdir()] == ["cv.md.answers.toml"]


def test_the_file_can_be_written_by_hand(tmp_path):
    text = "[[answer]]\r\nskill = 'SAP'\r\nused = 'yes'\r\ndid = 'Posted bills in SAP'\r\n"
    text += "title = 'clerk'\r\ncompany = 'Tern Freight'\r\nstart = 2020\r\n"
    answers_path(tmp_path / "cv.md").write_bytes(text.encode("utf-8-sig"))
    assert status(load_answers(tmp_path / "cv.md").applied_to(RESUME), "SAP") == "MATCHED"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("skill = ", "Could not read"),
        ("version = 2", "version 2"),
        ("[[answers]]\nskill = 'SAP'", "does not start with"),
        ("[[answer]]\nskill = 'SAP'", "used"),
        ("[[answer]]\nskill = 'SAP'\nused = true", "incomplete"),
        ("[[answer]]\nskil = 'SAP'\nused = false", "skil"),
    ],
)
def test_a_slip_in_the_file_is_named(tmp_path, text, cause):
    answers_path(tmp_path / "cv.md").write_text(text)
    with pytest.raises(InputError, match=cause):
        load_answers(tmp_path / "cv.md")


def test_the_dialogue_saves_each_answer_and_asks_only_what_is_open(tmp_path, monkeypatch, capsys):
    def converse(typed):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        fits = [fit_of(RESUME, "Tableau or Qlik", "SAP", "Xero", "Looker")]
        return ask_about_gaps(Terminal(), tmp_path / "cv.md", RESUME, fits)

    assert converse("maybe\ny\n9\n2\nviews\nBuilt stock views\nno\n\ny\n") == 2
    saved = load_answers(tmp_path / "cv.md").answers
    assert saved == (Answer.yes("Tableau", OLDER, "Built stock views"), NO.but(skill="SAP"))
    capsys.readouterr()
    assert converse("q\n") == 0
    assert '"Xero"?' in capsys.readouterr().out
