"""What a revision changed."""

from app.revise import Change
from cli.terminal import Terminal
from cli.views.files import show_files
from domain.result import TailoredPosition
from domain.revision import SUMMARY, position_named


def show_change(terminal: Terminal, change: Change) -> None:
    place, before, after = change.place, change.before, change.after
    if change.files is None:
        terminal.say("\n".join((*after.remarks, f"{place} reads so already; nothing was changed.")))
        return
    show_files(terminal, change.files)
    if _is_rearrangement(change):
        show_position(terminal, position_named(place.position, after.result))
    else:
        terminal.say(f"{place}\n  was: {place.text_in(before.result) or '(none)'}", "dim")
        terminal.say(f"  now: {place.text_in(after.result) or '(none)'}", "bold")
    if {each.text for each in after.attested} - {each.text for each in before.attested}:
        terminal.say("Recorded as a fact that you supplied. The audit says so.", "yellow")
    for remark in after.remarks:
        terminal.say(remark, "yellow")
    summary = SUMMARY.text_in(after.result)
    if place.position and summary and summary != SUMMARY.text_in(before.result):
        terminal.say(f"  summary now: {summary}")


def _is_rearrangement(change: Change) -> bool:
    if not change.place.position:
        return False
    old, new = (
        sorted(bullet.text for bullet in change.place.bullets_in(version.result))
        for version in (change.before, change.after)
    )
    return len(old) != len(new) or old == new


def show_position(terminal: Terminal, position: TailoredPosition) -> None:
    name = ", ".join(filter(None, (position.title, position.company)))
    terminal.say(f"{position.id}  {name}", "bold")
    for number, bullet in enumerate(position.bullets, 1):
        terminal.say(f"  {position.id}-B{number}  {bullet.text}")
    if position.left_out:
        terminal.say(f"Left out. `{position.id} --add N` puts one back:", "dim")
    for number, fact in enumerate(position.left_out, 1):
        terminal.say(f"  {number}. {fact}", "dim")
