"""Starting an extraction, and delivering its data."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cli.delivery import Delivery, show_usage
from cli.ending import Ending, in_session
from cli.inputs import settings_for
from cli.models import ready_model
from cli.options import WriterOptions
from cli.starting import start
from cli.terminal import Terminal
from documents.atomic import write_files
from documents.files import document_text, read_bytes
from documents.formats.limits import MAX_BYTES, too_large
from documents.json_schema import read_schema
from domain.extraction import ExtractRequest, ExtractResult
from domain.tasks import ExtractTask
from runtime.session import Session
from runtime.store import RunRecord, new_run_id

if TYPE_CHECKING:
    from documents.exports import Exported

MOST_CHARS = 100_000


def extract_data(terminal: Terminal, file: Path, schema: Path, options: WriterOptions) -> Ending:
    settings = settings_for(options)
    task = ExtractTask(json_schema=read_schema(schema), text=read_text(file))

    async def work(session: Session) -> Ending:
        from cli.following import follow

        provider = await ready_model(session, terminal, "extract")
        request = ExtractRequest(task=task, writing=settings.writing(provider))
        record = await start(session, "Extract", request, new_run_id("extract"), options.out)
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


def _export(record: RunRecord, result: ExtractResult) -> "Exported":
    from documents.exports import Exported

    data = record.out / "data.json"
    files = {} if result.error else {data: f"{_pretty(result)}\n".encode()}
    files[record.out / "result.json"] = f"{result.model_dump_json(indent=2)}\n".encode()
    # An earlier run's data must not pass for that of a run that failed.
    write_files(files, remove=(data,) if result.error else ())
    return Exported(files=tuple(files))


DELIVERY = Delivery(ExtractResult, _show, _export)
