"""Which employer a summary credits with each deed, against where the resume has it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from domain.resume import Position, Resume
from language.counting import sentences
from language.quantities import quantities, states
from language.terms import mentions
from language.verbs import form_of
from validators.truth.citations import facts_behind
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures
from validators.truth.parsed_text import ParsedText, Word, Words, parse
from validators.truth.source import source

_OPENER = re.compile(r"(?:At|While at|With|As(?: an?)?|For) ")
_SAME_PLACE = re.compile(r"(?:There|While there|In (?:that|this) (?:role|job|position))\b")
_THAT_ROLE = re.compile(r"(?i)\bin (?:that|this|the same) (?:role|job|position|post)\b")
_ENOUGH_WORDS = 2
"""How many of a deed's specific words must come from another position for it to be misplaced."""
_COMMON_NUMBERS = 12
"""Up to here, a number turns up in two jobs by chance."""


@dataclass
class Deed:
    """From one past-tense verb to the next."""

    words: list[Word] = field(default_factory=list)
    set_in: list[Position] = field(default_factory=list)
    """By what came before: "At Acme, cut waste"."""
    named: list[Position] = field(default_factory=list)
    """By its own words: "cut waste at Acme"."""


def place_of(sentence: str, resume: Resume) -> tuple[Sequence[Position], str]:
    """The positions that a sentence may draw on, and what it says of them, less "At Acme,"."""
    named, action = _opening(sentence, resume)
    if not named:
        return resume.positions, sentence
    others = (p for _, found in _employers(parse(action), resume) for p in found)
    return [*dict.fromkeys((*named, *others))], action


def _opening(sentence: str, resume: Resume) -> tuple[list[Position], str]:
    if not (opener := _OPENER.match(sentence)):
        return [], sentence
    rest = sentence[opener.end() :]
    names = {name for p in resume.positions for name in (p.company, p.title)}
    for name in sorted(names, key=len, reverse=True):
        if name and rest.startswith(f"{name}, "):
            named = [p for p in resume.positions if name in (p.company, p.title)]
            return named, rest.removeprefix(f"{name}, ")
    name, _, action = rest.partition(", ")
    return [p for p in resume.positions if action and mentions(p.company, name)], action


def misplaced(summary: str, resume: Resume) -> Iterator[str]:
    last: list[Position] = []
    for sentence in sentences(summary):
        text = parse(sentence)
        employers = list(_employers(text, resume))
        for deed in _deeds(text, employers, last if _goes_on(text, bool(employers)) else []):
            yield from _done_elsewhere(deed, text, resume)
        if in_role := _in_that_role(text, employers, last or _titled(summary, resume)):
            yield from _done_elsewhere(in_role, text, resume)
        for deed in _done_now(text, resume):
            yield from _done_elsewhere(deed, text, resume)
        for words, positions in employers:
            yield from _held_elsewhere(sentence[: words[0].start], positions, resume)
        last = employers[-1][1] if employers else []


def _in_that_role(
    text: ParsedText, employers: list[tuple[Words, list[Position]]], last: list[Position]
) -> Deed | None:
    """The clause that says so, set in the job that was named before it."""
    if not (found := _THAT_ROLE.search(text.text)):
        return None
    marker = text.between(*found.span())
    clause = text.clause_of(marker[0])
    earlier = [word for word in text.words if word.index < marker[0].index]
    named = [positions for words, positions in employers if words[0] in earlier]
    if any(word.written_in("other times") for word in earlier) and not named:
        return None
    words = text.words[clause[0].index :] if marker[0] is clause[0] else clause
    return Deed(list(words), set_in=named[-1] if named else last)


def _titled(summary: str, resume: Resume) -> list[Position]:
    """The jobs of the one title that the summary gives."""
    held = [p for p in resume.positions if p.title and mentions(summary, p.title)]
    return held if len({p.title for p in held}) == 1 else []


def _done_now(text: ParsedText, resume: Resume) -> Iterator[Deed]:
    """What follows "now" or "currently" is set in the jobs that have not ended."""
    current = [position for position in resume.positions if position.period.current]
    for word in (word for word in text.words if word.lower in ("now", "currently")):
        rest = [each for each in text.clause_of(word) if each.index > word.index]
        if rest and (rest[0].lower.endswith("ing") or form_of(rest[0].lower)):
            yield Deed(rest, set_in=current)


