"""Which facts a resume cannot lose without answering the posting less well."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache

from domain.fit import Match
from domain.messages.tasks import RunContext
from domain.plan import Need
from domain.posting import Posting, Priority
from domain.resume import Resume
from language.terms import mentions
from matching.fit import assess


def needs_of(brief: RunContext) -> tuple[Need, ...]:
    """Each requirement's best evidence, where that is a fact. Titles and degrees always stay."""
    return _needs(brief.resume, brief.posting, brief.today)


@lru_cache(maxsize=16)
def _needs(resume: Resume, posting: Posting, today: date) -> tuple[Need, ...]:
    if not posting.requirements:
        return ()
    # Where two positions have the same line, the more recent one gets it.
    places = {
        line: (position.id, number)
        for position in reversed(resume.history)
        for number, fact in enumerate(position.facts, 1)
        for line in (fact.text, *fact.details, f"{fact.text} ({', '.join(fact.details)})")
    }
    fit = assess(resume, posting, today)
    keywords = {requirement.text: requirement.keywords for requirement in posting.requirements}
    related = dict(posting.related_work)
    matches = (_with_line(match, related.get(match.text)) for match in fit.requirements)
    needs = (
        Need(requirement=match.text, priority=_priority(match), position=at[0], fact=at[1])
        for match in matches
        if match.status != "MISSING"
        for line in _best_lines(match, keywords.get(match.text, ()))
        if (at := places.get(line))
    )
    return tuple(dict.fromkeys(needs))


def _with_line(match: Match, closest: str | None) -> Match:
    """Where words alone do not show a requirement, meaning picks its evidence."""
    if closest is None or match.status == "MATCHED":
        return match
    return match.replace(status="PARTIAL", evidence=(closest,))


def _priority(match: Match) -> Priority:
    """Work that is only related is worth keeping, but it does not show the qualification."""
    is_related = (match.priority, match.status) == ("required", "PARTIAL")
    return "preferred" if is_related else match.priority


def _best_lines(match: Match, keywords: tuple[str, ...]) -> Iterator[str]:
    """The first line, and each later one that names a skill which those before it do not."""
    unshown = set(keywords)
    for index, line in enumerate(match.evidence):
        shown = {keyword for keyword in unshown if mentions(line, keyword)}
        if shown or not index:
            yield line
        unshown -= shown
