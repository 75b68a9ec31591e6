"""Getting the JSON out of a model's reply. Code mends what needs no model."""

import json
import re
from collections.abc import Iterator
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from validators.rule import rule

Shape = TypeVar("Shape", bound=BaseModel)

_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.DOTALL)
_OPENING = re.compile(r"[{\[]")


class Unreadable(ValueError):
    """The reply is not the JSON that was asked for."""


@rule("reply-format", "form")
def reply_format(fault: Unreadable) -> Iterator[str]:
    """A reply is whole JSON in the shape asked for. Fences and chatter around it are dropped.

    Bad: All checks passed!
    Good: {"summary": "..."}
    """
    yield str(fault)


def json_values(text: str) -> list[object]:
    """The whole reply as JSON, or else each object or array that stands in it."""
    text = _THOUGHTS.sub("", text)
    decoder, values, start = json.JSONDecoder(strict=False), [], 0
    problem = "it holds no JSON"
    try:
        return [decoder.decode(text)]
    except (ValueError, RecursionError):
        pass
    while opening := _OPENING.search(text, start):
        try:
            value, start = decoder.raw_decode(text, opening.start())
            values.append(value)
        except json.JSONDecodeError as error:
            # Go on from the break, so that a piece of a broken value is not taken for the whole.
            problem, start = f"its JSON is broken ({error.msg})", max(error.pos, opening.end())
        except (ValueError, RecursionError):
            break
    if not values:
        raise Unreadable(f"The reply cannot be read: {problem}.")
    return values


def parsed(text: str, shape: type[Shape]) -> Shape:
    errors = []
    for value in json_values(text):
        try:
            # Through JSON again, so that half a surrogate pair is refused here and not on disk.
            return shape.model_validate_json(json.dumps(value))
        except ValidationError as error:
            errors.append(error)
    faults = (
        f"{'.'.join(map(str, e['loc'])) or 'the reply'}: {e['msg']}" for e in errors[0].errors()[:5]
    )
    raise Unreadable(f"The JSON has the wrong shape. {'; '.join(faults)}.")
