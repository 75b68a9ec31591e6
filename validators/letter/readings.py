"""Other ways to take a sentence that reads as a claim, and may be none."""

from collections.abc import Iterator
from functools import reduce

from validators.letter.words import either, one_of

_SUBJECT = r"(?:(?!(?:and|I|you|that|which|who)\b)[\w'-]+ )+"
_NO_MORE_OF_ME = r"(?:(?!\b(?:and|but) (?!that\b|I\b))[^,])+(?:$|, (?:and|so) I\b)"
_KNOWS_THAT = either(
    r"^I (?:know|understand|reali[sz]e) (?:that )?"
    rf"(?={_SUBJECT}{one_of('finite verbs')} {_NO_MORE_OF_ME})"
)
"""As in "I know your patients are anxious", which is about them. "I know your patients" is not."""
_FOR_JOURNEYS = either(
    r"(?:(?<=licen[cs]e|... car)|(?<=passport)) for "
    r"(?=(?:\w+ ){0,2}(?:travel|visits|trips)|the training (?:in|at) )"
)
_RESOLVES = either(r"(?<=\bI)(?: will|['’]ll)(?= (?:complete|earn|gain|get|obtain)\b)")
_TO_GET_THERE = either(
    r"(?<=licen[cs]e|... car),? (?:for getting|(?:to|so I can) get|for the (?:journey|drive|trip))"
    r" to (?=(?-i:[A-Z])|your?\b)"
)
_READINGS = (
    (_KNOWS_THAT, "You say "),
    (either(r"(?<=\bI )(?:can|could) start (?:on|from) "), "am available from "),
    (_RESOLVES, " am willing to"),
    (either(r"(?<=\bI )can(?= [^,]*\byour?\b)|(?<=\bI )can(?= draw on)"), "could"),
    (either(r"(?<=\bI)(?= (?:bring|offer) )"), " would"),
    (_FOR_JOURNEYS, ", and I am willing to do "),
    (_TO_GET_THERE, ", and I am willing to come to "),
    (either(r", so I(?: will|['’]ll)? know (?=what (?:\w+ ){0,2}your\b)"), ", so I am ready for "),
)


def readings(sentence: str) -> Iterator[str]:
    """As it is written, then taken in each other way, and in all of them at once."""
    singly = (said.sub(meant, sentence) for said, meant in _READINGS)
    together = reduce(lambda text, each: each[0].sub(each[1], text), _READINGS, sentence)
    yield from dict.fromkeys((sentence, *singly, together))
