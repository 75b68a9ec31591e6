"""`extract` and `compare`, as a user runs them."""

import json

from tests.fakes.gemini import SUMMARY
from tests.samples import JOB, RESUME, ROOT

TEXT, SCHEMA = ROOT / "examples" / "profile.txt", ROOT / "examples" / "profile.schema.json"
PROFILE = {"name": "Ines Varga", "age": 43, "email": "ines.varga@example.com"}
LIE = "Saved $9M a year by leading the move of every warehouse of the company to SAP"


def test_extract_prints_and_saves_valid_data_and_a_failure_leaves_none(shell, server):
    arguments = ("extract", "-", "--schema", SCHEMA, "--out", "out", "--json")
    data = shell.folder / "out" / "data.json"
    server.script = lambda _: PROFILE
    done = shell(*arguments, stdin=TEXT.read_text(), **server.env)
    assert (done.code, done.json["data"], json.loads(data.read_text())) == (0, PROFILE, PROFILE)
    assert "Check $.age: 43 is not in the text" in done.stderr

    server.script = lambda _: {"name": "Ines Varga"}
    done = shell(*arguments, stdin=TEXT.read_text(), **server.env)
    assert (done.code, done.json["data"], data.exists()) == (1, None, False)
    assert "failed after 3 retries" in done.stderr


def test_extract_exits_2_on_a_bad_schema_and_with_no_model(shell):
    bad = shell("extract", TEXT, "--schema", shell.write("bad.json", '{"type": "text"}'))
    alone = shell("extract", TEXT, "--schema", SCHEMA)

    assert (bad.code, alone.code) == (2, 2)
    assert "not a valid JSON Schema" in bad.stderr
    assert "needs a model" in alone.stderr


def test_compare_holds_both_sides_to_the_same_limits_and_writes_only_one(shell, server):
    single = {"positions": [{"id": "P1", "bullets": [{"facts": [1], "text": LIE}]}]}
    server.script = lambda call: single | {"summary": SUMMARY} if call.stage == "other" else None
    arguments = ("--words", "900-1000", "--out", "out", "--json", "--pattern", "agent")
    done = shell("compare", RESUME, JOB, *arguments, **server.env)

    result, rules = done.json["workflow"], {rule["rule"]: rule for rule in done.json["rules"]}
    assert done.code in (0, 3)
    assert result["deadlock"]["chosen"]
    [call] = [call for call in server.calls if call.stage == "other"]
    assert "{min_words}-{max_words} words".format(**result["limits"]) in call.system
    assert "tools" not in call.body
    assert not any(private in str(call.body) for private in ("Okafor", "example.com"))
    for name in ("number-traceable", "positions-complete", "bullet-count"):
        sides = rules[name]["single_prompt"]["status"], rules[name]["workflow"]["status"]
        assert sides == ("FAIL", "PASS")
    assert LIE in done.stderr
    files = (shell.folder / "out").iterdir()
    assert [file.name for file in files if b"$9M" in file.read_bytes()] == ["comparison.json"]
