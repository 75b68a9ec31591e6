"""The order in which lines may go when a resume has too many pages."""

from collections.abc import Iterator
from dataclasses import dataclass

from domain.cuts import Cut, cuts_of, without
from domain.fit import CREDIT
from domain.messages.tasks import RunContext
from domain.posting import Posting
from domain.result import TailorResult
from domain.resume import Resume, SectionKind
from language.words import is_quoted
from matching.fit import assess
from matching.relevance import worth

_BELOW_A_BULLET: dict[SectionKind, float] = {
    "references": 2, "interests": 2, "other": 0.6, "awards": 0.5, "publications": 0.5,
    "volunteer": 0.4, "projects": 0.3,
}  # fmt: skip
"""Education, certificates, skills and languages are never cut."""
_PER_OLDER_POSITION, _PER_LOWER_LINE = 0.15, 0.04


@dataclass(frozen=True)
class _Candidate:
    worth: float
    cuts: tuple[Cut, ...]
    only_after: tuple[Cut, ...] = ()


def cutting_order(result: TailorResult, brief: RunContext) -> list[tuple[Cut, ...]]:
    """Least relevant first. With all of them gone, each requirement is still shown as well."""
    # A claim in the summary is no evidence, so it cannot stand in for a bullet.
    resume = result.applied_to(brief.resume).replace(headline="", summary="")
    posting = brief.posting

    def credits(cuts: set[Cut]) -> dict[str, float]:
        """A hard stop counts below nothing, so that no cut brings a new one."""
        fit = assess(without(resume, cuts), posting, brief.today)
        shown = {match.text: CREDIT[match.status] for match in fit.requirements}
        return shown | dict.fromkeys(fit.hard_stops, -1)

    whole, order, gone = credits(set()), [], set[Cut]()
    protected = _evidence_beyond_words(result, whole)
    candidates = (*_bullets(resume, posting), *_other_lines(resume, posting))
    for each in sorted(candidates, key=lambda each: each.worth):
        texts = [cut.text for cut in each.cuts]
        is_protected = any(is_quoted(q, t) or is_quoted(t, q) for q in protected for t in texts)
        if is_protected or not gone.issuperset(each.only_after):
            continue
        after = gone.union(each.cuts)
        pairs = zip(resume.positions, without(resume, after).positions, strict=True)
        keeps_a_bullet = all(now.facts for before, now in pairs if before.facts)
        if keeps_a_bullet and all(
            now >= whole.get(text, 0) for text, now in credits(after).items()
        ):
            order.append(each.cuts)
            gone = after
    return order


def _evidence_beyond_words(result: TailorResult, by_words: dict[str, float]) -> list[str]:
    """What a model, or likeness of meaning, found. Words cannot tell if other lines would do."""
    matches = result.fit.requirements if result.fit else ()
    quotes = [q for m in matches if CREDIT[m.status] > by_words.get(m.text, 0) for q in m.evidence]
    bullets = (bullet for position in result.positions for bullet in position.bullets)
    reworded = [b.text for b in bullets if any(is_quoted(q, f) for q in quotes for f in b.evidence)]
    return quotes + reworded


def _bullets(resume: Resume, posting: Posting) -> Iterator[_Candidate]:
    for age, position in enumerate(resume.positions):
        for depth, fact in enumerate(position.facts):
            less = age * _PER_OLDER_POSITION + depth * _PER_LOWER_LINE
            cut = Cut(place=position.id, text=fact.text)
            yield _Candidate(worth(fact.evidence, posting) - less, (cut,))


def _other_lines(resume: Resume, posting: Posting) -> Iterator[_Candidate]:
    """An entry's header goes with its first line, and only after its other lines."""
    for section in (each for each in resume.sections if each.kind in _BELOW_A_BULLET):
        for number, entry in enumerate(section.entries):
            less = _BELOW_A_BULLET[section.kind] + number * _PER_LOWER_LINE
            cuts = cuts_of(section, entry)
            has_header = len(cuts) > len(entry.lines)
            head, rest = (cuts[:2], cuts[2:]) if has_header else ([], cuts)
            for depth, cut in enumerate(rest, 1):
                yield _Candidate(worth(cut.text, posting) - less - depth * _PER_LOWER_LINE, (cut,))
            if head:
                whole = max(worth(text, posting) for text in entry.texts)
                yield _Candidate(whole - less, tuple(head), only_after=tuple(rest))
