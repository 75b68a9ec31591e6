"""Writing files so that a kill or a full disk never leaves half of one."""

import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from domain.errors import InputError


def write_files(files: Mapping[Path, bytes], *, remove: tuple[Path, ...] = ()) -> None:
    """Write every file in full beside its target before any target is touched.

    `remove` names files that the new ones make stale.
    """
    staged = {path: path.with_name(f".{secrets.token_hex(6)}.tmp") for path in files}
    try:
        for path, content in files.items():
            _stage(path, staged[path], content)
        for path in remove:
            path.unlink(missing_ok=True)
        for path, draft in staged.items():
            draft.replace(path)
    except OSError as error:
        raise InputError(
            f"Could not write {path}: {error.strerror or error}.",
            "Check that the disk has room, that the folder is writable and that no program "
            "has the file open, or choose another folder.",
        ) from error
    finally:
        for draft in staged.values():
            with suppress(OSError):
                draft.unlink()


def _stage(path: Path, draft: Path, content: bytes) -> None:
    # Found now, this stops the write before any file is replaced rather than halfway through.
    if path.is_dir():
        raise OSError("a folder has that name")
    if path.parent.is_file():
        raise OSError(f"{path.parent} is a file, not a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
