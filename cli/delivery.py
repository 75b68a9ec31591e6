"""Turning a finished run into files, a report at the terminal and an exit code."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, JsonValue

from cli.ending import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from documents.output_folder import Exported, OutputFolder, Rendered
from domain.result import Status, Usage
from language.counting import counted, listed
from runtime.storage.store import RunRecord, RunStore

Result = TypeVar("Result", bound=BaseModel)

# The module that holds each workflow's DELIVERY.
MODULES = {
    "TailorResume": "cli.tailoring",
    "AssessFit": "cli.fitting",
    "AnalyzeResume": "cli.analyzing",
    "Extract": "cli.extracting",
    "Compare": "cli.comparing",
}


@dataclass(frozen=True)
class Delivery(Generic[Result]):
    result_type: type[Result]
    """It has a `status`."""
    show: Callable[[Terminal, Result], None]
    render: Callable[[RunRecord, Result], Rendered] | None = None
    files: tuple[str, ...] = ()
    as_json: Callable[[Result], object] = lambda result: result


def delivery_of(record: RunRecord) -> Delivery[Any]:
    delivery: Delivery[Any] = import_module(MODULES[record.workflow]).DELIVERY
    return delivery


def deliver(
    terminal: Terminal, store: RunStore, record: RunRecord, raw: JsonValue, out: Path | None = None
) -> CommandResult:
    """Files that were delivered before are left alone, unless `out` asks for them again."""
    delivery = delivery_of(record)
    # Another command may have delivered it since this one began, and the user revised it.
    if (stored := store.load(record.run_id)) and stored.result is not None:
        record, raw = stored, stored.result
    result = delivery.result_type.model_validate(raw)
    status: Status = result.status
    fresh = not record.delivered or out is not None or not record.out.exists()
    record = record.replace(out=out.absolute()) if out else record
    exported = None
    if delivery.render and fresh and status != "cancelled":
        exported = OutputFolder(record.out, store.home).write(delivery.render(record, result))
    store.save(record.finished(result, status))
    if status == "cancelled":
        terminal.say(f"{record.run_id} was cancelled.")
        return CommandResult(EXIT_CODES[status], delivery.as_json(result))
    delivery.show(terminal, result)
    if exported:
        show_files(terminal, exported)
    elif delivery.render:
        terminal.say(f"The files are in {record.out}. Give --out to write them again.")
    return CommandResult(EXIT_CODES[status], delivery.as_json(result))


def show_files(terminal: Terminal, exported: Exported) -> None:
    for warning in exported.warnings:
        terminal.say(warning, "yellow")
    pages = f" ({counted(exported.pages, 'page')})" if exported.pages else ""
    names = (file.name + pages * (file.suffix == ".pdf") for file in exported.files)
    terminal.say(f"Wrote {shown_path(exported.folder)}/: {', '.join(names)}")
    show_copies(terminal, exported)


def show_copies(terminal: Terminal, exported: Exported) -> None:
    if exported.copies and exported.edited:
        kept = f"{listed(exported.edited)} as you left {'them' if exported.edited[1:] else 'it'}"
        terminal.say(f"Kept {kept} in {shown_path(exported.copies)}/.", "yellow")
    elif exported.copies:
        terminal.say(f"The version before is in {shown_path(exported.copies)}/.", "dim")


def shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def show_usage(terminal: Terminal, usage: Usage) -> None:
    tokens = f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"
    calls, sent = counted(usage.model_calls, "model call"), counted(usage.requests, "request")
    terminal.say(f"{calls} completed, {sent} sent; {tokens}.", "dim")
