"""A deadlock halts the run, and only a person's timely, well-formed signal moves it."""

from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE
from tests.samples import TOGETHER, example, history

THIN = {"positions": 2, "facts": 4, "chars": 70}


async def decide(temporal, handle, *payload):
    before = await temporal.until(handle, lambda _: True)
    await handle.signal("decide", args=payload)
    return await temporal.until(handle, lambda p: p.signals_handled > before.signals_handled)


async def test_a_deadlock_generates_nothing_until_an_option_is_chosen(temporal, gemini):
    brief = example(rewording=True, min_words=900, max_words=1000)
    handle = await temporal.start_tailor(brief, TOGETHER)
    waiting = await temporal.until(handle, "awaiting_decision")

    assert (waiting.revision, waiting.deadlock.kind, gemini.calls) == (1, "too little", [])
    assert [option.number for option in waiting.deadlock.options] == [1, 2, 3]

    await handle.signal("decide", {"revision": 1, "action": "option", "option": 3})
    result = await temporal.result(handle)
    third = waiting.deadlock.options[2]
    assert (result.status, result.deadlock.chosen) == ("compliant", 3)
    assert result.limits == third.limits
    assert [row.bullets for row in result.plan.rows] == [row.bullets for row in third.plan.rows]


async def test_bad_signals_change_nothing_and_are_recorded(temporal):
    handle = await temporal.start_tailor(history(**THIN))
    waiting = await temporal.until(handle, "awaiting_decision")
    for payload, reason in [
        ((), "Malformed"),
        ((True,), "Malformed"),
        (("approve", 1), "Malformed"),
        (({"action": "approve"},), "Malformed: revision"),
        (({"revision": True, "action": "approve"},), "Malformed: revision"),
        (({"revision": 1, "action": "option"},), "Malformed"),
        (({"revision": 2, "action": "approve"},), "Early"),
        (({"revision": 0, "action": "approve"},), "Stale"),
        (({"revision": 1, "action": "option", "option": 7},), "no alternative 7"),
        (({"revision": 1, "action": "reallocate", "bullets": {"P1": 9}},), "allow at most 4"),
        (({"revision": 1, "action": "reallocate", "bullets": {"P7": 2}},), "P7 is not a position"),
    ]:
        progress = await decide(temporal, handle, *payload)
        assert reason in progress.ignored[-1]
        assert (progress.status, progress.revision) == ("awaiting_decision", 1)
        assert progress.deadlock == waiting.deadlock

    await handle.signal("decide", {"revision": 1, "action": "approve"})
    result = await temporal.result(handle)
    assert (result.status, result.limits) == ("compliant", waiting.deadlock.recommended.limits)


async def test_a_signal_sent_before_the_plan_exists_does_not_approve_it(temporal):
    handle = await temporal.session.client.start_workflow(
        "TailorResume",
        TailorRequest(brief=example(), review_plan=True),
        id="early",
        task_queue=QUEUE,
        start_signal="decide",
        start_signal_args=[{"revision": 1, "action": "approve"}],
    )
    waiting = await temporal.until(handle, "awaiting_decision")
    assert waiting.ignored[0].startswith("Early")

    await handle.signal("decide", {"revision": 1, "action": "cancel"})
    result = await temporal.result(handle)
    assert (result["status"], result["positions"]) == ("cancelled", [])


async def test_a_reallocation_makes_a_new_revision_and_is_what_runs(temporal, gemini):
    handle = await temporal.start_tailor(writing=TOGETHER, review_plan=True)
    await temporal.until(handle, "awaiting_decision")
    assert [call.stage for call in gemini.calls] == ["plan"]

    change = {"revision": 1, "action": "reallocate", "bullets": {"P1": 4, "P3": 5}}
    revised = await decide(temporal, handle, change)
    assert (revised.status, revised.revision) == ("awaiting_decision", 2)
    stale = await decide(temporal, handle, {"revision": 1, "action": "approve"})
    assert stale.ignored[-1].startswith("Stale")

    await handle.signal("decide", {"revision": 2, "action": "approve"})
    result = await temporal.result(handle)
    assert (result.status, result.plan.origin) == ("compliant", "user")
    assert [len(position.bullets) for position in result.positions] == [4, 5, 5, 4]


async def test_too_many_positions_become_header_lines_and_each_cut_is_named(temporal):
    result = await temporal.tailor(history(18, 3, 110), on_deadlock="recommended")

    assert (result.deadlock.kind, result.status) == ("too much", "compliant")
    assert len(result.positions) == 18
    oldest = result.positions[-1]
    assert (oldest.bullets, len(oldest.left_out)) == ((), 3)
    assert "Header line only" in oldest.notes[0]
