"""Which words of a wish could claim something.

A wish tells what has not happened, so a verb that acts on the job claims nothing, whichever it is.
Its nouns, and the words that describe them, take a thing to exist, so they need a source.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from language.verbs import is_past_action
from language.word_lists import entries_in, has_entry
from validators.letter.grounds import Grounds
from validators.letter.promises import is_a_promise
from validators.letter.words import WORDS, is_close, one_of, telling_words
from validators.truth.claim import quoted
from validators.truth.parsed_text import ParsedText, Word, is_name, parse
from validators.truth.source import source

TAKES_AS_TRUE = re.compile(
    r"\bthat (?:\w+ of )?your?\b|\b(?:like|love|value|appreciate) that (?=\w+ of |[A-Z])"
)
_AHEAD = re.compile(r"\b(?:would|could|hope|want|look forward|keen|eager|chance)\b")
_BEFORE_A_VERB = re.compile(
    rf"\b(?:(?:like|love|want|hope|chance|opportunity|how|able|be \w+|am {one_of('keen')}) to"
    r"|I (?:would|could)|and|help(?: you)?) (?:\w+ly )?$"
)
_BEFORE_A_GERUND = re.compile(r"\b(?:by|forward to|enjoy|while) $")
_DEALING = re.compile(rf"\byour (?:kind |recent )?{one_of('sent to one')}(?=$|,| (?:and|of|to)\b)")
_SUPPOSED = re.compile(r"\b(?:if|whatever|whenever|wherever) (?:[\w ]+ )?(?:you|they) $")


def claiming_nothing(wish: ParsedText, told: Sequence[str], grounds: Grounds) -> set[Word]:
    """The words that need not be the posting's."""
    free = {word for word in wish.content if _is_loosely_put(word, wish, grounds)}
    free |= {word for word in wish.content if _is_yet_to_be_done(word, wish, grounds)}
    return {w for w in free if not must_be_exact(w, wish)} | _taken_up(wish, told, grounds)


def own_aims_in(wish: str, grounds: Grounds) -> list[str]:
    """The lines in which the resume itself gives this wish, as a reason for moving."""
    text = parse(wish)
    telling = set(telling_words(text, "neutral", "everyday"))
    own = grounds.cited_lines
    lines = (line for line in own if line.startswith("To ") or has_entry(WORDS, line, "aiming"))
    shared = {line: telling & source(line).backs(text) for line in lines}
    is_own = has_entry(WORDS, wish, "aiming") and not is_a_promise(wish)
    return [line for line in shared if is_own and 2 * len(shared[line]) >= max(len(telling), 1)]


def must_be_exact(word: Word, text: ParsedText) -> bool:
    """Whether only the posting's own word will do for it, and none of like meaning."""
    is_theirs = text.previous(word) == "you" or bool(TAKES_AS_TRUE.search(text.text[: word.start]))
    is_a_deed = is_theirs and is_past_action(word.lower)
    return is_name(word) or is_a_deed or has_entry(WORDS, word.lower, "exact")


def _is_yet_to_be_done(word: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """Whether it stands where only a verb can, and acts on the job or is under an "if"."""
    before = wish.text[: word.start]
    is_done_again = word.lower.startswith("re") and word.role == "specific"  # "rejoin"
    if is_name(word) or is_past_action(word.lower) or is_done_again:
        return False
    if TAKES_AS_TRUE.search(before) or not _AHEAD.search(before):
        return False
    if _SUPPOSED.search(before):
        return True
    opens = _BEFORE_A_GERUND if word.lower.endswith("ing") else _BEFORE_A_VERB
    return bool(opens.search(before)) and _acts_on_the_job(word, wish, grounds)


def _acts_on_the_job(verb: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """A verb with no such object, as in "I want to slow down", is about the person's life."""
    if wish.next(verb) in ("you", "your", "what", "how"):
        return True
    is_theirs = grounds.theirs.spells(wish).intersection(wish.rest_of_phrase(verb))
    return wish.next(verb) in ("a", "an", "the") and any(word.is_content for word in is_theirs)


def _is_loosely_put(word: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """A wish may use a plain word, or another word for the posting's. One that tells what the
    employer has done, or of what kind their work is ("your cancer patients"), must be exact.
    """
    if is_name(word) or is_past_action(word.lower) or TAKES_AS_TRUE.search(wish.text):
        return False
    if word.role == "plain":
        is_wished = any(each.lower == "to" for each in wish.words[: word.index])
        is_wished &= not wish.text.lower().startswith("your ") or bool(_AHEAD.search(wish.text))
        return is_wished and all(each.lower != "your" for each in wish.phrase_of(word))
    is_a_verb = wish.previous(word) == "to" and _BEFORE_A_VERB.search(wish.text[: word.start])
    if is_a_verb and not _acts_on_the_job(word, wish, grounds):
        return False
    describes = any(each.is_content and not each.after_pause for each in wish.after(word))
    return not describes and is_close(word, grounds.theirs, grounds.models)


def _taken_up(wish: ParsedText, told: Sequence[str], grounds: Grounds) -> set[Word]:
    """The person's own work in a wish: after "to", and before the employer comes in."""
    doing = dropwhile(lambda word: word.lower != "to", wish.words)
    theirs = ("you", "your", "a", "an", "the", "this", "because")
    own = takewhile(lambda word: word.lower not in theirs and not is_past_action(word.lower), doing)
    names = {word for word in grounds.workplaces.spells(wish) if is_name(word)}
    return source(*told).backs(wish).intersection(own) - names


def said_in_passing(wish: ParsedText) -> Iterator[str]:
    """What a wish takes to have passed between the two, or tells of the person's diary."""
    for phrase in entries_in(WORDS, wish.text, "unknowable"):
        yield f"{quoted(phrase)} is a promise or a past that only the person can tell"
    for dealing in _DEALING.findall(wish.text):
        yield f"{quoted(dealing)} tells of dealings with the employer"
