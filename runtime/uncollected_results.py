"""Keeping the results of runs that nobody follows, before Temporal's retention drops them."""

import re
from contextlib import suppress

from temporalio.service import RPCError

from domain.errors import InputError
from runtime.runs import describe, end_of
from runtime.session import Session

IDS_A_QUERY = 100


async def keep_results(session: Session) -> None:
    """Store the end of each of this home's runs that has ended. `attach` then writes its files."""
    summaries = session.store.summaries()
    # The ids go into a query, so an odd one from another client is left to `attach`.
    ids = [r.run_id for r in summaries if not r.status and re.fullmatch(r"[\w-]+", r.run_id)]
    with suppress(RPCError, InputError):  # the next command, or the next round, tries again
        for start in range(0, len(ids), IDS_A_QUERY):
            named = ", ".join(f"'{run_id}'" for run_id in ids[start : start + IDS_A_QUERY])
            closed = "ExecutionStatus NOT IN ('Running', 'ContinuedAsNew')"
            async for run in session.client.list_workflows(f"WorkflowId IN ({named}) AND {closed}"):
                await _keep(session, run.id)


async def _keep(session: Session, run_id: str) -> None:
    run = await describe(session, run_id)
    if run and run.close_time and (end := await end_of(session, run_id)):
        ended = {"status": end.status, "result": end.result, "awaits_files": bool(end.result)}
        session.store.update(run_id, lambda r: r if r.status else r.model_copy(update=ended))
