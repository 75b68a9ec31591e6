"""How much of OpenAI's chat API a server takes, and a request in just that much of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from writers.openai.faults import BAD_KEY, NO_TOOLS, TOO_LONG, UNKNOWN_MODEL
from writers.writer import TOOL, TOOL_DESCRIPTION, AnsweredReply, Prompt

Message = dict[str, Any]

_BAD_REQUEST = (400, 422)
# llama.cpp refuses a feature with these. Unless the message names one, they are an outage.
_SERVER_ERROR = (500, 501)
_TOOLS = re.compile(r"\btool|\bfunction.call", re.IGNORECASE)
_FORMAT = re.compile(r"response.format|json.(schema|object|mode)|grammar|structured", re.IGNORECASE)
_CAP = re.compile(r"max_(completion_)?tokens")
# At Ollama's own 1.0 a small model miscopies names and numbers. Kept cold for a correction, it
# sends the rejected draft again.
FIRST_TEMPERATURE, CORRECTION_TEMPERATURE = 0.2, 0.7


@dataclass(frozen=True)
class Dialect:
    format: Literal["json_schema", "json_object", "text"] = "json_schema"
    tools: bool = True
    cap: Literal["max_tokens", "max_completion_tokens"] | None = "max_tokens"
    temperature: bool = True

    def request(self, prompt: Prompt, max_tokens: int) -> dict[str, Any]:
        example = zip(("user", "assistant"), prompt.example, strict=False)
        messages = [
            {"role": "system", "content": prompt.instructions},
            *({"role": role, "content": text} for role, text in example),
            {"role": "user", "content": prompt.user},
            *(message for exchange in prompt.exchanges for message in self._messages(exchange)),
        ]
        request: dict[str, Any] = {"messages": messages}
        if self.cap:
            request[self.cap] = max_tokens
        if self.temperature:
            warmth = CORRECTION_TEMPERATURE if prompt.correcting else FIRST_TEMPERATURE
            request["temperature"] = warmth
        if prompt.may_call:
            tool = {"name": TOOL, "description": TOOL_DESCRIPTION, "parameters": prompt.tool_schema}
            request["tools"] = [{"type": "function", "function": tool}]
        elif self._sends_format(prompt):
            schema = {"json_schema": {"name": "answer", "schema": prompt.schema}}
            details = schema if self.format == "json_schema" else {}
            request["response_format"] = {"type": self.format, **details}
        return request

    def after(self, status: int, complaint: str, prompt: Prompt) -> "Dialect | None":
        """The next plainer dialect, or None if the request's form is not what was refused."""
        if self._sends_tools(prompt) and NO_TOOLS.search(complaint):
            return replace(self, tools=False)
        if status not in (*_BAD_REQUEST, *_SERVER_ERROR):
            return None
        if UNKNOWN_MODEL.search(complaint) or BAD_KEY.search(complaint):
            return None
        if TOO_LONG.search(complaint):
            # Some servers count the cap against the context, whatever the reply would need.
            return replace(self, cap=None) if self.cap else None
        if self.cap and _CAP.search(complaint):
            return replace(self, cap="max_completion_tokens" if self.cap == "max_tokens" else None)
        if self.temperature and "temperature" in complaint.lower():
            return replace(self, temperature=False)
        guess = status in _BAD_REQUEST
        if self._sends_format(prompt) and (guess or _FORMAT.search(complaint)):
            return replace(self, format="json_object" if self.format == "json_schema" else "text")
        if self._sends_tools(prompt) and (guess or _TOOLS.search(complaint)):
            return replace(self, tools=False)
        return None

    def _sends_tools(self, prompt: Prompt) -> bool:
        return self.tools and (prompt.may_call or any(e.reply.calls for e in prompt.exchanges))

    def _sends_format(self, prompt: Prompt) -> bool:
        """Never beside the tool, which a model held to a format cannot call."""
        if (self.tools and prompt.may_call) or self.format == "text":
            return False
        if self.format == "json_object":
            return prompt.schema.get("type") == "object"
        return bool(prompt.schema)

    def _messages(self, exchange: AnsweredReply) -> Iterator[Message]:
        reply = exchange.reply
        if not (reply.calls and self.tools):
            said = reply.calls[0].arguments if reply.calls else reply.text
            yield {"role": "assistant", "content": said or "(nothing)"}
            yield {"role": "user", "content": exchange.results[0]}
            return
        calls = [
            {"id": c.id, "type": "function", "function": {"name": c.name, "arguments": c.arguments}}
            for c in reply.calls
        ]
        yield {"role": "assistant", "content": reply.text, "tool_calls": calls}
        for call, result in zip(reply.calls, exchange.results, strict=True):
            yield {"role": "tool", "tool_call_id": call.id, "content": result}
