"""The one self-correcting step: write, validate outside the model, and correct.

In the loop pattern one run of this workflow is one attempt. A rejected draft fails the run, with
the attempts so far as its details, and the retry policy that the parent set starts the next
attempt. So Temporal counts the corrections, and a dead worker cannot lose one.

In the agentic pattern one run holds the whole conversation, and is never retried.
"""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from temporalio import workflow
from temporalio.common import RetryPolicy
from temporalio.exceptions import ActivityError, ApplicationError, CancelledError

from activities.generate import PAUSE, Generation
from activities.paste import render_prompt
from activities.validate import validate
from domain.messages.paste import OpenPrompt, PromptRequest, prompt_id
from domain.messages.progress import Pause, StepPhase, StepState
from domain.messages.step import (
    ENTAILMENT_QUEUE,
    Attempts,
    Exchange,
    Reply,
    Step,
    Submission,
    ToolCall,
    Turn,
    Verdict,
    queue_of,
)
from domain.result import Usage

REJECTED = "DraftRejected"
MOST_CALLS_A_TURN = 3

# Transport faults never cost a correction. The activity ends these retries when patience runs out.
TRANSPORT_RETRIES = RetryPolicy(
    initial_interval=timedelta(seconds=0.5), maximum_interval=timedelta(seconds=60)
)
# A worker that is silent for this long counts as dead, and its call is made and paid for again.
# One on a busy machine, or beside a local model, can stall for many seconds.
HEARTBEAT_TIMEOUT = timedelta(seconds=20)
LONGEST_DOWNLOAD = timedelta(hours=1)


def attempts_in(failure: BaseException | None) -> Attempts | None:
    """Details come back as plain dicts, whatever the converter."""
    if isinstance(failure, ApplicationError) and failure.type == REJECTED:
        return Attempts.model_validate(failure.details[0])
    return None


