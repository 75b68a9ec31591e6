"""Whether a job is remote, hybrid or on-site."""

import re
from collections.abc import Sequence
from itertools import chain

from matching.postings.cues import has_cue

_WORKPLACES = ("hybrid", "remote", "on-site")
_AWAY = r"(?:remote(?:ly)?|hybrid|work(?:ing)?[- ]from[- ]home|telework)"
_EITHER = rf"{_AWAY}(?:(?: and | or |/){_AWAY})?"
_BETWEEN = "a|an|be|being|for|to|as|currently|fully|able|open|eligible|suitable|available|work"
_BETWEEN += (
    r"|offer\w*|support|allow|permit|consider\w*|accept\w*|accommodate|done|performed|option"
)
_RULED_OUT = re.compile(
    rf"(?:\b(?:no|not|never|cannot|unable)|n['’]t)(?: (?:{_BETWEEN})){{0,5}} {_EITHER}\b"
    r"(?! (?:\w+ )?experience)"
    rf"|\b{_EITHER}(?: \w+){{0,3}}(?: not|n['’]t| cannot)(?: be| currently)? "
    r"(?:offered|available|possible|permitted|allowed|supported|considered|an option)",
    re.IGNORECASE,
)


def workplace(stated: str | None, location: str | None, texts: Sequence[str]) -> str | None:
    """In a label or heading, "remote" alone is enough. In a sentence it takes a listed phrase."""
    if stated and stated.lower() in ("yes", "no"):
        return "remote" if stated.lower() == "yes" else "on-site"
    whole = "\n".join(texts)
    body = _RULED_OUT.sub(";", whole)
    if any(re.search("(?i)remote|home|tele", found) for found in _RULED_OUT.findall(whole)):
        return "hybrid" if has_cue(body, "workplace: hybrid") else "on-site"
    if has_cue(body, "always on-site") and not has_cue(body, "workplace: hybrid"):
        return "on-site"
    cells = (cell for text in texts[:12] for cell in re.split(r"[()|·,]| [-–—] ", text))
    bare = [stated or "", location or "", *(cell for cell in cells if len(cell.split()) == 1)]
    named = (w for text in bare for w in _WORKPLACES if has_cue(text, f"word: {w}"))
    described = (w for w in _WORKPLACES if has_cue(body, f"workplace: {w}"))
    return next(chain(named, described), None)
