"""Whether the resume shows the skills and qualities that a requirement names."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from domain.demands import years_asked
from language.counting import listed
from language.terms import spells_out
from language.words import is_acronym, is_quoted, words
from matching.fit.choices import Choice, choices, is_named, names_in
from matching.fit.cues import qualities_in, says
from matching.fit.finding import Finding, all_of, quotes
from matching.fit.jargon import tells_of, terms_meant_by
from matching.fit.kinds import tools_like
from matching.fit.line_of_work import Trade
from matching.fit.own_words import is_others_work
from matching.fit.passages import Evidence, Passage
from matching.fit.qualities import find_quality, is_quality
from matching.fit.related_work import related_work, takes_similar
from matching.fit.whole_demand import share_shown, terms_shown
from matching.postings.phrases import content_words, core

Hits = dict[Choice, tuple[str, Passage]]
"""For each choice that was found: by which keyword, and where."""

IN_OTHER_WORDS = "a fact tells of it in other words"

_SETTING = re.compile(
    r"(?i)\b(?:(?:in|at|for|within) (?:an?|the)|setting|sector|industry|environment)\b"
)
_SHARE_OF_NAMES = 0.75
_MOST_WORDS = 2 / 3
_LIKELY = 0.7
"""The least likelihood of a related line that the dictionary can make MATCHED."""
_SURE = 0.9
"""At this likelihood, half of a demand's words will do."""
_SEVERAL = re.compile(r" and |[,;&]")
_CLOSE = 0.3
_SAME_SUBJECT = 0.45
_LONGEST_GAP = 8
"""In words. A longer requirement makes a poor question."""


def find_skills(text: str, keywords: Sequence[str], evidence: Evidence, trade: Trade) -> Finding:
    found = _by_words(text, keywords, evidence, trade)
    if found.status == "MATCHED":
        return found
    near = related_work(text, keywords, evidence, trade)
    if whole := [line for line in near if _bears_out(text, keywords, line, near[line], evidence)]:
        return Finding("MATCHED", IN_OTHER_WORDS, quotes(whole))
    if not found.gaps and not qualities_in(text) and len(core(text).split()) <= _LONGEST_GAP:
        found = replace(found, gaps=(core(text),))
    best = quotes(near)[:2]
    if best and found.status == "MISSING":
        return Finding("PARTIAL", "related work", best, found.gaps, related=True)
    return replace(found, quotes=(*found.quotes, *best[:1]))


def _bears_out(
    text: str, keywords: Sequence[str], line: Passage, likelihood: float, evidence: Evidence
) -> bool:
    """A related line shows a single demand if the dictionary finds most of that demand in it."""
    if line.kind != "work":
        return False
    if likelihood < _LIKELY or _SEVERAL.search(core(text)) or says(text, "in charge"):
        return False
    if any(is_others_work(keyword, line.text, text) for keyword in keywords):
        return False
    names = (names_in(keyword) for keyword in keywords)
    if not all(line in evidence.showing(name) for name in names if name):
        return False
    least = 1 / 2 if likelihood >= _SURE else _MOST_WORDS
    return bool(terms_shown(text, line.own_words)) and share_shown(text, [line]) >= least


def _by_words(text: str, keywords: Sequence[str], evidence: Evidence, trade: Trade) -> Finding:
    skills = [keyword for keyword in keywords if not is_quality(keyword)]
    rest = reduce(lambda left, skill: left.replace(skill, ""), skills, text.lower())
    qualities = [find_quality(quality, evidence, trade) for quality in qualities_in(rest)]
    if not skills:
        return all_of(qualities) if qualities else _in_other_words(text, evidence)
    wanted = choices(text, skills)
    if takes_similar(text):
        wanted = [(*choice, *_used_instead(choice, evidence)) for choice in wanted]
    found = _skills(text, wanted, evidence)
    if qualities and len(skills) == 1 and not any(map(is_named, wanted)):
        return all_of([found, *qualities])
    return found


def _used_instead(choice: Choice, evidence: Evidence) -> list[str]:
    return [tool for keyword in choice for tool in tools_like(keyword) if evidence.naming(tool)]


def _skills(text: str, wanted: Sequence[Choice], evidence: Evidence) -> Finding:
    """Named tools must nearly all be there. Of plain phrases, most will do."""
    shown = _hits(wanted, partial(_showing, text, evidence))
    names = [choice for choice in wanted if is_named(choice)]
    has_names = sum(choice in shown for choice in names) >= _SHARE_OF_NAMES * len(names)
    absent = [choice for choice in wanted if choice not in shown]
    is_most = not absent or (len(shown) > len(absent) and " both " not in text)
    is_of_tools = len(names) >= len(wanted) / 3 and _is_their_use(absent, shown, evidence)
    if has_names and (is_most or is_of_tools):
        if doubt := _by_chance(text, wanted, shown, evidence):
            return doubt
        return Finding("MATCHED", _reason("shows {}", shown), _quoted(shown))
    mentioned = _hits(absent, evidence.listing)
    gaps = tuple(keyword for choice in absent for keyword in choice)
    if not (shown or mentioned):
        return Finding("MISSING", _no_sign_of(absent), gaps=gaps)
    reasons = (
        _reason("shows {}", shown),
        _reason("{} listed, but shown in no job", mentioned),
        _no_sign_of([choice for choice in absent if choice not in mentioned]),
    )
    return Finding("PARTIAL", "; ".join(filter(None, reasons)), _quoted(shown | mentioned), gaps)


