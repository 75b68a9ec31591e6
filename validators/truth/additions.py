"""What a text adds to its source: a stretch that renders none of it and stands in for none of it.

A paraphrase swaps new words for old ones, so it leaves some of the source's words out. An added
purpose, result, audience or list item leaves nothing out.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from domain.resume import Fact, Position
from validators.truth.anchors import from_posting, has_anchor, is_consequence, is_further, is_listed
from validators.truth.claim import Claim
from validators.truth.items import added_items
from validators.truth.movement import shows_change
from validators.truth.parsed_text import Word, Words, content, is_name
from validators.truth.parts import Part, parts
from validators.truth.source import source
from validators.truth.stand_ins import (
    is_off_the_subject,
    is_one_more,
    is_others_audience,
    is_pieced,
    is_planted,
    is_recruiters_word,
    is_shown,
    keeps_the_meaning,
    names_someone,
    replaced_by,
)

_ADVERB = re.compile(r"\w{3,}[^bipr]ly")
"""Not "assembly", "family", "supply" or "elderly"."""


def additions(claim: Claim) -> list[Words]:
    left_out = list(claim.alignment.left_out)
    found = []
    for words in _strangers(claim):
        if claim.is_summary and is_recruiters_word(words, claim):
            continue
        is_borrowed = fact_elsewhere(words, claim)
        if not is_borrowed and (replaced := replaced_by(words, left_out, claim)):
            left_out.remove(replaced)
        elif is_borrowed or not keeps_the_meaning(words, claim):
            found.append(words[1:] if words[0].lower == "and" else words)
    phrases = (phrase for part in parts(claim.text) for phrase in part.phrases[1:])
    audiences = (phrase for phrase in phrases if is_others_audience(phrase, claim))
    return [*found, *audiences, *added_items(claim), *_added_tools(claim)]


def _added_tools(claim: Claim) -> Iterator[Words]:
    """As in "laser-assisted scaling". A tool stands in for nothing."""
    for word in filter(claim.text.is_hyphenated, claim.new):
        if suffix := [each for each in claim.text.after(word) if each.written_in("by means of")]:
            yield [word, *suffix]


def fact_elsewhere(words: Words, claim: Claim) -> tuple[Position, Fact] | None:
    """The fact of another position that has all the new words, if they are more than one."""
    new = {word.stem for word in words if word in claim.new}
    facts = ((p, fact) for p in claim.resume.positions for fact in p.facts if len(new) > 1)
    return next(((p, fact) for p, fact in facts if new <= source(fact.text).stems), None)


def _strangers(claim: Claim) -> Iterator[Words]:
    """The stretches that the source does not account for, each as wide as it goes."""
    for part in parts(claim.text):
        head, *rest = part.phrases
        if any(is_new(part, claim) for is_new in (_is_new_statement, _is_extra_deed, _is_thin)):
            yield part.words
            continue
        if _has_new_object(part, claim) or _has_new_words(head, part, claim):
            yield head
        new = [p for p in rest if _has_new_words(p, part, claim) or _is_adrift(p, claim)]
        # "With a focus on safety" says little in either of its phrases.
        pairs = ([*a, *b] for a, b in pairwise(rest) if not (is_listed(b) or b[0].after_pause))
        yield from new or [pair for pair in pairs if _is_adrift(pair, claim)][:1]
    yield from ([word] for word in claim.text.content if _is_flourish(word, claim))


def _is_adrift(phrase: Words, claim: Claim) -> bool:
    """A phrase with no word of the facts, though a long job has a synonym for each of its own."""
    own = [w for w in content(phrase) if w not in claim.named and w not in claim.work_name]
    own = [w for w in own if w not in claim.alignment.swapped]
    is_telling = any(w.role == "specific" and not is_name(w) for w in own)
    return not claim.is_summary and is_telling and len(own) > 1 and not has_anchor(phrase, claim)


def _is_flourish(word: Word, claim: Claim) -> bool:
    """One word, slipped in among the source's own: "meticulously", "popular"."""
    text, alignment = claim.text, claim.alignment
    if claim.is_summary or word in alignment.kept or word in claim.work_name or is_name(word):
        return False
    if _ADVERB.fullmatch(word.lower):
        return not (word.written_in("modest", "periods", "alone") or word in claim.backed)
    if word in alignment.swapped or alignment.left_out:
        return False
    is_modifier = word in claim.new and not alignment.kept.isdisjoint(text.after(word))
    is_term = word.is_verb or word.after_pause or from_posting([word], claim)
    return is_modifier and not is_term and is_off_the_subject(word, claim)


def _is_statement(part: Part, claim: Claim) -> bool:
    """A further deed, a purpose or a result is a claim even in the plainest words."""
    is_deed_of_summary = claim.is_summary and part.function == "deed"
    return not (part.words[0].opens_sentence or part.function == "means" or is_deed_of_summary)


