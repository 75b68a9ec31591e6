"""A letter is judged and set in sentences, so a writer's bulleted list becomes a paragraph."""

import re
from collections.abc import Sequence

from language.verbs import form_of, is_past_action, opener

_BULLET = r"^[-•*–] "
_LIST = re.compile(rf"(?:^(?P<lead>.+):\n+)?(?P<items>{_BULLET}.+(?:\n+{_BULLET}.+)*)", re.M)
_SUBJECT = re.compile(r"\bI(?: have|['’]ve)?$")
_LABELLED = re.compile(r"(\w+(?: [\w&]+){0,2}): (.+)")


def lists_as_prose(lines: Sequence[str]) -> list[str]:
    return _LIST.sub(_as_prose, "\n".join(lines)).split("\n")


def _as_prose(found: re.Match[str]) -> str:
    lead = found["lead"] or ""
    items = [line[2:].rstrip(".;,") for line in found["items"].split("\n") if line]
    subject = _SUBJECT.search(lead)
    labelled = [each for item in items if (each := _LABELLED.fullmatch(item))]
    if len(labelled) == len(items) and not subject:
        each_alone = (f"{each[1]}: {_told(each[2])}." for each in labelled)
        return f"{lead}. " * bool(lead) + " ".join(each_alone)
    if subject and 2 * sum(is_past_action(opener(item)) for item in items) > len(items):
        first, *rest = (item[0].lower() + item[1:] for item in items)
        return " ".join((f"{lead} {first}.", *(f"{subject[0]} {item}." for item in rest)))
    told = [_told(item) for item in items]
    if lead and not any(re.search(r"\bI\b", item) for item in told):
        return f"{lead}{' ' if subject else ': '}{'; '.join(map(_uncapitalised, told))}."
    return f"{lead}: " * bool(lead) + " ".join(f"{item}." for item in told)


def _told(item: str) -> str:
    return f"I {_uncapitalised(item)}" if is_past_action(opener(item)) else item


def _uncapitalised(item: str) -> str:
    """Any other first word may be a name."""
    first = opener(item)
    is_common = is_past_action(first) or form_of(first) or first.lower() in ("a", "an", "the")
    return item[0].lower() + item[1:] if is_common and not first[1:].isupper() else item
