"""Telling what a person asks from the posting that they pasted with it."""

import re
from itertools import pairwise

from app.routing.phrases import pattern, says, says_only
from app.routing.references import REFERENCE, masked

ASKS = ("tailor", "hints at tailoring", "change", "produce", "should i apply", "fit", "analyze")
VOCABULARY = (*ASKS, "resume", "job", "pointer", "negation", "filler")

_CLAUSE_END = re.compile(r"[:.?!]+\s+|:(?=[^\s\d])|\n\s*|(?<=\s)[-–—]+\s+")
# "Nurse I" and "Portland, ME" are not the first person.
_FIRST_PERSON = re.compile(
    r"\b[Mm]y\b|\bme\b|\bi\b|(?:^|\b[a-z]+ )I\b"
    r"|\b(?i:(?:should|am|do|can|would) I|my (?:resume|cv))\b"
)
_RUNS_ON = re.compile(
    r"\b(?i:against|for|to|with|job|role|position|posting),? +(?=[\"“#*]|[A-Z]\w)"
)
_LONGEST_REQUEST = 1500
_POSTING_WORDS = 25


def split(message: str) -> tuple[str, str | None]:
    """The request, and the posting exactly as typed if there is one."""
    start = _request_end(message[:_LONGEST_REQUEST])
    request, rest = message[:start], message[start:]
    if not says(masked(request), *ASKS):
        end = _closing_request_start(rest)
        request, rest = f"{request}\n{rest[end:]}", rest[:end]
    if _is_posting(rest, request):
        return request, rest.strip()
    return (request if says(masked(request), *ASKS) else message[:_LONGEST_REQUEST]), None


def _clauses(text: str) -> list[tuple[int, int]]:
    # A colon or a stop inside a link or a quoted path ends nothing.
    plain = REFERENCE.sub(lambda m: re.sub(r"[:.?!\s](?!$)", "x", m[0]), text)
    ends = (match.end() for match in _CLAUSE_END.finditer(plain))
    return list(pairwise(dict.fromkeys((0, *ends, len(text)))))


def _request_end(message: str) -> int:
    for start, end in _clauses(message):
        clause, before = message[start:end], masked(message[:start])
        if before.rstrip().endswith(":") and says(before, *ASKS) and not _names_files(clause):
            return start
        if (cut := _run_on(clause, message[start:])) is not None:
            return start + cut
        below_request = says(before, *ASKS) and before.rstrip(" ").endswith("\n")
        if not _is_request(clause) or (below_request and not _goes_on_asking(clause)):
            return start
    return len(message)


def _closing_request_start(text: str) -> int:
    """Where a request begins that follows the posting. Only the first person is trusted there."""
    offset = max(0, len(text) - _LONGEST_REQUEST)
    found = len(text)
    for start, end in reversed(_clauses(text[offset:])):
        clause = text[offset + start : offset + end]
        if not _is_request(clause):
            break
        personal = _FIRST_PERSON.search(clause) or says(clause, "resume")
        if personal and says(masked(clause), *ASKS):
            found = offset + start
    return found


def _run_on(clause: str, rest: str) -> int | None:
    """Where a posting begins that follows the request with no punctuation between them."""
    if clause.rstrip().endswith((":", "?")) or REFERENCE.search(clause):
        return None
    for match in _RUNS_ON.finditer(clause):
        asked, following = clause[: match.end()], clause[match.end() :]
        is_request = says(asked, *ASKS) and _is_request(asked)
        names_employer = len(following.split()) < 3 and "against" not in asked.lower()
        if is_request and not names_employer and _reads_as_posting(rest[match.end() :]):
            return match.end()
    return None


def _goes_on_asking(clause: str) -> bool:
    """On a new line, "Resume Writer" or "About the job" is where a posting begins."""
    introduces = clause.rstrip().endswith(":") or clause.lower().startswith(("here", "this is"))
    return introduces or _names_files(clause) or bool(_FIRST_PERSON.search(clause))


def _names_files(clause: str) -> bool:
    return bool(REFERENCE.search(clause)) and says_only(masked(clause), *VOCABULARY)


def _is_request(clause: str) -> bool:
    words = masked(clause)
    if _FIRST_PERSON.search(words) and (says(words, *ASKS) or not says(words, "posting voice")):
        return True
    if says(words, "posting voice", "posting heading"):
        return False
    about_files = says(words, "resume") or (words != clause and says(words, *ASKS))
    return about_files or says_only(words, *VOCABULARY)


def _reads_as_posting(text: str) -> bool:
    cues = pattern("posting voice", "posting heading").findall(text)
    words = len(text.split())
    return len(cues) >= 2 or (bool(cues) and words >= 8) or words >= _POSTING_WORDS


def _is_posting(rest: str, request: str) -> bool:
    words = masked(request)
    if says_only(masked(rest[:_LONGEST_REQUEST]), "filler"):
        return False
    if says(words, "job", "pointer", "should i apply") and "§" not in words:
        return words.rstrip().endswith(":") or len(rest.split()) >= 4
    if says(words, "tailor", "fit") and words.rstrip().endswith(":"):
        return True
    # With nothing to announce a posting, further sentences may be remarks or a pasted resume.
    announced = (
        not says(words, "analyze") or says(words, "job", "pointer") or says(rest, "posting voice")
    )
    return announced and _reads_as_posting(rest)
