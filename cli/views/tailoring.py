"""A tailored resume: what changed, how it fits the job, and the verdict."""

from app.wording import program
from cli.terminal import Terminal
from cli.views.files import show_usage
from domain.changes import (
    changes_made,
    coverage_sentence,
    lost_requirements,
    misses_by_rule,
    some_of,
)
from domain.result import TailorResult
from domain.resume import Resume


def show_tailoring(terminal: Terminal, original: Resume, result: TailorResult) -> None:
    if (deadlock := result.deadlock) and deadlock.chosen:
        taken = deadlock.options[deadlock.chosen - 1]
        terminal.say(
            f"{deadlock.verdict}.\nTook option {taken.number}. {taken.description}", "yellow"
        )
    if result.plan:
        terminal.table(_reconciliation(result), "Reconciliation")
    for note in (*result.notes, *(f"{p.id}: {note}" for p in result.positions for note in p.notes)):
        terminal.say(note, "dim")
    terminal.say("What changed", "bold")
    for line in changes_made(original, result):
        terminal.say(f"  {line}")
    terminal.say()
    _show_fit(terminal, result)
    show_usage(terminal, result.usage)
    show_verdict(terminal, result)


def _show_fit(terminal: Terminal, result: TailorResult) -> None:
    if (fit := result.fit) is None or fit.score is None:
        return
    was = f" (was {result.original_score})" * (result.original_score not in (None, fit.score))
    gaps = f" Gaps: {some_of(fit.missing_keywords, 8)}." if fit.missing_keywords else ""
    terminal.say(f"Fit {fit.score}/100{was}: {fit.verdict}.{gaps}")
    for stop in fit.hard_stops:
        terminal.say(f"HARD STOP  {stop}", "red")
    if coverage := coverage_sentence(result):
        terminal.say(coverage)
    if lost := [each.text for each in lost_requirements(result)]:
        terminal.say(f"In your original, and left out: {some_of(lost)}.", "yellow")


def show_verdict(terminal: Terminal, result: TailorResult) -> None:
    if result.status == "compliant":
        rules = " (natural rules)" * result.limits.natural
        terminal.say(f"compliant: every rule is met{rules}.", "bold green")
        return
    terminal.say(
        "needs_review: the truth rules are met, but these form rules are not.", "bold yellow"
    )
    for line in misses_by_rule(result):
        terminal.say(f"  {line}", "yellow")
    terminal.say(f"To mend a line: {program()} revise {result.run_id}")


def _reconciliation(result: TailorResult) -> list[tuple[str, ...]]:
    assert result.plan is not None
    rows = [("ID", "Position", "Bullets (plan)", "Words (plan)", "Drafts", "Facts left out")]
    for row, own in zip(result.plan.rows, result.positions, strict=True):
        name = ", ".join(filter(None, (own.title, own.company)))
        bullets, words = f"{len(own.bullets)} ({row.bullets})", f"{own.words} ({row.words})"
        rows.append((own.id, name, bullets, words, str(own.drafts), str(len(own.left_out))))
    bullets = f"{sum(len(p.bullets) for p in result.positions)} ({result.plan.bullets})"
    words = f"{sum(p.words for p in result.positions)} ({result.plan.words})"
    least, most = result.limits.word_floor, result.limits.max_words
    budget = f"Total (budget {f'{least}-' if least else 'up to '}{most} words)"
    return [*rows, ("", budget, bullets, words, "", "")]
