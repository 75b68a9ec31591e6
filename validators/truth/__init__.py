"""The truth rules: no text says more than the resume does."""

from collections.abc import Sequence
from datetime import date

from domain.dates import years_of_experience
from domain.posting import Posting
from domain.quantities import derivations, quantities, states
from domain.resume import Fact, Position, Resume
from domain.stems import WORD, stem
from domain.violations import Violation


def _stems(text: str) -> set[str]:
    return {stem(word) for word in WORD.findall(text) if len(word) > 3}


def _check(text: str, source: str, rule: str) -> list[Violation]:
    known = [*quantities(source), *(d.result for d in derivations(source))]
    found = [
        Violation(rule=rule, family="truth", message=f'"{q.text}" is not in the source')
        for q in quantities(text)
        if not any(states(q, each) for each in known)
    ]
    if len(_stems(text) & _stems(source)) * 3 < len(_stems(text)):
        found.append(Violation(rule="claim-supported", family="truth", message="not in the source"))
    return found


def check_bullet(
    text: str,
    cited: Sequence[Fact],
    position: Position,
    resume: Resume,
    posting: Posting | None = None,
) -> list[Violation]:
    return _check(text, "\n".join(fact.evidence for fact in cited), "number-traceable")


def check_summary(
    text: str,
    resume: Resume,
    today: date,
    delivered: Sequence[str] | None,
    posting: Posting | None = None,
) -> list[Violation]:
    years = int(years_of_experience((p.period for p in resume.positions), today))
    source = [*(p.evidence for p in resume.positions), *resume.texts_of("education")]
    return _check(text, "\n".join([*source, f"{years} years"]), "summary-traceable")


def find_evidence(text: str, position: Position) -> tuple[Fact, ...]:
    ranked = sorted(position.facts, key=lambda fact: -len(_stems(text) & _stems(fact.evidence)))
    return tuple(ranked[:1])
