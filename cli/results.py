"""How a command ends: an exit code, and a value for `--json`."""

import sys
from dataclasses import dataclass
from typing import NoReturn

from cli.terminal import Terminal
from domain.result import Status

EXIT_CODES: dict[Status, int] = {
    "compliant": 0,
    "running": 0,
    "failed": 1,
    "cancelled": 1,
    "needs_review": 3,
    "awaiting_decision": 4,
    "awaiting_reply": 4,
    "paused": 4,
}


@dataclass(frozen=True)
class CommandResult:
    code: int
    value: object

    def exit(self, terminal: Terminal) -> NoReturn:
        terminal.emit(self.value)
        sys.exit(self.code)
