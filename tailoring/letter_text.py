"""A letter's text, from a writer or its owner, read into a greeting and paragraphs."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import dropwhile

from domain.letter import LEFT_FOR_YOU, TOWN, AcceptedLetter, Draft
from domain.messages.tasks import LetterTask
from domain.replies import DROP, LetterReply, is_drop
from language.counting import sentences
from language.safe_edits import mended
from tailoring.letter_lists import lists_as_prose
from validators.letter.private import town_of
from validators.letter.words import one_of

LEANS = re.compile(
    r"(?:That|Those|These|It|They|There|Both|Each|But|So|Still|Before that|In (?:that|the same)"
    r"|For (?:the other|example|instance)|As a result|However|Instead|Since then|Such"
    r"|This(?! (?:role|job|position))|The same)\b"
    rf"|.*\b(?:(?:that|those|these) (?:{one_of('summing up')}|same|kind|results?|job|role)|too"
    r"|there(?! is| are|['’]s)|(?:both|them|the same(?: way)?)(?=[.:]))\b"
)
"""A sentence that makes no sense without the one before it."""
_LETTERHEAD_LINES = 14
_GREETS = re.compile(r"(?:(?:Dear|Hello|Hi) [^,:]{1,60}|To whom it may concern)[,:]", re.IGNORECASE)
_SIGNS_OFF = re.compile(
    r"(?:(?:yours )?(?:sincerely|faithfully|truly|respectfully)(?: yours)?|(?:\w+ ){0,2}regards"
    r"|(?:all the |with )?best(?: wishes)?|warmly|cordially|cheers|yours|with \w+(?=,$)"
    r"|(?:many |with )?(?:thanks|thank you)(?: again)?)(?:,(?: (?-i:[A-Z])\S*){0,5})?",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"\W*(?i:re|ref|subject):.*|(?!C\d)(?!.*\b(?:I|my)\b).{1,90}(?<![.!?,:;])")
_CRITERION = re.compile(r"(C\d{1,2})(?:[.:)] ?| |$)")


def unframed(text: str) -> tuple[str, list[str]]:
    """The greeting, if there is one, and the lines between it and the sign-off."""
    lines = [" ".join(line.split()) for line in text.splitlines()]
    end = next((n for n, line in enumerate(lines) if _SIGNS_OFF.fullmatch(line)), len(lines))
    for top, line in enumerate(lines[: min(end, _LETTERHEAD_LINES * 2)]):
        if greeting := _GREETS.match(line):
            body = [line[greeting.end() :].strip(), *lines[top + 1 : end]]
            return greeting[0], _less_its_subject(body)
    return "", lines[:end]


def _less_its_subject(body: list[str]) -> list[str]:
    """A subject line is no sentence. The letterhead gives the posting's reference."""
    first, after, *rest = *dropwhile(lambda line: not line, body), "", ""
    stands_apart = not after or after.startswith(("I ", "I'", "I’"))
    return [after, *rest] if stands_apart and _SUBJECT.fullmatch(first) else body


def paragraphs_of(lines: Sequence[str], headings: Collection[str] = ()) -> Draft:
    """A blank line ends a paragraph, and a heading opens one."""
    draft: list[tuple[str, str]] = []
    is_open = False
    for line in lines:
        if line in headings:
            draft.append((line, ""))
        elif line and (is_open or (draft and not draft[-1][1])):
            draft[-1] = (draft[-1][0], f"{draft[-1][1]} {line}".strip())
        elif line:
            draft.append(("", line))
        is_open = bool(line)
    return tuple((heading, text.replace(LEFT_FOR_YOU, "").strip()) for heading, text in draft)


def read_reply(task: LetterTask, reply: LetterReply) -> tuple[str, Draft]:
    """Its greeting and its paragraphs. A statement gets every criterion, answered or not."""
    greeting, lines = unframed("\n\n".join(reply.paragraphs))
    criteria = task.order.criteria(task.brief.posting)
    answers, plain = {each.id: each.text for each in reply.criteria}, []
    for _, text in paragraphs_of(_set_apart(lists_as_prose(lines))):
        if criteria and (label := _CRITERION.match(text)):
            answers[label[1]] = text[label.end() :]
        else:
            plain.append(("", text))
    answered = ((each, answers.get(f"C{n}", "")) for n, each in enumerate(criteria, 1))
    draft = (*plain[:1], *answered, *plain[1:])
    return greeting, tuple((heading, tidied(text, task)) for heading, text in draft)


def with_mends(task: LetterTask, earlier: AcceptedLetter, answers: Mapping[int, str]) -> Draft:
    """The draft with the answer to each refused sentence, by its number from 1, in its place."""
    mends = {each.text: answers.get(n, each.text) for n, each in enumerate(earlier.refused, 1)}

    draft: list[tuple[str, str]] = []
    follows_a_cut = False
    for place, (heading, text) in enumerate(earlier.draft):
        kept = []
        for old in sentences(text):
            new = mends.get(old, DROP if follows_a_cut and LEANS.match(old) else old)
            if not (follows_a_cut := is_drop(new)):
                kept.append(old if new == old else tidied(new, task))
        if draft and is_stranded(len(kept), place, earlier.draft):
            draft[-1] = ("", f"{draft[-1][1]} {kept[0]}".strip())
        else:
            draft.append((heading, " ".join(kept)))
    return tuple(draft)


def is_stranded(kept: int, place: int, draft: Draft) -> bool:
    """Whether cuts have left one sentence of this paragraph, which then joins the one before.

    An opening, a close or the answer to a criterion can stand alone.
    """
    is_inside = 0 < place < len(draft) - 1 and not any(heading for heading, _ in draft)
    return is_inside and kept == 1 < len(sentences(draft[place][1]))


def _set_apart(lines: Sequence[str]) -> list[str]:
    """Copying from a chat can lose the blank lines, and criteria often come with none."""
    has_blanks = "\n\n" in "\n".join(lines).strip()
    apart: list[str] = []
    for line in lines:
        apart += [""] * bool(_CRITERION.match(line))
        apart += [line, ""] if not has_blanks and line.endswith((".", "!", "?")) else [line]
    return apart


def tidied(text: str, task: LetterTask) -> str:
    resume = task.brief.resume
    return mended(text.replace(TOWN, town_of(resume) or TOWN), [resume.summary, *task.bullets])
