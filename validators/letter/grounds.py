"""What a letter may rest on: the resume's lines and the posting's."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from domain.posting import Posting
from domain.resume import Resume, lines_of
from language.counting import sentences
from language.terms import mentions
from language.word_lists import has_entry
from validators.letter.words import JOB, WORDS, telling_words
from validators.truth import WORDS_ALONE, Models
from validators.truth.figure import figures
from validators.truth.parsed_text import ParsedText, Word, is_name, parse
from validators.truth.source import Source, source
from validators.truth.tenure import is_tenure

_MASTHEAD = 5
RETURNING = "I am returning to work after a career break"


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
    def short_title(self) -> str:
        """The "joiner" of "Joiner - Repairs", in lower case."""
        return re.split(r" ?[,(|]| [-–] ", (self.posting.title or "").lower())[0]

    @cached_property
    def own(self) -> Source:
        """With the headings: a line under "Licenses" seldom has the word."""
        headings = (section.title for section in self.resume.sections)
        return source(*self.own_lines, *headings, *(p.location for p in self.resume.positions))

    @cached_property
    def workplaces(self) -> Source:
        return source(*(part for p in self.resume.positions for part in (p.company, p.location)))

    @cached_property
    def theirs(self) -> Source:
        return source(*self.their_lines)

    @cached_property
    def asked(self) -> Source:
        """What the posting requires or prefers."""
        return source(*(each.text for each in self.posting.requirements))

    def qualifications_in(self, text: ParsedText) -> list[Word]:
        """The tools, credentials and skills that it names, of those that the posting asks for."""
        asked, keywords = self.asked.spells(text), source(*self.posting.keywords).spells(text)
        named = (word for word in text.content if not has_entry(WORDS, word.lower, "dates"))
        return [word for word in named if word in asked and (word in keywords or is_name(word))]

    def names_the_employer(self, text: str) -> bool:
        """By the job's title, or by the employer's name or the first word of it."""
        first = (self.posting.company or "").removeprefix("The ").partition(" ")[0]
        is_theirs_alone = len(first) > 2 and not mentions(self.own.text, first)
        names = (*self.job_names, *[first] * is_theirs_alone)
        return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in names)

    def is_a_line_of_own(self, clause: str) -> bool:
        """Whether one line of the resume spells it out, and it says nothing of the reader."""
        text = parse(clause)
        if len(text.content) < 3 or re.search(rf"(?i)\b{JOB}\b", clause):
            return False
        said = {*text.content, *text.numbers}
        return any(said <= source(line).spells(text) for line in self.own_lines)

    def is_the_workplace(self, name: str) -> bool:
        """Whether the posting opens with this name, and does not ask for it."""
        return name in " ".join(self.their_lines[:_MASTHEAD]) and name not in self.asked.text

    def is_news_of_theirs(self, clause: str) -> bool:
        """Whether it retells a line of the posting that asks for nothing, as "With a second plant
        opening soon" does, and says more than the resume.
        """
        text = parse(clause)
        numbers = (figure.word for figure in figures(text) if not is_tenure(figure))
        telling = {*telling_words(text, "neutral", "everyday"), *numbers}
        if len(telling) < 2 or has_entry(WORDS, clause, "holdings"):
            return False
        asked = source(self.asked.text, *self.posting.duties)
        return not telling <= asked.backs(text) | self.own.backs(text) and any(
            telling <= source(line).backs(text) for line in self.their_lines
        )
