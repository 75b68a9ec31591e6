"""A rule is a named function that yields one message for each way its subject breaks it."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from domain.violations import Family, Violation

Subject = TypeVar("Subject")

RULES: dict[str, "Rule[Any]"] = {}
"""Every rule of the modules imported so far, by name. `validators.reference` has them all."""


@dataclass(frozen=True)
class Rule(Generic[Subject]):
    name: str
    family: Family
    label: str | None
    find: Callable[[Subject], Iterable[str]]

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.find) or ""

    def violation(self, message: str) -> Violation:
        return Violation(rule=self.name, family=self.family, label=self.label, message=message)

    def __call__(self, subject: Subject) -> list[Violation]:
        return [self.violation(message) for message in dict.fromkeys(self.find(subject))]


def rule(
    name: str, family: Family, label: str | None = None
) -> Callable[[Callable[[Subject], Iterable[str]]], Rule[Subject]]:
    """Declare a rule. Its docstring is its entry in docs/rules.md: a demand, `Bad:` and `Good:`."""

    def declare(find: Callable[[Subject], Iterable[str]]) -> Rule[Subject]:
        RULES[name] = declared = Rule(name, family, label, find)
        return declared

    return declare


def check(subject: Subject, *rules: Rule[Subject]) -> list[Violation]:
    return [violation for each in rules for violation in each(subject)]
