"""Getting a decision from the user, and making sure that it arrived."""

import asyncio
import os
import sys

from cli.routing import parse_decision
from cli.terminal import Terminal, literal
from domain.decision import Choice, Decision
from domain.messages.progress import Progress
from runtime.runs import query_progress
from runtime.session import Session

POLL_SECONDS = 0.5


async def send_decision(
    session: Session, run_id: str, choice: Choice, seen: Progress
) -> str | None:
    """Why the run ignored the decision, if it did. Temporal tells a sender nothing, so we query."""
    handle = session.client.get_workflow_handle(run_id)
    decision = Decision(**dict(choice), revision=seen.revision)
    handled = (await query_progress(handle) or seen).signals_handled
    await handle.signal("decide", decision.model_dump(exclude_defaults=True))
    while (progress := await query_progress(handle)) is not None:
        if (progress.status, progress.revision) != (seen.status, seen.revision):
            return None
        if progress.signals_handled > handled:
            return progress.ignored[-1]
        await asyncio.sleep(0.05)
    return None


async def ask_for_decision(
    session: Session, terminal: Terminal, run_id: str, seen: Progress
) -> bool:
    """Whether a decision was made, here or anywhere else."""
    options = "1-3 takes an option, " if seen.deadlock else ""
    terminal.say(f'\nEnter approves, {options}"P1=4 P2=3" re-allocates, "later" or "cancel" stops.')
    elsewhere = asyncio.create_task(_decided_elsewhere(session, run_id, seen))
    try:
        while (answer := await _typed(terminal, elsewhere)) not in (None, "later"):
            choice = parse_decision(answer) if answer else Choice(action="approve")
            if choice is None:
                terminal.say("That is not one of the choices.", "yellow")
                continue
            if not (refusal := await send_decision(session, run_id, choice, seen)):
                return True
            terminal.say(refusal, "yellow")
        if elsewhere.done():
            terminal.say("\nDecided elsewhere.")
        return elsewhere.done()
    finally:
        elsewhere.cancel()


async def _decided_elsewhere(session: Session, run_id: str, seen: Progress) -> None:
    while True:
        await asyncio.sleep(POLL_SECONDS)
        progress = await query_progress(session.client.get_workflow_handle(run_id))
        if progress and (progress.status, progress.revision) != (seen.status, seen.revision):
            return


async def _typed(terminal: Terminal, instead: "asyncio.Task[None]") -> str | None:
    """A line of input. At a terminal the wait ends, with nothing read, when `instead` does."""
    terminal.console.print(literal("Your decision: ", "bold"), end="")
    if os.name == "posix" and sys.stdin.isatty():
        loop, ready = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(sys.stdin, ready.set)
        typed = asyncio.create_task(ready.wait())
        try:
            await asyncio.wait([typed, instead], return_when=asyncio.FIRST_COMPLETED)
        finally:
            loop.remove_reader(sys.stdin)
            typed.cancel()
        if instead.done():
            return None
    line = await asyncio.to_thread(sys.stdin.readline)
    return line.strip() if line else None