def _is_their_use(absent: Sequence[Choice], shown: Hits, evidence: Evidence) -> bool:
    """`Python for machine learning` is not shown by any line that names Python."""
    closeness = evidence.closeness
    lines = [passage.text for _, passage in shown.values()]
    return closeness is None or all(
        any(closeness(keyword, line) >= _CLOSE for keyword in choice for line in lines)
        for choice in absent
    )


def _by_chance(
    text: str, wanted: Sequence[Choice], shown: Hits, evidence: Evidence
) -> Finding | None:
    """The finding for plain words that are only part of what is asked, or are in a distant line."""
    hits = list(shown.values())
    if any(line.is_answer or (names_in(k) and not line.is_header) for k, line in hits):
        return None
    gaps = tuple(keyword for keyword, _ in hits)
    if not any(_is_on_subject(text, *hit, evidence) for hit in hits):
        if any(_has_initials(*hit) for hit in hits):
            return Finding("PARTIAL", "related work", _quoted(shown), gaps, related=True)
        return Finding("MISSING", _no_sign_of(wanted), gaps=gaps)
    settled = [names_in(keyword) or keyword for choice in wanted for keyword in choice]
    lines = [line for _, line in hits]
    # A title names people as well as work: a payroll officer has not trained payroll staff.
    needs_all = all(line.is_header for line in lines) and not years_asked(text)
    if share_shown(text, lines, settled) >= (1 if needs_all else _MOST_WORDS):
        return None
    untitled = tuple(keyword for keyword in gaps if not evidence.titled(keyword))
    gaps = (core(text),) if len(core(text).split()) <= _LONGEST_GAP else untitled
    if evidence.closeness is None or any(" " in k and not line.is_header for k, line in hits):
        return Finding("PARTIAL", "related work", _quoted(shown), gaps, related=True)
    return Finding("MISSING", "no fact speaks of all of it", gaps=gaps)


def _has_initials(keyword: str, passage: Passage) -> bool:
    """The model makes nothing of `FRAs`, so it cannot tell if those are flood risk assessments."""
    acronyms = filter(is_acronym, words(passage.text))
    return " " in keyword and any(spells_out(each, words(keyword)) for each in acronyms)


def _is_on_subject(text: str, keyword: str, passage: Passage, evidence: Evidence) -> bool:
    """A food bank has nothing to do with `banking`."""
    least = _SAME_SUBJECT if says(text, "sector") else _CLOSE
    is_told = any(tells_of(passage.own_words, term) for term in terms_meant_by(keyword))
    if not evidence.closeness or passage.is_header or is_told or is_quoted(keyword, passage.text):
        return True
    return evidence.closeness(core(text), passage.text) >= least


def _showing(text: str, evidence: Evidence, keyword: str) -> list[Passage]:
    """The best line first. Working among nurses does not show `supervising nurses`."""
    passages = [p for p in evidence.showing(keyword) if not is_others_work(keyword, p.text, text)]
    # An employer's name shows where someone worked, and not what they did.
    if keyword.islower() and not _SETTING.search(text):
        passages = [p for p in passages if not p.names_employer or p in evidence.titled(keyword)]
    if says(text.partition(keyword)[0], "in charge"):
        passages = [p for p in passages if not p.position or evidence.is_in_charge(p.position)]
    if len(passages) < 2:
        return passages
    closeness = evidence.closeness or (lambda one, other: 0.0)
    return sorted(passages, key=lambda p: (p.is_header, -closeness(core(text), p.text)))


def _hits(wanted: Sequence[Choice], lookup: Callable[[str], list[Passage]]) -> Hits:
    found = ((choice, [(k, passage) for k in choice for passage in lookup(k)]) for choice in wanted)
    return {choice: hits[0] for choice, hits in found if hits}


def _reason(form: str, hits: Hits) -> str:
    return form.format(listed([keyword for keyword, _ in hits.values()][:4])) if hits else ""


def _no_sign_of(absent: Sequence[Choice]) -> str:
    keywords = [keyword for choice in absent for keyword in choice]
    return f"no sign of {listed(keywords[:5], 'or')}" if keywords else ""


def _quoted(hits: Hits) -> tuple[str, ...]:
    return quotes(passage for _, passage in hits.values())


def _in_other_words(text: str, evidence: Evidence) -> Finding:
    """A requirement of everyday words is met by a fact that uses most of them."""
    asked = content_words(text)
    shared = Counter(passage for word in asked for passage in evidence.showing(word))
    passage, count = shared.most_common(1)[0] if shared else (None, 0)
    if passage is None or count < min(2, len(asked)) or count < len(asked) / 2:
        return Finding("MISSING", "no fact speaks of it")
    is_far = evidence.closeness and evidence.closeness(core(text), passage.text) < _SAME_SUBJECT
    if is_far and not is_quoted(core(text), passage.text):
        return Finding("PARTIAL", "related work", quotes([passage]), related=True)
    most = count >= len(asked) * 2 / 3
    return Finding("MATCHED" if most else "PARTIAL", "a fact speaks of it", quotes([passage]))
