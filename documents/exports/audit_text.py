"""The part of an audit that shows the text: each line beside its source, and then its checks."""

from collections.abc import Iterator, Sequence

from documents.exports.layout import joined
from documents.exports.report_blocks import Block, Comparison, Items, Paragraph, Subheading
from domain.changes import (
    changed_sections,
    is_reordered,
    is_unchanged,
    lines_in,
    renamings,
    same_words,
)
from domain.result import Headline, Summary, TailoredPosition, TailorResult
from domain.resume import Resume
from domain.violations import AuditRow, Rejection, Violation, blocking
from language.counting import counted, word_count

_ORIGINS = {
    "model": "reworded by the model",
    "original": "your words, lightly edited",
    "user": "edited by you",
}


def introduction_blocks(result: TailorResult) -> Iterator[Block]:
    if result.headline and result.headline.text:
        yield _beside_the_old("headline", result.headline)
    if result.summary and result.summary.text:
        yield _beside_the_old("summary", result.summary)


def summary_blocks(summary: Summary) -> Iterator[Block]:
    size = f"; {counted(word_count(summary.text), 'word')}, {len(summary.text)} characters"
    yield _beside_the_old("summary", summary, size)
    yield from rejected(summary.rejected, "Rejected drafts")


def _beside_the_old(name: str, new: Headline | Summary, size: str = "") -> Comparison:
    own = same_words(new.text, new.previous)
    origin = "written by the model" if new.origin == "model" else _ORIGINS[new.origin]
    return Comparison(
        place=name.capitalize(),
        text=new.text,
        caption=("your own, unchanged" if own else origin) + size,
        sources=[new.previous] if new.previous and not own else [],
        source_name=f"Your old {name}",
        checks=_failures(new.violations),
    )


def rejected(rejections: Sequence[Rejection], title: str) -> Iterator[Block]:
    lines = [
        f"Draft {each.draft}: "
        + (f'"{each.text}" ' if each.text else "")
        + f"Refused: {'; '.join(map(str, each.violations))}"
        for each in rejections
    ]
    yield Items(lines, title, folded=True)


def position_blocks(resume: Resume, position: TailoredPosition) -> Iterator[Block]:
    yield Subheading(f"{position.id}: {joined(position.title, position.company, position.dates)}")
    if not position.bullets and not position.notes:
        yield Paragraph("A header line, with no bullets.", "quiet")
    yield from (Paragraph(note, "quiet") for note in position.notes)
    yield from (Paragraph(str(violation), "warn") for violation in blocking(position.violations))
    facts = [fact.text for fact in resume.position(position.id).facts]
    reordered = is_reordered(resume, position)
    for number, bullet in enumerate(position.bullets, 1):
        own = is_unchanged(bullet)
        was = [str(facts.index(text) + 1) for text in bullet.evidence if text in facts]
        moved = f"; was number {' and '.join(was)}" * (reordered and was not in ([], [str(number)]))
        where = (
            f'; under "{bullet.under}"' if bullet.under else "; the scope line" * bullet.is_scope
        )
        yield Comparison(
            place=f"{position.id}-B{number}",
            text=bullet.text,
            caption=("unchanged" if own else _ORIGINS[bullet.origin]) + moved + where,
            sources=() if own else bullet.evidence,
            checks=_failures(bullet.violations),
        )
    left_out = [f"({number}) {fact}" for number, fact in enumerate(position.left_out, 1)]
    yield Items(left_out, "Facts left out")
    if left_out:
        yield Paragraph(f"To put one back: revise RUN {position.id} --add NUMBER", "quiet")


def section_blocks(resume: Resume, result: TailorResult) -> Iterator[Block]:
    changed = changed_sections(resume, result)
    for old, new in changed:
        yield Comparison(
            place=old.title,
            text=" • ".join(lines_in(new)) or "(nothing under this heading)",
            caption=f"{'regrouped' if result.job_headings else 'chosen and ordered'} for this job",
            sources=[" • ".join(lines_in(old)) or "(nothing)"],
            source_name="Before",
            marks_changes=False,
        )
    named = (skill for line in result.skill_lines for skill in line.skills)
    if traced := [
        f'{s.text}: "{s.evidence}"' for s in named if s.text.lower() != s.evidence.lower()
    ]:
        yield Items(traced, "Skills, each with the line that shows it")
    if reworded := [f'{new}: "{each.source}"' for each in result.rewordings for new in each.lines]:
        yield Items(reworded, "Reworded lines, each with yours behind it")
    if result.left_out:
        yield Items(result.left_out, "Left out")
    if result.order:
        yield Paragraph(f"The order of the sections: {', '.join(result.order)}.")
    yield from map(Paragraph, renamings(resume, result))
    if changed or result.order or result.headings:
        yield Paragraph("To have them as they were: revise RUN sections --revert", "quiet")


def check_blocks(result: TailorResult) -> Iterator[Block]:
    """What changes nothing for the user: passes, advice, and the drafts that were sent back."""
    measured = [
        f"{position.id}-B{number}: " + "; ".join(f"{g.status} {_measurement(g)}" for g in gates)
        for position in result.positions
        for number, bullet in enumerate(position.bullets, 1)
        if (gates := bullet.gates)
    ]
    if not measured:
        return
    yield Items(measured, "Each bullet, in numbers", folded=True)
    advice = [f"{place}: {v}" for place, v in result.misses() if v.family == "advice"]
    yield Items(advice, "Advice", folded=True)
    for name, part in (("Headline", result.headline), ("Summary", result.summary)):
        yield from rejected(part.rejected if part else (), f"{name}: rejected drafts")
    for position in result.positions:
        yield from rejected(position.rejected, f"{position.id}: rejected drafts")
    yield from rejected(result.sections_rejected, "Skills and other sections: rejected lines")


def _measurement(gate: AuditRow) -> str:
    label = f" ({gate.label})" if gate.label else ""
    # A bare count means little without its limit.
    limit = f" ({gate.requirement})" if gate.actual.isdigit() else ""
    return f"{gate.rule}{label}: {gate.actual}{limit}"


def _failures(violations: Sequence[Violation]) -> list[tuple[str, str]]:
    return [("FAIL", str(violation)) for violation in dict.fromkeys(blocking(violations))]
