"""Everything the user sees goes through here, so that their text stays text."""

import json
import re
import sys
from collections.abc import Sequence

from pydantic_core import to_jsonable_python
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def literal(text: str, style: str = "") -> Text:
    """Text that can carry neither Rich markup nor an escape sequence."""
    return Text(_CONTROLS.sub("\ufffd", text), style=style)


class Terminal:
    """With `--json`, standard output holds one JSON value and all else goes to standard error."""

    def __init__(self, as_json: bool = False) -> None:
        self.as_json = as_json
        self.console = Console(stderr=as_json, highlight=False)
        if not self.console.is_terminal:
            self.console.width = 120

    @property
    def interactive(self) -> bool:
        return sys.stdin is not None and sys.stdin.isatty() and self.console.is_terminal

    def say(self, text: str = "", style: str = "") -> None:
        self.console.print(literal(text, style), soft_wrap=True)

    def table(self, rows: Sequence[Sequence[str]], title: str = "", whole: int = 0) -> None:
        """The first row holds the headings. The first `whole` columns are never wrapped."""
        self.say(f"\n{title}" if title else "", "bold")
        table = Table(box=box.SIMPLE_HEAD, show_edge=False)
        for number, heading in enumerate(rows[0]):
            table.add_column(literal(heading), overflow="fold", no_wrap=number < whole)
        for row in rows[1:]:
            table.add_row(*map(literal, row))
        self.console.print(table)
        self.say()

    def ask(self, question: str) -> str | None:
        """The user's answer, or None at the end of input."""
        try:
            return self.console.input(literal(f"{question} ", "bold")).strip()
        except EOFError:
            return None

    def emit(self, value: object) -> None:
        """The command's result for scripts: models, lists and dicts."""
        if self.as_json:
            print(json.dumps(to_jsonable_python(value), indent=2))
