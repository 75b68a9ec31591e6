"""Several titles at one employer, one straight below another, above one list of bullets."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from documents.formats.blocks import Block
from documents.resumes.layout.lines import TITLES_HELD, is_sentence
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.title_and_company import EDGES, scored, split_name
from documents.resumes.layout.vocabulary import key, words
from domain.resume import Fact, Position

JOINT = " / "
_LEAD_IN = re.compile(r"^[;,./ ]*(?:and |then |previously )?")


def with_titles_stacked(block: Block) -> list[Block]:
    """`Senior (2021-22); Junior (2019-21), Acme` becomes its employer and a line a title."""
    if block.bullet or block.text.startswith(TITLES_HELD):
        return [block]
    roles: list[str] = []
    employers: list[str] = []
    rest = block.text
    while (dated := find_period(rest)) and dated.is_range:
        name = _LEAD_IN.sub("", dated.before).rstrip(EDGES + "(")
        names = sorted(split_name(scored(name, 0)), key=lambda each: -each.score)
        is_name = name[:1].isupper() and not (re.search(r"[(\t]", name) or is_sentence(name))
        if not is_name or names[0].score < (0 if roles else 2):
            return [block]
        roles.append(f"{names[0].text}\t{rest[len(dated.before) : len(rest) - len(dated.after)]}")
        employers += (each.text for each in names[1:])
        rest = dated.after.removeprefix(")")
    employers += filter(None, [rest.strip(EDGES + ".").removeprefix("at ")])
    if len(roles) < 2 or len(employers) > 1 or any(map(is_sentence, employers)):
        return [block]
    first, *below = (replace(block, text=text) for text in (*employers, *roles))
    return [first, *(replace(line, spaced=False) for line in below)]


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
        yield as_one(stack)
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


def as_one(stack: Sequence[Position]) -> Position:
    """One position for the whole stay, with a line for the dates of each title."""
    latest = max(stack, key=lambda role: role.period.recency)
    starts = (role.period.start for role in stack if role.period.start)
    start = min(starts, key=lambda date: date.iso, default=None)
    dated = TITLES_HELD + "; ".join(f"{role.title} ({role.period.label})" for role in stack)
    return max(stack, key=lambda role: len(role.facts)).replace(
        title=JOINT.join(role.title for role in stack),
        period=latest.period.replace(start=start, written=""),
        context=tuple(dict.fromkeys((*(line for role in stack for line in role.context), dated))),
        links=tuple(link for role in stack for link in role.links),
    )


def with_lists_returned(positions: Sequence[Position]) -> list[Position]:
    """Below a table of jobs, the list under `At the bank I:` is that of the bank's row."""
    if len(positions) < 2 or not all(map(_is_bare, positions[:-1])):
        return list(positions)
    last = positions[-1]
    if not all(fact.under for fact in last.facts):
        return list(positions)
    owners = {heading: _named_in(heading, positions) for heading in last.subheadings}
    returned = []
    for position in positions:
        own = [heading for heading, owner in owners.items() if owner is position]
        facts = tuple(fact for fact in last.facts if fact.under in own)
        returned.append(position.replace(facts=facts, context=(*position.notes, *own)))
    return returned


def _named_in(heading: str, positions: Sequence[Position]) -> Position:
    """The one position whose employer it names, or else the last, which it stands under."""
    said = {word for word in words(heading) if len(word) > 3}
    named = [position for position in positions if said.intersection(words(position.company))]
    return named[0] if len(named) == 1 else positions[-1]
