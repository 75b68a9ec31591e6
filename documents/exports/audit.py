"""What the audit of a tailoring run says, part by part."""

from collections.abc import Iterator, Sequence

from documents.exports.audit_text import is_unchanged, position_blocks, rejected, summary_blocks
from documents.exports.report_blocks import (
    Bar,
    Block,
    Chart,
    Figures,
    Items,
    Keywords,
    Paragraph,
    Report,
    Table,
)
from domain.fit import Fit
from domain.plan import FEASIBLE, Deadlock
from domain.posting import Posting
from domain.result import TailorResult, Usage
from language.counting import counted
from language.terms import mentions

RECOMMENDED = "[RECOMMENDED] Run a separate spelling and grammar check before you send this resume."
_OFFLINE = (
    "Written by the offline writer: no model was used. It chose and ordered your own facts and "
    "made only safe edits (tense, punctuation, joining two short facts). With GEMINI_API_KEY "
    "set, a model rewords them under the same rules."
)
_UNCHANGED = "Nothing changed in the bullets' wording: each one is the same as its source fact."
_PLANNERS = {
    "code": "Code made this plan.",
    "model": "The model proposed this plan and code checked it.",
    "user": "You set this allocation and code checked it.",
}


def audit_report(
    result: TailorResult, posting: Posting, pages: int | None, warnings: Sequence[str]
) -> Report:
    job = " at ".join(filter(None, (posting.title, posting.company)))
    parts = {
        "Deadlock": _deadlock(result.deadlock) if result.deadlock else (),
        "Plan": _plan(result),
        "Bullets": (block for each in result.positions for block in position_blocks(each)),
        "Summary": summary_blocks(result.summary) if result.summary else (),
        "Keywords": _keywords(result),
        "Job fit": _fit(result.fit) if result.fit else (),
        "Usage": [usage_table(result.run_id, result.writer, result.model, result.usage)],
        "Reconciliation": _reconciliation(result),
        "Rules": _rules(result),
    }
    return Report(
        title=f"Resume audit: {job}" if job else "Resume audit",
        opening=list(_opening(result, pages, warnings)),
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
    misses = [f"{place}: {v}" for place, v in result.misses() if v.family != "advice"]
    if result.writer == "offline":
        yield Paragraph(_OFFLINE, "quiet")
    yield _status(result, len(misses))
    yield Items(misses, "To review")
    if bullets and not changed:
        yield Paragraph(_UNCHANGED, "warn")
    yield from (Paragraph(warning, "warn") for warning in warnings)
    figures = [
        ("Bullets", str(len(bullets))),
        ("Reworded", str(changed)),
        ("Words", str(sum(bullet.words for bullet in bullets))),
        ("Facts left out", str(sum(len(position.left_out) for position in result.positions))),
        ("PDF pages", str(pages or "no PDF")),
    ]
    if result.fit and result.fit.score is not None:
        figures.append(("Job fit", f"{result.fit.score}/100"))
    yield Figures(figures)
    yield Items(result.notes, "Notes")


def _status(result: TailorResult, misses: int) -> Paragraph:
    if result.status == "compliant":
        limits = "the limits chosen at the deadlock" if result.deadlock else "your limits"
        return Paragraph(f"Status: compliant. Every rule is met at {limits}.", "good")
    if result.status == "needs_review":
        return Paragraph(
            f"Status: needs_review. No truth rule is broken; {counted(misses, 'form check')} "
            "did not pass.",
            "warn",
        )
    return Paragraph(f"Status: {result.status}. The run did not finish.", "bad")


def _plan(result: TailorResult) -> Iterator[Block]:
    if not (plan := result.plan):
        return
    limits = result.limits
    yield Paragraph(
        f"{FEASIBLE}: {limits.min_words}-{limits.max_words} words in bullets of "
        f"{limits.min_chars}-{limits.max_chars} characters. {_PLANNERS[plan.origin]}"
    )
    yield Table(plan.table(), total=True)
    yield Items(plan.keyword_map(), "Top job keywords, and the positions that show them")
    yield Items(
        [*plan.notes, *(f"{row.id}: {row.note}" for row in plan.rows if row.note)], "Plan notes"
    )
    yield from rejected(result.plan_rejected, "Rejected plans")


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


def _keywords(result: TailorResult) -> Iterator[Block]:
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


def _fit(fit: Fit) -> Iterator[Block]:
    yield from (Paragraph(f"Hard stop: {stop}", "bad") for stop in fit.hard_stops)
    yield Paragraph(fit.verdict if fit.score is None else f"{fit.score}/100: {fit.verdict}")
    rows = [
        (m.status, m.text, m.priority, m.reason, "; ".join(f'"{e}"' for e in m.evidence))
        for m in fit.requirements
    ]
    if rows:
        yield Table([("Status", "Requirement", "Priority", "Why", "Evidence"), *rows])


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
