"""What code holds a page to without a call: the requirements' evidence, and the word ceiling."""

from collections.abc import Mapping

from domain.messages.tasks import RunContext
from domain.page import PageJob
from domain.result import Bullet
from tailoring.page.jobs import own_bullet
from tailoring.planning.coverage import needs_of

Jobs = Mapping[str, PageJob]


def within_limits(jobs: Jobs, brief: RunContext) -> dict[str, PageJob]:
    detailed = list(jobs)[: brief.limits.detailed_positions]
    needed = _needed(brief)
    bullets = {id_: _covering(id_, jobs, needed, brief) if id_ in detailed else [] for id_ in jobs}
    while sum(b.words for own in bullets.values() for b in own) > brief.limits.max_words:
        id_, bullet = max(
            ((id_, bullet) for id_, own in bullets.items() for bullet in own),
            key=lambda each: _dispensable(each[0], each[1], bullets, needed),
        )
        bullets[id_].remove(bullet)
    return {id_: job.replace(bullets=tuple(bullets[id_])) for id_, job in jobs.items()}


def _needed(brief: RunContext) -> set[tuple[str, str]]:
    required = (need for need in needs_of(brief) if need.priority == "required")
    return {
        (n.position, brief.resume.position(n.position).facts[n.fact - 1].text) for n in required
    }


def _covering(
    id_: str, jobs: Jobs, needed: set[tuple[str, str]], brief: RunContext
) -> list[Bullet]:
    """The best evidence for a required qualification comes back, in the user's words."""
    position, bullets = brief.resume.position(id_), list(jobs[id_].bullets)
    told = {fact for bullet in bullets for fact in bullet.evidence}
    like = next((b.text for job in jobs.values() for b in job.bullets if not b.is_scope), "")
    for fact in position.facts:
        if (id_, fact.text) in needed and fact.text not in told:
            place = sum(not bullet.under for bullet in bullets)
            bullets[place:place] = own_bullet(fact, position, brief, like)
    return bullets


def _dispensable(
    id_: str, bullet: Bullet, bullets: Mapping[str, list[Bullet]], needed: set[tuple[str, str]]
) -> tuple[bool, bool, int]:
    """The lower in its position, and the older that is, the sooner it goes."""
    is_needed = any((id_, fact) in needed for fact in bullet.evidence)
    depth, age = bullets[id_].index(bullet), list(bullets).index(id_)
    return not is_needed, len(bullets[id_]) > 1, (depth + 1) * (age + 1)
