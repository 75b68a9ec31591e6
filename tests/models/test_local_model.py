"""The real commands against a real small model. docs/models.md says how to serve one.

Run with `-s` to see the figures, and every line by the model that was delivered.
"""

import os
from pathlib import Path

import pytest

from domain.comparison import Comparison
from domain.result import TailorResult
from domain.violations import untruths
from tests.samples import ROOT
from tests.shell import Done

pytestmark = pytest.mark.local_model

SETTINGS = ("BASE_URL", "MODEL", "API_KEY", "MAX_TOKENS", "TEMPERATURE", "RETRIES", "ITERATIONS")
RESUMES = Path(__file__).with_name("resumes")
PEOPLE = {
    "nurse": "odile.marchetti@example.com",
    "electrician": "t.achterberg@example.com",
    "bookkeeper": "priya.lindqvist@example.com",
}
CONTACT = """{"type": "object", "required": ["name", "email"], "additionalProperties": false,
"properties": {"name": {"type": "string"}, "email": {"type": "string", "format": "email"}}}"""
PROFILE = {"name": "Ines Varga", "age": 34, "email": "ines.varga@example.com"}


@pytest.fixture
def run(shell):
    """A command's exit code and JSON. Unlike `shell`, it waits as long as a slow model needs."""
    names = [f"BULLETPROOF_{name}" for name in SETTINGS]
    server = {name: os.environ[name] for name in names if name in os.environ}
    if names[0] not in server:
        pytest.skip("set BULLETPROOF_BASE_URL and BULLETPROOF_MODEL")

    def command(*arguments):
        process = shell.start(*arguments, "--writer=openai", "--out=out", "--json", **server)
        stdout, stderr = process.communicate(timeout=3600)
        assert "Traceback" not in stderr, stderr
        return Done(process.returncode, stdout, stderr)

    return command


def files_of(person):
    return RESUMES / f"{person}.md", RESUMES / f"{person}-job.md"


def assert_truthful(result, person, shell):
    bullets = [bullet for position in result.positions for bullet in position.bullets]
    by_model = [line.text for line in (*bullets, result.summary) if line.origin == "model"]
    own = sum(bullet.origin == "original" for bullet in bullets)
    rejected = [r for part in (*result.positions, result.summary) for r in part.rejected]
    print(
        f"\n{person}: {result.status}, {result.usage.model_calls} calls; "
        f"bullets: {len(bullets) - own} by the model, {own} fell back; "
        f"summary: {result.summary.origin}; "
        f"untrue lines refused: {sum(bool(untruths(r.violations)) for r in rejected)}",
        *by_model,
        sep="\n  ",
    )
    assert all(position.bullets for position in result.positions)
    assert not untruths(violation for _, violation in result.misses())
    resume, job = files_of(person)
    assert shell("check", "out/resume.md", "--against", resume, "--job", job).code == 0


@pytest.mark.parametrize("pattern", ["loop", "agent"])
def test_extract_reads_the_example_profile(run, pattern):
    text, schema = ROOT / "examples" / "profile.txt", ROOT / "examples" / "profile.schema.json"
    done = run("extract", text, "--schema", schema, "--pattern", pattern)

    print(f"\nprofile, {pattern}: {done.json['drafts']} drafts")
    assert done.json["data"] == PROFILE


@pytest.mark.parametrize("person", PEOPLE)
def test_extract_gives_valid_data_from_a_resume_or_none(run, shell, person):
    done = run("extract", files_of(person)[0], "--schema", shell.write("contact.json", CONTACT))

    data, advice = done.json["data"], done.json["advice"]
    print(f"\n{person}: {done.json['drafts']} drafts, {data}, {len(advice)} values flagged")
    if done.code == 0:
        assert data.keys() == {"name", "email"}
        assert data["email"] == PEOPLE[person]
    else:
        assert (done.code, data) == (1, None)


@pytest.mark.parametrize("person", PEOPLE)
def test_compare_delivers_only_the_enforced_side(run, shell, person):
    done = run("compare", *files_of(person))

    assert done.code in (0, 3), done.stderr
    comparison = Comparison.model_validate(done.json)
    assert_truthful(comparison.workflow, person, shell)
    single = comparison.single_prompt
    print("  single prompt:", single.unusable or sorted({v.rule for v in single.violations}))
    assert single.usage.model_calls == 1


@pytest.mark.parametrize("person", PEOPLE)
def test_tailor_as_an_agent_delivers_no_untruth(run, shell, person):
    done = run("tailor", *files_of(person), "--pattern=agent", "--on-deadlock=recommended")

    assert done.code in (0, 3), done.stderr
    assert_truthful(TailorResult.model_validate(done.json), person, shell)
