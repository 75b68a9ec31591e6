"""One employer named above several roles."""

import re
from dataclasses import dataclass, field, replace

from documents.resumes.layout.header import Font, Header, has_title, named_parts
from documents.resumes.layout.places import with_town_moved
from documents.resumes.layout.template import Group
from documents.resumes.layout.title_and_company import Name, is_department, split_name
from documents.resumes.layout.vocabulary import known, mentions, words
from domain.dates import Period
from domain.resume import Position

_DEEPEST_INDENT = 9


@dataclass(frozen=True)
class Employer:
    name: str
    location: str
    long_titles: bool
    """Its roles read like `Engineer, Payments`, which elsewhere is a title and a company."""
    period: Period = field(default_factory=Period)
    about: tuple[str, ...] = ()
    tagged_titles: bool = False
    """Its roles read like `Engineer | Python, SQL`."""
    role_look: Font | None = None
    """How its roles are set, if that tells them from a line that names an employer."""

    look: Font | None = None
    """How its own name is set, likewise. A line set so opens another job."""
    indent: float | None = None
    """Its own, where its roles are indented below it."""

    @classmethod
    def of(cls, position: Position, tagged_titles: bool, look: Font, role_look: Font) -> "Employer":
        return cls(
            position.company,
            position.location,
            long_titles=bool(re.search(r",| [-–—] ", position.title)),
            tagged_titles=tagged_titles,
            role_look=role_look if role_look != look else None,
            look=look if role_look != look else None,
        )

    def has_role(self, header: Header, shares_bullets: bool = False) -> bool:
        """`shares_bullets` says that it stands between one of the titles here and a list."""
        if not header.names or mentions(header.names[0].text, "no-employer"):
            return False
        if header.looks[header.names[0].line] == self.look:
            return False
        if self.indent is not None:
            return header.indent > self.indent
        first, *second = split_name(header.names[0])
        is_alike = shares_bullets or header.looks[first.line] == self.role_look
        set_as_role = is_alike and not header.places
        if second and (first.score < 2 or not (self.long_titles or set_as_role)):
            return False
        return self._names_no_other(header) and _covers(self.period, header.period)

    def role(self, header: Header) -> Position:
        title, *others = (name.text for name in header.names)
        tags = [name for name in others if not is_department(name)]
        place = ", ".join(header.places) or self.location
        head_office = [self.location] if self.location not in ("", place) else []
        return Position(
            title=", ".join([title, *filter(is_department, others)]),
            company=self.name,
            location=place,
            period=header.period if header.period.label else self.period,
            context=(*self.about, *head_office, *header.notes, *tags),
        )

    def _names_no_other(self, header: Header) -> bool:
        first, *others = header.names
        for name in others:
            is_tag = self.tagged_titles and name.score > -3
            if name.line != first.line or not (is_tag or is_department(name.text)):
                return False
        parts = split_name(first)
        return all(part.score > -3 or (len(parts) > 1 and _is_unit(part)) for part in parts)


def introduced_employer(group: Group, header: Header, following: Header) -> Employer | None:
    """The employer, if this entry does no more than name and describe the one of the next."""
    if not header.names or len(group.body) > 2 or any(block.bullet for block in group.body):
        return None
    if any(name.score >= 2 for name in named_parts(header)):
        return None
    name, place = with_town_moved(", ".join(n.text for n in header.names), ", ".join(header.places))
    about = (*header.notes, *(block.plain for block in group.body))
    employer = Employer(name, place, True, header.period, about)
    is_above = 1 < following.indent - header.indent < _DEEPEST_INDENT and has_title(following)
    if is_above and header.period.start and _covers(header.period, following.period):
        return replace(employer, indent=header.indent)
    if not employer.has_role(following) or mentions(name, "no-employer"):
        return None
    return employer if following.names[0].score > header.names[0].score else None


def _is_unit(name: Name) -> bool:
    return words(name.text)[-1] in known("units") or is_department(name.text)


def _covers(outer: Period, inner: Period) -> bool:
    if not (outer.start and inner.start):
        return True
    return outer.start.year <= inner.start.year <= (outer.end.year if outer.end else 9999)
