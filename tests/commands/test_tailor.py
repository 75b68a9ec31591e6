"""The commands, run as a user would, on the embedded server."""

import json
import os
import socket

import pytest

from domain.plan import HALT
from tests.fakes.gemini import BAD_KEY, KEY
from tests.samples import JOB, RESUME

FILES = {
    *("resume.md", "resume.txt", "resume.json", "resume.docx", "resume.pdf"),
    *("report.md", "report.html", "job.txt", "result.json"),
}
BARISTA = """\
# Noor Haddad
noor@example.com

## Experience

### Barista | Cinder Cafe
Jan 2023 - Present
- Prepare about 200 espresso drinks a shift
- Trained 4 new baristas on the till
- Cut milk waste by 15% with smaller jugs
"""
DEVOPS = """\
DevOps Engineer

Requirements:
- 3 years of experience with Terraform
- Experience with Kubernetes and AWS
- Experience training new staff
"""


def test_the_demo_is_compliant_offline_and_leaves_no_server(shell):
    done = shell.cold("tailor", RESUME, JOB, "--json")

    result = done.json
    folder = shell.folder / "out" / result["run_id"]
    assert (done.code, result["status"], result["writer"]) == (0, "compliant", "offline")
    assert (result["deadlock"], result["limits"]["min_words"]) == (None, 350)
    assert {path.name for path in folder.iterdir()} == FILES
    assert json.loads((folder / "result.json").read_text()) == result
    assert "Offline writer" in done.stderr
    assert "- Ran the site's OSHA safety program" in (folder / "resume.md").read_text()
    assert shell.server is None

    (folder / "resume.md").write_text("my own edits")
    assert shell("attach", result["run_id"]).code == 0
    assert (folder / "resume.md").read_text() == "my own edits"


def test_a_deadlock_waits_across_processes_and_a_gap_stays_a_gap(shell):
    files = shell.write("me.md", BARISTA), shell.write("job.txt", DEVOPS)
    halted = shell("tailor", *files, "--json")
    run = halted.json["run_id"]

    assert (halted.code, halted.json["status"]) == (4, "awaiting_decision")
    assert len(halted.json["deadlock"]["options"]) == 3
    assert HALT in halted.stderr
    assert f"approve {run}" in halted.stderr
    assert not (shell.folder / "out").exists()
    assert [(r["run_id"], r["status"]) for r in shell("list", "--json").json] == [
        (run, "awaiting_decision")
    ]

    refused = shell("reallocate", run, "P1=5")
    assert refused.code == 2
    assert "plan-reachable" in refused.stderr

    done = shell("approve", run, "--option", "1", "--out", "sent", "--json")
    assert (done.code, done.json["deadlock"]["chosen"]) == (0, 1)
    assert "Terraform" in done.json["fit"]["missing_keywords"]
    assert "Terraform" not in (shell.folder / "sent" / "resume.md").read_text()


def test_the_question_is_answered_at_the_prompt(shell):
    typed = "what?\nre-allocate P1=4 P3=5\n\n"
    done = shell(
        "tailor", RESUME, JOB, "--review-plan", "--on-deadlock", "ask", "--json", stdin=typed
    )

    assert "not one of the choices" in done.stderr
    assert "revision 2" in done.stderr
    assert [len(position["bullets"]) for position in done.json["positions"]] == [4, 5, 5, 4]


def test_one_answer_keeps_the_bullets_and_saves_the_choice(shell, tmp_path):
    short, home = RESUME.with_name("short-resume.md"), tmp_path / "another-home"
    asking = ("--on-deadlock", "ask", "--json")
    done = shell("tailor", short, JOB, *asking, stdin="always\n", BULLETPROOF_HOME=str(home))

    assert (done.code, done.json["limits"]["rules"]) == (0, "natural")
    assert not any(position["left_out"] for position in done.json["positions"])
    assert (home / "bulletproof.toml").read_text() == 'rules = "natural"\n'


def test_an_api_writer_writes_the_whole_page_under_the_natural_rules(shell, gemini):
    done = shell("tailor", RESUME, JOB, "--rules", "natural", "--json", **gemini.env)

    assert (done.code, done.json["status"]) == (0, "compliant")
    assert done.json["job_headings"]
    assert done.json["usage"]["model_calls"] == 2


def test_a_bad_key_pauses_with_its_remedy_and_attach_goes_on(shell, gemini):
    gemini.script = lambda call: BAD_KEY
    paused = shell("tailor", RESUME, JOB, "--json", **gemini.env)
    run = paused.json["run_id"]

    assert (paused.code, paused.json["status"]) == (4, "paused")
    assert "refused the API key" in paused.stderr
    assert KEY not in paused.said

    keyless = shell("attach", run)
    assert keyless.code == 2
    assert "No worker has a Gemini key" in keyless.stderr

    gemini.reset()
    done = shell("attach", run, "--json", BULLETPROOF_MODEL="another-model", **gemini.env)
    assert (done.code, done.json["model"], done.json["usage"]["model_calls"]) == (
        0,
        "another-model",
        2,
    )


def test_detach_needs_a_worker_and_takes_its_model(shell, gemini):
    alone = shell("tailor", RESUME, JOB, "--detach")
    assert alone.code == 2
    assert "No worker is running" in alone.stderr

    shell.worker(**gemini.env)
    started = shell("tailor", RESUME, JOB, "--detach", "--review-plan", "--json").json
    assert started["writer"] == "gemini"
    assert shell("cancel", started["run_id"]).code == 0
    assert shell("status", started["run_id"], "--json").json["status"] == "cancelled"


def test_an_unreachable_server_is_named(shell):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        done = shell("tailor", RESUME, JOB, TEMPORAL_ADDRESS=address)

    assert done.code == 2
    assert f"Temporal server at {address}" in done.stderr


@pytest.mark.live
def test_one_real_gemini_tailoring(shell):
    if not (key := os.environ.get("GEMINI_API_KEY")):
        pytest.skip("GEMINI_API_KEY is not set")
    model = os.environ.get("BULLETPROOF_MODEL", "")
    done = shell("tailor", RESUME, JOB, "--json", GEMINI_API_KEY=key, BULLETPROOF_MODEL=model)

    assert done.code in (0, 3), done.stderr
    bullets = [bullet for position in done.json["positions"] for bullet in position["bullets"]]
    assert any(bullet["origin"] == "model" for bullet in bullets)
    assert not [v for bullet in bullets for v in bullet["violations"] if v["family"] == "truth"]
