"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

ResumeFile = Annotated[Path, Argument(metavar="RESUME", help="The resume or job history.")]
Json = Annotated[bool, Option("--json", help="Print one JSON value; all else goes to stderr.")]
