"""The noun phrases of a statement: what is left between verbs, praise and small words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from domain.verbs import Tense, form_of, verb_list
from planning.postings.cues import word_set

MAX_WORDS = 4

_WORD = r"\.?[^\W_](?:[\w+#]|[-.&'’](?=\w))*"
_INITIALS = r"\b[A-Z]/[A-Z]\b"


@dataclass(frozen=True)
class Token:
    text: str
    start: int
    named: bool
    """Its capitals or digits mark it as a name, and not merely as the start of a sentence."""

    @property
    def word(self) -> str:
        return self.text.lower().replace("’", "'")

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Phrase:
    text: str
    named: bool
    opens: bool = False
    """It starts a sentence, so its first capital proves nothing."""


@lru_cache(maxsize=4096)
def noun_phrases(statement: str) -> tuple[Phrase, ...]:
    runs = (_trimmed(run) for run in _runs(_tokens(statement)))
    return tuple(dict.fromkeys(_phrase(run, statement) for run in runs if _says_something(run)))


def opens_with_verb(statement: str) -> bool:
    words = (word for word in statement.lower().split()[:2] if not word.endswith("ly"))
    return _tense(next(words, "").strip(",:").split("/")[0]) not in (None, "past")


def content_words(statement: str) -> list[str]:
    """Its words, less the small ones and the praise."""
    tokens = (token for token in _tokens(statement) if not _is_adverb(token))
    return list(dict.fromkeys(token.word for token in tokens if not _is_filler(token.word)))


def is_plain_english(word: str) -> bool:
    """Whether a word is surely not a name, whatever its capitals."""
    endings = ("ing", "ion", "ions", "ment", "ance", "ence", "ship", "ics", "ive", "ical", "ial")
    word = word.lower()
    return word.endswith((*endings, "gy", "ty", "my")) or is_everyday(word) or bool(_tense(word))


def names_people(phrase: str) -> bool:
    return not word_set("people").isdisjoint(_singulars(phrase.lower().split()[-1]))


def is_everyday(word: str) -> bool:
    """Whether the word is too general to tell one trade from another."""
    word = word.lower()
    return _is_filler(word) or _is_common(word) or word in word_set("empty heads")


@cache
def _token_pattern() -> re.Pattern[str]:
    names = "|".join(sorted(word_set("joined names"), key=len, reverse=True))
    return re.compile(rf"(?i:\b(?:{names})\b)|{_INITIALS}|{_WORD}|\S")


def _tokens(statement: str) -> list[Token]:
    shouted = statement.isupper() and len(statement.split()) > 3
    found = list(_token_pattern().finditer(statement))
    tokens = []
    for index, match in enumerate(found):
        text = match[0]
        opens = index == 0 or found[index - 1][0] in ".:;!?-–—"
        marked = not text[1:].islower() and len(text) > 1 and not text[0].isdigit()
        capital = text[0].isupper() and (not opens or (len(text) == 1 and text not in "AI"))
        tokens.append(Token(text, match.start(), (marked or capital) and not shouted))
    return tokens


@lru_cache(maxsize=16384)
def _tense(word: str) -> Tense | None:
    if form := form_of(word):
        return "base" if word == form.base else form.tense
    endings: dict[str, Tense] = {"": "base", "s": "third person", "ing": "gerund", "ed": "past"}
    return next((tense for end, tense in endings.items() if _base(word, end)), None)


def _base(word: str, ending: str) -> str | None:
    """The word as one of the verbs that only postings use."""
    if not word.endswith(ending):
        return None
    stem = word.removesuffix(ending)
    spellings = (stem, f"{stem}e", stem.removesuffix("e"), re.sub("ie?$", "y", stem))
    known = spellings if ending else (stem,)
    return next((base for base in known if base in word_set("verbs")), None)


def _may_be_noun(word: str) -> bool:
    nouns = (verb_list("also nouns"), word_set("also nouns"))
    return any(spelling in each for each in nouns for spelling in _singulars(word))


def _singulars(word: str) -> tuple[str, ...]:
    return word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)


def _is_common(word: str) -> bool:
    return not word_set("common nouns").isdisjoint(_singulars(word))


@lru_cache(maxsize=16384)
def _is_filler(word: str) -> bool:
    lists = ("determiners", "joiners", "before verbs", "function words", "qualifiers", "frames")
    return (
        any(word in word_set(name) for name in lists)
        or not re.search(r"[^\W\d_]", word)
        or re.match(r"[\d.]+(?:-|(?:st|nd|rd|th|k|m|bn|x)\+?$)", word) is not None
        or word.endswith("'s")
    )


def _runs(tokens: list[Token]) -> Iterator[list[Token]]:
    """Split at every word that cannot be part of a skill's name."""
    run: list[Token] = []
    verb_due = True
    lead: Tense | None = None
    for index, token in enumerate(tokens):
        following = tokens[index + 1].word if index + 1 < len(tokens) else "."
        joins = token.word in word_set("joiners") or token.word == ","
        parallel = not run and index > 0 and _is_parallel(tokens[index - 1], token, following, lead)
        is_verb = _is_verb(token, following, verb_due or parallel, bool(run))
        adverb = _is_adverb(token)
        if run and run[-1].named and token.text.isdigit() and following not in word_set("frames"):
            run.append(token)  # ISO 9001
        elif is_verb or adverb or (_is_filler(token.word) and not (run and token.text == "A")):
            yield run
            run = []
        else:
            run.append(token)
        if is_verb:
            lead = _tense(token.word)
        # `Plan, build and test`: a verb is still due after a verb and its comma.
        chained = is_verb and (following in word_set("joiners") or following == ",")
        starts_clause = token.word in word_set("before verbs") or token.word in ".;:"
        verb_due = starts_clause or chained or (verb_due and (joins or adverb))
    yield run


