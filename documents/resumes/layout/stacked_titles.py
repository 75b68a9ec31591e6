"""Several titles at one employer, one straight below another, above one list of bullets."""

import re
from collections.abc import Container, Iterator, Sequence

from documents.resumes.layout.lines import TITLES_HELD
from documents.resumes.layout.vocabulary import key
from domain.resume import Fact, Position

JOINT = " / "


def with_bullets_shared(positions: Sequence[Position], stacked: Container[int]) -> list[Position]:
    """`stacked` holds the index of each position whose title stands straight below another."""
    stacks: list[list[Position]] = []
    for index, position in enumerate(positions):
        if index in stacked and stacks and _is_bare(stacks[-1][-1]) and position.period.start:
            stacks[-1].append(position)
        else:
            stacks.append([position])
    return [position for stack in stacks for position in _shared(stack)]


def _is_bare(position: Position) -> bool:
    return bool(position.period.start) and not position.facts


def _shared(stack: Sequence[Position]) -> Iterator[Position]:
    """Where the bullets name every role but one, the rest are that one's. Else nothing is known."""
    body = stack[-1]
    if len(stack) == 1 or not body.facts:
        yield from stack
        return
    unnamed = [role for role in stack if not any(_names(fact, role) for fact in body.facts)]
    if len(unnamed) != 1 or any(fact.under for fact in body.facts):
        yield _as_one(stack)
        return
    main = unnamed[0]
    owners = [next((role for role in stack if _names(fact, role)), main) for fact in body.facts]
    for role in stack:
        facts = (fact for fact, owner in zip(body.facts, owners, strict=True) if owner is role)
        own = () if role is body else role.context
        context = dict.fromkeys((*own, *body.context) if role is main else own)
        yield role.replace(facts=tuple(facts), context=tuple(context))


def _names(fact: Fact, role: Position) -> bool:
    """`As Team Secretary, formatted reports`."""
    title = re.escape(key(re.split(r"[,(]", role.title)[0]))
    return bool(re.match(rf"(?:while |whilst )?as (?:an? |the )?{title}\b", key(fact.text)))


def _as_one(stack: Sequence[Position]) -> Position:
    """One position for the whole stay, with a line for the dates of each title."""
    latest = max(stack, key=lambda role: role.period.recency)
    starts = (role.period.start for role in stack if role.period.start)
    dated = TITLES_HELD + "; ".join(f"{role.title} ({role.period.label})" for role in stack)
    return stack[-1].replace(
        title=JOINT.join(role.title for role in stack),
        period=latest.period.replace(start=min(starts, key=lambda date: date.iso), written=""),
        context=tuple(dict.fromkeys((*(line for role in stack for line in role.context), dated))),
        links=tuple(link for role in stack for link in role.links),
    )
