"""Getting the JSON out of a model's reply. Code mends what needs no model."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from validators.rule import rule

Shape = TypeVar("Shape", bound=BaseModel)

# Some chat templates write the opening tag themselves, so the reply has only the closing one.
_THOUGHTS = re.compile(r"\A(?:.*?</think>|\s*<think>.*)", re.DOTALL)
_FENCES = re.compile(r"\A```[a-zA-Z]*\n|```\Z")
# A bracket that opens as JSON does, unlike one in chatter such as ":-[" or "[see below]".
_OPENING = re.compile(r"""\{\s*+(?:["'}/]|\w+\s*:)|\[\s*+(?:[-\d"'{\[\]]|true|false|null)""")
_STRING = r'"(?:[^"\\]|\\.)*+"?'
_TOKEN = re.compile(rf"{_STRING}|[][{{}}]", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[]}}])", re.DOTALL)
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}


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
    with suppress(ValueError, RecursionError):
        return [_decoded(text)]
    text = _THOUGHTS.sub("", text).strip()
    with suppress(ValueError, RecursionError):
        return [_decoded(_FENCES.sub("", text))]
    values, problem = [], "it holds no JSON"
    for piece in _bracketed(text):
        try:
            values.append(_decoded(piece))
        except json.JSONDecodeError as error:
            problem = f"its JSON is broken ({error.msg})"
        except (ValueError, RecursionError):
            problem = "its JSON is too deep, or has an endless number"
    if not values:
        raise Unreadable(f"The reply cannot be read: {problem}.")
    return values


def _decoded(text: str) -> object:
    return json.loads(_LAST_COMMA.sub(lambda found: found[1] or "", text), strict=False)


def _bracketed(text: str) -> Iterator[str]:
    """Each outermost bracket, so that a piece of a broken value is not taken for the whole."""
    end = 0
    while opening := _OPENING.search(text, end):
        depth, end = 0, len(text)
        for token in _TOKEN.finditer(text, opening.start()):
            depth += _DEPTH.get(token[0], 0)
            if not depth:
                end = token.end()
                break
        yield text[opening.start() : end]


def finished_bullets(cut_off: str) -> str | None:
    """A reply of bullets that was cut off, as far as its last whole bullet."""
    whole = _whole(_begun(cut_off), "bullets", "facts", "text")
    return json.dumps({"bullets": whole}) if whole else None


def finished_positions(cut_off: str) -> str | None:
    """The same for a reply of several positions."""
    positions = [
        {"id": position["id"], "bullets": _whole(position, "bullets", "facts", "text")}
        for position in _whole(_begun(cut_off), "positions", "id", "bullets")
    ]
    return json.dumps({"positions": positions}) if any(p["bullets"] for p in positions) else None


def _begun(cut_off: str) -> dict[str, Any]:
    try:
        return dict(from_json(cut_off[cut_off.index("{") :], allow_partial=True))
    except ValueError:
        return {}


def _whole(value: dict[str, Any], name: str, *keys: str) -> list[dict[str, Any]]:
    """The objects of a list that have all their keys."""
    items = value[name] if isinstance(value.get(name), list) else []
    return [item for item in items if isinstance(item, dict) and item.keys() >= set(keys)]


def draft_in(arguments: object) -> str:
    """The draft in a tool call's arguments. Models drop its wrapper, or send it as a string."""
    draft = arguments.get("draft", arguments) if isinstance(arguments, dict) else arguments
    if isinstance(draft, str) and _OPENING.match(draft.lstrip()):
        return draft
    return json.dumps(draft)


def draft_of_written_call(text: str, tool: str) -> str | None:
    """A server that cannot parse its model's tool calls passes them on as the answer."""
    for value in json_values(text) if tool in text else ():
        if isinstance(value, dict) and value.get("name") == tool:
            return draft_in(value.get("arguments", value.get("parameters")))
    return None


def parsed(text: str, shape: type[Shape]) -> Shape:
    errors = []
    for value in json_values(text):
        try:
            # Through JSON again, so that half a surrogate pair is refused here and not on disk.
            written = json.dumps(value, ensure_ascii=False)
            return shape.model_validate_json(unicodedata.normalize("NFC", written))
        except ValidationError as error:
            errors.append(error)
    faults = (
        f"{'.'.join(map(str, e['loc'])) or 'the reply'}: {e['msg']}" for e in errors[0].errors()[:5]
    )
    raise Unreadable(f"The JSON has the wrong shape. {'; '.join(faults)}.")
