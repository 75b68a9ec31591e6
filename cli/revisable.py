"""A finished run that is open for changes. It needs the run's record, and no server."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from cli.delivery import show_copies, show_files
from cli.plan_view import program
from cli.tailoring import final_brief, render
from cli.terminal import Terminal
from documents.batch_index import write_index
from documents.files import decode
from documents.output_folder import RUN_FILES, OutputFolder
from domain.batch import Batch, BatchRequest
from domain.errors import InputError
from domain.frozen import Frozen
from domain.result import TailorResult
from domain.revision import Attestation
from runtime.storage.store import RunRecord, RunStore
from tailoring.revision import Version

ATTESTED = "Attested by you, and not checked against your resume"


class _Named(Frozen):
    run_id: str


class Revisable:
    def __init__(self, terminal: Terminal, store: RunStore, record: RunRecord) -> None:
        self.terminal, self.store, self.record = terminal, store, record

    @property
    def version(self) -> Version:
        return _version_of(self.record)

    def commit(self, version: Version) -> None:
        """The last gate: whatever led here, no untruth is written."""
        if broken := version.untruths():
            lines = "".join(f"\n  {place}  {violation}" for place, violation in broken)
            raise InputError(
                f"That change would leave a truth rule broken, so it was not made.{lines}",
                "\nChange that line first, or tailor again.",
            )
        self.store.push_earlier(self.record)
        try:
            self._write(version.result.replace(notes=_notes(version)), version.attested)
        except InputError:
            self.store.drop_earlier(self.record.run_id)
            raise

    def undo(self) -> None:
        if (earlier := self.store.last_earlier(self.record.run_id)) is None:
            raise InputError(f"{self.record.run_id} has no change to take back.")
        self._write(TailorResult.model_validate(earlier.result), earlier.attested)
        self.store.drop_earlier(self.record.run_id)

    def _write(self, result: TailorResult, attested: tuple[Attestation, ...]) -> None:
        record = self.record.replace(attested=attested).finished(result, result.status)
        folder = OutputFolder(record.out, self.store.home)
        exported = folder.write(render(record, result), keep=set(RUN_FILES) - {"job.txt"})
        self.store.save(record)
        before, self.record = self.record, record
        show_files(self.terminal, exported)
        if record.batch and record.status != before.status:
            self._tell_batch()

    def _tell_batch(self) -> None:
        """A batch that is still going catches up on its next `attach`."""
        if (parent := self.store.load(self.record.batch)) is None or not parent.delivered:
            return
        batch, status = Batch.model_validate(parent.result), self.record.status
        applications = tuple(
            each.replace(status=status) if status and each.run_id == self.record.run_id else each
            for each in batch.applications
        )
        batch = batch.replace(applications=applications)
        batch = batch.replace(status=batch.outcome())
        self.store.save(parent.finished(batch, batch.status))
        if (parent.out / (index := BatchRequest.model_validate(parent.request).index)).exists():
            try:
                folder = OutputFolder(parent.out, self.store.home)
                show_copies(self.terminal, write_index(batch, folder, index))
            except InputError as error:
                self.terminal.say(str(error), "yellow")


@contextmanager
def revisable(terminal: Terminal, store: RunStore, run: str) -> Iterator[Revisable]:
    """`run` is an id or an output folder. A folder that was moved is written where it is now."""
    folder = None
    if os.path.isdir(run) and os.path.exists(f"{run}/result.json"):  # noqa: PTH110, PTH112 (Path raises on a long name)
        folder = Path(run).absolute()
        run = _run_in(folder)
    _finished(store, run)
    try:
        lock = FileLock(store.folder(run) / "revise.lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"{run} is being revised elsewhere.", "Finish that first.") from None
    with lock:
        record = _finished(store, run)
        yield Revisable(terminal, store, record.replace(out=folder or record.out))


def _run_in(folder: Path) -> str:
    if folder.parent.name == "versions":
        raise InputError(f"{folder} is an earlier version.", f"Revise {folder.parent.parent}.")
    path = folder / "result.json"
    try:
        return _Named.model_validate_json(decode(path.read_bytes(), str(path))).run_id
    except (OSError, ValidationError):
        cause = f"{path} does not name a run."
        raise InputError(cause, "Give the run's id, as `list` shows it.") from None


def _finished(store: RunStore, run_id: str) -> RunRecord:
    if (record := store.load(run_id)) is None:
        raise InputError(
            f'There is no run "{run_id}" in {store.root}.',
            "Give a run's id, as `list` shows it, or its folder. "
            "For a run from another machine, `attach` it first.",
        )
    if record.workflow != "TailorResume":
        remedy = "Give the run of one posting; `status` shows those of a batch."
        raise InputError(f"{run_id} is not one tailored resume.", remedy)
    if record.status in ("failed", "cancelled"):
        raise InputError(f"{run_id} has no resume: it {record.status}.", "Tailor again.")
    if not record.delivered:
        remedy = f"`{program()} attach {record.batch or run_id}` finishes it."
        raise InputError(f"The files of {run_id} are not written yet.", remedy)
    return record


def _version_of(record: RunRecord) -> Version:
    result = TailorResult.model_validate(record.result)
    return Version(result, final_brief(record.replace(attested=()), result), record.attested)


def _notes(version: Version) -> tuple[str, ...]:
    """The audit names every attestation in force, so that it passes for no checked fact."""
    others = (note for note in version.result.notes if not note.startswith(ATTESTED))
    return (*others, *(f'{ATTESTED}: {each.place}, "{each.text}"' for each in version.attested))