def _is_acronym(token: Token) -> bool:
    return token.named and token.text.isupper() and len(token.text) > 1


def _is_adverb(token: Token) -> bool:
    return (
        token.word.endswith("ly") and not token.named and token.word not in word_set("nouns in -ly")
    )


def _is_parallel(previous: Token, token: Token, following: str, lead: Tense | None) -> bool:
    """`Greet guests and process payments`: a second verb in the first one's tense."""
    joined = previous.word in word_set("joiners") or previous.word == ","
    has_object = following[0].isalnum() and following not in word_set("joiners")
    return joined and has_object and lead is not None and _tense(token.word) == lead


def _is_verb(token: Token, following: str, verb_due: bool, inside_phrase: bool) -> bool:
    word = token.word
    tense = _tense(word)
    if token.named and (tense != "gerund" or word in word_set("activities") or inside_phrase):
        return False
    if tense is None:
        return _looks_like_verb(word, following, inside_phrase)
    if following in word_set("determiners") and following != "that":
        return not (inside_phrase and _may_be_noun(word))
    if tense == "gerund":
        return _takes_object(word, following, inside_phrase)
    if tense == "past":
        return word not in word_set("participles") and not _may_be_noun(word)
    if not _may_be_noun(word):
        return True
    return verb_due and following not in verb_list("compound heads") and following != ":"


def _looks_like_verb(word: str, following: str, inside_phrase: bool) -> bool:
    """For a word that no lexicon has."""
    if re.fullmatch(r"[a-z]{3,}[^e]ed", word):
        return word not in word_set("participles")
    if not re.fullmatch(r"[a-z]{3,}ing", word) or inside_phrase or not following[0].isalnum():
        return False
    return following not in word_set("joiners") and _takes_object(word, following, inside_phrase)


def _takes_object(gerund: str, following: str, inside_phrase: bool) -> bool:
    if gerund in word_set("fields") or following in (".", "experience", "skills"):
        return False
    if gerund in word_set("activities"):
        ends_phrase = _is_filler(following) and following not in word_set("qualifiers")
        describes = following in verb_list("compound heads") or following in word_set("kit")
        return not (ends_phrase or inside_phrase or describes)
    closes = not following[0].isalnum() or following in word_set("joiners") | word_set("frames")
    return not (inside_phrase and closes)


def _trimmed(run: list[Token]) -> list[Token]:
    if run and run[-1].word in word_set("papers"):
        return run[:-1] if len(run) == 1 or _can_end(run[-2]) else run[-MAX_WORDS:]
    while run and not _can_end(run[-1]):
        run = run[:-1]
    return run if len(run) <= MAX_WORDS else run[1 - MAX_WORDS :]


def _can_end(token: Token) -> bool:
    if token.word in word_set("empty heads") or token.word.endswith(("-based", "-related")):
        return False
    word = token.word.rsplit("-")[-1]
    if token.named or " " in word or word in word_set("nouns like adjectives"):
        return True
    adjective = word.endswith(tuple(word_set("adjective endings"))) and not word.endswith("ment")
    modifier = "-" in token.word and word.endswith(tuple(word_set("modifier endings")))
    return not (adjective or (modifier and token.word not in word_set("traits")))


def _says_something(run: list[Token]) -> bool:
    words = " ".join(token.word for token in run)
    if not run or words in word_set("never keywords") or len(words) > 50:
        return False
    if len(words) == 1:
        return run[0].named
    return len(run) > 1 or not _is_common(words) or _is_acronym(run[0])


def _phrase(run: list[Token], statement: str) -> Phrase:
    text = statement[run[0].start : run[-1].end]
    opens = text[0].isupper() and not run[0].named
    return Phrase(text, any(token.named for token in run), opens)
