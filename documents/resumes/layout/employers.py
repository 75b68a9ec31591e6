"""One employer named above several roles."""

import re
from dataclasses import dataclass, field, replace

from documents.resumes.layout.header import Font, Header, has_title, named_parts
from documents.resumes.layout.lines import LIKE_A_TRADE, is_description, title_score
from documents.resumes.layout.places import with_town_moved
from documents.resumes.layout.template import Group
from documents.resumes.layout.title_and_company import Name, is_department, split_name
from documents.resumes.layout.vocabulary import known, mentions, words
from domain.dates import Period
from domain.resume import Position
from language.counting import sentences

_LEAD_IN = re.compile(r"^(?:career|employment|experience|service) (?:with|at) ", re.I)
_DEEPEST_INDENT = 9
_LONGEST_DESCRIPTION = 2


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
    spans_roles: bool = False
    """It plainly heads its first role, so the dates tell which other roles are its own."""
    has_units: bool = False
    """It is a dated heading, so whatever else a role below it names is a part of it."""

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
        if self.has_units:
            return _is_titled_within(self.period, header)
        if self.indent is not None:
            return header.indent > self.indent
        if self.spans_roles and _is_role_within(self.period, header):
            return True
        first, *second = split_name(header.names[0])
        if first.line and first.score <= 0 and self.role_look is None:
            return False  # Below dates of its own, an unfamiliar name is the next employer.
        is_alike = shares_bullets or header.looks[first.line] == self.role_look
        set_as_role = is_alike and not header.places
        if second and (first.score < 2 or not (self.long_titles or set_as_role)):
            return False
        return self._names_no_other(header) and _covers(self.period, header.period)

    def role(self, header: Header) -> Position:
        title, *others = (name.text for name in header.names)
        in_title = [name for name in others if is_department(name) or title_score(name) >= 3]
        tags = [name for name in others if name not in in_title]
        units, tags = (tags, []) if self.has_units else ([], tags)
        place = ", ".join([*units, *header.places]) or self.location
        head_office = [self.location] if self.location not in ("", place) else []
        return Position(
            title=", ".join([title, *in_title]),
            company=self.name,
            location=place,
            period=self._period_of(header.period),
            context=(*self.about, *head_office, *header.notes, *tags),
        )

    def _period_of(self, role: Period) -> Period:
        """`from 2019` and `to 2019` have their other end in the employer's dates."""
        word = role.written.partition(" ")[0].lower()
        if self.period.start and role.start == role.end and word in ("from", "to", "until"):
            own = self.period.replace(written="")
            return (
                own.replace(start=role.start)
                if word == "from"
                else role.replace(start=own.start, written="")
            )
        return role if role.label else self.period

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
    told = [
        n.text for n in header.names if n.line > header.names[0].line and is_description(n.text)
    ]
    names = (n.text for n in header.names if n.text not in told)
    name, place = with_town_moved(", ".join(names), ", ".join(header.places))
    name = _LEAD_IN.sub("", name)
    about = (*header.notes, *told, *(block.plain for block in group.body))
    employer = Employer(name, place, True, header.period, about)
    is_above = 1 < following.indent - header.indent < _DEEPEST_INDENT and has_title(following)
    if is_above and header.period.start and _covers(header.period, following.period):
        return replace(employer, indent=header.indent)
    spans = _ends_with(header.period, following.period) and not mentions(name, "no-employer")
    outranks = group.header[0].heading and header.looks[0][2] > following.looks[0][2]
    if (spans or outranks) and len(group.body) < 2 and _is_role_within(header.period, following):
        return replace(employer, spans_roles=True)
    if spans and outranks and not group.body and _is_titled_within(header.period, following):
        return replace(employer, has_units=True)
    if len(sentences(" ".join(about))) > _LONGEST_DESCRIPTION and not has_title(following, 2):
        return None
    if not employer.has_role(following) or mentions(name, "no-employer"):
        return None
    return employer if following.names[0].score > header.names[0].score else None


def _ends_with(outer: Period, inner: Period) -> bool:
    return (outer.end, outer.current) == (inner.end, inner.current)


def _is_titled_within(stay: Period, header: Header) -> bool:
    is_dated = bool(stay.start and header.period.start and header.names)
    return is_dated and header.names[0].score >= 2 and _covers(stay, header.period)


def _is_role_within(stay: Period, header: Header) -> bool:
    """`Lieutenant, Downtown District`, dated within the stay and with no place of its own."""
    start, first = header.period.start, stay.start
    if not (start and first) or header.places or len({name.line for name in header.names}) != 1:
        return False
    title, *rest = named_parts(header)
    if " / " in header.names[0].text and title.score > -3 and all(n.score >= 3 for n in rest):
        title = header.names[0]  # `Caller / Team Leader`
    if len(header.names) > 1 and any(name.score <= -3 for name in rest):
        return False
    is_firm = any(mentions(name.text, "legal-forms") for name in rest)
    is_within = start.iso[: len(first.iso)] >= first.iso and _covers(stay, header.period)
    is_trade = title.score >= LIKE_A_TRADE and all(name.score > -3 for name in rest)
    return is_within and (title.score >= 2 or is_trade) and not is_firm


def _is_unit(name: Name) -> bool:
    return words(name.text)[-1] in known("units") or is_department(name.text)


def _outlasts(period: Period, year: int) -> bool:
    return period.current or bool(period.end and period.end.year > year)


def _covers(outer: Period, inner: Period) -> bool:
    if not (outer.start and inner.start):
        return True
    if outer.end and inner.start.year == outer.end.year and _outlasts(inner, outer.end.year):
        return False
    return outer.start.year <= inner.start.year <= (outer.end.year if outer.end else 9999)
