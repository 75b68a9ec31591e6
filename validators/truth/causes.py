"""Two true facts may share a sentence, but one may not be made the cause of the other."""

from collections.abc import Iterator
from itertools import dropwhile

from domain.resume import Fact
from language.verbs import form_of
from validators.truth.claim import Claim, Finding, quoted
from validators.truth.movement import changes, shows_change
from validators.truth.parsed_text import Word, Words, content, parse
from validators.truth.parts import Part, parts
from validators.truth.source import source

_PROFILE = ("experience", "background")
"""What follows "Pairs sound and lighting experience," is an example, and no effect."""
_ENOUGH = 2
"""How many of a stretch's words must come from a fact for it to tell that fact."""


def joined_causes(claim: Claim) -> Iterator[Finding]:
    if not (claim.facts and (links := list(_links(claim)))):
        return
    jobs = (p for p in claim.resume.positions if not set(p.facts).isdisjoint(claim.facts))
    facts = dict.fromkeys((*claim.facts, *(fact for p in jobs for fact in p.facts)))
    named = {fact: source(fact.text, *fact.details).names(claim.text) for fact in facts}
    cited = {fact: named[fact] for fact in claim.facts}
    for first, second in links:
        ours, theirs = (_told(words, cited) for words in (first, second))
        # Nobody did "Recall rose to 79%", so the least trace of another fact is a cause put to it.
        traced = ours or _traced(first, named), theirs or _traced(second, named)
        if any(_has_no_doer(fact) for each in traced for fact in each[:1]):
            ours, theirs = traced
        if not (ours and theirs):
            yield from _caused_by_nothing(first, second, theirs, claim)
            continue
        # Where the one fact already has a word of the other side, the link is its own.
        own = (named[theirs[0]] - named[ours[0]]).intersection(first)
        is_linked = any(word.role == "specific" for word in own) or set(ours) & set(theirs)
        # "Ran the store, raising sales" says where it happened, and no more.
        runs_it = parse(ours[0].text).words[0].stem_in("running")
        is_the_job = (
            runs_it and claim.is_summary and any(w.lower.endswith("ing") for w in second[:2])
        )
        # "Took it to 900,000 users" goes on from the fact before.
        goes_on = any(w.lower in ("it", "them", "this") for w in parse(theirs[0].text).words[1:2])
        is_a_profile = claim.is_summary and any(w.lower in _PROFILE for w in first)
        is_a_profile |= ours[0].text in claim.resume.summary
        if not (is_linked or is_the_job or goes_on or is_a_profile):
            one, other = quoted(ours[0].text), quoted(theirs[0].text)
            yield second, f'ties {one} to {other} as cause and effect; join them with "and"'


def _links(claim: Claim) -> Iterator[tuple[Words, Words]]:
    """Each two stretches of which the text says that one brought the other about."""
    moved = {change.word for change in changes(claim.text)}

    def is_outcome(words: Words) -> bool:
        return not moved.isdisjoint(words) or any(word.stem_in("effects") for word in words[:3])

    deed: list[Word] = []
    is_relative = is_present = False
    for part in parts(claim.text):
        # In "a jig that cut set-up and lowered rework", the jig lowered the rework too.
        # After "that cuts set-up", the change of tense starts a new deed.
        goes_on = is_relative and part.words[0].lower == "and" and part.verb in moved
        goes_on = goes_on and bool(part.verb and part.verb.lower.endswith("s")) == is_present
        is_present = bool(part.verb and part.verb.lower.endswith("s"))
        is_relative = part.words[0].lower in ("that", "which") and part.verb in moved
        if part.function == "deed" and not goes_on:
            deed = []
        elif claim.is_summary and _is_one_of_a_row(part, deed):
            pass
        elif part.function == "purpose" or is_outcome(
            deed if part.function == "means" else part.words
        ):
            yield deed.copy(), _up_to_another_thing(part.words, claim)
        for place, word in enumerate(part.words):
            if word in moved and any(each.lower == "whose" for each in part.words[:place]):
                yield part.words[:place], part.words[place:]
            is_tool = word.lower == "with" and claim.text.next(word) in ("a", "an")
            is_means = (is_tool or word.lower in ("through", "via", "thanks")) and place
            if is_means and is_outcome([*deed, *part.words]):
                yield [*deed, *part.words[:place]], part.words[place:]
        deed += part.words


def _is_one_of_a_row(part: Part, before: Words) -> bool:
    """A summary lists what someone does in participles: "currently leading", "and cutting"."""
    opener = part.words[0]
    is_listed = opener.lower == "and" and any(w.lower.endswith("ing") for w in part.words[1:2])
    goes_on = [word.lower for word in before[-1:]] == ["on"]
    return is_listed or goes_on or opener.written_in("other times")


def _up_to_another_thing(words: Words, claim: Claim) -> Words:
    """In "a move that saves $1M and an app for 240 schools", the app is no result of the move."""
    ends = (
        n for n, w in enumerate(words) if w.lower == "and" and claim.text.next(w) in ("a", "an")
    )
    return words[: next(filter(None, ends), None)]


def _caused_by_nothing(
    cause: Words, effect: Words, told: list[Fact], claim: Claim
) -> Iterator[Finding]:
    """As in "whose proofing cut callbacks 40%", where the fact says only that they fell."""
    if not (told and _has_no_doer(told[0]) and any(word.lower == "whose" for word in cause)):
        return
    named = source(told[0].text).backs(claim.text)
    owned = list(dropwhile(lambda word: word.lower != "whose", cause))
    if named.isdisjoint(owned) and any(word.role == "specific" for word in owned):
        yield effect, f"gives a cause for {quoted(told[0].text)}, which names none"


def _has_no_doer(fact: Fact) -> bool:
    """Whether it only says that something rose or fell."""
    text = parse(fact.text)
    if not text.words or text.words[0].is_verb or form_of(text.words[0].lower):
        return False
    first = parse(text.span(text.clauses[0]))
    acts = any(content(first.after(change.word)) for change in changes(first))
    return shows_change(first) and not acts


def _traced(words: Words, named: dict[Fact, set[Word]]) -> list[Fact]:
    return [
        fact
        for fact, theirs in named.items()
        if any(w.role == "specific" or _has_no_doer(fact) for w in content(words) if w in theirs)
    ]


def _told(words: Words, named: dict[Fact, set[Word]]) -> list[Fact]:
    """The facts that have most of these words, give or take one."""
    telling = [word for word in words if word.is_content or word.quantity]
    scores = {
        fact: sum(1 + bool(word.quantity) for word in telling if word in theirs)
        for fact, theirs in named.items()
    }
    least = max(_ENOUGH, max(scores.values()) - 1)
    return sorted((f for f in scores if scores[f] >= least), key=lambda f: -scores[f])
