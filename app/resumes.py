"""The resume that a run works on. Bad input is refused here, before any model call."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from app.events import Listener, Notice
from documents.resumes import read_resume, require_history
from documents.resumes.layout.markup import looks_like_posting, masked_text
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
    """Its masked text, when code found no positions in it."""
    refusal: InputError | None = None
    """What to say then, if there is no model to mark them out."""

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
        if not self.unstructured and not any(p.facts for p in self.resume.positions):
            raise InputError(
                f"No position in {self.path} says what was done, so there is nothing to tailor.",
                "Add a line or two under each. `read` shows what was understood.",
            )


def read_source(
    settings: Settings, path: Path, tell: Listener, may_mark_out: bool = True
) -> SourceResume:
    """`may_mark_out` lets a model find the positions where code finds none."""
    read = read_resume(path)
    answers = RunStore(settings.home).answers_file(path, read)
    own = answers.load()
    try:
        resume = own.applied_to(require_history(read, str(path)))
    except InputError as refusal:
        structured = read.positions or read.source_json or path.suffix.lower() in (".yaml", ".yml")
        no_model = not may_mark_out or (
            settings.writer and not PROFILES[settings.writer].uses_model
        )
        if no_model or structured or looks_like_posting(read):
            raise
        text = masked_text(path)
        if len(text.split()) < FEWEST_WORDS or len(text) > MOST_CHARS:
            raise
        return SourceResume(path, read, text, refusal)
    if others := answers.others():
        unused = f"Not used: {counted(others, 'answer')} in {answers.path}, saved for someone else."
        remedy = f'If they are yours, set owner = "{answers.owner}" in each.'
        tell(Notice(f"{unused} {remedy}", "warning"))
    for doubt in resume.doubts:
        tell(Notice(f"Check: {doubt}", "warning"))
    if resume.doubts:
        remedy = "To correct the reading, edit what `read --json` prints and pass that in."
        tell(Notice(remedy, "hint"))
    return SourceResume(path, resume)
