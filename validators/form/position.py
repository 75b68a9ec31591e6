"""Form rules that a position's bullets meet or break together."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from domain.limits import Limits
from domain.messages.tasks import BulletsTask
from domain.result import Bullet
from domain.violations import Violation, blocking
from language.counting import counted, listed
from language.terms import occurrences
from language.verbs import Categories, categories_of, opener, repeats
from language.words import bare_words, phrases
from validators.form.bullet import Wording, crowding, is_left_alone, keywords_in
from validators.rule import Advice, advice_if, check, rule


@dataclass(frozen=True)
class Lineup:
    """The bullets chosen for one position, with the task that they answer."""

    bullets: tuple[Bullet, ...]
    task: BulletsTask

    @property
    def words(self) -> int:
        return sum(bullet.words for bullet in self.bullets)

    @property
    def limits(self) -> Limits:
        return self.task.brief.limits

    def leaves_alone(self, *bullets: Bullet) -> bool:
        return all(is_left_alone(bullet.text, bullet.evidence, self.limits) for bullet in bullets)

    @property
    def words_off(self) -> int:
        return max(self.task.min_words - self.words, self.words - self.task.max_words, 0)


def openers(texts: Iterable[str]) -> tuple[Categories, ...]:
    return tuple(categories_of(opener(text)) for text in texts)


def phrase_counts(texts: Iterable[str], limits: Limits) -> Counter[str]:
    return Counter(phrase for text in texts for phrase in phrases(text, limits.phrase_words))


def overlap(words: Sequence[str], other: Sequence[str]) -> float:
    """The share of their words that two texts have in common."""
    return len(set(words) & set(other)) / max(len(set(words) | set(other)), 1)


def repeats_another(bullet: Bullet, other: Bullet) -> bool:
    """Whether they tell the same part of a fact, or have nearly the same words."""
    is_same_fact = not set(bullet.evidence).isdisjoint(other.evidence)
    return overlap(bare_words(bullet.text), bare_words(other.text)) > (0.5 if is_same_fact else 0.9)


@rule("bullet-count", "form", "G12")
def bullet_count(lineup: Lineup) -> Iterator[str]:
    """A position has as many bullets as the plan gives it.

    Bad: ten bullets for a position planned at four.
    Good: four bullets.
    """
    if len(lineup.bullets) != (planned := lineup.task.row.bullets):
        yield f"{counted(len(lineup.bullets), 'usable bullet')}; the plan has {planned}."


@rule("position-words", "form", "G8")
def position_words(lineup: Lineup) -> Iterator[str]:
    """A position is within 20% of its planned words, and within what the budget leaves it.

    Bad: 60 words for a position planned at 100.
    Good: 92 words.
    """
    task = lineup.task
    if lineup.words_off:
        yield f"{lineup.words} words in all; this position needs {task.min_words}-{task.max_words}."
    elif lineup.limits.natural:
        planned = task.row.words
        if abs(lineup.words - planned) > planned * lineup.limits.word_tolerance:
            yield Advice(f"{lineup.words} words in all; the plan has {planned}.")


@rule("verb-variety", "form", "G9")
def verb_variety(lineup: Lineup) -> Iterator[str]:
    """No verb category opens two bullets of a position. A verb may be in several categories.

    Bad: "Built a report" and "Created a dashboard", both Built.
    Good: "Built a report" and "Cut errors".
    """
    if repeats(categories := openers(bullet.text for bullet in lineup.bullets)):
        verbs = [
            f"{opener(bullet.text)} ({'/'.join(sorted(own))})"
            for bullet, own in zip(lineup.bullets, categories, strict=True)
            if sum(bool(own & other) for other in categories) > 1
        ]
        yield advice_if(lineup.limits.natural, f"A verb category repeats among {listed(verbs)}.")


@rule("fact-once", "form")
def fact_once(lineup: Lineup) -> Iterator[str]:
    """A fact backs one bullet only, and no bullet repeats another. Under `natural`, two bullets may
    tell different parts of one fact.

    Bad: two bullets that both retell the same audit.
    Good: one bullet for the audit, one for the budget.
    """
    for first, second in combinations(lineup.bullets, 2):
        shared = [fact for fact in first.evidence if fact in second.evidence]
        if shared and (not lineup.limits.natural or repeats_another(first, second)):
            yield f'Two bullets rest on "{shared[0]}".'
        elif overlap(bare_words(first.text), bare_words(second.text)) > 0.9:
            message = f'"{second.text}" repeats another bullet.'
            yield advice_if(lineup.leaves_alone(first, second), message)
    for bullet in lineup.bullets:
        if bullet.text in lineup.task.others:
            message = f'"{bullet.text}" repeats a bullet of another position.'
            yield advice_if(lineup.leaves_alone(bullet), message)


@rule("phrase-repeat", "form", "G15")
def phrase_repeat(new: Iterable[str], settled: Iterable[str], limits: Limits) -> Iterator[str]:
    """No run of three words stands three times in all the bullets and the summary.

    Bad: "in order to" in three bullets.
    Good: at most twice.
    """
    earlier = phrase_counts(settled, limits)
    for phrase, uses in phrase_counts(new, limits).items():
        if (total := uses + earlier[phrase]) > limits.phrase_uses:
            message = f'"{phrase}" stands {total} times in all; the most is {limits.phrase_uses}.'
            yield advice_if(limits.natural, message)


@rule("keyword-stuffing", "form", "G10")
def keyword_stuffing(lineup: Lineup) -> Iterator[str]:
    """At most 3 job keywords a bullet, and one keyword twice in all, or as often as the source has.
    Under `natural` the second is advice.

    Bad: "SQL" worked into four bullets when the resume names it once.
    Good: "SQL" where the facts have it.
    """
    brief = lineup.task.brief
    keywords, texts = brief.posting.keywords, [bullet.text for bullet in lineup.bullets]
    for bullet in lineup.bullets:
        yield from crowding(Wording(bullet.text, bullet.evidence, brief.limits), keywords)
    for keyword in dict.fromkeys(k for text in texts for k in keywords_in(text, keywords)):
        uses = sum(occurrences(text, keyword) for text in (*texts, *lineup.task.others))
        if uses > brief.limits.keyword_uses:
            facts = (fact for position in brief.resume.positions for fact in position.facts)
            most = max(sum(occurrences(f.text, keyword) for f in facts), brief.limits.keyword_uses)
            if uses > most:
                message = f'"{keyword}" stands {uses} times in the bullets; the most is {most}.'
                yield advice_if(brief.limits.natural, message)


def clashes(lineup: Lineup) -> list[Violation]:
    """The violations that adding another bullet cannot mend."""
    texts = tuple(bullet.text for bullet in lineup.bullets)
    repeated = phrase_repeat(texts, lineup.task.others, lineup.task.brief.limits)
    return [*blocking(check(lineup, fact_once, verb_variety, keyword_stuffing) + repeated)]


def check_finished(lineup: Lineup) -> list[Violation]:
    """Every rule but phrase-repeat, which the audit measures once for the whole resume."""
    return check(lineup, fact_once, verb_variety, keyword_stuffing, bullet_count, position_words)


def check_lineup(lineup: Lineup) -> list[Violation]:
    """Words are only worth counting once every bullet is there."""
    return clashes(lineup) + (bullet_count(lineup) or [*blocking(position_words(lineup))])
