"""What a posting asks of a candidate, and what it will have them do."""

import re
from collections.abc import Iterable, Iterator

from domain.posting import Priority
from planning.postings.cues import has_cue
from planning.postings.outline import Statement
from planning.postings.phrases import noun_phrases, opens_with_verb

MAX_LENGTH = 600

_LINK_WORD = re.compile(r"[;,]?\s+(?:and|or)$|[;,.:\s]+$", re.IGNORECASE)
_KNOWLEDGE_LIST = re.compile(r"\bknowledge of:\s*(.+)", re.IGNORECASE)
_CLAUSE = re.compile(r";\s+(?:and\s+)?")
_ABOUT_THE_EMPLOYER = re.compile(
    r"(?:we|our|at \w+)\b(?!.*\b(?:need|require|look|seek|expect))", re.I
)


def stated(statements: Iterable[Statement]) -> list[tuple[str, Priority]]:
    """The requirements in the posting's own words. `A; or` and `B` make one."""
    found: list[tuple[str, Priority]] = []
    alternative = False
    for statement in statements:
        priority = _priority(statement)
        if priority and alternative:
            first, priority = found.pop()
            found.append((f"{first}; or {_tidy(statement.text)}", priority))
        elif priority:
            found.extend(_by_priority(statement.text, priority))
        alternative = bool(priority) and statement.text.lower().endswith(" or")
    return [(text, priority) for text, priority in found if is_assessable(text)]


def duties(statements: Iterable[Statement]) -> list[str]:
    said = [s for s in statements if _is_duty(s) and not _priority(s)]
    clauses = (clause for statement in said for clause in _clauses(statement.text))
    return list(dict.fromkeys(clause for clause in clauses if is_assessable(clause)))


def examined_knowledge(statements: Iterable[Statement]) -> list[str]:
    """A public employer may name the knowledge it wants only where it describes its test."""
    lists = (_KNOWLEDGE_LIST.search(s.text) for s in statements if s.part == "ignored")
    clauses = (clause for found in lists if found for clause in _clauses(found[1]))
    return list(dict.fromkeys(clause for clause in clauses if is_assessable(clause)))


def is_assessable(text: str) -> bool:
    """Whether a resume could show it: boilerplate and working conditions are not scored."""
    unscored = any(has_cue(text, cue) for cue in ("boilerplate", "conditions", "waived"))
    return not unscored and len(text) <= MAX_LENGTH and re.search(r"[^\W\d_]", text) is not None


def _priority(statement: Statement) -> Priority | None:
    text, part = statement.text, statement.part
    if part == "ignored" or text.endswith("?"):
        return None
    wished, demanded = has_cue(text, "wish"), has_cue(text, "demand")
    if part in ("required", "preferred") and (statement.item or not _is_aside(text)):
        return "preferred" if part == "preferred" and not _insists(text) else "required"
    if _ABOUT_THE_EMPLOYER.match(text) or not noun_phrases(text):
        return None
    if part == "duties":
        return "required" if demanded and not opens_with_verb(text) and _insists(text) else None
    return "required" if demanded or (wished and _is_short_wish(text)) else None


def _insists(text: str) -> bool:
    return re.search(r"\b(?:must|(?<!not )required)\b(?<!as required)", text, re.I) is not None


def _is_short_wish(text: str) -> bool:
    return len(text.split()) < 25


def _is_aside(text: str) -> bool:
    """Prose under a requirements heading that speaks of the employer or of the list itself."""
    return bool(_ABOUT_THE_EMPLOYER.match(text)) or text.startswith(("These ", "This is", "If "))


def _by_priority(text: str, priority: Priority) -> Iterator[tuple[str, Priority]]:
    """`BLS required; ACLS preferred` is two requirements."""
    parts = re.split(r";\s+|,\s+(?:though|but|although)\s+|(?<=required),\s+", text)
    if len({has_cue(part, "wish") for part in parts}) == 1 or "not " in parts[-1][:12]:
        parts = [text]
    for part in parts:
        yield _tidy(part), "preferred" if _is_wished(part) else priority


def _is_wished(text: str) -> bool:
    """`Five years in sales, preferably retail` is still required."""
    main = re.split(r"[,(]\s*(?:preferably|ideally)|\s(?:preferably|ideally)\s", text)[0]
    main = re.sub(r"\([^()]+ (?:preferred|a plus)\)", "", main)
    return has_cue(main, "wish")


def _is_duty(statement: Statement) -> bool:
    if statement.part == "duties":
        return True
    if statement.part != "about":
        return False
    return has_cue(statement.text, "assignment") or (
        statement.item and opens_with_verb(statement.text)
    )


def _clauses(text: str) -> list[str]:
    """A paragraph of duties is a list with semicolons."""
    if text.count("; ") < 2 and len(text) < 200:
        return [_tidy(text)]
    body = re.sub(r"^[^;:]*\b(?:include|following|limited to)[^;:]*:\s*", "", text)
    return [_tidy(clause) for clause in _CLAUSE.split(body)]


def _tidy(text: str) -> str:
    tidy = _LINK_WORD.sub("", text).strip()
    return f"{tidy}." if tidy.endswith("etc") else tidy
