"""From what the user gives to a run that is ready to start. `fit` and `batch` have their own."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from app.events import Listener
from app.meaning import ready_closeness
from app.postings import Job, Upload, posting_from
from app.resumes import SourceResume, read_source
from app.starting import NewRun, check_folder
from documents.files import document_text, read_bytes
from documents.formats.limits import MAX_BYTES, too_large
from documents.output_folder import ANALYSIS_FILES, COMPARISON_FILES, EXTRACTION_FILES, RUN_FILES
from domain.extraction import ExtractRequest
from domain.messages.requests import Request, TailorRequest
from domain.messages.tasks import ExtractTask
from domain.posting import Posting
from domain.writers import Provider
from matching.fit import assess, with_related_work
from runtime.settings import Settings

MOST_CHARS_TO_EXTRACT = 100_000


def prepare_tailoring(
    settings: Settings,
    resume: Path,
    job: Job,
    tell: Listener,
    out: Path | None = None,
    review_plan: bool = False,
) -> NewRun:
    source = read_source(settings, resume, tell)
    source.require_facts()
    posting = posting_from(job)
    check_folder(settings, out, RUN_FILES, resume, posting.source)
    if closeness := ready_closeness(tell):
        fit = assess(source.resume, posting, date.today(), closeness=closeness)
        posting = with_related_work(fit)
    request_for = partial(tailor_request, settings, source, posting, review_plan)
    return NewRun("tailor", "TailorResume", settings, request_for, out, resume, posting.title)


def tailor_request(
    settings: Settings, source: SourceResume, posting: Posting, review: bool, provider: Provider
) -> TailorRequest:
    return TailorRequest(
        brief=source.context(settings, provider).replace(posting=posting),
        writing=settings.writing(provider),
        preferences=settings.preferences,
        unstructured=source.unstructured,
        review_plan=review,
        on_deadlock="recommended" if settings.on_deadlock == "recommended" else "wait",
        on_exhausted=settings.on_exhausted,
    )


def prepare_comparison(
    settings: Settings, resume: Path, job: Job, tell: Listener, out: Path | None = None
) -> NewRun:
    # Neither side may wait for a person, or end the run, before both are measured.
    settings = settings.model_copy(update={"on_deadlock": "recommended", "on_exhausted": "keep"})
    tailoring = prepare_tailoring(settings, resume, job, tell, out)
    check_folder(settings, out, COMPARISON_FILES, resume, job if isinstance(job, str) else "")
    return replace(tailoring, kind="compare", workflow="Compare", needs_model=True)


def prepare_analysis(
    settings: Settings, resume: Path, tell: Listener, out: Path | None = None
) -> NewRun:
    source = read_source(settings, resume, tell)
    check_folder(settings, out, ANALYSIS_FILES, resume)

    def request_for(provider: Provider) -> Request:
        return Request(
            brief=source.context(settings, provider),
            writing=settings.writing(provider),
            unstructured=source.unstructured,
        )

    return NewRun("analyze", "AnalyzeResume", settings, request_for, out, resume)


def prepare_extraction(
    settings: Settings, file: str | Upload, schema: Path, out: Path | None = None
) -> NewRun:
    from documents.json_schema import read_schema

    json_schema = read_schema(schema)
    name = file.name if isinstance(file, Upload) else file
    data = file.stream.read(MAX_BYTES) if isinstance(file, Upload) else read_bytes(Path(file))
    if len(text := document_text(data, name)) > MOST_CHARS_TO_EXTRACT:
        raise too_large(name, f"it has more than {MOST_CHARS_TO_EXTRACT:,} characters")
    check_folder(settings, out, EXTRACTION_FILES, name, schema)
    task = ExtractTask(json_schema=json_schema, text=text.strip())

    def request_for(provider: Provider) -> ExtractRequest:
        return ExtractRequest(task=task, writing=settings.writing(provider))

    return NewRun("extract", "Extract", settings, request_for, out, needs_model=True)
