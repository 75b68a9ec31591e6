"""The files that a run wrote, and what it spent."""

from pathlib import Path

from app.events import Exported
from app.wording import counted, listed
from cli.terminal import Terminal
from domain.result import Usage


def show_files(terminal: Terminal, exported: Exported) -> None:
    for warning in exported.warnings:
        terminal.say(warning, "yellow")
    pages = f" ({counted(exported.pages, 'page')})" if exported.pages else ""
    names = (file.name + pages * (file.suffix == ".pdf") for file in exported.files)
    terminal.say(f"Wrote {shown_path(exported.folder)}/: {', '.join(names)}")
    show_copies(terminal, exported)


def show_copies(terminal: Terminal, exported: Exported) -> None:
    if exported.copies and exported.set_aside:
        moved = f"an earlier run's {listed(exported.set_aside)}"
        terminal.say(f"Moved {moved} to {shown_path(exported.copies)}/.", "yellow")
    if exported.copies and exported.edited:
        kept = f"{listed(exported.edited)} as you left {'them' if exported.edited[1:] else 'it'}"
        terminal.say(f"Kept {kept} in {shown_path(exported.copies)}/.", "yellow")
    elif exported.copies and not exported.set_aside:
        terminal.say(f"The version before is in {shown_path(exported.copies)}/.", "dim")


def shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def show_usage(terminal: Terminal, usage: Usage) -> None:
    tokens = f"; {usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"
    if usage.model_calls and not usage.input_tokens:  # nobody counted them, as in a chat
        tokens = ""
    calls, sent = counted(usage.model_calls, "model call"), counted(usage.requests, "request")
    terminal.say(f"{calls} completed, {sent} sent{tokens}.", "dim")
