"""What the audit of a tailoring run says, part by part."""

from collections.abc import Iterator, Sequence

from documents.exports.audit_fit import fit_blocks, keyword_blocks
from documents.exports.audit_text import (
    check_blocks,
    introduction_blocks,
    position_blocks,
    rejected,
    section_blocks,
)
from documents.exports.losses import only_in_json
from documents.exports.report_blocks import (
    Bar,
    Block,
    Chart,
    Figures,
    Items,
    Paragraph,
    Report,
    Table,
)
from domain.changes import (
    changes_made,
    fully_shown,
    is_unchanged,
    lost_requirements,
    misses_by_rule,
    some_of,
)
from domain.plan import FEASIBLE, Deadlock
from domain.posting import Posting
from domain.result import TailorResult, Usage
from domain.resume import Resume
from domain.writers import uses_model
from language.counting import counted

RECOMMENDED = "[RECOMMENDED] Run a separate spelling and grammar check before you send this resume."
_OFFLINE = (
    "Written by the offline writer: no model was used. It chose and ordered your own facts and "
    "made only safe edits, such as tense and punctuation. With --writer paste, any chat model "
    "rewords them under the same rules."
)
_UNCHANGED = "Nothing changed in the bullets' wording: each one is the same as its source fact."
_PLANNERS = {
    "code": "Code made this plan.",
    "model": "The model proposed this plan and code checked it.",
    "user": "You set this allocation and code checked it.",
}


def audit_report(
    resume: Resume,
    result: TailorResult,
    posting: Posting,
    pages: int | None,
    warnings: Sequence[str],
) -> Report:
    """What the user must know comes first, and the measurements last. `resume` is the original."""
    job = " at ".join(filter(None, (posting.title, posting.company)))
    changes = changes_made(resume, result)
    doubts = Items(resume.doubts, "Check how your resume was read")
    parts = {
        "What changed": _what_changed(resume, changes) if changes else (),
        "Job fit": fit_blocks(result),
        "Headline and summary": introduction_blocks(result),
        "Bullets": (b for each in result.positions for b in position_blocks(resume, each)),
        "Skills and other sections": section_blocks(resume, result),
        "Keywords": keyword_blocks(result),
        "Deadlock": _deadlock(result.deadlock) if result.deadlock else (),
        "Plan": _plan(result),
        "Usage": [usage_table(result.run_id, result.writer, result.model, result.usage)],
        "Checks": check_blocks(result),
        "Reconciliation": _reconciliation(result),
        "Rules": _rules(result),
    }
    return Report(
        title=f"Resume audit: {job}" if job else "Resume audit",
        opening=[doubts, *_opening(result, pages, warnings)],
        parts={title: blocks for title, each in parts.items() if (blocks := list(each))},
        closing=RECOMMENDED,
    )


def usage_table(run_id: str, writer: str, model: str | None, usage: Usage) -> Table:
    counts = (usage.model_calls, usage.requests, usage.input_tokens, usage.output_tokens)
    return Table([
        ("Run", "Writer", "Model calls", "Requests sent", "Input tokens", "Output tokens"),
        (run_id, f"{writer} ({model})" if model else writer, *(f"{count:,}" for count in counts)),
    ])  # fmt: skip


def _opening(result: TailorResult, pages: int | None, warnings: Sequence[str]) -> Iterator[Block]:
    bullets = [bullet for position in result.positions for bullet in position.bullets]
    changed = sum(not is_unchanged(bullet) for bullet in bullets)
    misses = misses_by_rule(result)
    if not uses_model(result.writer):
        yield Paragraph(_OFFLINE, "quiet")
    yield _status(result, len(misses))
    for stop in result.fit.hard_stops if result.fit else ():
        yield Paragraph(f"Hard stop: {stop}", "bad")
    if lost := [each.text for each in lost_requirements(result)]:
        yield Paragraph(f"The job asks for this, and it was left out: {some_of(lost)}.", "warn")
    yield Items(misses, "To review")
    if bullets and not changed and uses_model(result.writer):
        yield Paragraph(_UNCHANGED, "warn")
    yield from (Paragraph(warning, "warn") for warning in warnings)
    yield Items([f"{cut.place}: {cut.text}" for cut in result.cuts], "Cut to fit the pages")
    score = result.fit.score if result.fit else None
    shown = fully_shown(result)
    figures = {
        "Job fit": "" if score is None else f"{score}/100",
        "Requirements shown": f"{shown} of {len(result.coverage)}" if result.coverage else "",
        "Bullets reworded": f"{changed} of {len(bullets)}",
        "Words": str(sum(bullet.words for bullet in bullets)),
        "Facts left out": str(sum(len(position.left_out) for position in result.positions)),
        "PDF pages": str(pages or "no PDF"),
    }
    yield Figures([(label, value) for label, value in figures.items() if value])
    yield Items(result.notes, "Notes")


