"""A job fit at the terminal."""

from collections.abc import Sequence
from textwrap import shorten

from cli.terminal import Terminal
from cli.views.files import show_usage
from domain.fit import Changes, Fit, Match
from domain.messages.requests import FitResult
from domain.posting import Posting

_QUOTE_WIDTH = 140


def show_fits(terminal: Terminal, result: FitResult) -> None:
    if len(result.fits) == 1:
        show_fit(terminal, result.fits[0])
    else:
        show_ranking(terminal, result.fits)
    for note in result.notes:
        terminal.say(note, "yellow")
    if result.usage.requests:
        show_usage(terminal, result.usage)


def show_fit(terminal: Terminal, fit: Fit) -> None:
    terminal.say(_name(fit), "bold")
    for label, value in _terms(fit.posting).items():
        if value:
            terminal.say(f"  {label}: {value}")
    terminal.say()
    for stop in fit.hard_stops:
        terminal.say(f"HARD STOP  {stop}", "bold red")
    if fit.score is None:
        terminal.say("Could not assess: no requirement was found in this posting.", "bold yellow")
        terminal.say("Check that it holds the whole text, with its duties and qualifications.")
        return
    rows = [(m.status, m.priority, m.text, _grounds(m)) for m in fit.requirements]
    terminal.table([("Status", "Priority", "Requirement", "Evidence"), *rows])
    terminal.say(f"Keywords you have: {', '.join(fit.matched_keywords) or 'none'}")
    terminal.say(f"Keywords missing:  {', '.join(fit.missing_keywords) or 'none'}")
    colour = "green" if fit.verdict.startswith("apply") and not fit.hard_stops else "yellow"
    terminal.say(f"Fit {fit.score}/100: {fit.verdict}", f"bold {colour}")


def show_ranking(terminal: Terminal, fits: Sequence[Fit]) -> None:
    """One row a posting, in the order given."""
    rows = [
        (
            str(rank),
            _points(fit.score),
            fit.verdict,
            f"{_name(fit)}\n{fit.job}" if fit.posting.title else fit.job,
            ", ".join(dict.fromkeys(stop.partition(":")[0].lower() for stop in fit.hard_stops)),
            ", ".join(fit.missing_keywords[:3]),
        )
        for rank, fit in enumerate(fits, 1)
    ]
    terminal.table([("#", "Fit", "Verdict", "Posting", "Hard stops", "Missing"), *rows])


def show_changes(terminal: Terminal, changes: Changes) -> None:
    if not changes.moved:
        terminal.say(f"{changes.job}: no change since the last run.", "dim")
        return
    scores = f"{_points(changes.score_before)} -> {_points(changes.score_after)}"
    terminal.say(f"{changes.job}: {scores} since the last run", "bold")
    for stop in changes.cleared_stops:
        terminal.say(f"  cleared    {stop}", "green")
    for stop in changes.new_stops:
        terminal.say(f"  new stop   {stop}", "red")
    for change in changes.improved:
        terminal.say(f"  improved   {change.before} -> {change.after}  {change.text}", "green")
    for change in changes.regressed:
        terminal.say(f"  regressed  {change.before} -> {change.after}  {change.text}", "red")


def _name(fit: Fit) -> str:
    return ", ".join(filter(None, (fit.posting.title, fit.posting.company))) or fit.job


def _points(score: int | None) -> str:
    return "-" if score is None else str(score)


def _terms(posting: Posting) -> dict[str, str | None]:
    return {
        "Location": posting.location,
        "Workplace": posting.remote,
        "Type": posting.employment_type,
        "Salary": posting.salary,
        "Travel": posting.travel,
        "Clearance": posting.clearance,
        "Years asked": f"{round(posting.years, 1):g}" if posting.years else None,
    }


def _grounds(match: Match) -> str:
    quotes = (
        f'"{shorten(quote, _QUOTE_WIDTH, placeholder="...")}"' for quote in match.evidence[:2]
    )
    return "\n".join((match.reason, *quotes))
