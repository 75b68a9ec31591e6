"""Numbers that need no numeral in the cited facts: names, headcounts, lists, turns of speech."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from domain.dates import YEAR
from language.quantities import quantities, states
from validators.truth.claim import Claim
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.misused_numbers import counts_a_name, distortion
from validators.truth.named_numbers import is_in_a_name, may_be_in_a_name
from validators.truth.parsed_text import ParsedText, Words, is_person, split
from validators.truth.source import shared
from validators.truth.tenure import is_tenure, tenure_fault
from validators.truth.vocabulary import pattern, tacit_numbers

_WITH_ONE_MORE = re.compile(r"\b(?:with|and) an? (?:[a-z]+(?:er|ant|ice)|colleague)\b")
_O_CLOCK = re.compile(r" ?[ap]\.?m\b", re.IGNORECASE)
_RUNNING = re.compile(r" (?:running|in a row)(?=$|[,.;]| and )")
_AVAILABLE = re.compile(
    r"(?i)\bavailable\b[^.\d\n]*(?P<least>\d+)(?:(?: to |[-–])(?P<most>\d+))? hours (?:a|per) week"
)
_IN_YEARS = re.compile(r"\bin \d{4}(?:(?:,| and|, and) \d{4})*\)?$")


def is_implied(figure: Figure, claim: Claim) -> bool:
    sure = (
        is_in_a_name,
        _counts_the_author,
        _is_background,
        _is_manner_of_speech,
        _shares_a_sign,
        counts_calendar_years,
        _counts_the_seasons,
        _is_within_availability,
    )
    # Code can confirm these numbers, but it takes a model to tell that they count the right thing.
    likely = (
        may_be_in_a_name,
        _counts_a_list,
        _counts_its_own_list,
        _counts_occasions,
        _may_count_the_author,
        _is_said_in_words,
        _is_the_length_of_the_job,
    )
    return any(test(figure, claim) for test in (*sure, *(likely if claim.is_upheld else ())))


def _counts_the_author(figure: Figure, claim: Claim) -> bool:
    """One who worked "with two others" was in a team of three, and the other way round."""
    value = figure.quantity.value
    return any(
        (_is_team(figure) and _is_company(each) and value == each.quantity.value + 1)
        or (_is_company(figure) and _is_team(each) and value == each.quantity.value - 1)
        for each in figures_of(claim.cited)
    )


def _may_count_the_author(figure: Figure, claim: Claim) -> bool:
    """With "four baristas" it is "a five-person shift", and with "a partner" a team of two."""
    line, word = figure.line, figure.word
    is_led = any(each.stem_in("commanding") for each in line.before(word, 3))
    if is_led or not line.is_hyphenated(word) or line.next(word) not in ("person", "member"):
        return False
    people = (each for each in figures_of(claim.cited) if _counts_people(each))
    others = [each.quantity.value for each in people] or [0]
    ones = len(_WITH_ONE_MORE.findall(claim.cited.text))
    return any(figure.quantity.value == 1 + count + ones for count in others)


def _is_team(figure: Figure) -> bool:
    """A group that the author is in. One who leads "a team of five" is not among them."""
    line, word = figure.line, figure.word
    is_a_size = line.is_hyphenated(word) or line.previous(word) == "of"
    is_inside = any(each.written_in("belonging") for each in line.before(word, 5))
    return (is_a_size and is_inside) or line.span(line.after(word, 2)) == "of us"


def _is_company(figure: Figure) -> bool:
    """The people whom the author worked beside."""
    is_beside = figure.preposition in ("with", "alongside") and _counts_people(figure)
    return is_beside or figure.line.next(figure.word).startswith("other")


def _counts_people(figure: Figure) -> bool:
    return any(
        is_person(word) or word.stem_in("other trades") or word.lower.endswith("mates")
        for word in figure.counted
    )


def _counts_a_list(figure: Figure, claim: Claim) -> bool:
    """English and Spanish are two languages; Tuesday and Thursday are twice a week."""
    is_given = any(
        figure.counts_as(each) or (_is_occasions(figure) and _is_occasions(each))
        for each in figures_of(claim.cited)
    )
    if is_given or figure.quantity.bound != "exact":
        return False
    is_a_count = _is_occasions(figure) or bool(figure.counted)
    is_their_kind = any(word.stem not in claim.cited.stems for word in figure.counted[-1:])
    for line in claim.cited.lines:
        for items in (each for each in _lists(line) if len(each) == figure.quantity.value):
            periods = set.intersection(*(_periods_of(item, line) for item in items))
            is_as_often = periods and figure.quantity.per_year in (None, *periods)
            if (is_a_count and is_as_often) or is_their_kind or _are_numbered(items, figure):
                return True
    return False


def _are_numbered(items: list[Words], figure: Figure) -> bool:
    """As "routes 4 and 11" are two routes."""
    (noun, *first), *others = items
    is_theirs = any(word.stem == noun.stem for word in figure.counted[-1:])
    return is_theirs and all(any(word.quantity for word in item) for item in (first, *others))


def _counts_its_own_list(figure: Figure, claim: Claim) -> bool:
    """As in "two policies, flexible working and parental leave", where the source has both."""
    if not figure.counted or any(figure.counts_as(each) for each in figures_of(claim.cited)):
        return False
    rest = figure.line.words[figure.counted[-1].index + 1 :]
    opens = any(word.after_pause or word.written_in("listing") for word in rest[:1])
    items = split(rest, lambda word: word.after_pause or word.lower == "and")
    ends = (n for n, item in enumerate(items, 1) if item[0].lower == "and")
    listed = items[: next(ends, 0)]
    is_told = all(not claim.backed.isdisjoint(item) for item in listed)
    return opens and is_told and len(listed) == figure.quantity.value


def _is_said_in_words(figure: Figure, claim: Claim) -> bool:
    """All is 100%, the top is first, and a quarter is three months."""
    quantity, cited = figure.quantity, claim.cited
    if quantity.kind == "percent" and quantity.value == 100:
        is_total = any(word.lower == "all" for word in cited.words)
        is_total |= bool(pattern("negations").search(cited.text))
        return is_total and not any(each.quantity.kind == "percent" for each in figures_of(cited))
    if quantity.kind == "ordinal" and quantity.value == 1:
        is_ranked = any(each.quantity.kind == "ordinal" for each in figures_of(cited))
        return not is_ranked and any(word.written_in("foremost") for word in cited.words)
    periods = (quantities(f"1 {word.lower}") for word in cited.words if word.stem_in("periods"))
    units = (each.unit for found in periods for each in found if each.unit != quantity.unit)
    return bool(quantity.unit) and any(unit and unit.size == quantity.size for unit in units)


def _periods_of(item: Words, line: ParsedText) -> set[int]:
    """How many times a year it comes round: 52 for "Tuesday", 365 for "4am"."""
    is_daily = any(w.stem_in("times of day") or _O_CLOCK.match(line.text, w.end) for w in item)
    is_weekly = any(word.stem_in("days") for word in item)
    is_yearly = any(word.stem_in("seasons") for word in item)
    return {times for times, holds in ((365, is_daily), (52, is_weekly), (1, is_yearly)) if holds}


def _lists(line: ParsedText) -> Iterator[list[Words]]:
    """The items of each "A, B and C"."""
    for last, phrase in enumerate(line.phrases):
        if phrase[0].lower == "and" and last:
            first = last - 1
            while first and line.text[: line.phrases[first][0].start].endswith(", "):
                if line.phrases[first][0].role == "joint" or len(line.phrases[first]) > 3:
                    break
                first -= 1
            opening, *rest = line.phrases[first : last + 1]
            yield [opening[-2:], *(item[:3] for item in rest)]


def _counts_occasions(figure: Figure, claim: Claim) -> bool:
    """One who "gave two talks" spoke twice, and the other way round."""
    ours = figure.quantity
    return any(
        {ours.kind, each.quantity.kind} == {"count", "multiple"}
        and (_is_occasions(figure) or _is_occasions(each))
        and (ours.value, ours.per_year) == (each.quantity.value, each.quantity.per_year)
        for each in figures_of(claim.cited)
    )


def _is_occasions(figure: Figure) -> bool:
    """As "twice" is, but not "doubled" or "twice as fast"."""
    is_degree = any(
        word.lower in ("as", "the", "more") or (word.is_content and word.lower.endswith("er"))
        for word in figure.line.after(figure.word)
    )
    return figure.word.lower.endswith(("twice", "times")) and not is_degree


def _is_the_length_of_the_job(figure: Figure, claim: Claim) -> bool:
    """A bullet's "for three years", where the job is over and no fact gives other years."""
    if claim.is_summary or not is_tenure(figure) or any(map(is_tenure, figures_of(claim.cited))):
        return False
    ended = (p for p in claim.resume.positions if p.period.end)
    job = [p for p in ended if p.period.label in claim.setting.text][:1]
    return bool(job) and not tenure_fault(figure, job, date.max, is_upheld=True)


