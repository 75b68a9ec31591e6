"""The paste writer on a real server: the wait, the signal, and the cap on corrections."""

import json

from domain.analysis import Analysis
from domain.messages.requests import FitRequest, FitResult, Request
from domain.messages.step import WriterPolicy
from tests.fakes.gemini import MASTER_SUMMARY
from tests.samples import example

PASTE = WriterPolicy(provider="paste")
LIE = "Saved $9M as Chief Executive of Initech."


async def analysis(temporal):
    request = Request(brief=example(rewording=True), writing=PASTE)
    return await temporal.start("AnalyzeResume", request, Analysis)


async def next_prompt(temporal, handle, seen=None):
    answered = (None, seen and seen.prompt_id)
    return await temporal.until(handle, lambda now: now.prompt_id not in answered)


async def test_what_is_turned_away_is_recorded_and_costs_no_correction(temporal):
    handle = await analysis(temporal)
    first = await next_prompt(temporal, handle)
    lie = json.dumps({"prompt_id": first.prompt_id, "summary": LIE})
    await handle.signal("reply", lie)
    second = await next_prompt(temporal, handle, first)
    assert (second.status, LIE in second.prompt) == ("awaiting_reply", True)

    for payload in ([""], [second.prompt], [lie], [7], [], ["a", "b"]):
        await handle.signal("reply", args=payload)
    waiting = await temporal.until(handle, lambda now: len(now.ignored) == 6)
    assert (waiting.prompt_id, waiting.steps[0].drafts) == (second.prompt_id, 1)

    await handle.signal("reply", {"summary": MASTER_SUMMARY})
    result = await temporal.result(handle)
    assert (result.master_summary.text, result.usage.model_calls) == (MASTER_SUMMARY, 2)


async def test_a_chat_gets_three_corrections_and_its_lie_is_never_delivered(temporal):
    handle, seen = await analysis(temporal), None
    for _ in range(4):
        seen = await next_prompt(temporal, handle, seen)
        await handle.signal("reply", json.dumps({"summary": LIE}))

    result = await temporal.result(handle)
    assert (result.master_summary.origin, result.usage.model_calls) == ("original", 4)
    assert "Initech" not in result.master_summary.text


async def test_steps_that_are_open_together_take_turns(temporal):
    brief, seen, asked = example(rewording=True), None, []
    postings, writing = (brief.posting,) * 3, PASTE.replace(retries=0)
    request = FitRequest(brief=brief, writing=writing, postings=postings)
    handle = await temporal.start("AssessFit", request, FitResult)
    for _ in postings:
        seen = await next_prompt(temporal, handle, seen)
        asked.append(seen.asking)
        await handle.signal("reply", "{}")

    assert len((await temporal.result(handle)).fits) == 3
    assert sorted(asked) == ["posting 1", "posting 2", "posting 3"]
