"""The JSON that each task asks for: as a schema for the API, and as an example for the prompt."""

from typing import Any

from pydantic import BaseModel

from domain.markup import Markup
from domain.reading import Reading
from domain.replies import BulletsReply, PlanReply, SummaryReply
from domain.tasks import Task

_REQUIREMENTS = '"requirements": [{"text": "", "priority": "required", "evidence": [""]}]'
_ROW = '{"id": "P1", "relevance": 0, "bullets": 0, "words": 0}'
REPLIES: dict[str, tuple[type[BaseModel], str]] = {
    "plan": (PlanReply, f'{{"rows": [{_ROW}], "posting": {{"keywords": [""], {_REQUIREMENTS}}}}}'),
    "bullets": (BulletsReply, '{"bullets": [{"facts": [1], "text": ""}]}'),
    "summary": (SummaryReply, '{"summary": ""}'),
    "reading": (Reading, f'{{"title": "", "company": "", "keywords": [""], {_REQUIREMENTS}}}'),
    "markup": (Markup, '{"positions": [{"title": "", "company": "", "dates": "", "facts": [""]}]}'),
}
_KEPT = ("type", "enum", "required")


def shape_of(task: Task) -> str:
    return REPLIES[task.kind][1]


def schema_for(task: Task) -> dict[str, Any]:
    schema = REPLIES[task.kind][0].model_json_schema()
    return _plain(schema, schema.get("$defs", {}))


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
