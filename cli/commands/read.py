"""`read`: show what was understood of a resume."""

from typing import TYPE_CHECKING

from cli.options import Json, ResumeFile

if TYPE_CHECKING:
    from cli.terminal import Terminal
    from domain.resume import Position, Resume


def read(resume: ResumeFile, as_json: Json = False) -> None:
    """Show what was understood of a resume. With --json, print it as JSON Resume."""
    from app.read import read_with_doubts, to_json_resume
    from cli.terminal import Terminal

    terminal = Terminal(as_json)
    understood, doubts = read_with_doubts(resume)
    if as_json:
        terminal.emit(to_json_resume(understood))
    else:
        _show(understood, terminal)
    if doubts:
        terminal.say("\nTo check", "bold yellow")
        for doubt in doubts:
            terminal.say(f"  - {doubt}")
        terminal.say("To correct the reading, save `read --json` to a file, edit it, and use that.")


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


def _show_position(position: "Position", terminal: "Terminal") -> None:
    terminal.say(position.title or "(no title)", "bold")
    where = (position.company or "(no company)", position.location, position.period.label)
    terminal.say("  " + " | ".join(filter(None, where)))
    for fact in position.facts:
        terminal.say(f"  - {fact.text}")
        for detail in fact.details:
            terminal.say(f"      - {detail}", "dim")
    for label, lines in (("Context", position.context), ("Limitation", position.limitations)):
        for line in lines:
            terminal.say(f"  {label}: {line}", "dim")
