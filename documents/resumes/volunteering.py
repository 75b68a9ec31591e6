"""Voluntary work that is told inside a career break is evidence, though the break is private."""

import re
from itertools import takewhile

from documents.resumes.layout.periods import find_period
from domain.resume import Fact, Position, Resume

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
        rest, roles = _divided(pause)
        resume = resume.replace(breaks=tuple(rest if b is pause else b for b in resume.breaks))
        for role in roles:
            resume = _with_role(resume, role, pause.heading)
    return resume


def _divided(pause: Position) -> tuple[Position, list[Position]]:
    facts, kept, roles = list(pause.facts), list[Fact](), []
    while facts:
        fact = facts.pop(0)
        duties = tuple(takewhile(lambda below: below.kind == "bullet", facts))
        if fact.kind == "prose" and duties and (role := _role_in(fact.text)):
            roles.append(role.replace(facts=duties))
            del facts[: len(duties)]
        else:
            kept.append(fact)
    return pause.replace(facts=tuple(kept)), roles


def _role_in(sentence: str) -> Position | None:
    """`Since 2023 I have been voluntary treasurer of Elm Playgroup, four hours a week:`"""
    dated = find_period(sentence) if sentence.endswith(":") else None
    role = dated and _ROLE.fullmatch(f"{dated.before.rstrip(' ,(')}{dated.after}".strip(" ,:"))
    if not (dated and role):
        return None
    return Position(
        title=role["title"][0].upper() + role["title"][1:],
        company=role["body"],
        location=role["hours"] or "",
        period=dated.period.replace(is_work=False),
    )


def _with_role(resume: Resume, role: Position, heading: str) -> Resume:
    """It stays among the jobs. A break's own heading may give the reason, so that is not used."""
    jobs, order = resume.positions, list(resume.headings)
    if all(job.heading != heading for job in jobs):
        own = _HEADING.upper() if heading.isupper() else _HEADING
        order.insert(order.index(heading) + 1, own)
        heading = own
    older = (at for at, job in enumerate(jobs) if job.period.recency < role.period.recency)
    at = next(older, len(jobs))
    positions = (*jobs[:at], role.replace(heading=heading), *jobs[at:])
    return resume.replace(positions=positions, order=tuple(dict.fromkeys(order)))
