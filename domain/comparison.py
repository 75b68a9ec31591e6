"""One model on one resume, with the rules only stated and with the rules enforced."""

from typing import Literal

from domain.frozen import Frozen
from domain.messages.step import Attempts
from domain.messages.tasks import AcceptedResume, RunContext, SinglePromptTask
from domain.result import Status, Summary, TailoredPosition, TailorResult, Usage
from domain.violations import Family, Violation


class Measure(Frozen):
    actual: str
    status: Literal["PASS", "FAIL", "ADVICE"]


class RuleComparison(Frozen):
    rule: str
    label: str | None = None
    family: Family
    requirement: str
    single_prompt: Measure | None
    """None when that side wrote nothing for the rule to measure."""
    workflow: Measure | None


class SinglePrompt(Frozen):
    """What the model wrote unchecked. It is evidence, and is never written out as a resume."""

    unusable: str = ""
    """Why its reply could not be measured."""
    reply: str = ""
    """The start of such a reply."""
    positions: tuple[TailoredPosition, ...] = ()
    summary: Summary | None = None
    violations: tuple[Violation, ...] = ()
    """Every violation, those of its positions and its summary included."""
    usage: Usage = Usage()


class Comparison(Frozen):
    schema_version: int = 1
    run_id: str
    status: Status
    """The workflow's."""
    rules: tuple[RuleComparison, ...]
    single_prompt: SinglePrompt
    workflow: TailorResult


class Tailored(Frozen):
    brief: RunContext
    result: TailorResult


class BothSides(Frozen):
    task: SinglePromptTask
    trail: Attempts[AcceptedResume]
    result: TailorResult
