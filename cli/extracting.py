"""Starting an extraction, and delivering its data."""

import json
import sys
from pathlib import Path

from cli.delivery import Delivery, show_usage
from cli.ending import CommandResult, in_session
from cli.inputs import check_folder, settings_for
from cli.models import ready_model
from cli.options import WriterOptions
from cli.starting import start
from cli.terminal import Terminal
from documents.files import document_text, read_bytes
from documents.formats.limits import MAX_BYTES, too_large
from documents.json_schema import read_schema
from documents.output_folder import EXTRACTION_FILES, Rendered
from domain.extraction import ExtractRequest, ExtractResult
from domain.messages.tasks import ExtractTask
from runtime.session import Session
from runtime.storage.store import RunRecord

MOST_CHARS = 100_000


def extract_data(
    terminal: Terminal, file: Path, schema: Path, options: WriterOptions
) -> CommandResult:
    settings = settings_for(options)
    task = ExtractTask(json_schema=read_schema(schema), text=read_text(file))
    check_folder(settings, options.out, EXTRACTION_FILES, file, schema)

    async def work(session: Session) -> CommandResult:
        from cli.following import follow
        from runtime.runs import reserve_run_id

        provider = await ready_model(session, terminal, "extract")
        request = ExtractRequest(task=task, writing=settings.writing(provider))
        run_id = await reserve_run_id(session, "extract")
        record = await start(session, "Extract", request, run_id, options.out)
        return await follow(session, terminal, record, ask=False)

    return in_session(terminal, settings, work)


def read_text(file: Path) -> str:
    piped = str(file) == "-"
    name = "Standard input" if piped else str(file)
    text = document_text(sys.stdin.buffer.read(MAX_BYTES) if piped else read_bytes(file), name)
    if len(text) > MOST_CHARS:
        raise too_large(name, f"it has more than {MOST_CHARS:,} characters")
    return text.strip()


def _pretty(result: ExtractResult) -> str:
    return json.dumps(result.data, indent=2, ensure_ascii=False)


def _show(terminal: Terminal, result: ExtractResult) -> None:
    if result.error:
        terminal.say(result.error, "red")
        terminal.say("Check that the text holds what the schema requires, or try a larger model.")
    else:
        terminal.say(_pretty(result))
        for violation in result.advice:
            terminal.say(f"Check {violation.message}", "yellow")
        terminal.say("The data is valid against the schema.", "bold green")
    show_usage(terminal, result.usage)


def _render(record: RunRecord, result: ExtractResult) -> Rendered:
    files = {} if result.error else {"data.json": f"{_pretty(result)}\n".encode()}
    files["result.json"] = f"{result.model_dump_json(indent=2)}\n".encode()
    return Rendered(files, stale=("data.json",) if result.error else ())


DELIVERY = Delivery(ExtractResult, _show, _render, EXTRACTION_FILES)
