"""The paste writer: a step asks, and its run takes the user's reply and hands it on."""

import json
from typing import Any

from temporalio import workflow

from domain.messages.paste import OpenPrompt, TurnedAway, answer_in
from workflows.parts.state import WorkflowState


class Replies:
    """Takes the signals `ask` and `reply`. Prompts are shown one at a time, oldest first."""

    def __init__(self, state: WorkflowState) -> None:
        self.state = state
        self.prompts: list[OpenPrompt] = []
        workflow.set_signal_handler("ask", self.ask)
        workflow.set_signal_handler("reply", self.reply)

    def ask(self, prompt: OpenPrompt) -> None:
        self.prompts.append(prompt)
        self._show_oldest()

    async def reply(self, *payload: Any) -> None:
        """Takes any payload: a typed one would drop a malformed signal without a trace."""
        try:
            answer = self._screened(payload)
        except TurnedAway as reason:
            self.state.ignore(str(reason))
            return
        answered = self.prompts.pop(0)
        self._show_oldest()
        await workflow.get_external_workflow_handle(answered.workflow_id).signal("answer", answer)

    def _screened(self, payload: tuple[Any, ...]) -> str:
        if not self.prompts:
            raise TurnedAway("No prompt is waiting for a reply.")
        if len(payload) != 1 or not isinstance(payload[0], str | dict):
            raise TurnedAway("Malformed: a reply is one string, or the answer's JSON object.")
        text = payload[0] if isinstance(payload[0], str) else json.dumps(payload[0])
        return answer_in(text, self.prompts[0].id)

    def _show_oldest(self) -> None:
        if self.prompts:
            shown = self.prompts[0]
            self.state.set_progress(
                status="awaiting_reply", prompt=shown.text, prompt_id=shown.id, asking=shown.step
            )
        else:
            self.state.set_progress(status="running", prompt=None, prompt_id=None, asking="")
