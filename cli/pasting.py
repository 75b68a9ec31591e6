"""The paste writer at a terminal: the prompt goes to the clipboard, and the answer is pasted in."""

import asyncio
import sys

import pyperclip
from prompt_toolkit import PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import create_output

from app.paste import send_reply, until_answered
from app.session import Session
from app.state import RunState
from cli.terminal import Terminal
from cli.views.files import shown_path
from domain.errors import InputError

KEYS = 'Paste its answer here and press Enter. "copy" or "show" repeats the prompt; "later" stops.'
# An Enter that more text follows within this time was part of a paste.
PASTE_SECONDS = 0.3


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
    reading = asyncio.create_task(read_paste(terminal))
    try:
        await asyncio.wait([reading, instead], return_when=asyncio.FIRST_COMPLETED)
        return reading.result() if reading.done() else None
    finally:
        reading.cancel()
        await asyncio.wait([reading])  # it gives the terminal back


async def read_paste(terminal: Terminal) -> str | None:
    """A terminal's own line editing would cut a long line short, and end at the first one."""
    keys = KeyBindings()

    @keys.add("enter")
    def enter(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n")
        event.app.create_background_task(accept_if_last(event, event.current_buffer.text))

    async def accept_if_last(event: KeyPressEvent, text: str) -> None:
        await asyncio.sleep(PASTE_SECONDS)
        if event.current_buffer.text == text and is_whole(text) and not event.app.is_done:
            event.app.exit(result=text)

    editor: PromptSession[str] = PromptSession(
        multiline=True,
        key_bindings=keys,
        erase_when_done=True,
        output=create_output(sys.stderr if terminal.as_json else sys.stdout),
        interrupt_exception=asyncio.CancelledError,
    )
    try:
        return await editor.prompt_async("Answer: ", handle_sigint=False)
    except EOFError:
        return None


def is_whole(text: str) -> bool:
    """A slow paste can stall inside its JSON. An answer that was cut off needs Enter once more."""
    return text.count("{") <= text.count("}") or text.endswith("\n\n")
