"""`requests_per_minute` holds for every worker while one that names it runs."""

import asyncio

from temporalio import activity
from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest
from temporalio.worker import Worker

from runtime.rate_limit import limit_queue


@activity.defn
async def idle():
    pass


async def described(client, queue):
    request = DescribeTaskQueueRequest(
        namespace=client.namespace,
        task_queue=TaskQueue(name=queue),
        task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
        report_stats=True,
    )
    return await client.workflow_service.describe_task_queue(request)


async def rate_after_a_worker_without_one(client, queue, other_rate):
    worker = Worker(
        client,
        task_queue=queue,
        activities=[idle],
        build_id="test",
        max_task_queue_activities_per_second=other_rate,
    )
    await limit_queue(client, queue, 0.5)
    async with worker, asyncio.timeout(30):
        while not (await described(client, queue)).pollers:
            await asyncio.sleep(0.05)
        await limit_queue(client, queue, None)
        return (await described(client, queue)).effective_rate_limit


async def test_a_worker_without_the_setting_does_not_lift_it(temporal):
    # The queue's own rate wins over whatever the latest poller names.
    rate = await rate_after_a_worker_without_one(temporal.session.client, "wanted", 9)
    assert rate.requests_per_second == 0.5


async def test_a_rate_that_no_worker_names_any_more_is_lifted(temporal):
    rate = await rate_after_a_worker_without_one(temporal.session.client, "left-over", None)
    assert rate.requests_per_second > 100
