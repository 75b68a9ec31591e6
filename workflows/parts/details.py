"""The Markdown that the Web UI shows as a run's current details.

The embedded server does not encrypt it, so it holds ids, titles and counts, and never an employer
or a line of the resume.
"""

import re

from domain.messages.progress import Progress, StepState
from domain.plan import FEASIBLE, HALT, Deadlock, Plan
from language.counting import counted


def details_of(progress: Progress) -> str:
    parts = [f"**{progress.stage}** ({_escaped(progress.status)})"]
    if pause := progress.pause:
        until = f" It goes on by itself at {pause.until:%Y-%m-%d %H:%M} UTC." if pause.until else ""
        parts.append(f"{_escaped(pause.reason)}{until} Send the signal `wake` to try now.")
    halted = progress.deadlock if progress.deadlock and not progress.deadlock.chosen else None
    if halted:
        parts += _halt(halted)
    if progress.status == "awaiting_decision":
        parts += _signals(progress)
    if progress.status == "awaiting_reply":
        parts.append("`attach` shows the prompt to paste, and `reply` sends the chat's answer.")
    if halted:
        parts += [
            "The plan of the recommended alternative:",
            _table(halted.recommended.plan),
        ]
    elif progress.plan:
        parts += [_table(progress.plan), FEASIBLE]
    parts += filter(None, ["\n".join(map(_step, progress.steps))])
    parts += [f"Ignored: {_escaped(reason)}" for reason in progress.ignored[-3:]]
    return "\n\n".join(parts)


def _step(step: StepState) -> str:
    broken = f"; last sent back for {', '.join(step.broken)}" * bool(step.broken)
    return f"- {_escaped(step.name)}: {step.state}, {counted(step.drafts, 'draft')}{broken}"


def _halt(deadlock: Deadlock) -> list[str]:
    options = (
        f"{option.number}. {'**Recommended.** ' * option.recommended}{_escaped(option.description)}"
        for option in deadlock.options
    )
    return [f"**{HALT}**", _escaped(" ".join(deadlock.arithmetic)), "\n".join(options)]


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


def _table(plan: Plan) -> str:
    """Fixed-width, since the Web UI runs the cells of a Markdown table together."""
    public = plan.replace(rows=tuple(row.replace(company="") for row in plan.rows))
    lines = (
        f"{id_:<4}{bullets:>7}{words:>7}{relevance:>11}  {recency:<8} {' '.join(name.split())[:36]}"
        for id_, name, _, recency, relevance, bullets, words in public.table()
    )
    return "\n".join(("```", *lines, "```"))


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~#])", r"\\\1", " ".join(text.split()))
