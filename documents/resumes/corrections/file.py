"""The correction file of a resume: writing it, and using it while it still matches the resume."""

import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from documents.atomic import write_files
from documents.files import decode, read_bytes
from documents.formats.limits import check_length
from documents.resumes.corrections.lines import rows_of, with_marks
from documents.resumes.corrections.reader import from_text
from documents.resumes.corrections.writer import INSTRUCTIONS, as_text
from domain.errors import InputError
from domain.resume import Resume

VERSION = 1
SUFFIX = ".reading.txt"
_STAMP = re.compile(r"^(?:version: *(?P<version>\d+)\s+)?resume: *(?P<resume>\w+)\s*$", re.M)


def correction_path(resume: Path) -> Path:
    return resume if resume.name.endswith(SUFFIX) else Path(f"{resume}{SUFFIX}")


def is_correction(text: str) -> bool:
    stamp = _STAMP.search(text[:2000])
    return bool(stamp and stamp["version"])


def read_correction(text: str, name: str) -> Resume:
    check_length(name, len(text), text.count("\n"))
    stamp = _STAMP.search(text)
    if stamp and int(stamp["version"] or VERSION) > VERSION:
        raise InputError(f"{name} was written by a newer Bulletproof.", "Upgrade, and try again.")
    return from_text(text, name)


class CorrectionFile:
    """`read` gives the resume as code reads it, and is called only when that is needed."""

    def __init__(self, resume: Path, data: bytes, read: Callable[[], Resume]) -> None:
        self.path = correction_path(resume)
        self._fingerprint = sha256(data).hexdigest()[:16]
        self._read = read
        self._name = self.path.name
        self._saved = decode(read_bytes(self.path), self._name) if self.path.is_file() else ""
        stamp = _STAMP.search(self._saved)
        is_other = stamp and stamp["resume"] != self._fingerprint
        self._is_stale = bool(is_other) and self.path != resume

    @property
    def is_current(self) -> bool:
        return bool(self._saved) and not self._is_stale

    def resume(self) -> Resume:
        if not self._saved:
            return self._read()
        resume = read_correction(self.text(), self._name)
        if not self._is_stale:
            return resume
        doubt = (
            f"The resume has changed since {self._name} was written, so it was read afresh. Of "
            "your corrections only the private lines still count. `read --correct` renews the file."
        )
        return resume.replace(doubts=(doubt, *resume.doubts))

    def text(self) -> str:
        """What is saved, or else a fresh reading in which what was private stays so."""
        if self.is_current:
            return self._saved
        private = [row for row in rows_of(self._saved, self._name) if row.is_private]
        return self._stamped(with_marks(as_text(self._read()), private, self._name))

    def save(self, text: str) -> None:
        """Text that cannot be read is refused. Corrections of an earlier resume are set aside."""
        text = text.replace("\r\n", "\n")
        read_correction(text, self._name)
        files = {self.path: (text if _STAMP.search(text) else self._stamped(text)).encode()}
        if self._is_stale:
            files[self.path.with_suffix(".old")] = self._saved.encode()
        write_files(files)

    def _stamped(self, text: str) -> str:
        return f"{INSTRUCTIONS}version: {VERSION}\nresume: {self._fingerprint}\n\n{text}"
