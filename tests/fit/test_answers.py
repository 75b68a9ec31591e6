import io
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.gaps import Gaps
from cli.questions import ask_about_gaps
from cli.terminal import Terminal
from documents.answers import AnswersFile, answers_path
from domain.answers import Answer, Answers, open_questions
from domain.errors import InputError
from domain.messages.requests import Request
from domain.resume import Contact
from runtime.storage.store import RunRecord, RunStore
from tests.fit.samples import fit_of, job, resume, status
from tests.samples import example

CLERK = job("Filed invoices")
OLDER = job("Stocked shelves", title="Stocker", company="Fern Market", start=2015, end=2020)
RESUME = resume(OLDER, CLERK)
YES = Answer.yes("Tableau", CLERK, 'Built the "weekly" sales views \\ für Łukasz')
NO = Answer(skill="PostgreSQL", used=False)
ANSWERS = Answers(answers=(YES, NO))


def load_answers(resume_path):
    return AnswersFile(resume_path, "").load()


def test_a_yes_is_evidence_in_its_position_and_a_no_is_a_limitation():
    answered = ANSWERS.applied_to(RESUME)
    assert [fact.kind for fact in answered.positions[1].facts] == ["bullet", "answer"]
    assert answered.limitations == ("No experience with PostgreSQL",)
    assert status(answered, "Experience with Tableau") == "MATCHED"
    assert status(answered, "Experience with PostgreSQL") == "MISSING"
    assert ANSWERS.applied_to(answered) == answered


@pytest.mark.parametrize(
    "edited",
    [
        CLERK.replace(facts=()),
        CLERK.replace(title="Billing Clerk"),
        CLERK.replace(company="Tern Freight Ltd"),
    ],
)
def test_an_answer_survives_edits_of_the_resume(edited):
    newer = job(title="Manager", start=2024, end=2026)
    assert ANSWERS.applied_to(resume(newer, edited)).positions[1].facts[-1] == YES.fact


def test_an_answer_whose_position_is_gone_becomes_a_doubt():
    others = resume(job(title="Manager", start=2024, end=2026), CLERK.replace(company="Gull Air"))
    answered = ANSWERS.applied_to(others)
    assert answered.positions == others.positions
    assert YES.did in answered.doubts[0]


def test_a_question_is_asked_once_however_postings_word_it():
    fits = [fit_of(RESUME, "Postgres", "Tableau dashboards", "SAP"), fit_of(RESUME, "SAP and Xero")]
    assert [question.skill for question in open_questions(fits, ANSWERS)] == ["SAP", "Xero"]


def test_answers_are_kept_beside_the_resume(tmp_path):
    assert load_answers(tmp_path / "cv.md") == Answers()
    for answer in ANSWERS.answers:
        AnswersFile(tmp_path / "cv.md", "").add(answer)
    assert load_answers(tmp_path / "cv.md") == ANSWERS
    assert [path.name for path in tmp_path.iterdir()] == ["cv.md.answers.toml"]


@pytest.mark.parametrize(
    "text",
    [
        "# ask Pat first\n[[answer]]\nskill = 'SAP' # only the old version\nused = false",
        "# ask Pat first\nanswer = [{skill = 'SAP', used = false}] # only the old version\n",
    ],
)
def test_answers_saved_at_once_keep_each_other_and_the_comments(tmp_path, text):
    file = AnswersFile(tmp_path / "cv.md", "Ann Lee")
    file.path.write_text(text)
    with ThreadPoolExecutor() as pool:
        list(pool.map(file.add, (NO.replace(skill=skill) for skill in ("Go", "R", "Xero"))))
    assert {answer.skill for answer in file.load().answers} == {"SAP", "Go", "R", "Xero"}
    assert all(note in file.path.read_text() for note in ("# ask Pat first", "# only the old"))


@pytest.mark.parametrize(
    ("name", "used"), [("JOSE A. NUNEZ", 1), ("Núñez, José", 1), ("Ana Núñez", 0), ("", 0)]
)
def test_an_answer_counts_only_for_its_owner(tmp_path, name, used):
    AnswersFile(tmp_path / "cv.md", "José Núñez").add(YES)
    file = AnswersFile(tmp_path / "cv.md", name)
    assert (len(file.load().answers), file.others()) == (used, 1 - used)


def test_answers_that_name_no_owner_stay_with_the_person_who_first_used_them(tmp_path):
    store, path = RunStore(tmp_path / "home"), tmp_path / "cv.md"
    ann, bob = (RESUME.replace(contact=Contact(name=name)) for name in ("Ann Lee", "Bob Ray"))
    answers_path(path).write_text("[[answer]]\nskill = 'SAP'\nused = false")
    request = Request(brief=example().replace(resume=ann))
    store.save(RunRecord.of("fit-1", "AssessFit", request, tmp_path, path))

    store.answers_file(path, bob).add(NO)
    skills = [[a.skill for a in store.answers_file(path, who).load().answers] for who in (ann, bob)]
    assert skills == [["SAP"], ["PostgreSQL"]]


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
        return ask_about_gaps(Terminal(), Gaps(AnswersFile(tmp_path / "cv.md", ""), RESUME, fits))

    assert converse("maybe\ny\n9\n2\nviews\nBuilt stock views\nno\n\ny\n") == 2
    saved = load_answers(tmp_path / "cv.md").answers
    assert saved == (Answer.yes("Tableau", OLDER, "Built stock views"), NO.replace(skill="SAP"))
    capsys.readouterr()
    assert converse("q\n") == 0
    assert '"Xero"?' in capsys.readouterr().out
