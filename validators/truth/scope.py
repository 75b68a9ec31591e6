"""Words that give the work a wider reach than the source does."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from language.stems import is_plural
from validators.truth.claim import Claim
from validators.truth.parsed_text import Word, Words, content
from validators.truth.source import same_meaning, shared, source


def widened_scopes(claim: Claim) -> Iterator[Words]:
    """A model's word stands, except against "company-wide", "all stores" or a trial made wider."""
    is_firm = not claim.is_upheld or (claim.cited.has("trial") and not claim.is_summary)
    return (words for words in _scopes(claim) if is_firm or _is_sweeping(words))


def _is_sweeping(words: Words) -> bool:
    is_every = words[0].lower in ("all", "every", "entire") and words[-1].stem_in("places")
    is_large = words[-1].stem_in("large places") and any(w.lower == "the" for w in words)
    return is_every or is_large or words[-1].lower.endswith(("wide", "global", "globally"))


def _scopes(claim: Claim) -> Iterator[Words]:
    text = claim.text
    for word in text.words:
        known = word in claim.from_cited or word.stem in claim.setting.terms
        if describes_the_setting(word, claim):
            continue
        if word.written_in("reach"):
            if not known and not (word.lower.endswith("wide") and _is_total(claim)):
                yield [word]
        elif word.lower == "wide" and text.text[word.start - 1 : word.start] == "-":
            if not (_is_total(claim) or _is_about(text.before(word)[0], claim)):
                yield [*text.before(word), word]
        elif word.written_in("totality", "spread"):
            yield from filter(None, [_widened(word, claim) or _new_spread(word, claim)])
        elif word.text.endswith(("'s", "’s")) and _is_new_owner(word, claim):
            yield [word, *text.rest_of_phrase(word)]
        elif word.lower == "including":
            yield from filter(None, [_whole_of_a_part(word, claim)])


def describes_the_setting(word: Word, claim: Claim) -> bool:
    """As in "full-service hotel" and "a regional hospice", where the resume calls it so itself."""
    if not (
        word.written_in("reach") or (word.written_in("totality") and claim.text.is_hyphenated(word))
    ):
        return False
    pair = [each.stem for each in (word, *claim.text.after(word))]
    is_the_employer = pair[-1] in claim.setting.stems and claim.text.previous(word) in ("a", "an")
    lines = (*claim.setting.lines, *source(claim.resume.summary if is_the_employer else "").lines)
    return any([a.stem, b.stem] == pair for x in lines for a, b in pairwise(x.words))


def _is_new_owner(owner: Word, claim: Claim) -> bool:
    """As in "the firm's vans" for the person's own van, and "all the home's residents"."""
    lead_in = [word.lower for word in claim.text.before(owner, 2)]
    if lead_in[-1:] != ["the"] or owner in claim.from_cited or _is_total(claim):
        return False
    things = content(claim.text.rest_of_phrase(owner))
    is_theirs = any(word.lower in ("my", "own") for word in claim.cited.words)
    is_more = any(word not in claim.from_cited for word in things[-1:])
    is_more &= not any(word.lower == "our" for word in claim.cited.words)
    return lead_in[0] == "all" or (owner.stem_in("places") and (is_theirs or is_more))


def _whole_of_a_part(including: Word, claim: Claim) -> Words:
    """As in "organised the school's visits, including the farm trip", of one who did only that."""
    text = claim.text
    whole, rest = text.words[1 : including.index], text.words[including.index :]
    is_all = any(word.written_in("totality") for word in whole)
    is_a_list = any(word.lower == "and" for word in rest) and not is_all
    if claim.is_summary or is_a_list or len(claim.facts) != 1 or not claim.cited.lines:
        return []
    theirs = content(claim.cited.words[1:])
    kept = [word for word in whole if word in claim.alignment.kept and word in claim.named]
    told = source(text.span(rest)).backs(claim.cited.lines[0])
    is_all_of_it = sum(word in told for word in theirs) >= max(2, len(theirs) - 1)
    return [*whole, including] if is_all_of_it and not kept else []


