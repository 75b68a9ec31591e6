"""A resume as it was read: the user's own words, verbatim."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import Literal

from domain.dates import Period
from domain.frozen import Frozen

LEADS_IN = re.compile(r"\b(?:for|to|as|by|were|was|includ\w+):$|\bI [a-z]")
"""`Responsible for:` is half a sentence, where `Regular placements:` names a list."""
_EMOJI = re.compile("[\u2600-\u27bf\u2b50\U0001f000-\U0001faff][\ufe0f\u200d]*")


class Contact(Frozen):
    """Never sent to a model."""

    name: str = ""
    email: str = ""
    phone: str = ""
    location: str = ""
    links: tuple[str, ...] = ()
    other: tuple[str, ...] = ()

    @property
    def plain_name(self) -> str:
        """Without emoji."""
        return " ".join(_EMOJI.sub("", self.name).split()) or self.name


class Link(Frozen):
    """An address that stood behind words, as behind "Source code", or behind an icon."""

    text: str = ""
    url: str


class LeftOut(Frozen):
    """Text of the source file that is not in the resume, and why."""

    text: str
    reason: Literal[
        "hidden", "struck", "placeholder", "comment", "margin", "label", "field", "unread"
    ]


class Fact(Frozen):
    """One thing the user did: a bullet, a sentence of prose, or an answer they supplied."""

    text: str
    kind: Literal["bullet", "prose", "answer", "tailored"] = "bullet"
    """`tailored` is a delivered bullet, which only a letter takes as evidence."""
    details: tuple[str, ...] = ()
    """Nested bullets, or an achievement's context and impact. Evidence for this fact."""
    under: str = ""
    """The sub-heading that it stands under, which is also a line of the position's context."""
    paragraph: int = 0
    """In a job that is told only in paragraphs, how many stand above its own."""

    @property
    def evidence(self) -> str:
        return "\n".join((self.text, *self.details))


def lines_of(facts: Iterable[Fact]) -> list[str]:
    """Each fact's text, followed by its details."""
    return [line for fact in facts for line in (fact.text, *fact.details)]


class Position(Frozen):
    id: str = ""
    """`P1` is first in chronological order. Set by `Resume.history`."""
    title: str
    company: str = ""
    location: str = ""
    period: Period = Period()
    heading: str = "Experience"
    """The section it stands under."""
    facts: tuple[Fact, ...] = ()
    context: tuple[str, ...] = ()
    """Tools, skills and scope listed for this position. Evidence for terms; never a bullet."""
    limitations: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def name(self) -> str:
        return ", ".join(filter(None, (self.title, self.company)))

    @property
    def subheadings(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact.under for fact in self.facts if fact.under))

    @property
    def notes(self) -> tuple[str, ...]:
        """The context that is about the whole position."""
        return tuple(line for line in self.context if line not in self.subheadings)

    def has_note(self, text: str) -> bool:
        """Whether the text is a line of its context, or how one opens."""
        return any(line.lower().startswith(text.lower()) for line in self.context)

    def keeps_note(self, note: str) -> bool:
        """Whether its context has the note, or the note's opening."""
        return any(note.lower().startswith(line.lower()) for line in self.context)

    @property
    def evidence(self) -> str:
        """Everything that the resume says about this position."""
        facts = (fact.evidence for fact in self.facts)
        return "\n".join((self.title, self.company, *facts, *self.context))


class Line(Frozen):
    text: str
    bullet: bool = False


