"""A tailored resume as its owner reads it through: each line beside its source."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from app.applications import FILE, FINISHED, changing, tracking_in
from app.delivery import deliver_stored
from app.events import ignore
from app.first_drafts import FirstDraft, first_draft
from app.library import KeptResume, resume_of
from app.revise import Revisable, judge_wording, revisable, version_of
from domain.answers import Answer
from domain.changes import changed_sections, lines_in, lost_requirements
from domain.errors import InputError
from domain.result import TailoredPosition, TailorResult
from domain.resume import Resume
from domain.revision import HEADLINE, SUMMARY, Place, places_in
from domain.violations import Violation, blocking
from domain.written_lines import SkillLine
from runtime.settings import Settings
from runtime.storage.digests import digest_of
from runtime.storage.store import RunRecord, RunStore
from tailoring.revision import Version

Marked = list[tuple[str, bool]]
"""Runs of words, each with whether it differs from the other side."""

_warmed_up: set[str] = set()


@dataclass(frozen=True)
class ReviewLine:
    place: Place
    text: str
    sources: tuple[str, ...]
    """The user's own words behind it."""
    misses: tuple[Violation, ...]
    by_user: bool
    vouched: bool
    accepted: bool

    @property
    def marked(self) -> Marked:
        return _marked(self.text, self.sources)

    @property
    def marked_sources(self) -> list[Marked]:
        return [_marked(source, [self.text]) for source in self.sources]

    @property
    def written_anew(self) -> bool:
        """A headline or a summary with so few of its old words that marks would only clutter."""
        new = sum(len(words.split()) for words, is_new in self.marked if is_new)
        mostly_new = not self.sources or new > 2 / 3 * len(self.text.split())
        return bool(self.text) and not self.place.position and mostly_new

    @property
    def changed(self) -> bool:
        sides = (self.marked, *self.marked_sources)
        differs = any(is_other for side in sides for _, is_other in side)
        return differs or bool(self.text) != bool(self.sources)


@dataclass(frozen=True)
class WrittenLine:
    """A line of skills, or of another section, that a model wrote."""

    marked: Marked
    sources: tuple[str, ...]


@dataclass(frozen=True)
class ReviewSection:
    title: str
    written: list[WrittenLine]
    own: list[str]
    """The rest of its lines, which are in the user's words."""
    before: list[str]


def review_sections(resume: Resume, result: TailorResult) -> list[ReviewSection]:
    """Those that were changed, then any new headings. `resume` is the original."""
    sources: dict[str, tuple[str, ...]] = {}
    for each in result.rewordings:
        sources |= {text: (*sources.get(text, ()), each.source) for text in each.lines}
    written = {text: WrittenLine(_marked(text, own), own) for text, own in sources.items()}
    written |= {line.text: _written_skills(line) for line in result.skill_lines}
    sections = [
        ReviewSection(
            old.title,
            written=[written[text] for text in lines_in(new) if text in written],
            own=[text for text in lines_in(new) if text not in written],
            before=lines_in(old),
        )
        for old, new in changed_sections(resume, result)
    ]
    return sections + [
        ReviewSection("Heading", [WrittenLine(_marked(new, [old]), (old,))], [], [old])
        for old, new in result.headings.items()
    ]


def _written_skills(line: SkillLine) -> WrittenLine:
    """Each skill is compared with the one line that shows it."""
    marked = [(f"{line.label}:", False)] if line.label else []
    for number, skill in enumerate(line.skills, 1):
        marked += _marked(skill.text + "," * (number < len(line.skills)), [skill.evidence])
    return WrittenLine(marked, tuple(dict.fromkeys(skill.evidence for skill in line.skills)))


