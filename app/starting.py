"""Starting a run of any kind."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from app.events import Listener, Notice
from app.meaning import ready_reviewer
from app.source_docx import keep_source_docx
from documents.output_folder import OutputFolder
from domain.errors import InputError
from domain.frozen import Frozen
from domain.messages.step import ENTAILMENT_QUEUE, QUEUE, queue_of
from domain.writers import PROFILES, Provider
from language.counting import counted
from runtime.session import Session
from runtime.settings import Settings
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


@dataclass(frozen=True)
class NewRun:
    """A run whose input has been checked. It has its own settings, whatever the session's are."""

    kind: str
    """The first word of its id."""
    workflow: str
    settings: Settings
    request_for: Callable[[Provider], Frozen]
    """Which writer is to be had is known only once there is a session."""
    out: Path | None = None
    resume: Path | None = None
    title: str | None = None
    needs_model: bool = False
    offline_notice: str = OFFLINE

    async def start(self, session: Session, tell: Listener, detach: bool = False) -> RunRecord:
        """Returns at once. `detach` leaves the work to a worker in another process."""
        from runtime.runs import reserve_run_id

        session = replace(session, settings=self.settings)
        if self.needs_model and not PROFILES[await session.provider()].uses_model:
            raise self._no_model()
        rewords = self.kind not in ("fit", "extract")
        provider = await ready_writer(session, tell, detach, self.offline_notice, rewords)
        request = self.request_for(provider)
        if self.kind == "fit" and self.settings.entailment:
            await session.require(ENTAILMENT_QUEUE)
        run_id = await reserve_run_id(session, self.kind, self.title)
        return await start(session, self.workflow, request, run_id, self.out, self.resume)

    def _no_model(self) -> InputError:
        if self.settings.writer:
            cause = f"`{self.kind}` needs a model, and the offline writer is not one."
            return InputError(cause, "Give --writer gemini, openai or paste.", "needs_model")
        return InputError(
            f"`{self.kind}` needs a model, and none is set up.",
            "Set GEMINI_API_KEY, or BULLETPROOF_BASE_URL and BULLETPROOF_MODEL for a local server. "
            "With --writer paste, any chat model will do.",
            "needs_model",
        )


def check_folder(
    settings: Settings, out: Path | None, names: Sequence[str] = (), *inputs: Path | str
) -> None:
    """The default folder is a new one inside `out/`, so no file can be in its way."""
    OutputFolder(out or Path("out"), settings.home).check(names if out else (), inputs)


async def ready_writer(
    session: Session,
    tell: Listener,
    detach: bool = False,
    offline_notice: str = OFFLINE,
    rewords: bool = True,
) -> Provider:
    """Choose the writer, and make sure that some worker will do its work."""
    provider = await session.provider()
    if not detach:
        await session.start_local_workers(provider)
    uses_model = PROFILES[provider].uses_model
    if uses_model and rewords and session.shows_downloads and not detach:
        await asyncio.to_thread(ready_reviewer, tell)
    entailment = session.settings.entailment and uses_model
    await session.require(queue_of(provider), *[ENTAILMENT_QUEUE] * entailment)
    tell(Notice(await session.destination(provider), "writer"))
    tell(Notice(f"Writer: {provider}" if uses_model else offline_notice, "writer"))
    tell_unfinished(await session.unfollowed_runs(), tell)
    return provider


def tell_unfinished(unfinished: Sequence[str], tell: Listener) -> None:
    if unfinished:
        named = ", ".join(unfinished[:RUNS_NAMED]) + ", ..." * (len(unfinished) > RUNS_NAMED)
        count = counted(len(unfinished), "unfinished run")
        tell(Notice(f"{count}: {named}. Use `attach` or `cancel`.", "hint"))


async def start(
    session: Session,
    workflow: str,
    request: Frozen,
    run_id: str,
    out: Path | None,
    resume_path: Path | None = None,
) -> RunRecord:
    from temporalio.common import WorkflowIDReusePolicy

    record = RunRecord.of(run_id, workflow, request, out or Path("out") / run_id, resume_path)
    session.store.save(record := record.replace(look=session.settings.look))
    keep_source_docx(session.store, record)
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
