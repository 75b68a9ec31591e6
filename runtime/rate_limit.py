"""`requests_per_minute`, kept in the task queue's own settings.

A rate that only a worker names holds until the next poll, so any worker without one would lift it.
"""

from contextlib import suppress

from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import RateLimit
from temporalio.api.workflowservice.v1 import UpdateTaskQueueConfigRequest
from temporalio.client import Client
from temporalio.service import RPCError

from runtime.peers import describe_queue, is_live

REASON = "requests_per_minute"
# The rate that the server lists for a worker that names none.
UNLIMITED = 100_000


async def limit_queue(client: Client, queue: str, per_second: float | None) -> None:
    """With no rate, lifts one that was left by workers that have all ended."""
    # A server that is too old for this, or forbids it, still has the worker's own rate.
    with suppress(RPCError):
        if per_second or await _is_left_over(client, queue):
            limit = RateLimit(requests_per_second=per_second) if per_second else None
            update = UpdateTaskQueueConfigRequest.RateLimitUpdate(rate_limit=limit, reason=REASON)
            request = UpdateTaskQueueConfigRequest(
                namespace=client.namespace,
                identity=client.identity,
                task_queue=queue,
                task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
                update_queue_rate_limit=update,
            )
            await client.workflow_service.update_task_queue_config(request)


async def _is_left_over(client: Client, queue: str) -> bool:
    found = await describe_queue(client, queue)
    kept = found.config.queue_rate_limit
    wanted = any(is_live(each) and 0 < each.rate_per_second < UNLIMITED for each in found.pollers)
    return kept.HasField("rate_limit") and kept.metadata.reason == REASON and not wanted