@dataclass(frozen=True)
class Tailored:
    settings: Settings
    record: RunRecord

    @cached_property
    def version(self) -> Version:
        return version_of(self.record)

    @property
    def result(self) -> TailorResult:
        return self.version.result

    @property
    def kept(self) -> KeptResume | None:
        return resume_of(self.settings, self.record)

    @property
    def pdf(self) -> Path:
        return self.record.out / "resume.pdf"

    @property
    def stamp(self) -> str:
        return _stamp(self.record)

    @property
    def can_undo(self) -> bool:
        return RunStore(self.settings.home).last_earlier(self.record.run_id) is not None

    @cached_property
    def lines(self) -> dict[Place, ReviewLine]:
        places = dict.fromkeys((HEADLINE, SUMMARY, *places_in(self.result)))
        accepted = tracking_in(self._folder).accepted
        return {place: self._line(place, accepted) for place in places}

    @property
    def overall_misses(self) -> tuple[Violation, ...]:
        """Those of no one line."""
        lines = set(map(str, self.lines))
        return blocking(
            miss if where == "totals" else miss.replace(message=f"{where}: {miss.message}")
            for where, miss in self.result.misses()
            if where not in lines
        )

    @property
    def sections(self) -> list[ReviewSection]:
        return review_sections(self.version.given.resume, self.result)

    @property
    def unread(self) -> list[ReviewLine]:
        """The lines that a model changed, and that the user has not accepted."""
        changed = (line for line in self.lines.values() if line.text and line.changed)
        return [line for line in changed if not (line.accepted or line.by_user)]

    @property
    def notes(self) -> list[str]:
        own = (f"{each.id}: {note}" for each in self.result.positions for note in each.notes)
        return [*self.result.notes, *own]

    @property
    def lost(self) -> list[str]:
        """The requirements that only the original meets."""
        return [each.text for each in lost_requirements(self.result)]

    def warm_up(self) -> None:
        """The first verdict loads the rules' word lists, which the user should not wait for."""
        if self.record.run_id not in _warmed_up:
            _warmed_up.add(self.record.run_id)
            *_, line = self.lines.values()
            with suppress(InputError):
                judge_wording(self.settings, self.record.run_id, line.place, line.text)

    def lines_of(self, position: TailoredPosition | None) -> list[ReviewLine]:
        """With no position, the headline and the summary."""
        wanted = position.id if position else ""
        return [line for place, line in self.lines.items() if place.position == wanted]

    def first_draft_of(self, line: ReviewLine) -> FirstDraft | None:
        """Offered until the user has worded the line themselves, or removed it."""
        return first_draft(self.result, line.place) if line.text and not line.by_user else None

    def accept(self, *places: Place, accepted: bool = True) -> None:
        """By its words, so a line stays accepted when it moves and not when it is rewritten."""
        texts = {self.lines[place].text for place in places}
        with changing(self._folder) as tracking:
            now = {*tracking.accepted} | texts if accepted else {*tracking.accepted} - texts
            tracking.replace(accepted=tuple(sorted(now))).save(self._folder / FILE)

    def save_as_fact(self, place: Place) -> None:
        """A bullet that the user has vouched for becomes evidence in later runs."""
        if not (self.record.resume_path and place.position and self.lines[place].vouched):
            return
        resume, text = self.version.given.resume, self.lines[place].text
        answers = RunStore(self.settings.home).answers_file(self.record.resume_path, resume)
        answers.add(Answer.yes(text, resume.position(place.position), text))

    @contextmanager
    def revising(self, stamp: str) -> Iterator[Revisable]:
        """`stamp` is that of the version on the user's page, whose places they go by."""
        with revisable(self.settings, self.record.run_id, ignore) as run:
            if stamp != _stamp(run.record):
                cause = "This resume has been changed since this page was loaded."
                raise InputError(cause, "Reload the page, and try again.", "changed_elsewhere")
            yield run

    @property
    def _folder(self) -> Path:
        return RunStore(self.settings.home).folder(self.record.run_id)

    def _line(self, place: Place, accepted: tuple[str, ...]) -> ReviewLine:
        result, given, text = self.result, self.version.given.resume, place.text_in(self.result)
        if place == HEADLINE and result.headline is None:  # a run that left it alone
            text = given.headline
        vouched = [
            each
            for each in self.version.attested
            if each.place.replace(number=place.number) == place and each.text in text
        ]
        if place.position:
            line = place.bullet_in(result)
            sources, origin = vouched[0].replaced if vouched else line.evidence, line.origin
        else:
            part = result.summary if place == SUMMARY else result.headline
            sources = (given.summary if place == SUMMARY else given.headline,)
            origin = part.origin if part else "original"
        misses = blocking(v for where, v in result.misses() if where == str(place))
        sources = tuple(filter(None, sources))
        return ReviewLine(
            place, text, sources, misses, origin == "user", bool(vouched), text in accepted
        )


def stored_run(settings: Settings, run_id: str) -> RunRecord:
    if (record := RunStore(settings.home).load(run_id)) is None:
        raise InputError(f'There is no run "{run_id}".', "`list` shows the runs.", "no_such_run")
    return record


def stored_runs(settings: Settings) -> Iterator[RunRecord]:
    """The last saved first."""
    return RunStore(settings.home).latest()


def tailored(settings: Settings, run_id: str) -> Tailored:
    """Its files are written if they never were, or if their folder has gone."""
    record = stored_run(settings, run_id)
    if record.workflow != "TailorResume" or record.status not in FINISHED:
        raise InputError(f"{run_id} has no tailored resume.", code="not_finished")
    if not (record.delivered and record.out.exists()):
        deliver_stored(settings, record.run_id)
        record = stored_run(settings, run_id)
    return Tailored(settings, record)


def _marked(text: str, others: Sequence[str]) -> Marked:
    # Imported late: the exporters take a fifth of the time to the first page.
    from documents.exports.report_html import marked

    return marked(text, others)


def _stamp(record: RunRecord) -> str:
    return digest_of(repr(record.result))
