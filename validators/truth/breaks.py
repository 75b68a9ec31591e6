"""What a summary may draw from a career break."""

import re

from domain.resume import Fact, Resume

_NAMES_A_BREAK = re.compile(
    r"\b(?:(?:career|a|my) break|sabbatical|(?:parental|maternity|paternity|family) leave|unpaid"
    r"|family care(?:r|giv)|(?:full-time|stay-at-home) (?:parent|mother|father)"
    r"|(?:my|an?|her|his|their) (?:own |elderly |sick )?(?:father|mother|relative|family member))",
    re.I,
)


def told_of_breaks(sentence: str, resume: Resume) -> list[Fact]:
    """Only a sentence that says it tells of a break may rest on one. Any other would pass it
    off as work.
    """
    if not (resume.shares_breaks and _NAMES_A_BREAK.search(sentence)):
        return []
    return [
        Fact(text=fact.text, details=(*fact.details, f"Career break: {pause.title}"))
        for pause in resume.breaks
        for fact in pause.facts
    ]
