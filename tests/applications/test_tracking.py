"""`track`, `applications`, `list` and `forget --person`."""

import csv
import io
import shutil
from datetime import date
from pathlib import Path

import pytest

from app.applications import applications, as_csv, track
from app.review import tailored
from app.session import settings_with
from domain.answers import Answer, Answers
from domain.errors import InputError
from domain.revision import Place
from tests.samples import JOB, RESUME, example
from tests.shell import Shell


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    with Shell(tmp_path_factory.mktemp("tracking")) as shell:
        resume = shell.write("maya.md", RESUME.read_text(encoding="utf-8"))
        yield shell, shell("tailor", resume, JOB, "--offline", "--json").json["run_id"]


@pytest.fixture
def settings(made, tmp_path):
    """A copy of the home folder, with no Temporal history."""
    shutil.copytree(made[0].home / "runs", tmp_path / "runs")
    return settings_with(home=tmp_path)


def test_what_was_sent_stays_as_it_was_through_later_revisions(made, settings):
    run_id = made[1]
    assert [each.status for each in applications(settings)] == ["draft"]
    sent = track(settings, run_id, "sent", date(2026, 3, 2), "@Dana")
    [text] = (path for path in sent.files if path.suffix == ".txt")
    before = text.read_bytes()

    run = tailored(settings, run_id)
    with run.revising(run.stamp) as open_run:
        open_run.drop(Place(position="P1", number=1))
    for _ in range(2):
        track(settings, run_id, "interview", date(2026, 3, 9), "Bring the licence")
    track(settings, run_id, "interview", note="Room 4")

    [now] = applications(settings)
    assert (now.status, now.date) == ("interview", date(2026, 3, 9))
    assert now.notes == ("@Dana", "Bring the licence", "Room 4")
    assert text.read_bytes() == before != (run.record.out / "resume.txt").read_bytes()
    [row] = csv.DictReader(io.StringIO(as_csv([now]).decode()))
    assert row["notes"].startswith("'@Dana")


def test_only_a_change_of_words_makes_an_application_out_of_date(made, settings):
    resume = made[0].folder / "maya.md"
    text, changed = resume.read_text(encoding="utf-8"), []
    for saved in (text.replace("38%", "39%"), f"{text}\n\n"):
        resume.write_text(saved, encoding="utf-8")
        changed += [each.resume_changed for each in applications(settings)]
    assert changed == [True, False]


def test_an_unknown_run_cannot_be_tracked(settings):
    with pytest.raises(InputError, match="no run"):
        track(settings, "tailor-missing", "sent")


def test_confirming_a_line_adds_the_skill_to_it_and_does_not_repeat_it():
    resume = example().resume
    position = resume.positions[0]
    answers = Answers(answers=(Answer.yes("SAP", position, position.facts[0].text),))
    first, *rest = answers.applied_to(resume).positions[0].facts
    assert (first.details, tuple(rest)) == (("SAP",), position.facts[1:])


def test_the_commands_name_the_person_and_the_job_until_the_person_is_forgotten(made):
    shell, run_id = made
    about = {"run_id": run_id, "owner": "Maya Okafor", "company": "Northgate Outfitters"}
    assert shell("track", run_id, "--status", "sent", "--date", "2026-03-02").code == 0
    [application], [listed] = shell("applications", "--json").json, shell("list", "--json").json
    assert about.items() <= listed.items()
    assert (about | {"status": "sent", "date": "2026-03-02"}).items() <= application.items()
    assert shell("forget", "--person", "Maya").code == 2

    assert shell("forget", "--person", "okafor, MAYA", "--json").json["forgotten"] == [run_id]

    assert shell("applications", "--json").json == []
    assert not any(Path(file).exists() for file in application["files"])
    assert (shell.folder / "out" / run_id / "resume.pdf").exists()
