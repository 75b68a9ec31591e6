"""Small JSON files in the home folder, each with the version of its format."""

from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from documents.atomic import write_files
from domain.errors import InputError
from domain.frozen import Frozen


class Versioned(Frozen):
    schema_version: int = 1

    def save(self, path: Path) -> None:
        write_files({path: self.model_dump_json().encode()})


Kind = TypeVar("Kind", bound=Versioned)


def load(kind: type[Kind], path: Path) -> Kind | None:
    """None when there is no such file."""
    try:
        stored = kind.model_validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValidationError:
        raise InputError(f"{path} is damaged.", "Restore it, or delete it.") from None
    if stored.schema_version > kind.model_fields["schema_version"].default:
        raise InputError(f"{path} was written by a newer release.", "Upgrade Bulletproof.")
    return stored
