"""A number that the source has, but of another thing, period, bound or direction."""

import re

from language.quantities import Quantity, derivations, states
from language.stems import is_plural
from validators.truth.claim import Claim
from validators.truth.figure import Figure, figures, figures_of
from validators.truth.parsed_text import content, is_name, is_person
from validators.truth.source import shared, source

_RIVAL_MARGIN = 1.0
_SAME_THING = 0.4
_LEADS = re.compile(r"(?i)\b(?:in charge of|lead(?:s|ing)?|led|(?:supervis|manag)(?:e[sd]?|ing))\b")
_HEDGE = re.compile(r"(?i)\b(?:as \w+ as|at most|within|inside|maximum|peak|averag|some|typical)")


def misuse(figure: Figure, original: Figure, claim: Claim) -> str | None:
    """How the figure differs in meaning from the equal one of the source; None if it does not."""
    if how := distortion(figure, original, claim):
        return f"{figure.clause} {how}; the source says {original.clause}"
    if counts_a_name(figure, original):
        return f"{figure.name} makes a count of a name; the source says {original.clause}"
    rivals = (find(figure, original, claim) for find in (_true_end, _displaced, _rival))
    if rival := next(filter(None, rivals), None):
        return f"{figure.name} belongs to {original.clause}; here the source says {rival.clause}"
    if part := _part_taken_for_whole(figure, original):
        return f"{figure.name} is true of only {part.quantity.text}; the source says {part.clause}"
    if _counts_something_else(figure, original) and not _is_renamed(figure, original, claim):
        return f"{figure.name} counts something else in the source, which says {original.clause}"
    return None


def counts_a_name(figure: Figure, original: Figure) -> bool:
    """As "1,040 returns" does of "Form 1040 returns". Those may still be called "1040 returns"."""
    name = [word for word in original.line.before(original.word) if word.text.istitle()]
    is_a_count = figure.quantity.kind == "count" and bool(figure.counted)
    is_a_code = figure.word.text == original.word.text and figure.quantity.value > 99
    is_kept = shared(name, figure.around(2)) or (is_a_code and figure.quantity.bound == "exact")
    return original.quantity.kind == "label" and bool(name) and is_a_count and not is_kept


def distortion(figure: Figure, original: Figure, claim: Claim) -> str | None:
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
    is_a_particle = any(word.stem in ("turn", "watch", "took", "take") for word in before[:1])
    # "Marked papers over two summers" says when. After a verb, "over" can only mean more.
    follows_a_noun = any(w.is_content and not (w.is_verb or w.opens_sentence) for w in before[:1])
    is_small = ours.text.isalpha() and figure.line.previous(figure.word) == "over"
    is_a_time = any(word.stem_in("periods", "seasons") for word in figure.counted[-1:])
    may_span = claim.is_upheld and is_small and (follows_a_noun or is_a_time)
    if exceeds and ours.measures and not (during or spread or is_a_particle or may_span):
        return f"claims more than {theirs.text}"
    if _drops_a_bound(figure, original, claim):
        return f"states {theirs.text} as exact, and drops the word before it"
    if _changes_period(figure, original) and not (claim.is_upheld and theirs.per_year is None):
        return f"gives {ours.text} for another period"
    if {figure.preposition, original.preposition} in ({"by", "to"}, {"by", "from"}):
        return f"confuses a change of {ours.text} with a level of {ours.text}"
    if figure.direction * original.direction < 0:
        return "moves the other way"
    return None


def _drops_a_bound(figure: Figure, original: Figure, claim: Claim) -> bool:
    """The source's "up to 400 guests" is not "400 guests"."""
    ours, theirs = figure.quantity, original.quantity
    is_exact = ours.bound == "exact" and ours.size == theirs.size
    is_hedged = _HEDGE.search(figure.line.span(figure.line.before(figure.word, 4)))
    is_a_ceiling = any(w.written_in("ceilings") for w in figure.line.after(figure.word, 3))
    if not is_exact or theirs.bound not in ("under", "about") or is_hedged or is_a_ceiling:
        return False
    if not claim.is_upheld:
        return True
    # "A 60-guest shelter" gives a size, and "within two days" is as good as "in two days".
    is_within = any(word.lower == "within" for word in original.line.before(original.word, 2))
    if is_within or figure.line.is_hyphenated(figure.word) or "-" in ours.text:
        return False
    # An estimate may lose its "about", unless it has lost both its noun and its period too.
    is_the_same = not (figure.counted and original.counted) or figure.counts_as(original)
    return theirs.bound == "under" or not (is_the_same or ours.per_year == theirs.per_year)


