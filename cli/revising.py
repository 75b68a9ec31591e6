"""The `revise` command: one change from its flags, or a walk through the lines."""

from dataclasses import dataclass

from cli.ending import EXIT_CODES, CommandResult
from cli.plan_view import program
from cli.revisable import Revisable, revisable
from cli.tailoring import show_verdict
from cli.terminal import Terminal
from domain.errors import InputError
from domain.messages.step import Provider
from domain.revision import Place, place_named, places_in
from domain.violations import blocking
from runtime.addresses import confirm, unconfirmed_hosts
from runtime.settings import Settings, load_settings
from runtime.storage.store import RunStore
from tailoring.edits import Unsupported, reverted, reworded
from tailoring.revision import Version

KEYS = "Enter keeps it, e edits, r reverts to your own words, d redoes, q stops:"


@dataclass(frozen=True)
class Wish:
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

    @property
    def is_change(self) -> bool:
        return self.text is not None or self.revert or self.redo


def revise_run(terminal: Terminal, run: str, wish: Wish, writer: Provider | None) -> CommandResult:
    settings = load_settings()
    if writer:
        confirm(unconfirmed_hosts(settings, writer))
    with revisable(terminal, RunStore(settings.home), run) as opened:
        result = opened.version.result
        # The run's own writer by default, so that an offline run never reaches a model unasked.
        own = {"writer": writer or result.writer, "entailment": opened.version.given.entailment}
        settings = settings.model_copy(update=own)
        places = [place_named(wish.line, result)] if wish.line else places_in(result)
        if wish.undo:
            opened.undo()
        elif not wish.is_change:
            _step_through(opened, settings, places)
        elif stopped := _change(opened, settings, places[0], wish):
            return stopped
        result = opened.version.result
    show_verdict(terminal, result)
    return CommandResult(EXIT_CODES[result.status], result)


def _change(
    opened: Revisable, settings: Settings, place: Place, wish: Wish
) -> CommandResult | None:
    """An ending, when a redo came to nothing."""
    terminal, before = opened.terminal, opened.version
    after: Version | CommandResult
    if wish.text is not None:
        after = reworded(before, place, wish.text, wish.attest)
    elif wish.revert:
        after = reverted(before, place)
    else:
        from cli.redoing import redo

        after = redo(terminal, settings, before, place, wish.hint)
    if isinstance(after, CommandResult):
        return after
    old, new = place.text_in(before.result), place.text_in(after.result)
    if old == new and before.attested == after.attested:
        terminal.say("\n".join((*after.remarks, f"{place} reads so already; nothing was changed.")))
        return None
    opened.commit(after)
    terminal.say(f"{place}\n  was: {old}", "dim")
    terminal.say(f"  now: {new}", "bold")
    if set(after.attested) - set(before.attested):
        terminal.say("Recorded as a fact that you supplied. The audit says so.", "yellow")
    for remark in after.remarks:
        terminal.say(remark, "yellow")
    if (
        place.position
        and after.result.summary
        and after.result.summary.text != (before.result.summary and before.result.summary.text)
    ):
        terminal.say(f"  summary now: {after.result.summary.text}")
    return None


def _step_through(opened: Revisable, settings: Settings, places: list[Place]) -> None:
    terminal = opened.terminal
    while places:
        _show_line(terminal, opened.version, places[0])
        key = terminal.ask(KEYS)
        if key is None:
            # Nobody is there to answer, so the rest are shown for a later command to name.
            terminal.say()
            for place in places[1:]:
                _show_line(terminal, opened.version, place)
            terminal.say(f'\nTo change one: {program()} revise RUN {places[0]} --text "..."')
            return
        if key.lower() in ("q", "quit"):
            return
        if not key:
            places = places[1:]
            continue
        try:
            _act(opened, settings, places[0], key.lower())
        except InputError as error:
            terminal.say(str(error), "yellow")


def _act(opened: Revisable, settings: Settings, place: Place, key: str) -> None:
    terminal = opened.terminal
    line = str(place)
    if key in ("r", "revert"):
        _change(opened, settings, place, Wish(line, revert=True))
    elif key in ("d", "redo"):
        hint = terminal.ask("A hint, or Enter for none:") or ""
        _change(opened, settings, place, Wish(line, redo=True, hint=hint))
    elif key not in ("e", "edit"):
        terminal.say("That is not one of the choices.", "yellow")
    elif text := terminal.ask("Your wording, or Enter to leave it:"):
        try:
            _change(opened, settings, place, Wish(line, text))
        except Unsupported as refusal:
            terminal.say(refusal.cause, "yellow")
            answer = terminal.ask("Is it true? Record it as a fact that you supplied? [y/N]") or ""
            if answer.lower() in ("y", "yes"):
                _change(opened, settings, place, Wish(line, text, attest=True))


def _show_line(terminal: Terminal, version: Version, place: Place) -> None:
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
