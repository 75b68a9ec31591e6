"""A run can end between any two steps of a look at it."""

from types import SimpleNamespace

from app import service
from app.state import RunState


async def test_a_run_whose_end_is_stored_during_a_look_gets_its_files(monkeypatch):
    ended = RunState(SimpleNamespace(status="compliant", awaits_files=True, batch=""))
    delivered = RunState(SimpleNamespace(status="compliant", awaits_files=False))
    stored = iter([None, ended])

    async def session(_):
        return SimpleNamespace(store=SimpleNamespace(load=lambda _: None))

    async def look_at(*_):
        return ended

    monkeypatch.setattr(service.Service, "session", session)
    monkeypatch.setattr(service, "chosen_settings", lambda: None)
    monkeypatch.setattr(service, "finished_run", lambda *_: next(stored))
    monkeypatch.setattr(service, "look_at", look_at)
    monkeypatch.setattr(service, "deliver_stored", lambda *_: delivered)

    assert await service.Service().look("run") == (delivered, [])
