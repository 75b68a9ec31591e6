"""What the pages call things. They name no rule, flag, setting or part of Temporal."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import Protocol

from domain.errors import ErrorCode, InputError
from domain.tracking import Stage
from domain.writers import Provider


@dataclass(frozen=True)
class Writer:
    name: str
    does: str
    leaves: str
    """What leaves the machine."""


WRITERS: dict[Provider, Writer] = {
    "paste": Writer(
        "Your own AI chat",
        "Use ChatGPT, Claude, Gemini or any other. You copy a message there and paste its answer "
        "back, usually two or three times. No key needed.",
        "Only what you paste into your chat: the job posting and your work history, without your "
        "name or contact details.",
    ),
    "gemini": Writer(
        "Google Gemini, with your key",
        "No copying and pasting. A free key is enough for a few resumes a day.",
        "The job posting and your work history go to Google, without your name or contact details. "
        "With a free key, Google may use them to improve its products.",
    ),
    "openai": Writer(
        "A model on your computer",
        "For people who run Ollama, LM Studio or a similar program. Small models are slower, and "
        "write less well.",
        "Nothing, if the address is on this computer. Any other address gets the job posting and "
        "your work history, without your name or contact details.",
    ),
    "offline": Writer(
        "No AI",
        "Picks your most relevant lines and puts them first, in your own words. It takes seconds.",
        "Nothing.",
    ),
}
STAGES: dict[Stage, tuple[str, str]] = {
    "draft": ("Not sent yet", "quiet"),
    "sent": ("Sent", "info"),
    "interview": ("Interview", "good"),
    "offer": ("Offer", "good"),
    "rejected": ("Turned down", "quiet"),
    "withdrawn": ("Withdrawn", "quiet"),
}
STANDINGS = {
    "unsent": ("In line", "quiet"),
    "queued": ("In line", "quiet"),
    "running": ("Being written", "info"),
    "awaiting_decision": ("Waiting for you", "warn"),
    "awaiting_reply": ("Waiting for you", "warn"),
    "paused": ("Paused", "warn"),
    "compliant": ("Ready", "good"),
    "needs_review": ("Ready", "good"),
    "failed": ("Did not finish", "bad"),
    "expired": ("Did not finish", "bad"),
    "cancelled": ("Stopped", "quiet"),
    "skipped": ("Skipped", "quiet"),
    "unreadable": ("Could not be read", "bad"),
}
MATCHES = {
    "MATCHED": ("You show this", "good"),
    "PARTIAL": ("Partly", "warn"),
    "MISSING": ("Not shown", "bad"),
}
PRIORITIES = {"required": "Must have", "preferred": "Nice to have", "inferred": "Part of the job"}
VERDICTS = {
    "apply and address the gaps": "A good match, with a few gaps",
    "apply": "A strong match",
    "a stretch": "A stretch",
    "skip": "A long shot, as your resume reads now",
}
SEVERITIES = {"Blocker": ("Fix first", "bad"), "Risk": ("Worth fixing", "warn"),
              "Tweak": ("Polish", "quiet")}  # fmt: skip

WORK = {
    "TailorResume": "Tailoring your resume",
    "TailorBatch": "Tailoring your resumes",
    "AnalyzeResume": "Checking your resume",
}
STEP_STATES = {
    "writing": "under way",
    "correcting": "a draft did not pass our checks, so it is being corrected",
    "paused": "paused",
    "done": "checked",
    "exhausted": "your own words stand in where no draft passed",
}
STEPS = {
    "plan": "Choosing what to show",
    "draft": "Writing your lines and summary",
    "markup": "Reading your resume",
}
FIELDS = {
    "name": "Name", "email": "E-mail", "phone": "Phone", "location": "Location",
    "website": "Website", "contact": "Other contact", "headline": "Headline", "summary": "Summary",
    "limitation": "Never claim", "link": "Link", "section": "Heading", "job": "Job title",
    "company": "Employer", "place": "Location", "dates": "Dates", "context": "Tools used",
    "entry": "Title", "at": "Where", "-": "Line", "--": "Detail of the line above", "text": "Text",
}  # fmt: skip
PAPERS = {"": "Automatic", "letter": "US Letter", "a4": "A4"}
MAIN_FILES = {
    "resume.pdf": "Download the PDF",
    "resume.docx": "Download for Word",
    "resume-your-layout.docx": "Word, in your own layout",
}
OTHER_FILES = {
    "resume.txt": "Plain text, to paste into a form",
    "resume.md": "Markdown",
    "resume.json": "JSON Resume",
    "report.html": "The full report of every check, for you alone",
}

_RELOAD = "Reload the page to see where it stands."
_IN_OUR_WORDS: dict[ErrorCode, tuple[str, str]] = {
    "no_such_run": ("That is not here.", "It may have been deleted."),
    "not_waiting": ("This has been answered already.", _RELOAD),
    "already_ended": ("This has already finished.", _RELOAD),
    "not_finished": ("This resume is not finished.", "Open it from your applications."),
    "being_revised": ("Another change is being saved.", "Try again in a moment."),
    "server_refused": ("Bulletproof could not do that just now.", "Try again in a moment."),
    "expired": ("This one was interrupted, and cannot go on.", "Tailor it again."),
    "unsupported_wording": (
        "Not saved: that says more than your resume shows.",
        "Reword it or, if it is true, vouch for it.",
    ),
}
_FOR_A_TERMINAL = re.compile(r"`|(?<!\w)--[a-z]|\b[A-Z]+_[A-Z_]+\b|\b[a-z]+_[a-z_]+\b(?!\.?\w)")
JARGON = {
    "the cited facts": "your original lines",
    "this position's evidence": "what your resume says about this job",
    "the evidence": "your resume",
    "claims a lead that the source does not": "says that you were in charge; your resume does not",
    "the source says": "your resume says",
    "Re-allocation refused": "Those numbers will not work",
    "No worker has a Gemini key": "No Gemini key is saved in the settings",
    "No worker has an OpenAI-compatible server": "Your own model is not chosen in the settings",
    "The Temporal server": "Bulletproof's background service",
    "into a .txt file and pass that": "and paste it here",
    "put it in a .txt file and pass that": "paste it here",
    "the prompt itself": "the message itself",
    "It cost no correction. Give the prompt": "Send the message",
}
_QUOTE = re.compile(r'"[^"]*"')
_SENTENCE = re.compile(rf"(?=\S)(?:{_QUOTE.pattern}|[^.?]|[.?](?=\S))*+[.?]?")
_PLACE = r"\b(?P<position>P\d+)(?:-B(?P<line>\d+))?\b"
_REWORDED = re.compile("|".join((_QUOTE.pattern, _PLACE, *map(re.escape, JARGON))))


class Job(Protocol):
    @property
    def id(self) -> str: ...


def said_plainly(error: InputError) -> tuple[str, str]:
    if error.code == "unconfirmed_address":
        return error.cause, "Nothing was sent. Allow it only if you trust that address."
    # Any further lines list the rules that were broken, by name.
    cause = re.sub(r"\bP\d+-B\d+\b", "this line", error.cause.partition("\n")[0])
    cause = _in_our_words(f"T{cause[1:]}" if cause.startswith("this line") else cause)
    return _IN_OUR_WORDS.get(error.code) or (cause, plain(error.remedy))


def without_commands(text: str) -> str:
    """Less each sentence that names a command, a flag or a setting. What it quotes is not ours."""
    sentences = _SENTENCE.findall(text.strip())
    return " ".join(each for each in sentences if not _FOR_A_TERMINAL.search(_QUOTE.sub("", each)))


def plain(message: str, jobs: Iterable[Job] = ()) -> str:
    """One of our own messages, with each job's title in place of its id."""
    text = _in_our_words(without_commands(message), jobs)
    return text[:1].upper() + text[1:]


