"""What every truth rule is asked about: a text, and the parts of the resume it may draw on."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from domain.posting import Posting
from domain.resume import Fact, Resume
from language.meaning import Closeness
from language.trade_terms import terms_in
from validators.truth.alignment import Alignment, align
from validators.truth.parsed_text import ParsedText, Word, Words, content
from validators.truth.parts import parts
from validators.truth.source import Source, cognate, shared, source
from validators.truth.vocabulary import pattern

Finding = tuple[Words, str]
"""The offending words, and what is wrong with them."""

_QUOTE_LENGTH = 160
_PAPER = re.compile(r"(?i)certif|licen[cs]")
_NOT_IN_HAND = ("unfinished", "under way", "not held")
_LONGEST_NAME = 4
_SAME_KIND = 0.2
"""How close a name must be to the things that it names."""
_WEIGHTS = {"plain": 1, "specific": 2, "number": 4}


@dataclass(frozen=True)
class Passage:
    """Some words of one line of the resume."""

    line: ParsedText
    words: Words

    def __str__(self) -> str:
        return quoted(self.text)

    @property
    def text(self) -> str:
        return self.line.span(self.words)


@dataclass(frozen=True)
class Claim:
    text: ParsedText
    cited: Source
    """The facts that it rests on."""
    setting: Source
    """The position's title, employer and context, which hold for all of its facts."""
    position: Source
    """All that the resume says about the position; for a summary, about the whole history."""
    resume: Resume
    posting: Posting | None = None
    limitations: tuple[str, ...] = ()
    is_summary: bool = False
    facts: Sequence[Fact] = ()
    """The facts that `cited` holds the lines of."""
    closeness: Closeness | None = None
    is_upheld: bool = False
    """Whether a model has found its wording supported. Numbers and credit are still judged."""

    @property
    def where(self) -> str:
        return "the resume" if self.is_summary else "this position's evidence"

    @cached_property
    def named(self) -> set[Word]:
        """The words that the position has itself, or under another name."""
        return self.position.names(self.text) | self.understood

    @cached_property
    def understood(self) -> set[Word]:
        """What the resume leaves unsaid: that one who is "now CCNA" is certified."""
        text, lines = self.text, (*self.cited.lines, *self.setting.lines)
        held = source(*(x.text for x in lines if not pattern(*_NOT_IN_HAND).search(x.text)))
        papers = (
            found for found in terms_in(text.text) if _PAPER.search(" ".join(found.term.names))
        )
        names = (word for found in papers for word in text.between(found.start, found.end)[-1:])
        pairs = (
            [w, *text.after(w)] for w in names if w.text.isupper() and text.next(w) == "certified"
        )
        return {word for pair in pairs if pair[0].stem in held.stems for word in pair}

    @cached_property
    def backed(self) -> set[Word]:
        """The words that the position has in any wording. A long job has a synonym for nearly
        anything, so for a bullet only those of its own facts count.
        """
        if self.is_summary:
            return self.position.backs(self.text) | self.understood
        return self.named | self.from_cited | self.setting.backs(self.text)

    @cached_property
    def from_cited(self) -> set[Word]:
        return self.cited.backs(self.text)

    @cached_property
    def in_setting(self) -> set[Word]:
        return self.setting.names(self.text)

    @cached_property
    def new(self) -> Words:
        """The words that say something which the position does not."""
        return [
            word
            for word in self.text.words
            if word.role == "specific"
            and word not in self.backed
            and word not in self.work_name
            and not word.stem_in("up", "down", "better", "sharing")
            and not (self.is_summary and word.stem_in("summary words"))
            and not self._is_the_trade(word)
        ]

    @cached_property
    def alignment(self) -> Alignment:
        return align(self.text, self.cited)

    @cached_property
    def work_name(self) -> Words:
        """A name for the work that the rest of the text spells out in the source's words:
        "audience research" in "Conducted audience research by surveying 300 buyers".
        """
        if self.is_summary or not self.text.words:
            return []
        return [*self._name_of_deed(), *self._name_of_examples(), *self._name_of_steps()]

    def _name_of_steps(self) -> Words:
        """The "surface preparation" of "Carry out surface preparation, including filling and
        sanding", where the fact's own verb comes later and the name is close to the fact.
        """
        text, first = self.text, self.text.words[0]
        verbs = {line.words[0].stem for line in self.cited.lines if line.words}
        steps = (w for w in text.words[2:] if w.stem in verbs and w.lower.endswith("ing"))
        step = next((w for w in steps if w.after_pause or text.previous(w) == "including"), None)
        if not (self.closeness and step) or first.stem in verbs:
            return []
        head = takewhile(lambda word: word not in self.alignment.kept, text.words[: step.index])
        name = content(head)
        if not 1 < len(name) <= _LONGEST_NAME + 1 or first.stem_in(
            "effects", "up", "down", "better"
        ):
            return []
        return name if self.closeness(text.span(name), self.cited.text) >= _SAME_KIND else []

    def _name_of_examples(self) -> Words:
        """The "non-sterile compounds" before "including creams and suspensions", or before a
        bracket, where the examples are the fact's and the name is close to them.
        """
        text, words = self.text, parts(self.text)[0].words
        opens = (w for w in words[2:] if w.lower in ("including", "such") or text.is_in_brackets(w))
        if not (self.closeness and (first := next(opens, None))):
            return []
        name = content(words[1 : first.index])
        examples = content(
            takewhile(
                lambda w: w is first or not text.follows_brackets(w), text.words[first.index :]
            )
        )
        told = [word for word in examples if word in self.alignment.kept]
        is_bare = all(word.role == "plain" or word not in self.alignment.kept for word in name)
        if not (is_bare and 0 < len(name) <= _LONGEST_NAME and len(told) > 1):
            return []
        fit = self.closeness(text.span(name), text.span(told))
        return name if fit >= _SAME_KIND else []

    def _is_the_trade(self, word: Word) -> bool:
        """An electrician's "electrical", in a job of that trade."""
        if not (self.closeness and word.lower.endswith(("al", "ic", "ary"))):
            return False
        titles = (position.title for position in self.resume.history)
        standing = source(*titles, self.resume.headline, *papers(self.resume))
        is_akin = any(cognate(word, each) for each in standing.words)
        return is_akin and self.closeness(word.lower, self.position.text) >= _SAME_KIND

    def _name_of_deed(self) -> Words:
        deed = parts(self.text)[0]
        named = list(takewhile(lambda word: word.lower not in ("by", "through"), deed.words))
        spelled = self.text.words[len(named) :]
        retells = any(w.lower.endswith("ing") or w.lower == "through" for w in spelled[:2])
        # Once the fact's own verb is told, what follows is more about it, and not its meaning.
        lines = (line for line in self.cited.lines if line.words)
        is_told = any(line.words[0].stem == deed.words[0].stem for line in lines)
        is_spelled = bool(named) and retells and len(self.alignment.kept.intersection(spelled)) > 1
        return named if is_spelled and not is_told and self._only_names(named) else []

    def _only_names(self, words: Words) -> bool:
        """A verb like "handled" claims nothing. Another needs the posting's term, and no result."""
        verb, theirs = words[0], source(*(self.posting.text if self.posting else "").splitlines())
        is_result = verb.stem_in("effects", "up", "down", "better")
        is_the_postings = any(w.role == "specific" and w.stem in theirs.stems for w in words[1:])
        return verb.stem_in("doing") or (is_the_postings and not is_result)

    def origin(self, words: Words) -> Passage | None:
        """The cited clause that these words are most likely a rewrite of."""
        wanted = [word for word in words if word.is_content or word.quantity]
        pairs = {(a.stem, b.stem) for a, b in pairwise(wanted)}

        def likeness(passage: Passage) -> float:
            exact = [word.stem for word in passage.words if word.is_content or word.quantity]
            return len(pairs.intersection(pairwise(exact))) + sum(
                _WEIGHTS[word.role] * (1 if word.stem in exact else 0.5)
                for word in shared(wanted, passage.words)
            )

        passages = (Passage(line, each) for line in self.cited.lines for each in line.clauses)
        best = max(passages, key=likeness, default=None)
        return best if best and likeness(best) >= 2 else None

    def findings(self, *finders: Callable[["Claim"], Iterable[Finding]]) -> Iterator[Finding]:
        """What each finder finds, in order. No word is reported twice."""
        reported: set[Word] = set()
        for words, fault in (finding for find in finders for finding in find(self)):
            if reported.isdisjoint(words):
                reported.update(words)
                yield words, fault

    def remedy(self, words: Words) -> str:
        """The end of a message about words that the source lacks."""
        says = "" if self.is_summary else self.source_note(self.text.clause_of(words[0]))
        return f"{says}; say it without those words"

    def source_note(self, words: Words) -> str:
        """The end of a message: what the source has where the text has these words."""
        origin = self.origin(content(words)) or self.origin(self.text.words)
        line = origin.line if origin else next(iter(self.cited.lines), None)
        return f"; the source says {quoted(line.text)}" if line else ""


def papers(resume: Resume) -> list[str]:
    """The lines, under whatever heading, that tell of a licence or certificate in hand."""
    lines = (text for entry in resume.entries for text in entry.texts)
    return [x for x in lines if _PAPER.search(x) and not pattern("unfinished").search(x)]


def quoted(text: str) -> str:
    return f'"{text[:_QUOTE_LENGTH].rstrip()}..."' if len(text) > _QUOTE_LENGTH else f'"{text}"'
