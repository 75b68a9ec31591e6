"""Judging extracted data, after mending what needs no model."""

import json
import re
from copy import deepcopy
from typing import Any

from domain.extraction import ExtractOutcome, ExtractResult
from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedData, ExtractTask
from domain.violations import Rejection
from validators.replies.json_reply import Unreadable, json_values
from validators.replies.json_schema import (
    MOST_FAULTS,
    Extracted,
    address_quoted,
    schema_valid,
    value_quoted,
)

MOST_DEPTH, MOST_ADVICE, QUOTED_CHARS = 40, 50, 6000

# Only what reads back letter for letter: "007" is no number, and 1.10 is not the text "1.1".
_SPELLED = {
    "integer": re.compile(r"-?(0|[1-9][0-9]{0,14})"),
    "number": re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?"),
    "boolean": re.compile("true|false"),
}


def judge_extraction(task: ExtractTask, reply: str) -> Verdict[AcceptedData]:
    schema = json.loads(task.json_schema)
    extracted = _retyped(Extracted(_answer_in(reply, schema), schema, task.text))
    text = json.dumps(extracted.data, ensure_ascii=False)
    if violations := (*schema_valid(extracted), *address_quoted(extracted)[:MOST_FAULTS]):
        rejection = Rejection(text=text[:QUOTED_CHARS], violations=violations)
        return Verdict(accepted=AcceptedData(), violations=violations, rejected=(rejection,))
    return Verdict(accepted=AcceptedData(text=text))


def result_of(outcome: ExtractOutcome) -> ExtractResult:
    task, writing, trail = outcome.request.task, outcome.request.writing, outcome.trail
    result = ExtractResult(
        run_id=outcome.run_id,
        status="failed",
        writer=writing.provider,
        model=trail.model or None,
        pattern=writing.pattern,
        drafts=trail.drafts,
        rejected=trail.rejected,
        usage=trail.usage,
    )
    if not trail.done:
        return result.replace(error=f"The extraction {trail.why_failed(writing)}")
    data = json.loads(trail.accepted.text)
    advice = value_quoted(Extracted(data, json.loads(task.json_schema), task.text))
    return result.replace(status="compliant", data=data, advice=tuple(advice[:MOST_ADVICE]))


def _answer_in(reply: str, schema: Any) -> Any:
    """The longest value. A stray `{}` in the chatter would pass many a schema, and say nothing."""
    values = [value for value in json_values(reply) if not _echoes(value, schema)]
    if not values:
        raise Unreadable("The reply repeats the schema. Send the data that it describes.")
    if any(_deeper_than(MOST_DEPTH, value) for value in values):
        raise Unreadable(f"The JSON is nested more than {MOST_DEPTH} deep.")
    answer = max(reversed(values), key=lambda value: len(json.dumps(value)))
    try:
        json.dumps(answer, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise Unreadable("The JSON holds NaN, an infinity or a broken character.") from None
    return answer


def _echoes(value: Any, schema: Any) -> bool:
    if not (isinstance(value, dict) and isinstance(schema, dict)):
        return False
    fields = schema.get("properties", {})
    keywords = {"properties", "$schema"} & schema.keys() - fields.keys()
    return bool(keywords & value.keys()) or (bool(value) and value in (schema, fields))


def _deeper_than(depth: int, value: Any) -> bool:
    if not isinstance(value, dict | list):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, part) for part in parts)


def _retyped(extracted: Extracted) -> Extracted:
    """With "34" as 34 where the schema wants a number, and the other way about."""
    root = [deepcopy(extracted.data)]
    for error in extracted.errors():
        for cause in (error, *(error.context or ())):
            if cause.validator == "type":
                path: list[str | int] = [0, *cause.absolute_path]
                *steps, last = path
                holder: Any = root
                for step in steps:
                    holder = holder[step]
                if holder[last] == cause.instance:
                    holder[last] = _as(cause.validator_value, cause.instance)
    return Extracted(root[0], extracted.schema, extracted.source)


def _as(wanted: Any, value: Any) -> Any:
    types = wanted if isinstance(wanted, list) else [wanted]
    if type(value) is int and "string" in types:
        return str(value)
    spellings = (spelling for name, spelling in _SPELLED.items() if name in types)
    if isinstance(value, str) and any(spelling.fullmatch(value) for spelling in spellings):
        return json.loads(value)
    return value
