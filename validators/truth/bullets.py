"""The truth rules, applied to one bullet."""

from collections.abc import Sequence
from dataclasses import replace

from domain.posting import Posting
from domain.resume import Fact, Position, Resume, lines_of
from domain.violations import Violation
from language.counting import passages
from language.meaning import Closeness
from validators.rule import check
from validators.truth.bullet_labels import without_label
from validators.truth.citations import evidence_quoted, restates
from validators.truth.claim import Claim
from validators.truth.limitations import limitation_respected
from validators.truth.names import acronym, term_evidenced
from validators.truth.numbers import number_traceable
from validators.truth.ownership import ownership
from validators.truth.parsed_text import parse
from validators.truth.source import source
from validators.truth.support import claim_supported

WORDING_RULES = (term_evidenced, ownership, claim_supported, limitation_respected)


def check_bullet(
    text: str,
    cited: Sequence[Fact],
    position: Position,
    resume: Resume,
    posting: Posting | None = None,
    *,
    closeness: Closeness | None = None,
    is_upheld: bool = False,
) -> list[Violation]:
    """Every way in which the bullet says more than the facts it cites, and advice on acronyms."""
    said = without_label(text, position, resume, posting)
    rules = (
        () if restates(text, cited) or restates(said, cited) else (number_traceable, *WORDING_RULES)
    )
    found = evidence_quoted(cited, position)
    for claim in claims_of_bullet(text, cited, position, resume, posting):
        found += check(replace(claim, closeness=closeness, is_upheld=is_upheld), *rules, acronym)
    return list(dict.fromkeys(found))


def claims_of_bullet(
    text: str, cited: Sequence[Fact], position: Position, resume: Resume, posting: Posting | None
) -> list[Claim]:
    """One claim, or one for each piece of a very long line."""
    setting = (position.title, position.company, position.location, *position.context)
    facts, known = source(*lines_of(cited)), source(*setting, *lines_of(position.facts))
    pieces = [parse(piece) for piece in passages(without_label(text, position, resume, posting))]
    return [
        Claim(
            text=piece,
            cited=facts if len(pieces) == 1 else facts.near(piece),
            setting=source(*setting, position.period.label),
            position=known if len(pieces) == 1 else known.near(piece),
            resume=resume,
            posting=posting,
            limitations=(*position.limitations, *resume.limitations),
            facts=cited if len(pieces) == 1 else (),
        )
        for piece in pieces
    ]
