"""Reading a paste at a terminal."""

import asyncio
import json

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input

from cli.paste_reader import PASTE_SECONDS, PasteReader
from cli.terminal import Terminal

LONG = f"Here you go:\n\n{json.dumps({'text': 'word ' * 2000}, indent=1)}\n\n\nGood luck!"


async def read(*pieces):
    with create_pipe_input() as keyboard, create_app_session(input=keyboard):
        reading = asyncio.create_task(PasteReader(Terminal()).read())
        for piece in pieces:
            assert not reading.done()
            keyboard.send_text(piece)
            await asyncio.sleep(2 * PASTE_SECONDS)
        return await asyncio.wait_for(reading, 30)


@pytest.mark.parametrize(
    ("pieces", "text"),
    [
        ((f"\x1b[200~{LONG}\x1b[201~", "\r"), LONG),
        (("Here:\r\r{\r", '"a": 1}\r'), 'Here:\n\n{\n"a": 1}'),
        (('{"cut off\r', "\r"), '{"cut off'),
        (("\x1b[200~an answer from another chat\x1b[201~\x7flatex\x7fr\r",), "later"),
    ],
    ids=["marked as a paste", "unmarked and slow", "cut off", "cleared"],
)
async def test_a_paste_is_read_whole(pieces, text):
    assert (await read(*pieces)).strip() == text
