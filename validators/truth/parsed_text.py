"""A text as words, phrases and clauses. They are split at small words and punctuation."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from language.counting import ends_in_abbreviation, sentences
from language.quantities import Quantity, quantities
from language.stems import is_plural, stem
from language.verbs import form_of
from language.words import WORD, fold
from validators.truth.vocabulary import forms, stems

Role = Literal["article", "joint", "number", "plain", "specific"]
"""A `joint` is a preposition or conjunction. A `plain` word fits any job ("performed", "process");
a `specific` one says what the work was."""

_PAUSE = re.compile(r"[,;:()\[\]|—\n→]|\s[-–]\s|[.!?]\s")
_STOP = re.compile(r"[;\n]")
_ASIDES = frozenset({"has", "have", "had", "also", "later", "earlier", "then", "co", "re"})
_CLAUSE_OPENERS = frozenset({"while", "whilst", "which", "but", "then", "so", "where", "when"})


@dataclass(frozen=True, eq=False)
class Word:
    text: str
    lower: str
    stem: str
    start: int
    end: int
    index: int
    role: Role
    after_pause: bool
    opens_sentence: bool
    quantity: Quantity | None = None

    @property
    def is_content(self) -> bool:
        return self.role in ("plain", "specific")

    @property
    def is_verb(self) -> bool:
        """A past tense or a participle, by its look."""
        if self.role == "number" or not (self.text.islower() or self.opens_sentence):
            return False
        regular = self.lower.endswith(("ed", "ing")) and len(self.lower) > 4
        return self.is_content and (regular or self.lower in forms("irregular past"))

    def stem_in(self, *lists: str) -> bool:
        """Whether the word, in any inflection, is in one of these lists."""
        return self.stem in stems(*lists)

    def written_in(self, *lists: str) -> bool:
        return self.lower in forms(*lists)


Words = Sequence[Word]


@dataclass(frozen=True, eq=False)
class ParsedText:
    text: str
    words: tuple[Word, ...]

    @cached_property
    def content(self) -> Words:
        return content(self.words)

    @cached_property
    def numbers(self) -> Words:
        return [word for word in self.words if word.quantity]

    @cached_property
    def sentences(self) -> list[Words]:
        return split(self.words, lambda word: word.opens_sentence)

    @cached_property
    def clauses(self) -> list[Words]:
        """Each has one action: "Built a report" and "and trained the team"."""
        return split(self.words, self._opens_clause)

    @cached_property
    def phrases(self) -> list[Words]:
        """Each runs from one preposition, conjunction or comma to the next."""
        return split(self.words, lambda word: word.role == "joint" or word.after_pause)

    def clause_of(self, word: Word) -> Words:
        return next(each for each in self.clauses if each[-1].index >= word.index)

    def sentence_of(self, word: Word) -> Words:
        return next(each for each in self.sentences if each[-1].index >= word.index)

    def before(self, word: Word, count: int = 1) -> Words:
        return self.words[max(0, word.index - count) : word.index]

    def after(self, word: Word, count: int = 1) -> Words:
        return self.words[word.index + 1 : word.index + 1 + count]

    def previous(self, word: Word) -> str:
        return "".join(each.lower for each in self.before(word))

    def next(self, word: Word) -> str:
        return "".join(each.lower for each in self.after(word))

    def is_hyphenated(self, word: Word) -> bool:
        """Whether a hyphen follows it, as one does the 240 of "240-person"."""
        return self.text.startswith("-", word.end)

    def is_in_brackets(self, word: Word) -> bool:
        return self.text.rfind("(", 0, word.start) > self.text.rfind(")", 0, word.start)

    def follows_brackets(self, word: Word) -> bool:
        return ")" in self.text[: word.start]

    def between(self, start: int, end: int) -> Words:
        return [word for word in self.words if start <= word.start < end]

    def phrase_of(self, word: Word) -> Words:
        return next(each for each in self.phrases if each[-1].index >= word.index)

    def rest_of_phrase(self, word: Word, through: Iterable[str] = ()) -> Words:
        """The words after `word`, up to a comma or a joint other than those in `through`."""
        rest = self.after(word, 12)
        for place, each in enumerate(rest):
            if each.after_pause or (each.role == "joint" and each.lower not in through):
                return rest[:place]
        return rest

    def next_phrase(self, word: Word) -> Words:
        """What follows the next word: "savings" in "resulting in savings"."""
        return [each for joint in self.after(word) for each in self.rest_of_phrase(joint)]

    def verb_after(self, joint: Word) -> Word | None:
        """The verb that follows, past such words as "has", "also", "co-" and "safely"."""
        ahead = self.after(joint, 3)
        word = next((w for w in ahead if not (w.lower in _ASIDES or w.lower.endswith("ly"))), None)
        return word if word and (word.is_verb or self._is_like_the_opener(word)) else None

    def _is_like_the_opener(self, word: Word) -> bool:
        """Only the sentence's own tense tells that the "order" of "and order stock" is a verb."""
        ours, first = form_of(word.lower), form_of(self.sentence_of(word)[0].lower)
        has_object = any(w.role != "joint" and not w.after_pause for w in self.after(word))
        return bool(ours and first and has_object and ours.tense == first.tense)

    def _goes_on_telling(self, word: Word) -> bool:
        """As the "costs" of "Leads service, costs specials and trains cooks"."""
        opener = form_of(self.sentence_of(word)[0].lower)
        is_alike = opener is not None and opener.tense == "third person" and is_plural(word.lower)
        has_object = any(w.role != "joint" and not w.after_pause for w in self.after(word))
        return is_alike and has_object and word.text.islower()

    def quote(self, words: Words) -> str:
        return f'"{self.span(words)}"'

    def span(self, words: Words) -> str:
        return self.text[words[0].start : words[-1].end] if words else ""

    def _opens_clause(self, word: Word) -> bool:
        if word.opens_sentence or word.lower in _CLAUSE_OPENERS:
            return True
        if word.lower == "and":
            return self.verb_after(word) is not None
        return word.after_pause and (word.is_verb or self._goes_on_telling(word))


