"""A short conversation that leads to tailoring, a fit or an analysis. Code routes, not a model."""

import os
import select
import shlex
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel

from app.postings import pasted_posting, postings_from
from app.routing import Request, parse_decision, route
from cli.inputs import settings_for
from cli.options import TailorOptions
from cli.results import CommandResult
from cli.session import INTERRUPTED
from cli.starting import analyze_resume, assess_fit, tailor_resume
from cli.terminal import Terminal
from domain.errors import InputError
from domain.posting import Posting

CHOICES = """\
I can do three things:
  1. Tailor your resume to a job      "Optimize my resume for this job: ..."
  2. Tell you whether to apply        "Should I apply for <link or file>?"
  3. Analyze your resume by itself    "Analyze my resume"\
"""
BY_NUMBER = {"1": "tailor", "2": "fit", "3": "analyze"}
FAREWELLS = ("quit", "exit", "bye", "q", "done", "no", "n", "no thanks", "thanks", "thank you")
# Lines that arrive closer together than this were pasted.
PASTE_SECONDS = 0.1


class Conversation:
    def __init__(self, terminal: Terminal, options: TailorOptions, resume: Path | None) -> None:
        self.terminal, self.options, self.resume = terminal, options, resume
        self.postings: list[Posting] = []
        self.unreadable: dict[str, InputError] = {}
        self.may_ask = terminal.interactive
        self.route = "unknown"
        self.last = CommandResult(0, None)

    def hold(self, message: str | None) -> CommandResult:
        """Answer one message, or go on until the user leaves."""
        if message is None:
            self._converse()
        else:
            self._try_to_answer(message, "Error: ")
        value = self.last.value
        fields = dict(value) if isinstance(value, dict | BaseModel) else {"result": value}
        return CommandResult(self.last.code, {"route": self.route, **fields})

    def _converse(self) -> None:
        self.may_ask = True
        if settings_for(self.options).on_deadlock is None:
            self.options = replace(self.options, on_deadlock="ask")
        self.terminal.say(CHOICES)
        while self.last.code != INTERRUPTED and (message := self._read("You:")) is not None:
            if message.lower().strip(".! ") in FAREWELLS:
                return
            if message:
                self._try_to_answer(message)

    def _try_to_answer(self, message: str, before_error: str = "") -> None:
        try:
            self._answer(message)
        except InputError as error:
            self.terminal.say(f"{before_error}{error}", "red")
            self.last = CommandResult(2, {"error": error.cause, "remedy": error.remedy})

    def _answer(self, message: str) -> None:
        request = route(message)
        self.route = BY_NUMBER.get(message.strip(". "), request.route)
        self._remember(request)
        if self.route == "unknown":
            self.terminal.say(f"I am not sure what you want. {CHOICES}")
            self.last = CommandResult(0, {"choices": list(BY_NUMBER.values())})
            return
        resume = self._resume()
        if self.route == "analyze":
            self.last = analyze_resume(self.terminal, resume, self.options)
            return
        self._need_postings()
        if self.route == "tailor":
            self._tailor(resume, self.postings[0])
            for other in self.postings[1:]:
                self.terminal.say(
                    f"{other.source} was not tailored; `batch` takes several postings."
                )
            return
        self.last, report = assess_fit(
            self.terminal, resume, self.postings, self.unreadable, self.options
        )
        if report:
            self._offer_tailoring(resume, report.result.fits[0].posting)

    def _tailor(self, resume: Path, posting: Posting) -> None:
        self.route = "tailor"
        self.last = tailor_resume(self.terminal, resume, posting, self.options)
        # A second resume from one conversation must not overwrite the first.
        self.options = replace(self.options, out=None)

    def _offer_tailoring(self, resume: Path, posting: Posting) -> None:
        self.postings, self.unreadable = [posting], {}
        offer = f"Shall I tailor your resume for {posting.title or 'this job'}?"
        if not self.may_ask:
            self.terminal.say(f'{offer} Say "tailor my resume for" it, or run `tailor`.')
            return
        answer = self._read(f"{offer} [y/N]") or ""
        choice, asked = parse_decision(answer), route(answer).route
        if asked != "unknown":
            self._answer(answer)
        elif choice and choice.action == "approve":
            self._tailor(resume, posting)

    def _remember(self, request: Request) -> None:
        if request.resume:
            self.resume = Path(request.resume).expanduser()
        if request.posting:
            self._take_pasted(request.posting)
        elif request.jobs:
            self.postings, self.unreadable = [], {}
            self.postings, self.unreadable = postings_from([*map(os.path.expanduser, request.jobs)])

    def _take_pasted(self, text: str) -> None:
        self.postings, self.unreadable = [pasted_posting(text)], {}

    def _resume(self) -> Path:
        if self.resume is None or not self.resume.exists():
            question = "Which file is your resume?"
            if answer := self.may_ask and self._read(question):
                self.resume = Path(route(answer).resume or _unquoted(answer)).expanduser()
        if self.resume is None:
            raise InputError(
                "Which file is your resume?", "Name it in the message, or give --resume FILE."
            )
        return self.resume

    def _need_postings(self) -> None:
        if self.postings:
            return
        question = "Which job posting? Give a file or a link, or paste its text."
        if not (answer := self.may_ask and self._read(question)):
            raise InputError("Which job posting?", "Add a file, a link or its text to the message.")
        if os.path.exists(source := os.path.expanduser(_unquoted(answer))) or " " not in answer:  # noqa: PTH110, PTH111 (Path refuses long text)
            self.postings, self.unreadable = postings_from([source])
        else:
            self._take_pasted(answer)

    def _read(self, question: str) -> str | None:
        """One message. At a terminal, every line of a paste belongs to it."""
        text = self.terminal.ask(question)
        while text is not None and self.terminal.interactive and _more_typed():
            if not (line := sys.stdin.readline()):
                break
            text += "\n" + line.rstrip("\n")
        return text


def _more_typed() -> bool:
    return os.name == "posix" and bool(select.select([sys.stdin], [], [], PASTE_SECONDS)[0])


def _unquoted(path: str) -> str:
    """A file dragged onto a terminal arrives quoted or escaped."""
    with suppress(ValueError):
        if os.name == "posix" and len(words := shlex.split(path)) == 1:
            return words[0]
    return path.strip("\"'")
