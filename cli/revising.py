"""The `revise` command: one change from its flags, or a walk through the lines."""

import re
from dataclasses import dataclass

from app.revise import Revisable
from app.wording import program
from cli.follow_ups import opened_run
from cli.redoing import redo_line, verdict_on
from cli.results import CommandResult
from cli.terminal import Terminal
from cli.views.files import show_files
from cli.views.revision import show_change, show_position
from domain.errors import InputError
from domain.look import Look, Paper, ThemeName
from domain.revision import HEADLINE, Place, place_named, places_in, position_named
from domain.violations import blocking
from domain.writers import Provider

KEYS = "Enter keeps it, e edits, r reverts to your own words, d redoes, drop drops it, q stops:"


@dataclass(frozen=True)
class ReviseFlags:
    line: str | None = None
    text: str | None = None
    attest: bool = False
    revert: bool = False
    redo: bool = False
    hint: str = ""
    undo: bool = False
    drop: bool = False
    move: int | None = None
    add: int | None = None
    pages: int | None = None
    theme: ThemeName | None = None
    paper: Paper | None = None

    @property
    def restyles(self) -> bool:
        return any(each is not None for each in (self.pages, self.theme, self.paper))

    def applied_to(self, look: Look) -> Look:
        pages = look.pages if self.pages is None else self.pages or None
        return Look(self.theme or look.theme, self.paper or look.paper, pages)

    @property
    def changes(self) -> int:
        valued = sum(each is not None for each in (self.text, self.move, self.add))
        return valued + sum((self.revert, self.redo, self.undo, self.drop))

    def __post_init__(self) -> None:
        if self.changes > 1:
            raise InputError("Give one of --text, --revert, --redo, --drop, --move, --add, --undo.")
        if self.restyles and (self.changes or self.line):
            cause = "--pages, --theme and --paper change the whole resume."
            raise InputError(cause, "Change a line in a command of its own.")
        if self.attest and self.text is None:
            raise InputError("--attest vouches for your own wording.", "Give that with --text.")
        if self.hint and not self.redo:
            raise InputError("A hint goes with --redo.", "For your own wording, use --text.")
        if self.undo and self.line:
            raise InputError("--undo takes back the last change, to whichever line.", "Name none.")
        if self.changes and not self.undo and not self.line:
            example = "P1" if self.add is not None else "P1-B2, summary or headline"
            raise InputError("Which line is to change?", f"Name it after the run: {example}.")


def revise_run(
    terminal: Terminal, run: str, flags: ReviseFlags, writer: Provider | None
) -> CommandResult:
    with opened_run(terminal, run, writer) as opened:
        if flags.redo:
            place = place_named(flags.line or "", opened.version.result)
            if stopped := redo_line(terminal, opened, place, flags.hint):
                return stopped
        else:
            _change(terminal, opened, flags)
        return verdict_on(terminal, opened)


def _change(terminal: Terminal, opened: Revisable, flags: ReviseFlags) -> None:
    result, line = opened.version.result, (flags.line or "").strip()
    if flags.undo:
        show_files(terminal, opened.undo())
    elif flags.restyles:
        show_files(terminal, opened.restyle(flags.applied_to(opened.record.look)))
    elif not line:
        _step_through(terminal, opened, places_in(result))
    elif line.lower() in ("sections", "skills"):
        _revert_sections(terminal, opened, flags)
    elif flags.add is not None:
        show_change(terminal, opened.restore(line, flags.add))
    elif re.fullmatch(r"[Pp]\d+", line) and not flags.changes:
        show_position(terminal, position_named(line, result))
    else:
        _change_line(terminal, opened, place_named(line, result), flags)


def _change_line(terminal: Terminal, opened: Revisable, place: Place, flags: ReviseFlags) -> None:
    if flags.text is not None:
        show_change(terminal, opened.reword(place, flags.text, flags.attest))
    elif flags.revert:
        show_change(terminal, opened.revert(place))
    elif flags.drop:
        show_change(terminal, opened.drop(place))
    elif flags.move is not None:
        show_change(terminal, opened.move(place, flags.move))
    else:
        _step_through(terminal, opened, [place])


def _revert_sections(terminal: Terminal, opened: Revisable, flags: ReviseFlags) -> None:
    if not flags.revert:
        cause = "The skills and the other sections hold only your own items."
        raise InputError(cause, "--revert puts them back as your resume has them.")
    if files := opened.revert_sections():
        show_files(terminal, files)
    terminal.say("The skills and the other sections are as your resume has them.")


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
            if key.lower() == "drop":
                show_change(terminal, opened.drop(places[0]))
                places = _after_drop(places)
            else:
                _act(terminal, opened, places[0], key.lower())
        except InputError as error:
            terminal.say(str(error), "yellow")


def _after_drop(places: list[Place]) -> list[Place]:
    """The bullets below it have moved up, so it is the position's last place that goes."""
    position = places[0].position
    gone = [each for each in places if each.position == position][-1] if position else places[0]
    return [each for each in places if each != gone]


def _act(terminal: Terminal, opened: Revisable, place: Place, key: str) -> None:
    if key in ("r", "revert"):
        show_change(terminal, opened.revert(place))
    elif key in ("d", "redo"):
        redo_line(terminal, opened, place, terminal.ask("A hint, or Enter for none:") or "")
    elif key not in ("e", "edit"):
        terminal.say("That is not one of the choices.", "yellow")
    elif text := terminal.ask("Your wording, or Enter to leave it:"):
        try:
            show_change(terminal, opened.reword(place, text))
        except InputError as refusal:
            if refusal.code != "unsupported_wording":
                raise
            terminal.say(refusal.cause, "yellow")
            answer = terminal.ask("Is it true? Record it as a fact that you supplied? [y/N]") or ""
            if answer.lower() in ("y", "yes"):
                show_change(terminal, opened.reword(place, text, attest=True))


def _show_line(terminal: Terminal, opened: Revisable, place: Place) -> None:
    version = opened.version
    result = version.result
    if place.position:
        title = f"{place}  {version.position_at(place).name}"
        old = "\n".join(place.bullet_in(result).evidence)
    else:
        own = version.given.resume
        title, old = str(place).capitalize(), own.headline if place == HEADLINE else own.summary
    terminal.table([("Your resume", "Tailored"), (old, place.text_in(result))], title)
    for where, violation in result.misses():
        if where in (str(place), place.position) and blocking([violation]):
            terminal.say(f"  {where}  {violation}", "yellow")
