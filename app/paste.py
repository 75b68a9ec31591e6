"""The paste writer, for any front end: the open prompt goes out, and the chat's answer comes back.

A run that waits has the status `awaiting_reply`, and its `RunState.progress` holds `prompt` and
`prompt_id`. `send_reply` hands the answer in, and `app.runs.follow` goes on to the next prompt.
"""

import asyncio
from pathlib import Path

from app.postings import Upload
from app.wording import program
from documents.files import decode, read_bytes
from documents.formats.limits import MAX_BYTES
from domain.errors import InputError
from domain.messages.paste import TurnedAway, answer_in
from domain.messages.step import QUEUE
from runtime import runs
from runtime.session import Session

NO_COST = "It cost no correction. Bring back the chat's whole answer."
_QUERIES, _BETWEEN_QUERIES = 6, 0.2


def read_reply(source: str | Upload) -> str:
    """From a file or a stream, in whatever encoding it was saved."""
    if isinstance(source, Upload):
        data, name = source.stream.read(MAX_BYTES), source.name
    else:
        data, name = read_bytes(Path(source)), source
    return decode(data, name) if data.strip() else ""


async def send_reply(session: Session, run_id: str, text: str) -> None:
    """Returns once the run has taken it. What is turned away raises `reply_refused`.

    For a batch, the reply goes to the posting whose turn it is. For a finished run, it goes to
    the redo or the letter that waits.
    """
    await session.start_local_workers()
    await session.require(QUEUE)
    prompt_id, asking = await _open_prompt(session, run_id)
    text = text.encode(errors="replace").decode()
    try:
        # The run screens it too, but cannot answer a signal, and would keep the text for good.
        answer_in(text, prompt_id)
    except TurnedAway as reason:
        raise InputError(str(reason), NO_COST, "reply_refused") from None
    await session.client.get_workflow_handle(asking).signal("reply", text)
    await until_answered(session, run_id, prompt_id, poll_seconds=0.05)


async def _open_prompt(session: Session, run_id: str) -> tuple[str, str]:
    """Its id, and the workflow that takes its reply. A busy worker may miss the first query."""
    asking = _asking(session, run_id)
    for _ in range(_QUERIES):
        seen = await runs.progress_of(session, asking)
        if seen.status != "awaiting_reply":
            cause = f"{run_id} is not waiting for a reply: it is {seen.status}."
            raise InputError(cause, f"`{program()} attach {run_id}` follows it.", "not_waiting")
        if seen.prompt_id:
            return seen.prompt_id, seen.replies_go_to or asking
        await asyncio.sleep(_BETWEEN_QUERIES)
    cause = f"{run_id} is waiting for a reply, but its worker is too busy to take one."
    raise InputError(cause, "Send the reply again. It cost no correction.", "not_waiting")


async def until_answered(
    session: Session, run_id: str, prompt_id: str | None, poll_seconds: float = 1
) -> None:
    """Returns when this prompt is no longer open, wherever it was answered."""
    while True:
        now = await runs.progress_of(session, _asking(session, run_id))
        if now.status != "awaiting_reply" or now.prompt_id not in (None, prompt_id):
            return
        await asyncio.sleep(poll_seconds)


def _asking(session: Session, run_id: str) -> str:
    record = session.store.load(run_id)
    return record.waiting.workflow_id if record and record.waiting else run_id
