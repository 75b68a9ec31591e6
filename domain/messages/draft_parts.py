"""One reply may hold many positions and the introduction. Each keeps a history of its own."""

from collections.abc import Mapping
from typing import TypeVar

from domain.messages.step import Attempts
from domain.messages.tasks import (
    INTRODUCTION,
    AcceptedBullets,
    AcceptedDraft,
    AcceptedSummary,
    PartState,
)

Kept = TypeVar("Kept")


def position_in(group: Attempts[AcceptedDraft], id_: str) -> Attempts[AcceptedBullets]:
    return _part(group, id_, (id_,), group.accepted.bullets_of(id_))


def introduction_in(group: Attempts[AcceptedDraft]) -> Attempts[AcceptedSummary]:
    return _part(group, "summary", INTRODUCTION, group.accepted.introduction)


def _part(
    group: Attempts[AcceptedDraft], name: str, places: tuple[str, ...], accepted: Kept
) -> Attempts[Kept]:
    """A part that never passed has spent every draft, even one that could not be read."""
    state = group.accepted.state_of(name)
    rejected = tuple(each for each in group.rejected if each.place in places)
    if state.passed:
        return Attempts(drafts=state.drafts, accepted=accepted, rejected=rejected)
    return Attempts(
        drafts=group.drafts,
        accepted=accepted,
        violations=state.violations or group.violations,
        rejected=rejected or tuple(each for each in group.rejected if not each.place),
        blocked=group.blocked,
    )


def reopened(positions: Mapping[str, Attempts[AcceptedBullets]]) -> Attempts[AcceptedDraft]:
    """Positions to be redrafted in one reply. They get what the most corrected one has left."""
    drafts = max(each.drafts for each in positions.values())
    return Attempts(
        drafts=drafts,
        accepted=AcceptedDraft(
            positions={id_: each.accepted for id_, each in positions.items()},
            parts={
                id_: PartState(drafts=each.drafts, violations=each.violations)
                for id_, each in positions.items()
            },
        ),
        violations=tuple(dict.fromkeys(v for each in positions.values() for v in each.violations)),
        rejected=tuple(
            rejection.replace(place=id_, draft=drafts)
            if rejection.draft == each.drafts
            else rejection.replace(place=id_)
            for id_, each in positions.items()
            for rejection in each.rejected
        ),
    )
