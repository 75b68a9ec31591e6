"""How a line outside the positions says more than the lines behind it, and what it may add."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from domain.dates import MONTHS, YEAR
from domain.demands import degree_levels, named_degrees
from domain.resume import PAPERS
from language.counting import sentences
from language.words import is_quoted
from validators.truth.caveats import lost_caveat
from validators.truth.claim import quoted
from validators.truth.formal_words import misleading_short_form
from validators.truth.levels import claims_level
from validators.truth.parsed_text import ParsedText, Word, parse
from validators.truth.resume_lines import (
    OwnLine,
    share_told,
)
from validators.truth.source import Source, source

_AMOUNT = re.compile(r"[$£€]\d+(?:[.,]\d+)*|\d+(?:\.\d+)?%")
_FORECAST = re.compile(r"(?<=\d{4} \()predicted ([^,;()]+)", re.I)
# What a line may add to a degree or a licence, by what the user's line has.
_UNDERSTOOD = {
    r"(?:valid|current) (?:to|until|through)": (
        r"\b(?<!\d )(?:to|until|thru|through|exp(?:ires|iry)?)\W+(?:\w+\W)?\d{4}"
    ),
    r"grades?": r"\b(?:gcses?|a.levels?)\b",
    r"penalty points": r"\bpoints\b",
    r"high school diploma": r"high school.*\bgraduated\b|\bgraduated\b.*high school",
    r"\bable to": r"\bcan\b(?!['’]t| not)",
    r"(?<=clean )(?:driving )?record": r"\blicen[cs]e, clean\b|\bclean (?:\w+ )?licen[cs]e",
    r"\ba little\b": r"\ba bit of\b",
    r"edinburgh['’]s award": r"duke of edinburgh",
}


def overstated(text: str, said: str, sources: Sequence[OwnLine], above: str) -> Iterator[str]:
    """In a line with no deed, such as a degree's, one word is the whole claim. `said` is the text
    without its label.
    """
    for each in sources:
        if caveat := lost_caveat(_less_untold_forecast(_told_of(each, said), text), text, above):
            yield f"{quoted(text)} drops {quoted(caveat)} from {quoted(each.text)}"
        if _is_of_another_year(said, each.text):
            yield f"{quoted(text)} gives another year than {quoted(each.text)} does"
    own = (line for each in sources for line in (each.text, *each.setting))
    known, parsed = source(*own, *understood(said, sources)), parse(said)
    if {*named_degrees(said)} - {*degree_levels(known.text)} and degree_levels(known.text):
        yield f"{quoted(text)} names another degree than the resume does"
    backed, is_paper = known.backs(parsed), any(each.kind in PAPERS for each in sources)
    if is_paper and (short := misleading_short_form(said, known.text)):
        yield f"{quoted(short)} is not in {quoted(sources[0].text)}"
    for word in (each for each in parsed.content if each not in backed):
        is_standing = claims_level(word.text) or _is_a_rank(word, parsed)
        is_claim = word.role == "specific" and not word.is_verb and not _is_understood(word, known)
        if is_standing or (is_paper and is_claim) or is_quoted(f"un{word.text}", known.text):
            yield f"{quoted(word.text)} is not in {quoted(sources[0].text)}"


def _is_of_another_year(text: str, own: str) -> bool:
    """A line's only year dates its figures. One that opens it, as in a table, dates all of it."""
    years = YEAR.findall(text)
    if len(years) != 1 or not YEAR.search(own):
        return False
    if years[0] not in own:
        return text.startswith(years[0])
    dated = [each for each in re.split(r"[,;.] | and ", own) if YEAR.search(each)]
    homes = ([p for p in dated if each in _AMOUNT.findall(p)] for each in _AMOUNT.findall(text))
    return any(each and years[0] not in " ".join(each) for each in homes)


def _told_of(own: OwnLine, said: str) -> OwnLine:
    """A caveat in one sentence of a paragraph does not bear on what only another tells."""
    if own.kind in PAPERS:
        return own
    return replace(own, text=" ".join(s for s in sentences(own.text) if share_told(said, [s])))


def _less_untold_forecast(own: OwnLine, text: str) -> OwnLine:
    """In `2024–2027 (predicted 2:1)` only the grade is predicted, and the years say the rest."""
    found = _FORECAST.search(own.text)
    years = re.findall(r"\d{4}", own.text[: found.start()] if found else "")
    if not found or share_told(found[1], [text]) or not all(year in text for year in years):
        return own
    return replace(own, text=_FORECAST.sub("", own.text))


def _is_a_rank(word: Word, text: ParsedText) -> bool:
    """`Staff Engineer` has one, and `staff supervision` has none."""
    if word.lower == "staff":
        return any(
            each.written_in("staff", "other trades") or each.lower.endswith(("ant", "ist", "er"))
            for each in text.after(word)[:2]
        )
    return word.written_in("ranks", "title ranks")


def understood(said: str, sources: Sequence[OwnLine]) -> tuple[str, ...]:
    """The words of a line that its paper leaves unsaid, as `CPC to 2029` does "valid"."""
    known = " ".join(each.text for each in sources if each.kind != "job").lower()
    added = [words for words, own in _UNDERSTOOD.items() if re.search(own, known)]
    dates = re.findall(r"\b(0?[1-9]|1[0-2])/(\d{4})", known)
    added += (rf"\b{MONTHS[int(month) - 1]}\w* {year}" for month, year in dates)
    trades = re.findall(r"\b(?:diploma|certificate|apprenticeship)\W+([a-z]+)er\b", known)
    added += (rf"\b{trade}(?:ing|e?ry)\b" for trade in trades)
    return tuple(each for words in added for each in re.findall(words, said, re.I))


def _is_understood(word: Word, paper: Source) -> bool:
    """`Associates in Nursing` is a degree, and `exp.` is short for `expires`."""
    if word.lower == "degree":
        return any(named_degrees(paper.text))
    clipped = re.findall(r"\b([a-z]{3,})\. ?\d", paper.text.lower())
    return word.lower in ("coursework", "exam") or word.lower.startswith(tuple(clipped))
