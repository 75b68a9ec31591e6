"""Whether a text mentions a skill, tool or job keyword."""

import re
from functools import lru_cache


@lru_cache(maxsize=65536)
def occurrences(text: str, term: str) -> int:
    """How often `text` names `term` as a whole word."""
    return len(re.findall(rf"(?<![\w+#&]){re.escape(term)}(?![\w+#&])", text, re.IGNORECASE))


def mentions(text: str, term: str) -> bool:
    return occurrences(text, term) > 0
