"""The writer for OpenAI-compatible servers, through the real SDK."""

import time
from dataclasses import replace

import pytest

from domain.messages.step import Reply, Step, ToolCall, Turn, WriterPolicy
from tailoring.planning.feasibility import feasible_plan
from tailoring.selection import tasks_of
from tasks.prompts import prompt_for
from tests.fakes.gemini import PROXY_PAGE, Raw
from tests.fakes.openai import MODEL, FakeOpenAI, completion, refusal
from tests.samples import example
from writers.openai.writer import OpenAIWriter
from writers.writer import AnsweredReply, ModelSettings, Prompt, ServiceFault

KEY = "sk-local-4471"
PROMPT = Prompt(system="Rules.", user="Facts.", schema={"type": "object"}, offer="Call the tool.")
AGENT = replace(PROMPT, may_call=True)


def writer_for(server, **settings):
    return OpenAIWriter(ModelSettings(**{"base_url": server.url, "model": MODEL} | settings))


def formats(server):
    return [call.body.get("response_format", {}).get("type") for call in server.calls]


async def fault_from(writer, prompt=PROMPT):
    with pytest.raises(ServiceFault) as caught:
        await writer.write(prompt)
    return caught.value


async def test_a_request_holds_the_example_the_schema_and_only_the_settings_given(server):
    server.script = lambda _: "{}"
    prompt = replace(PROMPT, example=("Other facts.", "Their answer."))
    reply = await writer_for(server, temperature=0, max_tokens=99, api_key=KEY).write(prompt)

    [call] = server.calls
    assert (call.path, call.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert [m["content"] for m in call.messages] == ["Rules.", *prompt.example, "Facts."]
    assert call.body["response_format"]["json_schema"]["schema"] == PROMPT.schema
    assert (call.body["temperature"], call.body["max_tokens"]) == (0, 99)
    assert "top_p" not in call.body
    assert (reply.text, reply.model, reply.usage.output_tokens) == ("{}", MODEL, 40)


@pytest.mark.parametrize(
    "refused",
    [refusal(400, "Bad request"), refusal(422, "Extra field"), refusal(500, "No response_format")],
)
async def test_a_refused_format_is_dropped_and_not_tried_again(server, refused):
    server.script = lambda call: refused if "response_format" in call.body else "{}"
    writer = writer_for(server)
    replies = [await writer.write(PROMPT), await writer.write(PROMPT)]

    assert formats(server) == ["json_schema", "json_object", None, None]
    assert [(reply.text, reply.usage.model_calls) for reply in replies] == [("{}", 1)] * 2
    assert [reply.usage.requests for reply in replies] == [3, 1]


async def test_a_first_draft_is_asked_for_cold_and_a_correction_warmer(server):
    server.script = lambda _: "{}"
    await writer_for(server).write(PROMPT)
    await writer_for(server).write(replace(PROMPT, correcting=True))

    assert [call.body["temperature"] for call in server.calls] == [0.2, 0.7]


async def test_a_refused_temperature_is_left_out(server):
    refused = refusal(400, "Unsupported value: 'temperature' does not support 0.2")
    server.script = lambda call: refused if "temperature" in call.body else "{}"

    assert (await writer_for(server).write(PROMPT)).text == "{}"
    assert formats(server) == ["json_schema"] * 2


@pytest.mark.parametrize(("provider", "local"), [("openai", True), ("gemini", False)])
def test_a_local_model_gets_an_example_and_bounded_lists_but_no_empty_shape(provider, local):
    task = tasks_of(example(), feasible_plan(example()))[0]
    prompt = prompt_for(
        Turn(step=Step(name="P1", writing=WriterPolicy(provider=provider), task=task))
    )

    assert bool(prompt.example) is local
    assert ("maxItems" in prompt.schema["properties"]["bullets"]) is local
    assert ('"text": ""' not in prompt.system) is local


async def test_one_refused_schema_does_not_cost_the_others_their_mode(server):
    hard = replace(PROMPT, schema={"type": "array"})
    server.script = lambda call: refusal(400, "grammar") if "array" in str(call.body) else "{}"
    writer = writer_for(server)
    await writer.write(hard)
    await writer.write(PROMPT)

    assert formats(server) == ["json_schema", None, "json_schema"]


@pytest.mark.parametrize(
    "refused", [refusal(400, "tiny does not support tools"), refusal(500, "tools require --jinja")]
)
async def test_without_tools_the_offer_is_withdrawn_and_earlier_calls_become_text(server, refused):
    server.script = lambda call: refused if "tools" in call.body else "{}"
    earlier = Reply(calls=(ToolCall(id="a", name="check_draft", arguments="[1]"),))
    await writer_for(server).write(replace(AGENT, exchanges=(AnsweredReply(earlier, ("No.",)),)))

    offered, plain = server.calls
    assert (offered.system, plain.system) == ("Rules.\nCall the tool.", "Rules.")
    assert [m["role"] for m in offered.messages[2:]] == ["assistant", "tool"]
    assert [tuple(m.values()) for m in plain.messages[2:]] == [
        ("assistant", "[1]"),
        ("user", "No."),
    ]
    assert formats(server) == [None, "json_schema"]


@pytest.mark.parametrize(
    ("complaint", "cap"),
    [
        ("Use 'max_completion_tokens' instead of 'max_tokens'.", {"max_completion_tokens"}),
        ("This model's maximum context length is 4096 tokens.", set()),
    ],
)
async def test_a_refused_token_cap_is_renamed_or_dropped(server, complaint, cap):
    server.script = lambda call: refusal(400, complaint) if "max_tokens" in call.body else "{}"
    await writer_for(server).write(PROMPT)

    assert {name for name in server.calls[1].body if name.startswith("max_")} == cap
    assert formats(server) == ["json_schema"] * 2


@pytest.mark.parametrize(
    ("reply", "kind", "words", "requests"),
    [
        (refusal(401, f"Incorrect API key provided: {KEY}"), "setup", "BULLETPROOF_API_KEY", 1),
        (refusal(400, "Incorrect API key provided"), "setup", "BULLETPROOF_API_KEY", 1),
        (refusal(404, f"model '{MODEL}' not found"), "setup", f'know the model "{MODEL}"', 1),
        (refusal(400, "Server is pinned to 'other'"), "setup", "BULLETPROOF_MODEL", 1),
        (refusal(429, "insufficient_quota"), "setup", "no credit", 1),
        (refusal(402, "Payment required"), "setup", "no credit", 1),
        (refusal(429, "Limit on requests per day"), "quota", "quota", 1),
        (refusal(429, "Slow down"), "transient", "requests_per_minute", 1),
        (refusal(500, "Out of memory"), "transient", "HTTP 500", 1),
        (refusal(400, "exceeds the available context size"), "setup", "context length", 2),
        (refusal(400, f"No reason, {KEY}"), "setup", "refused the request", 3),
        (Raw(404, "404 page not found", "text/plain"), "setup", "ends in /v1", 1),
        (PROXY_PAGE, "transient", "chat API", 1),
        (Raw(200, {"choices": []}), "transient", "chat API", 1),
        (Raw(200, {"error": "Unexpected endpoint"}), "transient", "ends in /v1", 1),
        (Raw(200, '{"choices": [{"mess'), "transient", "chat API", 1),
    ],
)
async def test_each_fault_has_its_remedy_and_never_the_key(server, reply, kind, words, requests):
    server.script = lambda _: reply
    fault = await fault_from(writer_for(server, api_key=KEY))

    assert (fault.kind, len(server.calls), fault.requests) == (kind, requests, requests)
    assert words in str(fault)
    assert KEY not in str(fault)


async def test_a_rate_limit_is_waited_out_as_the_server_says(server):
    server.script = lambda _: refusal(429, "Slow down", Retry_After="7")
    assert (await fault_from(writer_for(server))).wait_seconds == 7


async def test_a_named_limit_on_requests_is_learnt(server):
    server.script = lambda _: refusal(429, "Rate limit on requests per min (RPM): Limit 3, Used 3")
    assert (await fault_from(writer_for(server))).per_minute == 3


async def test_a_router_with_no_tools_for_the_model_is_asked_without_them(server):
    no_tools = refusal(404, "No endpoints found that support tool use.")
    server.script = lambda call: no_tools if "tools" in call.body else "{}"
    assert (await writer_for(server).write(AGENT)).text == "{}"


@pytest.mark.parametrize(
    ("words", "tokens", "cut"),
    [(4000, 4096, True), (4000, 2050, True), (4000, 4700, False), (4000, 0, False)],
)
async def test_a_prompt_that_the_server_cut_is_not_taken_for_answered(server, words, tokens, cut):
    answer = completion("{}")
    answer.body["usage"]["prompt_tokens"] = tokens
    server.script = lambda _: answer
    writer, prompt = writer_for(server), replace(PROMPT, user="word " * words)

    if cut:
        fault = await fault_from(writer, prompt)
        assert (fault.kind, "OLLAMA_CONTEXT_LENGTH" in str(fault)) == ("setup", True)
    else:
        assert (await writer.write(prompt)).text == "{}"


async def test_a_slow_server_gets_the_whole_time_out_and_no_more(server):
    server.script = lambda _: time.sleep(0.3) or "{}"
    writer = writer_for(server)
    fault = await fault_from(writer, replace(PROMPT, timeout_seconds=0.05))

    assert (fault.kind, "within 0.05 s. Raise timeout_seconds" in str(fault)) == ("transient", True)
    assert (await writer.write(PROMPT)).text == "{}"


async def test_a_stopped_server_is_an_outage():
    stopped = FakeOpenAI()
    stopped.close()
    fault = await fault_from(writer_for(stopped))
    assert (fault.kind, "cannot be reached" in str(fault)) == ("transient", True)


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ({"base_url": None}, "BASE_URL"),
        ({"base_url": " "}, "BASE_URL"),
        ({"base_url": "localhost:11434"}, "BASE_URL"),
        ({"base_url": "http://localhost:port/v1"}, "BASE_URL"),
        ({"model": None}, "MODEL"),
        ({"api_key": "“sk-1”"}, "API_KEY"),
    ],
)
def test_a_missing_or_mistyped_setting_is_named_and_has_no_default(server, settings, name):
    with pytest.raises(ServiceFault, match=f"BULLETPROOF_{name}"):
        writer_for(server, **settings)


