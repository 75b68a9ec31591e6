"""How a stretch of a text is joined to the rest, and whether any of it comes from the source."""

from functools import lru_cache

from validators.truth.claim import Claim
from validators.truth.parsed_text import Word, Words
from validators.truth.parts import parts
from validators.truth.source import source


def has_anchor(words: Words, claim: Claim) -> bool:
    return any(_is_anchor(word, claim) for word in words)


def _is_anchor(word: Word, claim: Claim) -> bool:
    """A synonym for a verb is none: "checked" renders half the verbs there are."""
    if word.quantity:
        is_idiom = word.quantity.kind == "ordinal" or word.lower.endswith("single")
        return not is_idiom or word in claim.named
    if claim.is_summary and not is_consequence(word, claim):
        return word.is_content and word in claim.backed and not word.stem_in("summary words")
    return word in claim.alignment.kept and (word in claim.named or not word.is_verb)


def is_consequence(word: Word, claim: Claim) -> bool:
    """Whether the word stands in a purpose or a result. These must come from the very fact."""
    part = next(part for part in parts(claim.text) if word in part.words)
    opener = next((each for each in part.words if each.lower != "and"), word)
    is_comment = claim.is_summary and opener.is_verb and not opener.stem_in("effects")
    is_comment |= part.verb is not None and part.verb.lower.startswith("includ")
    return part.function in ("purpose", "result") and not is_comment


def is_listed(words: Words) -> bool:
    follows_a_comma = words[0].after_pause and not words[0].opens_sentence
    return words[0].lower in ("and", "or") or (follows_a_comma and words[0].role != "joint")


def is_further(words: Words) -> bool:
    """Whether the words are one more thing done, used or achieved."""
    return is_listed(words) or words[0].written_in("adding")


def from_posting(words: Words, claim: Claim) -> bool:
    """Whether the posting has all that is new in the words."""
    theirs = _vocabulary(f"{posting.title}\n{posting.text}") if (posting := claim.posting) else ()
    new = [word for word in words if word in claim.new]
    return bool(new) and all(word.stem in theirs for word in new)


@lru_cache(maxsize=32)
def _vocabulary(posting: str) -> frozenset[str]:
    return source(*posting.splitlines()).stems
