"""The paste writer at a terminal: the prompt goes to the clipboard, and the answer is pasted in."""

import asyncio

import pyperclip

from app.paste import send_reply, until_answered
from app.session import Session
from app.state import RunState
from cli.paste_reader import PasteReader
from cli.terminal import Terminal
from cli.views.files import shown_path
from domain.errors import InputError

KEYS = 'Paste its answer here and press Enter. "copy" or "show" repeats the prompt; "later" stops.'


async def ask_for_reply(session: Session, terminal: Terminal, state: RunState) -> bool:
    """Whether the prompt was answered, here or anywhere else."""
    run_id, progress = state.record.run_id, state.progress
    await _hand_over(terminal, state)
    elsewhere = asyncio.create_task(until_answered(session, run_id, progress.prompt_id))
    try:
        while (text := await _pasted(terminal, elsewhere)) is not None:
            match text.strip().strip('"').lower():
                case "later" | "q" | "quit":
                    return False
                case "copy":
                    await _hand_over(terminal, state)
                case "show":
                    _show(terminal, state)
                case _:
                    try:
                        await send_reply(session, run_id, text)
                    except InputError as refusal:
                        if refusal.code != "reply_refused":
                            raise
                        terminal.say(str(refusal), "yellow")
                    else:
                        terminal.say(f"Got {len(text.strip()):,} characters.", "dim")
                        return True
        if elsewhere.done():
            terminal.say("Answered elsewhere.")
        return elsewhere.done()
    finally:
        elsewhere.cancel()


async def _hand_over(terminal: Terminal, state: RunState) -> None:
    progress = state.progress
    try:
        await asyncio.to_thread(pyperclip.copy, progress.prompt or "")
        where = "is on your clipboard"
    except pyperclip.PyperclipException:
        _show(terminal, state)
        where = "is above"
    saved = f", and in {shown_path(state.prompt_file)}" if state.prompt_file else ""
    terminal.say(f"\nThe prompt ({progress.asking}) {where}{saved}.", "bold")
    terminal.say(f"1. Give all of it to any chat model.\n2. {KEYS}")


def _show(terminal: Terminal, state: RunState) -> None:
    terminal.console.rule("copy from here", style="dim")
    terminal.say(state.progress.prompt or "")
    terminal.console.rule("to here", style="dim")


async def _pasted(terminal: Terminal, instead: "asyncio.Task[None]") -> str | None:
    """A paste of any length. None at the end of input, or once `instead` has ended."""
    reading = asyncio.create_task(PasteReader(terminal).read())
    try:
        await asyncio.wait([reading, instead], return_when=asyncio.FIRST_COMPLETED)
        return reading.result() if reading.done() else None
    finally:
        reading.cancel()
        await asyncio.wait([reading])  # it gives the terminal back
