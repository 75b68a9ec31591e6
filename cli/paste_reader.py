"""Reading a paste. A terminal's own line editing would cut a long line, and end at the first."""

import asyncio
import sys

from prompt_toolkit import PromptSession
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from cli.terminal import Terminal

# An Enter that more text follows within this time was part of a paste.
PASTE_SECONDS = 0.3


class PasteReader:
    """What is pasted is counted and not shown, so that the instructions stay on the screen."""

    def __init__(self, terminal: Terminal) -> None:
        self.text = ""
        keys = KeyBindings()
        keys.add(Keys.BracketedPaste)(self._paste)
        keys.add("enter")(self._enter)
        nothing_typed = Condition(lambda: not self.editor.default_buffer.text)
        keys.add("backspace", filter=nothing_typed)(self._clear)
        self.editor: PromptSession[str] = PromptSession(
            self._label,
            key_bindings=keys,
            wrap_lines=False,
            erase_when_done=True,
            output=create_output(sys.stderr if terminal.as_json else sys.stdout),
            interrupt_exception=asyncio.CancelledError,
        )

    async def read(self) -> str | None:
        """None at the end of input."""
        try:
            return await self.editor.prompt_async(handle_sigint=False)
        except EOFError:
            return None

    def _label(self) -> str:
        if "\n" not in self.text.strip() and len(self.text) < 20:
            return f"Answer: {self.text.strip()}"
        return f"Answer: [{len(self.text):,} characters. Enter sends, Backspace clears] "

    def _paste(self, event: KeyPressEvent) -> None:
        self._take(event, event.data.replace("\r\n", "\n").replace("\r", "\n"))

    def _enter(self, event: KeyPressEvent) -> None:
        self._take(event, "\n")
        event.app.create_background_task(self._end_if_last(event, self.text))

    def _clear(self, _: KeyPressEvent) -> None:
        self.text = ""

    def _take(self, event: KeyPressEvent, more: str) -> None:
        self.text += event.current_buffer.text + more
        event.current_buffer.reset()

    async def _end_if_last(self, event: KeyPressEvent, text: str) -> None:
        await asyncio.sleep(PASTE_SECONDS)
        # A slow paste can stall inside its JSON. An answer that was cut off needs a second Enter.
        is_whole = text.count("{") <= text.count("}") or text.endswith("\n\n")
        is_last = self.text == text and not event.current_buffer.text
        if is_whole and is_last and not event.app.is_done:
            event.app.exit(result=text)
