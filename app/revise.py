"""Changing a line of a finished run. It needs the run's record, and no server."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from app.delivery import cut_to_fit, final_context, render
from app.events import Listener, Notice
from app.wording import program
from documents.batch_index import write_index
from documents.files import decode
from documents.output_folder import LETTER_FILES, RUN_FILES, Exported, OutputFolder, Rendered
from domain.batch import Batch
from domain.errors import InputError
from domain.frozen import Frozen
from domain.letter import Letter
from domain.look import Look
from domain.messages.requests import TailorRequest
from domain.result import TailorResult
from domain.revision import (
    Attestation,
    FollowUp,
    OpenLetter,
    OpenRedo,
    Place,
    places_in,
    position_named,
)
from domain.violations import Violation
from domain.writers import Provider, uses_model
from runtime.settings import Settings
from runtime.storage.store import RunRecord, RunStore
from tailoring.coverage import fitted_again
from tailoring.edits import Denied, Unsupported, reverted, reworded
from tailoring.rearranging import dropped, moved, restored
from tailoring.revision import Version
from writers import embedding
from writers.local_models import local_models

ATTESTED = "Attested by you, and not checked against your resume"


@dataclass(frozen=True)
class Change:
    place: Place
    """Where the line stands now or, if it was dropped, where it stood."""
    before: Version
    after: Version
    files: Exported | None
    """None when the line read so already, and nothing was changed."""


@dataclass(frozen=True)
class WordingVerdict:
    text: str
    """As it would stand, with its punctuation mended."""
    untrue: tuple[Violation, ...] = ()
    """Why it would be refused."""
    may_attest: bool = False
    misses: tuple[tuple[str, Violation], ...] = ()
    """The form rules that would then be unmet, for this line or newly elsewhere, with the place."""


def judge_wording(settings: Settings, run_id: str, place: Place, text: str) -> WordingVerdict:
    """What `reword` would make of it. This takes no lock and changes nothing."""
    before = version_of(_finished(RunStore(settings.home), run_id))
    try:
        after = reworded(before, place, text, models=local_models())
    except (Unsupported, Denied) as refusal:
        return WordingVerdict(text, refusal.broken, may_attest=isinstance(refusal, Unsupported))
    known = {(where, v.rule) for where, v in before.misses() if where != str(place)}
    misses = tuple((where, v) for where, v in after.misses() if (where, v.rule) not in known)
    return WordingVerdict(place.text_in(after.result), misses=misses)


def version_of(record: RunRecord) -> Version:
    result = TailorResult.model_validate(record.result)
    return Version(result, final_context(record.replace(attested=()), result), record.attested)


class Revisable:
    """A finished run that is open for changes. Each one rewrites its files."""

    def __init__(self, settings: Settings, record: RunRecord, tell: Listener) -> None:
        self.store, self.record, self.tell = RunStore(settings.home), record, tell
        # The run's own writer, so that an offline run never reaches a model unasked.
        own = {"writer": self.version.result.writer, "entailment": self.version.given.entailment}
        self.settings = settings.model_copy(update=own)

    @property
    def version(self) -> Version:
        return version_of(self.record)

    @property
    def has_model(self) -> bool:
        return uses_model(self.settings.writer)

    def use_writer(self, writer: Provider | None) -> None:
        self.settings = self.settings.model_copy(update={"writer": writer})

    def reword(self, place: Place, text: str, attest: bool = False) -> Change:
        return self.commit(place, reworded(self.version, place, text, attest, local_models()))

    def revert(self, place: Place) -> Change:
        return self.commit(place, reverted(self.version, place))

    def drop(self, place: Place) -> Change:
        return self.commit(place, dropped(self.version, place))

    def move(self, place: Place, to: int) -> Change:
        """`to` is the bullet's new number within its position."""
        return self.commit(place.replace(number=to), moved(self.version, place, to))

    def restore(self, position: str, number: int) -> Change:
        """Adds the position's left-out fact of that number, counted from 1, as its last bullet."""
        found = position_named(position, self.version.result)
        place = Place(position=found.id, number=len(found.bullets) + 1)
        return self.commit(place, restored(self.version, place, number))

    def revert_sections(self) -> Exported | None:
        """The skills and the other sections as the resume had them. None if they are so already."""
        result = self.version.result
        if result.sections is None and not result.order and not result.headings:
            return None
        return self._replace_with(self.version.with_own_sections())

    def restyle(self, look: Look) -> Exported:
        """Another theme, paper or page target. Lines that were cut come back where they fit."""
        return self._write(self.version.result, self.record.attested, look)

    def keep_waiting(self, waiting: FollowUp | None) -> None:
        def changed(record: RunRecord) -> RunRecord:
            return record.replace(
                redo=waiting if isinstance(waiting, OpenRedo) else None,
                open_letter=waiting if isinstance(waiting, OpenLetter) else None,
            )

        self.record = changed(self.record)
        self.store.update(self.record.run_id, changed)

    def keep_letters(self, letters: tuple[Letter, ...]) -> Exported:
        """Writes the last one's files and the report, and leaves the resume's files alone."""
        record = self.record.replace(letters=letters)
        made = render(self.store, record, self.version.result)
        names = (*LETTER_FILES, "report.md", "report.html")
        own = Rendered(
            {name: made.contents[name] for name in names if name in made.contents},
            stale=tuple(name for name in made.stale if name in names),
            warnings=tuple(each for each in made.warnings if "letter.pdf" in each),
        )
        files = OutputFolder(record.out, self.store.home).write(own, keep=LETTER_FILES)
        self.store.save(record)
        self.record = record
        return files

    def undo(self) -> Exported:
        if (earlier := self.store.last_earlier(self.record.run_id)) is None:
            raise InputError(f"{self.record.run_id} has no change to take back.")
        files = self._write(TailorResult.model_validate(earlier.result), earlier.attested)
        self.store.drop_earlier(self.record.run_id)
        return files

    def commit(self, place: Place, after: Version) -> Change:
        before = self.version
        if _lines(before) == _lines(after) and before.attested == after.attested:
            return Change(place, before, after, None)
        return Change(place, before, after, self._replace_with(after))

    def _replace_with(self, after: Version) -> Exported:
        """The last check: whatever led here, no untruth is written."""
        if broken := after.untruths_since(self.version):
            lines = "".join(f"\n  {where}  {violation}" for where, violation in broken)
            raise InputError(
                f"That change would leave a truth rule broken, so it was not made.{lines}",
                "\nChange that line first, or tailor again.",
            )
        result = self._refitted(after).replace(notes=_notes(after))
        self.store.push_earlier(self.record)
        try:
            return self._write(result, after.attested)
        except InputError:
            self.store.drop_earlier(self.record.run_id)
            raise

    def _write(
        self, result: TailorResult, attested: tuple[Attestation, ...], look: Look | None = None
    ) -> Exported:
        """A new `look` changes no wording, so it leaves no earlier version."""
        record = self.record.replace(attested=attested, look=look or self.record.look)
        result = cut_to_fit(record, result)
        record = record.finished(result, result.status)
        keep = () if look else set(RUN_FILES) - {"job.txt"}
        folder = OutputFolder(record.out, self.store.home)
        files = folder.write(render(self.store, record, result), keep)
        self.store.save(record := record.replace(warnings=files.warnings))
        self.record = record
        if record.batch:
            self._update_batch(result)
        return files

    def _refitted(self, version: Version) -> TailorResult:
        """A result with no coverage holds the original's fit, which no revision changes."""
        if not version.result.coverage:
            return version.result
        preferences = TailorRequest.model_validate(self.record.request).preferences
        return fitted_again(version.result, version.given, preferences, embedding.closeness())

    def _update_batch(self, result: TailorResult) -> None:
        """A batch that is still going catches up on its next `attach`."""
        if (parent := self.store.load(self.record.batch)) is None or not parent.delivered:
            return
        batch = Batch.model_validate(parent.result)
        fit, run_id = result.fit.score if result.fit else None, self.record.run_id
        applications = tuple(
            each.replace(status=result.status, fit=fit) if each.run_id == run_id else each
            for each in batch.applications
        )
        if applications == batch.applications:
            return
        batch = batch.replace(applications=applications)
        batch = batch.replace(status=batch.outcome())
        self.store.save(parent.finished(batch, batch.status))
        if parent.index.exists():
            try:
                folder = OutputFolder(parent.out, self.store.home)
                self.tell(write_index(batch, folder, parent.index.name))
            except InputError as error:
                self.tell(Notice(str(error), "warning"))


