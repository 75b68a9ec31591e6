"""The files and links that a request names, and which of them is the resume."""

import re
from dataclasses import dataclass

from app.routing.phrases import says

_SUFFIX = r"\.(?:pdf|docx?|md|markdown|txt|json|ya?ml|html?|xml|rtf|odt)"
REFERENCE = re.compile(
    rf"""(?P<url>\b(?:https?://|www\.)[^\s<>"“”]+)
    | (?<!\w)["'“‘`](?P<quoted>[^"“”`\n]{{1,260}}?{_SUFFIX})["'”’`]
    | (?<![^\s(<\[,=:])(?P<path>(?:[A-Z]:(?=[\\/]))?(?:\\[ ]|[^\s"“”`(<\[,=:]){{1,260}}{_SUFFIX})
      (?![\w/\\]|\.\w)""",
    re.IGNORECASE | re.VERBOSE,
)
_RESUME_NAME = re.compile(r"r[eé]sum[eé]|(?<![a-z])cv(?![a-z])|history", re.IGNORECASE)
_JOB_NAME = re.compile(r"job|posting|vacancy|(?<![a-z])jd(?![a-z])|\.html?$", re.IGNORECASE)
_AFTER_RESUME = re.compile(r"\b(r[eé]sum[eé]|cv)\W*(?:(?:is|at|in|file|from)\W+)*$", re.IGNORECASE)
_AFTER_JOB = re.compile(
    r"\b(for|to|against|vs|versus|fits?|match(es)?|jobs?|postings?|description|role|position)"
    r"\W*(?:(?:is|at|in|file)\W+)*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class References:
    resume: str | None
    jobs: tuple[str, ...]


def references(request: str, about_applying: bool) -> References:
    """`about_applying` is for "should I apply", where a lone unexplained file is the posting."""
    found = list(REFERENCE.finditer(request))
    scores = {_target(match): _resume_score(match) for match in reversed(found)}
    names = list(dict.fromkeys(map(_target, found)))
    resume = max(names, key=scores.__getitem__, default=None)
    if resume is not None:
        elsewhere = about_applying or (says(masked(request), "resume") and len(names) > 1)
        if scores[resume] < 0 or (scores[resume] == 0 and elsewhere):
            resume = None
    return References(resume, tuple(name for name in names if name != resume))


def masked(text: str) -> str:
    """The text without its references, so that `review.md` is not the word "review"."""
    return REFERENCE.sub(" § ", text)


def _target(match: re.Match[str]) -> str:
    if url := match["url"]:
        url = url.rstrip(".,;:!?'’`]")
        if url.count(")") > url.count("("):
            url = url.removesuffix(")")
        return url if "://" in url else f"https://{url}"
    return match["quoted"] or match["path"].replace("\\ ", " ")


def _resume_score(match: re.Match[str]) -> int:
    """Above zero for a resume, below for a posting. The name and the words before it both count."""
    if match["url"]:
        return -9
    folder, _, name = _target(match).replace("\\", "/").rpartition("/")
    parent = folder.rpartition("/")[2]
    before = match.string[max(0, match.start() - 40) : match.start()]
    return (
        4 * bool(_AFTER_RESUME.search(masked(before).rpartition("§")[2]))
        - 2 * bool(_AFTER_JOB.search(masked(before).rpartition("§")[2]))
        + (3 if _RESUME_NAME.search(name) else -3 * bool(_JOB_NAME.search(name)))
        + (1 if _RESUME_NAME.search(parent) else -bool(_JOB_NAME.search(parent)))
    )
