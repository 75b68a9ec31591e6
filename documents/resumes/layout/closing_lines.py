"""What people add at the foot of the page, with no heading of its own."""

import re
from itertools import takewhile

from documents.formats.blocks import Block
from documents.resumes.layout.headings import Part
from documents.resumes.layout.vocabulary import mentions

UNPLACED = "Additional Information"
OF_REFERENCES = re.compile(
    r"(?i)(?:^|\. )(?:\w+ ){0,2}ref(?:erences?|erees|s)\b[^.]{0,30}\b(?:request|available|provided)"
    r"|can (?:give|provide|supply) references"
)
_PERSONAL = re.compile(
    r"(?i)^(?:outside (?:of )?work|in my (?:spare|free) time|hobbies|notice period"
    r"|(?:I am )?available )"
)
_FIRST_PERSON = re.compile(r"(?:^|\. )(?:I|My)\b")
_QUALIFICATIONS = ("education", "certificates")
_OPEN_TO_ANYTHING = ("top", "summary", "other", "references", "contact", "limitations")


def take_closing_lines(last: Part) -> list[Block]:
    """Removes them from the last section, where they would pass for part of a school or a job."""
    if last.kind in _OPEN_TO_ANYTHING:
        return []
    closing = list(takewhile(lambda line: _closes(line, last.kind), reversed(last.blocks[1:])))
    del last.blocks[len(last.blocks) - len(closing) :]
    return closing[::-1]


def _closes(line: Block, kind: str) -> bool:
    if line.bullet or not line.spaced:
        return False
    if OF_REFERENCES.search(line.text) or (_PERSONAL.match(line.text) and kind != "interests"):
        return True
    is_of_study = any(mentions(line.text, name) for name in ("schools", "degrees", "education"))
    return kind in _QUALIFICATIONS and bool(_FIRST_PERSON.search(line.text)) and not is_of_study
