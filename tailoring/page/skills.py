"""What stands in for a skill that was refused as the model worded it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from domain.demands import names_credential
from domain.page import Page
from domain.resume import LIST_KINDS, PAPERS
from language.terms import mentions
from language.words import is_quoted
from tailoring.page.trimming import GLOSS, without_glosses
from validators.truth.levels import HEDGING, without_level
from validators.truth.named_skills import MOST_WORDS
from validators.truth.other_lines import Trace
from validators.truth.parsed_text import is_name, parse, runs
from validators.truth.resume_lines import share_told
from validators.truth.section_lines import SectionLines, own_pieces

_LINK = re.compile(r" (?:and|&) (?![^()]*\))")
_ANY_MARK = re.compile(r"(?: [^\w\s&] |\t+)(?![^()]*\))")
_LEVEL_BEHIND = re.compile(r"(.+) \((Some|A little)\)$")
_OF_TOOLS = re.compile(r"\b(?:system|software|tool|platform|language|technolog|equipment)", re.I)
_USED = re.compile(r"\b(?:us(?:e|ed|ing)|speaks?) $", re.I)
_HEDGED = re.compile(rf"{HEDGING}$", re.I)
_SAME_PAPER = 0.6


def true_skills(item: Trace, label: str, judge: SectionLines) -> list[Trace]:
    """The item, or the nearest to it that passes: without its brackets, in the user's words, or
    without its level. Of `A and B`, only a name or a skill that the user listed is left.
    No tool or language of the user's is lost with it.
    """
    if not item.violations:
        return [item]
    kept = _nearest(item, label, judge)
    for name in _names_in(item.text, label, judge):
        if not any(mentions(each.text, _name_of(name)) for each in kept):
            kept += _first_true([name], label, judge)
    return kept


def _nearest(item: Trace, label: str, judge: SectionLines) -> list[Trace]:
    halves = _LINK.split(item.text)
    if not halves[1:]:
        return _first_true(_wordings(item, judge), label, judge)
    return _first_true(_trimmed(item), label, judge) or [
        each for half in halves for each in _first_true(_alone(half, judge), label, judge)
    ]


def is_a_scrap(left: Trace) -> bool:
    """One word that fits any job, as `Busy` does, is a skill only if the user listed it."""
    is_listed = any(each.kind in LIST_KINDS for each in left.sources)
    return [word.role for word in parse(left.text).words] == ["plain"] and not is_listed


def lost_skills(page: Page, printed: Sequence[str], judge: SectionLines) -> list[Trace]:
    """The user's own that the model named in vain: all that they listed, and any other that the
    posting asks for.
    """
    posting = judge.others.posting
    listed = map(_name_of, _own_skills(judge, ("skills", "languages")))
    written = "\n".join(line.text for part in page for line in part.lines)
    found: list[Trace] = []
    for name in (*(posting.keywords if posting else ()), *listed):
        delivered = "\n".join((*printed, *(each.text for each in found)))
        if mentions(written, name) and not mentions(delivered, name):
            own = (each for each in _own_skills(judge) if mentions(each, name))
            found += _first_true(own, "", judge)
    return found


def _first_true(wordings: Iterable[str], label: str, judge: SectionLines) -> list[Trace]:
    traces = (judge.item(text, label) for text in wordings)
    return next(([each] for each in traces if not each.violations), [])


def _alone(half: str, judge: SectionLines) -> Iterator[str]:
    """Other words may lean on the half that is gone, as in `at heights and in heat`."""
    if any(map(is_name, parse(half).words[-1:])):
        yield half
    yield from _own_named_in(half, judge)


def _names_in(item: str, label: str, judge: SectionLines) -> Iterator[str]:
    """The tools and languages that it shares with the resume, each at the user's own level."""
    if len(GLOSS.sub("", item).split()) > MOST_WORDS:
        return
    listed = _own_named_in(item, judge)
    yield from (own for own in listed if _is_capitalised_in(item, _name_of(own)))
    history = judge.others.resume.history
    places = "\n".join(f"{each.name} {each.location}" for each in history)
    for own in (each for each in judge.others.own if each.kind not in PAPERS):
        line = parse(own.text)
        for run in runs([word for word in line.words if is_name(word)]):
            name, before = line.span(run), line.text[: run[0].start]
            is_a_skill = _OF_TOOLS.search(f"{label} {item}") or _USED.search(before)
            if is_a_skill and is_quoted(name, item) and not is_quoted(name, places):
                yield "".join(_HEDGED.findall(before)) + name


def _is_capitalised_in(item: str, name: str) -> bool:
    """Past the first word, where any skill has a capital."""
    return not name.islower() and name in item[1:] and not item.istitle()


def _own_named_in(text: str, judge: SectionLines) -> list[str]:
    named = (own for own in _own_skills(judge) if mentions(text, _name_of(own)))
    return sorted(named, key=lambda own: -len(_name_of(own)))


def _trimmed(item: Trace) -> Iterator[str]:
    yield from without_glosses(item.text)
    if names_credential(item.text):  # A licence is too much to lose for one word.
        for own in (each for line in item.sources for each in own_pieces(line)):
            if names_credential(own) and share_told(own, [item.text]) >= _SAME_PAPER:
                yield own


def _wordings(item: Trace, judge: SectionLines) -> Iterator[str]:
    yield from _trimmed(item)
    yield from _own_named_in(item.text, judge)
    if (plain := without_level(item.text)) != item.text:
        yield from (plain, *without_glosses(plain))
    listed = (each for line in item.sources if line.kind == "job" for each in own_pieces(line))
    yield from (each for each in listed if not each.islower() and item.text.startswith(f"{each} "))


def _own_skills(
    judge: SectionLines, kinds: Sequence[str] = (*LIST_KINDS, "other")
) -> Iterator[str]:
    lines = (each for each in judge.others.own if each.kind in kinds)
    pieces = (p for line in lines if line.text not in line.setting for p in own_pieces(line))
    items = (item for piece in pieces for item in _items_of(piece))
    skills = (each for each in items if 0 < len(_name_of(each).split()) <= MOST_WORDS)
    return (_LEVEL_BEHIND.sub(lambda m: f"{m[2].lower()} {m[1]}", each) for each in skills)


def _items_of(piece: str) -> list[str]:
    """A mark that repeats parts a list, as in `Excel / Visio / Xero`. `AP / AR` is one skill."""
    items = _ANY_MARK.split(piece)
    return items if items[2:] else [piece]


def _name_of(skill: str) -> str:
    return GLOSS.sub("", without_level(skill))
