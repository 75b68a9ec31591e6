"""Temporal holds no resume text, and a missing key is named."""

import asyncio
import logging
from itertools import pairwise

import pytest
from temporalio.client import Client

from domain.errors import InputError
from runtime.codec import Encryption, data_converter, encryption_for
from runtime.logs import Lines
from runtime.peers import Identity
from runtime.settings import Settings, load_settings
from tests.fakes.gemini import UNAVAILABLE, first
from tests.samples import JOB, RESUME, example

OLD, NEW = "old-" * 8, "new-" * 8
TEXT = "Reduced picking errors by 38% at Tern Freight. " * 50


def converter(*keys):
    return data_converter(Encryption(keys) if keys else None)


async def test_a_payload_is_compressed_and_never_sealed_the_same_way_twice():
    one, two = await converter(OLD).encode([TEXT, TEXT])

    assert one.data != two.data
    assert len(one.data) < len(TEXT) / 5
    assert await converter(OLD).decode([one, two]) == [TEXT, TEXT]


async def test_plain_payloads_and_those_of_an_earlier_key_are_still_read():
    payloads = [*await converter().encode(["plain"]), *await converter(OLD).encode(["old"])]
    payloads += await converter(NEW, OLD).encode(["new"])

    assert await converter(NEW, OLD).decode(payloads) == ["plain", "old", "new"]
    assert await converter(NEW).decode(payloads[2:]) == ["new"]


@pytest.mark.parametrize(("keys", "words"), [((), "is not set"), ((NEW,), "holds another")])
async def test_a_missing_or_wrong_key_is_named(keys, words):
    with pytest.raises(InputError, match=f"BULLETPROOF_ENCRYPTION_KEY {words}"):
        await converter(*keys).decode(await converter(OLD).encode([TEXT]))


async def test_an_altered_payload_is_refused():
    [payload] = await converter(OLD).encode([TEXT])
    payload.data = payload.data[:-1] + bytes([payload.data[-1] ^ 1])

    with pytest.raises(InputError, match="altered"):
        await converter(OLD).decode([payload])


def test_a_key_that_could_be_guessed_is_refused_and_not_echoed():
    with pytest.raises(InputError, match="32 random characters") as refusal:
        load_settings(encryption_key=f"{OLD},hunter2")
    assert "hunter2" not in str(refusal.value)


def test_workers_go_together_at_each_step_of_a_change_of_key():
    steps = [Identity.read(f"1@host{keys}") for keys in ("#a", "#a#b", "#b#a", "#b", "")]
    together = [one.reads(two) and two.reads(one) for one, two in pairwise(steps)]

    assert together == [True, True, True, False]


def test_the_log_says_where_an_error_was_raised_but_not_what_it_quotes():
    try:
        int(TEXT)
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "Failed", "exc_info": (ValueError, error, None)})
    line = Lines("json").format(record)

    assert '"error": "ValueError", "at": "operations/test_encryption.py:' in line
    assert "Tern" not in line


def test_the_database_holds_no_resume_text_and_a_waiting_run_needs_its_key(shell, gemini):
    gemini.script = first("draft", UNAVAILABLE, "Not JSON, from Tern Freight.")
    keyed = {**gemini.env, "BULLETPROOF_ENCRYPTION_KEY": OLD}
    run = shell("tailor", RESUME, JOB, "--review-plan", "--json", **keyed).json["run_id"]

    keyless = shell("approve", run, **gemini.env)
    assert keyless.code == 2
    assert f"{run} is unfinished and encrypted" in keyless.stderr

    worker = shell.worker(**keyed)
    mismatched = shell("tailor", RESUME, JOB, BULLETPROOF_ENCRYPTION_KEY=NEW)
    assert mismatched.code == 2
    assert f"The worker {worker.pid}@" in mismatched.stderr

    done = shell("approve", run, "--json", **keyed)
    assert (done.code, done.json["usage"]["model_calls"]) == (0, 3)
    stored = b"".join(file.read_bytes() for file in (shell.home / "server").iterdir())
    resume = example().resume
    private = [OLD, resume.contact.name, resume.contact.email, "Tern Freight"]
    private += [fact.text[10:40] for position in resume.positions for fact in position.facts]
    assert run.encode() in stored
    assert [text for text in private if text.encode() in stored] == []
    worker.terminate()
    assert OLD not in shell.finish(worker).said + done.said + mismatched.said


def test_by_default_a_client_without_the_key_can_watch_and_decide_but_not_read(shell, gemini):
    gemini.script = first("draft", "Not JSON, from Tern Freight.")
    shell.worker(**gemini.env)
    run = shell("tailor", RESUME, JOB, "--review-plan", "--json", **gemini.env).json["run_id"]

    async def as_the_web_ui():
        client = await Client.connect(shell.server.address)
        handle = client.get_workflow_handle(run)
        waiting = await handle.query("__temporal_workflow_metadata")
        await handle.signal("decide", {"revision": 1, "action": "approve"})
        async for _ in handle.fetch_history_events(wait_new_event=True):
            pass
        ended = await handle.query("__temporal_workflow_metadata")
        steps = [each async for each in client.list_workflows(f"WorkflowId='{run}/draft'")]
        handles = [handle, *(client.get_workflow_handle(s.id, run_id=s.run_id) for s in steps)]
        histories = [str((await each.fetch_history()).events) for each in handles]
        return waiting.current_details, ended.current_details, "".join(histories)

    waiting, ended, histories = asyncio.run(asyncio.wait_for(as_the_web_ui(), 90))
    resume = example().resume
    assert resume.positions[0].title[:20] in waiting
    assert "`decide`" in waiting
    assert "draft: done, 2 drafts; last sent back for " in ended
    assert "Draft 1 was rejected: " in histories
    assert "draft: write draft 1" in histories

    stored = b"".join(file.read_bytes() for file in (shell.home / "server").iterdir())
    seen = waiting + ended + histories + stored.decode("latin-1")
    private = [resume.contact.name, resume.contact.email, *(p.company for p in resume.positions)]
    private += [fact.text[10:40] for position in resume.positions for fact in position.facts]
    assert [text for text in private if text and text in seen] == []
    assert (shell.home / "encryption.key").stat().st_mode & 0o077 == 0


async def test_turning_encryption_off_keeps_earlier_runs_readable(tmp_path, monkeypatch):
    monkeypatch.delenv("TEMPORAL_ADDRESS", raising=False)
    on, off = (
        data_converter(encryption_for(Settings(home=tmp_path, encrypt=each)))
        for each in (True, False)
    )
    [sealed], [plain] = await on.encode([TEXT]), await off.encode([TEXT])

    assert (b"Tern" in sealed.data, b"Tern" in plain.data) == (False, True)
    assert await off.decode([sealed]) == await on.decode([plain]) == [TEXT]
