"""The noun phrases of a statement: what is left between verbs, praise and small words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from language.terms import aliases
from language.verbs import Tense, verb_list
from language.word_lists import any_of
from language.words import COMPOUND
from matching.postings.cues import word_set
from matching.postings.word_classes import is_common, is_filler, may_be_noun, tense_of

MAX_WORDS = 4

_NAMES = any_of(word_set("joined names"))
# A name of several words, initials such as A/B, a word, or a mark of punctuation.
_TOKEN = re.compile(rf"(?i:\b{_NAMES}\b)|\b[A-Z]/[A-Z]\b|{COMPOUND.pattern}|\S", re.VERBOSE)
_FRAME_AT_END = re.compile(
    r"(?i)[ ,(]+(?:experience|skills?|knowledge|background|expertise|is|are|would|required"
    r"|preferred|essential|desirable|a plus)\b"
)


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


def content_words(statement: str) -> list[str]:
    """Its words, less the small ones and the praise."""
    tokens = (token for token in _tokens(statement) if not _is_adverb(token))
    return list(dict.fromkeys(token.word for token in tokens if not is_filler(token.word)))


def core(statement: str) -> str:
    """Without its frame: `Two years of experience in food service required` is `food service`."""
    tokens = [t for t in _tokens(statement) if not (is_filler(t.word) or _is_adverb(t))]
    if not tokens:
        return statement
    tail = _FRAME_AT_END.search(statement, tokens[-1].end)
    return statement[tokens[0].start : tail.start() if tail else None]


def _tokens(statement: str) -> list[Token]:
    shouted = statement.isupper() and len(statement.split()) > 3
    found = list(_TOKEN.finditer(statement))
    tokens = []
    for index, match in enumerate(found):
        text = match[0]
        opens = index == 0 or found[index - 1][0] in ".:;!?-–—"
        marked = not text[1:].islower() and len(text) > 1 and not text[0].isdigit()
        capital = text[0].isupper() and (not opens or _is_known_name(text))
        tokens.append(Token(text, match.start(), (marked or capital) and not shouted))
    return tokens


def _is_known_name(text: str) -> bool:
    return text in aliases(text) or (len(text) == 1 and text not in "AI")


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
        elif is_verb or adverb or _breaks(token, bool(run)):
            yield run
            run = []
        else:
            run.append(token)
        if is_verb:
            lead = tense_of(token.word)
        # `Plan, build and test`: a verb is still due after a verb and its comma.
        chained = is_verb and (following in word_set("joiners") or following == ",")
        starts_clause = token.word in word_set("before verbs") or token.word in ".;:"
        verb_due = starts_clause or chained or (verb_due and (joins or adverb))
    yield run


def _breaks(token: Token, inside_phrase: bool) -> bool:
    """A small word ends a phrase, but not the `IT` of `IT support` or the `A` of `Class A`."""
    spelt_as_name = (token.text == "IT" and token.named) or (token.text == "A" and inside_phrase)
    return is_filler(token.word) and not spelt_as_name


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
    return joined and has_object and lead is not None and tense_of(token.word) == lead


def _is_verb(token: Token, following: str, verb_due: bool, inside_phrase: bool) -> bool:
    word = token.word
    tense = tense_of(word)
    if token.named and (tense != "gerund" or word in word_set("activities") or inside_phrase):
        return False
    if tense is None:
        return _looks_like_verb(word, following, inside_phrase)
    if following in word_set("determiners") and following != "that":
        return not (inside_phrase and may_be_noun(word))
    if tense == "gerund":
        return _takes_object(word, following, inside_phrase)
    if tense == "past":
        return word not in word_set("participles") and not may_be_noun(word)
    if not may_be_noun(word):
        return True
    describes = following in verb_list("compound heads") or following in word_set("frames")
    return verb_due and not describes and following != ":"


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
        ends_phrase = is_filler(following) and following not in word_set("qualifiers")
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
    if token.named and _is_known_name(token.text):
        return True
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
    return len(run) > 1 or not is_common(words) or _is_acronym(run[0])


def _phrase(run: list[Token], statement: str) -> Phrase:
    text = statement[run[0].start : run[-1].end]
    opens = text[0].isupper() and not run[0].named
    return Phrase(text, any(token.named for token in run), opens)
