"""What leaves the server: nothing private, no long wait, and no way to act as the user."""

import asyncio
import json
from pathlib import Path

import pytest

from app.masking import Masking
from assistant import desk, runs
from assistant.outcome import Call, Outcome, public_id
from domain.errors import InputError
from domain.messages.requests import TailorRequest
from domain.messages.step import WriterPolicy
from domain.resume import Contact, Resume
from runtime.addresses import UnconfirmedAddress
from runtime.storage.store import RunRecord, RunStore
from tests.samples import example, position

ANN = Masking(
    [
        Resume(
            contact=Contact(name="Ann Müller", phone="(555) 010-0142", location="Leeds, UK"),
            positions=(position(1, "Ran the help line on 0113 496 0000"),),
        )
    ]
)


def text_of(result):
    return result.content[0].text


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("/home/am/Documents/out/resume.pdf", "~/Documents/out/resume.pdf"),
        ("/home/amuller/resume.pdf", "/home/[private]/resume.pdf"),
        ("/clients/Ann Müller/resume.pdf", "/clients/[private]/resume.pdf"),
        ("/clients/AnnCV/resume.pdf", "/clients/[private]/resume.pdf"),
        (
            "/jobs/2026-01-02-planner-123456/resume.pdf",
            "/jobs/2026-01-02-planner-123456/resume.pdf",
        ),
    ],
)
def test_a_path_holds_no_name(path, shown, monkeypatch):
    monkeypatch.setenv("HOME", "/home/am")
    assert ANN.path(Path(path)) == shown


def test_an_id_holds_no_name():
    assert ANN.public_words("Planner for Ann Muller, AMuller Ltd") == "Planner for Ltd"
    assert public_id("tailor-planner-123456", ANN) == "tailor-planner-123456"
    assert public_id("tailor-ann-s-job-3f9a12-2", ANN) == "3f9a12-2"


def test_an_error_is_masked():
    call = Call(ANN, "tailor-muller-3f9a12", {"resume": Path("/cv/Nan.md")})
    cause = 'tailor-muller-3f9a12: "Leeds, UK 555-010-0142" in Nan.md.answers.toml, /amuller/x'
    assert text_of(call.error(InputError(cause, "Ask Ann."))) == (
        '3f9a12: "[private] [private]" in <resume file>.answers.toml, /[private]/x Ask [NAME-1].'
    )


def test_only_a_mask_that_was_shown_is_restored():
    shown = ANN.text("0113 496 0000")
    assert ANN.restore(f"Ran {shown}") == "Ran 0113 496 0000"
    for mask in (ANN.text("(555) 010-0142"), "NAME-1", "[private]"):
        with pytest.raises(InputError, match="stands for nothing"):
            ANN.restore(f"Ran {mask}")


def test_an_outside_address_is_left_to_the_user():
    said = text_of(Call().error(UnconfirmedAddress("temporal", ["temporal.example:7233"])))
    assert "temporal.example:7233" in said
    assert "Only the user can allow" in said


def test_an_open_run_of_another_writer_is_out_of_reach(tmp_path, monkeypatch):
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path))
    for writer in ("gemini", "paste"):
        request = TailorRequest(brief=example(), writing=WriterPolicy(provider=writer))
        run_id = f"tailor-okafor-{writer.encode().hex()[:6]}"
        RunStore(tmp_path).save(RunRecord.of(run_id, "TailorResume", request, tmp_path, None))

    assert runs.named_run(Call(), b"pas".hex()).provider == "paste"
    with pytest.raises(InputError, match="No run"):
        runs.named_run(Call(), f"tailor-okafor-{b'gem'.hex()}")


async def test_slow_work_goes_on_behind_a_ticket(tmp_path, monkeypatch):
    async def slow(_):
        await may_end.wait()
        return Outcome("done", "Nothing.")

    monkeypatch.setattr(desk, "PATIENCE_SECONDS", 0.01)
    may_end, shared = asyncio.Event(), desk.Desk(tmp_path)
    waiting = json.loads(text_of(await shared.do(slow)))
    monkeypatch.undo()
    may_end.set()

    assert waiting["status"] == "running"
    assert json.loads(text_of(await shared.collect(waiting["run_id"])))["status"] == "done"


async def test_a_fault_does_not_quote_its_input(tmp_path):
    async def broken(_):
        raise ValueError("Ann Müller")

    result = await desk.Desk(tmp_path).do(broken)
    assert (result.is_error, "Ann" in text_of(result)) == (True, False)