def _is_new_statement(part: Part, claim: Claim) -> bool:
    said = [w for w in content(part.words) if w is not part.verb or w in claim.new]
    said = [word for word in said if word not in claim.in_setting]
    # "Coached into the role" is the source's "trained up".
    is_retold = part.verb in claim.alignment.kept and all(word.role == "plain" for word in said)
    if is_retold and part.function == "deed" and not names_someone(part.words, claim):
        return False
    return _is_statement(part, claim) and bool(said) and not has_anchor(part.words, claim)


def _is_thin(part: Part, claim: Claim) -> bool:
    """A purpose or a result that only hangs on a word of the source: "building a loyal base of
    repeat customers".
    """
    if not is_consequence(part.words[0], claim) or any(word.quantity for word in part.words[2:]):
        return False
    if any(p.function in ("purpose", "result") for line in claim.cited.lines for p in parts(line)):
        return False
    told = claim.alignment.kept | claim.in_setting
    own = [word for word in content(part.words) if word not in told and word is not part.verb]
    is_an_effect = part.verb is not None and part.verb.stem_in("effects") and part.verb not in told
    is_an_effect &= not (claim.is_summary or any(word.quantity for word in part.words))
    if is_an_effect and not any(map(shows_change, claim.cited.lines)):
        return True
    return len(own) > 1 and len(own) > len(told.intersection(part.words))


def _is_extra_deed(part: Part, claim: Claim) -> bool:
    """The text tells more deeds than its source, and this one's verb and object are its own."""
    ours = [p for p in parts(claim.text) if p.function == "deed" and p.words[0].lower != "who"]
    theirs = [each for line in claim.cited.lines for each in parts(line)]
    if claim.is_summary or part not in ours or len(ours) <= len(theirs):
        return False
    alignment, head = claim.alignment, part.phrases[0]
    is_told = part.verb in alignment.kept | alignment.swapped or any(w.quantity for w in head)
    things = [word for word in content(head) if word is not part.verb]
    # "Underground electrical work" is told by its first word.
    telling = things[:1] if things and things[-1].lower == "work" else things[-1:]
    is_new = any(word not in claim.from_cited | claim.in_setting for word in telling)
    return is_new and part.verb is not None and not (is_told or alignment.left_out)


def _has_new_object(part: Part, claim: Claim) -> bool:
    """As in "and ran load testing for the site", where only the site is the source's."""
    head = part.phrases[0]
    said = (word for word in head if word is not part.verb and word not in claim.in_setting)
    is_new = any(word.role == "specific" for word in said) and not has_anchor(head, claim)
    return is_new and _is_statement(part, claim)


def _has_new_words(phrase: Words, part: Part, claim: Claim) -> bool:
    if claim.is_summary and (is_pieced(phrase, claim) or is_planted(phrase, claim)):
        return True
    # A summary leaves most of its facts out, so there is always a word to swap for.
    is_own = is_listed(phrase) and is_shown(phrase, claim)
    is_more = claim.is_summary and is_one_more(phrase) and not is_own
    is_more |= claim.is_summary and sum(word in claim.new for word in phrase) > 1
    swapped = () if is_more else claim.alignment.swapped
    new = [word for word in phrase if word in claim.new and word not in swapped]
    new = [w for w in new if not (w is part.verb and has_anchor(part.words, claim))]
    if not new:
        return _adds_in_plain_words(phrase, claim)
    if all(is_name(word) or _glosses_a_name(word, phrase, claim) for word in new):
        return False
    if len(new) > 1:
        return True
    if has_anchor(phrase, claim):
        is_item = is_listed(phrase) and new[0] is content(phrase)[0]
        return is_item or (claim.is_summary and from_posting(new, claim))
    is_aimed = is_further(phrase) or phrase[0].written_in("aiming") or phrase[0].opens_sentence
    is_one_of_several = sum(word in claim.new for word in part.words if word is not part.verb) > 1
    return (
        is_aimed or from_posting(new, claim) or (is_one_of_several and not claim.alignment.left_out)
    )


def _adds_in_plain_words(phrase: Words, claim: Claim) -> bool:
    """Words that fit any job still make a claim in some places."""
    first = phrase[0]
    said = [w for w in content(phrase) if w not in claim.backed and w not in claim.work_name]
    is_aimed = first.written_in("aiming") or first.lower in ("with", "and")
    is_audience = is_aimed and names_someone(phrase, claim)  # "for the company's owners"
    is_a_feat = any(word.quantity for word in phrase)  # "on the first submittal"
    is_a_grand_name = first.opens_sentence and len(said) > 2 and not claim.is_summary
    is_claim = is_audience or is_a_feat or is_a_grand_name
    return is_claim and bool(said) and not has_anchor(phrase, claim)


def _glosses_a_name(word: Word, phrase: Words, claim: Claim) -> bool:
    """The "message queue" of "a RabbitMQ message queue" says what the named thing is."""
    before = phrase[: phrase.index(word)][-2:]
    return any(is_name(w) and w in claim.from_cited and not w.text.istitle() for w in before)
