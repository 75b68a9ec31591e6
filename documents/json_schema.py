"""Reading the user's JSON Schema. One that cannot be used is refused before any model call."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

from jsonschema import SchemaError
from jsonschema.validators import validator_for
from referencing import Registry, Resource
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from documents.files import decode, read_bytes
from documents.formats.limits import too_large
from domain.errors import InputError
from validators.replies.json_schema import validator_of

MOST_CHARS = 50_000


def read_schema(path: Path) -> str:
    """The schema as compact JSON."""
    try:
        schema = _parsed(path)
        _check(schema, path)
    except RecursionError:
        cause = f"{path} is nested too deeply, or refers to itself without end."
        raise InputError(cause, "Check its $ref entries.") from None
    text = json.dumps(schema, ensure_ascii=False).encode(errors="backslashreplace").decode()
    if len(text) > MOST_CHARS:
        raise too_large(str(path), f"it has more than {MOST_CHARS:,} characters")
    return text


def _parsed(path: Path) -> Any:
    def refuse(constant: str) -> NoReturn:
        raise ValueError(f"{constant} is not a number")

    text = decode(read_bytes(path), str(path))
    try:
        return json.loads(text, parse_constant=refuse)
    except ValueError as error:
        raise InputError(f"{path} is not JSON: {error}.", "Correct it.") from None


def _check(schema: Any, path: Path) -> None:
    example = 'A schema looks like {"type": "object", "properties": {...}}.'
    if not isinstance(schema, dict):
        raise InputError(f"{path} does not hold a JSON object.", example)
    if "$schema" in schema and not _is_known_draft(schema):
        cause = f"{path} names a draft of JSON Schema that is not known: {schema['$schema']}."
        raise InputError(cause, 'Use draft 4 or later, or leave out "$schema".')
    validator = validator_of(schema)
    try:
        validator.check_schema(schema)
    except SchemaError as error:
        cause = f"{path} is not a valid JSON Schema. At {error.json_path}: {error.message}."
        raise InputError(cause, "Correct it.") from None
    # Unknown keywords are ignored, so a sample of the data would pass for a schema that takes all.
    if schema and not schema.keys() & validator.VALIDATORS.keys():
        raise InputError(f"{path} has no JSON Schema keyword, so it would check nothing.", example)
    root = Resource.from_contents(schema, default_specification=DRAFT202012)
    parts = list(_parts(root, Registry().resolver_with_root(root)))
    for reference in (found for part in parts for found in _dangling(*part)):
        cause = f'{path} refers to "{reference}", which is not in the file. Nothing is fetched.'
        raise InputError(cause, "Copy that schema into $defs, and refer to it there.")
    # A loop of references shows only when something is validated against it.
    for part, resolver in parts:
        list(validator.descend(None, part, resolver=resolver))  # type: ignore[attr-defined]


def _is_known_draft(schema: dict[str, Any]) -> bool:
    if not isinstance(draft := schema["$schema"], str) or "draft-03" in draft:
        return False
    return validator_for(schema, default=None) is not None  # type: ignore[arg-type]


def _parts(resource: Resource[Any], resolver: Any) -> Iterator[tuple[dict[str, Any], Any]]:
    """Each schema within the schema, with the resolver for the references that stand in it."""
    if isinstance(resource.contents, dict):
        resolver = resolver.in_subresource(resource)
        yield resource.contents, resolver
        for part in resource.subresources():
            yield from _parts(part, resolver)


def _dangling(part: dict[str, Any], resolver: Any) -> Iterator[str]:
    for reference in (part[key] for key in ("$ref", "$dynamicRef") if key in part):
        try:
            if not isinstance(resolver.lookup(str(reference)).contents, dict | bool):
                yield reference
        except (Unresolvable, ValueError):
            yield reference
