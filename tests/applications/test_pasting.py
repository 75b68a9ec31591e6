"""The paste writer as a front end uses it: a run, a redo and a batch, on a sealed server."""

import asyncio
import json
import os
from unittest.mock import patch

import pytest

from app.batch import prepare_batch
from app.fit import prepare_fit
from app.follow_ups import NotWritten, waiting_follow_up
from app.paste import send_reply
from app.postings import postings_from
from app.prepare import prepare_tailoring
from app.redo import go_on_with_redo, redo
from app.revise import revisable
from app.runs import follow, look_at
from app.session import connect, settings_with
from domain.errors import InputError
from domain.revision import SUMMARY
from runtime.runs import terminate
from tests.fakes.gemini import MASTER_SUMMARY
from tests.fakes.gemini import SUMMARY as TAILORED
from tests.samples import JOB, RESUME, clean_environment

REFUSAL = "I cannot help with quokkas."


def tell(_):
    pass


@pytest.fixture(scope="module")
async def session(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    environment = clean_environment() | {"BULLETPROOF_HOME": str(home)}
    with patch.dict(os.environ, environment, clear=True):
        settings = settings_with(port=0, writer="paste", retries=0, on_deadlock="recommended")
    async with connect(settings, tell) as opened:
        yield opened


async def refused_to_the_end(session, new):
    """The last state, and each one that had a prompt."""
    async with asyncio.timeout(90):
        state, asked = await follow(session, await new.start(session, tell), tell), []
        while state.status == "awaiting_reply":
            assert state.prompt_file.read_text(encoding="utf-8") == state.progress.prompt
            asked.append(state)
            await send_reply(session, state.record.run_id, REFUSAL)
            state = await follow(session, state.record, tell)
    return state, asked


async def test_a_batch_asks_for_one_posting_after_another(session, tmp_path):
    other = tmp_path / "other.md"
    other.write_text(JOB.read_text(encoding="utf-8") + "\nNight shifts.", encoding="utf-8")
    new = prepare_batch(session.settings, RESUME, [str(JOB), str(other)], tell, tmp_path / "out")
    ended, asked = await refused_to_the_end(session, new)

    runs, turns = ended.result.applications, [each.progress.replies_go_to for each in asked]
    assert turns == [run.run_id for run in runs for _ in range(run.usage.model_calls)]
    assert all((tmp_path / "out" / run.folder / "resume.pdf").exists() for run in runs)
    assert not (tmp_path / "out" / "prompt.txt").exists()


async def test_a_fit_that_was_left_waiting_still_writes_its_file(session, tmp_path):
    postings, _ = postings_from([str(JOB)])
    new = prepare_fit(session.settings, RESUME, postings, {}, tell, tmp_path)
    waiting = await new.assess(session, tell)
    await send_reply(session, waiting.record.run_id, "{}")
    [fit] = (await follow(session, waiting.record, tell)).result.fits

    assert [path.name for path in tmp_path.iterdir()] == ["fit.json"]
    assert json.loads((tmp_path / "fit.json").read_bytes())[0]["score"] == fit.score


async def test_a_cancelled_run_shows_no_prompt(session, tmp_path):
    new = prepare_tailoring(session.settings, RESUME, str(JOB), tell, tmp_path)
    waiting = await follow(session, await new.start(session, tell), tell)
    assert waiting.as_json()["prompt"]

    await terminate(session, waiting.record.run_id)  # as the Web UI does

    looked = await look_at(session, waiting.record.run_id)
    for state in (looked, await follow(session, waiting.record, tell)):
        shown = state.as_json()
        assert (shown["status"], shown["prompt"], shown["prompt_id"]) == ("cancelled", None, None)


async def test_a_redo_waits_with_no_lock_and_nothing_is_stored_in_the_clear(session, tmp_path):
    new = prepare_tailoring(session.settings, RESUME, str(JOB), tell, tmp_path)
    run_id = (await refused_to_the_end(session, new))[0].record.run_id
    with pytest.raises(InputError, match="not waiting"):
        await send_reply(session, run_id, REFUSAL)

    async def redo_summary(meanwhile):
        with revisable(session.settings, run_id, tell) as run:
            prompt = (await redo(session, run, SUMMARY, "shorter")).progress.prompt
        assert (await waiting_follow_up(session, run_id)).progress.prompt == prompt
        with revisable(session.settings, run_id, tell) as run:
            meanwhile(run)
            await send_reply(session, run_id, json.dumps({"summary": TAILORED}))
            return await go_on_with_redo(session, run)

    with pytest.raises(NotWritten, match="has changed since"):
        await redo_summary(lambda run: run.drop(SUMMARY))
    await redo_summary(lambda _: None)

    assert (await look_at(session, run_id)).result.summary.text == TAILORED
    assert (await waiting_follow_up(session, run_id), (tmp_path / "prompt.txt").exists()) == (
        None,
        False,
    )
    server = session.settings.home / "server"
    stored = b"".join(file.read_bytes() for file in server.iterdir() if file.is_file())
    private = ["quokkas", "Tern Freight", "Start of prompt", TAILORED[:40]]
    assert run_id.encode() in stored
    assert [text for text in private if text.encode() in stored] == []


def test_a_script_gets_the_prompt_with_exit_4_and_replies_with_a_later_command(shell):
    waiting = shell("analyze", RESUME, "--writer", "paste", "--out", "out", "--json")
    run, saved = waiting.json["run_id"], shell.folder / "out" / "prompt.txt"
    assert (waiting.code, waiting.json["status"]) == (4, "awaiting_reply")
    assert saved.read_text(encoding="utf-8") == waiting.json["prompt"]

    echoed = shell("reply", run, saved)
    assert (echoed.code, "prompt itself" in echoed.stderr) == (2, True)

    done = shell("reply", run, "--json", stdin=json.dumps({"summary": MASTER_SUMMARY}))
    assert (done.code, done.json["master_summary"]["text"]) == (0, MASTER_SUMMARY)
    assert (done.json["usage"]["model_calls"], saved.exists()) == (1, False)
