"""`--entailment`, with the real model: `pytest -m entailment`."""

import pytest

from tests.fakes.gemini import faithful, first
from tests.samples import JOB, RESUME

pytestmark = pytest.mark.entailment


def test_the_model_rejects_what_the_rules_let_through(shell, gemini):
    def with_a_new_tool(call):
        reply = faithful(call)
        for bullet in reply["bullets"]:
            bullet["text"] = bullet["text"].replace("forklifts and", "forklifts, cranes and")
        return reply

    gemini.script = first("P4", with_a_new_tool)
    flags = ("--entailment", "--drafting", "per-position", "--json")
    done = shell("tailor", RESUME, JOB, *flags, **gemini.env)

    last = done.json["positions"][3]
    assert done.code == 0
    assert [v["rule"] for v in last["rejected"][0]["violations"]] == ["claim-entailed"]
    assert "cranes" not in str(last["bullets"])


def test_the_model_confirms_related_work_for_fit(shell):
    line = "Answer staff questions about payslips and tax credits"
    shell.write("resume.md", f"# Ann Lee\n\n## Experience\n### Clerk, Tern\n2020 - 2024\n- {line}")
    shell.write("job.txt", "Clerk\n\nRequirements\n- Experience resolving employee pay queries")

    def status(*flags):
        done = shell(
            "fit", "resume.md", "job.txt", "--json", *flags, BULLETPROOF_EMBEDDING_MODEL=""
        )
        return done.json[0]["requirements"][0]["status"]

    assert (status(), status("--entailment")) == ("PARTIAL", "MATCHED")
