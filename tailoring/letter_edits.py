"""A letter as its owner has edited it, or the resume under it."""

from collections.abc import Collection

from domain.errors import InputError
from domain.letter import LEFT_FOR_YOU, MOST_WORDS, Letter, Passage
from domain.messages.tasks import LetterTask
from domain.resume import Resume
from domain.violations import Rejection
from language.counting import word_count
from tailoring.letters import GREETS, SIGNS_OFF, Draft, traced_body
from validators.letter.grounds import evidence_lines
from validators.letter.private import letter_invents_nothing
from validators.truth import Models

_LETTERHEAD_LINES = 14


def edited(before: Letter, task: LetterTask, text: str, attest: bool, models: Models) -> Letter:
    """`text` is the body, or all of letter.txt. What is refused is in the body's `dropped`."""
    greeting, lines = _unframed([" ".join(line.split()) for line in text.splitlines()])
    draft = _paragraphs(lines, task.order.criteria(task.brief.posting))
    words, most = sum(word_count(each) for _, each in draft), MOST_WORDS[task.order.form]
    if not 0 < words <= most:
        name = task.order.name.lower()
        raise InputError(f"The {name} has {words} words. It can have from 1 to {most}.")
    greeting = greeting or before.greeting
    if greeting != before.greeting:
        draft = [("", greeting), *draft]
    attested = {each.text for each in before.body.sentences if "attested" in each.basis}
    body = traced_body(task, draft, models, attested)
    while attest and (
        refused := {each.text for each in body.dropped if each.violations} - attested
    ):
        body = traced_body(task, draft, models, attested := attested | refused)
    passages: tuple[Passage, ...] = body.passages[greeting != before.greeting :]
    return before.replace(
        writer="you" if before.is_outline else before.writer,
        greeting=greeting,
        body=body.replace(passages=passages),
        outline=(),
    )


def borne_out(letter: Letter, resume: Resume) -> Letter:
    """Less each sentence whose evidence has gone, as an attested line does when it is undone."""
    lines, body = set(evidence_lines(resume)), letter.body
    gone = [each for each in body.sentences if not lines.issuperset(each.resume_lines)]
    why = (letter_invents_nothing.violation("the resume no longer has its evidence"),)
    passages = (
        passage.replace(sentences=tuple(each for each in passage.sentences if each not in gone))
        for passage in body.passages
    )
    body = body.replace(
        passages=tuple(each for each in passages if each.sentences or each.heading),
        dropped=(*body.dropped, *(Rejection(text=each.text, violations=why) for each in gone)),
    )
    return letter.replace(body=body)


def _unframed(lines: list[str]) -> tuple[str, list[str]]:
    """The greeting, if there is one, and the lines between it and the sign-off."""
    top = next((n for n, x in enumerate(lines[:_LETTERHEAD_LINES]) if GREETS.fullmatch(x)), -1)
    end = next((n for n, line in enumerate(lines) if SIGNS_OFF.fullmatch(line)), len(lines))
    return lines[top] if top >= 0 else "", lines[top + 1 : end]


def _paragraphs(lines: list[str], criteria: Collection[str]) -> Draft:
    """A blank line ends a paragraph, and a criterion heads one."""
    draft: list[tuple[str, str]] = []
    is_open = False
    for line in lines:
        if line in criteria:
            draft.append((line, ""))
        elif line and (is_open or (draft and not draft[-1][1])):
            draft[-1] = (draft[-1][0], f"{draft[-1][1]} {line}".strip())
        elif line:
            draft.append(("", line))
        is_open = bool(line)
    return [(heading, text.replace(LEFT_FOR_YOU, "").strip()) for heading, text in draft]
