"""Waiting for a person. Handlers only record; the waiting run acts."""

import asyncio
from typing import Any

from pydantic import ValidationError
from temporalio import workflow

from activities.tailoring import check_feasibility, reallocate
from domain.decision import Decision
from domain.messages.activity_io import ContextAndPlan, Reallocation
from domain.messages.requests import TailorRequest
from domain.messages.tasks import RunContext
from domain.plan import Alternative, Deadlock
from workflows.parts.state import WorkflowState
from workflows.parts.steps import compute


class Declined(Exception):
    """The person chose to cancel."""


class Approval:
    """Takes the signal `decide`."""

    def __init__(self, state: WorkflowState, request: TailorRequest) -> None:
        self.state, self.request = state, request
        self.inbox: asyncio.Queue[Decision] = asyncio.Queue()
        workflow.set_signal_handler("decide", self.decide)

    def decide(self, *payload: Any) -> None:
        """Takes any payload: a typed one would drop a malformed signal without a trace."""
        try:
            decision = Decision.model_validate(payload[0] if len(payload) == 1 else None)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"])) or "payload"
            self.state.ignore(f"Malformed: {field}: {first['msg']}.")
            return
        shown = self.state.progress
        if shown.status == "awaiting_decision" and decision.revision <= shown.revision:
            self.inbox.put_nowait(decision)
        elif decision.revision > shown.revision:
            self.state.ignore(f"Early: revision {decision.revision} has not been shown yet.")
        else:
            self.state.ignore(f"Repeated: revision {decision.revision} was already decided.")

    async def feasible_plan(self, brief: RunContext) -> ContextAndPlan:
        """Code's own plan. On a deadlock nothing is generated until a way out is chosen."""
        self.state.set_progress(stage="Feasibility")
        found = await compute(check_feasibility, brief)
        if (deadlock := found.deadlock) is None:
            return ContextAndPlan(brief=brief, plan=found.plan)
        if self.request.on_deadlock == "recommended":
            return self.choose(brief, deadlock, deadlock.recommended)
        self.state.set_progress(deadlock=deadlock)
        limits = deadlock.recommended.limits
        planned = ContextAndPlan(brief=brief.replace(limits=limits), plan=found.plan)
        return await self.wait_for_decision(planned)

    def choose(self, brief: RunContext, deadlock: Deadlock, option: Alternative) -> ContextAndPlan:
        self.state.set_progress(
            deadlock=deadlock.replace(chosen=option.number), plan=option.plan, limits=option.limits
        )
        return ContextAndPlan(brief=brief.replace(limits=option.limits), plan=option.plan)

    async def wait_for_decision(self, planned: ContextAndPlan) -> ContextAndPlan:
        """Wait, with no deadline, until a person accepts this plan or another."""
        self._offer_revision()
        while True:
            decision = await self.inbox.get()
            deadlock, revision = self.state.progress.deadlock, self.state.progress.revision
            options = {option.number: option for option in deadlock.options} if deadlock else {}
            if decision.revision != revision:
                self.state.ignore(f"Stale: the plan is now at revision {revision}.")
            elif decision.action == "reallocate":
                planned = await self._reallocated(planned, decision)
            elif decision.action == "option" and decision.option not in options:
                self.state.ignore(f"There is no alternative {decision.option}.")
            else:
                break
        self.state.set_progress(status="running", signals_handled=self._signals_handled)
        while not self.inbox.empty():
            late = self.inbox.get_nowait()
            self.state.ignore(f"Repeated: revision {late.revision} was already decided.")
        if decision.action == "cancel":
            raise Declined
        if deadlock and decision.action == "option" and decision.option:
            return self.choose(planned.brief, deadlock, options[decision.option])
        if deadlock and not deadlock.chosen:
            return self.choose(planned.brief, deadlock, deadlock.recommended)
        return planned

    async def _reallocated(self, planned: ContextAndPlan, decision: Decision) -> ContextAndPlan:
        request = Reallocation(brief=planned.brief, plan=planned.plan, bullets=decision.bullets)
        answer = await compute(reallocate, request)
        if answer.plan is None:
            self.state.ignore(f"Re-allocation refused. {answer.refusal}")
            return planned
        if (deadlock := self.state.progress.deadlock) and not deadlock.chosen:
            self.choose(planned.brief, deadlock, deadlock.recommended)
        self.state.set_progress(plan=answer.plan, signals_handled=self._signals_handled)
        self._offer_revision()
        return planned.replace(plan=answer.plan)

    @property
    def _signals_handled(self) -> int:
        """The count of handled signals, with the one in hand."""
        return self.state.progress.signals_handled + 1

    def _offer_revision(self) -> None:
        revision = self.state.progress.revision + 1
        self.state.set_progress(status="awaiting_decision", revision=revision)
