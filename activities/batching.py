"""What a batch must ask the server."""

from temporalio import activity
from temporalio.service import RPCError, RPCStatusCode


@activity.defn
async def find_ended(run_ids: list[str]) -> list[str]:
    """A run that is terminated or deleted has no chance to tell its batch."""
    return [run_id for run_id in run_ids if await _has_ended(run_id)]


async def _has_ended(run_id: str) -> bool:
    try:
        run = await activity.client().get_workflow_handle(run_id).describe()
    except RPCError as error:
        if error.status == RPCStatusCode.NOT_FOUND:
            return True
        raise
    return run.close_time is not None


ACTIVITIES = (find_ended,)
