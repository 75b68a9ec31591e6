"""The part of an audit that sets the resume against the job: requirements and keywords."""

from collections.abc import Iterator

from documents.exports.report_blocks import Block, Keywords, Paragraph, Table
from domain.changes import coverage_sentence, lost_requirements
from domain.fit import Match
from domain.result import Coverage, TailorResult
from language.terms import mentions

LEFT_OUT = "Left out"
# In the order of the table: what the user can act on comes first.
_STANDINGS = {"": LEFT_OUT, "MISSING": "Not shown", "PARTIAL": "Partly", "MATCHED": "Shown"}


def fit_blocks(result: TailorResult) -> Iterator[Block]:
    if not (fit := result.fit):
        return
    verdict = fit.verdict if fit.score is None else f"{fit.score}/100: {fit.verdict}"
    if fit.score is not None and result.original_score not in (None, fit.score):
        verdict += f" (your original scores {result.original_score})"
    yield Paragraph(f"{verdict.rstrip('.')}. {coverage_sentence(result)}".strip())
    lost = {each.text: each for each in lost_requirements(result)}
    related = {c.text: c.evidence for c in result.coverage if c.in_resume and not c.delivered}
    rows = [_row(m, lost.get(m.text), related.get(m.text, ())) for m in fit.requirements]
    rows.sort(key=lambda row: (list(_STANDINGS.values()).index(row[0]), row[2] != "required"))
    if rows:
        yield Table([("In this resume", "The job asks for", "Priority", "Why"), *rows])


def _row(match: Match, lost: Coverage | None, related: tuple[str, ...]) -> tuple[str, ...]:
    if lost:
        return LEFT_OUT, match.text, match.priority, f"Your original has {_quoted(lost.evidence)}"
    why = ": ".join(filter(None, (match.reason, _quoted(match.evidence[:1]))))
    if related:
        why = f"related work was left out: {_quoted(related[:1])}"
    return _STANDINGS[match.status], match.text, match.priority, why


def _quoted(lines: tuple[str, ...]) -> str:
    return "; ".join(f'"{line}"' for line in lines)


def keyword_blocks(result: TailorResult) -> Iterator[Block]:
    audit = result.audit
    if not (audit.keywords_used or audit.keywords_missing):
        yield Paragraph("No keywords were found in the posting, so gaps could not be assessed.")
        return
    yield Keywords("Used", audit.keywords_used, "good")
    yield Keywords("Missing", audit.keywords_missing, "bad")
    cut = "\n".join(fact for position in result.positions for fact in position.left_out)
    if in_cut := [keyword for keyword in audit.keywords_missing if mentions(cut, keyword)]:
        yield Keywords("Missing, but shown by a fact that was left out", in_cut, "warn")
    if audit.keywords_missing:
        yield Paragraph(
            "A keyword is used only where a position's facts show it. If you have one that is "
            "missing, add a fact that shows it to your resume and run again.",
            "quiet",
        )
