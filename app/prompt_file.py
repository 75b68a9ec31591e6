"""prompt.txt is in a run's output folder for as long as the run waits for a reply."""

from contextlib import suppress
from pathlib import Path

from app.events import Listener, Notice
from documents.output_folder import OutputFolder, Rendered
from domain.errors import InputError

PROMPT_FILE = "prompt.txt"


def write_prompt(out: Path, home: Path, prompt: str, tell: Listener) -> Path | None:
    """The run can go on without the file, so a failure is only a warning."""
    try:
        return OutputFolder(out, home).write(Rendered({PROMPT_FILE: prompt.encode()})).files[0]
    except InputError as error:
        tell(Notice(f"The prompt was not saved. {error.cause}", "warning"))
        return None


def remove_prompt(out: Path, home: Path) -> None:
    """Also the folder, if it held nothing else. A prompt.txt that no run wrote stays."""
    if (out / PROMPT_FILE).exists():
        with suppress(InputError, OSError):
            OutputFolder(out, home).write(Rendered({}, stale=(PROMPT_FILE,)))
            if out.resolve() != Path.cwd():
                out.rmdir()
