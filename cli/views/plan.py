"""A plan, a deadlock and the ways to go on, at the terminal."""

from app.wording import program
from cli.terminal import Terminal
from cli.views.files import show_usage
from domain.messages.progress import Progress
from domain.plan import FEASIBLE, HALT, Deadlock, Plan


def show_plan(terminal: Terminal, plan: Plan, title: str = "Plan") -> None:
    terminal.table(plan.table(), title)
    if plan.keywords:
        terminal.say(f"Keywords: {'; '.join(plan.keyword_map())}")
    for note in (*(f"{row.id}: {row.note}" for row in plan.rows if row.note), *plan.notes):
        terminal.say(note, "dim")


def show_deadlock(terminal: Terminal, deadlock: Deadlock) -> None:
    is_usual = deadlock.kind == "too little"
    if is_usual:
        terminal.say(
            "\nYour resume is shorter than the limits ask for. Most are, and nothing is wrong: "
            "nothing will be padded or made up to fill the space.",
            "bold",
        )
    terminal.say(f"\n{HALT}", "dim" if is_usual else "bold yellow")
    terminal.say(deadlock.verdict, "dim" if is_usual else "bold")
    for line in deadlock.arithmetic:
        terminal.say(f"  {line}", "dim" * is_usual)
    show_plan(terminal, deadlock.recommended.plan, f"Plan of option {deadlock.recommended.number}")
    terminal.say()
    for option in deadlock.options:
        mark = " [recommended]" * option.recommended
        terminal.say(f"{option.number}.{mark} {option.description}", "bold" * option.recommended)
        rows = (f"{row.id} {row.bullets}/{row.words}" for row in option.plan.rows if row.bullets)
        terminal.say(f"   bullets/words: {', '.join(rows)}", "dim")
    terminal.say()
    if deadlock.hint:
        terminal.say(deadlock.hint, "dim")
    setting = 'rules = "natural"' if deadlock.keeps_bullets else 'on_deadlock = "recommended"'
    terminal.say(f"To skip this question, put {setting} in bulletproof.toml.", "dim")


def show_question(terminal: Terminal, progress: Progress) -> None:
    if progress.deadlock and not progress.deadlock.chosen:
        show_deadlock(terminal, progress.deadlock)
    elif progress.plan:
        show_plan(terminal, progress.plan, f"Plan, revision {progress.revision}")
        terminal.say(FEASIBLE, "green")


def show_way_on(terminal: Terminal, run_id: str, progress: Progress) -> None:
    """What a run is waiting for, and the command that gives it."""
    run = program()
    if progress.status == "awaiting_decision":
        option = " [--option N]" if progress.deadlock else ""
        terminal.say(f"\n{run_id} is waiting for your decision. To go on:", "bold")
        terminal.say(f"  {run} approve {run_id}{option}")
        terminal.say(f"  {run} reallocate {run_id} P1=3")
        terminal.say(f"Or run `{run} worker`, decide in the Web UI's User Metadata tab, and then:")
        terminal.say(f"  {run} attach {run_id}")
        return
    if pause := progress.pause:
        terminal.say(f"Paused. {pause.reason}", "bold yellow")
        if pause.until:
            when = f"{pause.until.astimezone():%a %d %b %H:%M %Z}"
            terminal.say(f"It goes on at {when} if a worker is running (`{run} worker`).")
    if progress.usage.requests:
        show_usage(terminal, progress.usage)
    terminal.say(f"Finished work is kept. To go on: {run} attach {run_id}")


def show_way_back(terminal: Terminal, run_id: str, purpose: str) -> None:
    terminal.say(f"{purpose}: {program()} attach {run_id}")
    terminal.say(f"To cancel it: {program()} cancel {run_id}")
