"""What a person can decide about a plan."""

from typing import Literal, Self

from pydantic import StrictInt, model_validator

from domain.frozen import Frozen


class Choice(Frozen):
    action: Literal["approve", "option", "reallocate", "cancel"]
    option: StrictInt | None = None
    bullets: dict[str, StrictInt] = {}  # noqa: RUF012 (pydantic copies defaults)

    @model_validator(mode="after")
    def _has_what_its_action_needs(self) -> Self:
        if self.action == "option" and self.option is None:
            raise ValueError('"option" needs the number of an alternative')
        if self.action == "reallocate" and not self.bullets:
            raise ValueError('"reallocate" needs "bullets", such as {"P1": 4}')
        return self


class Decision(Choice):
    """The payload of the `decide` signal: a choice about one revision of the plan."""

    revision: StrictInt
