"""The analysis at the terminal: the verdict and what to do. The files hold every detail."""

from app.wording import counted
from cli.terminal import Terminal
from domain.analysis import METRIC_AIM, SEVERITIES, Analysis

_REPAIRS_SHOWN = 10


def show_analysis(terminal: Terminal, analysis: Analysis) -> None:
    terminal.say(analysis.verdict, "bold")
    for number, action in enumerate(analysis.actions, 1):
        terminal.say(f"  {number}. {action}")
    terminal.say()
    terminal.table(analysis.grade.table(), "Grade")
    terminal.say(analysis.grade.formula, "dim")
    _show_career(terminal, analysis)
    _show_repairs(terminal, analysis)
    for note in analysis.notes:
        terminal.say(note, "yellow")
    if (summary := analysis.master_summary) and summary.text:
        is_own = summary.text == summary.previous
        terminal.say("\nYour summary" if is_own else "\nMaster Summary", "bold")
        terminal.say(summary.text)
        for violation in summary.violations:
            terminal.say(str(violation), "yellow")


def _show_career(terminal: Terminal, analysis: Analysis) -> None:
    terminal.say("\nCareer", "bold")
    terminal.say(analysis.narrative)
    for position in analysis.positions:
        details = filter(None, (position.dates, counted(len(position.bullets), "bullet")))
        terminal.say(f"  {position.id}  {position.name} ({', '.join(details)})")
    for gap in analysis.gaps:
        terminal.say(f"  Gap: {gap.label}")
    low, high = METRIC_AIM
    terminal.say(
        f"\nMetric coverage: {analysis.metric_coverage:.0%} (aim {100 * low:.0f}-{high:.0%})"
    )
    bullets = max(len(analysis.bullets), 1)
    shares = (f"{name} {count / bullets:.0%}" for name, count in analysis.verb_counts.items())
    terminal.say(f"Verb shares: {', '.join(shares)}\n")


def _show_repairs(terminal: Terminal, analysis: Analysis) -> None:
    if not analysis.repairs:
        terminal.say("Nothing needs repair.", "green")
        return
    counts = ", ".join(counted(analysis.count(severity), severity) for severity in SEVERITIES)
    terminal.table(analysis.repair_table()[: _REPAIRS_SHOWN + 1], f"Repairs: {counts}")
    if (more := len(analysis.repairs) - _REPAIRS_SHOWN) > 0:
        terminal.say(f"analysis.md and analysis.html list {more} more.", "dim")
