"""Waiting for a person. Handlers only record; the waiting run acts."""

import asyncio
from typing import Any

from pydantic import ValidationError
from temporalio import workflow

from workflows.run import Run, compute

with workflow.unsafe.imports_passed_through():
    from activities.tailoring import check_feasibility, reallocate
    from domain.decision import Decision
    from domain.messages.activity_io import Planned, Reallocation
    from domain.messages.requests import TailorRequest
    from domain.messages.step import WriterPolicy
    from domain.messages.tasks import RunContext
    from domain.plan import Alternative, Deadlock

REMEMBERED = 20


class Declined(Exception):
    """The person chose to cancel."""


class Approval(Run):
    def __init__(self, writing: WriterPolicy) -> None:
        super().__init__(writing)
        self.inbox: asyncio.Queue[Decision] = asyncio.Queue()

    @workflow.signal
    def decide(self, *payload: Any) -> None:
        """Takes any payload: a typed one would drop a malformed signal without a trace."""
        try:
            decision = Decision.model_validate(payload[0] if len(payload) == 1 else None)
        except ValidationError as error:
            first = error.errors()[0]
            self._ignore(
                f"Malformed: {'.'.join(map(str, first['loc'])) or 'payload'}: {first['msg']}."
            )
            return
        if self.state.status == "awaiting_decision" and decision.revision <= self.state.revision:
            self.inbox.put_nowait(decision)
        elif decision.revision > self.state.revision:
            self._ignore(f"Early: revision {decision.revision} has not been shown yet.")
        else:
            self._ignore(f"Repeated: revision {decision.revision} was already decided.")

    async def feasible(self, brief: RunContext, request: TailorRequest) -> Planned:
        """Code's own plan. On a deadlock nothing is generated until a way out is chosen."""
        self.show(stage="Feasibility")
        found = await compute(check_feasibility, brief)
        if (deadlock := found.deadlock) is None:
            return Planned(brief=brief, plan=found.plan)
        if request.on_deadlock == "recommended":
            return self.take(brief, deadlock, deadlock.recommended)
        self.show(deadlock=deadlock)
        limits = deadlock.recommended.limits
        return await self.approved(Planned(brief=brief.replace(limits=limits), plan=found.plan))

    def take(self, brief: RunContext, deadlock: Deadlock, option: Alternative) -> Planned:
        self.show(
            deadlock=deadlock.replace(chosen=option.number), plan=option.plan, limits=option.limits
        )
        return Planned(brief=brief.replace(limits=option.limits), plan=option.plan)

    async def approved(self, planned: Planned) -> Planned:
        """Wait, with no deadline, until a person accepts this plan or another."""
        self._offer_revision()
        while True:
            decision = await self.inbox.get()
            deadlock = self.state.deadlock
            options = {option.number: option for option in deadlock.options} if deadlock else {}
            if decision.revision != self.state.revision:
                self._ignore(f"Stale: the plan is now at revision {self.state.revision}.")
            elif decision.action == "reallocate":
                planned = await self._reallocated(planned, decision)
            elif decision.action == "option" and decision.option not in options:
                self._ignore(f"There is no alternative {decision.option}.")
            else:
                break
        self.show(status="running", signals_handled=self.state.signals_handled + 1)
        while not self.inbox.empty():
            self._ignore(
                f"Repeated: revision {self.inbox.get_nowait().revision} was already decided."
            )
        if decision.action == "cancel":
            raise Declined
        if deadlock and decision.action == "option" and decision.option:
            return self.take(planned.brief, deadlock, options[decision.option])
        if deadlock and not deadlock.chosen:
            return self.take(planned.brief, deadlock, deadlock.recommended)
        return planned

    async def _reallocated(self, planned: Planned, decision: Decision) -> Planned:
        request = Reallocation(brief=planned.brief, plan=planned.plan, bullets=decision.bullets)
        answer = await compute(reallocate, request)
        if answer.plan is None:
            self._ignore(f"Re-allocation refused. {answer.refusal}")
            return planned
        if (deadlock := self.state.deadlock) and not deadlock.chosen:
            self.take(planned.brief, deadlock, deadlock.recommended)
        self.show(plan=answer.plan, signals_handled=self.state.signals_handled + 1)
        self._offer_revision()
        return planned.replace(plan=answer.plan)

    def _offer_revision(self) -> None:
        self.show(status="awaiting_decision", revision=self.state.revision + 1)

    def _ignore(self, reason: str) -> None:
        ignored = (*self.state.ignored, reason)[-REMEMBERED:]
        self.show(ignored=ignored, signals_handled=self.state.signals_handled + 1)
