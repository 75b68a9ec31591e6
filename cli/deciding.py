"""Asking the user for a decision."""

import asyncio
import os
import sys

from app.routing import parse_decision
from app.runs import send_decision, until_decided
from app.session import Session, save_rules
from cli.terminal import Terminal, literal
from domain.decision import Choice
from domain.errors import InputError
from domain.messages.progress import Progress


async def ask_for_decision(
    session: Session, terminal: Terminal, run_id: str, seen: Progress
) -> bool:
    """Whether a decision was made, here or anywhere else."""
    keeps = bool(seen.deadlock and not seen.deadlock.chosen and seen.deadlock.keeps_bullets)
    if keeps:
        terminal.say('\nPress Enter to keep your bullets. Type "always" to save that choice too.')
        terminal.say('Or: 2 or 3 takes another option, "later" or "cancel" stops.', "dim")
    else:
        options = "1-3 takes an option, " if seen.deadlock else ""
        others = '"P1=4 P2=3" re-allocates, "later" or "cancel" stops'
        terminal.say(f"\nEnter approves, {options}{others}.")
    elsewhere = asyncio.create_task(until_decided(session, run_id, seen))
    try:
        while (answer := await _typed(terminal, elsewhere)) not in (None, "later"):
            saves = keeps and answer.strip('"').lower() == "always"
            choice = parse_decision(answer) if answer and not saves else Choice(action="approve")
            if choice is None:
                terminal.say("That is not one of the choices.", "yellow")
                continue
            try:
                if saves:
                    saved = save_rules(session.settings, "natural")
                    terminal.say(f"Saved in {saved}. `--rules strict` overrides it.")
                await send_decision(session, run_id, choice, seen)
                return True
            except InputError as refusal:
                terminal.say(refusal.cause, "yellow")
        if elsewhere.done():
            terminal.say("\nDecided elsewhere.")
        return elsewhere.done()
    finally:
        elsewhere.cancel()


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
