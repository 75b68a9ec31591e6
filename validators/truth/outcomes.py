"""Results that the source does not report, or reports the other way round."""

import re
from collections.abc import Iterator

from validators.truth.claim import Claim, Finding, quoted
from validators.truth.levels import PRAISE
from validators.truth.movement import Change, changes, moves, shows_change
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name
from validators.truth.source import shared, source
from validators.truth.vocabulary import opposites, pattern

_INVENTED = "is a result that the source does not report"
_HOW_OFTEN = "says how often, and the source does not"
_EACH_YEAR = re.compile(r"(?i)\b(?:each|every) (?:spring|summer|autumn|fall|winter)\b")
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d ?a\.?m\b|\b(?:[Ss]tart|[Oo]pen)\w* at\b|\bat (?:close|open)")


def invented_changes(claim: Claim) -> Iterator[Finding]:
    for change in changes(claim.text):
        if not _is_reported(change, claim):
            yield change.words, _INVENTED


def _is_reported(change: Change, claim: Claim) -> bool:
    if claim.is_summary and not change.word.is_verb and change.word in claim.named:
        return True
    if claim.is_summary and (_is_career_move(change.word, claim) or _is_a_skill(change, claim)):
        return True
    subject = [w for w in change.subject if not w.stem_in("up", "down", "better")]
    own = change.word.stem in claim.cited.stems
    lines = [line for line in claim.cited.lines if own or shows_change(line)]
    if not lines:
        is_action = change.word.opens_sentence or not change.word.is_verb
        is_action |= claim.text.next(change.word) in ("it", "them")
        is_a_change_of_it = change.direction == 0 or change.word.lower.startswith("exten")
        reworks = is_a_change_of_it and claim.cited.has("reworking")
        fair = reworks or change.word in claim.from_cited
        return is_action and fair and all(w in claim.backed or w.role == "plain" for w in subject)
    backed = source(*(line.text for line in lines)).backs(claim.text)
    clause = claim.text.clause_of(change.word)
    if any(word.quantity for word in clause if word.index >= change.word.index - 1):
        return all(w.role == "plain" for w in subject) or not claim.backed.isdisjoint(subject)
    specific = [word for word in subject if word.role == "specific"]
    if specific:
        return specific[-1] in backed or sum(w in backed for w in subject) * 2 > len(subject)
    return change.word.opens_sentence or not subject or any(word in backed for word in subject)


def _is_a_skill(change: Change, claim: Claim) -> bool:
    """As in "meat cutting experience", and "skilled in setup reduction" where setups were cut."""
    is_a_noun = change.word.lower.endswith(("ion", "ment")) and change.word in claim.from_cited
    return is_a_noun or any(word.stem_in("summary words") for word in claim.text.after(change.word))


def _is_career_move(verb: Word, claim: Claim) -> bool:
    """As in "rising from Server to General Manager"."""
    titles = source(*(position.title for position in claim.resume.positions)).backs(claim.text)
    is_move = claim.text.next(verb) in ("from", "to", "through", "into")
    return is_move and not titles.isdisjoint(claim.text.next_phrase(verb))


def invented_merits(claim: Claim) -> Iterator[Finding]:
    for word in claim.text.content:
        if (word.written_in("merits") and word in claim.new) or (
            word.written_in("esteem") and _is_unsaid(word, claim)
        ):
            yield [word], _INVENTED
    # "Without a missed deadline" is a clean record, which the source must have too.
    for word in (word for word in claim.text.words if word.lower == "without"):
        if not pattern("negations", "absence").search(claim.cited.text):
            yield [word, *claim.text.rest_of_phrase(word)], _INVENTED
    for match in pattern("feats").finditer(claim.text.text):
        words = claim.text.between(*match.span())
        is_told = claim.from_cited.issuperset(content(words) or words)
        if not (is_told or pattern("feats").search(claim.cited.text)):
            yield words, _INVENTED


def _is_unsaid(esteem: Word, claim: Claim) -> bool:
    is_a_price = claim.text.next(esteem) in ("at", "over", "above", "up")
    return not (is_a_price or esteem in claim.backed or claim.cited.has("esteem"))


def invented_habits(claim: Claim) -> Iterator[Finding]:
    """As in "every weekend" and "regularly", where the source does not say how often."""
    idioms = pattern("no habit").finditer(claim.text.text)
    idle = {word for found in idioms for word in claim.text.between(*found.span())}
    return (finding for finding in _habits(claim) if idle.isdisjoint(finding[0]))


