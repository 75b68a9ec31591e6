"""What only the person could know: their motives, their life and who they have met."""

import re
from collections.abc import Iterator

from language.word_lists import entries_in
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS
from validators.rule import rule
from validators.truth.claim import quoted

_MARKS = re.compile(r"[\[\]{}<>*#`@]|https?:|www\.|_{2}")


@rule("letter-invents-nothing", "truth")
def letter_invents_nothing(sentence: str, grounds: Grounds) -> Iterator[str]:
    """A letter gives no motive, anecdote, referral, opinion of others, availability or placeholder
    that the resume lacks. Interest in the work that the posting describes needs no evidence.

    Bad: "I have always dreamed of working for you, and Dana Wu suggested that I apply"
    Good: "I would welcome the chance to work on your month-end close"
    """
    own = grounds.own.text.lower()
    for phrase in entries_in(WORDS, sentence, "private"):
        # A summary says "enjoys" where a letter says "I enjoy".
        if phrase not in own and not (phrase == "i enjoy" and "enjoys" in own):
            yield f"{quoted(phrase)} tells what only the person could know, and the resume does not"
    for mark in _MARKS.findall(sentence):
        if mark not in own and mark not in grounds.posting.text:
            yield f"{quoted(mark)} is a placeholder, an address or mark-up"
