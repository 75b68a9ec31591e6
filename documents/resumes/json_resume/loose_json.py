"""Forgiving access to parsed JSON and YAML, where any value may be missing or of another type."""

from typing import Any

from documents.formats.blocks import one_line, split_bullet
from documents.formats.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES, too_deep, too_large

Record = dict[str, Any]


def check_size(tree: object, name: str) -> None:
    """Walks as a reader would, so a YAML alias counts each time it is used."""
    pending = [(tree, 0)]
    values = characters = 0
    while pending:
        value, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise too_deep(name)
        if isinstance(value, dict | list):
            values += len(value)
            children = value.values() if isinstance(value, dict) else value
            pending += [(child, depth + 1) for child in children]
        elif isinstance(value, str):
            characters += len(value)
        if values > MAX_VALUES or characters > MAX_CHARACTERS:
            raise too_large(
                name, f"it expands past {MAX_VALUES:,} values or {MAX_CHARACTERS:,} characters"
            )


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def items(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def text(value: object) -> str:
    if isinstance(value, dict | list):
        return ", ".join(texts(list(value.values()) if isinstance(value, dict) else value))
    return "" if value is None else one_line(" ".join(str(value).split()))


def texts(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(text, items(value))))


def first(item: Record, *keys: str) -> str:
    return next(filter(None, (text(item.get(key)) for key in keys)), "")


def filled(**fields: Any) -> Record:
    return {name: value for name, value in fields.items() if value}


def joined(*parts: str, by: str = ", ") -> str:
    return by.join(filter(None, parts))


def marked_lines(value: object) -> list[tuple[bool, str]]:
    """A text field that may hold a list of its own: each line, and whether it is an item."""
    lines = value.splitlines() if isinstance(value, str) else [text(value)]
    found = [split_bullet(line) for line in map(one_line, lines) if line]
    if any(bullet for bullet, _ in found):
        return found
    return [(False, text(value))] if found else []
