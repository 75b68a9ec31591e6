"""From the entries of an experience section to positions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from documents.resumes.facts import read_body
from documents.resumes.grouping import Group
from documents.resumes.header import (
    Header,
    Name,
    is_department,
    named_parts,
    read_header,
    split_name,
)
from documents.resumes.places import split_town
from documents.resumes.vocabulary import known, words
from domain.dates import Period
from domain.resume import Position

_SURE = 1.5
_TERMS = re.compile(r"\(?(?:part[- ]time|contract|temporary|seasonal|per diem)\)?", re.I)
_OWN_ACCOUNT = {"freelance", "freelancer", "self", "independent", "break", "sabbatical", "leave"}


@dataclass(frozen=True)
class _Employer:
    """A company named on a line of its own, which the roles below it may share."""

    name: str
    location: str
    period: Period
    context: tuple[str, ...] = ()
    long_titles: bool = False
    """Its roles are written like `Engineer, Payments`, which elsewhere is a title and a company."""


def read_positions(groups: Sequence[Group], heading: str) -> tuple[list[Position], list[str]]:
    """The positions, and what was doubtful about them."""
    headers = [read_header(group.header) for group in groups]
    habit = _title_first_habit(headers)
    positions: list[Position] = []
    doubts: list[str] = []
    employer: _Employer | None = None
    for group, header, following in zip(groups, headers, [*headers[1:], None], strict=False):
        if following and _only_names_employer(group, header, following):
            name = ", ".join(name.text for name in header.names)
            about = tuple(block.plain for block in group.body)
            employer = _Employer(name, ", ".join(header.places), header.period, about, True)
            continue
        if employer and _is_role_at(employer, header):
            position = _role(header, employer)
        else:
            position, employer, sure = _position(header, habit)
            if not sure:
                doubts.append(
                    f'"{position.title}" was taken as the title and "{position.company}" as the '
                    "company; they may be the other way round."
                )
        position = _with_terms_shown(position)
        facts, context = read_body(group.body)
        positions.append(
            position.but(heading=heading, facts=facts, context=(*position.context, *context))
        )
    return positions, doubts


def _with_terms_shown(position: Position) -> Position:
    """Context is left out of exports, and a contract job must not pass for a permanent one."""
    terms = ", ".join(note.strip("()") for note in position.context if _TERMS.fullmatch(note))
    if not terms:
        return position
    return position.but(location=f"{position.location} ({terms})" if position.location else terms)


def _title_first_habit(headers: Sequence[Header]) -> float:
    """Positive if this resume puts titles before companies, negative if after."""
    pairs = [names for header in headers if len(names := named_parts(header)) >= 2]
    votes = sum(max(-1, min(1, (names[0].score - names[1].score) / 3)) for names in pairs)
    return max(-2, min(2, 2 * votes))


def _only_names_employer(group: Group, header: Header, following: Header) -> bool:
    if not header.names or any(block.bullet for block in group.body) or len(group.body) > 2:
        return False
    if any(name.score >= 2 for name in named_parts(header)) or not following.names:
        return False
    next_is_role = following.names[0].score > header.names[0].score
    return (
        next_is_role and _names_no_employer(following) and _covers(header.period, following.period)
    )


def _names_no_employer(header: Header) -> bool:
    first, *others = header.names
    if any(name.line != first.line or not is_department(name.text) for name in others):
        return False
    parts = split_name(first)
    return all(part.score > -3 or (len(parts) > 1 and _is_unit(part)) for part in parts)


def _is_unit(name: Name) -> bool:
    return words(name.text)[-1] in known("units") or is_department(name.text)


def _covers(outer: Period, inner: Period) -> bool:
    if not (outer.start and inner.start):
        return True
    return outer.start.year <= inner.start.year <= (outer.end.year if outer.end else 9999)


def _is_role_at(employer: _Employer, header: Header) -> bool:
    if not header.names or not _OWN_ACCOUNT.isdisjoint(words(header.names[0].text)):
        return False
    first, *second = split_name(header.names[0])
    if second and (first.score < 2 or not employer.long_titles):
        return False
    return _names_no_employer(header) and _covers(employer.period, header.period)


def _role(header: Header, employer: _Employer) -> Position:
    return Position(
        title=", ".join(name.text for name in header.names),
        company=employer.name,
        location=", ".join(header.places) or employer.location,
        period=header.period if header.period != Period() else employer.period,
        context=(*employer.context, *header.notes),
    )


def _position(header: Header, habit: float) -> tuple[Position, _Employer | None, bool]:
    """The position, its employer if later roles may share it, and whether the reading is sure."""
    names = named_parts(header)
    position = Position(
        title=names[0].text if names else "",
        location=", ".join(header.places),
        period=header.period,
        context=tuple(header.notes),
    )
    if len(names) < 2:
        return position, None, True
    title = max(names, key=lambda n: n.score + (habit + 0.1 if n is names[0] else 0))
    others = [name for name in names if name is not title]
    company = min(others, key=lambda n: (is_department(n.text), n.score > -3, n.score >= 2))
    name, town = (
        (company.text, position.location) if position.location else split_town(company.text)
    )
    position = position.but(title=title.text, company=name, location=town)
    for extra in (other for other in others if other is not company):
        position = _with_extra(position, extra, title, company)
    shared = (
        _Employer(
            name,
            position.location,
            Period(),
            (),
            bool(re.search(r",| [-–—] ", position.title)),
        )
        if company.line < title.line
        else None
    )
    return position, shared, title.score - company.score >= _SURE or abs(habit) >= _SURE


def _with_extra(position: Position, extra: Name, title: Name, company: Name) -> Position:
    """A third name is a department, a town that the lists lack, or a note."""
    if extra.line == title.line and (is_department(extra.text) or extra.score >= 3):
        return position.but(title=f"{position.title}, {extra.text}")
    if (
        not position.location
        and extra.score > -3
        and len(extra.text.split()) <= 3
        and not is_department(extra.text)
    ):
        return position.but(location=extra.text)
    return position.but(context=(*position.context, extra.text))