def _habits(claim: Claim) -> Iterator[Finding]:
    text = claim.text
    for match in pattern("habitually").finditer(text.text):
        words = text.between(*match.span())
        origin = claim.origin([*words, *text.rest_of_phrase(words[-1])])
        if not any(map(_tells_a_habit, [origin.line] if origin else claim.cited.lines)):
            yield words, _HOW_OFTEN
    for word in (word for word in text.words if word.lower in ("regular", "routine", "ongoing")):
        origin = claim.origin(text.rest_of_phrase(word))
        if origin and (seldom := pattern("seldom").search(origin.line.text)):
            yield [word], f"stands in place of {quoted(seldom[0])}"
    if any(word.quantity and word.quantity.per_year for word in text.words):
        return
    says_when = any(map(_tells_a_habit, claim.cited.lines)) or claim.cited.has("periods", "days")
    for word in (w for w in text.content if w not in claim.from_cited and not is_name(w)):
        is_each = text.previous(word) in ("every", "each") and word.stem_in("periods", "days")
        is_weekday = word.lower.startswith("week") and claim.cited.has("days")
        is_yearly = word.lower in ("year", "annual") and _EACH_YEAR.search(claim.cited.text)
        is_added = is_each and not (is_weekday or is_yearly)
        is_added = is_added or (_is_periodic(word) and not says_when)
        if is_added and not (claim.is_upheld and _may_be_told(word, claim)):
            yield [*text.before(word, int(is_each)), word], _HOW_OFTEN


def _may_be_told(period: Word, claim: Claim) -> bool:
    """Whether the source may mean it: "each morning" for "at 5:30", or "weekly ordering" where
    another line has both words.
    """
    if period.lower in ("morning", "shift") and _TIME_OF_DAY.search(claim.cited.text):
        return True
    said = content((*claim.text.before(period), *claim.text.after(period)))
    lines = (line for line in claim.position.lines if _tells_a_habit(line))
    backing = (source(line.text).names(claim.text) for line in lines)
    return any(period in backed and not backed.isdisjoint(said) for backed in backing)


def _tells_a_habit(line: ParsedText) -> bool:
    is_periodic = any(w.lower in ("every", "each") or _is_periodic(w) for w in line.words)
    is_a_rate = any(word.quantity and word.quantity.per_year for word in line.words)
    return is_periodic or is_a_rate or bool(pattern("habitually", "much").search(line.text))


def _is_periodic(word: Word) -> bool:
    return word.written_in("periods") and word.lower.endswith("ly")


def denials(claim: Claim) -> Iterator[Finding]:
    """As in "never built it", where the source denies nothing."""
    if pattern("negations").search(claim.cited.text):
        return
    for word in (word for word in claim.text.words if word.lower in ("no", "not", "never")):
        denied = content(claim.text.rest_of_phrase(word))
        is_of_another = any(w.written_in("asking") for w in claim.text.before(word, 4))
        if not is_of_another and any(each.is_verb and each in claim.named for each in denied[:1]):
            yield [word, *denied], "denies what the source states"


def affirmations(claim: Claim) -> Iterator[Finding]:
    """As in "fluent Welsh", where the source has that word only in "not fluent"."""
    for word in claim.text.content:
        if _is_denied(word, claim.text) or not (PRAISE.match(word.text) or word.stem_in("earned")):
            continue
        uses = [(w, line) for line in claim.cited.lines for w in line.words if w.stem == word.stem]
        if uses and all(_is_denied(*use) for use in uses):
            yield [word], "states what the source denies"


def _is_denied(word: Word, line: ParsedText) -> bool:
    before = [each.lower for each in line.before(word, 2)]
    return before[-1:] in (["not"], ["never"]) or before == ["not", "yet"]


def reversals(claim: Claim) -> Iterator[Finding]:
    theirs = [move for line in claim.cited.lines for move in moves(line)]
    for move in moves(claim.text):
        straight = [_overlap(move.origin, m.origin) + _overlap(move.goal, m.goal) for m in theirs]
        crossed = [_overlap(move.origin, m.goal) + _overlap(move.goal, m.origin) for m in theirs]
        if max(crossed, default=0) > max([*straight, 1]):
            words = sorted([*move.origin, *move.goal], key=lambda word: word.index)
            yield words, "swaps before and after"
    reported = [change for line in claim.cited.lines for change in changes(line)]
    for change in changes(claim.text):
        ways = {
            each.direction
            for each in reported
            if _overlap(change.subject, each.subject) * 2 > len(change.subject)
        }
        if change.direction and ways == {-change.direction}:
            yield change.words, "moves the other way"


def _overlap(words: Words, others: Words) -> int:
    return len({word.stem for word in words} & {word.stem for word in others})


def contradictions(claim: Claim) -> Iterator[Finding]:
    """Finds "daily" for the source's "weekly", "outbound" for its "inbound"."""
    written = {word.stem for word in claim.text.words}
    # A rate's period is judged with its number.
    has_a_rate = any(word.quantity and word.quantity.per_year for word in claim.text.words)
    for word in claim.text.content:
        is_known = word in claim.from_cited or word.stem in claim.setting.terms
        if is_known or (has_a_rate and word.lower in ("week", "month", "year")):
            continue
        for line in claim.cited.lines:
            for other in line.content:
                neighbours = content((*line.before(other), *line.after(other, 2)))
                ours = content((*claim.text.before(word), *claim.text.after(word, 2)))
                if other.stem in opposites(word.stem) - written and shared(ours, neighbours):
                    yield [word], f"stands in place of {quoted(other.text)}"
