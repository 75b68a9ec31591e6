"""The resume that a correction file describes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from documents.formats.conservation import squashed
from documents.resumes.corrections.lines import Row, bad_line, rows_of
from documents.resumes.layout.entries import section_kind
from documents.resumes.layout.heading_words import kind_of
from documents.resumes.layout.periods import parse_period
from domain.resume import Contact, Entry, Fact, Line, Link, Position, Resume, Section
from language.words import phrases

_TOP = (
    "version", "resume", "check", "name", "email", "phone", "location", "website", "contact",
    "headline", "summary", "limitation", "link", "unprinted",
)  # fmt: skip
_JOB = (
    "job", "company", "place", "dates", "under", "-", "--", "text", "paragraph", "context",
    "limitation", "link",
)  # fmt: skip
_ENTRY = ("section", "kind", "entry", "at", "dates", "-", "--", "text", "link")


class _Part:
    """The rows of the top of the page, a job or an entry, less the private ones."""

    def __init__(self, rows: Sequence[Row], allowed: tuple[str, ...], file: str) -> None:
        for row in rows:
            if row.name not in allowed and not row.is_private:
                name = "a bullet" if row.name[0] == "-" else f'"{row.name}:"'
                raise bad_line(row.number, file, f"has {name}, which does not belong there")
        self.rows = [row for row in rows if row.value and not row.is_private]
        self._private = [row.value for row in rows if row.value and row.is_private]

    def each(self, name: str) -> tuple[str, ...]:
        return tuple(row.value for row in self.rows if row.name == name)

    def one(self, name: str) -> str:
        return " ".join(self.each(name))

    @property
    def links(self) -> tuple[Link, ...]:
        """A link goes with the private line that holds its words."""
        pairs = (value.rpartition("->") for value in self.each("link"))
        links = (Link(text=text.strip(), url=url.strip()) for text, _, url in pairs)
        shown = " ".join(row.value for row in self.rows if row.name != "link")
        return tuple(link for link in links if link.text in shown or not self._private)


def from_text(text: str, file: str) -> Resume:
    rows = list(rows_of(text, file))
    top, *others = _cut(rows)
    positions: list[Position] = []
    sections: list[Section] = []
    section = Section(title="Experience")
    for part in others:
        if part[0].name == "job":
            job = _Part(part, _JOB, file)
            positions += [_position(job, section.title)] if job.rows else []
            continue
        entry = _Part(part, _ENTRY, file)
        if part[0].name == "section" or not sections:
            title = entry.one("section") or section.title
            section = Section(title=title, kind=section_kind(entry.one("kind") or kind_of(title)))
            sections.append(section)
        if (found := _entry(entry)).texts:
            sections[-1] = sections[-1].replace(entries=(*sections[-1].entries, found))
    private = tuple(r.value for r in rows if r.is_private and r.value and r.name != "kind")
    resume = _top(_Part(top, _TOP, file), private).replace(
        positions=tuple(positions), sections=tuple(s for s in sections if s.entries)
    )
    resume = resume.as_on_the_page([section.title for section in sections])
    return (
        resume.replace(prints_context=False) if any(r.name == "unprinted" for r in top) else resume
    )


def _cut(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    starts = [i for i, row in enumerate(rows) if row.name in ("section", "job", "entry")]
    return (rows[start:stop] for start, stop in pairwise([0, *starts, len(rows)]))


def _top(top: _Part, private: tuple[str, ...]) -> Resume:
    return Resume(
        contact=Contact(
            name=top.one("name"),
            email=top.one("email"),
            phone=top.one("phone"),
            location=top.one("location"),
            links=top.each("website"),
            other=top.each("contact"),
        ),
        headline=top.one("headline"),
        summary=top.one("summary"),
        limitations=top.each("limitation"),
        links=top.links,
        private=private,
        doubts=tuple(doubt for doubt in top.each("check") if not _quotes(doubt, private)),
    )


def _quotes(doubt: str, private: Sequence[str]) -> bool:
    said = set(phrases(doubt))
    return any(squashed(line) in squashed(doubt) or said & set(phrases(line)) for line in private)


def _position(job: _Part, heading: str) -> Position:
    facts: list[Fact] = []
    under, paragraph = "", 0
    for row in job.rows:
        if row.name == "under":
            under = row.value
        elif row.name == "--" and facts:
            facts[-1] = facts[-1].replace(details=(*facts[-1].details, row.value))
        elif row.name in ("-", "--"):
            facts.append(Fact(text=row.value, under=under))
        elif row.name in ("text", "paragraph"):
            paragraph += row.name == "paragraph"
            facts.append(Fact(text=row.value, kind="prose", under=under, paragraph=paragraph))
    return Position(
        title=job.one("job"),
        company=job.one("company"),
        location=job.one("place"),
        period=parse_period(job.one("dates")),
        heading=heading,
        facts=tuple(facts),
        context=(*job.each("context"), *dict.fromkeys(f.under for f in facts if f.under)),
        limitations=job.each("limitation"),
        links=job.links,
    )


def _entry(entry: _Part) -> Entry:
    lines = (row for row in entry.rows if row.name in ("-", "--", "text"))
    return Entry(
        title=entry.one("entry"),
        subtitle=entry.one("at"),
        period=parse_period(entry.one("dates")),
        lines=tuple(Line(text=row.value, bullet=row.name != "text") for row in lines),
        links=entry.links,
    )
