"""Workflow histories as small files that say nothing of the machine that made them."""

import gzip
import tomllib

from google.protobuf.message import Message
from temporalio.api.enums.v1 import TaskQueueKind
from temporalio.api.history.v1 import History
from temporalio.api.taskqueue.v1 import TaskQueue
from temporalio.client import WorkflowHistory

from tests.samples import ROOT

RELEASES = ROOT / "tests" / "durability" / "releases"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
SUFFIX = ".pb.gz"
MACHINE_FIELDS = ("identity", "stack_trace", "binary_checksum", "build_id", "worker_instance_key")


def started(history):
    return history.events[0].workflow_execution_started_event_attributes


def packed(history):
    events = History(events=history.events)
    _scrub(events)
    return events.SerializeToString()


def save(history, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(packed(history), mtime=0))


def load(path):
    events = History.FromString(gzip.decompress(path.read_bytes())).events
    return WorkflowHistory(
        events[0].workflow_execution_started_event_attributes.workflow_id, events
    )


def _scrub(message):
    if isinstance(message, TaskQueue) and message.kind == TaskQueueKind.TASK_QUEUE_KIND_STICKY:
        message.name = "sticky"
    for field, value in message.ListFields():
        if field.name in MACHINE_FIELDS:
            message.ClearField(field.name)
        elif field.message_type:
            for inner in [value] if isinstance(value, Message) else value:
                if isinstance(inner, Message):  # a map gives its keys, and holds only payloads
                    _scrub(inner)
