"""Which of a requirement's keywords are alternatives: `SQL and Tableau or Looker` asks for two."""

import re
from collections.abc import Sequence

from matching.fit.cues import names_no_tool

Choice = tuple[str, ...]
"""Keywords of which any one will do."""

_EXAMPLES = re.compile(
    r"such as|\bwhich include|\be\.?g\b|\blike\b|for example|\("
    r"|preferably|ideally|\b(?:one|any) (?:or more )?of"
)
_OR = re.compile(r"\bor\b|/")
_PLAIN_COMMA = re.compile(r"[^,;()]{0,25},\s*(?:\w+\s+)?")


def choices(text: str, keywords: Sequence[str]) -> list[Choice]:
    lowered = text.lower()
    groups: list[list[str]] = []
    listed = 0  # How many of the last groups stand in one comma-separated list.
    in_examples = False
    end = 0
    for keyword in keywords:
        start = max(end, lowered.find(keyword.lower(), end))
        gap, end = lowered[end:start], start + len(keyword)
        in_examples = in_examples and not re.search(r"[);]", gap)
        in_examples = in_examples or _EXAMPLES.search(gap.rpartition(")")[2]) is not None
        if groups and in_examples:
            groups[-1].append(keyword)
        elif groups and _OR.search(gap) and len(gap.split()) <= 4 and " and " not in gap:
            groups[-listed:] = [[each for group in groups[-listed:] for each in group] + [keyword]]
            listed = 1
        else:
            listed = listed + 1 if _PLAIN_COMMA.fullmatch(gap) else 1
            groups.append([keyword])
    return [tuple(group) for group in groups]


def is_named(choice: Choice) -> bool:
    """A tool or a standard, for which nothing similar will do."""
    return all(names_in(keyword) or _spells_out(keyword, choice) for keyword in choice)


def _spells_out(keyword: str, choice: Choice) -> bool:
    """`TMS (The Museum System)` is one name, given twice."""
    initials = "".join(word[0] for word in keyword.upper().split())
    return len(initials) > 1 and any(names_in(other).endswith(initials) for other in choice)


def names_in(keyword: str) -> str:
    """`ADP` for `ADP payroll software`. Nothing for `Irish tax` or `HR policies`."""
    names = (word for word in keyword.split() if not word.islower())
    return " ".join(word for word in names if not names_no_tool(word))
