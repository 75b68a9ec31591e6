"""The grade, and what to do first to raise it."""

from collections.abc import Sequence

from domain.analysis import METRIC_AIM, SEVERITIES, BulletReview, Grade, Repair, Score
from domain.limits import Limits
from language.counting import counted, listed
from language.verbs import CATEGORIES
from matching.analysis.advice import ACTIONS

_BANDS = (
    (90, "A", "A strong resume to tailor from."),
    (80, "B", "A sound resume with a few things to mend."),
    (70, "C", "It undersells you in places."),
    (60, "D", "It needs work before you send it."),
    (0, "F", "The bullets do not yet show what you achieved."),
)
_BLOCKED = 79
_FORMULA = (
    f"The grade is the sum of the parts, and at most {_BLOCKED} while a Blocker stands. "
    + ", ".join(f"{letter} from {floor}" for floor, letter, _ in _BANDS[:-1])
    + ", otherwise F. It measures the writing, not the career."
)
_FLAWS = ("placeholder", "duplicate", "phrase", "weak", "cliche", "first-person")
_PLACES_NAMED = 5


def grade(
    bullets: Sequence[BulletReview],
    repairs: Sequence[Repair],
    essentials: dict[str, bool],
    limits: Limits,
) -> Grade:
    flawed = {repair.place for repair in repairs if repair.kind in _FLAWS}
    categories = len({bullet.category for bullet in bullets if bullet.category})
    metrics = [bool(bullet.metric) for bullet in bullets]
    openers = [bullet.past_action or bullet.present_action for bullet in bullets]
    lengths = [limits.min_chars <= bullet.chars <= limits.max_chars for bullet in bullets]
    clean = [bullet.place not in flawed for bullet in bullets]
    variety = [n < categories for n in range(min(len(CATEGORIES), len(bullets)))]
    scores = (
        _share("Metrics", 30, metrics, "bullets with a number", METRIC_AIM[0]),
        _share("Openers", 20, openers, "bullets opening on an action"),
        _share(
            "Length", 15, lengths, f"bullets of {limits.min_chars}-{limits.max_chars} characters"
        ),
        _share("Wording", 15, clean, "bullets free of repeats and weak or stock phrases"),
        _share("Verb range", 10, variety, "verb categories in use"),
        _share("Essentials", 10, list(essentials.values()), f"present ({', '.join(essentials)})"),
    )
    points = sum(score.points for score in scores)
    if any(repair.severity == "Blocker" for repair in repairs):
        points = min(points, _BLOCKED)
    return Grade(letter=_band(points)[0], points=points, scores=scores, formula=_FORMULA)


def verdict(graded: Grade, repairs: Sequence[Repair]) -> str:
    blockers = sum(repair.severity == "Blocker" for repair in repairs)
    blocked = f"Mend {counted(blockers, 'Blocker')} before you send it."
    opinion = blocked if blockers else _band(graded.points)[1]
    return f"Grade {graded.letter} ({graded.points}/100). {opinion}"


def top_actions(repairs: Sequence[Repair]) -> tuple[str, ...]:
    """What to do about the three most severe kinds of repair."""
    order = list(ACTIONS)
    ranked = sorted(repairs, key=lambda r: (SEVERITIES.index(r.severity), order.index(r.kind)))
    kinds = list(dict.fromkeys(repair.kind for repair in ranked))[:3]
    return tuple(f"{ACTIONS[kind]}{_places(ranked, kind)}." for kind in kinds)


def page_order(place: str) -> list[int]:
    """`P2-B1` comes before `P10`, and the header and summary before both."""
    return [int(part[1:]) for part in place.split("-") if part[1:].isdigit()]


def _share(name: str, possible: int, passed: Sequence[bool], what: str, aim: float = 1) -> Score:
    share = sum(passed) / len(passed) if passed else 0
    return Score(
        name=name,
        measured=f"{sum(passed)} of {len(passed)} {what}",
        formula=f"{possible} x share" + (f" / {aim:.0%}, up to {possible}" if aim < 1 else ""),
        points=round(possible * min(share / aim, 1)),
        possible=possible,
    )


def _band(points: int) -> tuple[str, str]:
    return next((letter, opinion) for floor, letter, opinion in _BANDS if points >= floor)


def _places(repairs: Sequence[Repair], kind: str) -> str:
    found = (r.place for r in repairs if r.kind == kind and r.place not in ("resume", "header"))
    places = sorted(set(found), key=page_order)
    if len(places) > _PLACES_NAMED + 1:
        places[_PLACES_NAMED:] = [f"{len(places) - _PLACES_NAMED} more"]
    return f" ({listed(places)})" if places else ""
