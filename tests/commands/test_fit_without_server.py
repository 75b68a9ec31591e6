"""`fit` needs no Temporal when code alone scores, and a user cannot tell the difference."""

import asyncio

import pytest

from app.events import Notice, ignore
from app.fit import prepare_fit
from app.postings import postings_from
from domain.messages.requests import TailorRequest
from runtime.server.embedded import EmbeddedServer
from runtime.server.processes import Interest
from runtime.settings import Settings
from runtime.storage.store import RunRecord
from tests.samples import JOB, RESUME, example


def new_fit(home, **settings):
    postings, _ = postings_from([str(JOB)])
    return prepare_fit(Settings(home=home, **settings), RESUME, postings, {}, ignore)


def test_it_starts_no_server_and_leaves_a_run_like_any_other(shell):
    done = shell.cold("fit", RESUME, JOB, "--json", PYTHONPROFILEIMPORTTIME="1")

    assert "matching.fit" in done.stderr
    assert "temporalio" not in done.stderr
    assert not (shell.home / "server").exists()
    [run] = shell("list", "--json").json
    assert (run["workflow"], run["status"]) == ("AssessFit", "compliant")
    assert f"Run {run['run_id']}" in done.stderr
    assert shell("attach", run["run_id"], "--json").json == done.json
    assert shell("forget", run["run_id"]).code == 0
    assert not any((shell.home / "runs").iterdir())


@pytest.mark.parametrize(
    ("settings", "environment", "needed"),
    [
        ({}, {}, False),
        ({"writer": "offline"}, {"GEMINI_API_KEY": "key"}, False),
        ({}, {"GEMINI_API_KEY": "key"}, True),
        ({"writer": "paste"}, {}, True),
        ({"entailment": True}, {}, True),
        ({"writer": "offline"}, {"TEMPORAL_ADDRESS": "localhost:7233"}, True),
    ],
)
def test_a_model_or_an_external_server_needs_a_session(
    tmp_path, monkeypatch, settings, environment, needed
):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert new_fit(tmp_path, **settings).needs_session() is needed


def test_the_model_of_a_running_worker_is_still_used(tmp_path, monkeypatch):
    worker = Interest(every_run=True, hosts={"a model's queue": "localhost"})
    monkeypatch.setattr(EmbeddedServer, "interests", lambda _: [worker])
    assert new_fit(tmp_path).needs_session()


async def test_an_abandoned_run_is_named(tmp_path):
    new, told = new_fit(tmp_path), []
    request = TailorRequest(brief=example())
    new.store.save(RunRecord.of("tailor-left", "TailorResume", request, tmp_path, None))
    await new.assess_here(told.append)
    assert Notice("1 unfinished run: tailor-left. Use `attach` or `cancel`.", "hint") in told


async def test_an_interrupted_fit_stores_nothing(tmp_path):
    new = new_fit(tmp_path)
    scoring = asyncio.create_task(new.assess_here(lambda _: scoring.cancel()))
    with pytest.raises(asyncio.CancelledError):
        await scoring
    assert not any(new.store.root.iterdir())
