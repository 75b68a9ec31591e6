"""What every truth rule is asked about: a text, and the parts of the resume it may draw on."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from domain.posting import Posting
from domain.resume import Resume
from validators.truth.parsed_text import ParsedText, Word, Words, content
from validators.truth.source import Source, shared, source

Finding = tuple[Words, str]
"""The offending words, and what is wrong with them."""

_QUOTE_LENGTH = 160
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

    @property
    def where(self) -> str:
        return "the resume" if self.is_summary else "this position's evidence"

    @cached_property
    def named(self) -> set[Word]:
        """The words that the position has itself, or under another name."""
        return self.position.names(self.text)

    @cached_property
    def backed(self) -> set[Word]:
        """The words that the position has in any wording."""
        return self.position.backs(self.text)

    @cached_property
    def from_cited(self) -> set[Word]:
        return self.cited.backs(self.text)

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
        ]

    @cached_property
    def dropped(self) -> Words:
        """The words of the rewritten clauses that the text lacks. New words may stand for them."""
        kept = source(self.text.text)
        clauses = [(c, kept.backs(line)) for line in self.cited.lines for c in line.clauses]
        rewritten = [
            (content(c), backed)
            for c, backed in clauses
            if 3 * len(backed.intersection(content(c))) >= len(content(c))
        ]
        return [word for words, backed in rewritten for word in words if word not in backed]

    @cached_property
    def work_name(self) -> Words:
        """A name for the work that the rest of the text spells out in the source's words:
        "audience research" in "Conducted audience research by surveying 300 buyers".
        """
        if self.is_summary or len(self.text.phrases) < 2 or not self.cited.lines:
            return []
        opening, following = self.text.phrases[:2]
        if following[0].written_in("adding") and following[0].lower != "through":
            return []
        if len(opening) > 6 or opening[0].stem_in("applying"):
            return []
        rest = self.text.words[len(opening) :]
        explanation = next((word for word in rest if self._explains(word)), None)
        is_activity = any(map(_is_activity, opening[1:][-2:]))
        if explanation and explanation.lower.endswith("ing"):
            preamble = list(takewhile(_continues, self.text.words[1 : explanation.index]))
            return (
                preamble if is_activity or self.from_cited.intersection(content(preamble)) else []
            )
        verb, kept = self.cited.lines[0].words[0], sum(word in self.from_cited for word in rest)
        replaces_verb = kept > 2 and not shared([verb], rest)
        return opening[1:] if is_activity and (explanation or replaces_verb) else []

    def _explains(self, first: Word) -> bool:
        """Whether the cited fact's own action starts here, as the means: ", surveying buyers"."""
        lead_in = self.text.previous(first)
        means = lead_in in ("by", "through") or (first.after_pause and first.lower.endswith("ing"))
        words = content([first, *self.text.rest_of_phrase(first, through=("and",))])
        return means and sum(word in self.from_cited for word in words) >= 2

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

    def source_note(self, words: Words) -> str:
        """The end of a message: what the source has where the text has these words."""
        origin = self.origin(content(words)) or self.origin(self.text.words)
        line = origin.line if origin else next(iter(self.cited.lines), None)
        return f"; the source says {quoted(line.text)}" if line else ""


def _is_activity(word: Word) -> bool:
    return word.stem_in("activities") or word.lower.endswith(("ation", "ship"))


def _continues(word: Word) -> bool:
    return not (word.written_in("adding") or word.after_pause or word.lower == "with")


def quoted(text: str) -> str:
    return f'"{text[:_QUOTE_LENGTH].rstrip()}..."' if len(text) > _QUOTE_LENGTH else f'"{text}"'
