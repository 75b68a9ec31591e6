"""One more item, paired with one of the source's: "seals and contents" for "seals"."""

from collections.abc import Iterator
from itertools import takewhile

from language.verbs import form_of
from validators.truth.claim import Claim
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name
from validators.truth.parts import parts
from validators.truth.source import same_meaning, source
from validators.truth.stand_ins import is_in_a_deed

_LINKS = ("and", "or")
_LONGEST_ITEM = 3


def added_items(claim: Claim) -> Iterator[Words]:
    """Each item that renders nothing, where the source's own list has none left to render."""
    kept = claim.alignment.kept
    for left, right in _pairs(claim.text):
        are_verbs = bool(left) and _is_verb(left[0], claim.text)
        if twin := next((word for word in left if word in kept), None):
            item = _unrendered(right, twin, claim)
            unkept = list(takewhile(lambda word: word not in kept and word.is_content, right))
            slipped = item if claim.is_summary else unkept
            if rest := right[len(slipped) :]:
                yield from [slipped] if slipped and _is_slipped_in(twin, rest[0], claim) else []
            elif item == right and _is_unmatched(item, twin, are_verbs, claim):
                yield item
        elif are_verbs and right[0] not in kept and _has_one_verb(right[0], claim):
            yield left
        is_new = left and right[0] in kept and _unrendered(left, right[0], claim) == left
        if is_new and _is_unmatched(left, right[0], are_verbs, claim):
            yield left[::-1]


def _pairs(text: ParsedText) -> Iterator[tuple[Words, Words]]:
    """The two sides of each link, nearest word first. A whole further deed is no item."""
    for part in parts(text):
        for link in (word for word in part.words if word.lower in _LINKS and word.index):
            last, first = text.before(link)[0], next(iter(text.after(link)), link)
            left = _telling(text.phrase_of(last))
            right = _telling(text.rest_of_phrase(first if first.role == "joint" else link))
            if not (left and right) or first.lower in ("is", "are", "has", "have"):
                continue
            is_a_deed = link is part.words[0] or (first.role == "plain" and form_of(first.lower))
            takes_an_object = first.is_content and text.next(first) in ("the", "a", "an")
            if _is_verb(last, text) and (form_of(first.lower) or first.is_verb or takes_an_object):
                yield [last], [first]
            elif not (is_a_deed or link.after_pause):
                yield [word for word in left if not _is_verb(word, text)][::-1], right


def _telling(words: Words) -> Words:
    return [word for word in words if word.is_content or word.quantity]


def _is_verb(word: Word, text: ParsedText) -> bool:
    """A part's own verb, or the next of a chain: "helped install", "hire, train"."""
    verbs = {part.verb for part in parts(text)}
    chain = (each for each in text.before(word) if word.after_pause or each.stem_in("sharing"))
    return word in verbs or (not verbs.isdisjoint(chain) and form_of(word.lower) is not None)


def _unrendered(side: Words, twin: Word, claim: Claim) -> Words:
    """Its words up to one that renders something. Names and numbers have their own rules."""
    told = claim.alignment.kept | {word for word in claim.named if word.role == "specific"}
    if claim.is_summary:
        own = source(*(line.text for line, _ in _originals(twin, claim))).backs(claim.text)
        stock = (word for word in side if word.stem_in("summary words", "other times"))
        told = (claim.alignment.kept & own).union(claim.named, stock)
    told |= claim.in_setting.union(claim.work_name)
    item = list(takewhile(lambda w: not (w in told or w.quantity or is_name(w)), side))
    return item if len(item) <= _LONGEST_ITEM else []


def _originals(word: Word, claim: Claim) -> list[tuple[ParsedText, Word]]:
    pairs = [(line, each) for line in claim.cited.lines for each in line.content]
    exact = [(line, each) for line, each in pairs if each.stem == word.stem]
    return exact or [(line, each) for line, each in pairs if same_meaning(word, each)]


def _is_slipped_in(twin: Word, shared: Word, claim: Claim) -> bool:
    """As in "residential and commercial systems", where the source has "residential systems"."""
    return any(
        same_meaning(shared, each)
        for line, word in _originals(twin, claim)
        for each in line.rest_of_phrase(word)[:1]
    )


def _has_one_verb(second: Word, claim: Claim) -> bool:
    """Whether a bullet's two opening verbs both stand for the one verb of its fact."""
    origin = claim.origin(claim.text.rest_of_phrase(second))
    if claim.is_summary or second.index != 2 or origin is None:
        return False
    opening = origin.line.words[1:4]
    is_single = not any(word.lower in _LINKS or word.after_pause for word in opening)
    return is_single and len(parts(origin.line)) == 1 and origin.line.words[0].is_content


def _is_unmatched(item: Words, twin: Word, are_verbs: bool, claim: Claim) -> bool:
    """Whether the source pairs the twin with nothing that the item could be a name for."""
    # Outside a deed, a summary gathers its lists from the whole resume.
    if claim.is_summary and not (are_verbs or is_in_a_deed(item[0], claim)):
        return False
    originals = _originals(twin, claim)
    # A comma alone pairs no verbs.
    pairs = [each for each in originals if not are_verbs or _has_a_link(each[0])]
    siblings = (content(phrase) for line, word in pairs for phrase in _siblings(word, line))
    spare = claim.alignment.spare
    return bool(originals) and all(each and spare.isdisjoint(each) for each in siblings)


def _has_a_link(line: ParsedText) -> bool:
    return any(w.lower in _LINKS or (w.after_pause and w.is_verb) for w in line.words[1:])


def _siblings(word: Word, line: ParsedText) -> list[Words]:
    """The phrases of its line that a comma or a link joins, other than its own."""
    phrases, own = line.phrases, line.phrase_of(word)
    starts = (phrase[0] for phrase in phrases)
    listed = {n for n, w in enumerate(starts) if n and (w.lower in _LINKS or w.after_pause)}
    return [each for n, each in enumerate(phrases) if each is not own and {n, n + 1} & listed]
