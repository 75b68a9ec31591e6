"""The resume that a run works on. Bad input is refused here, before any model call."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from app.events import Listener, Notice
from documents.resumes import read_resume, require_history
from documents.resumes.careers import as_lived
from documents.resumes.experience import looks_like_posting
from documents.resumes.resume_file import laid_out_document
from documents.resumes.second_reader.lines import masked_text
from domain.errors import InputError
from domain.messages.tasks import RunContext
from domain.resume import Resume
from domain.writers import PROFILES, Provider
from language.counting import counted
from runtime.settings import Settings
from runtime.storage.store import RunStore

FEWEST_WORDS, MOST_CHARS = 30, 60_000


@dataclass(frozen=True)
class SourceResume:
    """A resume as code read it, with the user's answers about gaps."""

    path: Path
    resume: Resume
    unstructured: str = ""
    """Its masked text, for a second reader, when code found no positions or doubts them."""
    refusal: InputError | None = None
    """What to say if code found none, and there is no model to mark them out."""

    def context(self, settings: Settings, provider: Provider) -> RunContext:
        uses_model = PROFILES[provider].uses_model
        if self.refusal and not uses_model:
            raise self.refusal
        return RunContext(
            resume=self.resume,
            limits=settings.limits,
            today=date.today(),
            rewording=uses_model,
            entailment=settings.entailment and uses_model,
        )

    def require_facts(self) -> None:
        if not self.refusal and not any(p.facts for p in self.resume.positions):
            raise InputError(
                f"No position in {self.path} says what was done, so there is nothing to tailor.",
                "Add a line or two under each. `read` shows what was understood.",
            )


def read_source(
    settings: Settings, path: Path, tell: Listener, may_mark_out: bool = True
) -> SourceResume:
    """`may_mark_out` lets a model read the layout again where code is in doubt."""
    read = read_resume(path)
    answers = RunStore(settings.home).answers_file(path, read)
    own = answers.load()
    may_mark_out &= not settings.writer or PROFILES[settings.writer].uses_model
    try:
        resume = own.applied_to(require_history(as_lived(read, date.today()), str(path)))
    except InputError as refusal:
        is_unread = may_mark_out and not read.positions and not looks_like_posting(read)
        if not (text := _lines_to_label(path, read) if is_unread else ""):
            raise
        _tell_doubts(read, tell)
        return SourceResume(path, read, text, refusal)
    if others := answers.others():
        unused = f"Not used: {counted(others, 'answer')} in {answers.path}, saved for someone else."
        remedy = f'If they are yours, set owner = "{answers.owner}" in each.'
        tell(Notice(f"{unused} {remedy}", "warning"))
    _tell_doubts(resume, tell)
    # A second reader would see a career break, and would not take a student's projects for jobs.
    is_plain = len(resume.positions) == len(read.positions) and not resume.breaks
    is_doubtful = may_mark_out and read.layout_doubts and read.positions and is_plain
    return SourceResume(path, resume, _lines_to_label(path, resume) if is_doubtful else "")


def _tell_doubts(resume: Resume, tell: Listener) -> None:
    for doubt in resume.doubts:
        tell(Notice(f"Check: {doubt}", "warning"))
    if resume.doubts:
        tell(Notice("To correct the reading, run `read --correct` on the resume.", "hint"))


def _lines_to_label(path: Path, resume: Resume) -> str:
    document = laid_out_document(path)
    text = masked_text(document, resume) if document else ""
    return text if len(text.split()) >= FEWEST_WORDS and len(text) <= MOST_CHARS else ""
