"""What one look at the resume found for one requirement."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from domain.fit import CREDIT, Status
from matching.fit.passages import Passage

MAX_QUOTES = 3


@dataclass(frozen=True)
class Finding:
    status: Status
    reason: str
    quotes: tuple[str, ...] = ()
    gaps: tuple[str, ...] = ()
    related: bool = False

    @property
    def credit(self) -> float:
        return CREDIT[self.status]


def quotes(passages: Iterable[Passage]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(passage.text for passage in passages))[:MAX_QUOTES]


def best_of(findings: Iterable[Finding]) -> Finding:
    return max(findings, key=lambda finding: finding.credit)


def all_of(findings: Sequence[Finding]) -> Finding:
    statuses = {finding.status for finding in findings}
    return Finding(
        findings[0].status if len(statuses) == 1 else "PARTIAL",
        "; ".join(dict.fromkeys(finding.reason for finding in findings)),
        tuple(dict.fromkeys(quote for finding in findings for quote in finding.quotes)),
        tuple(dict.fromkeys(gap for finding in findings for gap in finding.gaps)),
        any(finding.related for finding in findings),
    )
