"""A number that equals some arithmetic on a fact must also be used as that result."""

from language.quantities import Derived
from language.stems import is_plural
from validators.truth.claim import Claim
from validators.truth.figure import Figure, figures
from validators.truth.movement import changes, direction_at
from validators.truth.parsed_text import ParsedText, Word
from validators.truth.source import shared, source


def misderived(figure: Figure, derived: Derived, line: ParsedText, claim: Claim) -> str | None:
    operands = [each for each in figures(line) if each.quantity in derived.operands]
    says = f"the source says {operands[0].clause}"
    is_of_a_range = derived.how != "restated" and _is_a_range(operands)
    if is_of_a_range or _is_coincidence(figure, derived, operands, claim):
        return f"{figure.name} is not in the cited facts; {says}"
    if derived.direction * _direction(figure) < 0:
        return f"{figure.clause} moves the other way; {says}"
    return None


def _is_a_range(operands: list[Figure]) -> bool:
    """The ends of "a class of 20 to 25" are one amount, so nothing follows from the two."""
    low, high = operands[0], operands[-1]
    between = low.line.text[low.quantity.end : high.quantity.start].strip()
    is_joined = between in ("to", "or", "-", "–") or (low.preposition, between) == (
        "between",
        "and",
    )
    moves = low.preposition == "from" or any(_governs(c.word, low) for c in changes(low.line))
    return is_joined and low.quantity.value < high.quantity.value and not moves


def _direction(figure: Figure) -> int:
    """By a word that follows, as in "10% above target"; else by the verb."""
    ways = (("above", 1), ("below", -1))
    following = figure.line.after(figure.word, 3)
    said = (way for name, way in ways if any(word.written_in(name) for word in following))
    return next(said, direction_at(figure.line, figure.word))


def _is_coincidence(figure: Figure, derived: Derived, operands: list[Figure], claim: Claim) -> bool:
    backed = operands[0].backs(figure)
    # A small count equals some sum by chance. What a larger one counts is a matter of wording.
    ours = figure.quantity
    is_exact = ours.bound in ("exact", "about") and bool(ours.unit) == bool(derived.result.unit)
    is_telling = claim.is_upheld and is_exact and (ours.kind != "count" or ours.value > 12)
    is_telling |= is_exact and derived.how == "sum" and _names_them_all(figure, operands, claim)
    if backed.isdisjoint(figure.line.content) and not is_telling:
        return True
    match derived.how:
        case "restated":
            return _period_of(figure, derived) != derived.result.per_year
        case "sum":
            return _counts_only_one(figure, operands, claim)
        case "rest" if derived.direction:
            return not _compares(figure)
        case "rest":
            return not claim.is_upheld or _compares(figure) or _compares(operands[0])
        case "product" if ours.per_year and derived.result.per_year not in (None, ours.per_year):
            return True
        case "product" if claim.is_upheld:
            return False
    if not _is_used_as(figure, derived):
        return True
    following = figure.line.after(figure.word)
    is_difference = any(w.stem_in("up", "down", "better", "differences") for w in following)
    # Days less days are days, though another noun may be near in meaning.
    backed = source(operands[0].line.text).spells(figure.line) if derived.result.unit else backed
    counts_other = (
        bool(figure.counted)
        and any(each.counted or each.quantity.unit for each in operands)
        and backed.isdisjoint(figure.counted)
        and not is_telling
    )
    is_misread = _is_a_level(figure) and derived.how in ("change", "gap")
    return not is_difference and (counts_other or is_misread)


def _names_them_all(figure: Figure, operands: list[Figure], claim: Claim) -> bool:
    """Two partners and an associate are three attorneys, where their job speaks of attorneys."""
    ours = [word for word in figure.counted[-1:] if word.stem_in("professions")]
    theirs = [word for each in operands for word in each.counted[-1:]]
    jobs = (p.evidence for p in claim.resume.positions if operands[0].line.text in p.evidence)
    is_said = not source(*jobs).spells(figure.line).isdisjoint(ours)
    return (
        is_said and bool(theirs) and all(word.stem_in("grades of a profession") for word in theirs)
    )


def _period_of(figure: Figure, derived: Derived) -> float | None:
    """Its own period, or a year if the clause speaks of one: "$132,000 on an annualized basis"."""
    is_annual = any(word.lower.startswith("annual") for word in figure.clause.words)
    return figure.quantity.per_year or (1 if is_annual and derived.result.per_year else None)


def _is_used_as(figure: Figure, derived: Derived) -> bool:
    """A share is no difference, nor a difference an amount, nor an average a total."""
    is_vague = figure.quantity.bound == "vague"
    match derived.how:
        case "average":
            return _is_for_each(figure, derived)
        case "share":
            return not is_vague and (_is_a_level(figure) or not _compares(figure))
        case "start":
            return figure.preposition == "from"
        case "gap":
            return not is_vague and _compares(figure)
    return True


def _is_a_level(figure: Figure) -> bool:
    return figure.preposition in ("to", "from") and figure.quantity.kind != "multiple"


def _is_for_each(figure: Figure, average: Derived) -> bool:
    if figure.quantity.per_year or average.result.per_year:
        return figure.quantity.per_year == average.result.per_year
    return any(
        word.lower in ("per", "each", "apiece") for word in figure.line.after(figure.word, 3)
    )


def _counts_only_one(figure: Figure, operands: list[Figure], claim: Claim) -> bool:
    """Two nurses and three aides are five staff, but not five nurses."""
    things = figure.line.rest_of_phrase(figure.word, through=("and",))
    nouns = shared((noun for each in operands for noun in each.counted[-1:]), things)
    if claim.is_upheld:
        # "120 research sessions" is another name for both, where one was "usability sessions".
        is_renamed = any(w not in operands[0].backs(figure) for w in figure.counted[:-1])
        is_renamed &= all(len(each.counted) > 1 for each in operands)
        stems = set() if is_renamed else {word.stem for word in things}
        nouns = [noun for noun in nouns if noun.stem in stems]
    # In "two morning and two afternoon runs", one noun serves both.
    first = operands[0]
    is_shared = first.quantity.value > 1 and any(not is_plural(w.lower) for w in first.counted[-1:])
    # So it does in "11 fires in Colorado and 4 in Wyoming".
    is_shared |= operands[-1].is_bare
    # Three students and one teacher are "four trainee and qualified teachers".
    is_shared |= "and" in (word.lower for word in things) and all(
        any(word.stem_in("understudies") for word in words) for words in (things[:1], first.counted)
    )
    return len(nouns) == 1 and not is_shared


def _compares(figure: Figure) -> bool:
    """Whether the text gives the figure as a difference, and not as an amount."""
    following = figure.line.after(figure.word, 3)
    moves = any(_governs(each.word, figure) for each in changes(figure.line))
    return (
        figure.preposition == "by"
        or any(word.written_in("above", "below", "comparing") for word in following)
        or figure.quantity.kind == "multiple"
        or (moves and not figure.counted and figure.line.next(figure.word) != "of")
    )


def _governs(change: Word, figure: Figure) -> bool:
    """Whether the word of change is in the figure's clause, with no comma between the two."""
    low, high = sorted((change.index, figure.word.index))
    is_parted = any(word.after_pause for word in figure.line.words[low + 1 : high + 1])
    return change in figure.clause.words and not is_parted
