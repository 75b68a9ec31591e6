"""From a posting's text to its terms, duties, requirements and keywords."""

import re
from collections.abc import Iterable, Sequence

from domain.demands import degree_levels, years_asked
from domain.posting import Posting, Priority, Requirement
from domain.text import bare_words
from planning.postings import requirements
from planning.postings.keywords import Vocabulary
from planning.postings.outline import outline
from planning.postings.terms import with_terms

ENOUGH_REQUIREMENTS = 8
"""A posting that states fewer has the rest inferred from its duties."""
MAX_REQUIREMENTS = 40

_WEIGHTS: dict[Priority, float] = {"required": 3.0, "preferred": 2.0, "inferred": 1.5}
_EXAMINED_WEIGHT = 1.2


def understand(posting: Posting) -> Posting:
    parts = outline(posting.text)
    posting = with_terms(posting, parts.lines)
    vocabulary = vocabulary_of(posting)
    duties = requirements.duties(parts.statements)
    examined = requirements.examined_knowledge(parts.statements)
    stated = distinct(
        Requirement(text=text, priority=priority, keywords=vocabulary.keywords(text))
        for text, priority in requirements.stated(parts.statements)
    )[:MAX_REQUIREMENTS]
    keywords = vocabulary.ranked(
        [
            *((each.text, _WEIGHTS[each.priority]) for each in stated if not _is_degree(each)),
            *((duty, _WEIGHTS["inferred"]) for duty in duties),
            *((knowledge, _EXAMINED_WEIGHT) for knowledge in examined),
        ]
    )
    room = max(0, ENOUGH_REQUIREMENTS - sum(bool(each.keywords) for each in stated))
    inferred = _inferred(duties, vocabulary, keywords) + _inferred(examined, vocabulary, keywords)
    required = [each.text for each in stated if each.priority == "required"]
    return posting.but(
        years=posting.years or max(filter(None, map(years_asked, required)), default=None),
        education=posting.education
        or next((r.text for r in stated if degree_levels(r.text)), None),
        duties=tuple(duties),
        requirements=(*stated, *inferred[:room]),
        keywords=keywords,
    )


def vocabulary_of(posting: Posting) -> Vocabulary:
    company = posting.company or ""
    initials = "".join(word[0] for word in company.split() if word[0].isupper())
    places = re.split(r"[,;()]", posting.location or "")
    own_names = [company, initials if len(initials) > 2 else "", *places]
    return Vocabulary(posting.text, posting.title or "", own_names)


def distinct(found: Iterable[Requirement]) -> tuple[Requirement, ...]:
    first: dict[tuple[str, ...], Requirement] = {}
    for requirement in found:
        first.setdefault(tuple(bare_words(requirement.text)), requirement)
    return tuple(first.values())


def _is_degree(requirement: Requirement) -> bool:
    """Its phrases are fields of study, which are not skills."""
    return bool(degree_levels(requirement.text)) and years_asked(requirement.text) is None


def _inferred(
    duties: Sequence[str], vocabulary: Vocabulary, keywords: Sequence[str]
) -> list[Requirement]:
    """The duties that name a keyword, those with the most important one first."""
    rank = {keyword: place for place, keyword in enumerate(keywords)}
    found = (
        Requirement(text=duty, priority="inferred", keywords=vocabulary.keywords(duty))
        for duty in duties
    )
    return sorted(
        (each for each in found if each.keywords),
        key=lambda each: min(rank.get(keyword, len(rank)) for keyword in each.keywords),
    )
