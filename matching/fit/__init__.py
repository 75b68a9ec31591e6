"""Should I apply? A resume against an understood posting, scored by code."""

from collections.abc import Iterable
from datetime import date

from domain.demands import degree_levels, years_asked
from domain.fit import CREDIT, Change, Changes, Fit, Match, Preferences
from domain.posting import Posting, Requirement
from domain.posting_reading import Reading
from domain.resume import Resume
from language.meaning import Closeness
from matching.fit.choices import choices
from matching.fit.gaps import without_repeats, worth_naming
from matching.fit.hard_stops import hard_stops
from matching.fit.line_of_work import trade_of
from matching.fit.matcher import Matcher
from matching.fit.passages import Evidence, evidence_of
from matching.fit.qualities import is_quality
from matching.fit.scoring import score, verdict
from matching.fit.skills import IN_OTHER_WORDS
from matching.postings.model_reading import same_requirement, with_reading
from matching.postings.requirements import condition_in

TOP_KEYWORDS = 5
_NO_PREFERENCES = Preferences()


def assess(
    resume: Resume,
    posting: Posting,
    today: date,
    preferences: Preferences = _NO_PREFERENCES,
    reading: Reading | None = None,
    closeness: Closeness | None = None,
) -> Fit:
    """Of a model's `reading`, only what code confirms is used. Without `closeness`, words do."""
    if reading:
        posting = with_reading(posting, reading)
    evidence = evidence_of(resume, closeness)
    trade = trade_of(posting, evidence)
    matcher = Matcher(posting, evidence, trade, today)
    matches = tuple(matcher.match(each, _quotes(each, reading)) for each in posting.requirements)
    stops = tuple(hard_stops(posting, matches, evidence, preferences))
    every = zip(posting.requirements, matches, strict=True)
    pairs = [(asked, match) for asked, match in every if not condition_in(asked.text)]
    particular = [
        match.replace(related=_is_by_meaning(match))
        for asked, match in pairs
        if not trade.alike and _is_of_trade(asked)
    ]
    points = score([match for _, match in pairs], particular)
    found = [k for k in posting.keywords if evidence.showing(k) or evidence.listing(k)]
    spare = _spare_alternatives(pairs, evidence)
    absent = (k for k in posting.keywords if k not in found and k not in spare)
    missing = [k for k in absent if worth_naming([k], posting.text)]
    return Fit(
        job=posting.source,
        posting=posting,
        score=points,
        verdict=verdict(points, bool(stops)),
        hard_stops=stops,
        requirements=tuple(m.replace(gaps=worth_naming(m.gaps, m.text)) for m in matches),
        matched_keywords=tuple(found[:TOP_KEYWORDS]),
        missing_keywords=without_repeats(missing)[:TOP_KEYWORDS],
    )


def with_related_work(fit: Fit) -> Posting:
    """The posting, with what meaning found. Planning has no model, and reads it from there."""
    found = filter(_is_by_meaning, fit.requirements)
    related = (match for match in found if not years_asked(match.text))
    return fit.posting.replace(related_work=tuple((m.text, m.evidence[0]) for m in related))


def ranked(fits: Iterable[Fit]) -> list[Fit]:
    """Best first, and those that could not be assessed last."""
    return sorted(
        fits,
        key=lambda fit: (
            fit.score is None,
            -(fit.score or 0),
            len(fit.hard_stops),
            -len(fit.matched_keywords),
        ),
    )


def changes(before: Fit, after: Fit) -> Changes:
    earlier = {match.text: match.status for match in before.requirements}
    moves = [
        Change(text=match.text, before=earlier[match.text], after=match.status)
        for match in after.requirements
        if match.text in earlier
    ]
    return Changes(
        job=after.job,
        score_before=before.score,
        score_after=after.score,
        improved=tuple(move for move in moves if CREDIT[move.after] > CREDIT[move.before]),
        regressed=tuple(move for move in moves if CREDIT[move.after] < CREDIT[move.before]),
        cleared_stops=tuple(stop for stop in before.hard_stops if stop not in after.hard_stops),
        new_stops=tuple(stop for stop in after.hard_stops if stop not in before.hard_stops),
    )


def _is_by_meaning(match: Match) -> bool:
    return match.related or match.reason == IN_OTHER_WORDS


def _is_of_trade(asked: Requirement) -> bool:
    """Personal qualities and a degree carry over to any trade, and say little of fit to another."""
    skills = worth_naming([each for each in asked.keywords if not is_quality(each)], asked.text)
    names_skill = bool(skills) and not degree_levels(asked.text)
    return names_skill or bool(years_asked(asked.text))


def _spare_alternatives(pairs: Iterable[tuple[Requirement, Match]], evidence: Evidence) -> set[str]:
    """Once `Tableau or Looker` is met, neither is a gap, unless it is asked for elsewhere."""
    spare: set[str] = set()
    needed: set[str] = set()
    for asked, match in pairs:
        for choice in choices(asked.text, asked.keywords):
            is_shown = any(map(evidence.showing, choice)) and set(choice).isdisjoint(match.gaps)
            is_met = match.status == "MATCHED" or (match.status == "PARTIAL" and is_shown)
            (spare if is_met and len(choice) > 1 else needed).update(choice)
    return spare - needed


def _quotes(requirement: Requirement, reading: Reading | None) -> list[str]:
    proposals = reading.requirements if reading else ()
    relevant = (each for each in proposals if same_requirement(each.text, requirement.text))
    return [quote for proposal in relevant for quote in proposal.evidence]