@lru_cache(maxsize=8192)
def parse(text: str) -> ParsedText:
    starts = set(_sentence_starts(text))
    words: list[Word] = []
    previous_end = 0
    for start, end, quantity in _tokens(text):
        written, gap = text[start:end], text[previous_end:start]
        opens = not words or bool(_STOP.search(gap) or starts & {*range(previous_end, start + 1)})
        key = f"{quantity.value:g}" if quantity else stem(written)
        role = "number" if quantity else _role(written)
        if role == "joint" and gap == "-":
            role = "article"  # "drive-through", "hours-of-service"
        is_shortened = gap == ". " and ends_in_abbreviation(text[max(0, start - 13) : start - 1])
        paused = opens or bool(_PAUSE.search(gap) and not is_shortened)
        lower = fold(written)
        if not (opens or text.isupper()) and _is_acronym_like_a_verb(written):
            lower = key = written.removesuffix("s")
            role = "specific"
        words.append(
            Word(written, lower, key, start, end, len(words), role, paused, opens, quantity)
        )
        previous_end = end
    return ParsedText(text, tuple(words))


def content(words: Iterable[Word]) -> Words:
    return [word for word in words if word.is_content]


def is_name(word: Word) -> bool:
    """Whether its spelling marks a word as a name: Jira, iOS, EC2, C++."""
    if word.quantity or word.written_in("not names"):
        return False
    marked = any(each.isupper() or each.isnumeric() or each in "+#" for each in word.text[1:])
    return marked or (word.text[0].isupper() and not word.opens_sentence and word.is_content)


def is_person(word: Word) -> bool:
    """Whether it names someone who works, by a list or by its ending."""
    by_ending = word.lower.removesuffix("s").endswith(("er", "or", "ist", "ian"))
    is_noun = not word.lower.endswith(("ing", "ment", "ion", "ions"))
    return (word.stem_in("staff") and is_noun) or (
        by_ending and not word.stem_in("served", "not people")
    )


def runs(words: Words) -> list[Words]:
    """Groups the words that stand next to each other."""
    indexes = {word.index for word in words}
    return split(words, lambda word: word.after_pause or word.index - 1 not in indexes)


def _tokens(text: str) -> Iterator[tuple[int, int, Quantity | None]]:
    """A quantity is one token, however many words spell it."""
    done = 0
    for quantity in (*quantities(text), None):
        for match in WORD.finditer(text, done, quantity.start if quantity else len(text)):
            yield *match.span(), None
        if quantity:
            yield quantity.start, quantity.end, quantity
            done = quantity.end


def _is_acronym_like_a_verb(written: str) -> bool:
    """LED and RAN. They stay in capitals, so that they match neither a verb nor a word list."""
    bare = written.removesuffix("s")
    return bare.isupper() and bare.lower() in forms("irregular past")


def _role(written: str) -> Role:
    lower = fold(written)
    if written.isupper() and len(written) > 1 and lower in ("it", "us", "or", "am", "as"):
        return "specific"
    if lower in forms("prepositions", "conjunctions"):
        return "joint"
    if lower in forms("articles", "negations"):
        return "article"
    return "plain" if stem(lower) in stems("plain verbs", "plain words") else "specific"


def _sentence_starts(text: str) -> Iterator[int]:
    start = 0
    for sentence in sentences(text):
        start = text.index(sentence, start)
        yield start
        start += len(sentence)


def split(words: Words, opens: Callable[[Word], bool]) -> list[Words]:
    groups: list[list[Word]] = []
    for word in words:
        if not groups or opens(word):
            groups.append([])
        groups[-1].append(word)
    return list(groups)
