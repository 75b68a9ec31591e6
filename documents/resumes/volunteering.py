"""Voluntary work that is told inside a career break is evidence, though the break is private."""

import re
from itertools import takewhile

from documents.resumes.layout.periods import find_period
from domain.resume import Entry, Line, Position, Resume, Section

_HEADING = "Volunteering"
# Only a role, a name and hours, so that no reason for the break can leave it.
_ROLE = re.compile(
    r"(?:I(?: have|'ve|’ve| am| was)?(?: also)?(?: been| (?:worked|served|acted) as)? )?"
    r"(?:an? |the )?(?P<title>[Vv]olunt(?:ary|eer)(?: (?!my )[\w-]+){0,3}?) (?:of|at|for|with) "
    r"(?P<body>(?:the )?[A-Z][\w'’.-]*(?: (?:[A-Z][\w'’.-]*|of|and|the|&))*)"
    r"(?:,? \(?(?P<hours>(?:[\w-]+ ){1,3}(?:hour|day|morning|evening)s? a (?:week|month))\)?)?"
)


def with_volunteering_apart(resume: Resume) -> Resume:
    for pause in resume.breaks:
        rest, entries = _divided(pause)
        if entries:
            breaks = tuple(rest if each is pause else each for each in resume.breaks)
            resume = _with_entries(resume.replace(breaks=breaks), entries, pause.heading)
    return resume


def _divided(pause: Position) -> tuple[Position, tuple[Entry, ...]]:
    facts, kept, entries = list(pause.facts), [], []
    while facts:
        fact = facts.pop(0)
        duties = list(takewhile(lambda below: below.kind == "bullet", facts))
        if fact.kind == "prose" and duties and (entry := _role_in(fact.text)):
            told = (Line(text=t, bullet=True) for d in duties for t in (d.text, *d.details))
            entries.append(entry.replace(lines=(*entry.lines, *told)))
            del facts[: len(duties)]
        else:
            kept.append(fact)
    return pause.replace(facts=tuple(kept)), tuple(entries)


def _role_in(sentence: str) -> Entry | None:
    """`Since 2023 I have been voluntary treasurer of Elm Playgroup, four hours a week:`"""
    dated = find_period(sentence) if sentence.endswith(":") else None
    role = dated and _ROLE.fullmatch(f"{dated.before.rstrip(' ,(')}{dated.after}".strip(" ,:"))
    if not (dated and role):
        return None
    return Entry(
        title=_capitalised(role["title"]),
        subtitle=role["body"],
        period=dated.period,
        lines=(Line(text=_capitalised(role["hours"])),) if role["hours"] else (),
    )


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _with_entries(resume: Resume, entries: tuple[Entry, ...], below: str) -> Resume:
    if own := next((s for s in resume.sections if s.kind == "volunteer"), None):
        whole = own.replace(entries=(*entries, *own.entries))
        return resume.replace(sections=tuple(whole if s is own else s for s in resume.sections))
    title = _HEADING.upper() if below.isupper() else _HEADING
    order = list(resume.headings)
    order.insert(order.index(below) + 1, title)
    section = Section(title=title, kind="volunteer", entries=entries)
    return resume.replace(sections=(section, *resume.sections), order=tuple(order))