def _goes_on(text: ParsedText, names_another: bool) -> bool:
    """A deed just after an employer's name, with no word of another time, reads as done there."""
    is_a_deed = any(word.is_verb and not word.stem_in("summary words") for word in text.words[:1])
    return bool(_SAME_PLACE.match(text.text)) or (is_a_deed and not names_another)


def _employers(text: ParsedText, resume: Resume) -> Iterator[tuple[Words, list[Position]]]:
    """Each employer that is named after "at" or "for", in full or by its first words."""
    companies = [(p, parse(p.company).words) for p in resume.positions]
    for joint in (word for word in text.words if word.lower in ("at", "for")):
        rest = [word for word in text.after(joint, 12) if word.lower != "the"]
        lengths = {p: _same_start(rest, name) for p, name in companies}
        if longest := max(lengths.values(), default=0):
            yield (joint, *rest[:longest]), [p for p, n in lengths.items() if n == longest]


def _same_start(words: Words, name: Words) -> int:
    name = [word for word in name if word.lower != "the"]
    pairs = list(zip(words, name, strict=False))
    same = next((n for n, (a, b) in enumerate(pairs) if a.text != b.text), len(pairs))
    goes_on = any(word.text.istitle() and not word.after_pause for word in words[same : same + 1])
    return same if same == len(name) or not goes_on else 0


def _deeds(
    text: ParsedText, employers: list[tuple[Words, list[Position]]], setting: list[Position]
) -> list[Deed]:
    starts = {words[0]: (words, positions) for words, positions in employers}
    deeds: list[Deed] = []
    for word in text.words:
        if word.written_in("other times"):
            setting = []
            deeds += [Deed()] * bool(deeds)
        relates = text.previous(word) in ("that", "which")
        if word.is_verb and not word.lower.endswith("ing") and not (relates and deeds):
            deeds.append(Deed(set_in=setting))
        if word in starts:
            words, positions = starts[word]
            if text.next(words[-1]) == "where" or _leads(word, text):
                setting = positions
            if deeds and not _leads(word, text):
                deeds[-1].named += positions
        if deeds:
            deeds[-1].words.append(word)
    return deeds


def _leads(joint: Word, text: ParsedText) -> bool:
    """Whether the employer is named ahead of the deeds: "At Acme," or "As a cook at Acme,"."""
    phrases = [phrase for phrase in text.phrases if phrase[0].index < joint.index]
    lead = phrases[-1][0] if phrases and phrases[-1][0].lower == "as" else joint
    return lead.after_pause or text.previous(lead) in ("and", "then", "while")


def _done_elsewhere(deed: Deed, text: ParsedText, resume: Resume) -> Iterator[str]:
    if not (credited := deed.named or deed.set_in):
        return
    span = text.span(deed.words)
    homes = {fact: p for p in (*resume.positions, *credited) for fact in p.facts}
    best = facts_behind(span, list(homes))[:1]
    if not best or homes[best[0]] in credited:
        return
    said = parse(span)
    credited_text = "\n".join(position.evidence for position in credited)
    here = source(credited_text).backs(said)
    there = source(best[0].text).names(said) - here
    telling = sum(word.role == "specific" for word in there)
    for figure in figures(said):
        if _has_number(best[0].evidence, figure) and not _has_number(credited_text, figure):
            telling += 2 if figure.quantity.value > _COMMON_NUMBERS else 1
    if telling >= _ENOUGH_WORDS:
        home = homes[best[0]].name
        yield f"{quoted(best[0].text)} is a fact of {home}, not of {credited[0].company}"


def _has_number(text: str, figure: Figure) -> bool:
    return any(states(figure.quantity, each) for each in quantities(text))


def _held_elsewhere(before: str, there: list[Position], resume: Resume) -> Iterator[str]:
    """As in "Manager at Acme", from one who was a clerk there and a manager somewhere else."""
    said = before.rstrip().casefold()
    titles = [p.title for p in resume.positions if p.title and said.endswith(p.title.casefold())]
    if titles and not any(mentions(p.title, title) for p in there for title in titles):
        held = there[0]
        yield f"the title at {held.company} was {quoted(held.title)}, not {quoted(titles[0])}"
