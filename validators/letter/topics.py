"""Claims that add no fact to the evidence beside them, as "I know my numbers too" does."""

import re

from language.verbs import is_past_action
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, either, one_of, telling_words
from validators.truth.parsed_text import is_name, parse
from validators.truth.source import Source, source

_THEIR_WORK = either(
    r"\b(?:on |in )?your (?:list|posting|advert\w*)\b",
    rf"(?:(?<=most of )|(?<=much of ))your {one_of('kinds of work')}\b",
)


def is_general(claim: str, evidence: Source, grounds: Grounds) -> bool:
    """Whether it says only that the person knows some work, in general words or the evidence's."""
    own, their_work = _THEIR_WORK.subn("", claim)
    if not has_entry(WORDS, own, "knowing") or has_entry(WORDS, own, "not general"):
        return False
    text = parse(own)
    shown = evidence.names(text)
    telling = telling_words(text, "neutral", "general", "kinds of work")
    deeds = (w for w in text.content if is_past_action(w.lower) and not re.match("use", w.lower))
    return (
        shown.issuperset((*telling, *filter(is_name, text.words)))
        and not text.numbers
        and all(has_entry(WORDS, word.lower, "knowing") for word in deeds)
        and (not their_work or _has_done_most(grounds))
    )


def repeats_their_question(sentence: str, grounds: Grounds) -> str:
    """The posting's line, if the sentence is as "You asked about a decision I got wrong"."""
    if not sentence.startswith(("You asked about a", "You ask about a", "You asked for a")):
        return ""
    text = parse(re.sub(r"\bI(?:['’]ve| have)\b", "", sentence))
    said = {*text.content[1:], *text.numbers}
    asks = (line for line in grounds.their_lines if has_entry(WORDS, line, "asking"))
    return next((line for line in asks if said <= source(line).spells(text)), "")


def _has_done_most(grounds: Grounds) -> bool:
    """Whether the resume has something of most of the posting's duties."""
    duties = [parse(duty) for duty in grounds.posting.duties] or list(grounds.asked.lines)
    done = source(*grounds.own_lines)
    is_met = (
        any(w.role == "specific" and w in done.backs(duty) for w in telling_words(duty, "neutral"))
        for duty in duties
    )
    return 2 * sum(is_met) > len(duties)
