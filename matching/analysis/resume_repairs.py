"""What to mend in the positions and in the resume as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from domain.analysis import BulletReview, Gap, Repair, duration
from domain.limits import Limits
from domain.resume import Position, Resume
from language.counting import listed, word_count
from language.verbs import CATEGORIES, categories_of, repeats
from matching.analysis.advice import repair
from matching.analysis.bullet_repairs import wording_repairs


def position_repairs(
    position: Position, bullets: Sequence[BulletReview], today: date, limits: Limits
) -> Iterator[Repair]:
    place = position.id
    if fault := date_fault(position, today):
        yield repair("Blocker", place, "dates", fault)
    if not bullets:
        fix = f"Add {limits.min_bullets} or more, unless it is old enough to stay a header line."
        yield repair(
            "Risk" if place == "P1" else "Tweak", place, "empty", "It has no bullets.", fix
        )
    if len(bullets) > limits.max_bullets:
        problem = f"{len(bullets)} bullets; readers take in about {limits.max_bullets}."
        yield repair("Tweak", place, "crowded", problem)
    yield from _variety(place, [bullet for bullet in bullets if bullet.past_action])


def date_fault(position: Position, today: date) -> str:
    period = position.period
    start, end = period.start, period.end
    if not (start or end or period.written):
        return "It has no start date." if period.current else "It has no dates."
    if start and end and (start.year, start.month or 1) > (end.year, end.month or 12):
        return f"It ends before it starts ({period.label})."
    if start and start.year > today.year + 1:
        return f"It starts in {start.year}."
    return ""


def gap_repairs(gaps: Sequence[Gap]) -> Iterator[Repair]:
    for gap in gaps:
        if not (gap.studying or gap.career_break):
            problem = f"Nothing is listed for {duration(gap.months)} after it ({gap.dates})."
            yield repair("Risk" if gap.months >= 12 else "Tweak", gap.after, "gap", problem)


def essentials(resume: Resume) -> dict[str, bool]:
    """What a recruiter looks for on every resume, and whether this one has it."""
    contact = resume.contact
    return {
        "name": bool(contact.name),
        "e-mail or phone": bool(contact.email or contact.phone),
        "summary": bool(resume.summary),
        "skills": bool(resume.texts_of("skills")),
        "education or certificates": bool(resume.texts_of("education", "certificates")),
    }


def overall_repairs(resume: Resume, limits: Limits) -> Iterator[Repair]:
    for name in (name for name, present in essentials(resume).items() if not present):
        if name in ("name", "e-mail or phone"):
            yield repair("Blocker", "header", "contact", f"No {name} was found.")
        else:
            fix = "Write one, or start from a model's Master Summary." if name == "summary" else ""
            yield repair("Tweak", "resume", "section", f"No {name} section was found.", fix)
    yield from wording_repairs("summary", resume.summary)
    if _is_out_of_order(resume.positions):
        yield repair("Risk", "resume", "order", "The positions are not newest first.")
    words = sum(word_count(fact.text) for p in resume.positions for fact in p.facts)
    size = f"The bullets hold {words} words; the budget is {limits.min_words}-{limits.max_words}."
    if not words:
        yield repair("Blocker", "resume", "empty", "No position has a bullet.")
    elif words < limits.min_words:
        fix = "Add facts, so that tailoring has some to choose from."
        yield repair("Tweak", "resume", "length", size, fix)
    elif words > limits.max_words:
        yield repair("Tweak", "resume", "length", size)


def _is_out_of_order(positions: Sequence[Position]) -> bool:
    """Whether the positions are sorted neither by start date nor by end date. Both are usual."""
    return any(
        above.heading == below.heading
        and above.period.end is not None
        and below.period.start is not None
        and above.period.end.month_index < below.period.start.month_index + 1
        and above.period.recency < below.period.recency
        for above, below in pairwise(positions)
    )


def _variety(place: str, bullets: Sequence[BulletReview]) -> Iterator[Repair]:
    verbs = Counter(bullet.opener for bullet in bullets)
    if again := [f'"{verb}"' for verb, count in verbs.items() if count > 1]:
        problem = f"More than one bullet opens on {listed(again)}."
    # With more bullets than categories, one has to repeat.
    elif len(bullets) <= len(CATEGORIES) and repeats(tuple(map(categories_of, verbs))):
        category = Counter(b.category for b in bullets if b.category).most_common(1)[0][0]
        alike = [bullet.opener for bullet in bullets if bullet.category == category]
        problem = f"{listed(alike)} are verbs of one kind ({category})."
    else:
        return
    yield repair("Tweak", place, "variety", problem)
