"""Shows an audit: what is unsupported, where it stands, and what the original says."""

from collections.abc import Sequence

from app.check import Checked
from app.wording import counted
from cli.terminal import Terminal
from domain.result import TailoredPosition
from domain.violations import Violation, untruths


def show_audit(terminal: Terminal, checked: Checked) -> None:
    if checked.summary:
        terminal.say("Summary", "bold")
        _show_text(checked.summary.text, checked.summary.violations, terminal)
        terminal.say()
    for position in checked.positions:
        _show_position(position, terminal)
    if checked.violations:
        terminal.say("Other sections", "bold")
        _show_violations(checked.violations, "  ", terminal)
        terminal.say()
    for note in checked.notes:
        terminal.say(f"Note: {note}", "yellow")
    _show_verdict(checked, terminal)


def _show_position(position: TailoredPosition, terminal: Terminal) -> None:
    header = " | ".join(filter(None, (position.title, position.company, position.dates)))
    terminal.say(f"{position.id}  {header}", "bold")
    _show_violations(position.violations, "  ", terminal)
    for number, bullet in enumerate(position.bullets, 1):
        _show_text(f"B{number}  {bullet.text}", bullet.violations, terminal)
    terminal.say()


def _show_text(text: str, violations: Sequence[Violation], terminal: Terminal) -> None:
    if untruths(violations):
        terminal.say(f"  FAIL  {text}", "bold red")
    else:
        terminal.say(f"  ok    {text}")
    _show_violations(violations, " " * 10, terminal)


def _show_violations(violations: Sequence[Violation], indent: str, terminal: Terminal) -> None:
    for violation in violations:
        if violation.family == "advice":
            terminal.say(f"{indent}advice, {violation}", "dim")
        else:
            terminal.say(f"{indent}{violation}", "red")


def _show_verdict(checked: Checked, terminal: Terminal) -> None:
    bullets = [bullet for position in checked.positions for bullet in position.bullets]
    failed = [bullet for bullet in bullets if untruths(bullet.violations)]
    total = counted(len(bullets), "bullet")
    if not checked.untruths():
        terminal.say(f"No truth rule is broken in {total}.", "bold green")
        terminal.say(
            "The rules miss some false claims, so read it once yourself before sending it."
        )
        return
    elsewhere = len(checked.untruths()) - sum(len(untruths(b.violations)) for b in failed)
    parts = [f"{len(failed)} of {total}"] if failed else []
    parts += [f"{counted(elsewhere, 'claim')} outside the bullets"] if elsewhere else []
    terminal.say(f"Not supported by the original: {' and '.join(parts)}.", "bold red")
    terminal.say("Reword each one or, if it is true, add the fact to the original.")