@workflow.defn
class SelfCorrect:
    @workflow.init
    def __init__(self, step: Step) -> None:
        self.step = step
        self.attempts = attempts_in(workflow.get_last_failure()) or step.trail
        self.woken = False
        self.pasted: list[str] = []

    @workflow.run
    async def run(self, step: Step) -> Attempts:
        if self.attempts.violations:
            await self._report("correcting")
        try:
            await (self._converse() if step.writing.pattern == "agent" else self._attempt())
        except ActivityError as error:
            if isinstance(error.cause, CancelledError):
                raise
            raise ApplicationError(f"{error.activity_type} failed", non_retryable=True) from error
        if self.attempts.done or self.attempts.blocked:
            return self.attempts
        # Rule names only: unlike its details, a failure's message is never encrypted.
        message = f"Draft {self.attempts.drafts} was rejected: {', '.join(self._broken())}"
        raise ApplicationError(
            message, self.attempts, type=REJECTED, non_retryable=step.writing.pattern == "agent"
        )

    @workflow.signal
    def wake(self, *_: Any) -> None:
        self.woken = True

    @workflow.signal
    def answer(self, text: str) -> None:
        self.pasted.append(text)

    async def _attempt(self) -> None:
        reply = await self._write(Turn(step=self.step.replace(trail=self.attempts)))
        if not reply.blocked:
            self.attempts = self.attempts.judged(await self._validate(reply.text, reply.cut_off))

    async def _converse(self) -> None:
        """The model may call the validator. Only its final answer counts, and that is validated."""
        exchanges: tuple[Exchange, ...] = ()
        for turns_left in range(self.step.writing.drafts - self.attempts.turns, 0, -1):
            turn = Turn(step=self.step, exchanges=exchanges, may_call=turns_left > 1)
            reply = await self._write(turn)
            if reply.blocked:
                return
            if reply.calls and turn.may_call:
                results = await self._answer(reply.calls)
            else:
                results = (await self._validate(reply.text, reply.cut_off),)
                self.attempts = self.attempts.judged(results[0])
                if self.attempts.done:
                    return
            if results[0].violations and turns_left > 1:
                await self._report("correcting")
            # Every later turn carries these, and a prompt needs only their objections.
            objections = tuple(verdict.replace(accepted={}) for verdict in results)
            exchanges += (Exchange(reply=reply, results=objections),)

    async def _answer(self, calls: tuple[ToolCall, ...]) -> tuple[Verdict, ...]:
        verdicts = [
            await self._validate(call.arguments, tool=call.name)
            for call in calls[:MOST_CALLS_A_TURN]
        ]
        self.attempts = self.attempts.after_tool_call(verdicts[0])
        return tuple(verdicts)

    async def _write(self, turn: Turn) -> Reply:
        """A blocked prompt or reply gets one more try."""
        for _ in range(2):
            reply = await self._generate(turn)
            self.attempts = self.attempts.with_usage_of(reply).replace(blocked=reply.blocked)
            if not reply.blocked:
                break
        return reply

    async def _generate(self, turn: Turn) -> Reply:
        writing = self.step.writing
        if writing.profile.pasted:
            return await self._ask_the_user(turn)
        while True:
            try:
                return await workflow.execute_activity_method(
                    Generation.generate,
                    turn,
                    task_queue=queue_of(writing.provider),
                    start_to_close_timeout=timedelta(seconds=2 * writing.timeout_seconds + 30),
                    heartbeat_timeout=HEARTBEAT_TIMEOUT,
                    retry_policy=TRANSPORT_RETRIES,
                    summary=f"{self.step.name}: write draft {self.attempts.drafts + 1}",
                )
            except ActivityError as error:
                cause = error.cause
                if not isinstance(cause, ApplicationError) or cause.type != PAUSE:
                    raise
                seconds, *failed = cause.details
                spent = Usage(failed_requests=sum(failed))
                self.attempts = self.attempts.replace(usage=self.attempts.usage + spent)
                await self._pause(cause.message, seconds)

    async def _ask_the_user(self, turn: Turn) -> Reply:
        """The run shows the prompt, and hands on the answer. The wait has no deadline."""
        info, id_, name = workflow.info(), prompt_id(workflow.uuid4()), self.step.name
        assert info.parent
        text = await workflow.execute_activity(
            render_prompt,
            PromptRequest(id=id_, turn=turn),
            start_to_close_timeout=timedelta(seconds=20),
            retry_policy=RetryPolicy(maximum_attempts=10),
            summary=f"{name}: prompt {id_}",
        )
        prompt = OpenPrompt(id=id_, text=text, step=name, workflow_id=info.workflow_id)
        await workflow.get_external_workflow_handle(info.parent.workflow_id).signal("ask", prompt)
        await workflow.wait_condition(lambda: bool(self.pasted))
        return Reply(text=self.pasted.pop(), usage=Usage(model_calls=1))

    async def _pause(self, reason: str, seconds: float | None) -> None:
        """Waits inside the attempt, so that its count and all finished work are kept."""
        self.woken = False
        wait = None if seconds is None else timedelta(seconds=seconds)
        await self._report("paused", Pause(reason=reason, until=wait and workflow.now() + wait))
        with suppress(TimeoutError):
            await workflow.wait_condition(
                lambda: self.woken, timeout=wait, timeout_summary="paused"
            )
        await self._report("writing")

    async def _validate(self, text: str, cut_off: bool = False, tool: str | None = None) -> Verdict:
        """The activity heartbeats only while it waits for a model, so that wait is not counted."""
        task = self.step.task
        judging = timedelta(seconds=task.judging_seconds)
        return await workflow.execute_activity(
            validate,
            Submission(
                task=task, text=text, cut_off=cut_off, tool=tool, accepted=self.attempts.accepted
            ),
            task_queue=ENTAILMENT_QUEUE if task.needs_entailment else None,
            start_to_close_timeout=LONGEST_DOWNLOAD + judging,
            heartbeat_timeout=judging,
            retry_policy=RetryPolicy(maximum_attempts=10),
            summary=f"{self.step.name}: validate {'a tool call' if tool else 'the draft'}",
        )

    def _broken(self) -> tuple[str, ...]:
        in_drafts = (v for rejection in self.attempts.last_rejected for v in rejection.violations)
        return tuple(dict.fromkeys(v.rule for v in (*in_drafts, *self.attempts.violations)))

    async def _report(self, state: StepPhase, pause: Pause | None = None) -> None:
        if parent := workflow.info().parent:
            report = StepState(
                name=self.step.name,
                workflow_id=workflow.info().workflow_id,
                state=state,
                drafts=self.attempts.drafts,
                broken=self._broken(),
                pause=pause,
                usage=self.attempts.usage - self.step.trail.usage,
            )
            await workflow.get_external_workflow_handle(parent.workflow_id).signal("report", report)
