"""Action verbs: their tenses, their categories, and whether openers can all differ in category."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Literal

from language.word_lists import word_set
from language.words import compounds

CATEGORIES = ("Built", "Led", "Managed", "Improved", "Collaborated")

Tense = Literal["past", "base", "third person", "gerund"]
Categories = frozenset[str]

verb_list = partial(word_set, Path(__file__).with_name("data") / "verbs.txt")


@dataclass(frozen=True)
class Form:
    tense: Tense
    base: str
    past: str
    categories: Categories


def inflections(base: str) -> dict[Tense, str]:
    """How a regular verb is spelt in each tense."""
    stem = base + base[-1] if base in verb_list("doubles its last letter") else base
    y_as_i = re.sub("(?<=[^aeiou])y$", "i", stem)
    takes_es = re.search("(s|x|z|ch|sh|o|[^aeiou]y)$", base)
    return {
        "base": base,
        "past": f"{y_as_i.removesuffix('e')}ed",
        "third person": f"{y_as_i[: len(base)]}es" if takes_es else f"{base}s",
        "gerund": f"{re.sub('(?<!e)e$', '', stem)}ing",
    }


@cache
def _forms() -> dict[str, Form]:
    irregular = dict(pair.split() for pair in verb_list("irregular"))
    bases = verb_list("uncategorised").union(irregular, *map(verb_list, CATEGORIES))
    forms: dict[str, Form] = {}
    for listed in sorted(bases):
        categories = frozenset(name for name in CATEGORIES if listed in verb_list(name))
        for base in {listed, re.sub("(?<=[iy])ze$", "se", listed)}:
            spellings = inflections(base)
            past = spellings["past"] = irregular.get(base, spellings["past"])
            for tense in ("base", "third person", "gerund", "past"):
                # `found` is a base and a past; a resume means the past.
                if tense == "past" or spellings[tense] not in forms:
                    forms[spellings[tense]] = Form(tense, base, past, categories)
    return forms


def form_of(word: str) -> Form | None:
    """The lexicon's entry for a word, looking past `co-` and `re-` where it must."""
    word = word.lower()
    return _forms().get(word) or _forms().get(re.sub("^(co|re|self|cross)-", "", word))


def opener(text: str) -> str:
    first = text.split(maxsplit=1)
    return first[0].rstrip(",;:.").split("/")[0] if first else ""


def is_past_action(word: str) -> bool:
    """By the lexicon. An `-ed` word that it does not list counts as a past-tense action."""
    if word.lower() in verb_list("not actions"):
        return False
    if form := form_of(word):
        return form.tense == "past"
    return re.fullmatch(r"[a-z-]*[aeiouy][a-z-]*ed", word.lower()) is not None


def categories_of(word: str) -> Categories:
    """Empty for a verb with no category, which collides with nothing."""
    form = form_of(word)
    return form.categories if form else frozenset()


@lru_cache(maxsize=4096)
def shown_by(text: str) -> Categories:
    """The categories that a fact shows: its opener's, and those of later verbs."""
    later = (form_of(word) for word in compounds(text) if word.islower())
    verbs = (form for form in later if form and form.tense in ("past", "gerund"))
    return categories_of(opener(text)).union(*(form.categories for form in verbs))


def assignments(openers: Sequence[Categories]) -> Iterator[tuple[str | None, ...]]:
    """Every way to give each opener one of its categories, and no category twice."""
    if not openers:
        yield ()
        return
    for earlier in assignments(openers[:-1]):
        if not openers[-1]:
            yield (*earlier, None)
        for category in CATEGORIES:
            if category in openers[-1] and category not in earlier:
                yield (*earlier, category)


def assign(openers: Sequence[Categories]) -> tuple[str | None, ...] | None:
    """One such way, or None when a category would have to repeat."""
    return next(assignments(openers), None)


@lru_cache(maxsize=65536)
def repeats(openers: tuple[Categories, ...]) -> int:
    """How many openers are left without a category of their own, at best."""
    if assign(openers) is not None:
        return 0
    return 1 + min(repeats(openers[:i] + openers[i + 1 :]) for i in range(len(openers)))
