"""A rule is a named function that yields one message for each way in which it is broken."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from domain.violations import Family, Violation

Subject = ParamSpec("Subject")
One = TypeVar("One")

RULES: dict[str, "Rule[...]"] = {}
"""Every rule of the modules imported so far, by name. `validators.reference` has them all."""


class Advice(str):
    """A message that blocks nothing, whatever its rule's family."""


def advice_if(waived: bool, message: str) -> str:
    return Advice(message) if waived else message


@dataclass(frozen=True)
class Rule(Generic[Subject]):
    name: str
    family: Family
    label: str | None
    find: Callable[Subject, Iterable[str]]

    @property
    def doc(self) -> str:
        return inspect.getdoc(self.find) or ""

    def violation(self, message: str) -> Violation:
        family = "advice" if isinstance(message, Advice) else self.family
        return Violation(rule=self.name, family=family, label=self.label, message=str(message))

    def __call__(self, *args: Subject.args, **kwargs: Subject.kwargs) -> list[Violation]:
        return [self.violation(message) for message in dict.fromkeys(self.find(*args, **kwargs))]


def rule(
    name: str, family: Family, label: str | None = None
) -> Callable[[Callable[Subject, Iterable[str]]], Rule[Subject]]:
    """Declare a rule. Its docstring is its entry in docs/rules.md: a demand, `Bad:` and `Good:`."""

    def declare(find: Callable[Subject, Iterable[str]]) -> Rule[Subject]:
        RULES[name] = declared = Rule(name, family, label, find)
        return declared

    return declare


def check(subject: One, *rules: Rule[[One]]) -> list[Violation]:
    return [violation for each in rules for violation in each(subject)]
