"""Scoring postings against a resume, and saying what has changed since the last time."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic_core import to_json

from app.events import Following, Listener, Notice
from app.gaps import Gaps
from app.meaning import ready_closeness, start_loading
from app.resumes import SourceResume, read_source
from app.starting import NewRun, check_folder, tell_unfinished
from app.state import RunState
from documents.answers import owner_of, same_person
from documents.output_folder import FIT_FILES, OutputFolder, Rendered
from domain.errors import InputError
from domain.fit import Changes, Fit
from domain.messages.progress import Progress
from domain.messages.requests import FitRequest, FitResult
from domain.posting import Posting
from domain.result import Usage
from domain.writers import Provider
from matching.fit import assess, changes, ranked
from runtime.session import STAYS_HERE, Session
from runtime.settings import Settings
from runtime.storage.run_ids import ids_to_try
from runtime.storage.store import RunRecord, RunStore
from runtime.without_server import may_use_model, unfollowed_runs

# A run's input and its result must each fit in one Temporal payload of 2 MiB.
RUN_BYTES = 700_000
OFFLINE = "No model is used: code reads the postings."


@dataclass(frozen=True)
class FitReport:
    result: FitResult
    """With the best fit first."""
    changes: Sequence[Changes]
    unreadable: dict[str, InputError]
    gaps: Gaps

    def as_json(self) -> list[object]:
        unranked: list[object] = [
            {
                "schema_version": 1,
                "job": job,
                "score": None,
                "requirements": [],
                "error": str(error),
            }
            for job, error in self.unreadable.items()
        ]
        return [*self.result.fits, *unranked]


@dataclass(frozen=True)
class NewFit:
    settings: Settings
    source: SourceResume
    postings: Sequence[Posting]
    unreadable: dict[str, InputError]
    out: Path | None

    @property
    def store(self) -> RunStore:
        return RunStore(self.settings.home)

    def needs_session(self) -> bool:
        """Code alone scores faster than the embedded server starts, and has nothing to resume."""
        settings = self.settings
        return bool(settings.address) or settings.entailment or may_use_model(settings)

    async def assess_here(self, tell: Listener) -> FitReport:
        """Without Temporal. The run is stored as a finished `AssessFit`."""
        self.store.prepare()
        closeness = await asyncio.to_thread(ready_closeness, tell)
        tell(Notice(STAYS_HERE, "writer"))
        tell(Notice(OFFLINE, "writer"))
        tell_unfinished(unfollowed_runs(self.settings), tell)
        tell(Progress(stage="Reading the postings"))
        earlier, request = self._earlier_fits(), self._request(tuple(self.postings), "offline")
        resume, today = request.brief.resume, request.brief.today
        fits = [
            await asyncio.to_thread(
                assess, resume, posting, today, request.preferences, closeness=closeness
            )
            for posting in request.postings
        ]
        run_id = next(filter(self.store.reserve, ids_to_try("fit")))
        tell(Following(run_id, link=None, is_batch=False))
        out = self.out or Path("out", run_id)
        record = RunRecord.of(run_id, "AssessFit", request, out, self.source.path)
        result = FitResult(run_id=run_id, writer="offline", fits=tuple(fits))
        self.store.save(record.finished(result, result.status))
        return self._report([result], earlier, tell)

    async def assess(
        self,
        session: Session,
        tell: Listener,
        answer: Callable[[RunState], Awaitable[RunState]] | None = None,
    ) -> FitReport | RunState:
        """Many postings take several runs. If one stops short, its state is returned.

        `answer` gets the state of each run first, and may take one that waits to its end.
        """
        from app.runs import follow

        await asyncio.to_thread(ready_closeness, tell)
        earlier, results = self._earlier_fits(), []
        for group in _groups(self.postings):
            request_for, out, path = partial(self._request, group), self.out, self.source.path
            new = NewRun(
                "fit", "AssessFit", self.settings, request_for, out, path, offline_notice=OFFLINE
            )
            state = await follow(session, await new.start(session, tell), tell)
            state = await answer(state) if answer else state
            if not isinstance(state.result, FitResult):
                return state
            results.append(state.result)
            if state.files:
                tell(state.files)
        return self._report(results, earlier, tell)

    def _report(
        self, results: Sequence[FitResult], earlier: dict[str, Fit], tell: Listener
    ) -> FitReport:
        fits = [fit for result in results for fit in result.fits]
        whole = results[0].replace(
            fits=tuple(ranked(fits)),
            usage=sum((result.usage for result in results), Usage()),
            notes=tuple(note for result in results for note in result.notes),
        )
        moved = [changes(earlier[f.posting.text], f) for f in fits if f.posting.text in earlier]
        answers = self.store.answers_file(self.source.path, self.source.resume)
        gaps = Gaps(answers, self.source.resume, whole.fits)
        report = FitReport(whole, moved, self.unreadable, gaps)
        if self.out:
            rendered = Rendered({"fit.json": to_json(report.as_json(), indent=2)})
            tell(OutputFolder(self.out, self.settings.home).write(rendered))
        return report

    def _request(self, postings: tuple[Posting, ...], provider: Provider) -> FitRequest:
        return FitRequest(
            brief=self.source.context(self.settings, provider),
            writing=self.settings.writing(provider),
            preferences=self.settings.preferences,
            postings=postings,
            entailment=self.settings.entailment,
        )

    def _earlier_fits(self) -> dict[str, Fit]:
        """The last fit of this resume file with each posting, by the posting's text."""
        wanted = {posting.text for posting in self.postings}
        found: dict[str, Fit] = {}
        for record in self.store.latest("fit"):
            same = same_person(record.owner, owner_of(self.source.resume.contact))
            if record.result and same and record.resume_path == self.source.path.absolute():
                for fit in FitResult.model_validate(record.result).fits:
                    found.setdefault(fit.posting.text, fit)
            if wanted <= found.keys():
                break
        return found


def prepare_fit(
    settings: Settings,
    resume: Path,
    postings: Sequence[Posting],
    unreadable: dict[str, InputError],
    tell: Listener,
    out: Path | None = None,
) -> NewFit:
    """The postings come from `postings_from`, and can be used again once gaps are answered."""
    source = read_source(settings, resume, tell, may_mark_out=False)
    if out:
        check_folder(settings, out, FIT_FILES, resume, *(each.source for each in postings))
    start_loading()
    return NewFit(settings, source, postings, unreadable, out)


def _groups(postings: Sequence[Posting]) -> Iterator[tuple[Posting, ...]]:
    group: list[Posting] = []
    size = 0
    for posting in postings:
        if size > RUN_BYTES:
            yield tuple(group)
            group, size = [], 0
        group.append(posting)
        size += len(posting.model_dump_json().encode())
    yield tuple(group)
