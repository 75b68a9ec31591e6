"""Every number comes from the cited facts, and still means what it meant there."""

import re
from collections.abc import Iterator

from language.counting import listed
from language.quantities import Derived, derivations, states
from language.stems import is_plural
from validators.rule import rule
from validators.truth.claim import Claim
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.movement import direction_at
from validators.truth.parsed_text import ParsedText, content, is_name, is_person
from validators.truth.source import shared, source
from validators.truth.vocabulary import pattern, tacit_numbers

_RIVAL_MARGIN = 1.0
_SAME_THING = 0.4
_HEDGE = re.compile(r"(?i)\b(?:as \w+ as|at most|within|inside|maximum|peak|averag|some|typical)")


@rule("number-traceable", "truth", "G1")
def number_traceable(claim: Claim) -> Iterator[str]:
    """Each quantity is in the cited facts, in any spelling, or follows from them by arithmetic.
    It counts the same thing, over the same period, and moves the same way.

    Bad: "Mentored nine developers", from "Moved nine services; mentored three developers"
    Good: "Cut infections by 60%", from "Infections fell from 10 a year to 4"
    """
    for figure in figures(claim.text):
        if fault := untraced(figure, claim):
            yield fault


def untraced(figure: Figure, claim: Claim) -> str | None:
    """Why the figure does not follow from the cited facts; None if it does."""
    quantity = figure.quantity
    same = [each for each in figures_of(claim.cited) if states(quantity, each.quantity)]
    faults = [_misuse(figure, each, claim) for each in same]
    faults += [
        _misderived(figure, derived, line)
        for line in claim.cited.lines
        for derived in derivations(line.text)
        if states(quantity, derived.result)
    ]
    needs_no_fact = (_is_part_of_a_name, _counts_the_author, _is_background, _is_manner_of_speech)
    if None in faults or any(test(figure, claim) for test in needs_no_fact):
        return None
    return faults[0] if faults else _absence(figure, claim)


def _name(figure: Figure) -> str:
    return figure.line.quote([figure.word, *figure.counted])


def _absence(figure: Figure, claim: Claim) -> str:
    given = list(dict.fromkeys(_name(each) for each in figures_of(claim.cited)))
    has = f"which give {listed(given[:6])}" if given else "which give no number"
    evidence = "the evidence" if claim.is_summary else "the cited facts"
    return f"{_name(figure)} is not in {evidence}, {has}{claim.source_note(figure.clause.words)}"


def _misuse(figure: Figure, original: Figure, claim: Claim) -> str | None:
    if how := _distortion(figure, original):
        return f"{figure.clause} {how}; the source says {original.clause}"
    if rival := _rival(figure, original, claim):
        return f"{_name(figure)} belongs to {original.clause}; here the source says {rival.clause}"
    if part := _part_taken_for_whole(figure, original):
        return (
            f"{_name(figure)} is true of only {part.quantity.text}; the source says {part.clause}"
        )
    if _counts_something_else(figure, original) and not _is_renamed(figure, original, claim):
        return f"{_name(figure)} counts something else in the source, which says {original.clause}"
    return None


def _distortion(figure: Figure, original: Figure) -> str | None:
    ours, theirs = figure.quantity, original.quantity
    # "Over two years" says how long it took, not that it took longer.
    during = ours.unit and ours.unit.dimension == "time" and theirs.bound != "under"
    exceeds = (
        ours.bound == "over" and theirs.bound not in ("over", "vague") and ours.size >= theirs.size
    )
    # "Buses over 11 routes" says where.
    before = figure.line.before(figure.word, 2)
    spread = original.preposition in ("on", "across") and not any(
        word.role == "joint" or word.is_verb for word in before[:1]
    )
    is_turnover = any(word.stem == "turn" for word in before[:1])
    if exceeds and ours.measures and not (during or spread or is_turnover):
        return f"claims more than {theirs.text}"
    if _drops_a_bound(figure, original):
        return f"states {theirs.text} as exact, and drops the word before it"
    if _changes_period(figure, original):
        return f"gives {ours.text} for another period"
    if {figure.preposition, original.preposition} in ({"by", "to"}, {"by", "from"}):
        return f"confuses a change of {ours.text} with a level of {ours.text}"
    if figure.direction * original.direction < 0:
        return "moves the other way"
    return None


