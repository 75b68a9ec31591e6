"""Years of experience, counted from the dates of the positions that show the skill."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from domain.dates import PartialDate, Period, years_of_experience
from domain.demands import years_asked
from domain.resume import Position
from matching.fit.choices import choices, is_named
from matching.fit.cues import qualities_in, says
from matching.fit.finding import MAX_QUOTES, Finding
from matching.fit.line_of_work import Trade
from matching.fit.passages import Evidence, Passage, specific_words
from matching.fit.related_work import lacks_a_name, related_work
from matching.postings.phrases import core

NEAR_ENOUGH = 1.0
_LIKE_WORK = 0.33
_LIKE_TITLE = 0.4
"""The least closeness of a field of work and a title in it."""
_SHARED_LETTERS = 4
_SPELL = re.compile(
    r"(?i)\b(?:spent|for|during) (?:(?:the|my|about|around|just|only|first|final|last) )*"
    r"(\w+) (month|year)s?\b(?! (?:running|in a row|straight|old))"
    r"|\b(\w+)-(month|year) (?:[\w-]+ ){0,2}(?:project|pilot|secondment|rotation|placement|stint)"
)
_ROLE = re.compile(r"(?<!such)(?<!well) as an? ([^,;(]+)")
"""Years in a role are not years of work that is like some of its tasks."""


def find_years(
    asked: float,
    text: str,
    keywords: Sequence[str],
    skills: Finding,
    evidence: Evidence,
    trade: Trade,
    today: date,
) -> Finding:
    """`skills` is what the same requirement comes to when its years are left aside."""
    titled = evidence.positions_of(evidence.titled(core(text)))
    showing = _showing(text, keywords, evidence) if skills.status == "MATCHED" else []
    shown = count_years(asked, list(dict.fromkeys((*titled, *showing))), today)
    if shown.status == "MATCHED":
        return replace(shown, quotes=(*skills.quotes[:2], *shown.quotes[:2]))
    near = list(dict.fromkeys((*titled, *showing, *_related(text, keywords, evidence, trade))))
    if says(text, "in charge"):
        near = [position for position in near if evidence.is_in_charge(position)]
    if not near:
        if skills.status == "MATCHED" and not says(text, "in charge"):
            return replace(skills, status="PARTIAL", reason="no dated job shows it")
        return Finding("MISSING", "no job shows it", gaps=skills.gaps)
    counted = count_years(asked, near, today)
    if counted.status == "MISSING":
        return replace(counted, gaps=skills.gaps)
    related = len(near) > len({*titled, *showing})
    reason = f"{counted.reason}, counting related work" if related else counted.reason
    return Finding(
        "PARTIAL", reason, (*counted.quotes[:2], *skills.quotes[:2]), skills.gaps, related
    )


def years_in_trade(
    asked: float, text: str, evidence: Evidence, trade: Trade, today: date
) -> Finding:
    """For years that name no skill: `Two years in a care setting`, or `in a similar role`."""
    titled = evidence.positions_of(evidence.titled(core(text)))
    if (counted := count_years(asked, titled, today)).status == "MATCHED":
        return counted
    counted = count_years(asked, [*titled, *trade.alike], today)
    unsaid = [word for word in specific_words(core(text)) if not evidence.naming(word)]
    if counted.status == "MATCHED" and (len(unsaid) > 1 or not trade.positions):
        reason = f"{counted.reason}, counting related work"
        return replace(counted, status="PARTIAL", reason=reason, related=True)
    return counted


def count_years(asked: float, positions: Sequence[Position], today: date) -> Finding:
    if not positions:
        return Finding("MISSING", "no job in this line of work")
    years = years_of_experience((position.period for position in positions), today)
    titles = tuple(dict.fromkeys(position.title for position in positions))[:MAX_QUOTES]
    if not years:
        return Finding("PARTIAL", "the jobs that show it have no dates", titles)
    reason = f"{int(years * 10) / 10:g} years against {round(asked, 1):g} asked"
    if years < asked - NEAR_ENOUGH:
        return Finding("MISSING", reason)
    return Finding("MATCHED" if years >= asked else "PARTIAL", reason, titles)


def _showing(text: str, keywords: Sequence[str], evidence: Evidence) -> list[Position]:
    """Years with one tool are not years with another, so named tools narrow the count."""
    wanted = choices(text, keywords)
    skills = [keyword for choice in list(filter(is_named, wanted)) or wanted for keyword in choice]
    passages = [p for keyword in skills for p in evidence.showing(keyword)]
    for quality in qualities_in(" ".join(skills) or text):
        passages += evidence.showing_quality(quality)
    positions = evidence.positions_of(passages)
    return [
        _while_shown(position, [p for p in passages if p.position == position])
        for position in positions
        if not says(text, "in charge") or evidence.is_in_charge(position)
    ]


def _while_shown(position: Position, lines: Sequence[Passage]) -> Position:
    """`Spent six months writing Go` is six months, however long the job lasted."""
    spells = [_months_in(line.text) for line in lines]
    period = position.period
    if not all(spells) or period.start is None:
        return position
    last = period.start.month_index + sum(spells) - 1
    if period.end and last >= period.end.month_index:
        return position
    end = PartialDate(year=last // 12, month=last % 12 + 1)
    return position.replace(period=Period(start=period.start, end=end, is_work=period.is_work))


def _months_in(line: str) -> int:
    """How long the line says that its work went on, or 0."""
    spell = _SPELL.search(line)
    years = years_asked(" ".join(filter(None, spell.groups()))) if spell else None
    return round((years or 0) * 12)


def _related(
    text: str, keywords: Sequence[str], evidence: Evidence, trade: Trade
) -> list[Position]:
    if lacks_a_name(text, keywords, evidence):
        return []
    if evidence.closeness and (role := _ROLE.search(text)):
        return [p for p in _titled_alike(text, evidence) if _is_of_rank(p, role[1], evidence)]
    showing = _showing(text, keywords, evidence)
    if any(map(is_named, choices(text, keywords))):
        # A tool that is only listed may have been used in any job of the trade.
        return showing or list(trade.positions or evidence.history)
    if evidence.closeness is None:
        near = evidence.positions_of(related_work(text, keywords, evidence, trade))
        return [*showing, *near, *trade.positions]
    # Years are asked in a trade, so plain closeness will do.
    least = _LIKE_WORK if trade.is_near and not says(text, "sector") else _LIKE_TITLE
    lines = (deed for deed in evidence.deeds if evidence.closeness(core(text), deed.text) >= least)
    near = evidence.positions_of(lines)
    alike = _titled_alike(text, evidence)
    return [*(position for position in showing if position in trade.positions), *near, *alike]


def _titled_alike(text: str, evidence: Evidence) -> list[Position]:
    near = evidence.closeness
    return [p for p in evidence.history if near and near(core(text), p.title) >= _LIKE_TITLE]


def _is_of_rank(position: Position, role: str, evidence: Evidence) -> bool:
    """A nursing assistant has no years as a nurse, nor a cook as a head chef."""
    if says(role, "junior"):
        return True
    leads_enough = evidence.is_in_charge(position) or not says(role, "was in charge")
    trade = role.split()[-1].lower()[:_SHARED_LETTERS]
    return leads_enough and not (says(position.title, "junior") and trade in position.title.lower())
