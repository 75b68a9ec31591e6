"""Earlier versions of a run's files, in `versions/1/`, `versions/2/` and so on."""

from pathlib import Path

from documents.atomic import write_files
from domain.errors import InputError

REWRITTEN = ("resume.*", "report.*", "result.json")


def keep_a_copy(folder: Path) -> Path | None:
    """Copy the files as they stand, with any edits by hand. None when there are none."""
    kept = (path.parent.name for path in folder.glob("versions/*/[!.]*"))
    copy = folder / "versions" / str(max(map(int, filter(str.isdecimal, kept)), default=0) + 1)
    files = [file for pattern in REWRITTEN for file in folder.glob(pattern) if file.is_file()]
    try:
        write_files({copy / file.name: file.read_bytes() for file in files})
    except OSError as error:
        cause = f"Could not read {error.filename}: {error.strerror}."
        raise InputError(cause, "Close any program that has it open.") from None
    return copy if files else None
