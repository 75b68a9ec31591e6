"""Starting a run."""

from pathlib import Path

from cli.terminal import Terminal
from domain.frozen import Frozen
from domain.messages.step import ENTAILMENT_QUEUE, QUEUE, Provider, queue_of
from language.counting import counted
from runtime.session import Session
from runtime.storage.store import RunRecord

ABOUT = (
    "The model writes; code decides. Each step is a child workflow, and each draft is one of its "
    "runs. A Failed child run is a draft that the rules rejected: that is enforcement at work."
)
OFFLINE = (
    "Offline writer: no model is used. It selects and orders your own facts, "
    "and changes only tense and punctuation."
)
RUNS_NAMED = 3


async def ready_writer(
    session: Session, terminal: Terminal, offline: str = OFFLINE, detach: bool = False
) -> Provider:
    """Choose the writer, and make sure that some worker will do its work."""
    provider = await session.provider()
    if not detach:
        await session.start_local_workers(provider)
    entailment = session.settings.entailment and provider != "offline"
    await session.require(queue_of(provider), *[ENTAILMENT_QUEUE] * entailment)
    terminal.say(await session.destination(provider), "cyan")
    terminal.say(offline if provider == "offline" else f"Writer: {provider}", "cyan")
    if unfinished := await session.unfollowed_runs():
        named = ", ".join(unfinished[:RUNS_NAMED]) + ", ..." * (len(unfinished) > RUNS_NAMED)
        count = counted(len(unfinished), "unfinished run")
        terminal.say(f"{count}: {named}. Use `attach` or `cancel`.", "dim")
    return provider


async def start(
    session: Session,
    workflow: str,
    request: Frozen,
    run_id: str,
    out: Path | None,
    resume_path: Path | None = None,
) -> RunRecord:
    record = RunRecord.of(run_id, workflow, request, out or Path("out") / run_id, resume_path)
    from temporalio.common import WorkflowIDReusePolicy

    session.store.save(record)
    await session.follow(run_id)
    await session.client.start_workflow(
        workflow,
        request,
        id=run_id,
        id_reuse_policy=WorkflowIDReusePolicy.REJECT_DUPLICATE,
        task_queue=QUEUE,
        static_summary=f"{workflow}, {record.provider} writer",
        static_details=ABOUT,
    )
    return record
