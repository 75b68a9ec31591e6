"""The tools. An assistant reads each docstring and each description, so they are written for it."""

import json
from typing import Annotated, Any

from mcp.types import CallToolResult
from pydantic import Field

from app.session import settings_with
from assistant import files, letters, revising, runs
from assistant.desk import TICKET, Desk
from assistant.files import Job
from assistant.outcome import Call, Outcome
from domain.decision import Choice
from domain.errors import InputError
from domain.letter import LetterOrder
from domain.limits import RuleSet
from domain.look import MOST_PAGES, Paper, ThemeName

FILE = "The whole path of a PDF, DOCX, Markdown, text or JSON Resume file; it may begin with ~."

Resume = Annotated[str, Field(description=f"The user's resume. {FILE} Do not open it yourself.")]
JobSource = Annotated[str, Field(description="The job posting's link, or the path of its file.")]
JobText = Annotated[str, Field(description="The posting's whole text, in place of `job`.")]
RunId = Annotated[str, Field(description="As an earlier result gave it.")]


class Tools:
    """Every run has the paste writer, whatever the settings name, so no model service is called."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def read(self, resume: Resume) -> CallToolResult:
        """Show what Bulletproof understood of a resume, without the name and contact details, and
        what it may have misread. Use this instead of opening the file."""
        return await self._desk.do(lambda call: files.read(call, resume))

    async def fit(
        self, resume: Resume, job: JobSource = "", job_text: JobText = ""
    ) -> CallToolResult:
        """Score a resume against one job posting, from 0 to 100, with the evidence for each
        requirement and the gaps. It first gives you a prompt to answer with `reply`."""
        desk, posting = self._desk, Job(job, job_text)
        return await desk.do(
            lambda call: files.fit(call, desk, settings_with(writer="paste"), resume, posting)
        )

    async def tailor(
        self,
        resume: Resume,
        job: JobSource = "",
        job_text: JobText = "",
        rules: Annotated[
            RuleSet | None,
            Field(description="strict holds bullets to set lengths; natural lets them be short."),
        ] = None,
        pages: Annotated[
            int | None, Field(ge=1, le=MOST_PAGES, description="The most that it may take.")
        ] = None,
        theme: ThemeName | None = None,
        paper: Paper | None = None,
        review_plan: Annotated[
            bool, Field(description="Stop for the user to approve the plan before any drafting.")
        ] = False,
    ) -> CallToolResult:
        """Start tailoring a resume to a job posting, as PDF and Word files. You do the writing: it
        gives you prompts, usually two, to answer with `reply`, and code rejects whatever the resume
        does not support. Leave the options out unless the user asks: their settings then apply."""

        async def work(call: Call) -> Outcome:
            chosen = settings_with(
                writer="paste", rules=rules, pages=pages, theme=theme, paper=paper
            )
            return await files.tailor(
                call, self._desk, chosen, resume, Job(job, job_text), review_plan
            )

        return await self._desk.do(work)

    async def reply(
        self,
        run_id: RunId,
        answer: Annotated[
            dict[str, Any] | str,
            Field(description="The JSON or the text that the prompt asks for, with its prompt id."),
        ],
    ) -> CallToolResult:
        """Answer the prompt of a run that is `awaiting_reply`. Returns the next prompt, a
        correction, or the result. After three corrections the user's own words stand in."""
        text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
        return await self._desk.do(lambda call: runs.reply(call, self._desk, run_id, text))

    async def decide(
        self,
        run_id: RunId,
        option: Annotated[
            int | None, Field(description="The number of a way out of a deadlock.")
        ] = None,
        bullets: Annotated[
            dict[str, int] | None,
            Field(description='Other numbers of bullets, such as {"P1": 4}. Returns a new plan.'),
        ] = None,
        cancel: Annotated[
            bool, Field(description="End the run, or its letter, whatever it waits for.")
        ] = False,
    ) -> CallToolResult:
        """Give the user's decision to a run that is `awaiting_decision`. With the run_id alone, it
        accepts the plan that was shown, or the recommended option."""

        async def work(call: Call) -> Outcome:
            return await runs.decide(call, self._desk, run_id, _choice(option, bullets, cancel))

        return await self._desk.do(work)

    async def status(
        self, run_id: Annotated[str, Field(description="Leave it out to list recent runs.")] = ""
    ) -> CallToolResult:
        """Where a run stands, with its open prompt, its decision or its finished lines and files.
        Runs are kept, so this also picks one up from an earlier conversation."""
        if run_id.startswith(TICKET):
            return await self._desk.collect(run_id)
        if not run_id.strip():
            return await self._desk.do(runs.recent)
        return await self._desk.do(lambda call: runs.status(call, self._desk, run_id))

    async def revise(
        self,
        run_id: RunId,
        action: Annotated[
            revising.Action,
            Field(
                description="reword: `line` becomes `text`. revert: `line` goes back to the user's "
                "own words. drop: `line` is taken out. move: `line` becomes bullet `number` of its "
                "job. add: the job `line` gains its left_out fact `number`. undo: the last change."
            ),
        ] = "reword",
        line: Annotated[
            str, Field(description="headline, summary, or a bullet such as P1-B2; for add, P1.")
        ] = "",
        text: Annotated[str, Field(description="The whole new wording.")] = "",
        number: Annotated[int, Field(ge=0, description="Counted from 1.")] = 0,
    ) -> CallToolResult:
        """Change one line of a finished resume, and write its files again. Wording that the
        original does not support is refused. Bullets are numbered afresh after a drop or a move."""
        return await self._desk.do(
            lambda call: revising.revise(call, self._desk, run_id, action, line, text, number)
        )

    async def letter(
        self,
        run_id: Annotated[str, Field(description="Of a finished `tailor` run.")],
        words: Annotated[int | None, Field(description="The most that it may have.")] = None,
        question: Annotated[
            str, Field(description="Answer this question from an application form instead.")
        ] = "",
        statement: Annotated[
            bool, Field(description="Write a supporting statement, criterion by criterion.")
        ] = False,
        text: Annotated[
            str, Field(description="New wording for the whole of the latest letter. Give it alone.")
        ] = "",
    ) -> CallToolResult:
        """Write a cover letter to go with a tailored resume. It gives you a prompt to answer with
        `reply`, and code traces each sentence to the resume or the posting."""

        async def work(call: Call) -> Outcome:
            runs.named_run(call, run_id)
            if not text:
                order = LetterOrder.of(words, question, statement)
                return await letters.write(call, self._desk, order)
            if words or question or statement:
                raise InputError(
                    "`text` changes the latest letter, and goes with the run_id alone."
                )
            return await letters.edit(call, self._desk, text)

        return await self._desk.do(work)

    async def check(
        self,
        tailored: Annotated[str, Field(description=f"The resume to audit. {FILE}")],
        original: Annotated[str, Field(description="The path of the one that it was made from.")],
        job: JobSource = "",
        job_text: JobText = "",
    ) -> CallToolResult:
        """Audit a resume that any tool or person tailored, and list the claims that the original
        does not support. The posting is optional, and helps to find words borrowed from it."""
        posting = Job(job, job_text)
        return await self._desk.do(
            lambda call: files.check(call, tailored, original, posting, settings_with().entailment)
        )


def _choice(option: int | None, bullets: dict[str, int] | None, cancel: bool) -> Choice:
    if (option is not None) + bool(bullets) + cancel > 1:
        raise InputError("Give only one of `option`, `bullets` and `cancel`.")
    if bullets:
        return Choice(action="reallocate", bullets=bullets)
    if option is not None:
        return Choice(action="option", option=option)
    return Choice(action="cancel" if cancel else "approve")
