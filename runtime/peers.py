"""The other processes on a server: which workers there are, and whether we share their key."""

import socket
import time
from typing import NamedTuple

import psutil
from temporalio.api.common.v1 import Payload
from temporalio.api.enums.v1 import TaskQueueType
from temporalio.api.taskqueue.v1 import PollerInfo, TaskQueue
from temporalio.api.workflowservice.v1 import DescribeTaskQueueRequest, DescribeTaskQueueResponse
from temporalio.client import Client, WorkflowExecution
from temporalio.service import RPCError

from domain.errors import InputError
from domain.messages.step import QUEUE
from runtime.codec import KEY_FILE, VARIABLE, key_id_of, key_ids

# A live worker renews its long poll every minute.
POLLER_SECONDS = 75
OPEN_RUNS = f"TaskQueue='{QUEUE}' AND ExecutionStatus='Running' AND WorkflowType!='SelfCorrect'"
RUNS_CHECKED = 20
ON_REQUEST = " (on request)"
"""Ends the name of a worker whose model is used only by a command that names it."""


class Identity(NamedTuple):
    """How a process names itself to the server: `pid@host`, then `#id` for each of its keys."""

    pid: str
    host: str
    keys: tuple[str, ...]

    def __str__(self) -> str:
        return "#".join((f"{self.pid}@{self.host}", *self.keys))

    @staticmethod
    def read(text: str) -> "Identity":
        name, *keys = text.removesuffix(ON_REQUEST).split("#")
        pid, _, host = name.partition("@")
        return Identity(pid, host, tuple(keys))

    @property
    def key(self) -> str:
        """The one that it encrypts with, if any."""
        return self.keys[0] if self.keys else ""

    def reads(self, other: "Identity") -> bool:
        return not other.key or other.key in self.keys

    @property
    def ended(self) -> bool:
        """The server lists a worker for minutes after its end. On this machine we know better."""
        here = self.host == socket.gethostname() and self.pid.isdigit()
        return here and not psutil.pid_exists(int(self.pid))

    @property
    def encryption(self) -> str:
        return f"encrypts with key {self.key}" if self.key else "has no encryption key"


def is_live(poller: PollerInfo) -> bool:
    recent = time.time() - poller.last_access_time.ToSeconds() < POLLER_SECONDS
    return recent and not Identity.read(poller.identity).ended


async def describe_queue(client: Client, queue: str) -> DescribeTaskQueueResponse:
    request = DescribeTaskQueueRequest(
        namespace=client.namespace,
        task_queue=TaskQueue(name=queue),
        task_queue_type=TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY,
        report_config=True,
    )
    return await client.workflow_service.describe_task_queue(request)


async def has_other_worker(client: Client, queue: str, on_request: bool = True) -> bool:
    """Whether another process takes this queue's tasks. One with another key is an error."""
    recent = (
        Identity.read(poller.identity)
        for poller in (await describe_queue(client, queue)).pollers
        if is_live(poller) and (on_request or not poller.identity.endswith(ON_REQUEST))
    )
    own = Identity.read(client.identity)
    others = [other for other in recent if other != own]
    for other in others:
        if not (own.reads(other) and other.reads(own)):
            raise InputError(
                f"The worker {other.pid}@{other.host} {other.encryption}, "
                f"and this process {own.encryption}.",
                f"Give every process the same {VARIABLE}, or stop that worker.",
            )
    return bool(others)


async def check_keys(client: Client) -> None:
    """A worker without the right key would take tasks only to fail them, and so stall runs."""
    await has_other_worker(client, QUEUE)
    own = key_ids(client.data_converter)
    async for run in client.list_workflows(OPEN_RUNS, limit=RUNS_CHECKED, page_size=RUNS_CHECKED):
        try:
            needed = set(map(key_id_of, await _payloads_of(client, run))) - {"", *own}
            # The list lags behind: the run may have been cancelled on this very advice.
            if not needed or (await client.get_workflow_handle(run.id).describe()).close_time:
                continue
        except RPCError:  # it was deleted meanwhile
            continue
        raise InputError(
            f"{run.id} is unfinished and encrypted with key {min(needed)}, "
            f"which neither {VARIABLE} nor the home's {KEY_FILE} holds.",
            "Set the key that it was started with, or `cancel` the run.",
        )


async def _payloads_of(client: Client, run: WorkflowExecution) -> list[Payload]:
    if memo := run.raw_info.memo.fields:
        return list(memo.values())
    first = await anext(client.get_workflow_handle(run.id).fetch_history_events(page_size=1))
    return list(first.workflow_execution_started_event_attributes.input.payloads)
