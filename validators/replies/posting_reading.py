"""The rules for a model's reading of a posting."""

from collections.abc import Iterator
from typing import get_args

from domain.posting import Posting
from domain.posting_reading import Reading
from domain.resume import Resume, SectionKind
from domain.violations import Violation
from language.words import is_quoted
from validators.rule import rule


def check_reading(reading: Reading, posting: Posting, resume: Resume) -> list[Violation]:
    return requirement_quoted(reading, posting) + match_quoted(reading, resume)


@rule("requirement-quoted", "truth")
def requirement_quoted(reading: Reading, posting: Posting) -> Iterator[str]:
    """Each requirement that a model lists is in the posting, word for word.

    Bad: "Five years of Kubernetes", when the posting never names it.
    Good: "A valid Registered Nurse license", copied from the posting.
    """
    # Code joins alternatives such as `1. A; or 2. B`, and a model may copy that wording.
    sources = (posting.text, *(each.text for each in posting.requirements))
    for proposal in reading.requirements:
        if proposal.text.strip() and not any(is_quoted(proposal.text, s) for s in sources):
            yield f'"{proposal.text}" is not in the posting. Copy its words, or leave it out.'


@rule("match-quoted", "truth")
def match_quoted(reading: Reading, resume: Resume) -> Iterator[str]:
    """The evidence that a model offers for a requirement is in the resume, word for word.

    A stated limitation is not evidence. A real quote that is beside the point earns nothing.

    Bad: "Managed Terraform modules", offered from a barista's resume.
    Good: "Trained 4 new baristas", offered for "Experience training staff".
    """
    said = "\n".join(_claims(resume))
    for proposal in reading.requirements:
        for quote in proposal.evidence:
            if quote.strip() and not is_quoted(quote, said):
                yield f'"{quote}" is not evidence in the resume. Copy its words, or give none.'


def _claims(resume: Resume) -> Iterator[str]:
    yield from (resume.headline, resume.summary, *resume.texts_of(*get_args(SectionKind)))
    for position in resume.positions:
        yield from (f"{position.name} {position.period.label}", position.evidence)
