"""What kind of word a word is, as far as lists and endings can tell."""

import re
from functools import cache, lru_cache

from language.stems import singulars
from language.verbs import Tense, form_of, inflections, verb_list
from language.words import compounds
from matching.postings.cues import word_set


def is_everyday(word: str) -> bool:
    """Whether the word is too general to tell one trade from another."""
    word = word.lower()
    return is_filler(word) or is_common(word) or word in word_set("empty heads")


def all_everyday(text: str) -> bool:
    return all(map(is_everyday, compounds(text)))


def is_plain_english(word: str) -> bool:
    """Whether a word is surely not a name, whatever its capitals."""
    endings = ("ing", "ion", "ions", "ment", "ance", "ence", "ship", "ics", "ive", "ical", "ial")
    word = word.lower()
    return word.endswith((*endings, "gy", "ty", "my")) or is_everyday(word) or bool(tense_of(word))


def names_people(phrase: str) -> bool:
    last = "".join(compounds(phrase.lower())[-1:])
    return not word_set("people").isdisjoint(singulars(last))


def opens_with_verb(statement: str) -> bool:
    words = (word for word in compounds(statement.lower())[:2] if not word.endswith("ly"))
    return tense_of(next(words, "")) not in (None, "past")


@lru_cache(maxsize=16384)
def is_filler(word: str) -> bool:
    lists = ("determiners", "joiners", "before verbs", "function words", "qualifiers", "frames")
    return (
        any(word in word_set(name) for name in lists)
        or not re.search(r"[^\W\d_]", word)
        or re.match(r"[\d.]+(?:-|(?:st|nd|rd|th|k|m|bn|x)\+?$)", word) is not None
        or word.endswith("'s")
    )


def is_common(word: str) -> bool:
    return not word_set("common nouns").isdisjoint(singulars(word))


def may_be_noun(word: str) -> bool:
    nouns = (verb_list("also nouns"), word_set("also nouns"))
    return any(spelling in each for each in nouns for spelling in singulars(word))


def tense_of(word: str) -> Tense | None:
    """By the lexicon of action verbs, and the verbs that only postings use."""
    if form := form_of(word):
        return "base" if word == form.base else form.tense
    return _posting_verbs().get(word)


@cache
def _posting_verbs() -> dict[str, Tense]:
    return {
        spelling: tense
        for base in word_set("verbs")
        for tense, spelling in inflections(base).items()
    }
