"""What a text adds to its source: a stretch that renders none of it and stands in for none of it.

A paraphrase swaps new words for old ones, so it leaves some of the source's words out. An added
purpose, result, audience or list item leaves nothing out.
"""

from collections.abc import Iterator
from functools import lru_cache

from domain.resume import Fact, Position
from validators.truth.claim import Claim
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name
from validators.truth.parts import Part, parts
from validators.truth.source import source

_SAME_SUBJECT, _SAME_ITEM = 0.15, 0.3
"""How close a stretch must be to the words that it replaces; more, if it is one more thing said."""
_SAME_FIELD, _SAME_SKILL = 0.3, 0.42
"""How close a summary's own words must be to some phrase of the resume; more, in a list."""
_FURTHER = (
    "and",
    "or",
    "plus",
    "including",
    "while",
    "using",
    "via",
    "through",
    "with",
    "to",
    "so",
)
_AIMED = ("for", "to", "across", "throughout", "among", "alongside", "by")


def additions(claim: Claim) -> list[Words]:
    left_out = list(claim.alignment.left_out)
    found = []
    for words in _strangers(claim):
        if claim.is_summary and _is_recruiters_word(words, claim):
            continue
        if not fact_elsewhere(words, claim) and (replaced := _replaced_by(words, left_out, claim)):
            left_out.remove(replaced)
        else:
            found.append(words[1:] if words[0].lower == "and" else words)
    return found


def fact_elsewhere(words: Words, claim: Claim) -> tuple[Position, Fact] | None:
    """The fact of another position that has all the new words, if they are more than one."""
    new = {word.stem for word in words if word in claim.new}
    facts = ((p, fact) for p in claim.resume.positions for fact in p.facts if len(new) > 1)
    return next(((p, fact) for p, fact in facts if new <= source(fact.text).stems), None)


def from_posting(words: Words, claim: Claim) -> bool:
    theirs = _vocabulary(f"{posting.title}\n{posting.text}") if (posting := claim.posting) else ()
    new = [word for word in words if word in claim.new]
    return bool(new) and all(word.stem in theirs for word in new)


@lru_cache(maxsize=32)
def _vocabulary(posting: str) -> frozenset[str]:
    return source(*posting.splitlines()).stems


def _strangers(claim: Claim) -> Iterator[Words]:
    """The stretches that the source does not account for, each as wide as it goes."""
    for part in parts(claim.text):
        head, *rest = part.phrases
        if _is_new_statement(part, claim):
            yield part.words
            continue
        if (_is_statement(part, claim) and _is_new_object(head, part, claim)) or _has_new_words(
            head, part, claim
        ):
            yield head
        yield from (phrase for phrase in rest if _has_new_words(phrase, part, claim))


def _is_statement(part: Part, claim: Claim) -> bool:
    """A further deed, a purpose or a result is a claim even in the plainest words."""
    is_deed_of_summary = claim.is_summary and part.function == "deed"
    return not (part.words[0].opens_sentence or part.function == "means" or is_deed_of_summary)


def _is_new_statement(part: Part, claim: Claim) -> bool:
    said = [w for w in content(part.words) if w is not part.verb or w in claim.new]
    said = [word for word in said if word not in claim.in_setting]
    return _is_statement(part, claim) and bool(said) and not _has_anchor(part.words, claim)


def _is_new_object(head: Words, part: Part, claim: Claim) -> bool:
    said = (w for w in head if w is not part.verb and w not in claim.in_setting)
    return any(word.role == "specific" for word in said) and not _has_anchor(head, claim)


def _has_new_words(phrase: Words, part: Part, claim: Claim) -> bool:
    new = [w for w in phrase if w in claim.new and w not in claim.alignment.swapped]
    new = [w for w in new if not (w is part.verb and _has_anchor(part.words, claim))]
    if not new:
        return _is_bare_adjunct(phrase, claim)
    if all(is_name(word) or _glosses_a_name(word, phrase, claim) for word in new):
        return False
    if len(new) > 1:
        return True
    if _has_anchor(phrase, claim):
        is_item = _is_listed(phrase) and new[0] is content(phrase)[0]
        return is_item or (claim.is_summary and from_posting(new, claim))
    is_aimed = _is_further(phrase) or phrase[0].lower in _AIMED or phrase[0].opens_sentence
    return is_aimed or from_posting(new, claim)


