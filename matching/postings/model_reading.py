"""Take from a model's reading what the posting's text bears out."""

import re
from collections.abc import Iterator, Sequence

from domain.posting import JobTerms, Posting, Priority, Requirement
from domain.posting_reading import Proposal, Reading
from language.terms import mentions
from language.words import is_quoted
from matching.postings.cues import has_cue
from matching.postings.keywords import MAX_KEYWORDS, Vocabulary
from matching.postings.lines import lines_of
from matching.postings.outline import Statement
from matching.postings.requirements import is_assessable
from matching.postings.understanding import MAX_REQUIREMENTS, statements_of

_LONGEST_TERM = 160


def with_reading(posting: Posting, reading: Reading) -> Posting:
    """A model can add to what code found in an understood posting. It can remove nothing."""
    statements = [
        statement
        for statement in statements_of(posting)
        if statement.part != "ignored" and is_assessable(statement.text, statement.part == "duties")
    ]
    posting = posting.model_copy(update=dict(_terms(posting, reading)))
    for proposal in reading.requirements[:MAX_REQUIREMENTS]:
        if added := _requirement(proposal, posting, statements):
            posting = posting.replace(requirements=(*posting.requirements, added))
    proposed = list(_keywords(reading, posting, statements))
    if not proposed:
        return posting
    keywords: list[str] = []
    for keyword in (*proposed, *posting.keywords):
        if not any(mentions(keyword, kept) and mentions(kept, keyword) for kept in keywords):
            keywords.append(keyword)
    return posting.replace(keywords=tuple(keywords[:MAX_KEYWORDS]))


def same_requirement(one: str, other: str) -> bool:
    return is_quoted(one, other) or is_quoted(other, one)


def _terms(posting: Posting, reading: Reading) -> Iterator[tuple[str, str]]:
    text = " ".join(posting.text.lower().split())
    for name in JobTerms.model_fields:
        value = " ".join((getattr(reading, name) or "").split())
        is_new = getattr(posting, name) is None and len(value) <= _LONGEST_TERM
        is_there = is_quoted(value, posting.text) and value.lower() in text
        # These two decide hard stops, so the quote must be about the right topic.
        on_topic = name not in ("remote", "clearance") or has_cue(value, f"topic: {name}")
        if is_new and is_there and on_topic and not has_cue(value, "boilerplate"):
            yield name, value


def _requirement(
    proposal: Proposal, posting: Posting, statements: Sequence[Statement]
) -> Requirement | None:
    text = " ".join(line.text for line in lines_of(proposal.text))  # without its list marker
    source = next((each for each in statements if is_quoted(text, each.text)), None)
    if source is None or any(same_requirement(text, r.text) for r in posting.requirements):
        return None
    keywords = Vocabulary(posting).keywords(text)
    if not keywords:
        return None
    return Requirement(text=text, priority=_priority(proposal, source), keywords=keywords)


def _priority(proposal: Proposal, source: Statement) -> Priority:
    if source.part == "duties":
        return "inferred"
    wished = source.part == "preferred" or has_cue(source.text, "wish")
    return "preferred" if wished else proposal.priority


def _keywords(reading: Reading, posting: Posting, statements: Sequence[Statement]) -> Iterator[str]:
    """In the posting's own spelling."""
    vocabulary = Vocabulary(posting)
    text = "\n".join(statement.text for statement in statements)
    for keyword in filter(str.strip, reading.keywords[:MAX_KEYWORDS]):
        found = re.search(rf"(?<![\w+#]){re.escape(keyword.strip())}(?![\w+#&])", text, re.I)
        if found and vocabulary.accepts(found[0]):
            opens_sentence = keyword.islower() and found[0] == keyword.capitalize()
            yield keyword.strip() if opens_sentence else found[0]