def _new_spread(across: Word, claim: Claim) -> Words:
    """As in "across the application", where the fact speaks of one module."""
    rest = claim.text.rest_of_phrase(across)
    clause = claim.text.clause_of(across)
    origin = claim.origin([word for word in clause if word not in rest])
    things = list(takewhile(lambda word: word.is_content, rest[1:]))
    says_where = across.lower in ("across", "throughout") and claim.text.next(across) == "the"
    if not (origin and says_where and things) or _is_total(claim):
        return []
    is_new = source(origin.line.text).spells(claim.text).isdisjoint(things)
    return [across, rest[0], *things] if is_new and not things[-1].stem_in("periods") else []


def _is_total(claim: Claim) -> bool:
    """Whether the source itself speaks of a whole organisation."""
    return any(
        word.lower.endswith("wide")
        or word.lower == "global"
        or (word.written_in("totality", "spread") and any(map(_is_whole, line.after(word, 3))))
        for line in claim.cited.lines
        for word in line.words
        if not any(each.quantity or each.stem_in("periods") for each in line.after(word))
    )


def _is_whole(word: Word) -> bool:
    return word.stem_in("large places") or (word.stem_in("places") and not word.stem_in("periods"))


def _is_about(place: Word, claim: Claim) -> bool:
    """A source that is about the unit allows "unit-wide"."""
    narrowed = any(word.lower in ("one", "only") for word in claim.cited.words)
    return place.stem in claim.cited.stems and not narrowed


def _widened(word: Word, claim: Claim) -> Words:
    """The words of "every store" or "the entire company", if the source has less."""
    rest = claim.text.rest_of_phrase(word, through=("of",))[:5]
    things = content(rest)
    if not things or rest[0].quantity or (things[-1].stem_in("periods") and word.lower != "all"):
        return []
    if word.lower == "every" and _is_said_of_each(things[0], claim):
        return []
    is_universal = word.lower in ("all", "every")
    if is_universal and _only_some(things, claim):
        return [word, *rest]
    if word.lower == "all" and not claim.cited.has("totality"):
        return [word, *rest]
    is_a_quantifier = word.lower not in ("across", "throughout", "each", "full", "wide")
    is_a_quantifier &= not any(
        each.lower.startswith(("any", "every", "each")) for each in claim.cited.words
    )
    is_told = things[-1] in claim.from_cited
    is_told &= word.lower not in ("whole", "entire") or claim.cited.has("totality")
    if is_a_quantifier and not (is_told or _is_total(claim)):
        return [word, *rest]
    if more := next((w for w in things if is_plural(w.lower) and _only_one(w, claim)), None):
        return [word, *rest[: rest.index(more) + 1]]
    place = next((each for each in reversed(things) if each.stem_in("places")), None)
    if place is None or _is_total(claim):
        return []
    many = word.lower in ("every", "each") or is_plural(place.lower)
    evidence = claim.cited if is_universal or not many else claim.position
    known = [
        w
        for w in (*evidence.words, *(claim.setting.words if many else ()))
        if same_meaning(place, w) and w.stem_in("places")
    ]
    if any(is_plural(each.lower) or not many for each in known):
        return []
    is_large = place.stem_in("large places") and not (
        claim.is_summary and rest[0].lower in ("a", "an")
    )
    if not many and word.written_in("spread") and not is_large:
        return []
    return [word, *rest[: rest.index(place) + 1]]


def _is_said_of_each(thing: Word, claim: Claim) -> bool:
    return any(
        word.stem == thing.stem and line.previous(word) in ("each", "every")
        for line in claim.cited.lines
        for word in line.words
    )


def _only_some(things: Words, claim: Claim) -> bool:
    """Whether the source has "most customers", or a count of the places: "three schools"."""
    places = [word for word in things if word.stem_in("places")]
    if any(word.written_in("totality") for word in claim.cited.words):
        return False
    return any(
        (word.written_in("some") and shared(things, line.after(word, 4)))
        or (word.quantity and shared(places, line.after(word, 2)))
        for line in claim.cited.lines
        for word in line.words
    )


def _only_one(place: Word, claim: Claim) -> bool:
    """Whether the source has "one middle school" where the text has "schools"."""
    return any(
        word.lower in ("one", "single") and shared([place], line.after(word, 2))
        for line in claim.cited.lines
        for word in line.words
    )
