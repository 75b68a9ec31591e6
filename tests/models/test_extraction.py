"""Reading a schema, and judging a reply against it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from activities.validate import validate
from documents.json_schema import read_schema
from domain.errors import InputError
from domain.messages.step import Submission
from domain.messages.tasks import ExtractTask
from tasks.prompts import example_of
from tasks.registry import kind_of
from tests.samples import ROOT
from validators.replies.json_schema import Extracted, address_quoted, value_quoted

PROFILE = ROOT / "examples" / "profile.schema.json"
ORDER = {
    "type": "object",
    "properties": {
        "code": {"type": "string"},
        "paid": {"type": "boolean"},
        "due": {"type": "string", "format": "date"},
        "email": {"type": "string", "format": "email"},
        "lines": {"type": "array", "items": {"$ref": "#/$defs/line"}},
    },
    "$defs": {
        "line": {
            "required": ["count"],
            "properties": {
                "count": {"type": "integer", "minimum": 1},
                "price": {"anyOf": [{"type": "number"}, {"type": "null"}]},
            },
        }
    },
}
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


def task_of(schema):
    return ExtractTask(text="", json_schema=json.dumps(schema))


def judged(reply, schema=ORDER, **more):
    return validate(Submission(task=task_of(schema), text=reply, **more))


@pytest.mark.parametrize(
    "reply",
    [
        '```json\n{"code": "12"}\n```',
        'Here it is [as asked] :-{ \n{"code": "12"} Hope that helps {}',
        '<think>{"code": "perhaps 13"}</think>{"code": "12"}',
        'It may be {"code": "perhaps 13"}.</think>\n{"code": "12"}',
        '{"code": "12",}',
        '{"code": 12}',
        f'The schema is {json.dumps(ORDER)}, so: {{"code": "12"}}',
        '<tool_call>{"name": "check_draft", "arguments": {"draft": {"code": "12"}}}</tool_call>',
    ],
)
def test_what_needs_no_model_is_mended(reply):
    assert judged(reply).accepted.text == '{"code": "12"}'


@pytest.mark.parametrize("arguments", [{"draft": {"code": "1"}}, {"code": "1"}, {"draft": "{}"}])
def test_a_tool_calls_draft_is_found_however_it_is_wrapped(arguments):
    assert not judged(json.dumps(arguments), tool="check_draft").violations


def test_types_are_mended_at_any_depth():
    verdict = judged('{"paid": "true", "lines": [{"count": "2", "price": "9.50"}]}')
    assert json.loads(verdict.accepted.text) == {
        "paid": True,
        "lines": [{"count": 2, "price": 9.5}],
    }


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ('{"lines": [{"count": "007"}]}', "$.lines[0].count"),
        ('{"lines": [{"count": "2.5"}]}', "$.lines[0].count"),
        ('{"lines": [{"count": "0"}]}', "minimum"),
        ('{"lines": [{"count": true}]}', "integer"),
        ('{"lines": [{}]}', "'count' is a required"),
        ('{"code": 1.10}', "$.code"),
        ('{"due": "2026-02-30"}', "date"),
        ('{"email": "ask me @ home"}', "email"),
        ('{"lines": [{"count": 1, "price": NaN}]}', "NaN"),
        ('{"code": "\\ud83d"}', "broken character"),
        ('{"code": "1", "lines": [{"count": 1}', "broken"),
        ('{"code": oops, "more": {"paid": true}}', "broken"),
        ('<think>It is {"code": "1"}', "no JSON"),
        (json.dumps(ORDER), "repeats the schema"),
        (json.dumps({"type": "object", "properties": {"code": "1"}}), "repeats the schema"),
        ('{"a": ' * 100 + "1" + "}" * 100, "nested"),
        ("[" * 100_000, "deep"),
        (example_of("extract")[-1], "the example"),
        ("", "no JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_all_else_is_sent_back_with_the_reason(reply, reason):
    verdict = judged(reply)
    assert not verdict.accepted.text
    assert reason in verdict.violations[0].message


@given(VALUES)
def test_a_valid_value_is_delivered_unchanged(value):
    assert json.loads(judged(f"```json\n{json.dumps(value)}\n```", {}).accepted.text) == value


@given(st.text(alphabet='{}[]",:\\ 1a-e.') | VALUES.map(json.dumps))
def test_any_reply_is_either_accepted_or_refused(reply):
    verdict = judged(reply)
    assert bool(verdict.violations) != bool(verdict.accepted.text)


def test_a_value_that_the_text_lacks_is_pointed_out():
    data = {"name": "ANA  ruiz", "age": 34, "pay": 1200, "pets": [3, "Ruiz Jr"], "ok": True}
    advice = value_quoted(Extracted(data, {}, "Ana Ruiz, aged thirty-four, earns $1,200."))
    assert [violation.message.split(":")[0] for violation in advice] == ["$.pets[0]", "$.pets[1]"]


@pytest.mark.parametrize(
    "schema",
    [
        ORDER,
        {"type": "object"},
        {"type": "array"},
        {"type": "object", "properties": {"a": {"type": "string"}}, "required": ["b"]},
        {"type": "object", "properties": {"a": True}},
        {"oneOf": [{"type": "string"}, {"type": "null"}]},
    ],
)
def test_a_model_is_held_to_no_simplified_schema_that_could_shut_out_the_answer(schema):
    assert kind_of(task_of(schema)).schema() == {}
    assert kind_of(task_of(json.loads(read_schema(PROFILE)))).schema()["required"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{'type': 'object'}", "not JSON"),
        ('{"maximum": NaN}', "not JSON"),
        ("[]", "JSON object"),
        ('{"type": "text"}', r"At \$.type"),
        ('{"properties": {"a": {"pattern": "("}}}', "regex"),
        ('{"name": "string", "age": "integer"}', "would check nothing"),
        ('{"$schema": 7, "type": "object"}', "draft"),
        ('{"$schema": "draft-99", "type": "object"}', "draft"),
        ('{"items": {"$ref": "#/$defs/gone"}}', "not in the file"),
        ('{"items": {"$ref": "other.json"}}', "not in the file"),
        ('{"$ref": "#"}', "without end"),
        ('{"properties": {"a": {"$ref": "#/properties/a"}}}', "without end"),
        ('{"not":' * 2000 + "{}" + "}" * 2000, "too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_schema_that_cannot_be_used_is_refused_with_the_cause(tmp_path, text, cause):
    (path := tmp_path / "schema.json").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_schema(path)


def test_a_remote_reference_is_refused_and_never_fetched(tmp_path, server):
    connections = []
    server.verify_request = lambda *request: connections.append(request)
    (path := tmp_path / "schema.json").write_text(json.dumps({"items": {"$ref": server.url}}))
    with pytest.raises(InputError, match="Nothing is fetched"):
        read_schema(path)
    assert connections == []


@pytest.mark.parametrize("draft", ["draft-04", "draft-07"])
def test_an_older_draft_and_a_recursive_schema_work(tmp_path, draft):
    tree = {"type": "array", "items": {"$ref": "#/definitions/tree"}}
    schema = {"$schema": f"http://json-schema.org/{draft}/schema#", "definitions": {"tree": tree}}
    (path := tmp_path / "schema.json").write_text(json.dumps(schema | tree), encoding="utf-16")
    read = json.loads(read_schema(path))

    assert not judged("[[], [[]]]", read).violations
    assert "$[1][0]" in judged("[[], [1]]", read).violations[0].message


@pytest.mark.parametrize(
    ("value", "source"),
    [
        ("ana.ruiz@example.com", "Write to Ana.Ruiz@Example.com."),
        ("ana@example.com", "Ana <ana@example.com>"),
        ("ana@example.com", "ana at example dot com"),
        ("ana@example.com", "She is at ana [at] example [dot] com"),
        ("ana@example.com", "Reach her at ana@example.com"),
        ("https://example.com/ana/", "see www.example.com/ana"),
        ("Ana Ruiz", "no name here"),
    ],
)
def test_an_address_passes_in_any_spelling_that_the_text_has(value, source):
    assert address_quoted(Extracted({"to": [value]}, {}, source)) == []


@pytest.mark.parametrize(
    "value",
    ["ana@example.com", "ruiz@example.com", "ana.ruiz@example.co", "https://example.org/an"],
)
def test_a_miscopied_address_is_sent_back_with_the_right_one(value):
    task = ExtractTask(text="ana.ruiz@example.com, https://example.org/ana", json_schema="{}")
    verdict = validate(Submission(task=task, text=json.dumps({"to": value})))

    [violation] = verdict.violations
    assert (violation.rule, verdict.accepted.text) == ("address-quoted", "")
    assert violation.message.endswith(("has ana.ruiz@example.com.", "has https://example.org/ana."))
