"""Judging a draft of one position's bullets."""

from collections.abc import Sequence

from domain.messages.step import Verdict
from domain.messages.tasks import AcceptedBullets, BulletsTask, RunContext
from domain.replies import BulletsReply, ProposedBullet
from domain.result import Bullet, Origin
from domain.resume import Fact, Position, lines_of
from domain.violations import Appeal, Rejection, Violation, blocking, untruths, upheld
from language.counting import listed
from language.safe_edits import as_sentence, mended
from language.verbs import categories_of, opener
from tailoring.planning.candidates import own_candidates
from tailoring.selection import pick
from validators.form.bullet import Wording, check_wording, crowding
from validators.form.position import Lineup, check_lineup, clashes, keyword_stuffing
from validators.form.verb_share import verb_share
from validators.truth import WORDS_ALONE, Models, check_bullet, hear_bullet

# What a runaway reply may add to a run's history.
MOST_BULLETS, MOST_CHARS = 16, 2100
MOST_OWN_SPARES = 35


def heard(
    text: str,
    cited: Sequence[Fact],
    position: Position,
    brief: RunContext,
    origin: Origin,
    models: Models,
) -> Bullet:
    """New wording, judged for the first time. Code puts a wrong citation right."""
    ruling = hear_bullet(text, cited, position, brief.resume, brief.posting, models)
    bullet = measured(text, ruling.facts, position, brief, origin, ruling.appeals)
    form = (violation for violation in bullet.violations if violation.family != "truth")
    return bullet.replace(violations=(*untruths(ruling.violations), *form))


def measured(
    text: str,
    facts: Sequence[Fact],
    position: Position,
    brief: RunContext,
    origin: Origin,
    appeals: Sequence[Appeal] = (),
) -> Bullet:
    """A bullet with every violation that it has by itself. All bullets are made here."""
    sources = tuple(fact.text for fact in facts)
    wording = Wording(text, sources, brief.limits, position.period.current)
    is_upheld = text in upheld(appeals, lines_of(facts))
    violations = (
        *check_bullet(text, facts, position, brief.resume, brief.posting, is_upheld=is_upheld),
        *check_wording(wording),
        *map(keyword_stuffing.violation, crowding(wording, brief.posting.keywords)),
    )
    won = tuple(appeals) if is_upheld else ()
    return Bullet(text=text, evidence=sources, origin=origin, violations=violations, appeals=won)


def own_words(task: BulletsTask) -> list[ProposedBullet]:
    """The position in the user's own words: the plan's bullets in its order, then the rest."""
    candidates = own_candidates(task.position, task.brief.posting, task.brief.limits)
    known = {candidate.facts for candidate in candidates}
    # Code joins no facts that only a model paired, so the first of them stands for both.
    order = {(f if f in known else f[:1]): index for index, f in enumerate(task.row.facts)}
    ranked = sorted(candidates, key=lambda slot: order.get(slot.facts, len(order)))
    return [ProposedBullet(facts=slot.facts, text=slot.text) for slot in ranked]


def own_bullets(task: BulletsTask) -> list[Bullet]:
    """The same, measured. Even the user's words are dropped if, say, a limitation denies them."""
    position = task.position
    # Beside a model's bullets, they end as those do.
    ended = as_sentence if task.brief.rewording else str
    bullets = (
        measured(ended(own.text), _cited(own, position), position, task.brief, "original")
        for own in own_words(task)[: task.row.bullets + MOST_OWN_SPARES]
    )
    return [bullet for bullet in bullets if not untruths(bullet.violations)]


def _cited(proposed: ProposedBullet, position: Position) -> list[Fact]:
    """A citation of a fact that does not exist leaves the bullet with no evidence."""
    if not all(1 <= number <= len(position.facts) for number in proposed.facts):
        return []
    return [position.facts[number - 1] for number in dict.fromkeys(proposed.facts)]


def judge_bullets(
    task: BulletsTask,
    reply: BulletsReply,
    earlier: AcceptedBullets,
    models: Models = WORDS_ALONE,
) -> Verdict[AcceptedBullets]:
    """Keep what passes, and let code pick a valid set from it and from earlier drafts."""
    most = max(MOST_BULLETS, 2 * task.row.bullets)
    offered = [_candidate(proposed, task, models) for proposed in reply.bullets[:most]]
    passed = [bullet for bullet in offered if not blocking(bullet.violations)]
    spares = [bullet for bullet in earlier.pool if not _avoided(bullet.text, task)]
    pool = tuple(dict.fromkeys((*earlier.bullets, *passed, *spares)))
    lineup = pick(task, pool)
    problems = check_lineup(lineup)

    rejected = []
    for bullet in offered:
        violations = blocking(bullet.violations)
        if problems and not violations and bullet not in lineup.bullets:
            violations = tuple(clashes(Lineup((*lineup.bullets, bullet), task)))
        if violations:
            rejected.append(Rejection(text=bullet.text, violations=violations))
    kept = worth_keeping(lineup)
    if dropped := [bullet for bullet in lineup.bullets if bullet not in kept]:
        rejected += [Rejection(text=bullet.text, violations=tuple(problems)) for bullet in dropped]
    return Verdict(
        accepted=AcceptedBullets(pool=pool, bullets=kept),
        violations=tuple(problems),
        rejected=tuple(rejected),
    )


def worth_keeping(lineup: Lineup) -> tuple[Bullet, ...]:
    """A full set with the wrong total gives up its longest or shortest bullets for a redraft."""
    task = lineup.task
    if len(lineup.bullets) < task.row.bullets or not lineup.words_off:
        return lineup.bullets
    by_length = sorted(lineup.bullets, key=lambda b: b.words, reverse=lineup.words > task.max_words)
    # A rewrite moves a bullet by about a quarter of its words.
    dropped = by_length[: 1 + 4 * lineup.words_off * len(by_length) // lineup.words]
    return tuple(bullet for bullet in lineup.bullets if bullet not in dropped)


def _candidate(proposed: ProposedBullet, task: BulletsTask, models: Models) -> Bullet:
    position, brief = task.position, task.brief
    facts = _cited(proposed, position)
    text = proposed.text
    if brief.rewording:
        text = mended(text[:MOST_CHARS], [fact.evidence for fact in facts])
    bullet = heard(text, facts, position, brief, "model" if brief.rewording else "original", models)
    return bullet.replace(violations=(*bullet.violations, *_avoided(text, task)))


def _avoided(text: str, task: BulletsTask) -> list[Violation]:
    categories = categories_of(opener(text))
    if categories and categories <= set(task.avoid_categories):
        rare = listed(sorted(categories))
        return [verb_share.violation(f"{rare} verbs are too rare in this resume to open with.")]
    return []
