"""A tailored resume's totals and verdict."""

from app.wording import program
from cli.terminal import Terminal
from cli.views.files import show_usage
from domain.result import TailorResult
from domain.violations import blocking


def show_tailoring(terminal: Terminal, result: TailorResult) -> None:
    if (deadlock := result.deadlock) and deadlock.chosen:
        taken = deadlock.options[deadlock.chosen - 1]
        terminal.say(
            f"{deadlock.verdict}.\nTook option {taken.number}. {taken.description}", "yellow"
        )
    if result.plan:
        terminal.table(_reconciliation(result), "Reconciliation")
    for note in (*result.notes, *(f"{p.id}: {note}" for p in result.positions for note in p.notes)):
        terminal.say(note, "dim")
    if (fit := result.fit) and fit.score is not None:
        gaps = f" Gaps: {', '.join(fit.missing_keywords)}." if fit.missing_keywords else ""
        terminal.say(f"Fit {fit.score}/100: {fit.verdict}.{gaps}")
        for stop in fit.hard_stops:
            terminal.say(f"HARD STOP  {stop}", "red")
    show_usage(terminal, result.usage)
    show_verdict(terminal, result)


def show_verdict(terminal: Terminal, result: TailorResult) -> None:
    if result.status == "compliant":
        terminal.say("compliant: every rule is met.", "bold green")
        return
    terminal.say(
        "needs_review: the truth rules are met, but these form rules are not.", "bold yellow"
    )
    for place, violation in result.misses():
        if blocking([violation]):
            terminal.say(f"  {place}  {violation}", "yellow")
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
    budget = f"Total (budget {result.limits.min_words}-{result.limits.max_words} words)"
    return [*rows, ("", budget, bullets, words, "", "")]