def _drops_a_bound(figure: Figure, original: Figure) -> bool:
    """The source's "up to 400 guests" is not "400 guests"."""
    ours, theirs = figure.quantity, original.quantity
    is_exact = ours.bound == "exact" and ours.size == theirs.size
    is_hedged = _HEDGE.search(figure.line.span(figure.line.before(figure.word, 4)))
    return is_exact and theirs.bound in ("under", "about") and not is_hedged


def _changes_period(figure: Figure, original: Figure) -> bool:
    ours, theirs = figure.quantity.per_year, original.quantity.per_year
    is_all_day = figure.quantity.value == 24 and figure.quantity.unit is not None and ours == 365
    if ours is None or ours == theirs or is_all_day:
        return False
    period = [word for word in figure.line.after(figure.word, 7) if word.stem_in("periods")]
    if theirs is None:
        return ours > 1 and bool(period) and period[0] not in original.backs(figure)
    return True


def _rival(figure: Figure, original: Figure, claim: Claim) -> Figure | None:
    """Another of the position's numbers that fits this place in the text better."""
    # In "a 240-person plant" the number belongs to the persons, whatever counts the plants.
    if figure.line.is_hyphenated(figure.word) and any(
        w.role == "plain" or shared([w], original.counted) for w in figure.counted[:1]
    ):
        return None
    # So it does in "a 2 rosette restaurant".
    if any(a.stem == b.stem for a in figure.counted[:-1][:1] for b in original.counted[-1:]):
        return None
    nearby = {word.stem for word in original.line.rest_of_phrase(original.word, through=("and",))}
    if any(word.stem in nearby and is_plural(word.lower) for word in figure.counted[-1:]):
        return None
    others = figures_of(claim.cited if claim.is_summary else claim.position)
    rivals = [each for each in others if _could_replace(each, original, figure)]
    is_bare = original.quantity.kind == "count" and not original.counted
    is_named = not original.backs(figure).isdisjoint(figure.counted[-1:])
    if (
        is_named
        or _keeps_its_pair(figure, original)
        or (is_bare and len(content(original.backs(figure))) > 2)
        or (claim.is_summary and _has_its_neighbours(original, figure))
    ):
        rivals = [each for each in rivals if each.line is original.line]
    # The employees of "30 employee complaints" are not what is counted.
    head = set(figure.counted[1:][-1:])
    rivals = [each for each in rivals if each.line is original.line or head <= each.backs(figure)]
    best = max(rivals, key=figure.likeness, default=None)
    if best is None:
        return None
    margin = figure.likeness(best) - figure.likeness(original)
    if margin > _RIVAL_MARGIN:
        return best
    if len(figure.measured) < 2 or not original.backs(figure).isdisjoint(figure.measured):
        return None
    return next((each for each in rivals if each.backs(figure) >= set(figure.measured)), None)


def _keeps_its_pair(figure: Figure, original: Figure) -> bool:
    """Both numbers of "16 of my 24" are kept, and the text supplies the noun."""

    def pair(one: Figure) -> set[float]:
        near = (*one.line.before(one.word, 3), *one.line.after(one.word, 3))
        linked = any(word.lower == "of" for word in near)
        return {word.quantity.value for word in near if word.quantity and linked}

    return not original.counted and bool(pair(figure) & pair(original))


def _part_taken_for_whole(figure: Figure, original: Figure) -> Figure | None:
    """From "wrote 25 grants; 15 were funded", the 25 may not be called funded, or won."""
    used = [each.quantity for each in figures(figure.line)]
    said = content((*figure.line.before(figure.word), *figure.counted))
    for part in figures(original.line):
        is_later = part.word.index > original.word.index and not part.counted
        is_smaller = part.quantity.kind == "count" and part.quantity.value < original.quantity.value
        if is_later and is_smaller and not any(states(each, part.quantity) for each in used):
            became = [word for word in part.line.rest_of_phrase(part.word) if word.is_verb]
            own = content(original.line.words[: part.word.index])
            if set(shared(said, became)) - set(shared(said, own)):
                return part
    return None


