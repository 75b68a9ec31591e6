"""Measuring a resume, and putting the findings together."""

from collections.abc import Sequence
from datetime import date

from domain.analysis import SEVERITIES, Analysis, BulletReview, PositionReview
from domain.dates import years_of_experience
from domain.limits import Limits
from domain.resume import Position, Resume
from language.counting import char_count
from language.quantities import headline
from language.safe_edits import in_past_tense
from language.verbs import CATEGORIES, assign, categories_of, form_of, is_past_action, opener
from matching.analysis import career, resume_repairs
from matching.analysis.bullet_repairs import bullet_repairs, metric_repairs, repetition_repairs
from matching.analysis.grade import grade, page_order, top_actions, verdict


def analyze(resume: Resume, today: date, limits: Limits) -> Analysis:
    """Everything but the Master Summary, which a writer adds."""
    history = resume.history
    began = min((span.start for p in history if (span := p.period.months(today))), default=0)
    positions = tuple(_position(position, began, today) for position in history)
    bullets = [bullet for position in positions for bullet in position.bullets]
    gaps = tuple(career.gaps(resume, today))
    repairs = [*resume_repairs.overall_repairs(resume, limits), *resume_repairs.gap_repairs(gaps)]
    for position, review in zip(history, positions, strict=True):
        repairs += resume_repairs.position_repairs(position, review.bullets, today, limits)
        for bullet in review.bullets:
            repairs += bullet_repairs(bullet, limits)
    repairs += [*metric_repairs(bullets), *repetition_repairs(bullets, limits)]
    repairs.sort(key=lambda repair: (SEVERITIES.index(repair.severity), page_order(repair.place)))
    graded = grade(bullets, repairs, resume_repairs.essentials(resume), limits)
    return Analysis(
        limits=limits,
        verdict=verdict(graded, repairs),
        grade=graded,
        actions=top_actions(repairs),
        narrative=career.narrative(resume, gaps, today),
        years=round(years_of_experience((p.period for p in history), today), 1),
        gaps=gaps,
        positions=positions,
        repairs=tuple(repairs),
        metric_coverage=sum(bool(bullet.metric) for bullet in bullets) / max(len(bullets), 1),
        verb_counts={name: sum(b.category == name for b in bullets) for name in CATEGORIES},
    )


def _position(position: Position, began: int, today: date) -> PositionReview:
    span = position.period.months(today)
    texts = [fact.text for fact in position.facts]
    bullets = (
        BulletReview(
            place=f"{position.id}-B{number}",
            text=text,
            chars=char_count(text),
            opener=opener(text),
            past_action=is_past_action(opener(text)),
            present_action=position.period.current and _is_present_action(text),
            category=category,
            metric=metric.text if (metric := headline(text)) else None,
        )
        for number, (text, category) in enumerate(zip(texts, _categories(texts), strict=True), 1)
    )
    return PositionReview(
        id=position.id,
        name=position.name,
        dates=position.period.label,
        months=len(span),
        starts_after=span.start - began if span else 0,
        bullets=tuple(bullets),
    )


def _is_present_action(text: str) -> bool:
    form = form_of(opener(text))
    is_present = form is not None and form.tense in ("base", "third person")
    return is_present and is_past_action(opener(in_past_tense(text)))


def _categories(texts: Sequence[str]) -> Sequence[str | None]:
    """A verb in several categories takes one that its neighbours leave free, where it can."""
    verbs = (opener(in_past_tense(text)) for text in texts)
    choices = [categories_of(verb) if is_past_action(verb) else frozenset() for verb in verbs]
    if len(choices) <= 2 * len(CATEGORIES) and (distinct := assign(choices)) is not None:
        return distinct
    chosen: list[str | None] = [None] * len(choices)
    for index, own in sorted(enumerate(choices), key=lambda each: len(each[1])):
        chosen[index] = min(sorted(own), key=chosen.count, default=None)
    return chosen
