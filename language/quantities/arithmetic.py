"""When one quantity says the same as another, or follows from two."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isclose
from typing import Literal

from language.quantities.finder import quantities
from language.quantities.quantity import Quantity, Unit
from language.words import is_quoted

_ROUGHLY = (
    r"(?: (?:about|around|roughly|nearly|just|only|over|under|less|more|than|an?|takes?))* ?\W?$"
)
_TO = re.compile(rf"\bto{_ROUGHLY}")
_NOW = re.compile(r"\bnow\b|→|->")
_NEW_FIRST = re.compile(
    r"\b(?:from|used to|compared (?:to|with)|instead of|rather than|previously|was|versus|vs)"
    + _ROUGHLY
)
_YARDSTICK = re.compile(
    r"\b(?:of|against|in|on an?|versus|vs|target|goal|quota|average|standard|budget|required)\b|^/$"
)
"""Between two quantities, these say that the first is measured against the second."""
_LIST = re.compile(r",|\b(?:and|plus)\b")
_EACH = re.compile(r"(?: [a-z]+){0,2} (?:each|apiece)\b(?! [a-z])")
_IN_A_YEAR = re.compile(r"(?: (?!and )[a-z-]+){0,6} (?:in (?:19|20)\d\d\b(?![-–/])|last year)")
_DATED = re.compile(r"(?: [a-z-]+){0,2} in ((?:19|20)\d\d)\b")
_WORKING_WEEK = re.compile(r"Mon(?:day)? ?(?:to|through|[-–]) ?Fri|weekday")
_DEGREE = re.compile(r" (?:as|the|more|\w+er)\b")
"""After these, "14 times" is a ratio, and no count of occasions."""
_YEAR = 365 * 24 * 3600
_GROUPS_OF = re.compile(r"^ (?:[a-z-]+ )?[a-z]+s of (?:about )?$")
_NO_NOUN = (
    r"(?!(?:a[nst]?|and|[io][nf]|to|for|by|per|the|their|this|my|our"
    r"|was|were|ha[sd]|have|became|\w+ed)\b)"
)
_NOUN = re.compile(
    rf"(?:[ -]{_NO_NOUN}[a-z]+){{0,2}}? {_NO_NOUN}(?!across|thanks)([a-z]{{3,}}s)\b", re.IGNORECASE
)
_ROUNDING = 0.02
_FAR_APART = 20
"""Unless the words link them, two numbers that differ by this factor measure different things."""
_LEEWAY = {"exact": (1, 1), "over": (1, 1.25), "under": (0.9, 1), "about": (0.93, 1.07)}
_BELOW_A_LIMIT = (0.75, 1)
_HEADLINE_ORDER = ("percent", "money", "multiple", "count")


@dataclass(frozen=True)
class Derived:
    """A quantity that a text implies without stating it."""

    result: Quantity
    operands: tuple[Quantity, ...]
    how: Literal["change", "gap", "share", "sum", "product", "average", "restated", "rest", "start"]
    """A `change` is between a stated before and after, a `gap` between any two like quantities.
    The `rest` is what a percentage leaves of the whole, or has beyond it.
    The `start` is the 100 of "doubled to 200".
    """
    direction: int = 0
    """For either: 1 if the result is the higher of the two, -1 if it is the lower."""


def states(claim: Quantity, source: Quantity) -> bool:
    """Whether `claim` is `source` respelled, converted to another unit or honestly rounded."""
    if not _comparable(claim, source):
        return False
    converts = claim.unit and source.unit
    stated, actual = (claim.size, source.size) if converts else (claim.value, source.value)
    if claim.bound == "vague":
        return stated <= actual < stated * 50 or (source.bound == "vague" and stated <= actual)
    if isclose(stated, actual, rel_tol=1e-9):
        return source.bound != "vague"
    if not (claim.measures and source.measures):
        return False
    if converts and claim.unit != source.unit and isclose(stated, actual, rel_tol=0.09):
        return True
    is_a_limit = claim.is_a_limit and source.bound == "exact"
    low, high = _BELOW_A_LIMIT if is_a_limit else _LEEWAY[claim.bound]
    slack = max(claim.slack, source.slack if source.kind == "percent" else 0)
    return stated * low - slack <= actual <= stated * high + slack


def _comparable(a: Quantity, b: Quantity) -> bool:
    if a.unit and b.unit and a.unit.dimension != b.unit.dimension:
        return False
    if "vague" in (a.bound, b.bound):
        return a.measures and b.measures
    kinds = {a.kind, b.kind}
    return len(kinds) == 1 or not kinds & {"percent", "multiple", "money"}


@lru_cache(maxsize=4096)
def derivations(text: str) -> tuple[Derived, ...]:
    """What follows by arithmetic: 10 to 4 is a fall of 6, or 60%."""
    measured = [each for each in quantities(text) if each.measures and each.bound != "vague"]
    restated = (derived for each in measured for derived in _restated(each, text))
    combined = (derived for pair in _pairs(text, measured) for derived in _combined(text, *pair))
    return (*restated, *combined, *_intervals(text, measured))


def _combined(text: str, first: Quantity, second: Quantity, between: str) -> Iterator[Derived]:
    operands = (first, second)
    a, b = _in_common_terms(text, first, second)
    is_near = len(between.split()) <= 9 and not re.search(r"[;\n]|\. ", between)
    if is_near:
        yield from _multiplied(text, first, second, between)
    if not _comparable(a, b) or bool(a.unit) != bool(b.unit):
        return
    if is_near and _LIST.search(between) and a.kind != "percent" and first.unit == second.unit:
        yield Derived(replace(a, value=a.value + b.value), operands, "sum")
    is_linked = bool(_YARDSTICK.search(between if is_near else between[-20:]))
    if is_near and (order := _order(text, first, second, _is_plain_count(a))):
        base, new = (a, b)[::order]
        yield from _compared(base, new, operands, "change")
        lent = (whole for whole, bare in ((a, first), (b, second)) if whole.unit != bare.unit)
        yield from (Derived(each, operands, "restated") for each in lent)
    elif a.size and b.size and ((is_linked and is_near) or _are_alike(text, a, b)):
        base, new = (b, a) if is_linked else (a, b)
        yield from _compared(base, new, operands, "gap")


def _multiplied(text: str, first: Quantity, second: Quantity, between: str) -> Iterator[Derived]:
    """What two neighbours give when the one is multiplied or divided by the other."""
    operands, total = (first, second), first.value * second.value
    if first.per_year and second.per_year and _is_period_of(first, second, text):
        yield Derived(replace(first, value=total, per_year=second.per_year), operands, "product")
    if first.text.lower().endswith(("led", "ling")) and _TO.search(between) and first.value:
        yield Derived(replace(second, value=second.value / first.value), operands, "start")
    is_for_each = _EACH.match(text, second.end) or _GROUPS_OF.search(between)
    if _is_plain_count(first) and is_for_each:
        yield Derived(replace(second, value=total, per_year=first.per_year), operands, "product")
    for amount, other in (operands, operands[::-1]):
        if amount.kind not in ("count", "money") or not other.value:
            continue
        if other.kind == "percent" and other.value < 100 and amount is first:
            part = replace(amount, value=round(total / 100), slack=total / 100 * _ROUNDING)
            yield Derived(part, operands, "share")
        elif other.kind == "count" and amount.value > other.value and not amount.per_year:
            each = amount.value / other.value
            per_year = round(_YEAR / other.unit.size) if _is_time(other) and other.unit else None
            average = replace(amount, value=each, per_year=per_year, slack=each * _ROUNDING)
            yield Derived(average, operands, "average")


def _is_plain_count(quantity: Quantity) -> bool:
    return quantity.kind == "count" and not quantity.unit


def _is_time(quantity: Quantity) -> bool:
    return quantity.unit is not None and quantity.unit.dimension == "time"


def _are_alike(text: str, a: Quantity, b: Quantity) -> bool:
    """Whether they may measure one thing, as "12 bids" and "won 9" do."""
    nouns = {_noun(text, each) for each in (a, b) if _is_plain_count(each)}
    return len(nouns - {""}) < 2 and 1 / _FAR_APART < a.size / b.size < _FAR_APART


def _noun(text: str, count: Quantity) -> str:
    found = _NOUN.match(text, count.end)
    return found[1].lower() if found else ""


def _is_period_of(rate: Quantity, periods: Quantity, text: str) -> bool:
    """As in "8 patients a day, 4 days a week", and "15 rooms a shift, five shifts a week"."""
    if periods.unit and _is_time(periods):
        return isclose((rate.per_year or 0) * periods.unit.size, _YEAR, rel_tol=0.02)
    return rate.per_year == 365 and _noun(text, periods) in ("shifts", "nights")


def _order(text: str, first: Quantity, second: Quantity, is_count: bool) -> int:
    """1 if the two are a before and an after, -1 if an after and a before, 0 if neither."""
    between = text[first.end : second.start]
    if _NOW.search(between) and not _NEW_FIRST.search(between):
        return 1
    dates = [found[1] for each in (first, second) if (found := _DATED.match(text, each.end))]
    if len(set(dates)) == 2:
        return 1 if dates[0] < dates[1] else -1
    if " and " in between:
        return 0
    if _NEW_FIRST.search(between):
        # In "25 services from 100A to 200A", the "from" starts a change of its own.
        onward = (text[second.end : q.start] for q in quantities(text) if q.start > second.start)
        gap = next(onward, "")
        return 0 if _TO.search(gap) and len(gap.split()) < 5 else -1
    if not _TO.search(between) or "from" in between:
        return 0
    # "Assigned 4 nurses to 12 beds" is no change; "from 4 to 12" and "40 minutes to 10" are.
    has_origin = "from" in text[max(0, first.start - 40) : first.start]
    return int(has_origin or len(between.split()) <= (1 if is_count else 3))


def changes(text: str) -> Iterator[tuple[Quantity, Quantity]]:
    """Each before and after that the text states."""
    for derived in derivations(text):
        if derived.how == "change":
            first, second = derived.operands
            new_first = _NEW_FIRST.search(text[first.end : second.start])
            yield (second, first) if new_first else (first, second)


def _pairs(text: str, measured: list[Quantity]) -> Iterator[tuple[Quantity, Quantity, str]]:
    """Each quantity with the next few, and the words between them."""
    for place, first in enumerate(measured):
        for second in measured[place + 1 : place + 3]:
            yield first, second, text[first.end : second.start]


def _in_common_terms(text: str, a: Quantity, b: Quantity) -> tuple[Quantity, Quantity]:
    """In "from 40 minutes to 10", the 10 is minutes too."""

    def is_bare(each: Quantity) -> bool:
        return _is_plain_count(each) and not _noun(text, each)

    if is_bare(b):
        return a, replace(b, kind=a.kind, unit=a.unit)
    return (replace(a, kind=b.kind, unit=b.unit), b) if is_bare(a) else (a, b)


def _percent(value: float) -> Quantity:
    return Quantity(f"{value:.0f}%", value, kind="percent", slack=0.99)


def _multiple(value: float) -> Quantity:
    return Quantity(f"{value:.1f}x", round(value, 1), kind="multiple")


def _compared(
    base: Quantity, new: Quantity, operands: tuple[Quantity, ...], how: Literal["change", "gap"]
) -> Iterator[Derived]:
    gap = abs(new.size - base.size)
    amount = gap / (new.unit.size if new.unit else 1)
    results = [replace(new, text=f"{amount:g}", value=amount, bound="exact")]
    if base.kind == "percent":
        results.append(Quantity(f"{gap:g} points", gap))
    if base.size:
        results.append(_percent(100 * gap / base.size))
    if base.size and new.size:
        results.append(_multiple(max(base.size, new.size) / min(base.size, new.size)))
    way = 1 if new.size > base.size else -1
    yield from (Derived(result, operands, how, way) for result in results)
    if base.size and new.size:
        shares = {new.size / base.size, min(base.size, new.size) / max(base.size, new.size)}
        yield from (Derived(_percent(100 * each), operands, "share") for each in sorted(shares))


def _restated(source: Quantity, text: str) -> Iterator[Derived]:
    results = []
    if source.kind == "multiple" and source.value > 1:
        results.append(_percent(100 * (source.value - 1)))
    if source.kind == "percent" and source.value >= 100:
        results.append(_multiple(1 + source.value / 100))
    if source.kind == "multiple" and (source.per_year or not _DEGREE.match(text, source.end)):
        results.append(replace(source, kind="count"))
    if source.kind == "count" and source.per_year and not source.unit:
        results.append(replace(source, kind="multiple"))  # "5 rounds a night" is 5 times a night
    if source.kind == "multiple" and source.per_year and source.value:
        interval = _YEAR / source.per_year / source.value  # twice a year is every six months
        results.append(Quantity(source.text, 1, unit=Unit("time", interval)))
    results += _for_other_periods(source, text)
    yield from (Derived(result, (source,), "restated") for result in results)
    # Nearer the middle, the rest is too like the number itself to be told from a wrong one.
    if source.kind == "percent" and not 20 < source.value < 80:
        rest = replace(source, value=round(abs(100 - source.value), 3), bound="exact")
        yield Derived(rest, (source,), "rest", int(source.value > 100))


def _for_other_periods(source: Quantity, text: str) -> list[Quantity]:
    results = []
    if source.per_year in (4, 12, 52):
        results.append(replace(source, value=source.value * source.per_year, per_year=1))
    if source.per_year == 52:
        results += (replace(source, value=source.value * n, per_year=12) for n in (4, 52 / 12))
    if source.per_year == 1 or (not source.per_year and _IN_A_YEAR.match(text, source.end)):
        results.append(replace(source, value=source.value / 12, per_year=12))
    if source.per_year == 365 and _WORKING_WEEK.search(text):
        results.append(replace(source, value=source.value * 5, per_year=52))
    return results


def _intervals(text: str, measured: list[Quantity]) -> Iterator[Derived]:
    """Both "every six months" and "six-monthly" are twice a year."""
    for each in measured:
        months = each.value if text.startswith("-monthly", each.end) else 0
        if _is_time(each) and text[: each.start].endswith("every "):
            months = 12 * each.size / _YEAR
        if months:
            often = Quantity(each.text, 12 / months, kind="multiple", per_year=1)
            yield Derived(often, (each,), "restated")


def headline(text: str) -> Quantity | None:
    """The number a reader would remember: a result before a sum of money before a count."""
    measured = [q for q in quantities(text) if q.measures and q.text.lower() != "one"]
    results = [new for _, new in changes(text)]

    def rank(each: Quantity) -> tuple[int, bool, bool]:
        return _HEADLINE_ORDER.index(each.kind), each not in results, each.unit is not None

    return min(measured, key=rank, default=None)


def keeps_headline(text: str, fact: str) -> bool:
    """Whether `text` has the fact's headline number, in any spelling, or one derived from it."""
    if (number := headline(fact)) is None:
        return True
    if number.text.isalpha() and is_quoted(number.text, text):  # `double up` as `double-up`
        return True
    accepted = [number, *(d.result for d in derivations(fact) if number in d.operands)]
    return any(states(claim, each) for claim in quantities(text) for each in accepted)