class Entry(Frozen):
    """A degree, a project, or just a run of lines when it has no title."""

    title: str = ""
    subtitle: str = ""
    period: Period = Period()
    lines: tuple[Line, ...] = ()
    links: tuple[Link, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        head = ", ".join(filter(None, (self.title, self.subtitle, self.period.label)))
        return tuple(filter(None, (head, *(line.text for line in self.lines))))


SectionKind = Literal[
    "education", "skills", "certificates", "projects", "volunteer", "awards", "publications",
    "languages", "interests", "references", "other",
]  # fmt: skip
PROSE_KINDS = ("projects", "volunteer", "awards", "interests", "other")
"""Their lines may be reworded. Degrees, licences and citations keep their words."""
LIST_KINDS = ("skills", "languages", "interests")
PAPERS = ("education", "certificates")


class Section(Frozen):
    """A part of the resume that holds no positions."""

    title: str
    kind: SectionKind = "other"
    entries: tuple[Entry, ...] = ()


class PageShape(Frozen):
    """What a model's page decides of the resume to send, apart from its lines and sections."""

    summary_heading: str = ""
    application: str = ""
    """A line under the contact details that names the job applied for."""
    job_order: tuple[str, ...] = ()
    """Position ids, where the page puts a job above a newer one that was held beside it."""
    leads: tuple[str, ...] = ()
    """Words that are bold where they open a line, such as `Major gifts:`."""


class Resume(Frozen):
    contact: Contact = Contact()
    headline: str = ""
    summary: str = ""
    summary_heading: str = ""
    """The user's, where `Summary` would misname their text. It goes when the text is rewritten."""
    positions: tuple[Position, ...] = ()
    """In document order."""
    breaks: tuple[Position, ...] = ()
    """Career breaks. They are printed as written, count for nothing and go to no model."""
    sections: tuple[Section, ...] = ()
    order: tuple[str, ...] = ()
    """Headings from top to bottom. Any others follow: those of positions, then sections."""
    prints_context: bool = False
    """Whether the positions' context and details stood on the page. A job history's are private."""
    limitations: tuple[str, ...] = ()
    """What the user says is true of no position."""
    links: tuple[Link, ...] = ()
    """Those of no position, entry or contact detail: in the headline or the summary, say."""
    left_out: tuple[LeftOut, ...] = ()
    """The remainder: with the rest of the resume, it accounts for every word of the file."""
    private: tuple[str, ...] = ()
    """Lines that the user marked private. Kept only to take them out of the DOCX that came in."""
    doubts: tuple[str, ...] = ()
    """What the reader was unsure of, in words for the user."""
    layout_doubts: tuple[str, ...] = ()
    """Those of the doubts that a second reader could settle."""
    source_json: str = ""
    """The JSON Resume it came from, so that fields unknown here survive the export."""
    shape: PageShape | None = None
    """Only in a resume to send that a model wrote as a page."""

    @property
    def history(self) -> tuple[Position, ...]:
        """The positions as recruiters expect them: current ones first, then newest first."""
        return tuple(self.positions[place].replace(id=id_) for place, id_ in self._ids.items())

    @property
    def own_order(self) -> tuple[str, ...]:
        """The ids as the user placed them, a side job low. Oldest first is turned round."""
        ids = self._ids
        can_be_sorted = all(p.period.start or p.period.end for p in self.positions)
        stays = ids.get(0) == "P1" or not can_be_sorted
        return tuple(ids[place] for place in (sorted(ids) if stays else ids))

    @property
    def _ids(self) -> dict[int, str]:
        """Each position's id by its place on the page, newest first."""
        places = range(len(self.positions))
        ranked = sorted(places, key=lambda n: self.positions[n].period.recency, reverse=True)
        return {place: f"P{number}" for number, place in enumerate(ranked, 1)}

    @property
    def headings(self) -> tuple[str, ...]:
        """Every heading but the summary's, from top to bottom."""
        own = (*(p.heading for p in self.timeline), *(section.title for section in self.sections))
        return tuple(dict.fromkeys((*self.order, *own)))

    @property
    def timeline(self) -> tuple[Position, ...]:
        """The positions as they stand, with the career breaks. Leave from a job is below it."""
        shown = list(self.positions)
        for pause in self.breaks:
            older = (i for i, p in enumerate(shown) if p.period.recency < pause.period.recency)
            at = next(older, len(shown))
            is_leave = at < len(shown) and _outlasts(shown[at].period, pause.period)
            shown.insert(at + is_leave, pause)
        return tuple(shown)

    @property
    def is_returning(self) -> bool:
        """Whether a career break is the latest thing. A model is told that, never its reason."""
        jobs = (each.period for each in self.positions if each.period.is_work)
        latest = max((period.recency for period in jobs), default=(False, 0))
        return any(pause.period.recency > latest for pause in self.breaks)

    @property
    def has_context(self) -> bool:
        return any(p.context or any(fact.details for fact in p.facts) for p in self.positions)

    def as_on_the_page(self, headings: Sequence[str]) -> "Resume":
        """For a reader of pages, which knows the order of the headings and has no private lines."""
        leading = takewhile(lambda h: all(p.heading != h for p in self.positions), headings)
        kinds = {section.title: section.kind for section in self.sections}
        # Nobody opens on these. They came first because a sidebar was read first.
        has_sidebar = any(kinds.get(h) in ("languages", "interests", "references") for h in leading)
        order = tuple(heading for heading in dict.fromkeys(headings) if heading in self.headings)
        by_date = self.replace(positions=self.history)
        is_usual = self.replace(order=order).headings == self.headings == by_date.headings
        return self.replace(
            order=() if has_sidebar or is_usual else order, prints_context=self.has_context
        )

    def with_headings(self, new: Mapping[str, str]) -> "Resume":
        def moved(own: Iterable[Position]) -> tuple[Position, ...]:
            return tuple(p.replace(heading=new.get(p.heading, p.heading)) for p in own)

        return self.replace(
            positions=moved(self.positions),
            breaks=moved(self.breaks),
            sections=tuple(s.replace(title=new.get(s.title, s.title)) for s in self.sections),
            order=tuple(new.get(heading, heading) for heading in self.order),
        )

    def position(self, id_: str) -> Position:
        return next(position for position in self.history if position.id == id_)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for section in self.sections for entry in section.entries)

    @property
    def all_links(self) -> tuple[Link, ...]:
        groups = [self.links, *(p.links for p in self.timeline), *(e.links for e in self.entries)]
        return tuple(link for group in groups for link in group)

    def texts_of(self, *kinds: SectionKind) -> tuple[str, ...]:
        """Every line of the sections of these kinds."""
        entries = (e for section in self.sections if section.kind in kinds for e in section.entries)
        return tuple(text for entry in entries for text in entry.texts)


def _outlasts(job: Period, pause: Period) -> bool:
    return bool(job.end and pause.end and job.end.year > pause.end.year)
