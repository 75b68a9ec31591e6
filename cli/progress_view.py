"""Live progress, by stage and by step."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from cli.terminal import Terminal, literal
from domain.messages.progress import Progress, StepState
from language.counting import counted

# Without a spinner, a long silence gets a line this often.
SIGN_OF_LIFE_SECONDS = 30


class ProgressView:
    """Prints each change once. On a terminal, a spinner names what is still being written."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._spinner = terminal.console.status("")
        self._said: set[str] = set()
        self._started = self._last_said = time.monotonic()

    @contextmanager
    def live(self) -> Iterator[None]:
        with self._spinner:
            yield

    def once(self, line: str, style: str = "") -> None:
        if line not in self._said:
            self._said.add(line)
            self._last_said = time.monotonic()
            self._terminal.say(line, style)

    def update(self, progress: Progress) -> None:
        for step in progress.steps:
            self.once(step.stage, "bold")
            if line := _line(step):
                self.once(f"  {step.name}: {line}", "green" if step.state == "done" else "yellow")
        busy = [step.name for step in progress.steps if step.state in ("writing", "correcting")]
        doing = f"writing {', '.join(busy)}" if busy else progress.stage
        line = f"{doing} ({time.monotonic() - self._started:.0f} s)"
        self._spinner.update(literal(line))
        silence = time.monotonic() - self._last_said
        if not self._terminal.console.is_terminal and silence > SIGN_OF_LIFE_SECONDS:
            self.once(f"  {line}", "dim")


def _line(step: StepState) -> str:
    match step.state:
        case "correcting":
            return f"draft {step.drafts} rejected ({', '.join(step.broken)}); correcting"
        case "done" if step.drafts > 1:
            return f"passed after {counted(step.drafts - 1, 'correction')}"
        case "done":
            return "passed"
        case "exhausted":
            return "no draft passed in full"
        case _:
            return ""
