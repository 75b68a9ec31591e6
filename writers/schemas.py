"""The JSON that each task asks for: as a schema for the API, and as an example for the prompt."""

import json
from typing import Any

from pydantic import BaseModel

from domain.markup import Markup
from domain.messages.tasks import ExtractTask, Task
from domain.posting_reading import Reading
from domain.replies import BulletsReply, PlanReply, ResumeReply, SummaryReply

_REQUIREMENTS = '"requirements": [{"text": "", "priority": "required", "evidence": [""]}]'
_ROW = '{"id": "P1", "relevance": 0, "bullets": 0, "words": 0}'
_BULLETS = '"bullets": [{"facts": [1], "text": ""}]'
REPLIES: dict[str, tuple[type[BaseModel], str]] = {
    "plan": (PlanReply, f'{{"rows": [{_ROW}], "posting": {{"keywords": [""], {_REQUIREMENTS}}}}}'),
    "bullets": (BulletsReply, f"{{{_BULLETS}}}"),
    "single": (ResumeReply, f'{{"positions": [{{"id": "P1", {_BULLETS}}}], "summary": ""}}'),
    "summary": (SummaryReply, '{"summary": ""}'),
    "reading": (Reading, f'{{"title": "", "company": "", "keywords": [""], {_REQUIREMENTS}}}'),
    "markup": (Markup, '{"positions": [{"title": "", "company": "", "dates": "", "facts": [""]}]}'),
}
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
}


def shape_of(task: Task) -> str:
    return "" if isinstance(task, ExtractTask) else REPLIES[task.kind][1]


def schema_for(task: Task, bounded: bool = False) -> dict[str, Any]:
    if isinstance(task, ExtractTask):
        schema = json.loads(task.json_schema)
        return _plain(schema, {}) if _is_simple(schema) else {}
    schema = REPLIES[task.kind][0].model_json_schema()
    plain = _plain(schema, schema.get("$defs", {}))
    # A marked-out resume has as many facts as its owner wrote.
    return _bounded(plain) if bounded and task.kind != "markup" else plain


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
