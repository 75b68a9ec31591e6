"""What is turned away before it can cost a correction, and what is read from the rest."""

import io
import json
from unittest.mock import AsyncMock, Mock

import pytest

from app import paste
from app.paste import read_reply
from app.postings import Upload
from domain.messages.paste import MOST_REPLY_CHARS, TurnedAway, answer_in
from domain.messages.progress import Progress
from domain.messages.step import Step, Turn, WriterPolicy
from domain.messages.tasks import SummaryTask
from tasks.prompts import text_to_paste
from tests.samples import example
from validators.replies.json_reply import json_values

OPEN, OLD = "BP-0A1B2C", "BP-FFFFFF"
ANSWER = {"summary": "Ran a warehouse."}


def prompt(id_=OPEN):
    task = SummaryTask(brief=example(rewording=True))
    step = Step(name="summary", writing=WriterPolicy(provider="paste"), task=task)
    return text_to_paste(Turn(step=step), id_)


def fenced(value):
    return f"Sure! Here it is:\n\n```json\n{json.dumps(value, indent=2)}\n```\n\nGood luck!"


def test_a_prompt_has_the_rules_the_resume_and_its_id_but_no_contact_details():
    text, resume = prompt(), example().resume

    assert all(part in text for part in ('{"summary"', "Tern Freight", f'"prompt_id": "{OPEN}"'))
    assert not any(part in text for part in (resume.contact.name, resume.contact.email))


@pytest.mark.parametrize(
    "pasted",
    [
        fenced({"prompt_id": OPEN, **ANSWER}),
        fenced({**ANSWER, "prompt_id": OPEN}),
        fenced(ANSWER),
        f"{OPEN}\r\n{json.dumps(ANSWER)}\r\n",
        prompt() + fenced({"prompt_id": OPEN, **ANSWER}),
        prompt(OLD) + fenced({"prompt_id": OLD, "summary": "Old."}) + prompt() + fenced(ANSWER),
    ],
    ids=["id first", "id last", "no id", "id outside", "with its prompt", "a whole chat"],
)
def test_the_answer_is_read_without_its_id(pasted):
    assert json_values(answer_in(pasted, OPEN)) == [ANSWER]


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        (" \r\n\n", "empty"),
        (prompt(), "prompt itself"),
        (prompt(OLD), "prompt itself"),
        (prompt()[:900], "prompt itself"),
        (prompt()[900:], "prompt itself"),
        (prompt() + "Chats can make mistakes.", "prompt itself"),
        (fenced({"prompt_id": OLD, **ANSWER}), f"another prompt, {OLD}"),
        ("x" * (MOST_REPLY_CHARS + 1), "more than"),
    ],
    ids=["empty", "echo", "old echo", "top", "bottom", "page", "stale", "too long"],
)
def test_what_answers_nothing_is_turned_away(pasted, reason):
    with pytest.raises(TurnedAway, match=reason):
        answer_in(pasted, OPEN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_reply_is_read_as_an_editor_saved_it(encoding):
    text = '{"summary": "Ran the café."}'
    assert read_reply(Upload(io.BytesIO(text.encode(encoding)), "-", "Standard input")) == text


async def test_a_reply_waits_for_a_worker_that_missed_the_first_query(monkeypatch):
    silent = Progress(stage="", status="awaiting_reply")
    progress_of = AsyncMock(
        side_effect=[silent, silent.replace(prompt_id="BP-1"), Progress(stage="")]
    )
    monkeypatch.setattr(paste.runs, "progress_of", progress_of)
    handle, session = AsyncMock(), AsyncMock(store=Mock(load=lambda run_id: None))
    session.client.get_workflow_handle = lambda run_id: handle

    await paste.send_reply(session, "tailor-1", '{"summary": "Clerk."}')
    handle.signal.assert_awaited_once_with("reply", '{"summary": "Clerk."}')