def _changes_period(figure: Figure, original: Figure) -> bool:
    ours, theirs = figure.quantity.per_year, original.quantity.per_year
    is_all_day = figure.quantity.value == 24 and figure.quantity.unit is not None and ours == 365
    if ours is None or ours == theirs or is_all_day:
        return False
    period = [word for word in figure.line.after(figure.word, 7) if word.stem_in("periods")]
    if theirs is None:
        return ours > 1 and bool(period) and period[0] not in original.backs(figure)
    return True


def _true_end(figure: Figure, original: Figure, claim: Claim) -> Figure | None:
    """The 9 of "from 14 weeks to 9", where the text ends that change on another line's number."""
    if not (starts := _other_ends(figure)) or _other_ends(original):
        return None
    others = (each for each in figures_of(claim.cited) if each.line is not original.line)
    return next(
        (x for x in others if (ends := _other_ends(x)) and states(starts[0], ends[0])), None
    )


def _other_ends(figure: Figure) -> list[Quantity]:
    """Of each change in its line that it is one end of."""
    changes = (each.operands for each in derivations(figure.line.text) if each.how == "change")
    ends = (end for both in changes if figure.quantity in both for end in both)
    return [end for end in ends if end != figure.quantity]


def _displaced(figure: Figure, original: Figure, claim: Claim) -> Figure | None:
    """The number that the source has between the very same words, as in "plans for 40 students",
    or for the very same thing, when the equal one shares nothing else with the text.
    """
    if _follows_the_same(figure, original):
        return None
    used = [each.quantity for each in figures(figure.line)]
    others = figures_of(claim.cited if claim.is_summary else claim.position)
    rivals = (
        each
        for each in others
        if figure.quantity.measures
        and figure.counts_as(each)
        and (_is_unrelated(figure, original) or _follows_the_same(figure, each))
        and not any(states(quantity, each.quantity) for quantity in used)
        and not _are_ends_of_one_change(each, original)
        and not (
            original.is_bare
            and each.line is original.line
            and each.word.index < original.word.index
        )
    )
    return next(rivals, None)


def _is_unrelated(figure: Figure, original: Figure) -> bool:
    return original.backs(figure).isdisjoint(content(figure.clause.words))


def _follows_the_same(a: Figure, b: Figure) -> bool:
    return bool(a.governor and b.governor and a.governor.stem == b.governor.stem)


def _rival(figure: Figure, original: Figure, claim: Claim) -> Figure | None:
    """Another of the position's numbers that fits this place in the text better."""
    # Where the source has no noun, or just "people", only a model can tell what it counts.
    is_broad = bool(original.counted) and all(w.stem_in("people") for w in original.counted)
    is_reworded = claim.is_upheld and not (claim.is_summary and _is_unrelated(figure, original))
    if is_reworded and (original.is_bare or is_broad):
        return None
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
    # Whether the text's noun is another name for the one or for the other is a matter of wording.
    if is_reworded and (figure.counted or figure.quantity.kind == "count"):
        rivals = [
            x for x in rivals if figure.counts_as(x) or shared(figure.counted[-1:], x.counted)
        ]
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
        near = one.around(3)
        linked = any(word.lower == "of" for word in near)
        return {word.quantity.value for word in near if word.quantity and linked}

    return not original.counted and bool(pair(figure) & pair(original))


def _part_taken_for_whole(figure: Figure, original: Figure) -> Figure | None:
    """From "wrote 25 grants; 15 were funded", the 25 may not be called funded, or won."""
    used = [each.quantity for each in figures(figure.line)]
    for part in figures(original.line):
        # "Confirmed 7 of 20 genes" is not "confirmed 20 genes".
        is_of_it = part.word.index + 2 == original.word.index and original.preposition == "of"
        if is_of_it and part.is_bare and len(used) == 1 and _takes_the_place_of(part, figure):
            return part
        is_later = part.word.index > original.word.index
        is_smaller = part.quantity.kind == "count" and part.quantity.value < original.quantity.value
        is_unused = not any(states(each, part.quantity) for each in used)
        if is_later and is_smaller and is_unused and _is_said_of_the_part(figure, part):
            return part
    return None


def _is_said_of_the_part(figure: Figure, part: Figure) -> bool:
    """Whether the text says of the whole what the source says only from the part on."""
    line = part.line
    if part.quantity.unit or (part.counted and part.preposition != "including"):
        return False
    verb = [word for word in line.before(part.word) if word.is_verb]
    theirs = content((*verb, *line.rest_of_phrase(part.word, through=("of", "with"))))
    theirs = [word for word in theirs if word not in part.counted]
    earlier = content(word for word in line.words[: part.word.index] if word not in verb)
    said = content(
        (*figure.line.before(figure.word, 2), *figure.line.rest_of_phrase(figure.word, ("with",)))
    )
    new = [word for word in said if not shared([word], earlier)]
    is_a_success = any(word.stem_in("succeeding") for word in theirs)
    return bool(shared(new, theirs)) or (is_a_success and any(w.stem_in("succeeding") for w in new))


