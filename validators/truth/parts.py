"""A text divided by what each stretch does: tells a deed, or its means, purpose or result."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from language.verbs import form_of
from validators.truth.parsed_text import ParsedText, Word, Words, content, split

Function = Literal["deed", "means", "purpose", "result"]

_LINKS = frozenset({"and", "or", "while", "whilst", "then", "but", "plus"})
_RELATIVES = frozenset({"that", "which", "thereby", "thus"})


@dataclass(frozen=True, eq=False)
class Part:
    """One verb and what hangs on it. A `result` may only be a comment: ", using a scan tool"."""

    function: Function
    words: Words

    @property
    def verb(self) -> Word | None:
        first = next((w for w in content(self.words) if not w.lower.endswith("ly")), None)
        return first if first and (first.is_verb or form_of(first.lower)) else None

    @property
    def phrases(self) -> list[Words]:
        """The first has the verb and its object. "Of" joins: "a review of the accounts" is one."""
        return split(self.words, _opens_phrase)


@lru_cache(maxsize=8192)
def parts(text: ParsedText) -> list[Part]:
    found: list[tuple[Function, list[Word]]] = []
    for word in text.words:
        current = found[-1][0] if found else "deed"
        is_opened = bool(found) and not content(found[-1][1]) and not word.opens_sentence
        if not is_opened and (function := _opened_by(word, text, current)):
            found.append((function, []))
        found[-1][1].append(word)
    return [Part(*each) for each in found]


def _opens_phrase(word: Word) -> bool:
    return word.after_pause or (word.role == "joint" and word.lower != "of")


def _opened_by(word: Word, text: ParsedText, current: Function) -> Function | None:
    if word.opens_sentence or word.lower in ("who", "where"):
        return "deed"
    if word.lower == "and" and text.next(word) in ("has", "holds", "brings"):
        return "deed"
    if word.lower in _RELATIVES:
        points = word.lower == "that" and any(
            w.written_in("prepositions") for w in text.before(word)
        )
        asks = (
            word.lower == "which" and text.previous(word).endswith("ing") and not word.after_pause
        )
        return None if points or asks else "result"  # "in that time", "deciding which"
    if word.lower == "so" or (word.lower == "to" and _is_infinitive(word, text)):
        return "purpose"
    if (
        word.after_pause
        and word.lower in ("all", "each")
        and any(w.is_verb for w in text.after(word))
    ):
        return "result"
    return _opened_by_verb(word, text, current)


def _opened_by_verb(word: Word, text: ParsedText, current: Function) -> Function | None:
    is_adverb = word.after_pause and word.lower.endswith("ly")
    verb = text.verb_after(word) if word.role == "joint" or is_adverb else word
    if verb is None or (verb is word and not verb.is_verb):
        return None
    is_gerund = verb.lower.endswith("ing")
    if word.lower in ("by", "through") and is_gerund:
        return "means"
    # With no object, "picking" in "receiving, picking and loading" is one item of a list.
    has_object = any(not w.after_pause and w.lower not in _LINKS for w in text.after(verb))
    has_object |= text.next(verb) == "and" and _has_object_after_two(verb, text)
    if word.lower in _LINKS and not is_gerund:
        return "deed"
    if word.lower in _LINKS and has_object and (current != "deed" or word.lower == "while"):
        return "deed" if word.lower == "while" else current
    if word.after_pause and (word is verb or is_adverb) and has_object:
        return "result" if is_gerund else "deed"
    return None


def _has_object_after_two(verb: Word, text: ParsedText) -> bool:
    """As in "growing and splitting cells"."""
    rest = text.after(verb, 3)
    return (
        len(rest) == 3 and rest[1].is_verb and rest[2].role != "joint" and not rest[2].after_pause
    )


def _is_infinitive(to: Word, text: ParsedText) -> bool:
    verb = next(iter(text.after(to)), None)
    if verb is None or not verb.text.islower() or not verb.is_content or text.is_hyphenated(to):
        return False
    if verb.lower.endswith(("ed", "ing")) or (verb.lower[-1] == "s" and verb.lower[-2:] != "ss"):
        return False
    if any(word.lower == "from" for word in text.before(to, 4)) and not text.before(to)[0].quantity:
        return False
    if any(word.lower in ("how", "what", "which", "whether") for word in text.before(to, 3)):
        return False
    following = [word for word in text.after(verb) if not word.after_pause]
    is_known = bool(form_of(verb.lower)) or verb.stem_in("plain verbs", "up", "down", "better")
    return any(is_known or word.role == "article" for word in following)
