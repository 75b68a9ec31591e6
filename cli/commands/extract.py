"""`extract`: any text to JSON that is valid against a schema."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cli.options import WriterOptions, or_stdin, with_options


@with_options
def extract(
    file: Annotated[Path, Argument(metavar="FILE", help="Text, PDF or DOCX; - for stdin.")],
    schema: Annotated[Path, Option(metavar="SCHEMA.json", help="A JSON Schema for the data.")],
    options: WriterOptions,
) -> None:
    """Turn a text into JSON that is valid against a JSON Schema. Needs a model."""
    from app.prepare import prepare_extraction
    from cli.inputs import settings_for
    from cli.starting import run_new
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    new = prepare_extraction(settings_for(options), or_stdin(str(file)), schema, options.out)
    run_new(terminal, new).exit(terminal)
