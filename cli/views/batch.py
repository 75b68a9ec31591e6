"""A batch's postings at the terminal."""

from pathlib import Path

from app.wording import program
from cli.terminal import Terminal
from cli.views.files import show_usage, shown_path
from domain.batch import Batch


def show_applications(terminal: Terminal, batch: Batch) -> None:
    """Lines and not a table, which would break a run's id where it wraps."""
    width = max(len(each.status) for each in batch.applications)
    terminal.say(f"\nFit  {'Status':<{width}}  Run, and its folder", "bold")
    for each in batch.applications:
        fit = "" if each.fit is None else each.fit
        line = f"{fit:>3}  {each.status:<{width}}  {each.run_id or each.job}"
        terminal.say(line, "" if each.run_id else "dim")
    terminal.say()
    for each in batch.applications:
        if each.note and each.status != "skipped":
            named = each.note if each.job in each.note else f"{each.job}: {each.note}"
            terminal.say(named, "yellow")
    for each in batch.having("awaiting_decision"):
        terminal.say(f"{each.job} waits for a decision: {program()} attach {each.run_id}", "yellow")
    terminal.say(f"{batch.run_id}: {batch.tally()}.", "bold")


def show_batch(terminal: Terminal, batch: Batch, index: Path) -> None:
    show_applications(terminal, batch)
    show_usage(terminal, batch.usage)
    terminal.say(f"Index: {shown_path(index)}")
    if flawed := batch.having("needs_review"):
        terminal.say(f"To see and mend what is unmet: {program()} revise {flawed[0].run_id}")
