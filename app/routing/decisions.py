"""What a person types at a plan."""

import re

from app.routing.phrases import says, says_only
from domain.decision import Choice

_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one first 1st", "two second 2nd", "three third 3rd", "four", "five"), 1
    )
    for word in words.split()
}
# "The second one" and "the recommended one" name no number with their last word.
_PRONOUN = re.compile(r"\b(first|second|third|1st|2nd|3rd|recommended|that|this) one\b")
_ALLOCATION = re.compile(r"\bp(\d{1,3})(?:\s*(?:=|:|->)\s*|\s+(?:to\s+|gets\s+)?)(\d{1,3})\b")
_OPTION = re.compile(r"(?<![\d.-])\d{1,3}(?!\d)")


def parse_decision(text: str) -> Choice | None:
    """None unless every word is understood: "don't approve" must never approve."""
    text = _PRONOUN.sub(r"\1", text.lower())
    text = re.sub(r"\w+", lambda word: str(_NUMBERS.get(word[0], word[0])), text)
    if "?" in text:
        return None
    if _ALLOCATION.search(text):
        return _allocation(text)
    if says(text, "cancel"):
        understood = says_only(text.removeprefix("no"), "cancel", "around a decision")
        return Choice(action="cancel") if understood else None
    if not says_only(_OPTION.sub(" ", text), "approve", "around a decision"):
        return None
    match _OPTION.findall(text):
        case [number]:
            return Choice(action="option", option=int(number))
        case [] if says(text, "approve"):
            return Choice(action="approve")
        case _:
            return None


def _allocation(text: str) -> Choice | None:
    pairs = _ALLOCATION.findall(text)
    bullets = {f"P{int(position)}": int(count) for position, count in pairs}
    rest = _ALLOCATION.sub(" ", text)
    understood = says_only(rest, "around an allocation", "around a decision", "approve")
    return (
        Choice(action="reallocate", bullets=bullets)
        if understood and len(bullets) == len(pairs)
        else None
    )
