"""A front end that stays up: many runs in one session, through `app` alone."""

import asyncio
import os
from unittest.mock import patch

import pytest

from app.delivery import deliver_stored
from app.events import Following
from app.prepare import prepare_analysis, prepare_tailoring
from app.runs import follow, go_on, look_at
from app.session import connect, settings_with
from app.state import finished_run
from domain.decision import Decision
from domain.errors import InputError
from tests.samples import JOB, RESUME, clean_environment


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    environment = clean_environment() | {"BULLETPROOF_HOME": str(tmp_path / "home")}
    with patch.dict(os.environ, environment, clear=True):
        yield settings_with(port=0)


async def test_runs_share_a_session_keep_their_own_settings_and_outlast_it(settings, capsys):
    events = []
    tell, wider = events.append, settings_with(limits={"max_words": 520})
    new = [
        prepare_tailoring(wider, RESUME, str(JOB), tell, review_plan=True),
        prepare_analysis(settings, RESUME, tell),
    ]
    async with asyncio.timeout(90), connect(settings, tell) as session:
        records = await asyncio.gather(*(each.start(session, tell) for each in new))
        waiting, analysed = await asyncio.gather(*(follow(session, r, tell) for r in records))
        run_id, revision = waiting.record.run_id, waiting.progress.revision
        assert (await look_at(session, run_id)).status == "awaiting_decision"

        with pytest.raises(InputError) as stale:
            await go_on(session, run_id, tell, Decision(action="approve", revision=revision + 1))
        assert stale.value.code == "decision_refused"
        await go_on(session, run_id, tell, Decision(action="approve", revision=revision))
        tailored = await follow(session, waiting.record, tell)

    assert (tailored.status, tailored.result.limits.max_words) == ("compliant", 520)
    assert (analysed.files.folder / "analysis.md").exists()
    assert {e.run_id for e in events if isinstance(e, Following)} == {r.run_id for r in records}
    assert finished_run(settings, run_id).result == tailored.result
    again = deliver_stored(settings, run_id, settings.home.parent / "again")
    assert (again.files.folder / "resume.pdf").exists()
    assert capsys.readouterr().out == ""
