"""A folder that runs write into. It is the user's too, so nothing of theirs is ever lost there.

A ledger in the home folder holds a digest of each file that was written. A file that no run wrote
is never replaced. One that was edited since is first copied to `versions/1/`, `versions/2/` and
so on.
"""

import json
import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path

from filelock import FileLock
from pydantic import ValidationError

from documents.atomic import write_files
from domain.errors import InputError
from domain.frozen import Frozen

YOUR_LAYOUT = "resume-your-layout.docx"
RUN_FILES = (
    *("resume.md", "resume.txt", "resume.docx", "resume.pdf", "resume.json", YOUR_LAYOUT),
    *("report.md", "report.html", "job.txt", "result.json"),
)
LETTER_FILES = ("letter.docx", "letter.pdf", "letter.txt")
COMPARISON_FILES = (*RUN_FILES, "comparison.json")
ANALYSIS_FILES = ("analysis.md", "analysis.html", "analysis.json", "job-history.txt")
EXTRACTION_FILES = ("data.json", "result.json")
FIT_FILES = ("fit.json",)

# A folder that was moved, or written from another home, has no ledger here. It is known by a data
# file with these fields, which vouches for the files that are written with it.
_SIGNATURES = (
    ("result.json", {"run_id", "positions", "limits"}, (*RUN_FILES, *LETTER_FILES)),
    ("result.json", {"run_id", "data", "pattern"}, EXTRACTION_FILES),
    ("comparison.json", {"run_id", "single_prompt"}, COMPARISON_FILES),
    ("analysis.json", {"run_id", "grade"}, ANALYSIS_FILES),
    ("fit.json", {"job", "score", "requirements"}, FIT_FILES),
)


@dataclass(frozen=True)
class Rendered:
    """Files that are made, and not yet written."""

    contents: Mapping[str, bytes]
    stale: tuple[str, ...] = ()
    """Files of an earlier run that must not pass for this one's."""
    pages: int | None = None
    """Of the PDF, when there is one."""
    warnings: tuple[str, ...] = ()
    set_aside: tuple[str, ...] = ()
    """Like `stale`, but moved to `versions/`. One that no run wrote here stays where it is."""


class Exported(Frozen):
    folder: Path
    files: tuple[Path, ...]
    pages: int | None = None
    warnings: tuple[str, ...] = ()
    copies: Path | None = None
    """The folder that holds copies of the files that were replaced."""
    edited: tuple[str, ...] = ()
    """Those of them that may hold the user's edits."""
    set_aside: tuple[str, ...] = ()
    """Those of them that were an earlier run's, and have no successor."""


class _Ledger(Frozen):
    schema_version: int = 1
    digests: dict[str, tuple[str, ...]] = {}  # noqa: RUF012 (pydantic copies defaults)
    """By file name: the last write's, and the one before in case a kill came between."""


