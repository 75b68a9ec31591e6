"""Two true facts may share a sentence, but one may not be made the cause of the other."""

from collections.abc import Iterator
from itertools import takewhile

from domain.resume import Fact
from language.verbs import form_of
from validators.truth.claim import Claim, Finding, quoted
from validators.truth.movement import changes, shows_change
from validators.truth.parsed_text import ParsedText, Word, Words, content, parse
from validators.truth.parts import Part, parts
from validators.truth.source import source
from validators.truth.vocabulary import pattern

_PROFILE = ("experience", "background")
"""What follows "Pairs sound and lighting experience," is an example, and no effect."""
_LEADS_TO = ("led", "contributed")
_ENOUGH = 2
"""How many of a stretch's words must come from a fact for it to tell that fact."""


def joined_causes(claim: Claim) -> Iterator[Finding]:
    links = [*_links(claim), *_relative_links(claim.text), *_stated_links(claim.text)]
    if not (claim.facts and links):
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
        if _gives_a_doer((first, ours[0]), (second, theirs[0]), named):
            yield second, _tie(ours[0], theirs[0])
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
            yield second, _tie(ours[0], theirs[0])


def _tie(one: Fact, other: Fact) -> str:
    both = f"{quoted(one.text)} to {quoted(other.text)}"
    return f'ties {both} as cause and effect; join them with "and"'


def _gives_a_doer(
    one: tuple[Words, Fact], other: tuple[Words, Fact], named: dict[Fact, set[Word]]
) -> bool:
    """Whether one side tells a change that nobody made, and the other is plainly another fact."""
    for (_, change), (words, deed) in ((one, other), (other, one)):
        if _has_no_doer(change) and not _has_no_doer(deed):
            own = [word for word in content(words) if word in named[deed] - named[change]]
            return len(own) >= _ENOUGH
    return False


def _relative_links(text: ParsedText) -> Iterator[tuple[Words, Words]]:
    """As in "whose checklist cut rework", and "where a new template brought records in sooner"."""
    moved = {change.word for change in changes(text) if change.word.quantity}
    moved |= {word for word in text.words if word.is_verb and word.stem_in("up", "down", "better")}
    for opener in (word for word in text.words if word.lower in ("whose", "where")):
        rest = text.sentence_of(opener)[opener.index - text.sentence_of(opener)[0].index + 1 :]
        rest = list(takewhile(lambda word: not word.after_pause, rest))
        verbs = (w for w in rest[1:] if w.written_in("causing") or w in moved)
        verb = next((w for w in verbs if not w.lower.endswith("ing")), None)
        # In "whose pass rate rose to 70%", nothing is done to anything.
        if verb and (text.next(verb) not in ("from", "to", "by", "") or verb.lower in _LEADS_TO):
            place = rest.index(verb)
            yield [opener, *rest[:place]], rest[place:]


def _stated_links(text: ParsedText) -> Iterator[tuple[Words, Words]]:
    """As in "as a result", and "is the reason"."""
    for found in pattern("because").finditer(text.text):
        if marker := text.between(*found.span()):
            sentence = text.sentence_of(marker[0])
            before = [word for word in sentence if word.index < marker[0].index]
            yield before, [word for word in sentence if word.index >= marker[0].index]


def _links(claim: Claim) -> Iterator[tuple[Words, Words]]:
    """Each two stretches of which the text says that one brought the other about."""
    moved = {change.word for change in changes(claim.text)}

    def is_outcome(words: Words) -> bool:
        effects = (word for word in words[:3] if word.stem_in("effects"))
        return not moved.isdisjoint(words) or any(not _is_a_chore(w, claim.text) for w in effects)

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
            is_tool = word.lower == "with" and claim.text.next(word) in ("a", "an")
            is_way = word.lower == "by" and any(
                w.lower.endswith("ing") for w in claim.text.after(word, 2)
            )
            is_through = word.lower in ("through", "via") and not _is_delegated(word, claim.text)
            is_means = (is_tool or is_way or is_through) and place
            if is_means and is_outcome([*deed, *part.words]):
                yield [*deed, *part.words[:place]], part.words[place:]
        deed += part.words


def _is_a_chore(verb: Word, text: ParsedText) -> bool:
    """Unlike "keeping costs down", "keeping diaries" brings nothing about."""
    rest = text.after(verb, 2)
    return verb.lower == "keeping" and all(w.after_pause or w.lower == "and" for w in rest[1:])


def _is_delegated(through: Word, text: ParsedText) -> bool:
    """To lead a programme "through four team leaders" is one deed."""
    is_led = any(word.stem_in("commanding", "running") for word in text.clause_of(through)[:2])
    return is_led and any(word.stem_in("bosses") for word in text.rest_of_phrase(through)[-1:])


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
    if not (told and _has_no_doer(told[0]) and cause and cause[0].lower == "whose"):
        return
    named = source(told[0].text).backs(claim.text)
    if named.isdisjoint(cause) and any(word.role == "specific" for word in cause):
        yield effect, f"gives a cause for {quoted(told[0].text)}, which names none"


def _has_no_doer(fact: Fact) -> bool:
    """Whether it only says that something rose or fell."""
    text = parse(fact.text)
    if not text.words or text.words[0].is_verb or form_of(text.words[0].lower):
        return False
    first = parse(text.span(text.clauses[0]))
    acts = any(content(first.after(change.word)) for change in changes(first))
    is_a_level = any(word.lower in ("was", "were") for word in first.words) and bool(first.numbers)
    return (shows_change(first) or is_a_level) and not acts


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
