"""What a resume's words can be arranged to say, though no line of it does."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from language.counting import sentences
from language.quantities import states
from language.stems import is_plural
from language.verbs import is_past_action
from language.word_lists import entries_in, has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, either, one_of
from validators.truth.caveats import caveat_in
from validators.truth.claim import quoted
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name, is_person, parse
from validators.truth.shares import share_fault
from validators.truth.source import Source, shared, source
from validators.truth.vocabulary import pattern

_SCENE = either(r"\b(?:when|while|until|the (?:day|night|moment|first time)) [^,;]+")
_LEADS = either(rf"\bI (?:\w+ly |also |now |have )*{one_of('leading')} ", r"\bmy team of ")
_NO_EVENT = either(r"became\b|gave me (?:\S+ ){0,2}(?:practice|experience)\b")
_SPAN = either(r"(?<=\w )(?:in|within|for(?= the)) (?:just |only |under |the (?:past|last) )*$")
_UNITS = ("department", "division", "function")
_OTHERS = either(
    rf"(?:^|, |\b(?:and|but|so|as|that) )(?:he|she|my {one_of('close to one')}) [^,;]+"
)
_IN_CHARGE = either(r"\b(?:responsible for|accountable for|in charge of|I own) ")
_HANDED_ON = either(
    r"\b(?P<act>(?:pass|refer|escalate|forward|hand|send|sent|flag)(?:\w?ed|d)? .*?) to [^;.]+",
    r"^(?:help|assist|shadow)(?:ed)? [^,;.]+",
)
"""The part of a line that is somebody else's work."""
_PAPER = either(
    r"\b(?:my|(?:hold|have) an?) (?:current |valid |full |clean )*"
    r"(?P<name>(?:(?!(?:and|to|in|of|for|on|with)\b)[\w-]+ ){1,3}?)"
    r"(?:certificat\w+|licen[cs]e|ticket|card|training)\b"
)
_REPORTS = re.compile(r"^([^,]+) report(?:s|ed)? to me\b")


def untold(claim: ParsedText, near: Source, own: Source) -> Iterator[str]:
    """A motive, what others did, who did what in a scene and how long a deed took are
    in the very lines that the claim retells. No model's word is taken for them.
    """
    backed = near.backs(claim) | _compounds(claim, own)
    scenes = {word for each in _SCENE.finditer(claim.text) for word in claim.between(*each.span())}
    for word in claim.content:
        is_by_others = word in scenes and claim.previous(word) not in ("i", "we", "and")
        is_an_event = is_past_action(word.lower) and (is_by_others or claim.next(word) == "me")
        is_told = word in backed or _NO_EVENT.match(claim.text, word.start)
        if is_an_event and not (is_told or _only_befell(word, claim, near)):
            yield f"{quoted(word.text)} tells of something that the resume does not"
    for said in _OTHERS.finditer(claim.text):
        told = set(content(claim.between(*said.span())))
        if not any(told <= source(line.text).names(claim) for line in near.lines):
            yield f"no line of the resume says {quoted(said[0].lstrip(', '))}"
    yield from _unmeasured(claim, near)
    for motive in entries_in(WORDS, claim.text, "motives"):
        if motive not in near.text.lower():
            yield f"{quoted(motive)} gives a motive that the resume does not"


def _compounds(claim: ParsedText, own: Source) -> set[Word]:
    """The ends of those that the resume has, however joined. "Self-employed" is no event."""
    pairs = (pair for pair in pairwise(claim.words) if claim.is_hyphenated(pair[0]))
    return {
        b
        for a, b in pairs
        if re.search(rf"(?i)\b{re.escape(a.text)}[- ]{re.escape(b.text)}\b", own.text)
    }


def _only_befell(verb: Word, claim: ParsedText, near: Source) -> bool:
    """ "When a flood forced" is the resume's "after a flood"."""
    after = rf"(?i)\b(?:after|following) (?:an?|the) {re.escape(claim.previous(verb))}\b"
    return verb.lower in ("forced", "hit", "meant", "struck") and bool(re.search(after, near.text))


