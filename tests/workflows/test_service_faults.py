"""A fault of the model service never costs a correction."""

import time
from datetime import UTC, datetime, timedelta

import pytest

from domain.messages.step import WriterPolicy
from tests.fakes.gemini import (
    BAD_KEY,
    BLOCKED,
    KEY,
    PER_DAY,
    PER_MINUTE,
    PROXY_PAGE,
    UNAVAILABLE,
    UNKNOWN_MODEL,
    candidate,
    error,
    first,
    quota,
)

NOT_JSON = "Sure, here are your bullets."


def exhausted(message):
    return error(429, "RESOURCE_EXHAUSTED", message)


async def test_an_outage_is_tried_by_one_step_at_a_time_and_then_pauses_the_run(temporal, gemini):
    gemini.script = lambda call: None if call.stage == "plan" else UNAVAILABLE
    handle = await temporal.start_tailor()
    paused = await temporal.until(handle, "paused")

    assert "unavailable (HTTP 503)" in paused.pause.reason
    assert (paused.usage.model_calls, paused.usage.requests) == (1, len(gemini.calls))
    assert 4 <= paused.usage.failed_requests <= 5  # a step that starts late has one try

    gemini.script = lambda _: None
    await handle.signal("wake")
    result = await temporal.result(handle)
    assert (result.usage.model_calls, result.usage.requests) == (6, len(gemini.calls))


@pytest.mark.filterwarnings("ignore:MALFORMED_RESPONSE")
async def test_a_malformed_response_is_a_passing_fault(temporal, gemini):
    gemini.script = first("P1", *[candidate(finish="MALFORMED_RESPONSE")] * 2)
    position = (await temporal.tailor()).positions[0]

    assert (position.drafts, {b.origin for b in position.bullets}) == (1, {"model"})


async def test_429_503_junk_and_a_time_out_use_up_no_correction(temporal, gemini):
    def hangs(_):
        time.sleep(2.5)

    scripts = [
        first("P1", NOT_JSON, PER_MINUTE, NOT_JSON, UNAVAILABLE, NOT_JSON, PROXY_PAGE),
        first("P2", hangs),
    ]
    gemini.script = lambda call: scripts[0](call) or scripts[1](call)
    result = await temporal.tailor(writing=WriterPolicy(provider="gemini", timeout_seconds=2))

    assert [p.drafts for p in result.positions] == [4, 1, 1, 1]
    assert {b.origin for p in result.positions for b in p.bullets} == {"model"}
    assert len(gemini.calls_of("P1")) == 7
    assert len(gemini.calls_of("P2")) >= 2
    assert (result.usage.model_calls, result.usage.requests) == (6 + 3, len(gemini.calls))


async def test_a_per_minute_429_waits_as_long_as_it_is_told(temporal, gemini):
    gemini.script = first("plan", quota("RequestsPerMinute", delay="1.5s"))
    await temporal.tailor()

    refused, again = gemini.calls_of("plan")
    assert again.started - refused.ended >= 1.4


@pytest.mark.parametrize(
    ("fault", "calls", "words", "timer"),
    [
        (BAD_KEY, 1, "refused the API key. Set GEMINI_API_KEY", False),
        (UNKNOWN_MODEL, 1, "does not know the model", False),
        (quota("RequestsPerDay", message="Quota exceeded, limit: 0"), 1, "no quota for", False),
        (PER_DAY, 1, "resets at midnight Pacific", True),
        (UNAVAILABLE, 2, "unavailable (HTTP 503)", True),
        (error(402, "PAYMENT_REQUIRED"), 1, "no credit", False),
        (exhausted("Your prepayment credits are depleted."), 1, "no credit", False),
        (exhausted("Exceeded its monthly spending cap."), 1, "no credit", False),
        (exhausted("Quota exceeded for requests per day."), 1, "midnight Pacific", True),
    ],
    ids=[
        *("bad key", "unknown model", "no quota", "daily quota", "outage"),
        *("402", "no credit", "spending cap", "daily quota with no id"),
    ],
)
async def test_a_pause_names_its_cause_keeps_the_work_and_ends_on_wake(
    temporal, gemini, fault, calls, words, timer
):
    gemini.script = first("P2", NOT_JSON, *[fault] * calls)
    handle = await temporal.start_tailor(
        writing=WriterPolicy(provider="gemini", patience_seconds=0)
    )
    pause = (await temporal.until(handle, "paused")).pause

    assert words in pause.reason
    assert (pause.until is not None) == timer
    assert not timer or timedelta(0) < pause.until - datetime.now(UTC) < timedelta(hours=26)

    await handle.signal("wake")
    result = await temporal.result(handle)
    assert (result.status, result.positions[1].drafts) == ("compliant", 2)
    assert len(gemini.calls) == result.usage.requests == 6 + 1 + calls
    child = temporal.session.client.get_workflow_handle(f"{handle.id}/P2")
    assert KEY not in str((await child.fetch_history()).events)


async def test_a_timed_pause_ends_by_itself(temporal, gemini):
    gemini.script = first("summary", PER_MINUTE, quota("RequestsPerMinute", delay="1s"))
    handle = await temporal.start_tailor(
        writing=WriterPolicy(provider="gemini", patience_seconds=0)
    )
    result = await temporal.result(handle)

    child = await temporal.session.client.get_workflow_handle(
        f"{handle.id}/summary"
    ).fetch_history()
    assert any(event.HasField("timer_fired_event_attributes") for event in child.events)
    assert (result.status, result.summary.origin) == ("compliant", "model")


async def test_a_blocked_reply_gets_one_more_try_and_then_the_users_own_words(temporal, gemini):
    unsafe = candidate({"text": "Safety error incoming"}, finish="SAFETY")
    scripts = [first("P1", BLOCKED), first("P3", BLOCKED, unsafe, BLOCKED)]
    gemini.script = lambda call: scripts[0](call) or scripts[1](call)
    result = await temporal.tailor()

    once, always = result.positions[0], result.positions[2]
    assert (once.drafts, {b.origin for b in once.bullets}) == (1, {"model"})
    assert (len(gemini.calls_of("P3")), {b.origin for b in always.bullets}) == (2, {"original"})
    assert "P3 was blocked by the model service (SAFETY)" in result.notes[0]
