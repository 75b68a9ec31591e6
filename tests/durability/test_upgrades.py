"""What earlier releases left behind still works. docs/durability.md says what to do if not."""

import shutil
from base64 import b64decode

import pytest
from temporalio import workflow
from temporalio.api.common.v1 import Payload
from temporalio.worker import Replayer

from app.applications import applications
from app.events import ignore
from app.people import people
from app.revise import revisable
from app.writer_choice import saved_choice
from documents.answers import AnswersFile
from documents.resumes import read_resume
from runtime.codec import data_converter, encryption_for
from runtime.settings import Settings
from runtime.workers import WORKFLOWS, sandbox
from tests.durability.histories import RELEASES, SUFFIX, VERSION, load, started
from tests.durability.record import ATTESTED, CORRECTED_PHONE
from tests.letters.samples import TEXT

HISTORIES = sorted(RELEASES.glob(f"*/histories/*{SUFFIX}"))


@workflow.defn(name="AnalyzeResume", sandboxed=False)
class ChangedCarelessly:
    @workflow.run
    async def run(self, _: object) -> None:
        await workflow.sleep(1)


def replayer(*workflows):
    return Replayer(
        workflows=workflows, workflow_runner=sandbox(), data_converter=data_converter(None)
    )


async def test_every_recorded_history_replays():
    async def histories():
        for path in HISTORIES:
            yield load(path)

    replayed = await replayer(*WORKFLOWS).replay_workflows(
        histories(), raise_on_replay_failure=False
    )

    names = {load(path).run_id: str(path.relative_to(RELEASES)) for path in HISTORIES}
    assert {names[run]: error for run, error in replayed.replay_failures.items()} == {}


def test_every_workflow_has_a_history_from_this_release():
    latest = RELEASES.glob(f"{VERSION}/histories/*{SUFFIX}")
    recorded = {started(load(path)).workflow_type.name for path in latest}

    assert {defined.__name__ for defined in WORKFLOWS} - recorded == set()


async def test_a_careless_change_does_not_replay():
    history = load(next(path for path in HISTORIES if path.name.startswith("AnalyzeResume")))

    with pytest.raises(workflow.NondeterminismError):
        await replayer(ChangedCarelessly).replay_workflow(history)


@pytest.mark.parametrize("stored", sorted(RELEASES.glob("*/stored")), ids=lambda p: p.parent.name)
def test_a_stored_run_opens_with_no_history_behind_it(shell, stored):
    shutil.copytree(stored, shell.folder, dirs_exist_ok=True)
    [run] = (folder.name for folder in (shell.home / "runs").iterdir())

    result = shell("status", run, "--json").json
    first = result["positions"][0]["bullets"][0]["text"]
    assert (result["status"], result["limits"]["min_words"]) == ("compliant", 340)

    assert shell("attach", run, "--out", "again").code == 0
    assert first in (shell.folder / "again" / "resume.md").read_text()

    reworded = first.replace(" a day", " each day")
    revised = shell("revise", run, "P1-B1", "--text", reworded)
    assert reworded != first
    assert revised.code == 0, revised.said
    assert reworded in (shell.folder / "again" / "resume.md").read_text()
    answers = AnswersFile(shell.folder / "resume.md", "Maya Okafor").load().answers
    assert [answer.used for answer in answers] == [True, False]


@pytest.fixture
def stored_by_0_2(tmp_path, monkeypatch):
    shutil.copytree(RELEASES / "0.2.0" / "stored", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return Settings(home=tmp_path / "home")


def test_a_sent_application_opens_with_its_letter_and_its_edit_can_be_undone(stored_by_0_2):
    [sent] = applications(stored_by_0_2)
    assert (sent.status, sent.notes) == ("sent", ("By e-mail",))
    assert {"resume.pdf", "letter.pdf"} <= {path.name for path in sent.files if path.exists()}

    with revisable(stored_by_0_2, sent.run_id, ignore) as run:
        assert run.record.letters[-1].body.text == TEXT
        assert ATTESTED in run.version.result.model_dump_json()
        out = run.undo().folder
    assert ATTESTED not in (out / "resume.md").read_text()
    assert "inventory accuracy from 94%" in (out / "letter.txt").read_text()


def test_the_web_app_s_library_opens_with_its_correction(stored_by_0_2):
    [[resume]] = (person.resumes for person in people(stored_by_0_2))
    [job] = resume.library.jobs(resume.id)

    assert (resume.entry.name, job.posting.company) == ("Maya.md", "Northgate Outfitters")
    assert read_resume(resume.path).contact.phone == CORRECTED_PHONE
    assert saved_choice(stored_by_0_2).writer == "paste"


async def test_what_0_2_encrypted_opens_with_its_key_file(tmp_path):
    (tmp_path / "encryption.key").write_text("ab" * 32)
    sealed = b64decode(
        "Ci0KCGVuY29kaW5nEiFiaW5hcnkvYnVsbGV0cHJvb2YtemxpYi1hZXMtZ2NtLTEKEgoGa2V5LWlkEgg4NWRlMjg4"
        "MhJMgKZMI/LXmiMzMGwtiTTdYXjlV1uzoTsFttyPf27RMW5zA9J98yn4Jh3cCoGu1QaGP9+z7kfZTLZpxgSz8Aox"
        "gZeWqWTrFBe3jodj4w=="
    )

    converter = data_converter(encryption_for(Settings(home=tmp_path)))

    assert await converter.decode([Payload.FromString(sealed)]) == ["Tern Freight"]