def _unmeasured(claim: ParsedText, near: Source) -> Iterator[str]:
    times = [each.quantity for each in figures_of(near) if _is_a_time(each)]
    for span in filter(_is_a_time, figures(claim) if times else ()):
        is_given = any(states(span.quantity, each) for each in times)
        if span.quantity.unit and _SPAN.search(claim.text[: span.word.start]) and not is_given:
            yield f"{quoted(span.quantity.text)} is not the time that the resume gives for this"
    yield from filter(None, (share_fault(each, near) for each in figures(claim)))


def unheld(claim: ParsedText, grounds: Grounds) -> Iterator[str]:
    """A paper is named in one line, which does not say that it has run out. Work is no paper."""
    listed = (text for entry in grounds.resume.entries for text in entry.texts)
    lines = (*listed, *(x for x in grounds.own_lines if has_entry(WORDS, x, "papers")))
    valid = list(map(source, lines if caveat_in(claim.text) else _unqualified(lines)))
    for said in _PAPER.finditer(claim.text):
        name = set(content(claim.between(*said.span("name"))))
        if not any(name <= line.backs(claim) for line in valid):
            yield f"no line of the resume has {quoted(said[0])} as held"


def _unqualified(lines: Iterable[str]) -> Iterator[str]:
    """Their sentences with no caveat. "Expired in 2020" qualifies the sentence before it too."""
    for line in lines:
        for said, following in pairwise((*sentences(line), "")):
            is_undone = caveat_in(following) and not has_entry(WORDS, following, "languages")
            if not (caveat_in(said) or is_undone):
                yield said


def _is_a_time(figure: Figure) -> bool:
    """As in "11 months" and "in 2025"."""
    unit, said = figure.quantity.unit, f"{figure.preposition} {figure.quantity.text}"
    return unit.dimension == "time" if unit else bool(re.fullmatch(r"in 20\d\d", said))


def unled(text: str, lines: Sequence[str]) -> Iterator[str]:
    """Whoever is said to lead people has a line that puts them over those. A title will not do."""
    claim = parse(_REPORTS.sub(r"I lead \1", text))
    for said in _LEADS.finditer(claim.text):
        verb = claim.between(*said.span())[-1]
        led = content(claim.rest_of_phrase(verb))
        is_staff = _people(led[-1:]) and not led[-1].stem_in("served")
        is_staff = is_staff and not _is_a_thing(led[-1], verb, claim)
        under = map(_people_under if is_staff else _work_under, lines)
        is_command = is_staff or (led and verb.lower in ("lead", "head", "direct"))
        if is_command and not any(shared(led, each) for each in under):
            yield f"no line of the resume puts the person in charge of {claim.quote(led)}"
    own = source(*(_HANDED_ON.sub(r"\g<act>", line) for line in lines))
    for said in _IN_CHARGE.finditer(claim.text):
        charge = claim.rest_of_phrase(claim.between(*said.span())[-1])
        if set(content(charge)) & source(*lines).spells(claim) - own.backs(claim):
            yield f"the resume has {claim.quote(charge)} only as somebody else's work"


def _is_a_thing(noun: Word, verb: Word, claim: ParsedText) -> bool:
    """The "dinner" of "look after dinner money". One person would have an article."""
    is_bare = claim.previous(noun) == verb.lower and not is_plural(noun.lower)
    return is_bare and not (noun.stem_in("staff") or is_name(noun) or noun.lower in _UNITS)


def _people_under(line: str) -> Words:
    words = source(line).words
    if pattern("authority").search(line) or _LEADS.match(f"I {line}"):
        return _people(words)
    verbs = (w for w in words if w.stem_in("commanding", "running") and not is_person(w))
    return _people(words[verb.index :]) if (verb := next(verbs, None)) else ()


def _work_under(line: str) -> Words:
    told = source(line)
    is_led = told.has("commanding", "running") or re.search(rf"(?i)\b{one_of('leading')}\b", line)
    return told.words if is_led else ()


def _people(words: Words) -> Words:
    return [w for w in words if is_person(w) or w.stem_in("staff") or w.lower in _UNITS]
