"""The summary's form rules, and its whole check."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from domain.messages.tasks import SummaryTask
from domain.resume import lines_of
from domain.violations import Appeal, Violation, upheld
from language.counting import char_count, counted, sentences, word_count
from language.safe_edits import is_unchanged
from language.words import bare_words
from validators.form.position import overlap, phrase_repeat
from validators.rule import Advice, advice_if, rule
from validators.truth import check_summary
from validators.truth.summary import evidence_of

# A history must hold this many times a summary's length before the full length is asked for.
THIN = 2
FEWEST_NATURAL_SENTENCES = 2

# The same text is checked when it is written, when it is judged and in the audit.
_check_summary = lru_cache(maxsize=64)(check_summary)


@dataclass(frozen=True)
class SummaryLength:
    unit: str
    low: int
    high: int
    fewest_sentences: int
    most_sentences: int

    def measure(self, text: str) -> int:
        return word_count(text) if self.unit == "words" else char_count(text)

    def __str__(self) -> str:
        size = f"{f'{self.low}-' if self.low > 1 else 'at most '}{self.high} {self.unit}"
        return f"{self.fewest_sentences}-{self.most_sentences} sentences, {size}"


def length_for(task: SummaryTask) -> SummaryLength:
    limits = task.brief.limits
    size = ("characters", limits.min_summary_chars, limits.max_summary_chars)
    if task.bullets is None:
        size = ("words", limits.min_master_words, limits.max_master_words)
    full = SummaryLength(*size, limits.min_summary_sentences, limits.max_summary_sentences)
    is_thin = full.measure(" ".join(sum(task.sources.values(), ()))) < THIN * full.low
    if limits.natural and task.bullets is not None:
        fewest = min(FEWEST_NATURAL_SENTENCES, full.most_sentences)
        full = replace(full, low=1, high=limits.natural_summary_chars, fewest_sentences=fewest)
    return replace(full, low=1, fewest_sentences=1) if is_thin else full


@rule("summary-length", "form")
def summary_length(text: str, task: SummaryTask) -> Iterator[str]:
    """3-4 sentences of 300-350 characters; a Master Summary has 80-120 words.

    It may be shorter where the bullets hold less than twice that. Under `natural` it has at most
    650 characters, and 2-4 sentences are advice. The user's own summary passes at any length, and
    so does having none.

    Bad: one sentence of 500 characters.
    Good: three sentences, 320 characters.
    """
    if is_own(text, task):
        if not text:
            yield Advice("There is no summary: the resume has none, and no model wrote one.")
        return
    length = length_for(task)
    size, count = length.measure(text), len(sentences(text))
    sentences_fit = length.fewest_sentences <= count <= length.most_sentences
    size_fits = length.low <= size <= length.high
    if not (sentences_fit and size_fits):
        message = f"{counted(count, 'sentence')}, {size} {length.unit}; it needs {length}."
        yield advice_if(
            size_fits and task.brief.limits.natural and task.bullets is not None, message
        )


@rule("summary-fresh", "form", "G3")
def summary_fresh(text: str, task: SummaryTask) -> Iterator[str]:
    """No sentence of the summary merely repeats a bullet.

    Bad: the first bullet, pasted in.
    Good: its result, in a sentence about the whole career.
    """
    bullets = [bare_words(bullet) for bullet in task.delivered or ()]
    for sentence in sentences(text):
        if any(overlap(bare_words(sentence), bullet) >= 0.8 for bullet in bullets):
            yield f'"{sentence}" repeats a bullet.'


def is_own(text: str, task: SummaryTask) -> bool:
    return is_unchanged(text, task.brief.resume.summary)


def summary_form(text: str, task: SummaryTask) -> list[Violation]:
    if is_own(text, task):
        return summary_length(text, task)
    repeated = phrase_repeat((text,), task.delivered or (), task.brief.limits)
    return summary_length(text, task) + summary_fresh(text, task) + repeated


def summary_truth(text: str, task: SummaryTask, appeals: Sequence[Appeal] = ()) -> list[Violation]:
    """The user's own summary is evidence, not a claim."""
    brief = task.brief
    if is_own(text, task):
        return []
    resume = brief.resume
    won = tuple(upheld(appeals, lines_of(evidence_of(resume))))
    return [*_check_summary(text, resume, brief.today, task.delivered, brief.posting, upheld=won)]
