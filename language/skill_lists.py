"""A line of a skills section, as a label and the items that it lists."""

import re
from dataclasses import dataclass

_LABEL = re.compile(r"([^:,;]{1,60}):\s+")
_SEPARATORS = (" • ", " · ", " | ", "; ", ", ")
_MOST_ITEM_WORDS = 6


@dataclass(frozen=True)
class SkillList:
    label: str
    items: tuple[str, ...]
    separator: str = ", "
    ending: str = ""

    def __str__(self) -> str:
        return f"{self.label}: " * bool(self.label) + self.separator.join(self.items) + self.ending


def skill_list(line: str) -> SkillList | None:
    """None for a sentence, whose parts cannot be moved: `Fluent in French, and learning Thai`."""
    label = _LABEL.match(line)
    rest = line[label.end() if label else 0 :]
    listing = rest.removesuffix(".")
    separator = next((mark for mark in _SEPARATORS if len(_split(listing, mark)) > 1), ", ")
    items = _split(listing, separator)
    if not all(map(_is_item, items)) or (len(items) > 1 and _leads_in(items[0])):
        return None
    return SkillList(label[1] if label else "", items, separator, rest[len(listing) :])


def _split(text: str, separator: str) -> tuple[str, ...]:
    """`AWS (EC2, S3)` is one item."""
    items: list[str] = []
    for part in text.split(separator):
        if items and items[-1].count("(") > items[-1].count(")"):
            items[-1] += separator + part
        else:
            items.append(part)
    return tuple(items)


def _is_item(text: str) -> bool:
    bare = re.sub(r"\(.*?\)", "", text)
    goes_on = re.match(r"(?:and|or|&|but|etc|including|such as|with|e\.g)\b|& ", text, re.I)
    is_short = 0 < len(bare.split()) <= _MOST_ITEM_WORDS
    return is_short and not goes_on and ": " not in bare and ". " not in bare


def _leads_in(first: str) -> bool:
    """`Proficient in Excel` and `Languages - Java` speak for the items after them too."""
    return re.search(r" (?:in|with|of|using|include|includes|[-–—]) ", first) is not None
