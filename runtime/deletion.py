"""Deleting every Temporal execution that belongs to a run."""

import asyncio
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

from filelock import FileLock
from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.history.v1 import HistoryEvent
from temporalio.api.workflowservice.v1 import DeleteWorkflowExecutionRequest
from temporalio.client import Client

from domain.errors import InputError
from runtime.runs import FORGOTTEN, describe, terminate, unless_gone
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session

Execution = tuple[str, str]
"""A workflow id, and the run id of one of its attempts."""

PATIENCE_SECONDS = 120


async def erase(session: Session, run_ids: Iterable[str]) -> int:
    """Stop these runs and delete them, with their steps and every attempt. Returns how many."""
    client = session.client
    doomed: set[Execution] = set()
    for run_id in run_ids:
        await terminate(session, run_id, FORGOTTEN)
        # The server's index lags behind, so the histories are followed as well.
        for workflow_id in {run_id, *(id_ for id_, _ in await _indexed(client, run_id))}:
            if latest := await describe(session, workflow_id):
                await _gather(client, (workflow_id, latest.run_id), doomed)
        doomed |= await _indexed(client, run_id)
    for execution in doomed:
        await _delete(client, execution)
    await _until_gone(client, doomed)
    return len(doomed)


def scrub(server: EmbeddedServer, run_ids: Iterable[str]) -> bool:
    """Clear the database file of what `erase` cannot reach. False while a server has it open.

    A start that is repeated after a crash leaves a history that belongs to no execution, and SQLite
    keeps deleted text in its free pages.
    """
    # A history's row names it as `namespace:workflow id:attempt`.
    names = [(f":{run_id}{end}".encode(),) for run_id in run_ids for end in ":/"]
    trees = "SELECT tree_id FROM history_tree WHERE instr(data, ?)"
    with FileLock(server.folder / "server.lock"):
        if (server.folder / "server.json").exists():
            return False
        try:
            with closing(sqlite3.connect(server.folder / "temporal.db")) as database:
                for table in ("history_node", "history_tree"):
                    database.executemany(f"DELETE FROM {table} WHERE tree_id IN ({trees})", names)
                database.commit()
                database.execute("VACUUM")
        except sqlite3.Error:
            return False
    return True


async def _indexed(client: Client, run_id: str) -> set[Execution]:
    """A step's id, and a redo's, is its run's id and a slash."""
    if not run_id.isprintable() or set(run_id) & set("'\"\\"):
        return set()
    query = f"WorkflowId = '{run_id}' OR WorkflowId STARTS_WITH '{run_id}/'"
    return {
        (found.id, found.run_id)
        async for found in client.list_workflows(query)
        if f"{found.id}/".startswith(f"{run_id}/")  # SQL reads `_` and `%` as wildcards
    }


async def _gather(client: Client, execution: Execution, found: set[Execution]) -> None:
    """Add an execution, the attempts before and after it, and all that any of them started."""
    if execution[1] and execution not in found:
        with unless_gone():
            handle = client.get_workflow_handle(execution[0], run_id=execution[1])
            events = (await handle.fetch_history()).events
            found.add(execution)
            for related in _named_in(events, execution[0]):
                await _gather(client, related, found)


def _named_in(events: Sequence[HistoryEvent], workflow_id: str) -> Iterator[Execution]:
    started = events[0].workflow_execution_started_event_attributes
    yield workflow_id, started.continued_execution_run_id
    yield workflow_id, events[-1].workflow_execution_failed_event_attributes.new_execution_run_id
    for event in events:
        child = event.child_workflow_execution_started_event_attributes.workflow_execution
        yield child.workflow_id, child.run_id


async def _delete(client: Client, execution: Execution) -> None:
    target = WorkflowExecution(workflow_id=execution[0], run_id=execution[1])
    request = DeleteWorkflowExecutionRequest(namespace=client.namespace, workflow_execution=target)
    with unless_gone():
        await client.workflow_service.delete_workflow_execution(request)


async def _until_gone(client: Client, executions: set[Execution]) -> None:
    """The server deletes in the background, and an embedded one stops when this command does."""
    for workflow_id, attempt in executions:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while await _exists(client, (workflow_id, attempt)):
            if time.monotonic() > deadline:
                cause = f"The Temporal server has not yet deleted {workflow_id}."
                raise InputError(cause, "Give the command again in a while.")
            await asyncio.sleep(0.1)


async def _exists(client: Client, execution: Execution) -> bool:
    workflow_id, attempt = execution
    with unless_gone():
        await client.get_workflow_handle(workflow_id, run_id=attempt).describe()
        return True
    return (await client.count_workflows(f"RunId = '{attempt}'")).count > 0
