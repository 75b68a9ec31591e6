"""Turning a finished run into files, a report at the terminal and an exit code."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel, JsonValue

from cli.ending import EXIT_CODES, Ending
from cli.terminal import Terminal
from domain.result import Status, Usage
from domain.text import counted
from runtime.store import RunRecord, RunStore

if TYPE_CHECKING:
    from documents.exports import Exported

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
    export: Callable[[RunRecord, Result], "Exported"] | None = None
    as_json: Callable[[Result], object] = lambda result: result


def delivery_of(record: RunRecord) -> Delivery[Any]:
    delivery: Delivery[Any] = import_module(MODULES[record.workflow]).DELIVERY
    return delivery


def deliver(
    terminal: Terminal, store: RunStore, record: RunRecord, raw: JsonValue, out: Path | None = None
) -> Ending:
    """Files that were delivered before are left alone, unless `out` asks for them again."""
    delivery = delivery_of(record)
    # Another command may have delivered it since this one began, and the user revised it.
    if (stored := store.load(record.run_id)) and stored.result is not None:
        record, raw = stored, stored.result
    result = delivery.result_type.model_validate(raw)
    status: Status = result.status
    fresh = record.result is None or out is not None or not record.out.exists()
    record = record.but(out=out.absolute()) if out else record
    exported = None
    if delivery.export and fresh and status != "cancelled":
        exported = delivery.export(record, result)
    store.save(record.finished(result, status))
    if status == "cancelled":
        terminal.say(f"{record.run_id} was cancelled.")
        return Ending(EXIT_CODES[status], delivery.as_json(result))
    delivery.show(terminal, result)
    if exported:
        show_files(terminal, record.out, exported)
    elif delivery.export:
        terminal.say(f"The files are in {record.out}. Give --out to write them again.")
    return Ending(EXIT_CODES[status], delivery.as_json(result))


def show_files(terminal: Terminal, folder: Path, exported: "Exported") -> None:
    for warning in exported.warnings:
        terminal.say(warning, "yellow")
    pages = f" ({counted(exported.pages, 'page')})" if exported.pages else ""
    names = (file.name + pages * (file.suffix == ".pdf") for file in exported.files)
    terminal.say(f"Wrote {shown_path(folder)}/: {', '.join(names)}")


def shown_path(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def show_usage(terminal: Terminal, usage: Usage) -> None:
    tokens = f"{usage.input_tokens:,} tokens in, {usage.output_tokens:,} out"
    terminal.say(f"{counted(usage.model_calls, 'model call')}; {tokens}.", "dim")
