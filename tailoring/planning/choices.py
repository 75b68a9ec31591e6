"""The facts that a model chose for a position, made into bullets that the rules allow.

Code mends a choice where it can, since a correction costs a call.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from domain.messages.tasks import PlanTask, RunContext
from domain.plan import PlanRow
from domain.resume import Position
from language.counting import char_count, word_count
from language.safe_edits import joined
from language.verbs import repeats
from tailoring.planning.bullet_sets import BulletSet, Offer
from tailoring.planning.candidates import Candidate, own_candidates, reworded
from tailoring.planning.coverage import needs_of

Facts = tuple[int, ...]
"""The numbers of the facts behind one bullet."""

_FACT_ID = re.compile(r"(?:(P\d{1,4})\.)?(\d{1,4})", re.I)


class UnknownFact(ValueError):
    """An id that names no fact of the position."""


def facts_named(ids: str, position: Position) -> Facts:
    """`P1.2+P1.5` is (2, 5)."""
    numbers = []
    for id_ in re.split(r"\s*[+,]\s*", ids.strip()):
        found = _FACT_ID.fullmatch(id_)
        is_own = found and (found[1] or position.id).upper() == position.id
        if not (found and is_own and 1 <= int(found[2]) <= len(position.facts)):
            raise UnknownFact(f'"{id_[:20]}" is not a fact of {position.id}.')
        numbers.append(int(found[2]))
    return tuple(dict.fromkeys(numbers))


def ids_of(row: PlanRow) -> tuple[str, ...]:
    return tuple("+".join(f"{row.id}.{number}" for number in facts) for facts in row.facts)


def essential_facts(brief: RunContext, row: PlanRow) -> Facts:
    """Those of a row that are the best evidence for a required qualification."""
    needs = (n for n in needs_of(brief) if n.priority == "required" and n.position == row.id)
    needed = {need.fact for need in needs}
    return tuple(number for facts in row.facts for number in facts if number in needed)


def may_pair(task: PlanTask) -> bool:
    """Not after a user has chosen to keep their bullets as they are."""
    limits = task.brief.limits
    return not task.counts_fixed if limits.natural else limits.join_facts


def chosen_bullets(
    wished: Sequence[Facts], task: PlanTask, row: PlanRow, offer: Offer, essential: Facts
) -> list[Candidate]:
    """In the model's order. `row` is code's own choice, which makes up what is missing."""
    brief, position = task.brief, offer.position
    own = own_candidates(position, brief.posting, brief.limits)
    known = {candidate.facts: candidate for candidate in own}
    slots = _distinct(slot for facts in wished for slot in _slots(facts, known, task))
    count = row.bullets if task.counts_fixed or not slots else len(slots)
    needed = [known[n,] for n in essential if (n,) in known]
    if brief.limits.natural and not task.counts_fixed and slots:
        count = len(_distinct((*slots, *needed)))
    slots = _distinct((*slots, *needed, *(known[facts] for facts in row.facts if facts in known)))
    best = sorted(slots, key=lambda slot: set(essential).isdisjoint(slot.facts))[:count]
    chosen = [reworded(slot, position, brief.limits) for slot in slots if slot in best]
    if count not in offer.options or (len(chosen) == count and _can_be_written(chosen, brief)):
        return chosen
    return _nearest(offer.options[count], [n for slot in slots for n in slot.facts], essential)


def words_within(bullets: Sequence[Candidate], brief: RunContext) -> range:
    """What these bullets can total. Natural ones are not squeezed to make room for more."""
    least = sum(bullet.least for bullet in bullets)
    if brief.limits.natural:
        least = max(least, ceil(sum(b.words for b in bullets) / brief.limits.model_stretch))
    return range(least, max(least, sum(bullet.most for bullet in bullets)) + 1)


def _slots(facts: Facts, known: dict[Facts, Candidate], task: PlanTask) -> Iterator[Candidate]:
    """Facts that may not be paired, or are too long together, get a bullet each."""
    singles = [known[number,] for number in facts if (number,) in known]
    limits = task.brief.limits
    if len(singles) == 2 and may_pair(task):
        text = joined(singles[0].text, singles[1].text)
        if char_count(text) <= limits.max_chars * limits.model_stretch:
            yield replace(singles[0], facts=facts, text=text, words=word_count(text))
            return
    yield from singles


def _distinct(slots: Iterable[Candidate]) -> list[Candidate]:
    kept: list[Candidate] = []
    used: set[int] = set()
    for slot in slots:
        if used.isdisjoint(slot.facts):
            kept.append(slot)
            used.update(slot.facts)
    return kept


def _can_be_written(bullets: Sequence[Candidate], brief: RunContext) -> bool:
    limits = brief.limits
    if any(char_count(b.text) * limits.model_stretch < limits.char_floor for b in bullets):
        return False
    return limits.natural or not repeats(tuple(bullet.categories for bullet in bullets))


def _nearest(options: Sequence[BulletSet], ranked: list[int], essential: Facts) -> list[Candidate]:
    """Of code's own sets, the one with most of what the model put first."""

    def place(number: int) -> int:
        return ranked.index(number) if number in ranked else len(ranked)

    def merit(option: BulletSet) -> tuple[int, int, int]:
        wanted = sum(len(ranked) - place(number) for number in option.facts)
        return len(option.facts.intersection(essential)), -option.flaws, wanted

    return sorted(max(options, key=merit).candidates, key=lambda c: min(map(place, c.facts)))
