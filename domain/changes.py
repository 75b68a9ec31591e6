"""What tailoring did to a resume, in sentences for its owner. Every front end shows these."""

from collections.abc import Iterator, Sequence

from domain.fit import CREDIT
from domain.result import Bullet, Coverage, Headline, Summary, TailoredPosition, TailorResult
from domain.resume import Resume, Section
from domain.violations import Violation
from language.counting import counted, listed

MOST_NAMED = 5
MOST_NAME_CHARS = 60


def is_unchanged(bullet: Bullet) -> bool:
    return any(same_words(bullet.text, fact) for fact in bullet.evidence)


def same_words(one: str, other: str) -> bool:
    """A final full stop is not a change of wording."""
    return one.rstrip(". ").split() == other.rstrip(". ").split()


def changes_made(resume: Resume, result: TailorResult) -> list[str]:
    """From the top of the page down. `resume` is the original."""
    lines = [
        _headline(result.headline),
        _summary(result.summary),
        *_bullets(resume, result),
        *_sections(resume, result),
        result.order and f"Sections now come in this order: {', '.join(result.order)}.",
        *renamings(resume, result),
        result.left_out and f"Also left out: {some_of(result.left_out)}.",
    ]
    return [line.replace("….", "…") for line in lines if line]


def renamings(resume: Resume, result: TailorResult) -> Iterator[str]:
    yield from (f'The heading "{old}" is now "{new}".' for old, new in result.headings.items())
    for position in result.positions:
        if (old := resume.position(position.id).title).lower() != position.title.lower():
            yield f'The title "{old}" is now "{position.title}".'
        for note in resume.position(position.id).notes:
            for new in position.context or ():
                if new.lower() != note.lower() and note.lower().startswith(new.lower()):
                    yield f'The note "{note}" is now "{new}".'


def _headline(headline: Headline | None) -> str:
    if headline is None or same_words(headline.text, headline.previous):
        return ""
    if not headline.text:
        return "Headline: taken out."
    before = f'was "{headline.previous}"' if headline.previous else "you had none"
    return f'Headline: "{headline.text}" ({before}).'


def _summary(summary: Summary | None) -> str:
    if summary is None or not summary.text:
        return "Summary: taken out." if summary and summary.previous else ""
    if same_words(summary.text, summary.previous):
        return "Summary: your own, unchanged."
    if summary.origin == "user":
        return "Summary: edited by you."
    return f"Summary: {'rewritten' if summary.previous else 'written'} for this job."


def _bullets(resume: Resume, result: TailorResult) -> Iterator[str]:
    bullets = [bullet for position in result.positions for bullet in position.bullets]
    if not bullets:
        return
    reworded = sum(not is_unchanged(bullet) for bullet in bullets)
    yield f"Bullets: {reworded or 'none'} of {len(bullets)} reworded."
    if moved := [p.company or p.title for p in result.positions if is_reordered(resume, p)]:
        yield f"Bullets are in a new order under {listed(list(dict.fromkeys(moved)))}."
    if facts := [fact for position in result.positions for fact in position.left_out]:
        yield f"{counted(len(facts), 'fact')} left out: {some_of(facts, 3)}."


def is_reordered(resume: Resume, position: TailoredPosition) -> bool:
    facts = [fact.text for fact in resume.position(position.id).facts]
    firsts = (bullet.evidence[0] for bullet in position.bullets if bullet.evidence)
    order = [facts.index(text) for text in firsts if text in facts]
    return order != sorted(order)


def changed_sections(resume: Resume, result: TailorResult) -> list[tuple[Section, Section]]:
    """Each as it was and as it is. One that is new, or was left out whole, has no entries."""
    if result.sections is None:
        return []
    rest, pairs = list(result.sections), []
    for old in resume.sections:
        if new := next(
            (each for each in rest if each.title.casefold() == old.title.casefold()), None
        ):
            rest.remove(new)
        pairs.append((old, new or old.replace(entries=())))
    pairs += [(new.replace(entries=()), new) for new in rest]
    return [(old, new) for old, new in pairs if lines_in(old) != lines_in(new)]


def lines_in(section: Section) -> list[str]:
    return [text for entry in section.entries for text in entry.texts]


def _sections(resume: Resume, result: TailorResult) -> Iterator[str]:
    """On a model's page a line may move, so a heading that has gone need not have taken any."""
    changed = changed_sections(resume, result)
    if not result.job_headings:
        yield from (f"{new.title}: {_how(old, new)}." for old, new in changed)
    elif titles := [new.title for _, new in changed if new.entries]:
        yield f"Regrouped or reworded: {'; '.join(titles)}."


def _how(old: Section, new: Section) -> str:
    if not (lines := lines_in(new)):
        return "left out"
    if not lines_in(old):
        return "new"
    if lines[0] == lines_in(old)[0]:
        return "rearranged" if len(lines) == len(lines_in(old)) else "shortened"
    return f"now begins with {some_of(lines[:1])}"


def lost_requirements(result: TailorResult) -> list[Coverage]:
    """Those that the original meets and the tailored resume does not. Related work is no loss."""
    return [c for c in result.coverage if c.credit == CREDIT["MATCHED"] and not c.delivered]


def fully_shown(result: TailorResult) -> int:
    """How many requirements the tailored resume meets. Related work does not count."""
    return sum(match.status == "MATCHED" for match in result.fit.requirements) if result.fit else 0


def coverage_sentence(result: TailorResult) -> str:
    if not (asked := result.coverage):
        return ""
    shown, lost = fully_shown(result), len(lost_requirements(result))
    partly = sum(each.delivered for each in asked) - shown
    absent = sum(not each.delivered for each in asked) - lost
    parts = [
        f"shows {shown}",
        partly > 0 and f"partly shows {partly}",
        lost and f"leaves out {lost} that your original shows",
        absent and f"does not show {absent}",
    ]
    said = listed([part for part in parts if part])
    return f"Of the job's {counted(len(asked), 'requirement')}, this resume {said}."


def misses_by_rule(result: TailorResult) -> list[str]:
    """One line for each rule that is not met, however many lines miss it. Advice is left out."""
    found: dict[str, list[tuple[str, Violation]]] = {}
    for place, violation in result.misses():
        if violation.family != "advice":
            found.setdefault(violation.rule, []).append((place, violation))
    lines = []
    for (place, violation), *rest in found.values():
        others = [each for each in dict.fromkeys(where for where, _ in rest) if each != place]
        also = f" Also {listed(others)}." if others else ""
        lines.append(f"{place}: {violation}{also}")
    return lines


def some_of(texts: Sequence[str], most: int = MOST_NAMED) -> str:
    """The first few, each cut to its opening words."""
    named = [_opening(text) for text in texts[:most]]
    return "; ".join(named) + (f"; and {len(texts) - most} more" if texts[most:] else "")


def _opening(text: str) -> str:
    text = " ".join(text.split()).rstrip(".")
    if len(text) <= MOST_NAME_CHARS:
        return text
    return f"{text[:MOST_NAME_CHARS].rsplit(' ', 1)[0].rstrip(',;:')}…"
