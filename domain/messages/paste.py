"""The paste writer: a prompt that the user carries to a chat model, and what they bring back.

A workflow screens each reply with `answer_in`, so a change to what it lets through is a change to
workflow code.
"""

import re
from uuid import UUID

from domain.frozen import Frozen
from domain.messages.step import Turn

MOST_REPLY_CHARS = 100_000

_ID = r"BP-[0-9A-F]{6}\b"
_ID_FIELD = re.compile(rf'(?:"prompt_id"\s*:\s*)?"?{_ID}"?\s*,?')
# The first and the last line of tasks/templates/paste.j2.
_PROMPT = re.compile(rf"(?:Start|End) of prompt {_ID}")
_ANSWER = re.compile(r"[{\[]|^## |^1\. ", re.M)


class PromptRequest(Frozen):
    """The input of `render_prompt`."""

    id: str
    turn: Turn


class OpenPrompt(Frozen):
    """What a step sends its run, which shows it to the user."""

    id: str
    text: str
    step: str
    workflow_id: str


class TurnedAway(ValueError):
    """What was pasted is no answer to the open prompt. The message never quotes it."""


def prompt_id(drawn: UUID) -> str:
    return f"BP-{drawn.hex[:6].upper()}"


def answer_in(pasted: str, open_id: str) -> str:
    """The answer, without its id. Of a whole conversation, it is what follows the last prompt."""
    if not pasted.strip():
        raise TurnedAway("The reply is empty.")
    if len(pasted) > MOST_REPLY_CHARS:
        raise TurnedAway(f"The reply has more than {MOST_REPLY_CHARS:,} characters.")
    if edges := list(_PROMPT.finditer(pasted)):
        pasted = pasted[edges[-1].end() :]
        if edges[-1][0].startswith("Start") or not (_ANSWER.search(pasted) or open_id in pasted):
            raise TurnedAway("That is the prompt itself, not the chat's answer to it.")
    if (ids := re.findall(_ID, pasted)) and open_id not in ids:
        raise TurnedAway(f"That answers another prompt, {ids[0]}. The open one is {open_id}.")
    return _ID_FIELD.sub("", pasted).strip()
