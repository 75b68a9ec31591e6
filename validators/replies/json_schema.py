"""Data against the user's JSON Schema. A reference is followed only within the schema itself."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import JsonValue

from language.counting import listed
from language.quantities import quantities
from language.words import is_quoted, words
from validators.rule import rule

if TYPE_CHECKING:
    from jsonschema import FormatChecker, ValidationError
    from jsonschema.protocols import Validator

MOST_FAULTS, MOST_MESSAGE_CHARS, MOST_SUGGESTED = 10, 300, 3

_EMAIL = re.compile(r"[^@\s<>,;:]+@[^@\s<>,;:.]+(\.[^@\s<>,;:.]+)+")
_LINK = re.compile(r"(?:https?://|www\.)[^\s<>\"]+", re.IGNORECASE)
_SCHEME = re.compile(r"\A(?:mailto:|https?://)?(?:www\.)?", re.IGNORECASE)
# As people write an address to keep it from robots, or dictate one.
_SPELLED_OUT = {
    "@": re.compile(r"\s*[\[(]at[\])]\s*|\s+at\s+|\s*@\s*"),
    ".": re.compile(r"\s*[\[(]dot[\])]\s*|\s+dot\s+"),
}


@dataclass(frozen=True)
class Extracted:
    data: JsonValue
    schema: Any
    source: str

    def errors(self) -> list["ValidationError"]:
        return list(validator_of(self.schema).iter_errors(self.data))


def validator_of(schema: Any) -> "Validator":
    # Imported here, since every worker loads this module and few ever extract.
    from jsonschema.validators import Draft202012Validator, validator_for
    from referencing import Registry

    # Given a registry of its own, jsonschema never fetches a reference.
    dialect = validator_for(schema, default=Draft202012Validator)
    return dialect(schema, registry=Registry(), format_checker=_formats())


@cache
def _formats() -> "FormatChecker":
    from jsonschema import FormatChecker

    formats = FormatChecker()
    # The library takes anything with an @ in it for an address.
    for name in ("email", "idn-email"):
        formats.checks(name)(lambda v: not isinstance(v, str) or bool(_EMAIL.fullmatch(v)))
    return formats


@rule("schema-valid", "form")
def schema_valid(extracted: Extracted) -> Iterator[str]:
    """Extracted data is valid against the user's JSON Schema: types, nesting and formats.

    Bad: {"age": "thirty-four", "email": "none"}
    Good: {"age": 34, "email": "ana@example.com"}
    """
    from jsonschema.exceptions import best_match

    errors = extracted.errors()
    for error in errors[:MOST_FAULTS]:
        cause = best_match([error]) or error
        yield f"{cause.json_path}: {_shortened(cause.message)}"
    if len(errors) > MOST_FAULTS:
        yield f"There are {len(errors) - MOST_FAULTS} more faults."


@rule("address-quoted", "truth")
def address_quoted(extracted: Extracted) -> Iterator[str]:
    """An extracted e-mail address or link stands in the text. Nearly right is somebody else's.

    Bad: "ana@example.com", from a text that has ana.ruiz@example.com.
    Good: "ana@example.com", from "write to ana at example dot com".
    """
    source = extracted.source
    texts = [source.casefold()]
    for sign, spelled in _SPELLED_OUT.items():
        texts += [spelled.sub(sign, text) for text in texts]
    for path, value in _leaves(extracted.data, "$"):
        for kind in (_EMAIL, _LINK):
            if isinstance(value, str) and kind.fullmatch(value) and not _stands_in(texts, value):
                words = (word.strip(".,;:()<>[]\"'") for word in source.split())
                found = list(dict.fromkeys(filter(kind.fullmatch, words)))[:MOST_SUGGESTED]
                hint = f", which has {listed(found)}" if found else ""
                yield _shortened(f'{path}: "{value}" is not in the text{hint}.')
                break


def _stands_in(texts: list[str], address: str) -> bool:
    bare = re.escape(_SCHEME.sub("", address).rstrip("/").casefold())
    whole = re.compile(rf"(?<![\w+-])(?:(?<=www\.)|(?<!\w\.)){bare}(?!\.?[\w-])")
    return any(map(whole.search, texts))


@rule("value-quoted", "advice")
def value_quoted(extracted: Extracted) -> Iterator[str]:
    """An extracted string or number stands in the text. If not, it was reworded or made up.

    Bad: "age": 30, from a text that gives no age.
    Good: "age": 34, from "she is thirty-four".
    """
    numbers = {float(quantity.value) for quantity in quantities(extracted.source)}
    for path, value in _leaves(extracted.data, "$"):
        if words(str(value)) and not (is_quoted(str(value), extracted.source) or value in numbers):
            shown = _shortened(json.dumps(value, ensure_ascii=False))
            yield f"{path}: {shown} is not in the text word for word."


def _leaves(value: JsonValue, path: str) -> Iterator[tuple[str, str | float]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _leaves(part, f"{path}.{key}")
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from _leaves(part, f"{path}[{index}]")
    elif value is not None and not isinstance(value, bool):
        yield path, value


def _shortened(message: str) -> str:
    """From the middle: a message opens with the value and ends with what is wrong with it."""
    half = MOST_MESSAGE_CHARS // 2
    return message if len(message) <= 2 * half else f"{message[:half]} ... {message[-half:]}"
