"""What would rule an application out, whatever the score."""

import re
from collections.abc import Iterator, Sequence

from domain.demands import Clearance, clearance_in, names_licence
from domain.fit import Match, Preferences
from domain.posting import Posting
from language.words import is_quoted
from matching.fit.clearances import find_clearance
from matching.fit.cues import says, states_in
from matching.fit.passages import Evidence
from matching.fit.sponsorship import rules_out_sponsorship

_NO_BARRIER = re.compile(
    r"^(?:no|none|n/a)\b|not (?:required|needed)|public trust|preferred|a plus|desirable", re.I
)


def hard_stops(
    posting: Posting, matches: Sequence[Match], evidence: Evidence, preferences: Preferences
) -> Iterator[str]:
    for match in matches:
        unmet = match.priority == "required" and match.status != "MATCHED"
        if unmet and _needs_licence(match.text):
            yield f'Licence: "{match.text}" ({match.reason}).'
    if asked := next((c for c in _clearances(posting) if _lacks_clearance(c, evidence)), None):
        yield f'Clearance: "{asked}" (the resume shows none that high).'
    yield from _place_stops(posting, preferences)
    if preferences.needs_sponsorship and (refusal := rules_out_sponsorship(posting.text)):
        yield f'Sponsorship: you need it, and the posting rules it out ("{refusal}").'


def _needs_licence(text: str) -> bool:
    """Few resumes list an ordinary driver's licence, so its absence proves nothing."""
    ordinary = re.search(r"(?i)\bdriv", text) and not says(text, "heavy vehicle")
    asks_for_it = names_licence(text) and not re.match(r"(?i)experience|knowledge|familiar", text)
    return asks_for_it and not ordinary and not says(text, "obtainable")


def _clearances(posting: Posting) -> Iterator[str]:
    """Those that are required. One that stands among the requirements has its priority there."""
    listed = [each for each in posting.requirements if clearance_in(each.text)]
    yield from (each.text for each in listed if each.priority == "required")
    if posting.clearance and not any(is_quoted(each.text, posting.clearance) for each in listed):
        yield posting.clearance


def _lacks_clearance(text: str, evidence: Evidence) -> bool:
    if _NO_BARRIER.search(text) or says(text, "obtainable"):
        return False
    asked = clearance_in(text) or clearance_in(f"{text} clearance") or Clearance(None, 0)
    return find_clearance(asked, evidence).status != "MATCHED"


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
