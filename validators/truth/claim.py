"""What every truth rule is asked about: a text, and the parts of the resume it may draw on."""

from dataclasses import dataclass
from functools import cached_property

from domain.posting import Posting
from domain.resume import Resume
from validators.truth.source import Source, shared
from validators.truth.wording import Word, Wording, Words, content

_QUOTE_LENGTH = 160


@dataclass(frozen=True)
class Passage:
    """Some words of one line of the resume."""

    line: Wording
    words: Words

    def __str__(self) -> str:
        return quoted(self.line.span(self.words))

    @property
    def text(self) -> str:
        return self.line.span(self.words)


@dataclass(frozen=True)
class Claim:
    text: Wording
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
            and word not in self._label
            and not word.among("up", "down", "better", "sharing")
            and not (self.is_summary and word.among("summary words"))
        ]

    @cached_property
    def _label(self) -> Words:
        """ "Audience research" in "Conducted audience research by surveying 300 buyers"."""
        opening = self.text.phrases[0]
        if self.is_summary or len(content(opening)) > 4 or not opening[-1].among("activities"):
            return []
        for word in self.text.words[len(opening) :]:
            lead_in = self.text.before(word)[0].lower
            if lead_in == "while" or (lead_in == "and" and word.is_verb):
                break
            explains = word.lower.endswith("ing") and (word.after_pause or lead_in == "by")
            if (explains or lead_in in ("through", "by")) and self._is_cited_work(word):
                return opening[1:]
        return []

    def _is_cited_work(self, first: Word) -> bool:
        words = content([first, *self.text.rest_of_phrase(first)])
        return sum(word in self.from_cited for word in words) >= 2

    def origin(self, words: Words) -> Passage | None:
        """The cited clause that these words are most likely a rewrite of."""
        wanted = [word for word in words if word.is_content or word.quantity]

        def likeness(passage: Passage) -> float:
            exact = {word.stem for word in passage.words}
            return sum(
                (1 if word.role == "plain" else 2) * (1 if word.stem in exact else 0.5)
                for word in shared(wanted, passage.words)
            )

        passages = (Passage(line, each) for line in self.cited.lines for each in line.clauses)
        best = max(passages, key=likeness, default=None)
        return best if best and likeness(best) >= 2 else None

    def says(self, words: Words) -> str:
        """The end of a message: what the source has where the text has these words."""
        origin = self.origin(content(words)) or self.origin(self.text.words)
        line = origin.line if origin else next(iter(self.cited.lines), None)
        return f"; the source says {quoted(line.text)}" if line else ""


def quoted(text: str) -> str:
    return f'"{text[:_QUOTE_LENGTH].rstrip()}..."' if len(text) > _QUOTE_LENGTH else f'"{text}"'
