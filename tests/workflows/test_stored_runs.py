"""Run ids that collide, and runs that outlast the server's memory of them."""

import asyncio

import pytest

from app.starting import start
from cli.runs import resume_run
from cli.terminal import Terminal
from domain.batch import Application, Batch, BatchRequest
from domain.errors import InputError
from domain.messages.requests import TailorRequest
from runtime.deletion import erase
from runtime.runs import list_runs, reserve_run_id
from runtime.storage.store import BATCH, RunRecord
from runtime.uncollected_results import keep_results
from tests.samples import example


async def test_an_id_that_is_drawn_twice_is_given_once(temporal, monkeypatch):
    monkeypatch.setattr("runtime.storage.run_ids.new_run_id", lambda *_: "tailor-twice")
    ids = await asyncio.gather(*(reserve_run_id(temporal.session, "tailor") for _ in range(3)))
    assert set(ids) == {"tailor-twice", "tailor-twice-2", "tailor-twice-3"}


async def test_a_result_that_nobody_collected_outlasts_its_history(temporal, tmp_path):
    session, request = temporal.session, TailorRequest(brief=example())
    await start(session, "TailorResume", request, "tailor-kept", tmp_path)
    async with asyncio.timeout(90):
        while not session.store.load("tailor-kept").status:
            await keep_results(session)
            await asyncio.sleep(0.2)
    await erase(session, ["tailor-kept"])

    assert (await resume_run(session, Terminal(), "tailor-kept", None, None)).code == 0
    assert (tmp_path / "resume.docx").exists()


async def test_a_run_that_could_not_be_kept_has_expired_for_its_batch_too(temporal, tmp_path):
    session, own = temporal.session, TailorRequest(brief=example(), batch="batch-old")
    lines = (Application(job="job.md", run_id="tailor-old", status="compliant"),)
    request = BatchRequest(brief=own.brief, applications=lines)
    batch = Batch(run_id="batch-old", writer="offline", applications=lines)
    parent = RunRecord.of("batch-old", BATCH, request, tmp_path, None)
    session.store.save(parent.finished(batch, "compliant"))
    session.store.save(RunRecord.of("tailor-old", "TailorResume", own, tmp_path / "old", None))

    with pytest.raises(InputError, match="tailor-old has expired"):
        await resume_run(session, Terminal(), "tailor-old", None, None)
    assert {run.run_id: run.status for run in await list_runs(session)}["tailor-old"] == "expired"
    ending = await resume_run(session, Terminal(), "batch-old", None, None)
    assert (ending.code, ending.value.applications[0].status) == (3, "expired")
