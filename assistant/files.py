"""What an assistant does with files: read, check, and start a run on them."""

import asyncio
import os
from dataclasses import dataclass, replace
from pathlib import Path

from app.check import check_resume
from app.fit import FitReport, prepare_fit
from app.masking import Masking, lines_for_a_model
from app.postings import pasted_posting, posting_from
from app.prepare import prepare_tailoring
from app.read import read_with_doubts
from app.runs import follow
from app.session import Settings
from assistant import views
from assistant.desk import Desk
from assistant.outcome import Call, Outcome
from assistant.runs import shown
from domain.errors import InputError
from domain.posting import Posting

LONGEST_PATH = 1000


@dataclass(frozen=True)
class Job:
    """The two arguments that can give a posting."""

    source: str
    text: str

    def __bool__(self) -> bool:
        return bool(self.source.strip() or self.text.strip())


async def read(call: Call, resume: str) -> Outcome:
    path = _path(call, "resume", resume)
    understood, doubts = await asyncio.to_thread(read_with_doubts, path)
    call.masking = Masking([understood])
    call.warnings += doubts
    step = (
        "If something was misread, the user can correct it in the Bulletproof web app, or with "
        "`bulletproof read --correct`. `fit` scores it against a job, and `tailor` rewrites it."
    )
    return Outcome("done", step, {"lines": lines_for_a_model(understood, str(path))})


async def check(call: Call, tailored: str, original: str, job: Job, entailment: bool) -> Outcome:
    source = await _resume(call, "original", original)
    version = await _resume(call, "tailored", tailored)
    posting = await _posting(call, job) if job else None
    audit = await asyncio.to_thread(check_resume, version, source, posting, entailment)
    call.warnings += audit.notes
    return views.checked(audit)


async def fit(call: Call, desk: Desk, settings: Settings, resume: str, job: Job) -> Outcome:
    path, posting = await _resume(call, "resume", resume), await _posting(call, job)
    out = desk.new_folder(_title(call, posting.company, posting.title), within="fit")
    new = await asyncio.to_thread(prepare_fit, settings, path, [posting], {}, call.tell, out)
    found = await new.assess(await desk.session(), call.tell)
    if isinstance(found, FitReport):
        return views.fit(found.result.fits[0])
    return await shown(call, found)


async def tailor(
    call: Call, desk: Desk, settings: Settings, resume: str, job: Job, review_plan: bool
) -> Outcome:
    path, posting = await _resume(call, "resume", resume), await _posting(call, job)
    out = desk.new_folder(_title(call, posting.company, posting.title))
    new = await asyncio.to_thread(
        prepare_tailoring, settings, path, posting, call.tell, out, review_plan
    )
    session = await desk.session()
    record = await replace(new, title=_title(call, posting.title)).start(session, call.tell)
    call.run_id = record.run_id
    return await shown(call, await follow(session, record, call.tell))


def _title(call: Call, *parts: str | None) -> str:
    return call.masking.public_words(" ".join(filter(None, parts)))


def _path(call: Call, argument: str, given: str) -> Path:
    given = given.strip()
    if not given or "\n" in given or len(given) > LONGEST_PATH:
        remedy = "Ask the user where the file is."
        raise InputError(f"`{argument}` must be the path of a file on this computer.", remedy)
    call.files[argument] = path = Path(os.path.expanduser(given))  # noqa: PTH111 (Path raises on an unknown user)
    if not path.is_absolute() and not os.path.exists(path):  # noqa: PTH110 (Path raises on a long name)
        remedy = "Give its whole path. It may begin with ~."
        raise InputError(f"{path} is not in the folder that this server runs in.", remedy)
    call.files[argument] = path.absolute()
    return path.absolute()


async def _resume(call: Call, argument: str, given: str) -> Path:
    """Read before all else, so that any later error can be masked."""
    path = _path(call, argument, given)
    resume, _ = await asyncio.to_thread(read_with_doubts, path)
    call.masking = Masking([*call.masking.resumes, resume])
    return path


async def _posting(call: Call, job: Job) -> Posting:
    source = job.source.strip()
    if not job or (source and job.text.strip()):
        raise InputError("Give the posting either as `job`, a path or a link, or as `job_text`.")
    if not source:
        return await asyncio.to_thread(pasted_posting, job.text)
    is_link = source.lower().startswith(("http://", "https://"))
    try:
        return await asyncio.to_thread(
            posting_from, source if is_link else str(_path(call, "job", source))
        )
    except InputError as error:
        raise InputError(error.cause, "Check `job`, or give the posting as `job_text`.") from None
