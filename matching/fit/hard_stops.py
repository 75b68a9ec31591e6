"""What would rule an application out, whatever the score."""

import re
from collections.abc import Iterator, Sequence

from domain.demands import names_licence
from domain.fit import Match, Preferences
from domain.posting import Posting
from language.words import is_quoted
from matching.fit.cues import says, states_in
from matching.fit.passages import Evidence

_CLEARANCES = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (r"clearance|\bsecret\b", r"\bsecret\b", r"top secret|\bTS\b", r"\bSCI\b")
)
_NO_BARRIER = re.compile(r"^(?:no|none|n/a)\b|not required|public trust|preferred|a plus", re.I)


def hard_stops(
    posting: Posting, matches: Sequence[Match], evidence: Evidence, preferences: Preferences
) -> Iterator[str]:
    for match in matches:
        unmet = match.priority == "required" and match.status != "MATCHED"
        if unmet and _needs_licence(match.text):
            yield f'Licence: "{match.text}" ({match.reason}).'
    if posting.clearance and _lacks_clearance(posting.clearance, evidence):
        yield f'Clearance: "{posting.clearance}" (the resume shows none that high).'
    yield from _place_stops(posting, preferences)
    if preferences.needs_sponsorship and says(" ".join(posting.text.split()), "no sponsorship"):
        yield "Sponsorship: you need it, and the posting rules it out."


def _needs_licence(text: str) -> bool:
    """Few resumes list an ordinary driver's licence, so its absence proves nothing."""
    ordinary = re.search(r"(?i)\bdriv", text) and not re.search(r"(?i)commercial|CDL|class", text)
    asks_for_it = names_licence(text) and not re.match(r"(?i)experience|knowledge|familiar", text)
    return asks_for_it and not ordinary and not says(text, "obtainable")


def _lacks_clearance(asked: str, evidence: Evidence) -> bool:
    if _NO_BARRIER.search(asked) or says(asked, "obtainable"):
        return False
    held = [p.text for p in evidence.passages if re.search("(?i)clearance|TS/SCI", p.text)]
    current = (text for text in held if not says(text, "lapsed"))
    return max(map(_level, current), default=0) < max(1, _level(asked))


def _level(text: str) -> int:
    return max((n for n, pattern in enumerate(_CLEARANCES, 1) if pattern.search(text)), default=0)


def _place_stops(posting: Posting, preferences: Preferences) -> Iterator[str]:
    workplace = (posting.remote or "").lower()
    if "remote" in workplace and not re.search(r"\b(?:not?|hybrid)\b", workplace):
        return
    where, places = posting.location, preferences.locations
    if preferences.remote_only and (workplace or where):
        stated = f"is {workplace}" if workplace else f"is in {where} and offers no remote work"
        yield f"Remote: you want remote work only, and this job {stated}."
    elif where and places and not any(_is_in(where, place) for place in places):
        yield f"Location: {where} is not among yours ({'; '.join(places)})."


def _is_in(where: str, place: str) -> bool:
    """`Austin, Texas` is in `Austin, TX` and in `TX`, but not in `Austin, MN`."""
    town, _, region = place.partition(",")
    wanted, actual = states_in(region or town), states_in(where)
    if not region and wanted & actual:
        return True
    return is_quoted(town, where) and not (region and wanted and actual and not wanted & actual)
