"""What the user says they have not done stays unsaid."""

import re
from collections.abc import Iterator

from validators.rule import rule
from validators.truth.claim import Claim, quoted
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name, parse
from validators.truth.source import Source, source

_TURNS = frozenset({"but", "only", "just", "except", "though", "although", "beyond", "because"})
_NO_STAFF = re.compile(
    r"direct reports|(?:people|line|staff|team)[- ]manage|supervis|(?:a|the) manager\b"
    r"|(?:manag|lead|led)\w* (?:\w+ )?(?:people|staff|teams?|anyone|others|employees)",
    re.IGNORECASE,
)


@rule("limitation-respected", "truth", "G5")
def limitation_respected(claim: Claim) -> Iterator[str]:
    """Nothing that the position's stated limitations deny, or that a cited fact itself denies.

    Bad: "Administered Salesforce", with the limitation "Did not administer Salesforce"
    Good: "Logged calls in Salesforce", with the same limitation
    """
    for limitation in map(parse, claim.limitations):
        for denied in _denials(limitation):
            if _asserts(denied, limitation, claim) or _claims_staff(denied, limitation, claim):
                says = quoted(limitation.text)
                yield f"{limitation.quote(denied)} is ruled out by the limitation {says}"
    if not any(word.written_in("negations") for word in claim.text.words):
        for line in claim.cited.lines:
            for word in line.words:
                denied = content(line.rest_of_phrase(word, through=("to",)))
                negates = word.lower in ("not", "never") or word.lower.endswith("n't")
                if negates and denied and _drops_negation(denied, word, line, claim):
                    yield f"{line.quote(denied)} is denied by the source, {quoted(line.text)}"


def _drops_negation(denied: Words, negation: Word, line: ParsedText, claim: Claim) -> bool:
    # In "find why radiators aren't heating", it is not the person who did not.
    is_of_another = any(w.written_in("asking") for w in line.before(negation, 5))
    if line.next(negation) in ("only", "just") or (claim.is_upheld and is_of_another):
        return False
    affirmed = {word.stem for word in line.content if word not in denied}
    wanted = {word.stem for word in denied} - affirmed
    return denied[0].is_verb and bool(wanted) and wanted <= source(claim.text.text).stems


def _denials(limitation: ParsedText) -> Iterator[Words]:
    """Each thing denied: "No SAP or Oracle experience" denies two."""
    cues = [word for word in limitation.words if word.written_in("denials")]
    if not cues and 0 < len(limitation.content) <= 3:
        yield limitation.content
    for cue in cues:
        sentence = limitation.sentence_of(cue)
        items: list[list[Word]] = [[]]
        for word in (each for each in sentence if each.index > cue.index):
            gap = limitation.text[limitation.words[word.index - 1].end : word.start]
            if (
                word.lower in _TURNS
                or re.search(r"[(—]|\s[-–]\s", gap)
                or (word.after_pause and word.is_verb)
            ):
                break
            if word.after_pause or word.lower in ("or", "nor", "and") or "/" in gap:
                items.append([])
            items[-1].append(word)
        subject = [word for word in sentence if word.index < cue.index]
        found = [each for each in map(_substance, items) if each]
        yield from found or filter(None, [_substance(subject)])


def _substance(words: Words) -> Words:
    return [word for word in content(words) if not word.stem_in("hedges")]


def _asserts(denied: Words, limitation: ParsedText, claim: Claim) -> bool:
    def shown(evidence: Source) -> set[Word]:
        loose = evidence.backs(limitation) if len(denied) > 1 else set()
        return set(denied) & (evidence.names(limitation) | {w for w in loose if not is_name(w)})

    ours, cited = shown(source(claim.text.text)), set(denied) & claim.cited.names(limitation)
    exact = set(denied) & source(claim.text.text).names(limitation)
    added = (exact - cited) | (ours - shown(claim.cited))
    return bool(added) and len(ours) * 3 >= len(denied) * 2


def _claims_staff(denied: Words, limitation: ParsedText, claim: Claim) -> bool:
    """The limitation "no direct reports" denies "managed a team" without sharing a word."""
    if not _NO_STAFF.search(limitation.span(limitation.sentence_of(denied[0]))):
        return False
    return any(
        word.written_in("commanding", "running")
        and word.stem not in claim.cited.stems
        and any(each.stem_in("staff") for each in claim.text.rest_of_phrase(word, through=("of",)))
        for word in claim.text.words
    )
