"""Where a run stands, or how it ended."""

import json

from app.delivery import FILES, final_context
from app.state import RunState
from app.wording import program
from cli.results import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from cli.views.analysis import show_analysis
from cli.views.batch import show_applications, show_batch
from cli.views.comparison import show_comparison
from cli.views.files import show_files, show_usage, shown_path
from cli.views.fit import show_fits
from cli.views.plan import show_question, show_way_back, show_way_on
from cli.views.progress import ProgressView
from cli.views.tailoring import show_tailoring
from domain.analysis import Analysis
from domain.batch import WAITING_ITS_TURN, Batch
from domain.comparison import Comparison
from domain.extraction import ExtractResult
from domain.messages.requests import FitResult
from domain.result import TailorResult


def conclude(terminal: Terminal, state: RunState) -> CommandResult:
    """After following a run: its result, or why there is none and how to go on."""
    run_id, code = state.record.run_id, EXIT_CODES["paused" if state.queued else state.status]
    if state.result:
        if state.error:
            terminal.say(f"{run_id} {state.status}. {state.error}", "red")
        _show_result(terminal, state)
    elif state.status in ("failed", "cancelled"):
        terminal.say(f"{run_id} {state.status}. {state.error}".strip(), "red")
    elif state.error:
        terminal.say(f"{state.error} The run is kept.", "red")
        show_way_back(terminal, run_id, "To try again")
        code = EXIT_CODES["failed"]
    elif state.decision_kept:
        terminal.say(
            "No worker is running. The decision is kept, and takes effect when one starts."
        )
        terminal.say(f"Start `python worker.py`, then run: {program()} attach {run_id}")
    else:
        if state.batch and state.status == "paused":
            show_batch(terminal, state.batch, state.record.index)
        _show_way_on(terminal, state)
    return CommandResult(code, state.as_json())


def show_state(terminal: Terminal, state: RunState) -> CommandResult:
    """For `status`."""
    record, progress = state.record, state.progress
    terminal.say(f"{record.run_id}: {state.status}", "bold")
    ProgressView(terminal).show_steps(progress)
    if isinstance(batch := state.result or state.batch, Batch):
        show_applications(terminal, batch)
    if state.status == "awaiting_decision":
        show_question(terminal, progress)
    for reason in progress.ignored:
        terminal.say(f"Ignored signal: {reason}", "dim")
    if record.waiting:
        what = f"A redo of {record.redo.place}" if record.redo else "A letter"
        again = f"{program()} attach {record.run_id}"
        terminal.say(f"{what} waits for a chat's answer: {again}")
    if record.awaits_files:
        terminal.say(f"For its files: {program()} attach {record.run_id}")
    elif record.result and record.out.exists():
        terminal.say(f"The files are in {record.out}.")
    elif not record.status and state.status not in ("failed", "cancelled"):
        _show_way_on(terminal, state)
    return CommandResult(0, record.result or state.as_json())


def _show_way_on(terminal: Terminal, state: RunState) -> None:
    if state.progress.stage == WAITING_ITS_TURN:
        terminal.say(f"{WAITING_ITS_TURN}. To go on: {program()} attach {state.record.batch}")
    elif state.status == "awaiting_reply":
        _show_way_to_reply(terminal, state)
    else:
        show_way_on(terminal, state.record.run_id, state.progress)


def _show_way_to_reply(terminal: Terminal, state: RunState) -> None:
    run_id = state.record.run_id
    terminal.say(f"\n{run_id} is waiting for a chat model's answer.", "bold")
    if state.prompt_file:
        terminal.say(f"Paste {shown_path(state.prompt_file)} into any chat, and save its answer.")
        terminal.say(f"Then: {program()} reply {run_id} FILE")
    terminal.say(f"To copy and paste at a terminal: {program()} attach {run_id}")


def _show_result(terminal: Terminal, state: RunState) -> None:
    record = state.record
    match result := state.result:
        case Batch():
            show_batch(terminal, result, record.index)
        case _ if state.status == "cancelled":
            terminal.say(f"{record.run_id} was cancelled.")
            return
        case TailorResult():
            show_tailoring(terminal, final_context(record, result).resume, result)
        case FitResult():
            show_fits(terminal, result)
        case Comparison():
            show_comparison(terminal, result)
        case Analysis():
            show_analysis(terminal, result)
            show_usage(terminal, result.usage)
        case ExtractResult():
            _show_extraction(terminal, result)
    if state.files:
        show_files(terminal, state.files)
    elif record.workflow in FILES:
        terminal.say(f"The files are in {record.out}. Give --out to write them again.")


def _show_extraction(terminal: Terminal, result: ExtractResult) -> None:
    if result.error:
        terminal.say(result.error, "red")
        terminal.say("Check that the text holds what the schema requires, or try a larger model.")
    else:
        terminal.say(json.dumps(result.data, indent=2, ensure_ascii=False))
        for violation in result.advice:
            terminal.say(f"Check {violation.message}", "yellow")
        terminal.say("The data is valid against the schema.", "bold green")
    show_usage(terminal, result.usage)
