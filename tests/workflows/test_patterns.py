"""Both ways of self-correction, through both real SDKs."""

import json
from contextlib import AsyncExitStack

import pytest

from domain.extraction import ExtractRequest, ExtractResult
from domain.messages.step import ENTAILMENT_QUEUE, QUEUE, WriterPolicy
from domain.messages.tasks import ExtractTask
from runtime.settings import Settings
from runtime.workers import workers_for
from tests.fakes.gemini import candidate, faithful
from tests.fakes.openai import MODEL, FakeOpenAI, completion, refusal, tool_calls
from tests.samples import ROOT

TASK = ExtractTask(
    text=(ROOT / "examples" / "profile.txt").read_text(),
    json_schema=(ROOT / "examples" / "profile.schema.json").read_text(),
)
GOOD = {"name": "Ines Varga", "age": 34, "email": "ines.varga@example.com"}
BAD = GOOD | {"age": "thirty-four"}
SIGNATURE = "q83v7w=="
LIE = {"facts": [1], "text": "Saved $9M " + "for the carrier and its customers " * 3}


class Model:
    """A provider's fake server, and how that provider spells things."""

    def __init__(self, provider, server, temporal):
        self.provider, self.server, self.temporal = provider, server, temporal

    def checks(self, *drafts, name="check_draft"):
        if self.provider == "openai":
            return tool_calls(*({"draft": draft} for draft in drafts), name=name)
        calls = (
            {"id": f"id{n}", "name": name, "args": {"draft": draft}}
            for n, draft in enumerate(drafts)
        )
        return candidate(*({"functionCall": c, "thoughtSignature": SIGNATURE} for c in calls))

    def cut_off(self, text):
        if self.provider == "openai":
            return completion(text, "length")
        return candidate({"text": text}, finish="MAX_TOKENS")

    def sent(self, number):
        return json.dumps(self.server.calls[number].body)

    @property
    def tool_offered(self):
        return ["tools" in call.body for call in self.server.calls]

    async def extract(self, pattern, *replies):
        """The model gives these replies in turn, and then the last one for ever."""
        if replies:
            self.server.script = lambda _: replies[min(len(self.server.calls), len(replies)) - 1]
        writing = WriterPolicy(provider=self.provider, pattern=pattern)
        request = ExtractRequest(task=TASK, writing=writing)
        return await self.temporal.run("Extract", request, ExtractResult)


@pytest.fixture(scope="module")
async def local_server(temporal):
    server = FakeOpenAI()
    settings = Settings.model_construct(base_url=server.url, model=MODEL)
    served = {QUEUE, ENTAILMENT_QUEUE}
    async with AsyncExitStack() as stack:
        async for worker in workers_for(temporal.session.client, settings, ("openai",), served):
            await stack.enter_async_context(worker)
        yield server
    server.close()


@pytest.fixture(params=["gemini", "openai"])
def model(request, temporal, gemini, local_server):
    local_server.reset()
    return Model(request.param, gemini if request.param == "gemini" else local_server, temporal)


async def test_the_loop_sends_back_the_request_the_bad_output_and_the_errors(model):
    mendable = f"Sure!\n```json\n{json.dumps(GOOD | {'age': '34'})}\n```"
    result = await model.extract("loop", model.cut_off('{"name": "In'), BAD, mendable)

    assert (result.status, result.data, result.drafts, result.advice) == ("compliant", GOOD, 3, ())
    assert model.tool_offered == [False] * 3
    assert "cut off" in model.sent(1)
    assert all(part in model.sent(2) for part in ("pottery", "thirty-four", "is not of type"))


async def test_the_loop_gives_up_after_three_retries_and_delivers_nothing(model):
    result = await model.extract("loop", BAD)

    assert (result.status, result.data, len(model.server.calls)) == ("failed", None, 4)
    assert "failed after 3 retries" in result.error
    assert "$.age" in result.error


async def test_an_agent_corrects_itself_and_each_turn_and_call_is_an_activity(model):
    result = await model.extract("agent", model.checks(BAD), model.checks(GOOD), GOOD)

    assert (result.data, result.drafts, result.usage.model_calls) == (GOOD, 2, 3)
    assert "is not of type" in model.sent(1)
    assert "It passes" in model.sent(2)
    assert model.sent(1).count("id0") == 2
    assert model.provider == "openai" or SIGNATURE in model.sent(1)
    step = model.temporal.session.client.get_workflow_handle(f"{result.run_id}/data")
    events = (await step.fetch_history()).events
    names = [event.activity_task_scheduled_event_attributes.activity_type.name for event in events]
    assert list(filter(None, names)) == ["generate", "validate"] * 3


async def test_an_agent_that_never_calls_the_tool_is_validated_all_the_same(model):
    result = await model.extract("agent", BAD, GOOD)

    assert (result.data, model.tool_offered) == (GOOD, [True, True])
    assert "is not of type" in model.sent(1)


async def test_an_agent_that_loops_for_ever_is_stopped_after_five_turns(model):
    result = await model.extract("agent", model.checks(GOOD))

    assert (result.status, result.data) == ("failed", None)
    assert "failed after 5 iterations" in result.error
    assert model.tool_offered == [True, True, True, True, False]
    assert ["last turn" in model.sent(turn) for turn in (3, 4)] == [False, True]


async def test_an_agent_that_checks_one_draft_and_submits_another_gains_nothing(model):
    result = await model.extract("agent", model.checks(GOOD), BAD)

    assert (result.status, result.data, len(model.server.calls)) == ("failed", None, 5)


async def test_every_call_is_answered_even_an_unknown_or_a_surplus_one(model):
    unknown, surplus = model.checks(GOOD, name="delete"), model.checks(*[GOOD] * 4)
    result = await model.extract("agent", unknown, surplus, GOOD)

    assert result.data == GOOD
    assert "The only function is check_draft" in model.sent(1)
    assert (model.sent(2).count("It passes"), model.sent(2).count("Not checked")) == (3, 1)


async def test_an_agent_cannot_slip_a_lie_into_its_bullets_after_a_clean_check(model):
    def script(call):
        if call.stage != "bullets":
            return None
        if not any(said in json.dumps(call.body) for said in ("It passes", "Code rejected")):
            return model.checks(faithful(call))
        return {"bullets": [LIE]} if call.step == "P2" else None

    model.server.script = script
    result = await model.temporal.tailor(
        writing=WriterPolicy(provider=model.provider, pattern="agent")
    )

    origins = [{bullet.origin for bullet in position.bullets} for position in result.positions]
    assert origins == [{"model"}, {"original"}, {"model"}, {"model"}]
    assert [position.drafts for position in result.positions] == [1, 4, 1, 1]
    assert "$9M" not in str([position.bullets for position in result.positions])
    assert "P2 failed after 5 iterations" in result.notes[0]
    assert {call.stage for call in model.server.calls if "tools" in call.body} == {"bullets"}


async def test_a_refusal_of_tools_or_of_the_schema_costs_no_correction(temporal, local_server):
    local_server.reset()
    local_server.script = lambda call: (
        refusal(400, "Unsupported") if call.body.keys() & {"tools", "response_format"} else GOOD
    )
    result = await Model("openai", local_server, temporal).extract("agent")

    assert (result.data, result.drafts, result.usage.model_calls) == (GOOD, 1, 1)
    assert len(local_server.calls) == 4
