"""A reply's JSON schema, in the plain form that every model server takes."""

from typing import Any

from pydantic import BaseModel

_KEPT = ("type", "enum", "required")
# A model that is held to a schema without these could not give what they allow.
_STRUCTURAL = frozenset((
    "$ref", "$dynamicRef", "$recursiveRef", "allOf", "anyOf", "oneOf", "if", "prefixItems",
    "patternProperties", "dependentSchemas", "dependentRequired", "dependencies", "minProperties",
))  # fmt: skip
# Held to a schema, a small model can go on adding to a list for minutes. Gemini is reported to
# refuse nested bounds as too complex, and does not need them.
_BOUNDS = {
    "bullets": {"minItems": 1, "maxItems": 16},
    "facts": {"maxItems": 2},
    "keywords": {"maxItems": 20},
    "requirements": {"maxItems": 30},
    "evidence": {"maxItems": 2},
    "positions": {"maxItems": 40},
    "skill_groups": {"maxItems": 8},
    "skills": {"maxItems": 20},
    "order": {"maxItems": 30},
    "leave_out": {"maxItems": 30},
}


def schema_of(reply: type[BaseModel], bounded: bool) -> dict[str, Any]:
    schema = reply.model_json_schema()
    plain = _plain(schema, schema.get("$defs", {}))
    return _bounded(plain) if bounded else plain


def plain_user_schema(schema: Any) -> dict[str, Any]:
    """Empty when the plain form would forbid what the user's schema allows."""
    return _plain(schema, {}) if _is_simple(schema) else {}


def _bounded(node: dict[str, Any]) -> dict[str, Any]:
    if "items" in node:
        return node | {"items": _bounded(node["items"])}
    fields = node.get("properties", {}).items()
    bounded = {name: _bounded(part) | _BOUNDS.get(name, {}) for name, part in fields}
    return node | {"properties": bounded} if bounded else node


def _is_simple(node: object) -> bool:
    """Whether the plain form of a user's schema has room for all that the schema asks for."""
    if not isinstance(node, dict) or node.keys() & _STRUCTURAL or "type" not in node:
        return False
    fields = node.get("properties", {})
    if "object" in node["type"]:
        open_ended = not fields or node.get("additionalProperties", False) is not False
        if open_ended or not fields.keys() >= set(node.get("required", ())):
            return False
    items = [node.get("items")] if "array" in node["type"] or "items" in node else []
    return all(map(_is_simple, (*fields.values(), *items)))


def _plain(node: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """Without references, unions or prose: every server takes it, and it costs fewer tokens."""
    if "$ref" in node:
        return _plain(definitions[node["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in node:
        return _plain(node["anyOf"][0], definitions)
    plain = {key: node[key] for key in _KEPT if key in node}
    if "items" in node:
        plain["items"] = _plain(node["items"], definitions)
    if "properties" in node:
        parts = node["properties"].items()
        plain["properties"] = {name: _plain(part, definitions) for name, part in parts}
    return plain
