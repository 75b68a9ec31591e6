"""A letter as its owner has edited it, or the resume under it."""

from domain.errors import InputError
from domain.letter import MOST_WORDS, Letter, Passage, Sentence
from domain.messages.tasks import LetterTask
from domain.resume import Resume
from domain.violations import Rejection
from language.counting import word_count
from tailoring.letter_text import LEANS, paragraphs_of, unframed
from tailoring.letters import traced_body
from validators.letter.grounds import evidence_lines
from validators.letter.inventions import letter_invents_nothing
from validators.truth import Models


def edited(before: Letter, task: LetterTask, text: str, attest: bool, models: Models) -> Letter:
    """`text` is the body, or all of letter.txt. What is refused is in the body's `dropped`."""
    greeting, lines = unframed(text)
    draft = paragraphs_of(lines, task.order.criteria(task.brief.posting))
    words, most = sum(word_count(each) for _, each in draft), MOST_WORDS[task.order.form]
    if not 0 < words <= most:
        name = task.order.name.lower()
        raise InputError(f"The {name} has {words} words. It can have from 1 to {most}.")
    greeting = greeting or before.greeting
    if greeting != before.greeting:
        draft = (("", greeting), *draft)
    settled = [each for each in before.body.sentences if _stands_alone(each)]
    body = traced_body(task, draft, models, settled)
    while attest and (refused := [each.text for each in body.dropped if each.violations]):
        settled += (Sentence(text=each, basis=("attested",)) for each in refused)
        body = traced_body(task, draft, models, settled)
    passages: tuple[Passage, ...] = body.passages[greeting != before.greeting :]
    return before.replace(
        writer="you" if before.is_outline else before.writer,
        greeting=greeting,
        body=body.replace(passages=passages),
        outline=(),
    )


def _stands_alone(sentence: Sentence) -> bool:
    """Whether its verdict holds whatever is edited around it, and whichever models are at hand."""
    return "attested" in sentence.basis or not LEANS.match(sentence.text)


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