def _in_our_words(message: str, jobs: Iterable[Job] = ()) -> str:
    titles = {job.id: getattr(job, "title", None) or getattr(job, "name", "") for job in jobs}

    def reworded(found: re.Match[str]) -> str:
        if title := titles.get(found["position"]):
            return f"{title}, line {found['line']}" if found["line"] else title
        return JARGON.get(found[0], found[0])

    return _REWORDED.sub(reworded, message)


def verdict(of_fit: str) -> str:
    known = (ours for theirs, ours in VERDICTS.items() if of_fit.startswith(theirs))
    return next(known, "We could not score this one")


def step_name(name: str) -> str:
    return STEPS.get(name, name)


def file_label(name: str) -> str:
    stem, _, suffix = name.rpartition(".")
    kind = {"pdf": "PDF", "docx": "Word", "txt": "Text"}.get(suffix, suffix)
    return (
        kind if stem == "resume" else f"{stem.removeprefix('resume-').replace('-', ' ')} ({kind})"
    )


def job_name(title: str | None, company: str | None) -> str:
    return " at ".join(filter(None, (title, company))) or "Untitled job"


def day(when: date) -> str:
    when = when.astimezone() if isinstance(when, datetime) else when
    return f"{when.day} {when:%b %Y}"


def moment(when: datetime) -> str:
    return f"{when.astimezone():%H:%M} on {day(when)}"