def _has_its_neighbours(original: Figure, figure: Figure) -> bool:
    """Whether the original's fact has what is counted, or else the word just before."""
    clause = content(figure.clause.words)
    before = [word for word in clause if word.index < figure.word.index][-1:]
    return not original.backs(figure).isdisjoint(figure.counted or before)


def _could_replace(rival: Figure, original: Figure, figure: Figure) -> bool:
    ours, theirs = figure.quantity, rival.quantity
    has_unit = (bool(ours.unit), bool(original.quantity.unit))
    alike = ours.kind == theirs.kind and bool(theirs.unit) in has_unit
    # In "wrote 25 grants; 15 were funded", the 15 counts grants too.
    follows_rival = rival.line is original.line and rival.word.index < original.word.index
    is_bare = not original.measured and not original.quantity.unit
    if follows_rival and is_bare and ours.kind == "count":
        return False
    # In "a class of 26, including 5 with plans", the words after the 5 say which it is.
    ours_after, theirs_after = (content(f.line.after(f.word, 4)) for f in (figure, original))
    if not original.counted and shared(theirs_after, [w for w in ours_after if is_name(w)]):
        return False
    if not alike or states(ours, theirs) or _are_ends_of_one_change(rival, original):
        return False
    is_used = any(states(each.quantity, theirs) for each in figures(figure.line))
    if is_used and not shared(figure.counted, rival.counted):
        return False
    common = rival.backs(figure) & set(content(figure.clause.words))
    return rival.line is original.line or bool(common - set(figure.counted)) or len(common) > 1


def _are_ends_of_one_change(a: Figure, b: Figure) -> bool:
    ends = {a.quantity, b.quantity}
    return a.line is b.line and any(
        each.how == "change" and set(each.operands) == ends for each in derivations(a.line.text)
    )


def _counts_something_else(figure: Figure, original: Figure) -> bool:
    if not figure.quantity.measures:
        return False
    backed = original.backs(figure)
    if _has_unit_of(figure, original) or _has_unit_of(original, figure):
        return False
    if figure.quantity.unit and not original.quantity.unit and original.counted:
        return backed.isdisjoint(figure.measured) and figure.quantity.kind == "count"
    if figure.counted and (original.counted or original.quantity.unit):
        specific = any(
            w.role == "specific" and not w.stem_in("collectives") for w in figure.counted
        )
        is_broad = original.counted and all(w.stem_in("people") for w in original.counted)
        first, *rest = original.line.words
        nouns = source(original.line.span(rest)).backs(figure.line) if first.is_verb else backed
        if specific and nouns.isdisjoint(figure.counted) and not is_broad:
            return True
    about = content(figure.clause.words)
    return sum(word.role == "specific" for word in about) > 1 and backed.isdisjoint(about)


def _is_renamed(figure: Figure, original: Figure, claim: Claim) -> bool:
    """What is counted may get another name: "six vacant properties" for empty homes, or in a
    summary "25 patients" for dogs and cats. Not that of what another number counts, or of a rank.
    """
    things = (figure.counted or figure.measured)[-1:]
    others = (word for each in figures_of(claim.position) for word in each.counted[-1:])
    is_taken = not {word.stem for word in things}.isdisjoint(word.stem for word in others)
    is_about_it = not original.backs(figure).isdisjoint(figure.line.content)
    is_rank = any(word.stem_in("bosses") for word in things)
    if is_taken or is_rank:
        return False
    if (claim.is_summary and is_about_it) or (figure.counted and claim.is_upheld):
        return True
    # One trade is as close to the next as to its own other name, so people must be in the resume.
    is_unknown = any(is_person(word) and word not in claim.backed for word in things)
    ours, theirs = (f.line.span(f.line.rest_of_phrase(f.word)) for f in (figure, original))
    return bool(claim.closeness and not is_unknown and claim.closeness(ours, theirs) >= _SAME_THING)


