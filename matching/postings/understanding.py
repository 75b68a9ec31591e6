"""From a posting's text to its terms, duties, requirements and keywords."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from domain.demands import clearance_in, degree_levels, names_credential, names_licence, years_asked
from domain.posting import Posting, Priority, Requirement
from matching.postings import requirements
from matching.postings.cues import word_set
from matching.postings.job_terms import with_terms
from matching.postings.keywords import Vocabulary
from matching.postings.lines import lines_of
from matching.postings.outline import Statement, outline
from matching.postings.phrases import content_words

MAX_INFERRED = 8
MAX_REQUIREMENTS = 40

_WEIGHTS: dict[Priority, float] = {"required": 3.0, "preferred": 2.0, "inferred": 1.7}
_EXAMINED_WEIGHT = 1.3
_DEFINED = re.compile(r"(?i)([^:]+): (?:the )?ability to ")
_FIELD_OF_STUDY = re.compile(r"^.*?(?=\b\w+\+? years|$)", re.DOTALL)


def understand(posting: Posting) -> Posting:
    posting = with_terms(posting, lines_of(posting.text))
    statements = statements_of(posting)
    vocabulary = Vocabulary(posting)
    duties = requirements.duties(statements, posting.title or "")
    examined = requirements.examined_knowledge(statements)
    stated = [
        _requirement(text, priority, vocabulary)
        for text, priority in requirements.stated(statements)
    ]
    weighted = [
        (_without_degree(each.text), _WEIGHTS[each.priority])
        for each in stated
        if not requirements.condition_in(each.text)
    ]
    weighted += [(duty, _WEIGHTS["inferred"]) for duty in duties]
    weighted += [(knowledge, _EXAMINED_WEIGHT) for knowledge in examined]
    keywords = vocabulary.ranked(weighted)
    stated = _distinct(stated)
    if not any(map(_is_concrete, stated)):
        stated += islice(_inferred(duties, vocabulary, keywords), MAX_INFERRED)
    required = [each.text for each in stated if each.priority == "required"]
    return posting.replace(
        years=posting.years or max(filter(None, map(years_asked, required)), default=None),
        education=posting.education
        or next((r.text for r in stated if degree_levels(r.text)), None),
        duties=tuple(duties),
        requirements=tuple(stated),
        keywords=keywords,
    )


def statements_of(posting: Posting) -> Sequence[Statement]:
    """A posting whose only heading is `About us` has its requirements under that heading."""
    statements = outline(posting.text)
    if requirements.stated(statements) or requirements.duties(statements, ""):
        return statements
    return [replace(statement, part="about") for statement in statements]


def _requirement(text: str, priority: Priority, vocabulary: Vocabulary) -> Requirement:
    keywords = () if requirements.condition_in(text) else vocabulary.keywords(text)
    if (defined := _DEFINED.match(text)) and defined[1].lower() in word_set("traits"):
        # The plain words of a quality's definition are not further skills.
        keywords = tuple(k for k in keywords if k == defined[1].lower() or not k.islower())
    return Requirement(text=text, priority=priority, keywords=keywords)


def _without_degree(text: str) -> str:
    """A field of study is not a skill."""
    return _FIELD_OF_STUDY.sub("", text, count=1) if degree_levels(text) else text


def _is_concrete(requirement: Requirement) -> bool:
    """A posting that asks only for personal qualities is judged by its duties too."""
    skills = [each for each in requirement.keywords if each.lower() not in word_set("traits")]
    text = requirement.text
    return bool(skills or degree_levels(text)) or years_asked(text) is not None


def _distinct(found: Sequence[Requirement]) -> list[Requirement]:
    """A posting that asks for one thing twice does not weigh it twice.

    Of too many, those that can rule an application out are kept first, and wishes last.
    """
    kept: list[Requirement] = []
    for each in sorted(found, key=_importance):
        if not any(_repeats(each, earlier) for earlier in kept):
            kept.append(each)
        if len(kept) == MAX_REQUIREMENTS:
            break
    return sorted(kept, key=found.index)


def _importance(requirement: Requirement) -> tuple[bool, bool]:
    is_bar = names_licence(requirement.text) or clearance_in(requirement.text)
    return requirement.priority != "required", not is_bar


def _repeats(later: Requirement, earlier: Requirement) -> bool:
    if later.text.lower() == earlier.text.lower():
        return True
    same_skills = later.keywords and set(later.keywords) <= set(earlier.keywords)
    if not same_skills or _WEIGHTS[later.priority] > _WEIGHTS[earlier.priority]:
        return False
    # `CPR certification` and `CPR experience` share a keyword, and are two requirements.
    texts = (later.text, earlier.text)
    if any(names_credential(text) or degree_levels(text) for text in texts):
        return False
    # So are `Managing budgets` and `Auditing budgets`, while `Ruby` adds nothing to `Ruby and SQL`.
    only_names = not any(map(str.islower, later.keywords))
    same_words = set(content_words(later.text)) <= set(content_words(earlier.text))
    return (only_names or same_words) and not years_asked(later.text)


def _inferred(
    duties: Sequence[str], vocabulary: Vocabulary, keywords: Sequence[str]
) -> Iterator[Requirement]:
    """For each keyword in turn, the first duty that names it."""
    left = {duty: vocabulary.keywords(duty) for duty in duties}
    for keyword in keywords:
        if duty := next((duty for duty, named in left.items() if keyword in named), None):
            yield Requirement(text=duty, priority="inferred", keywords=left.pop(duty))
