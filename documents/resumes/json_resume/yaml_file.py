"""Reading a YAML file: RenderCV, or JSON Resume saved as YAML."""

import re

import yaml

from documents.formats.limits import MAX_DEPTH, MAX_VALUES, too_deep, too_large
from documents.resumes.json_resume.loose_json import check_size, record
from documents.resumes.json_resume.reader import from_tree
from domain.errors import InputError
from domain.resume import Resume

# The base loader builds nothing but strings, lists and dicts: `2021-03` and `no` stay as written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# RenderCV lets a value open with Markdown's `*`, which to YAML would open an alias.
_STARRED = re.compile(r"^([ -]*- +|[ -]*\w+: +)\*(?=.*\*)", re.M)
_STAR = "\U000f002a"


def from_yaml(source: str, name: str) -> Resume:
    source = _STARRED.sub(rf"\1{_STAR}", source)
    try:
        _check_events(source, name)
        tree = yaml.load(source, _LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        problem = getattr(error, "problem", "it holds a character that YAML forbids")
        has_odd_spaces = re.search(r"^ *[\t\xa0]|:\xa0", source, re.M)
        remedy = (
            "Use plain spaces, not tabs or no-break spaces." if has_odd_spaces else "Mend it there."
        )
        raise InputError(f"{name} is not valid YAML{where}: {problem}.", remedy) from None
    check_size(tree, name)
    return from_tree(record(_as_meant(tree)), name)


def _check_events(source: str, name: str) -> None:
    """Loading recurses, so depth is measured first, on the flat stream of events."""
    depth = 0
    for count, event in enumerate(yaml.parse(source, _LOADER)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise too_deep(name)
        if count > 3 * MAX_VALUES:
            raise too_large(name, f"it has more than {MAX_VALUES:,} values")


def _as_meant(value: object) -> object:
    if isinstance(value, dict):
        return {name: _as_meant(child) for name, child in value.items()}
    if isinstance(value, list):
        return [_as_meant(child) for child in value]
    return None if value in ("null", "~", None) else str(value).replace(_STAR, "*")