def _has_unit_of(figure: Figure, other: Figure) -> bool:
    """As "80 flight hours" has that of "80 hours"."""
    unit = other.word.lower.split()[1:] if other.quantity.unit and not figure.quantity.unit else []
    return any(word.lower in unit for word in figure.line.after(figure.word, 3))


def _misderived(figure: Figure, derived: Derived, line: ParsedText) -> str | None:
    operands = [each for each in figures(line) if each.quantity in derived.operands]
    says = f"the source says {operands[0].clause}"
    if derived.direction * direction_at(figure.line, figure.word) < 0:
        return f"{figure.clause} moves the other way; {says}"
    if _is_coincidence(figure, derived, operands):
        return f"{_name(figure)} is not in the cited facts; {says}"
    return None


def _is_coincidence(figure: Figure, derived: Derived, operands: list[Figure]) -> bool:
    """Whether the figure equals the result of the arithmetic, but is not used as that result."""
    backed = operands[0].backs(figure)
    if backed.isdisjoint(figure.line.content):
        return True
    if derived.how == "restated":
        return figure.quantity.per_year != derived.result.per_year
    if derived.how == "sum":
        things = figure.line.rest_of_phrase(figure.word, through=("and",))
        return sum(bool(shared(things, each.counted)) for each in operands) == 1
    following = figure.line.after(figure.word)
    is_difference = any(w.stem_in("up", "down", "better", "differences") for w in following)
    is_level = figure.preposition in ("to", "from") and derived.how == "change"
    counts_other = (
        bool(figure.counted)
        and any(each.counted or each.quantity.unit for each in operands)
        and backed.isdisjoint(figure.counted)
    )
    return not is_difference and (is_level or counts_other)


def _is_part_of_a_name(figure: Figure, claim: Claim) -> bool:
    """As in "Level 2" and "Microsoft 365"."""
    if figure.word in claim.position.names(figure.line) - claim.position.spells(figure.line):
        return True
    if any(map(is_name, label := figure.line.before(figure.word))) and figure.word.text.isdigit():
        name = re.escape(figure.line.span([*label, figure.word]))
        if re.search(rf"\b{name}s\b", claim.cited.text):  # "Year 7s"
            return True
    return any(
        each.word.lower == figure.word.lower and each.line.previous(each.word) == word.lower
        for word in content(figure.line.before(figure.word))
        for each in figures_of(claim.setting)
    )


def _counts_the_author(figure: Figure, claim: Claim) -> bool:
    """One who worked "with two others" was in a team of three."""
    near = (*figure.line.before(figure.word, 3), *figure.line.after(figure.word, 3))
    others = (f for f in figures_of(claim.cited) if f.line.next(f.word).startswith("other"))
    is_team = any(word.lower in ("team", "crew", "gang", "one") for word in near)
    totals = {each.quantity.value + 1 for each in others}
    return is_team and figure.quantity.value in totals


def _is_background(figure: Figure, claim: Claim) -> bool:
    """A number of the position as a whole, such as its team's size, or part of a name."""
    is_name = figure.quantity.kind == "label"
    return any(
        states(figure.quantity, each.quantity)
        and not _distortion(figure, each)
        and (each.quantity.kind == "label" or not is_name)
        and (not figure.quantity.measures or figure.likeness(each) > 0.5 or not each.line.content)
        for each in figures_of(claim.position if is_name else claim.setting)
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
        return is_one or not any(figure.counts_as(each) for each in figures_of(claim.cited))
    is_tacit = quantity.value in tacit_numbers(each.lower for each in claim.cited.words)
    is_rate = figure.line.previous(word) == "every" or quantity.per_year == 1
    return is_tacit and (is_rate or word.lower in ("two", "twice"))
