"""On the embedded server, requests are spent only on runs that someone waits for."""

import asyncio
import signal
import threading

from temporalio.client import Client
from temporalio.contrib.pydantic import pydantic_data_converter

from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE, WriterPolicy
from tests.durability.test_commands import held_until
from tests.samples import JOB, RESUME, example
from tests.shell import until


def abandoned(shell, gemini):
    gemini.script = held_until(release := threading.Event(), "plan")
    before = len(gemini.calls)
    command = shell.start("tailor", RESUME, JOB, **gemini.env)
    until(lambda: len(gemini.calls) > before)
    command.send_signal(signal.SIGINT)
    way_on = next(line for line in command.stdout if line.startswith("To finish it"))
    release.set()
    assert shell.finish(command).code == 130
    return way_on.split()[-1]


def test_an_unrelated_command_names_an_abandoned_run_and_spends_nothing_on_it(shell, gemini):
    run = abandoned(shell, gemini)
    before = len(gemini.calls)

    unrelated = shell("tailor", RESUME, JOB, "--json", **gemini.env)
    assert len(gemini.calls) - before == unrelated.json["usage"]["model_calls"] == 2
    assert f"1 unfinished run: {run}." in unrelated.stderr
    assert unrelated.stderr.startswith("Your resume goes to the model at 127.0.0.1:")

    assert shell("attach", run, **gemini.env).code == 0
    assert len(gemini.calls) == 4


def test_a_worker_finishes_an_abandoned_run_but_not_one_from_another_home(shell, gemini):
    run = abandoned(shell, gemini)
    assert shell("tailor", RESUME, JOB, **gemini.env).code == 0
    shell.worker(**gemini.env)
    stored = shell.home / "runs" / run / "summary.json"
    until(lambda: '"compliant"' in stored.read_text())

    async def start_a_foreign_run():
        client = await Client.connect(shell.server.address, data_converter=pydantic_data_converter)
        request = TailorRequest(
            brief=example(rewording=True), writing=WriterPolicy(provider="gemini")
        )
        handle = await client.start_workflow("TailorResume", request, id="other", task_queue=QUEUE)
        async with asyncio.timeout(60):
            while "status" not in (await handle.describe()).raw_info.memo.fields:
                await asyncio.sleep(0.05)

    asyncio.run(start_a_foreign_run())
    assert shell("status", "other", "--json").json["status"] == "paused"
    assert len(gemini.calls) == 4


def test_a_command_that_reaches_another_home_s_server_by_address_stops_and_says_why(shell, gemini):
    shell.env["BULLETPROOF_ENCRYPT"] = "false"
    shell.worker(**gemini.env)
    elsewhere = {"BULLETPROOF_HOME": "other", "TEMPORAL_ADDRESS": shell.server.address}

    done = shell("tailor", RESUME, JOB, **elsewhere)

    assert (done.code, gemini.calls) == (4, [])
    assert "TEMPORAL_ADDRESS names an embedded server" in done.said
