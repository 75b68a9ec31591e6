"""From the entries of an experience section to positions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from documents.resumes.layout.as_typed import unclear_position, whole_unless_clear
from documents.resumes.layout.employers import Employer, introduced_employer
from documents.resumes.layout.facts import read_body, with_captions_joined
from documents.resumes.layout.header import Header, has_title, named_parts
from documents.resumes.layout.lines import is_description, is_sentence, labelled, title_score
from documents.resumes.layout.links import links_in
from documents.resumes.layout.places import (
    is_unknown_place,
    split_employer,
    split_town,
    with_town_moved,
)
from documents.resumes.layout.stacked_titles import with_bullets_shared, with_lists_returned
from documents.resumes.layout.template import Group, read_headers
from documents.resumes.layout.title_and_company import TENURE, Name, is_department, split_name
from documents.resumes.layout.towns import with_employers_apart, with_towns_apart
from documents.resumes.layout.vocabulary import mentions
from documents.resumes.layout.workplace import split_workplace
from domain.dates import Period
from domain.resume import Fact, Position

_SURE = 1.5
_BESIDE_THE_PLACE = 0.5
_LONGEST_PLACE, _LONGEST_TITLE = 6, 5
_SAME_EMPLOYER = re.compile(
    r"(?:the )?same (?:company|employer|firm|place|shop|store|plant|site|school|hospital)|as above",
    re.I,
)
_PRESENT_POST = re.compile(r"(?:present|current) (?:post|job|role|position|employment)", re.I)
_TERMS = re.compile(
    r"\(?(?:part[- ]time|contract|temporary|seasonal|per diem|casual|occasional)\)?", re.I
)


def read_positions(
    groups: Sequence[Group], heading: str, home: str = ""
) -> tuple[list[Position], list[str]]:
    """The positions, and what was doubtful about them. `home` is where the person lives."""
    headers = with_towns_apart(read_headers(groups), home)
    headers = with_employers_apart(headers)
    votes = [g.is_clear * _title_first_vote(h) for g, h in zip(groups, headers, strict=True)]
    positions: list[Position] = []
    doubts: list[str] = []
    stacked: set[int] = set()
    employer: Employer | None = None
    followers = [*headers[1:], None]
    for group, header, vote, following in zip(groups, headers, votes, followers, strict=False):
        if not group.is_clear:
            positions.append(unclear_position(group, heading))
            doubts.append(_about_unclear(group, heading))
            continue
        if following and (introduced := introduced_employer(group, header, following)):
            employer = introduced
            continue
        is_under_title = bool(positions) and not (positions[-1].facts or group.header[0].spaced)
        if employer and _is_beside(header, [p for p in positions if p.company == employer.name]):
            employer = None
        if employer and employer.has_role(header, is_under_title and bool(group.body)):
            position, employer = employer.role(header), replace(employer, about=())
            if positions and positions[-1].company == employer.name and not group.header[0].spaced:
                stacked.add(len(positions))
        else:
            habit = max(-2, min(2, 2 * (sum(votes) - vote)))
            position, employer, sure = _position(header, habit)
            doubts += [] if sure else [_unsure(position)]
            position = whole_unless_clear(position, group.header, sure)
            employer = employer if position.company else None
        if positions and _SAME_EMPLOYER.fullmatch(position.company) and positions[-1].company:
            place = position.location or positions[-1].location
            position = position.replace(company=positions[-1].company, location=place)
        doubts += _about_town(position, header)
        workplace, body = split_workplace(with_captions_joined(group.body))
        facts, context = read_body(body)
        position, facts = _with_title_from(facts, _with_terms_shown(position))
        notes = (note for note in position.context if not re.fullmatch(TENURE, note.strip("()")))
        context = (*notes, *workplace, *context)
        links = links_in([*group.header, *group.body])
        positions.append(
            position.replace(heading=heading, facts=facts, context=context, links=links)
        )
    if len(positions) == 1 and _PRESENT_POST.fullmatch(heading):
        positions = [positions[0].replace(period=_still_running(positions[0].period))]
    if positions and _is_open_ended(positions[0].period, positions[1:]):
        period = positions[0].period.replace(written="")
        positions[0] = positions[0].replace(period=_still_running(period))
    return with_lists_returned(with_bullets_shared(positions, stacked)), doubts


def _is_open_ended(period: Period, others: Sequence[Position]) -> bool:
    """`from May 2022`, on the newest job, has not ended."""
    is_newest = all(other.period.recency <= period.recency for other in others)
    return is_newest and period.start == period.end and period.written.lower().startswith("from ")


def _still_running(period: Period) -> Period:
    """The one date of a present post is its start."""
    is_start = period.start and period.start == period.end and not period.written
    return period.replace(end=None, current=True) if is_start else period


def _with_title_from(
    facts: tuple[Fact, ...], position: Position
) -> tuple[Position, tuple[Fact, ...]]:
    """Below a header that names only the employer, the first sentence may be only the title."""
    title = facts[0].text.removesuffix(".") if len(facts) > 1 else ""
    is_title = len(title.split()) <= _LONGEST_TITLE and title_score(title) >= 3
    if position.company or title_score(position.title) >= 2 or not is_title:
        return position, facts
    if facts[0].kind != "prose" or is_sentence(title) or re.search(r"[,:;]| (?:for|to) ", title):
        return position, facts
    return position.replace(title=title, company=position.title), facts[1:]


def _is_beside(header: Header, roles: Sequence[Position]) -> bool:
    """`Hair by Kirsty` has no title and runs alongside a current role, so it is another job."""
    is_untitled = header.period.current and not has_title(header, 2)
    return is_untitled and any(role.period.current for role in roles)


def _unsure(position: Position) -> str:
    return f'Is "{position.title}" the title, and "{position.company}" the company?'


def _about_unclear(group: Group, heading: str) -> str:
    start = next((line.plain[:50] for line in (*group.header, *group.body) if line.text), "")
    return f'No header was found for "{start}", so it is kept as typed under "{heading}".'


def _about_town(position: Position, header: Header) -> list[str]:
    town = header.doubtful_town
    if town and (town in header.places or town in position.company):
        return [f'For "{position.title}", is "{town}" the place, or does it name the company?']
    return []


def _with_terms_shown(position: Position) -> Position:
    """Context is left out of exports, and a contract job must not pass for a permanent one."""
    terms = ", ".join(note.strip("()") for note in position.context if _TERMS.fullmatch(note))
    if not terms:
        return position
    return position.replace(
        location=f"{position.location} ({terms})" if position.location else terms
    )


def _title_first_vote(header: Header) -> float:
    """Positive if the title comes before the company. The other headers are likely to follow."""
    scores = [_likeness_to_a_title(name, header) for name in named_parts(header)]
    return max(-1, min(1, (scores[0] - scores[1]) / 3)) if len(scores) > 1 else 0


def _likeness_to_a_title(name: Name, header: Header) -> float:
    """The place stands beside the company more often than beside the title."""
    return (
        name.score - 3 * (": " in name.text) - _BESIDE_THE_PLACE * (name.line in header.place_lines)
    )


def _position(header: Header, habit: float) -> tuple[Position, Employer | None, bool]:
    """The position, its employer if later roles may share it, and whether the reading is sure."""
    names = _with_description_apart(named_parts(header))
    place = ", ".join(header.places)
    position = Position(title="", period=header.period, context=tuple(header.notes))
    if len(names) < 2:
        clients = (value for label, value in map(labelled, header.notes) if label == "client")
        client = next(clients, "")
        only = "".join(found.text for found in names)
        if mentions(only, "own-account") and place:
            return position.replace(title=only, location=place), None, True
        name, place = split_town(client) if client and not place else split_employer(place)
        return position.replace(title=only, company=name, location=place), None, not name
    weights = {name: _likeness_to_a_title(name, header) for name in names}
    weights[names[0]] += habit + 0.1
    title = max(names, key=weights.__getitem__)
    others = [other for other in names if other is not title]
    company = min(others, key=_unlike_a_company)
    name, place = with_town_moved(company.text, place)
    position = position.replace(title=title.text, company=name, location=place)
    extras = [other for other in others if other is not company]
    for extra in extras:
        position = _with_extra(position, extra, title, names.index(extra) < names.index(title))
    rivals = (extra for extra in extras if not is_unknown_place(extra.text))
    rivalled = _unlike_a_company(company) in map(_unlike_a_company, rivals)
    # With the place already found, a spare name that is no team is a piece of something else.
    spare = any(e.text in position.location and not is_department(e.text) for e in extras)
    rivalled |= spare and "," in place
    margin = max(title.score - company.score, weights[title] - weights[company])
    sure = not rivalled and (margin >= _SURE or (habit if title is names[0] else -habit) >= _SURE)
    tagged = any(n.line == title.line and not is_department(n.text) for n in extras)
    if company.line >= title.line:
        return position, None, sure
    looks = header.looks[company.line], header.looks[title.line]
    # A place below the title is that role's own, and says nothing about the next.
    seat = position.location if min(header.place_lines, default=0) < title.line else ""
    return position, Employer.of(position.replace(location=seat), tagged, *looks), sure


def _with_description_apart(names: list[Name]) -> list[Name]:
    """Below `Acme — Tester`, which names both, `payroll software` is not the company."""
    if len(names) != 2 or names[0].line == names[1].line or not is_description(names[1].text):
        return names
    parts = split_name(names[0])
    is_whole = len(parts) > 1 and parts[0].score < 2 <= parts[1].score
    return [*parts, names[1]] if is_whole else names


def _unlike_a_company(name: Name) -> tuple[bool, ...]:
    describes = is_description(name.text) or mentions(name.text, "no-employer")
    return describes, is_department(name.text), name.score > -3, name.score >= 2


def _with_extra(position: Position, extra: Name, title: Name, is_first: bool) -> Position:
    """A third name is part of the title, a town or department, or a description."""
    department = is_department(extra.text)
    if extra.line == title.line and (department or extra.score >= 2):
        both = (position.title, extra.text)
        return position.replace(
            title=", ".join(both[::-1] if is_first and not department else both)
        )
    if len(extra.text.split()) <= _LONGEST_PLACE and not is_description(extra.text):
        return position.replace(location=", ".join(filter(None, (extra.text, position.location))))
    return position.replace(context=(*position.context, extra.text))
