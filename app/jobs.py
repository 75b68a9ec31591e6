"""The postings that are kept with a resume, and how well it fits each. No model is called."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from app.events import ignore
from app.gaps import Gaps
from app.library import KeptResume
from app.postings import Job, pasted_posting, postings_from
from app.resumes import read_source
from domain.answers import Answer
from domain.errors import InputError
from domain.fit import Fit
from domain.posting import Posting
from matching.fit import assess
from runtime.settings import Settings
from runtime.storage.digests import digest_of
from runtime.storage.library import StoredJob, not_in_library
from runtime.storage.store import RunStore, RunSummary
from runtime.storage.versioned import load
from writers.embedding import closeness, why_unavailable

FEWEST_WORDS, MOST_WORDS = 3, 80
MOST_NAME_CHARS = 200
_assessed = lru_cache(maxsize=256)(assess)


@dataclass(frozen=True)
class JobMatch:
    id: str
    fit: Fit
    runs: list[RunSummary]
    """The tailorings for it, the newest first."""


def add_jobs(
    resume: KeptResume, typed: str, files: Sequence[Job]
) -> tuple[list[str], list[InputError]]:
    """The ids of those that were kept, and why any was not.

    `typed` is a posting, or links with one on each line. It is never taken for a path.
    """
    words = typed.split()
    are_links = all(word.lower().startswith(("http://", "https://", "www.")) for word in words)
    links = [f"https://{word}" if word.lower().startswith("www.") else word for word in words]
    jobs = [*(links if are_links else [pasted_posting(typed)]), *files]
    if not jobs:
        raise InputError("There is no job posting yet.", "Paste its text or link, or add a file.")
    postings, unreadable = postings_from(jobs)
    kept = {digest_of(posting.text): posting for posting in postings}
    for job_id, posting in kept.items():
        if not (path := resume.library.job_path(resume.id, job_id)).exists():
            StoredJob(id=job_id, posting=posting).save(path)
    return list(kept), list(unreadable.values())


def kept_posting(resume: KeptResume, job_id: str) -> Posting:
    if (job := load(StoredJob, resume.library.job_path(resume.id, job_id))) is None:
        raise not_in_library()
    return job.posting


def rename_job(resume: KeptResume, job_id: str, title: str, company: str) -> None:
    """For a posting that does not say them clearly. Later runs, and their files, go by these."""
    title, company = (" ".join(text.split())[:MOST_NAME_CHARS] for text in (title, company))
    posting = kept_posting(resume, job_id).replace(title=title or None, company=company or None)
    StoredJob(id=job_id, posting=posting).save(resume.library.job_path(resume.id, job_id))


def remove_job(resume: KeptResume, job_id: str) -> None:
    """What was tailored for it stays."""
    resume.library.job_path(resume.id, job_id).unlink(missing_ok=True)


def matches(settings: Settings, resume: KeptResume) -> list[JobMatch]:
    """The best fit first."""
    jobs = {job.id: job.posting for job in resume.library.jobs(resume.id)}
    found = _matches(settings, resume, jobs)[0] if jobs else []
    return sorted(found, key=lambda each: -(each.fit.score or 0))


def match(settings: Settings, resume: KeptResume, job_id: str) -> tuple[JobMatch, Gaps]:
    [found], gaps = _matches(settings, resume, {job_id: kept_posting(resume, job_id)})
    return found, gaps


def by_words_alone() -> bool:
    """Whether the embedding model is wanted, and could not be had."""
    return why_unavailable() is not None


def answer_gap(
    settings: Settings,
    resume: KeptResume,
    job_id: str,
    skill: str,
    used: bool,
    position_id: str = "",
    did: str = "",
) -> tuple[int | None, int | None]:
    """The score before and after. A question that is no longer open takes no second answer."""
    before, gaps = match(settings, resume, job_id)
    if all(question.skill != skill for question in gaps.questions):
        raise InputError("That has been answered already.", "Reload the page.", "changed_elsewhere")
    answer = Answer(skill=skill, used=False)
    if used:
        position = next((each for each in gaps.resume.history if each.id == position_id), None)
        if position is None:
            raise InputError("No job is chosen.", "Choose the one in which you did this.")
        if not FEWEST_WORDS <= len(did.split()) <= MOST_WORDS:
            remedy = 'Write one line, such as "Built weekly sales reports for 4 managers".'
            raise InputError(f"That needs {FEWEST_WORDS} to {MOST_WORDS} words.", remedy)
        answer = Answer.yes(skill, position, " ".join(did.split()))
    gaps.answer(answer)
    return before.fit.score, match(settings, resume, job_id)[0].fit.score


def _matches(
    settings: Settings, resume: KeptResume, jobs: dict[str, Posting]
) -> tuple[list[JobMatch], Gaps]:
    with resume.named_in_errors():
        source = read_source(settings, resume.path, ignore)
    runs = [run for run in resume.runs() if run.workflow == "TailorResume"]
    near = closeness()
    found = [
        JobMatch(
            job_id,
            _assessed(source.resume, posting, date.today(), settings.preferences, closeness=near),
            [run for run in runs if run.posting_digest == job_id],
        )
        for job_id, posting in jobs.items()
    ]
    answers = RunStore(settings.home).answers_file(resume.path, source.resume)
    return found, Gaps(answers, source.resume, [each.fit for each in found])
