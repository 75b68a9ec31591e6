"""Noticing a run that no worker can go on with. Temporal would retry it for ever, in silence."""

from temporalio.api.common.v1 import WorkflowExecution
from temporalio.api.workflowservice.v1 import GetWorkflowExecutionHistoryReverseRequest
from temporalio.client import Client

MOST_ATTEMPTS = 3
# What holds up one of many steps or runs side by side usually holds up all.
CHILDREN_ASKED = 3


class Stuck(Exception):
    """A workflow task keeps failing. The run is unharmed, and goes on once the cause is mended."""


class StuckWatch:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._first_seen: dict[str, int] = {}

    async def check(self, workflow_id: str) -> None:
        """Failures from before this watch began do not count: their cause may have been mended."""
        found = (await self._client.get_workflow_handle(workflow_id).describe()).raw_description
        attempt = found.pending_workflow_task.attempt
        first = self._first_seen[workflow_id] = min(
            self._first_seen.get(workflow_id, attempt), attempt
        )
        if attempt > max(first, MOST_ATTEMPTS):
            cause = await self._cause(workflow_id)
            raise Stuck(f"No worker can go on with {workflow_id}: {cause}.")
        for child in found.pending_children[:CHILDREN_ASKED]:
            await self.check(child.workflow_id)

    async def _cause(self, workflow_id: str) -> str:
        request = GetWorkflowExecutionHistoryReverseRequest(
            namespace=self._client.namespace,
            execution=WorkflowExecution(workflow_id=workflow_id),
            maximum_page_size=10,
        )
        latest = await self._client.workflow_service.get_workflow_execution_history_reverse(request)
        for event in latest.history.events:
            if event.HasField("workflow_task_failed_event_attributes"):
                failure = event.workflow_task_failed_event_attributes.failure
                error = await self._client.data_converter.decode_failure(failure)
                return str(error).partition("\n")[0][:300].rstrip(".")
        return "its work keeps timing out"