@contextmanager
def revisable(settings: Settings, run: str, tell: Listener) -> Iterator[Revisable]:
    """`run` is an id or an output folder. A folder that was moved is written where it is now."""
    store, folder = RunStore(settings.home), None
    if os.path.isdir(run) and os.path.exists(f"{run}/result.json"):  # noqa: PTH110, PTH112 (Path raises on a long name)
        folder = Path(run).absolute()
        run = _run_in(folder)
    _finished(store, run)
    try:
        lock = FileLock(store.folder(run) / "revise.lock").acquire(timeout=0)
    except Timeout:
        cause = f"{run} is being revised elsewhere."
        raise InputError(cause, "Finish that first.", "being_revised") from None
    with lock:
        record = _finished(store, run)
        yield Revisable(settings, record.replace(out=folder or record.out), tell)


class _Named(Frozen):
    run_id: str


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
            "no_such_run",
        )
    if record.workflow != "TailorResume":
        remedy = "Give the run of one posting; `status` shows those of a batch."
        raise InputError(f"{run_id} is not one tailored resume.", remedy)
    if record.status in ("failed", "cancelled"):
        raise InputError(f"{run_id} has no resume: it {record.status}.", "Tailor again.")
    if not record.delivered:
        remedy = f"`{program()} attach {record.batch or run_id}` finishes it."
        raise InputError(f"The files of {run_id} are not written yet.", remedy, "not_finished")
    return record


def _lines(version: Version) -> dict[str, str]:
    return {str(place): place.text_in(version.result) for place in places_in(version.result)}


def _notes(version: Version) -> tuple[str, ...]:
    """The audit names every attestation in force, so that none is taken for a checked fact."""
    others = (note for note in version.result.notes if not note.startswith(ATTESTED))
    return (*others, *(f'{ATTESTED}: {each.place}, "{each.text}"' for each in version.attested))