async def test_no_variable_proxy_or_redirect_sends_a_prompt_elsewhere(server, monkeypatch):
    elsewhere = FakeOpenAI()
    for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "http_proxy"):
        monkeypatch.setenv(name, elsewhere.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "meant-for-openai")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer meant-for-openai")
    server.script = lambda _: refusal(307, "", Location=f"{elsewhere.url}/chat/completions")
    fault = await fault_from(writer_for(server))
    elsewhere.close()

    assert (fault.kind, elsewhere.calls) == ("setup", [])
    assert "meant-for-openai" not in str(server.calls[0].headers)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (completion('{"a": ', "length"), {"cut_off": True, "text": '{"a": '}),
        (completion("I", "content_filter"), {"blocked": "CONTENT_FILTER"}),
        (completion(refusal="No."), {"blocked": "REFUSAL"}),
        (completion(None), {}),
        (completion([{"type": "thinking"}, {"type": "text", "text": "{}"}]), {"text": "{}"}),
        (
            completion(tool_calls=[{"function": {"name": "f", "arguments": {"a": 1}}}]),
            {"calls": (ToolCall(id="call00001", name="f", arguments='{"a": 1}'),)},
        ),
    ],
)
async def test_the_ways_in_which_servers_answer_are_understood(server, given, expected):
    server.script = lambda _: given
    reply = await writer_for(server).write(AGENT)
    assert reply == Reply(model=MODEL, usage=reply.usage, **expected)
