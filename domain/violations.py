"""What the validators report."""

from collections.abc import Collection, Iterable
from typing import Literal

from domain.frozen import Frozen

Family = Literal["truth", "form", "advice"]


class Violation(Frozen):
    rule: str
    family: Family
    message: str
    label: str | None = None

    def __str__(self) -> str:
        return f"{self.rule}{f' ({self.label})' if self.label else ''}: {self.message}"


Judge = Literal["closeness", "reviewer", "entailment"]


class Appeal(Frozen):
    """A model found this wording supported, where words alone could not tell. It holds for this
    text, for as long as the resume has this evidence.
    """

    text: str
    evidence: tuple[str, ...]
    heard_by: Judge


def upheld(appeals: Iterable[Appeal], evidence: Collection[str]) -> list[str]:
    """The texts whose appeals still hold."""
    return [each.text for each in appeals if all(line in evidence for line in each.evidence)]


class AuditRow(Frozen):
    """One rule's line in an audit, in raw numbers."""

    rule: str
    label: str | None = None
    requirement: str
    actual: str
    status: Literal["PASS", "FAIL", "ADVICE"]


class Rejection(Frozen):
    """Something a writer offered that was refused, and why."""

    draft: int = 1
    place: str = ""
    """`P1`, `headline` or `summary`, in a draft that has several parts."""
    text: str
    violations: tuple[Violation, ...]


def blocking(violations: Iterable[Violation]) -> tuple[Violation, ...]:
    return tuple(v for v in violations if v.family != "advice")


def untruths(violations: Iterable[Violation]) -> tuple[Violation, ...]:
    return tuple(v for v in violations if v.family == "truth")
