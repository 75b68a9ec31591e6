"""Reading a paste. A terminal's own line editing would cut a long line, and end at the first.

This takes the keys as they come. A full line editor needs seconds for an answer that the terminal
has not marked as a paste.
"""

import asyncio
import sys
from contextlib import suppress

from prompt_toolkit.application import get_app_session
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import create_output

from cli.terminal import Terminal

# An Enter that more text follows within this time was part of a paste.
PASTE_SECONDS = 0.3
MOST_CHARS_SHOWN = 20


class PasteReader:
    """What is pasted is counted and not shown, so that the instructions stay on the screen."""

    def __init__(self, terminal: Terminal) -> None:
        self.text, self.entered = "", False
        self.keyboard = get_app_session().input
        self.screen = create_output(sys.stderr if terminal.as_json else sys.stdout)

    async def read(self) -> str | None:
        """None at the end of input. Ctrl-C cancels, as it does elsewhere."""
        typed = asyncio.Event()
        with self.keyboard.raw_mode(), self.keyboard.attach(typed.set):
            self.screen.enable_bracketed_paste()
            try:
                return await self._until_whole(typed)
            finally:
                self.screen.disable_bracketed_paste()
                self._show("")

    async def _until_whole(self, typed: asyncio.Event) -> str | None:
        while not self.keyboard.closed:
            self._show(f"Answer: {self._so_far()}")
            with suppress(TimeoutError):
                await asyncio.wait_for(typed.wait(), PASTE_SECONDS if self._is_whole() else None)
            if not typed.is_set():
                return self.text
            typed.clear()
            for press in self.keyboard.read_keys():
                if press.key == Keys.ControlC:
                    raise asyncio.CancelledError
                if press.key == Keys.ControlD:
                    return self.text or None
                self._take(press)
        return self.text or None

    def _take(self, press: KeyPress) -> None:
        self.entered = press.key in (Keys.ControlM, Keys.ControlJ)
        if self.entered:
            self.text += "\n"
        elif press.key == Keys.Backspace:
            self.text = self.text[:-1] if self._is_short() else ""
        elif press.key in (Keys.BracketedPaste, Keys.Tab) or not isinstance(press.key, Keys):
            self.text += press.data.replace("\r\n", "\n").replace("\r", "\n")

    def _is_whole(self) -> bool:
        """A slow paste can stall inside its JSON, so one that is cut off needs a second Enter."""
        is_closed = self.text.count("{") <= self.text.count("}")
        return self.entered and (is_closed or self.text.endswith("\n\n"))

    def _is_short(self) -> bool:
        return len(self.text) <= MOST_CHARS_SHOWN and self.text.strip().isprintable()

    def _so_far(self) -> str:
        if self._is_short():
            return self.text.strip()
        return f"[{len(self.text):,} characters. Enter sends, Backspace clears]"

    def _show(self, line: str) -> None:
        self.screen.write(f"\r{line}")
        self.screen.erase_end_of_line()
        self.screen.flush()
