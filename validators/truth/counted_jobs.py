"""Which jobs count towards a number of years, by what the years are said to have been spent on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from domain.resume import Position
from language.meaning import Closeness
from language.terms import mentions
from validators.truth.figure import Figure
from validators.truth.job_fields import in_the_field
from validators.truth.parsed_text import Word, Words, content, is_name, parse, runs
from validators.truth.source import source

_COMMAND = ("management", "leadership", "supervisory", "supervision", "managerial")
_THE_ROLE = re.compile(r" in (?:the|this|that) (?:role|post|position|job)\b")
_ONE_PLACE = re.compile(r"(?: of experience)? (?:at (?:an?|one)|(?:with|in) one) (?![^,]* and )")
_BESIDES = re.compile(r"\b(?:plus|following|after|preceded by)\b(.*)")
_MOVED_ON = re.compile(r"\b(?:before|followed by|then) (?:a )?(?:joining|mov\w+ to) (\w+)")

Jobs = Sequence[Position]


@dataclass(frozen=True)
class CountedJobs:
    groups: Sequence[Jobs]
    """The years may be those of any one group. The first is the likeliest."""
    scope: str
    """How a message names them: "there", "with SQL"."""


def counted_jobs(
    figure: Figure, positions: Jobs, closeness: Closeness | None, is_upheld: bool
) -> CountedJobs:
    """An employer, a title, a grade or a tool says which jobs are meant. A field is a guess, and
    with no `closeness` a model that has upheld the sentence has made a better one.
    """
    years = _Years(figure, positions)
    jobs = years.at_an_employer or years.in_a_role or years.with_a_name or years.in_command
    jobs = jobs or years.in_a_field(closeness, is_upheld)
    said = figure.line.span(years.said)
    titled = [p for p in positions if p.title and mentions(said, p.title)]
    return CountedJobs([*jobs.groups, titled], jobs.scope)


@dataclass(frozen=True)
class _Years:
    figure: Figure
    positions: Jobs

    @cached_property
    def said(self) -> Words:
        """What the years were spent on, up to where the sentence turns to something else."""
        line = self.figure.line

        def goes_on(word: Word) -> bool:
            opens_anew = word.after_pause or line.previous(word) == "and"
            is_next = word.lower in ("a", "an") and opens_anew and not self._is_an_employer(word)
            is_next |= word.lower == "the" and word.after_pause
            is_next |= word.after_pause and word.is_verb
            return not (is_next or word.quantity or word.written_in("turns"))

        said = takewhile(goes_on, line.after(self.figure.word, len(line.words)))
        return [word for word in content(said) if not word.stem_in("summary words", "work")]

    def _is_an_employer(self, article: Word) -> bool:
        """The second of "at a housing association and a hospice"."""
        employers = source(*(position.company for position in self.positions))
        kind = self.figure.line.rest_of_phrase(article)[-1:]
        return any(word.stem in employers.stems for word in kind)

    @cached_property
    def _names(self) -> list[str]:
        return self._names_in(self._phrase)

    @property
    def _other_names(self) -> list[str]:
        """The second of "supporting a Chief Executive or Managing Partner". Either one counts."""
        line = self.figure.line
        joints = (w for last in self._phrase[-1:] for w in line.after(last) if w.lower == "or")
        return self._names_in([word for joint in joints for word in line.rest_of_phrase(joint)])

    @cached_property
    def _phrase(self) -> Words:
        return self.figure.line.rest_of_phrase(self.figure.word, ("of", "at", "as", "using"))

    def _names_in(self, phrase: Words) -> list[str]:
        names = (word for word in phrase if is_name(word) and word in self.said)
        return [word.text for word in names if not word.written_in("fields")]

    @property
    def at_an_employer(self) -> CountedJobs | None:
        if not any(mentions(p.company, name) for p in self.positions for name in self._names[:1]):
            return None
        employers = [word.text for word in self.said if is_name(word)]
        there = [p for p in self.positions if any(mentions(p.company, x) for x in employers)]
        return CountedJobs([there, self._mentioning(self._names, there)], "there")

    @property
    def in_a_role(self) -> CountedJobs | None:
        """As in "as a staff accountant", and "in the role"."""
        line, word = self.figure.line, self.figure.word
        if _THE_ROLE.match(line.text, word.end):
            alike = [[q for q in self.positions if q.title == p.title] for p in self.positions]
            return CountedJobs(alike, "in that role")
        phrase = line.rest_of_phrase(word, through=("of",))
        joint = next((w for w in line.after(phrase[-1] if phrase else word)), None)
        if not joint or joint.lower != "as" or len(content(phrase)) > 1:
            return None
        rest = line.rest_of_phrase(joint)
        role = list(takewhile(lambda w: not w.is_verb or w is content(rest)[0], content(rest)))
        goes_on = any(w.lower in ("and", "or", "then") for w in line.after(joint, len(rest) + 2))
        held = [p for p in self.positions if role and _was(p, role)]
        return CountedJobs([held], "in that role") if held and not goes_on else None

    @property
    def with_a_name(self) -> CountedJobs | None:
        """A tool, or a grade or a unit that a title has: "of SQL", "on Class 1 artics"."""
        line = self.figure.line
        phrase = line.rest_of_phrase(self.figure.word, through=("of", "in", "on"))
        grades = [line.span([*line.before(word), word]) for word in phrase if word.quantity]
        units = [w.text for w in phrase if w.text.isupper() and not w.written_in("fields")]
        titled = [x for x in (*grades, *units) if any(mentions(p.title, x) for p in self.positions)]
        is_one = not any(
            w.lower in ("and", "or") for w in line.after(self.figure.word, len(phrase) + 1)
        )
        names = (titled if is_one else []) or self._names
        named = self._mentioning(names, self.positions) if names else []
        if named and (other := self._other_names):
            also = self._mentioning(other, self.positions)
            named = [p for p in self.positions if p in named or p in also]
            names = [*names, "or", *other]
        return CountedJobs([named], f"with {' '.join(names)}") if named else None

    @property
    def in_command(self) -> CountedJobs | None:
        """Where the years are all claimed for command: "of supervisory experience in hotels"."""
        line, fields = self.figure.line, runs(self.said)
        is_one_field = not any(
            line.previous(each[0]) in ("and", "or") or each[0].after_pause for each in fields
        )
        claims = any(self._claims_command(word) for each in fields[:1] for word in each)
        bosses = [p for p in self.positions if claims and is_one_field and _is_in_charge(p)]
        return CountedJobs([bosses], "in charge") if bosses else None

    def in_a_field(self, closeness: Closeness | None, is_upheld: bool) -> CountedJobs:
        line, jobs = self.figure.line, self.positions
        if closeness or not is_upheld:
            jobs = in_the_field(self.said, line, jobs, closeness)
        jobs = [p for p in jobs if p not in self._besides] or jobs
        if _ONE_PLACE.match(line.text, self.figure.word.end):
            employers = dict.fromkeys(p.company for p in jobs)
            return CountedJobs([[p for p in jobs if p.company == x] for x in employers], "there")
        return CountedJobs([jobs], "in that work" * (len(jobs) < len(self.positions)))

    @cached_property
    def _besides(self) -> Jobs:
        """The jobs that the sentence sets apart: "six years in sales, plus stockroom work"."""
        line = self.figure.line
        if moved := _MOVED_ON.search(line.text, self.figure.word.end):
            return [p for p in self.positions if p.company.startswith(moved[1])]
        found = _BESIDES.search(line.text, self.figure.word.end)
        if not (found and self.said and self.said[0].start < found.start()):
            return []
        rest = {word for word in line.between(*found.span(1)) if word.role == "specific"}
        told = {p: rest & source(p.evidence).backs(line) for p in self.positions}
        latest = max(self.positions, key=lambda p: p.period.recency, default=None)
        return [p for p in self.positions if latest and len(told[p]) > len(told[latest]) + 1]

    def _claims_command(self, word: Word) -> bool:
        """Not the "management" of "case management", where a fact has those words."""
        is_command = word.written_in("commanding", "running") or word.lower in _COMMAND
        return is_command and not any(word.lower in p.evidence.lower() for p in self.positions)

    @staticmethod
    def _mentioning(names: Sequence[str], positions: Jobs) -> Jobs:
        return [p for p in positions if all(mentions(p.evidence, name) for name in names)]


def _was(position: Position, role: Words) -> bool:
    """Whether the title is the role, with its ranks, and was no apprenticeship to it."""
    title = parse(position.title).content
    wanted = {word.stem for word in role if word is role[-1] or word.written_in("ranks")}
    said = {word.stem for word in role}
    is_below = any(word.written_in("understudies") and word.stem not in said for word in title)
    return wanted <= {word.stem for word in title} and not is_below


def _is_in_charge(position: Position) -> bool:
    openers = (word for fact in position.facts for word in parse(fact.text).words[:1])
    leads = any(word.stem_in("commanding") or word.lower.startswith("manag") for word in openers)
    return leads or source(position.title).has("bosses")
