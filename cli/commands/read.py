"""`read`: show what was understood of a resume."""

from typing import TYPE_CHECKING, Annotated

import typer

from cli.options import Json, ResumeFile

if TYPE_CHECKING:
    from cli.terminal import Terminal
    from domain.resume import Position, Resume

Correct = Annotated[
    bool,
    typer.Option("--correct", help="Write the reading to a file that you can correct."),
]


def read(resume: ResumeFile, correct: Correct = False, as_json: Json = False) -> None:
    """Show what was understood of a resume. With --json, print it as JSON Resume."""
    from app.read import as_json_with_remainder, read_with_doubts, start_correction
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    file = start_correction(resume) if correct else None
    understood, doubts = read_with_doubts(resume)
    if as_json:
        terminal.emit(as_json_with_remainder(understood))
    else:
        _show(understood, terminal)
        _show_unprinted(understood, terminal)
    if doubts:
        terminal.say("\nTo check", "bold yellow")
        for doubt in doubts:
            terminal.say(f"  - {doubt}")
    if file:
        terminal.say(f"\nEdit {file} and save it. Every command will then use your version.")
    elif doubts:
        terminal.say("To correct the reading, run this again with --correct.")


def _show(resume: "Resume", terminal: "Terminal") -> None:
    contact = resume.contact
    terminal.say(contact.name or "(no name)", "bold")
    details = (contact.email, contact.phone, contact.location, *contact.links, *contact.other)
    for line in filter(None, (resume.headline, " | ".join(filter(None, details)))):
        terminal.say(line)
    if resume.summary:
        terminal.say("\nSummary", "bold underline")
        terminal.say(resume.summary)
    heading = None
    for position in resume.positions:
        if position.heading != heading:
            terminal.say(f"\n{(heading := position.heading)}", "bold underline")
        _show_position(position, terminal)
    for section in resume.sections:
        terminal.say(f"\n{section.title}", "bold underline")
        for entry in section.entries:
            for head in entry.replace(lines=()).texts:
                terminal.say(head, "bold")
            for text in entry.lines:
                terminal.say(f"  - {text.text}" if text.bullet else f"  {text.text}")
    for limitation in resume.limitations:
        terminal.say(f"Limitation: {limitation}", "dim")


def _show_unprinted(resume: "Resume", terminal: "Terminal") -> None:
    for link in resume.all_links:
        terminal.say(f"Link: {link.text} -> {link.url}", "dim")
    for each in resume.left_out:
        if each.reason != "label":
            terminal.say(f"Left out ({each.reason}): {each.text}", "dim")
    if resume.private:
        terminal.say(f"Private lines, neither sent nor printed: {len(resume.private)}", "dim")


def _show_position(position: "Position", terminal: "Terminal") -> None:
    terminal.say(position.title or "(no title)", "bold")
    where = (position.company or "(no company)", position.location, position.period.label)
    terminal.say("  " + " | ".join(filter(None, where)))
    under = ""
    for fact in position.facts:
        if fact.under not in ("", under):
            terminal.say(f"  {fact.under}")
        under = fact.under
        terminal.say(f"  - {fact.text}")
        for detail in fact.details:
            terminal.say(f"      - {detail}", "dim")
    for label, lines in (("Context", position.notes), ("Limitation", position.limitations)):
        for line in lines:
            terminal.say(f"  {label}: {line}", "dim")