def _what_changed(resume: Resume, changes: Sequence[str]) -> Iterator[Block]:
    yield Items(changes)
    unkept = (each.text for each in resume.left_out if each.reason in ("label", "margin"))
    # The resume does not keep its summary's heading, but every theme prints this one.
    labels = dict.fromkeys(text for text in unkept if text.casefold() != "summary")
    dropped = f" These labels and page margins are not printed: {'; '.join(labels)}."
    yield Paragraph(f"Dates are written in one form throughout.{dropped * bool(labels)}", "quiet")
    if values := only_in_json(resume):
        yield Paragraph(f"Only resume.json has these: {some_of(values, len(values))}.", "quiet")


def _status(result: TailorResult, misses: int) -> Paragraph:
    if result.status == "compliant":
        limits = "the limits chosen at the deadlock" if result.deadlock else "your limits"
        rules = f"the {result.limits.rules} rules"
        return Paragraph(f"Status: compliant. Every one of {rules} is met at {limits}.", "good")
    if result.status == "needs_review":
        return Paragraph(
            f"Status: needs_review. No truth rule is broken; {counted(misses, 'form rule')} "
            "did not pass.",
            "warn",
        )
    return Paragraph(f"Status: {result.status}. The run did not finish.", "bad")


def _plan(result: TailorResult) -> Iterator[Block]:
    if not (plan := result.plan):
        return
    limits = result.limits
    words = _span(limits.word_floor, limits.max_words)
    chars = _span(limits.char_floor, limits.max_chars)
    yield Paragraph(
        f"{FEASIBLE}: {words} words in bullets of {chars} characters, under the {limits.rules} "
        f"rules. {_PLANNERS[plan.origin]}"
    )
    yield Table(plan.table(), total=True)
    yield Items(plan.keyword_map(), "Top job keywords, and the positions that show them")
    yield Items(
        [*plan.notes, *(f"{row.id}: {row.note}" for row in plan.rows if row.note)], "Plan notes"
    )
    yield from rejected(result.plan_rejected, "Rejected plans")


def _span(least: int, most: int) -> str:
    return f"{least}-{most}" if least > 1 else f"up to {most}"


def _deadlock(deadlock: Deadlock) -> Iterator[Block]:
    yield Paragraph(f"The run halted before anything was written (G41). {deadlock.verdict}.")
    yield Items(deadlock.arithmetic)
    rows = [("Option", "Alternative", "Bullets", "Words", "Decision")]
    for option in deadlock.options:
        marks = ["recommended"] * option.recommended + ["chosen"] * (
            option.number == deadlock.chosen
        )
        totals = (str(option.plan.bullets), str(option.plan.words))
        rows.append((str(option.number), option.description, *totals, ", ".join(marks)))
    yield Table(rows)
    if deadlock.hint:
        yield Paragraph(deadlock.hint)


def _reconciliation(result: TailorResult) -> Iterator[Block]:
    if not result.plan:
        return
    planned = {row.id: row for row in result.plan.rows}
    pairs = [(planned[p.id], p) for p in result.positions if p.id in planned]
    counts = [(row.bullets, len(p.bullets), row.words, p.words) for row, p in pairs]
    names = [(p.id, ", ".join(filter(None, (p.title, p.company)))) for _, p in pairs]
    total = tuple(sum(row[column] for row in counts) for column in range(4))
    rows = [
        (*name, *map(str, row), f"{row[3] - row[2]:+d}".replace("+0", "0"))
        for name, row in zip([*names, ("", "Total")], [*counts, total], strict=True)
    ]
    headings = (
        "ID",
        "Position",
        "Planned bullets",
        "Actual bullets",
        "Planned words",
        "Actual words",
        "Difference",
    )
    yield Table([headings, *rows], total=True)
    bars = [Bar(p.id, p.words, f"{p.words} of {row.words}", row.words) for row, p in pairs]
    yield Chart(
        "Planned against actual words",
        bars,
        "The bar is actual; the line is planned.",
        tabulated=True,
    )
    yield from verb_shares(result.audit.verb_counts, total[1])


def verb_shares(counts: dict[str, int], bullets: int) -> Iterator[Block]:
    if not (counts and bullets):
        return
    shares = {name: f"{count} ({count / bullets:.0%})" for name, count in counts.items()}
    bars = [Bar(name, count, shares[name]) for name, count in counts.items()]
    yield Chart("Verb shares", bars, f"Opening verbs of {counted(bullets, 'bullet')}.")


def _rules(result: TailorResult) -> Iterator[Block]:
    rows = [(g.rule, g.label or "", g.requirement, g.actual, g.status) for g in result.audit.gates]
    if rows:
        yield Table([("Rule", "Label", "Requirement", "Actual", "Status"), *rows])
    yield Items([str(violation) for violation in result.audit.violations], "Found in the totals")
