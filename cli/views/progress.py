"""The events of `app`, as they come: notices, and progress by stage and by step."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.status import Status

from app.events import Event, Exported, Following, Notice
from app.wording import counted
from cli.terminal import Terminal, literal
from cli.views.files import show_copies
from cli.views.plan import show_way_back
from domain.batch import OPEN, Application, Batch
from domain.messages.progress import Progress, StepState

# Without a spinner, a long silence gets a line this often.
SIGN_OF_LIFE_SECONDS = 30
NOTICE_STYLES = {"info": "", "writer": "cyan", "hint": "dim", "warning": "yellow"}
STATUS_STYLES = {"compliant": "green", "failed": "red"}


class ProgressView:
    """A listener that prints each change once. A terminal also gets a spinner, or a batch's bar."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal, console = terminal, terminal.console
        self._spinner = console.status("")
        self._bar = bars.Progress(
            *(bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeElapsedColumn()),
            bars.TextColumn("{task.description}"),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self._task = self._bar.add_task("starting", total=None)
        self._display: Status | bars.Progress = self._spinner
        self._run_id = ""
        self._said: set[str] = set()
        self._ended: dict[str, int] = {}
        self._started = self._last_said = time.monotonic()

    def __call__(self, event: Event) -> None:
        match event:
            case Notice():
                self._once(event.text, NOTICE_STYLES[event.kind])
            case Following():
                self._run_id = event.run_id
                self._display = self._bar if event.is_batch else self._spinner
                self._once(f"Run {event.run_id}  {event.link or ''}".strip(), "dim")
            case Progress():
                self._display.start()
                self.show_steps(event)
            case Batch():
                runs = sum(bool(each.run_id) for each in event.applications)
                done = runs - len(event.having(*OPEN))
                self._bar.update(self._task, total=runs, completed=done, description=event.tally())
            case Application() if event.status != "cancelled":
                number = self._ended.setdefault(event.run_id, len(self._ended) + 1)
                name = ", ".join(filter(None, (event.title, event.company))) or event.job
                style = STATUS_STYLES.get(event.status, "yellow")
                self._once(f"  {number}. {name}: {event.status}", style)
            case Exported():
                show_copies(self._terminal, event)

    @contextmanager
    def live(self) -> Iterator[None]:
        """Around the work that it listens to. After Ctrl-C, says how to get back to the run."""
        try:
            yield
        except asyncio.CancelledError:
            if self._run_id:
                kept = "\nThe run is kept. It goes on with `attach`, or while `worker` runs."
                self._terminal.say(kept, "yellow")
                show_way_back(self._terminal, self._run_id, "To finish it")
            raise
        finally:
            self.clear()

    def clear(self) -> None:
        self._display.stop()

    def show_steps(self, progress: Progress) -> None:
        for step in progress.steps:
            self._once(step.stage, "bold")
            if line := _line(step):
                self._once(f"  {step.name}: {line}", "green" if step.state == "done" else "yellow")
        busy = [step.name for step in progress.steps if step.state in ("writing", "correcting")]
        doing = f"writing {', '.join(busy)}" if busy else progress.stage
        line = f"{doing} ({time.monotonic() - self._started:.0f} s)"
        self._spinner.update(literal(line))
        silence = time.monotonic() - self._last_said
        if not self._terminal.console.is_terminal and silence > SIGN_OF_LIFE_SECONDS:
            self._once(f"  {line}", "dim")

    def _once(self, line: str, style: str) -> None:
        if line not in self._said:
            self._said.add(line)
            self._last_said = time.monotonic()
            self._terminal.say(line, style)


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