def _counts_the_seasons(figure: Figure, claim: Claim) -> bool:
    """A job of "Summers 2023 – 2026" was held for four summers."""
    seasons = [word.lower for word in figure.counted[:1] if word.stem_in("seasons")]
    periods = (p.period for p in claim.resume.positions if p.period.label in claim.setting.text)
    return figure.quantity.bound == "exact" and any(
        len({month // 12 for month in period.months_worked(date.max)}) == figure.quantity.value
        for period in periods
        for season in seasons
        if period.end and season in period.written.lower()
    )


def _is_within_availability(figure: Figure, claim: Claim) -> bool:
    """One who is available for 25 to 30 hours a week is available for 28."""
    hours = figure.quantity.value
    said = _AVAILABLE.search(figure.line.text)
    return bool(said and said.start("least") == figure.word.start) and any(
        int(own["least"]) <= hours <= int(own["most"] or own["least"])
        for own in _AVAILABLE.finditer(claim.position.text)
    )


def counts_calendar_years(figure: Figure, claim: Claim) -> bool:
    """Done "in 2025" is done in one year, and "in 2024 and 2025" two years running."""
    line, word = figure.line, figure.word
    is_running = bool(_RUNNING.match(line.text, word.end))
    is_one = figure.quantity.value == 1 and line.previous(word) == "in"
    if not (is_tenure(figure) and figure.quantity.bound == "exact" and (is_running or is_one)):
        return False
    deed = [each for each in line.before(word, 7) if each in figure.clause.words]
    dated = (origin := claim.origin(deed)) and _IN_YEARS.search(origin.text)
    years = [int(year) for year in YEAR.findall(dated[0])] if dated else []
    return len(years) == figure.quantity.value and years[-1] - years[0] == len(years) - 1


def _shares_a_sign(figure: Figure, claim: Claim) -> bool:
    """The target of "Scored 92% (target is 85)" is a percentage too."""
    return figure.quantity.kind == "percent" and any(
        first.quantity.kind == "percent"
        and second.is_bare
        and second.quantity.value == figure.quantity.value
        and second.governor
        and second.governor.stem_in("yardsticks")
        and shared([second.governor], figure.around(3))
        for line in claim.cited.lines
        for first, second in pairwise(figures(line))
    )


def _is_background(figure: Figure, claim: Claim) -> bool:
    """A number of the position as a whole, such as its team's size, or part of a name."""
    is_name = figure.quantity.kind == "label"
    return any(
        states(figure.quantity, each.quantity)
        and not distortion(figure, each, claim)
        and (each.quantity.kind == "label" or not is_name)
        and not counts_a_name(figure, each)
        and (not figure.quantity.measures or _is_of_the_same(figure, each))
        for each in figures_of(claim.position if is_name else claim.setting)
    )


def _is_of_the_same(figure: Figure, other: Figure) -> bool:
    """By the words around them, or by the number before them: "3rd out of 22". Not if that line
    counts the very same thing with another number.
    """
    if not figure.counts_as(other) and any(map(figure.counts_as, figures(other.line))):
        return False
    ours, theirs = (
        {w.lower for w in x.line.before(x.word, 3) if w.quantity} for x in (figure, other)
    )
    is_out_of = figure.is_bare and figure.preposition == other.preposition == "of"
    return (
        figure.likeness(other) > 0.5 or not other.line.content or bool(is_out_of and ours & theirs)
    )


def _is_manner_of_speech(figure: Figure, claim: Claim) -> bool:
    """Not every numeral needs one in the source: "each one", "first call", "zero" for "no"."""
    word, quantity = figure.word, figure.quantity
    if quantity.value == 0:
        return bool(pattern("negations").search(claim.cited.text)) or "free" in claim.cited.stems
    if quantity.kind == "ordinal" and word.text.isalpha():
        near = (*figure.line.before(word, 2), *figure.line.after(word))
        return word.lower in ("first", "second") and not any(w.stem_in("ranking") for w in near)
    is_length = quantity.unit and quantity.unit.dimension == "length" and "met" in word.lower
    if is_length and f" {quantity.value:g}m " in claim.cited.text:
        return True
    if word.text.isalpha() and figure.line.next(word) == "way":
        return True
    if word.text[0].isalpha() and quantity.value == 1 and "decade" not in word.lower:
        own = (
            line.after(w)
            for line in claim.cited.lines
            for w in line.words
            if w.lower in ("my", "our")
        )
        is_one = any(
            a.lower == b.lower for words in own for a in words for b in figure.counted[-1:]
        )
        return is_one or not any(figure.counts_as(each) for each in _beside(figure, claim))
    is_tacit = quantity.value in tacit_numbers(each.lower for each in claim.cited.words)
    is_rate = figure.line.previous(word) == "every" or quantity.per_year == 1
    return is_tacit and (is_rate or word.lower in ("two", "twice"))


def _beside(figure: Figure, claim: Claim) -> list[Figure]:
    """Those of the fact that gives the amount before it, as in "saved $9,000 for one client".
    Without such an amount, those of all the cited facts.
    """
    cited = figures_of(claim.cited)
    near = figure.line.before(figure.word, 7)
    before = (each for each in figures(figure.line) if each.word in near)
    amounts = [each.quantity for each in before if each.quantity.kind == "money"][-1:]
    homes = [each.line for each in cited for amount in amounts if states(amount, each.quantity)]
    return [each for each in cited if each.line in homes or not homes]