class OutputFolder:
    def __init__(self, path: Path, home: Path) -> None:
        self.path, self._home = path.absolute(), home
        key = sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:32]
        self._ledger = home / "written" / f"{key}.json"

    def check(self, names: Iterable[str], inputs: Iterable[Path | str] = ()) -> None:
        """Find out now, and not after the model has been paid, that these cannot be written."""
        nearest = next(path for path in (self.path, *self.path.parents) if os.path.lexists(path))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            cause = f"{nearest} is not a folder that can be written to."
            raise InputError(cause, "Give another --out.")
        present = self._present(names)
        for given in inputs:
            for name in present:
                if _same_file(given, self.path / name):
                    cause = f"{given} is an input, and would be replaced by {self.path / name}."
                    raise InputError(cause, "Give another --out.")
        self._refuse_foreign(present, self._digests())

    def write(
        self, rendered: Rendered, keep: Collection[str] = (), own: Collection[str] = ()
    ) -> Exported:
        """`keep` names files to copy even if unedited; `own`, files that are known to be ours."""
        with self._locked():
            digests = self._digests()
            set_aside = self._present(name for name in rendered.set_aside if name in digests)
            stale, keep = (*rendered.stale, *set_aside), (*keep, *set_aside)
            present = self._present((*rendered.contents, *stale))
            self._refuse_foreign([name for name in present if name not in own], digests)
            found = {name: _digest_of(self.path / name) for name in present}
            new = {name: _digest(content) for name, content in rendered.contents.items()}
            edited = [n for n in present if found[n] not in (*digests.get(n, ()), new.get(n))]
            copies = self._copy([name for name in present if name in edited or name in keep])
            for name, digest in new.items():
                digests[name] = (digest, *{found.get(name, "")} & {*digests.get(name, ())})
            for name in stale:
                digests.pop(name, None)
            files = {self.path / name: content for name, content in rendered.contents.items()}
            write_files(
                {self._ledger: _Ledger(digests=digests).model_dump_json().encode(), **files},
                remove=tuple(self.path / name for name in stale),
            )
        return Exported(
            folder=self.path,
            files=tuple(files),
            pages=rendered.pages,
            warnings=rendered.warnings,
            copies=copies,
            edited=tuple(edited),
            set_aside=tuple(set_aside),
        )

    def reserve(self, name: str) -> str:
        """Create an empty file that no other command has: `index.csv`, else `index-2.csv`."""
        wanted = Path(name)
        with self._locked():
            self.path.mkdir(parents=True, exist_ok=True)
            for number in count(2):
                with suppress(FileExistsError):
                    (self.path / name).touch(exist_ok=False)
                    break
                name = f"{wanted.stem}-{number}{wanted.suffix}"
        self.write(Rendered({name: b""}), own=[name])
        return name

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            for folder in (self._home, self._ledger.parent):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(self._ledger.with_suffix(".lock")):
                yield
        except OSError as error:
            raise InputError(
                f"Could not write to {self.path}: {error.filename}: {error.strerror or error}.",
                "Check that the disk has room and that no program has the file open.",
            ) from error

    def _present(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if os.path.lexists(self.path / name)]

    def _digests(self) -> dict[str, tuple[str, ...]]:
        """Empty when the folder has been cleared since, and now holds other files."""
        try:
            digests = dict(_Ledger.model_validate_json(self._ledger.read_bytes()).digests)
        except (OSError, ValidationError):
            return {}
        present = self._present(digests)
        untouched = (name for name in present if _digest_of(self.path / name) in digests[name])
        return digests if len(present) == len(digests) or any(untouched) else {}

    def _refuse_foreign(self, present: Iterable[str], written: Collection[str]) -> None:
        for name in present:
            if name not in written and not self._vouched_for(name):
                raise InputError(
                    f"{self.path / name} would be replaced, and no run wrote it.",
                    "Move it, or give another --out.",
                )

    def _vouched_for(self, name: str) -> bool:
        return any(
            name in names and fields <= _fields_of(self.path / signed)
            for signed, fields, names in _SIGNATURES
        )

    def _copy(self, names: Collection[str]) -> Path | None:
        if not names:
            return None
        taken = (path.name for path in self.path.glob("versions/*"))
        last = max(map(int, filter(str.isdecimal, taken)), default=0)
        copies = self.path / "versions" / str(last + 1)
        copies.mkdir(parents=True)
        for name in names:
            if (self.path / name).is_file():
                shutil.copy2(self.path / name, copies / name)
        return copies


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _digest_of(path: Path) -> str:
    try:
        return _digest(path.read_bytes()) if path.is_file() else ""
    except OSError:
        return ""


def _same_file(one: Path | str, other: Path) -> bool:
    try:
        return other.samefile(one)
    except (OSError, ValueError):  # such as a link to a posting, or pasted text
        return False


def _fields_of(path: Path) -> set[str]:
    try:
        data = json.loads(path.read_bytes()) if path.is_file() else None
    except (OSError, ValueError, RecursionError):
        return set()
    first = data[0] if isinstance(data, list) and data else data
    return set(first) if isinstance(first, dict) else set()