def _takes_the_place_of(part: Figure, figure: Figure) -> bool:
    """Whether each is the object of the verb that opens its line."""
    is_first = part.word.index == 1 and len(content(figure.line.before(figure.word, 9))) == 1
    return is_first and part.line.words[0].is_verb and figure.preposition != "of"


def _has_its_neighbours(original: Figure, figure: Figure) -> bool:
    """Whether the original's fact has what is counted, or else the word just before."""
    clause = content(figure.clause.words)
    before = [word for word in clause if word.index < figure.word.index][-1:]
    return not original.backs(figure).isdisjoint(figure.counted or before)


def _could_replace(rival: Figure, original: Figure, figure: Figure) -> bool:
    ours, theirs = figure.quantity, rival.quantity
    has_unit = (bool(ours.unit), bool(original.quantity.unit))
    kind = original.quantity.kind if ours.bound == "vague" else ours.kind  # "millions" of what?
    alike = kind == theirs.kind and bool(theirs.unit) in has_unit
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
    # The top of "6-8 patients" counts what the bottom does.
    if rival.line is original.line and rival.line.text[theirs.end : original.word.start] == "-":
        return False
    is_used = any(states(each.quantity, theirs) for each in figures(figure.line))
    if is_used and not shared(figure.counted, rival.counted):
        return False
    common = rival.backs(figure) & set(content(figure.clause.words))
    return rival.line is original.line or bool(common - set(figure.counted)) or len(common) > 1


def _are_ends_of_one_change(a: Figure, b: Figure) -> bool:
    return a.line is b.line and b.quantity in _other_ends(a)


def _counts_something_else(figure: Figure, original: Figure) -> bool:
    if not figure.quantity.measures or _counts_the_same_team(figure, original):
        return False
    backed = original.backs(figure)
    if _has_unit_of(figure, original) or _has_unit_of(original, figure):
        return False
    if original.is_bare and any(w.stem_in("bosses") for w in {*figure.counted[-1:]} - backed):
        return True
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


def _counts_the_same_team(figure: Figure, original: Figure) -> bool:
    """The 30 of "in charge of 18 pickers, up to 30 at Christmas" are people too."""
    earlier = [each for each in figures(original.line) if each.word.index < original.word.index]
    is_a_team = any(is_person(word) for each in earlier[-1:] for word in each.counted[-1:])
    says_people = [word.lower for word in figure.counted] in (["people"], ["staff"])
    is_led = all(_LEADS.search(each.line.text, 0, each.word.start) for each in (figure, original))
    return original.is_bare and is_a_team and says_people and is_led


def _is_renamed(figure: Figure, original: Figure, claim: Claim) -> bool:
    """What is counted may get another name: "six vacant properties" for empty homes, or in a
    summary "25 patients" for dogs and cats. Not that of what another number counts, or of a rank.
    """
    things = (figure.counted or figure.measured)[-1:]
    rivals = figures(original.line) if claim.is_upheld else figures_of(claim.position)
    others = (word for each in rivals for word in each.counted[-1:])
    is_taken = not {word.stem for word in things}.isdisjoint(word.stem for word in others)
    is_about_it = not original.backs(figure).isdisjoint(figure.line.content)
    is_rank = any(word.stem_in("bosses") for word in things)
    if is_taken or is_rank:
        return False
    # "80 seconds" is no other name for 80 cars, nor is "dozens of clients" for 36 beds.
    is_a_measure = figure.quantity.unit and not original.quantity.unit
    is_a_guess = figure.quantity.bound == "vague" and original.quantity.kind == "count"
    may_be_renamed = not (is_a_measure or is_a_guess)
    if (claim.is_summary and is_about_it) or (claim.is_upheld and may_be_renamed):
        return True
    # One trade is as close to the next as to its own other name, so people must be in the resume.
    is_unknown = any(is_person(word) and word not in claim.backed for word in things)
    ours, theirs = (f.line.span(f.line.rest_of_phrase(f.word)) for f in (figure, original))
    return bool(claim.closeness and not is_unknown and claim.closeness(ours, theirs) >= _SAME_THING)


def _has_unit_of(figure: Figure, other: Figure) -> bool:
    """As "80 flight hours" has that of "80 hours"."""
    unit = other.word.lower.split()[1:] if other.quantity.unit and not figure.quantity.unit else []
    return any(word.lower in unit for word in figure.line.after(figure.word, 3))
