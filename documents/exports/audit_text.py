"""The part of an audit that shows the text: each bullet and the summary beside its source."""

from collections.abc import Iterator, Sequence

from documents.exports.layout import joined, one_line
from documents.exports.report_blocks import Block, Comparison, Items, Paragraph, Subheading
from domain.result import Bullet, Summary, TailoredPosition
from domain.violations import AuditRow, Rejection, Violation
from language.counting import counted, word_count

_ORIGINS = {
    "model": "reworded by the model",
    "original": "your words, lightly edited",
    "user": "edited by you",
}
_SUMMARY_ORIGINS = {
    "model": "written by the model",
    "original": "a template filled with your own words",
    "user": "edited by you",
}


def is_unchanged(bullet: Bullet) -> bool:
    """A final full stop is not a change of wording."""
    return one_line(bullet.text).rstrip(".") in {one_line(e).rstrip(".") for e in bullet.evidence}


def summary_blocks(summary: Summary) -> Iterator[Block]:
    size = f"{counted(word_count(summary.text), 'word')}, {len(summary.text)} characters"
    yield Comparison(
        place="New summary",
        text=summary.text,
        caption=f"{_SUMMARY_ORIGINS[summary.origin]}; {size}",
        sources=[summary.previous] if summary.previous else [],
        source_name="Your old summary",
        checks=_checks((), summary.violations),
    )
    yield from rejected(summary.rejected, "Rejected drafts")


def rejected(rejections: Sequence[Rejection], title: str) -> Iterator[Block]:
    lines = [
        f"Draft {each.draft}: "
        + (f'"{each.text}" ' if each.text else "")
        + f"Refused: {'; '.join(map(str, each.violations))}"
        for each in rejections
    ]
    yield Items(lines, title, folded=True)


def position_blocks(position: TailoredPosition) -> Iterator[Block]:
    yield Subheading(f"{position.id}: {joined(position.title, position.company, position.dates)}")
    if not position.bullets and not position.notes:
        yield Paragraph("A header line, with no bullets.", "quiet")
    yield from (Paragraph(note, "quiet") for note in position.notes)
    yield from (Paragraph(str(violation), "warn") for violation in position.violations)
    for number, bullet in enumerate(position.bullets, 1):
        origin = "unchanged" if is_unchanged(bullet) else _ORIGINS[bullet.origin]
        yield Comparison(
            place=f"{position.id}-B{number}",
            text=bullet.text,
            caption=origin,
            sources=bullet.evidence,
            checks=_checks(bullet.gates, bullet.violations),
        )
    yield from rejected(position.rejected, "Rejected drafts")
    yield Items(position.left_out, "Facts left out", folded=True)


def _measurement(gate: AuditRow) -> str:
    label = f" ({gate.label})" if gate.label else ""
    # A bare count means little without its limit.
    limit = f" ({gate.requirement})" if gate.actual.isdigit() else ""
    return f"{gate.rule}{label}: {gate.actual}{limit}"


def _checks(gates: Sequence[AuditRow], violations: Sequence[Violation]) -> list[tuple[str, str]]:
    measured = [(gate.status, _measurement(gate)) for gate in gates]
    missed = [("ADVICE" if v.family == "advice" else "FAIL", str(v)) for v in violations]
    return list(dict.fromkeys([*measured, *missed]))
