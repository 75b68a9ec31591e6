"""Writing and editing a letter, from the terminal."""

from functools import partial

from app.letters import Written, edit_letter, go_on_with_letter, write_letter, write_outline
from app.paste import read_reply
from app.postings import Upload
from app.wording import counted, program
from cli.follow_ups import followed, opened_run
from cli.results import EXIT_CODES, CommandResult
from cli.terminal import Terminal
from cli.views.files import show_files
from domain.letter import OUTLINE_NOTICE, LetterOrder
from domain.writers import Provider


def write_run_letter(
    terminal: Terminal, run: str, order: LetterOrder, writer: Provider | None
) -> CommandResult:
    with opened_run(terminal, run, writer) as opened:
        if not (opened.has_model or opened.record.waiting):
            return _shown(terminal, write_outline(opened, order))
        start = partial(write_letter, run=opened, order=order)
        return followed(terminal, opened, start, go_on_with_letter, _shown)


def resume_letter(terminal: Terminal, run_id: str, reply: str | None = None) -> CommandResult:
    """For `attach` and `reply` of a finished run whose letter waits."""
    with opened_run(terminal, run_id) as opened:
        start = partial(go_on_with_letter, run=opened, reply=reply)
        return followed(terminal, opened, start, go_on_with_letter, _shown)


def edit_run_letter(
    terminal: Terminal, run: str, source: str | Upload, attest: bool
) -> CommandResult:
    text = read_reply(source)
    with opened_run(terminal, run) as opened:
        return _shown(terminal, edit_letter(opened, text, attest))


def _shown(terminal: Terminal, written: Written) -> CommandResult:
    letter, body = written.letter, written.letter.body
    if letter.is_outline:
        terminal.say(OUTLINE_NOTICE, "cyan")
        for point in letter.outline:
            terminal.say(f"\n{point.need}", "bold")
            terminal.say("\n".join(f"  {line}" for line in point.evidence or ["(not shown)"]))
        command = f"{program()} letter {written.run_id} --writer paste"
        terminal.say(f"\nTo have any chat model write it: {command}")
    else:
        terminal.say(f"\n{body.text}\n")
        for reason in letter.why_dropped:
            terminal.say(f"Left out: {reason}", "yellow")
        for violation in body.violations:
            terminal.say(str(violation), "yellow")
        if body.left_for_user:
            terminal.say(f"{counted(len(body.left_for_user), 'heading')} left for you.", "yellow")
        for sentence in body.admissions:
            terminal.say(f"Check that this is so: {sentence}", "cyan")
        for sentence in body.promises:
            terminal.say(f"Check that you mean this: {sentence}", "cyan")
        terminal.say(f"{counted(body.words, 'word')}. The report has each sentence's evidence.")
    show_files(terminal, written.files)
    return CommandResult(EXIT_CODES[letter.status], written.as_json())
