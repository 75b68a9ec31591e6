"""The reviewer is loaded when it is first needed, outside any time-out, and the user is told."""

import threading
from dataclasses import replace

import pytest
from temporalio.exceptions import ApplicationError
from temporalio.testing import ActivityEnvironment

from activities import validate as validation
from app.meaning import reviewer_download, reviewer_news
from domain.messages.step import Submission
from domain.messages.tasks import SummaryTask
from tests.samples import example
from writers import embedding, reviewer
from writers.hub import HubModel


@pytest.fixture
def download(monkeypatch):
    """The reviewer's, which fails once this event is set."""
    ends = threading.Event()

    def downloaded(_):
        ends.wait(10)
        raise ConnectionError

    monkeypatch.delenv(reviewer.MODEL.variable, raising=False)
    monkeypatch.setattr(reviewer, "MODEL", replace(reviewer.MODEL))
    monkeypatch.setattr(HubModel, "_cached", lambda _: None)
    monkeypatch.setattr(HubModel, "_downloaded", downloaded)
    monkeypatch.setattr(embedding, "closeness", lambda: lambda *_: 0.0)
    monkeypatch.setattr(validation, "HEARTBEAT_SECONDS", 0.01)
    yield ends
    ends.set()


def judge(worker, rewording=True):
    task = SummaryTask(brief=example(rewording=rewording))
    return worker.run(validation.validate, Submission(task=task, text="no JSON"))


def test_a_validation_heartbeats_through_a_download_of_which_the_user_hears(download):
    worker, heard = ActivityEnvironment(), []

    def look():
        if notice := reviewer_download():
            heard.append((notice, *reviewer_news("paste")))
            download.set()

    worker.on_heartbeat = look
    assert judge(worker).violations
    on_a_form, of_a_run = heard[0]
    assert "292 MB" in on_a_form
    assert of_a_run == on_a_form
    assert reviewer_download() == ""
    assert "by rules alone" in reviewer_news("paste")[0]
    assert reviewer_news("offline") == []


def test_the_offline_writer_loads_no_reviewer(download):
    assert judge(ActivityEnvironment(), rewording=False).violations
    assert reviewer_news("paste") == []


def test_a_worker_that_is_stopping_does_not_wait_for_a_download(download):
    worker = ActivityEnvironment()
    worker.worker_shutdown()
    with pytest.raises(ApplicationError, match="being fetched"):
        judge(worker)
