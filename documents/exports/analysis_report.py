"""What the analysis of a resume says, part by part."""

from collections.abc import Iterator

from documents.exports.audit import usage_table, verb_shares
from documents.exports.audit_text import summary_blocks
from documents.exports.layout import joined
from documents.exports.report_blocks import (
    Bar,
    Block,
    Chart,
    Figures,
    Items,
    Paragraph,
    Report,
    Subheading,
    Table,
    Tone,
)
from domain.analysis import METRIC_AIM, SEVERITIES, Analysis, BulletReview
from domain.resume import Resume
from domain.writers import uses_model

HISTORY = "job-history.txt"
_OFFLINE = "Written offline: no model was used. Code measures the resume either way."
_TONES: dict[str, Tone] = {"A": "good", "B": "good", "C": "warn", "D": "warn", "F": "bad"}


def analysis_report(resume: Resume, analysis: Analysis) -> Report:
    summary = analysis.master_summary
    parts = {
        "Grade": _grade(analysis),
        "Career": _career(analysis),
        "Repairs": [
            Table(analysis.repair_table())
            if analysis.repairs
            else Paragraph("Nothing needs repair.")
        ],
        "Metrics and verbs": _coverage(analysis),
        "Job history": _history(analysis),
        "Usage": [usage_table(analysis.run_id, analysis.writer, analysis.model, analysis.usage)],
        "Master Summary": summary_blocks(summary) if summary and summary.text else (),
    }
    name = resume.contact.name
    return Report(
        title=f"Resume analysis: {name}" if name else "Resume analysis",
        opening=list(_opening(resume, analysis)),
        parts={title: blocks for title, each in parts.items() if (blocks := list(each))},
    )


def _opening(resume: Resume, analysis: Analysis) -> Iterator[Block]:
    yield Items(resume.doubts, "Check how your resume was read")
    if not uses_model(analysis.writer):
        yield Paragraph(_OFFLINE, "quiet")
    yield Paragraph(analysis.verdict, _TONES[analysis.grade.letter])
    yield Items(analysis.actions, "Do these first")
    yield Figures([
        ("Years", f"{analysis.years:g}"),
        ("Bullets", str(len(analysis.bullets))),
        ("With a number", f"{analysis.metric_coverage:.0%}"),
        *((f"{severity}s", str(analysis.count(severity))) for severity in SEVERITIES),
    ])  # fmt: skip
    yield Items([note for note in analysis.notes if note not in resume.doubts], "Notes")


def _grade(analysis: Analysis) -> Iterator[Block]:
    grade = analysis.grade
    bars = [Bar(s.name, s.points, f"{s.points} of {s.possible}", s.possible) for s in grade.scores]
    yield Chart("Points", bars, "The line is the most a part can earn.", tabulated=True)
    yield Table(grade.table(), total=True)
    yield Paragraph(grade.formula, "quiet")


def _career(analysis: Analysis) -> Iterator[Block]:
    yield Paragraph(analysis.narrative)
    dated = [position for position in analysis.positions if position.months]
    bars = [Bar(p.id, p.months, p.dates, start=p.starts_after) for p in dated]
    yield Chart("Timeline", bars, tabulated=True)
    yield Items([f"{p.id}: {joined(p.name, p.dates)}" for p in analysis.positions])
    yield Items([gap.label for gap in analysis.gaps], "Gaps")


def _coverage(analysis: Analysis) -> Iterator[Block]:
    if not (bullets := analysis.bullets):
        return
    groups = {"All": bullets} | {p.id: list(p.bullets) for p in analysis.positions if p.bullets}
    low, high = (100 * share for share in METRIC_AIM)
    aim = f"{low:.0f}-{high:.0f}%"
    yield Paragraph(
        f"{analysis.metric_coverage:.0%} of the bullets have a number; the aim is {aim}."
    )
    bars = [_coverage_bar(label, own) for label, own in groups.items()]
    yield Chart("Metric coverage", bars, f"The band is {aim}.", band=(low, high))
    yield from verb_shares(analysis.verb_counts, len(bullets))
    shortest, longest = analysis.limits.min_chars, analysis.limits.max_chars
    lengths = [
        Bar(b.place, b.chars, str(b.chars), tone="" if shortest <= b.chars <= longest else "warn")
        for b in bullets
    ]
    legend = f"The band is {shortest}-{longest} characters."
    yield Chart("Bullet length", lengths, legend, band=(shortest, longest), tabulated=True)


def _coverage_bar(label: str, bullets: list[BulletReview]) -> Bar:
    count = sum(bool(bullet.metric) for bullet in bullets)
    share = count / len(bullets)
    tone: Tone = "" if share >= METRIC_AIM[0] else "warn"
    return Bar(label, 100 * share, f"{count} of {len(bullets)} ({share:.0%})", tone=tone)


def _history(analysis: Analysis) -> Iterator[Block]:
    yield Paragraph(
        f"Every bullet, as you wrote it. {HISTORY} holds the same history: add every true fact you "
        "can remember, then give that file to the tailor command in place of your resume."
    )
    for position in analysis.positions:
        yield Subheading(f"{position.id}: {joined(position.name, position.dates)}")
        rows = [
            (b.place, b.text, str(b.chars), b.opener, b.category or "none", b.metric or "none")
            for b in position.bullets
        ]
        headings = ("Place", "Bullet", "Characters", "Opener", "Category", "Metric")
        yield Table([headings, *rows]) if rows else Paragraph("No bullets.", "quiet")
