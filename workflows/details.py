"""The Markdown that the Web UI shows as a run's current details."""

from domain.markdown import escaped, table
from domain.plan import FEASIBLE, HALT, Deadlock
from domain.progress import Progress


def details_of(progress: Progress) -> str:
    parts = [f"**{progress.stage}** ({escaped(progress.status)})"]
    if pause := progress.pause:
        until = f" It goes on by itself at {pause.until:%Y-%m-%d %H:%M} UTC." if pause.until else ""
        parts.append(f"{escaped(pause.reason)}{until} Send the signal `wake` to try now.")
    halted = progress.deadlock if progress.deadlock and not progress.deadlock.chosen else None
    if halted:
        parts += _halt(halted)
    if progress.status == "awaiting_decision":
        parts += _signals(progress)
    if halted:
        parts += [
            "The plan of the recommended alternative:",
            table(halted.recommended.plan.table()),
        ]
    elif progress.plan:
        parts += [table(progress.plan.table()), FEASIBLE]
    parts += [f"Ignored: {escaped(reason)}" for reason in progress.ignored[-3:]]
    return "\n\n".join(parts)


def _halt(deadlock: Deadlock) -> list[str]:
    options = (
        f"{option.number}. {'**Recommended.** ' * option.recommended}{escaped(option.description)}"
        for option in deadlock.options
    )
    return [f"### {HALT}", escaped(" ".join(deadlock.arithmetic)), "\n".join(options)]


def _signals(progress: Progress) -> list[str]:
    actions = [
        '"approve"',
        '"option", "option": 2',
        '"reallocate", "bullets": {"P1": 3}',
        '"cancel"',
    ]
    if progress.deadlock is None:
        del actions[1]
    lines = "\n".join(f'{{"revision": {progress.revision}, "action": {a}}}' for a in actions)
    return [
        "Under **More Actions**, send the signal `decide` with one of these:",
        f"```\n{lines}\n```",
    ]
