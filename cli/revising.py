"""The `revise` command: one change from its flags, or a walk through the lines."""

from dataclasses import dataclass

from app.redo import NotRedone, redo, redo_offline
from app.revise import Change, Revisable, revisable
from app.session import Session, confirm_writer, settings_with
from app.wording import program
from cli.session import EXIT_CODES, CommandResult, in_session
from cli.terminal import Terminal
from cli.views.files import show_files
from cli.views.progress import ProgressView
from cli.views.tailoring import show_verdict
from domain.errors import InputError
from domain.revision import SUMMARY, Place, place_named, places_in
from domain.violations import blocking
from domain.writers import PROFILES, Provider

KEYS = "Enter keeps it, e edits, r reverts to your own words, d redoes, q stops:"


@dataclass(frozen=True)
class ReviseFlags:
    line: str | None = None
    text: str | None = None
    attest: bool = False
    revert: bool = False
    redo: bool = False
    hint: str = ""
    undo: bool = False

    def __post_init__(self) -> None:
        if (changes := sum((self.text is not None, self.revert, self.redo, self.undo))) > 1:
            raise InputError("Give one of --text, --revert, --redo and --undo.")
        if self.attest and self.text is None:
            raise InputError("--attest vouches for your own wording.", "Give that with --text.")
        if self.hint and not self.redo:
            raise InputError("A hint goes with --redo.", "For your own wording, use --text.")
        if self.undo and self.line:
            raise InputError("--undo takes back the last change, to whichever line.", "Name none.")
        if changes and not self.undo and not self.line:
            raise InputError("Which line is to change?", "Name it after the run: P1-B2 or summary.")


def revise_run(
    terminal: Terminal, run: str, flags: ReviseFlags, writer: Provider | None
) -> CommandResult:
    with revisable(settings_with(), run, ProgressView(terminal)) as opened:
        if writer:
            opened.settings = opened.settings.model_copy(update={"writer": writer})
            confirm_writer(opened.settings)
        result = opened.version.result
        places = [place_named(flags.line, result)] if flags.line else places_in(result)
        if flags.undo:
            show_files(terminal, opened.undo())
        elif flags.text is not None:
            _show_change(terminal, opened.reword(places[0], flags.text, flags.attest))
        elif flags.revert:
            _show_change(terminal, opened.revert(places[0]))
        elif not flags.redo:
            _step_through(terminal, opened, places)
        elif stopped := _redo(terminal, opened, places[0], flags.hint):
            return stopped
        result = opened.version.result
    show_verdict(terminal, result)
    return CommandResult(EXIT_CODES[result.status], result)


def _redo(terminal: Terminal, opened: Revisable, place: Place, hint: str) -> CommandResult | None:
    """The command's result, if the redo came to nothing."""
    view = opened.tell = ProgressView(terminal)

    async def work(session: Session) -> Change:
        with view.live():
            return await redo(session, opened, place, hint)

    try:
        if not PROFILES[opened.settings.writer or "offline"].uses_model:
            remedy = "To have it reworded, add --writer gemini."
            terminal.say(f"The offline writer cannot reword, and takes no hint. {remedy}", "cyan")
            change: Change | CommandResult = redo_offline(opened, place)
        else:
            change = in_session(terminal, opened.settings, work)
    except NotRedone as error:
        again = " Then give the command again." * (error.status == "paused")
        terminal.say(f"Nothing was changed. {error.cause}{again}", "yellow")
        value = {"run_id": opened.record.run_id, "status": error.status, "error": error.cause}
        return CommandResult(EXIT_CODES[error.status], value)
    if isinstance(change, CommandResult):
        return change
    _show_change(terminal, change)
    return None


def _show_change(terminal: Terminal, change: Change) -> None:
    place, before, after = change.place, change.before, change.after
    if change.files is None:
        terminal.say("\n".join((*after.remarks, f"{place} reads so already; nothing was changed.")))
        return
    show_files(terminal, change.files)
    terminal.say(f"{place}\n  was: {place.text_in(before.result)}", "dim")
    terminal.say(f"  now: {place.text_in(after.result)}", "bold")
    if set(after.attested) - set(before.attested):
        terminal.say("Recorded as a fact that you supplied. The audit says so.", "yellow")
    for remark in after.remarks:
        terminal.say(remark, "yellow")
    summary = SUMMARY.text_in(after.result)
    if place.position and after.result.summary and summary != SUMMARY.text_in(before.result):
        terminal.say(f"  summary now: {summary}")


def _step_through(terminal: Terminal, opened: Revisable, places: list[Place]) -> None:
    while places:
        _show_line(terminal, opened, places[0])
        key = terminal.ask(KEYS)
        if key is None:
            # Nobody is there to answer, so the rest are shown for a later command to name.
            terminal.say()
            for place in places[1:]:
                _show_line(terminal, opened, place)
            terminal.say(f'\nTo change one: {program()} revise RUN {places[0]} --text "..."')
            return
        if key.lower() in ("q", "quit"):
            return
        if not key:
            places = places[1:]
            continue
        try:
            _act(terminal, opened, places[0], key.lower())
        except InputError as error:
            terminal.say(str(error), "yellow")


def _act(terminal: Terminal, opened: Revisable, place: Place, key: str) -> None:
    if key in ("r", "revert"):
        _show_change(terminal, opened.revert(place))
    elif key in ("d", "redo"):
        _redo(terminal, opened, place, terminal.ask("A hint, or Enter for none:") or "")
    elif key not in ("e", "edit"):
        terminal.say("That is not one of the choices.", "yellow")
    elif text := terminal.ask("Your wording, or Enter to leave it:"):
        try:
            _show_change(terminal, opened.reword(place, text))
        except InputError as refusal:
            if refusal.code != "unsupported_wording":
                raise
            terminal.say(refusal.cause, "yellow")
            answer = terminal.ask("Is it true? Record it as a fact that you supplied? [y/N]") or ""
            if answer.lower() in ("y", "yes"):
                _show_change(terminal, opened.reword(place, text, attest=True))


def _show_line(terminal: Terminal, opened: Revisable, place: Place) -> None:
    version = opened.version
    result = version.result
    if place.position:
        title = f"{place}  {version.position_at(place).name}"
        old = "\n".join(place.bullet_in(result).evidence)
    else:
        title, old = "Summary", version.given.resume.summary
    terminal.table([("Your resume", "Tailored"), (old, place.text_in(result))], title)
    for where, violation in result.misses():
        if where in (str(place), place.position) and blocking([violation]):
            terminal.say(f"  {where}  {violation}", "yellow")
