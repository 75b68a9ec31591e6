"""A number in its sentence: what it counts, and which way it moved."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from language.quantities import Quantity, derivations
from validators.truth.claim import Passage
from validators.truth.movement import direction_at
from validators.truth.parsed_text import ParsedText, Word, Words, content
from validators.truth.source import Source, shared, source

_OLD = re.compile(r"(?:(?:[-–]| to )\w+[ -]years?)?[ -](?:olds?|of age)\b")
_AGED = re.compile(r"\bage[ds] (?:\w+(?:[-–]| to ))?$")


@dataclass(frozen=True, eq=False)
class Figure:
    """A quantity with the words around it."""

    line: ParsedText
    word: Word
    quantity: Quantity

    @cached_property
    def counted(self) -> Words:
        """The "junior developers" of "three junior developers"."""
        things: list[Word] = []
        for word in self.line.rest_of_phrase(self.word):
            if word.lower in ("more", "other", "fewer", "total"):
                continue
            # In "16 of my 24 got back", the noun is left unsaid.
            is_predicate = word.role == "plain" and word.written_in("irregular past")
            if is_predicate and self.line.previous(self.word) in ("of", "my", "our", "the"):
                break
            # So it is in "40 proposals, 18 funded".
            if word.lower.endswith("ed") and not content(self.line.rest_of_phrase(word)[:1]):
                break
            is_a_time = word.stem_in("periods") or word.lower == "last"
            if not word.is_content or (things and (word.is_verb or is_a_time)):
                break
            things.append(word)
        return things[:4] if self.quantity.kind == "count" and not self.quantity.unit else []

    @cached_property
    def measured(self) -> Words:
        """The "new sales" of "$2M of new sales"."""
        linked = self.line.next(self.word) in ("of", "in") and not self.counted
        rest = self.line.next_phrase(self.word) if linked else self.line.rest_of_phrase(self.word)
        return [] if rest and rest[0].lower in ("were", "are", "was") else content(rest)[:3]

    @property
    def name(self) -> str:
        return self.line.quote([self.word, *self.counted])

    @property
    def is_bare(self) -> bool:
        """A count whose noun is left unsaid, as in "a class of 31"."""
        return self.quantity.kind == "count" and not (self.quantity.unit or self.counted)

    @property
    def is_an_age(self) -> bool:
        """Either number of "11 to 17 year olds", or of "aged 11-17"."""
        text = self.line.text
        return bool(_OLD.match(text, self.word.end) or _AGED.search(text, 0, self.word.start))

    @cached_property
    def governor(self) -> Word | None:
        """The word that it hangs on: the "plans" of "plans for 40 students"."""
        for word in reversed(self.line.before(self.word, 4)):
            if word.is_content:
                return word
            if word.after_pause or word.written_in("conjunctions"):
                break
        return None

    def around(self, count: int) -> Words:
        return (*self.line.before(self.word, count), *self.line.after(self.word, count))

    @property
    def clause(self) -> Passage:
        return Passage(self.line, self.line.clause_of(self.word))

    @property
    def preposition(self) -> str:
        joints = (
            w.lower for w in reversed(self.line.before(self.word, 3)) if not w.written_in("rough")
        )
        return next(joints, "")

    def counts_as(self, other: "Figure") -> bool:
        """Whether the two have the very same unit or noun."""
        if self.quantity.unit:
            return self.quantity.unit == other.quantity.unit
        return any(word.stem == each.stem for word in self.counted[-1:] for each in other.counted)

    @property
    def direction(self) -> int:
        """Which way it moved: by the before and after that it is one of, else by the verb."""
        steps = (d for d in derivations(self.line.text) if self.quantity in d.operands)
        ways = (step.direction for step in steps if step.how == "change")
        return next(ways, direction_at(self.line, self.word))

    def backs(self, other: "Figure") -> set[Word]:
        """The words of the other's text that this one's line has in any wording."""
        return source(self.line.text).backs(other.line)

    def likeness(self, other: "Figure") -> float:
        """How far the two are about the same thing. Near words weigh most."""
        theirs = content(other.line.sentence_of(other.word))
        same = {word.stem for word in self.counted} & {word.stem for word in other.counted}
        total = 1.0 * (len(same) + len(shared(self.counted, other.counted)))
        total += len(shared(self.measured, theirs)) / 2
        for word in content(self.clause.words):
            fits = [
                (1 if each.stem == word.stem else 0.5)
                / (1 + abs(each.index - other.word.index) / 12)
                for each in shared(theirs, [word])
            ]
            total += max(fits, default=0) * 6 / (4 + abs(word.index - self.word.index))
        return total


@lru_cache(maxsize=8192)
def figures(line: ParsedText) -> list[Figure]:
    return [Figure(line, word, word.quantity) for word in line.words if word.quantity]


def figures_of(evidence: Source) -> list[Figure]:
    return [figure for line in evidence.lines for figure in figures(line)]