def _is_bare_adjunct(phrase: Words, claim: Claim) -> bool:
    """As in "for the company's owners": plain words, but someone or somewhere new."""
    said = [word for word in content(phrase) if word not in claim.backed]
    is_first = any(word.quantity for word in phrase)
    names_someone = any(word.stem_in("served", "staff", "bosses", "onlookers") for word in said)
    is_aimed = phrase[0].lower in (*_AIMED, "with") and names_someone
    return (is_aimed or is_first) and bool(said) and not _has_anchor(phrase, claim)


def _glosses_a_name(word: Word, phrase: Words, claim: Claim) -> bool:
    """The "message queue" of "a RabbitMQ message queue" says what the named thing is."""
    before = phrase[: phrase.index(word)][-2:]
    return any(is_name(w) and w in claim.from_cited and not w.text.istitle() for w in before)


def _is_listed(words: Words) -> bool:
    follows_a_comma = words[0].after_pause and not words[0].opens_sentence
    return words[0].lower in ("and", "or") or (follows_a_comma and words[0].role != "joint")


def _is_further(words: Words) -> bool:
    return _is_listed(words) or words[0].lower in (*_FURTHER, "that", "which")


def _has_anchor(words: Words, claim: Claim) -> bool:
    return any(_is_anchor(word, claim) for word in words)


def _is_anchor(word: Word, claim: Claim) -> bool:
    if word.quantity:
        return word.quantity.kind != "ordinal" or word in claim.named
    if claim.is_summary and not _is_consequence([word], claim):
        return word.is_content and word in claim.backed and not word.stem_in("summary words")
    return word in claim.alignment.kept and (word in claim.named or not word.is_verb)


def _is_consequence(words: Words, claim: Claim) -> bool:
    """Whether the words stand in a purpose or a result. These come from the very fact."""
    part = next(part for part in parts(claim.text) if words[0] in part.words)
    is_comment = claim.is_summary and part.words[0].is_verb and not part.words[0].stem_in("effects")
    return part.function in ("purpose", "result") and not is_comment


def _replaced_by(words: Words, left_out: list[Words], claim: Claim) -> Words | None:
    """The source's words, left out of the text, that these say in another way."""
    new = [word for word in words if word in claim.new]
    is_further = _is_further(words)
    if not claim.closeness:
        if _is_listed(words) and from_posting(words, claim) and len(new) > 1:
            return None
        telling = (each for each in left_out if not is_further or _tells(each))
        if _is_a_deed(words, claim.text):
            lines = claim.cited.lines
            telling = (each for each in telling if any(_is_a_deed(each, line) for line in lines))
        elif all(words[0] is not part.words[0] for part in parts(claim.text)):
            telling = (each for each in telling if each[0] not in claim.alignment.omitted)
        return next((each for each in telling if 2 * len(each) >= len(new)), None)
    close, said = claim.closeness, _spaced(content(words))
    best = max(left_out, key=lambda each: close(said, _spaced(each)), default=None)
    least = _SAME_ITEM if is_further else _SAME_SUBJECT
    return best if best and close(said, _spaced(best)) >= least else None


def _is_a_deed(words: Words, text: ParsedText) -> bool:
    """Whether the words hold the verb of a deed other than the text's first."""
    return any(part.function == "deed" and part.verb in words for part in parts(text)[1:])


def _tells(words: Words) -> bool:
    return any(word.role == "specific" for word in words)


def _is_recruiters_word(words: Words, claim: Claim) -> bool:
    """A summary names a field or a skill in words of its own: "law enforcement" for the police."""
    new = [word for word in words if word in claim.new]
    if words[0].lower in ("for", "across", "throughout") or _is_consequence(words, claim):
        return False
    if not new:
        return not _tells([w for w in words if not w.stem_in("summary words")])
    if not claim.closeness:
        return not from_posting(words, claim) and len(new) < (2 if _is_listed(words) else 3)
    # "Articulated buses" is close to "buses" whether or not the buses bent.
    said = _spaced(new if _has_anchor(words, claim) else content(words))
    least = _SAME_SKILL if _is_listed(words) else _SAME_FIELD
    theirs = (content(p) for line in claim.position.lines for p in line.phrases)
    return any(claim.closeness(said, _spaced(each)) >= least for each in theirs if each)


def _spaced(words: Words) -> str:
    return " ".join(word.text for word in words)
