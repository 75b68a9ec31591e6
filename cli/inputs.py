"""From arguments to what a run works on. Bad input is refused here, before any model call."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from cli.options import TailorOptions, WriterOptions
from cli.terminal import Terminal
from documents.output_folder import OutputFolder
from documents.postings import read_posting, without_password
from documents.resumes import read_resume, require_history
from documents.resumes.layout.markup import looks_like_posting, masked_text
from domain.decision import Choice
from domain.errors import InputError
from domain.messages.step import Provider
from domain.messages.tasks import RunContext
from domain.posting import Posting
from domain.resume import Resume
from language.counting import counted
from matching.postings import understand
from runtime.addresses import confirm, unconfirmed_hosts
from runtime.settings import Settings, load_settings
from runtime.storage.store import RunStore
from writers.entailment import require_installed

FEWEST_WORDS, MOST_CHARS = 30, 60_000


def settings_for(options: WriterOptions) -> Settings:
    if options.offline and options.writer not in (None, "offline"):
        raise InputError(f"--offline contradicts --writer {options.writer}.", "Give one of them.")
    flags: dict[str, object] = {
        "writer": "offline" if options.offline else options.writer,
        "pattern": options.pattern,
    }
    if isinstance(options, TailorOptions):
        flags |= {
            "on_deadlock": options.on_deadlock,
            "on_exhausted": options.on_exhausted,
            "entailment": options.entailment,
            "limits": {**_span("words", options.words), **_span("chars", options.chars)} or None,
        }
    settings = load_settings(**flags)
    if options.writer:
        confirm(unconfirmed_hosts(settings, options.writer))
    if flags.get("entailment") and not settings.address:
        require_installed()
    return settings


def _span(name: str, given: str | None) -> dict[str, int]:
    if given is None:
        return {}
    if not (ends := re.fullmatch(r"\s*(\d{1,9})\s*[-–]\s*(\d{1,9})\s*", given)):
        example = "350-500" if name == "words" else "100-210"
        raise InputError(f'--{name} "{given}" is not a range.', f"Write it as --{name} {example}.")
    return {f"min_{name}": int(ends[1]), f"max_{name}": int(ends[2])}


def check_folder(
    settings: Settings, out: Path | None, names: Sequence[str] = (), *inputs: Path | str
) -> None:
    """The default folder is a new one inside `out/`, so no file can be in its way."""
    OutputFolder(out or Path("out"), settings.home).check(names if out else (), inputs)


def reallocation_from(counts: Sequence[str]) -> Choice:
    pairs = [re.fullmatch(r"([Pp]\d+)=(\d{1,3})", count) for count in counts]
    if not all(pairs):
        raise InputError(f'"{" ".join(counts)}" is not an allocation.', "Write it as P1=4 P2=3.")
    return Choice(action="reallocate", bullets={p[1].upper(): int(p[2]) for p in pairs if p})


def posting_from(job: str) -> Posting:
    return understand(read_posting(job))


def postings_from(jobs: Sequence[str]) -> tuple[list[Posting], dict[str, InputError]]:
    """A folder stands for its files. One unreadable posting holds up no other."""
    postings, unreadable = [], {}
    for job in jobs:
        files = sorted(Path(job).glob("[!.]*")) if os.path.isdir(job) else []  # noqa: PTH112 (a URL may be too long for Path)
        for source in [str(file) for file in files if file.is_file()] or [job]:
            try:
                postings.append(posting_from(source))
            except InputError as error:
                unreadable[without_password(source)] = error
    if not postings:
        raise next(iter(unreadable.values()))
    return postings, unreadable


@dataclass(frozen=True)
class Source:
    """A resume as code read it, with the user's answers about gaps."""

    path: Path
    resume: Resume
    unstructured: str = ""
    """Its masked text, when code found no positions in it."""
    refusal: InputError | None = None
    """What to say then, if there is no model to mark them out."""

    def brief(self, settings: Settings, provider: Provider) -> RunContext:
        if self.refusal and provider == "offline":
            raise self.refusal
        return RunContext(
            resume=self.resume,
            limits=settings.limits,
            today=date.today(),
            rewording=provider != "offline",
            entailment=settings.entailment and provider != "offline",
        )


def source_from(
    terminal: Terminal, settings: Settings, path: Path, may_mark_out: bool = False
) -> Source:
    read = read_resume(path)
    answers = RunStore(settings.home).answers_file(path, read)
    own = answers.load()
    try:
        resume = own.applied_to(require_history(read, str(path)))
    except InputError as refusal:
        structured = read.positions or read.source_json or path.suffix.lower() in (".yaml", ".yml")
        if not may_mark_out or structured or looks_like_posting(read):
            raise
        text = masked_text(path)
        if len(text.split()) < FEWEST_WORDS or len(text) > MOST_CHARS:
            raise
        return Source(path, read, text, refusal)
    if others := answers.others():
        terminal.say(
            f"Not used: {counted(others, 'answer')} in {answers.path}, saved for someone else. "
            f'If they are yours, set owner = "{answers.owner}" in each.',
            "yellow",
        )
    for doubt in resume.doubts:
        terminal.say(f"Check: {doubt}", "yellow")
    if resume.doubts:
        terminal.say(
            "To correct the reading, edit what `read --json` prints and pass that in.", "dim"
        )
    return Source(path, resume)
