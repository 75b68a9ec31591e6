"""What a letter may rest on: the resume's lines and the posting's."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from domain.posting import Posting
from domain.resume import Resume, lines_of
from language.counting import sentences
from validators.truth import WORDS_ALONE, Models
from validators.truth.source import Source, source

RETURNING = "I am returning to work after a career break"


def is_returning(resume: Resume) -> bool:
    """Whether a career break is the latest thing. A model is told that, and never its reason."""
    latest = max((position.period.recency for position in resume.positions), default=(False, 0))
    return any(pause.period.recency > latest for pause in resume.breaks)


def evidence_lines(resume: Resume) -> tuple[str, ...]:
    jobs = (
        line
        for p in resume.positions
        for line in (f"{p.name}, {p.period.label}", *lines_of(p.facts), *p.context)
    )
    others = (text for entry in resume.entries for text in entry.texts)
    return tuple(filter(None, (*jobs, *others, resume.headline, *sentences(resume.summary))))


@dataclass(frozen=True)
class Grounds:
    """All that a letter may rest on."""

    resume: Resume
    posting: Posting
    today: date
    models: Models = WORDS_ALONE

    @cached_property
    def own_lines(self) -> tuple[str, ...]:
        return evidence_lines(self.resume)

    @cached_property
    def cited_lines(self) -> tuple[str, ...]:
        """The person's own words, which stay when a tailored bullet is revised."""
        facts = (fact for position in self.resume.positions for fact in position.facts)
        tailored = {fact.text for fact in facts if fact.kind == "tailored"}
        return tuple(line for line in self.own_lines if line not in tailored)

    @cached_property
    def their_lines(self) -> tuple[str, ...]:
        lines = (each for line in self.posting.text.splitlines() for each in sentences(line))
        return tuple(dict.fromkeys((*self.job_names, *lines)))

    @cached_property
    def job_names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.posting.title, self.posting.company)))

    @cached_property
    def own(self) -> Source:
        """With the headings: a line under "Licenses" seldom has the word."""
        return source(*self.own_lines, *(section.title for section in self.resume.sections))

    @cached_property
    def theirs(self) -> Source:
        return source(*self.their_lines)
