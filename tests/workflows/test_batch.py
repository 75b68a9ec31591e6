"""The batch workflow, and erasing what a run leaves on the server."""

import asyncio
from uuid import uuid4

from domain.batch import Application, Batch, BatchRequest, PostingPage
from domain.messages.step import WriterPolicy
from domain.posting import Posting
from domain.result import TailorResult
from domain.resume import Resume
from runtime.deletion import erase
from tests.fakes.gemini import first
from tests.samples import example


async def start_batch(temporal, brief, postings, writing=None, **options):
    pages = {f"test-{uuid4().hex[:8]}": posting for posting in postings}
    request = BatchRequest(
        brief=brief.replace(posting=Posting()),
        writing=writing or WriterPolicy(provider="gemini" if brief.rewording else "offline"),
        applications=tuple(Application(job="job.md", run_id=run_id) for run_id in pages),
        **options,
    )
    started = await temporal.start("TailorBatch", request, Batch)
    handle = temporal.session.client.get_workflow_handle(started.id, result_type=Batch)
    for run_id, posting in pages.items():
        await handle.execute_update("add", PostingPage(postings={run_id: posting}))
    return handle, list(pages)


async def test_a_deadlock_is_decided_once_for_all_and_outlasts_a_new_history(temporal):
    brief = example(min_words=900, max_words=1000)
    heavy = brief.posting.replace(source="x" * 550_000)
    handle, runs = await start_batch(temporal, brief, [heavy, heavy, brief.posting])
    client = temporal.session.client

    halted = await temporal.until(handle, "awaiting_decision")
    await handle.execute_update("add", PostingPage(postings={runs[2]: brief.posting}))  # sent twice
    for run_id in runs[:2]:
        await client.get_workflow_handle(run_id).terminate()
    await handle.signal("decide", {"revision": 1, "action": "reallocate", "bullets": {"P2": 2}})
    await temporal.until(handle, lambda progress: progress.revision == 2)
    await handle.signal("decide", {"revision": 2, "action": "approve"})
    batch = await temporal.result(handle)

    assert [each.status for each in batch.applications[:2]] == ["cancelled", "cancelled"]
    result = await client.get_workflow_handle(runs[2], result_type=TailorResult).result()
    assert (result.limits, result.deadlock.chosen) == (
        halted.deadlock.recommended.limits,
        halted.deadlock.recommended.number,
    )
    assert len(result.positions[1].bullets) == 2
    events = (await handle.fetch_history()).events
    assert events[0].workflow_execution_started_event_attributes.continued_execution_run_id
    assert sum(event.ByteSize() for event in events) < 500_000


async def test_cancelling_at_the_deadlock_ends_every_posting_s_run(temporal):
    brief = example(min_words=900, max_words=1000)
    handle, runs = await start_batch(temporal, brief, [brief.posting] * 2)
    await temporal.until(handle, "awaiting_decision")
    await handle.signal("decide", {"revision": 1, "action": "cancel"})

    assert (await temporal.result(handle)).status == "cancelled"
    for run_id in runs:
        await temporal.until(temporal.session.client.get_workflow_handle(run_id), "cancelled")


async def test_a_failed_run_frees_its_place_and_erasing_leaves_no_attempt(temporal, gemini):
    gemini.script = first("plan", *["Not JSON."] * 4)
    brief = example(rewording=True)
    handle, runs = await start_batch(
        temporal, brief, [brief.posting] * 2, at_once=1, on_exhausted="fail"
    )
    batch = await temporal.result(handle)
    assert [each.status for each in batch.applications] == ["failed", "compliant"]
    assert [call.step for call in gemini.calls[:5]] == ["plan"] * 5
    assert batch.usage.model_calls == len(gemini.calls) == 4 + 6

    client, bystander = temporal.session.client, await temporal.start_tailor(example())
    everything = 1 + 2 + 4 + 6
    query = " OR ".join(f"WorkflowId STARTS_WITH '{each}'" for each in (handle.id, *runs))
    async with asyncio.timeout(30):
        while len(found := [run async for run in client.list_workflows(query)]) < everything:
            await asyncio.sleep(0.1)

    assert await erase(temporal.session, [handle.id, *runs]) == everything
    assert (await client.count_workflows(query)).count == 0
    histories = (client.get_workflow_handle(r.id, run_id=r.run_id).fetch_history() for r in found)
    errors = await asyncio.gather(*histories, return_exceptions=True)
    assert {error.status.name for error in errors} == {"NOT_FOUND"}
    assert (await temporal.result(bystander)).status == "compliant"


async def test_an_unstructured_resume_is_marked_out_once_for_all(temporal, gemini):
    text = "From 2019 to 2023 I was a baker at Millrace Bread. I baked 300 loaves a night."
    job = {"title": "L1:8", "company": "L1:10-11", "dates": "L1:2-4"}
    marked = {"positions": [job | {"facts": ["L2"]}]}
    gemini.script = first("markup", marked)
    brief = example(rewording=True).replace(resume=Resume(summary=text))
    writing = WriterPolicy(provider="gemini", retries=0)
    handle, runs = await start_batch(
        temporal, brief, [brief.posting] * 2, writing, unstructured=text, on_deadlock="recommended"
    )
    await temporal.result(handle)

    assert len(gemini.calls_of("markup")) == 1
    for run_id in runs:
        child = temporal.session.client.get_workflow_handle(run_id, result_type=TailorResult)
        [position] = (await child.result()).positions
        assert "300 loaves" in position.bullets[0].text
