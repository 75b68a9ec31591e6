"""`extract`: any text to JSON that is valid against a schema."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from cli.options import WriterOptions, with_options


@with_options
def extract(
    file: Annotated[Path, Argument(metavar="FILE", help="Text, PDF or DOCX; - for stdin.")],
    schema: Annotated[Path, Option(metavar="SCHEMA.json", help="A JSON Schema for the data.")],
    options: WriterOptions,
) -> None:
    """Turn a text into JSON that is valid against a JSON Schema. Needs a model."""
    from cli.extracting import extract_data
    from cli.terminal import Terminal

    terminal = Terminal(options.as_json)
    extract_data(terminal, file, schema, options).exit(terminal)
