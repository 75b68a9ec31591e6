"""What a text says went up, went down or got better, and what went from where to where."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from language.quantities import derivations
from validators.truth.parsed_text import ParsedText, Word, Words, content

_PARTICLES = {"up": 1, "down": -1}
_DIFFERENCE = re.compile(r"\b(?:less|more(?! than)|sooner|earlier)\b|\d.{0,20} off\b|\bfrom .+ to ")
_CARRIERS = re.compile(r"bring|brought|dr[io]v|went|go|push|t[ao][ko]|got|get|was|were|is|are|came")


@dataclass(frozen=True)
class Change:
    word: Word
    direction: int
    """1 for up, -1 for down, 0 for better."""
    subject: Words
    """What changed."""

    @property
    def words(self) -> Words:
        return sorted([self.word, *self.subject], key=lambda word: word.index)


@dataclass(frozen=True)
class Move:
    origin: Words
    goal: Words


def changes(text: ParsedText) -> list[Change]:
    return [
        Change(word, direction, _subject(text, word))
        for word in text.words
        if (direction := _direction(text, word)) is not None
    ]


def shows_change(text: ParsedText) -> bool:
    arithmetic = any(each.how == "change" for each in derivations(text.text))
    arithmetic |= any(w.quantity and w.lower.endswith("x") for w in text.numbers)
    return arithmetic or bool(changes(text) or _DIFFERENCE.search(text.text))


def direction_at(text: ParsedText, number: Word) -> int:
    """Which way the nearest word of change in the number's clause points; 0 if none does."""
    clause = text.clause_of(number)
    near = [each for each in changes(text) if each.word in clause]
    follows = [each for each in near if 0 <= each.word.index - number.index <= 1]
    precedes = [each for each in near if each.word.index < number.index]
    return next((each.direction for each in (*follows, *reversed(precedes))), 0)


def moves(text: ParsedText) -> Iterator[Move]:
    """Finds "from A to B", "to B from A", "replaced A with B" and "B instead of A"."""
    for sentence in text.sentences:
        for word in sentence:
            later = [each for each in sentence if 0 < each.index - word.index <= 9]
            earlier = [each for each in sentence if 0 < word.index - each.index <= 6]
            if word.lower in ("from", "off") or (text.previous(word), word.lower) == ("out", "of"):
                goals = [w for w in (*later, *earlier[::-1]) if w.lower in ("to", "onto", "into")]
            elif word.lower.startswith(("replac", "swap")):
                goals = [each for each in later if each.lower in ("with", "for")]
            else:
                goals = []
            if goals and text.text[goals[0].start - 1] != "-":
                yield Move(_side(text, word), _side(text, goals[0]))
            elif word.lower in ("instead", "rather") and later:
                yield Move(_side(text, later[0]), earlier[-2:])


def _side(text: ParsedText, joint: Word) -> Words:
    words = text.rest_of_phrase(joint, through=("about", "over", "under", "around"))
    return [word for word in words if word.quantity][:1] or content(words)


def _direction(text: ParsedText, word: Word) -> int | None:
    if word.quantity:
        moved = re.match(r"(?:(halv)|doubl|tripl|quadrupl)(?:ed|ing)", word.lower)
        return (-1 if moved[1] else 1) if moved else None
    if word.lower in _PARTICLES:
        return _PARTICLES[word.lower] if _is_movement(text, word) else None
    if not (word.text.islower() or word.opens_sentence) or _is_thing(text, word):
        return None
    if any(w.lower == "than" and q.quantity for w in text.after(word) for q in text.after(w)):
        return None  # "fewer than 2%" is a bound
    ways = (("up", 1), ("down", -1), ("better", 0))
    return next((way for name, way in ways if word.stem_in(name)), None)


def _is_movement(text: ParsedText, particle: Word) -> bool:
    """True of "brought costs down" and "up 12%", but not "set up" or "up to six"."""
    earlier = [word for word in text.clause_of(particle) if word.index < particle.index]
    carried = any(_CARRIERS.match(word.lower) for word in earlier if word.role != "specific")
    carried |= any(word.lower.startswith(("negotiat", "knock")) for word in earlier)
    amounts = [word.quantity for word in text.after(particle, 3) if word.quantity]
    measured = text.next(particle) in ("from", "by") or any(
        q.kind == "percent" for q in amounts[:1]
    )
    return (bool(amounts) and measured) or (carried and particle.lower == "down")


def _is_thing(text: ParsedText, word: Word) -> bool:
    """Patient falls, a scissor lift and extended hours are not changes."""
    is_a_field = text.previous(word) in ("in", "of") and not text.rest_of_phrase(word)
    if word.lower.endswith("ing") and (is_a_field or text.previous(word) in ("the", "a")):
        return True
    # A participle between a small word and a noun describes it: "with reduced mobility".
    is_led_in = text.previous(word) in ("a", "an", "the", "with", "of") and not word.after_pause
    is_participle = word.lower.endswith("ed") and bool(content(text.after(word)))
    if (is_led_in and is_participle) or word.lower == "fallen":
        return True
    if not word.written_in("changes that are also things"):
        return False
    if text.is_hyphenated(word):
        return True
    if text.next(word) in ("education", "ed") or text.span(text.before(word, 2)) == "up to":
        return True
    neighbours = (*text.before(word), *text.after(word))
    measured = any(w.quantity and w.quantity.kind == "percent" for w in neighbours)
    measured |= is_participle and any(w.lower in ("by", "from") for w in text.after(word, 4))
    acts = text.previous(word) in ("to", "and", "that", "which")
    return not (measured or word.after_pause or acts)


def _subject(text: ParsedText, word: Word) -> Words:
    """The object of "cut costs" or "a drop in costs", else the subject of "costs fell"."""
    if word.lower in ("faster", "quicker", "easier", "smoother", "better") and not content(
        text.rest_of_phrase(word)
    ):
        return []
    start = text.after(word)[0] if text.next(word) in ("in", "of") else word
    named = content(text.rest_of_phrase(start, through=("of",)))
    earlier = [each for each in content(text.clause_of(word)) if each.index < word.index]
    return named or earlier[-4:]
