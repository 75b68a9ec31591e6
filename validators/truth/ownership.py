"""No promotion: of the person's part in the work, of its reach, or of how far it got."""

import re
from collections.abc import Iterator

from validators.rule import rule
from validators.truth.claim import Claim, Passage
from validators.truth.source import akin, shared, source
from validators.truth.vocabulary import pattern
from validators.truth.wording import Word, Words, content


@rule("ownership", "truth", "G17")
def ownership(claim: Claim) -> Iterator[str]:
    """No promotion: helped to led, member to head, proposed to implemented, one team to
    company-wide, pilot to rollout.

    Bad: "Led the firm-wide audit", from "Assisted with the audit"
    Good: "Supported the audit", from the same fact
    """
    for clause in claim.text.clauses:
        if (origin := claim.origin(clause)) and (fault := _promotion(clause, origin, claim)):
            yield f"{fault}; the source says {Passage(origin.line, origin.line.words)}"
        elif not origin and (word := _command(clause, claim)) and not claim.cited.has("in command"):
            yield f'"{word.text}" claims a lead that the source does not{claim.says(clause)}'
    for words in _ranks(claim):
        yield f"{claim.text.quote(words)} is a rank that {claim.where} lacks{claim.says(words)}"
    for words in _reaches(claim):
        yield f"{claim.text.quote(words)} widens the scope{claim.says(claim.text.clause_of(words[0]))}"


def _promotion(clause: Words, origin: Passage, claim: Claim) -> str | None:
    sentence = origin.line.sentence_of(origin.words[0])
    so_far = Passage(origin.line, [w for w in sentence if w.index <= origin.words[-1].index])
    share = _share(origin)
    command = _command(clause, claim)
    lead = command or _verb(clause, "running", claim)
    if lead and not _has_same(lead, origin):
        if share or _opens_with("cooperating", origin):
            return f'"{lead.text}" turns a share in the work into charge of it'
        if not _commands(so_far, claim) and (_rules_people(lead, claim) or (command and not _hosts(origin))):
            return f'"{lead.text}" claims a lead that the source does not'
    if share and not _keeps_share(clause, origin, claim):
        return f'{claim.text.quote(clause)} drops "{share}" and takes the whole credit'
    if (word := _verb(clause, "deciding", claim)) and word not in claim.from_cited:
        return f'"{word.text}" claims a decision that the source does not'
    return _overstated_stage(clause, origin, claim)


def _verb(clause: Words, kind: str, claim: Claim) -> Word | None:
    """A verb of this kind that has the resume's owner as its subject."""
    for word in clause:
        if not word.written_in(kind):
            continue
        before, after = claim.text.before(word), claim.text.after(word)
        own = word.after_pause or all(w.role == "joint" or w.lower in ("i", "took", "also") or w.lower.endswith("ly") for w in before)
        passive = any(w.lower in ("to", "by") for w in after) or any(w.lower == "that" for w in before)
        if own and not passive and (word.lower != "lead" or word.opens_sentence):
            return word
    return None


def _command(clause: Words, claim: Claim) -> Word | None:
    return _verb(clause, "commanding", claim)


def _has_same(word: Word, origin: Passage) -> bool:
    """The source uses the verb itself, and not of someone whom the person helped."""
    same = [each for each in origin.words if each.stem == word.stem]
    if _share(origin):
        return any(each.index <= origin.words[0].index + 1 for each in same)
    return any(each.is_verb or each.after_pause for each in same)


def _commands(passage: Passage, claim: Claim) -> bool:
    """Whether the passage puts its author in charge. "The manager" is someone else."""
    return any(
        word.among("in command")
        and not any(w.lower in ("the", "my", "our") for w in passage.line.before(word))
        for word in passage.words
    )


def _hosts(origin: Passage) -> bool:
    return any(word.among("hosting") for word in content(origin.words)[:2])


def _rules_people(verb: Word, claim: Claim) -> bool:
    governed = content(claim.text.rest_of_phrase(verb))
    return bool(governed) and (governed[-1].among("staff") or _names_people(governed[-1]))


def _names_people(word: Word) -> bool:
    return word.lower.endswith(("ers", "ors", "ists", "ians")) and not word.among("served", "not people")


def _opens_with(kind: str, origin: Passage) -> re.Match[str] | None:
    found = pattern(kind).search(origin.text)
    return found if found and len(origin.text[: found.start()].split()) <= 2 else None


def _share(origin: Passage) -> str | None:
    """The words by which the source says that the work was someone else's too."""
    found = _opens_with("assisting", origin)
    if not found:
        anywhere = (each[0] for each in pattern("assisting").finditer(origin.text))
        return next((each for each in anywhere if each.lower().startswith("under")), None)
    start = origin.words[0].start + found.end()
    helped = [word for word in origin.words if word.start >= start][:3]
    serves = any(word.among("served") for word in helped) and helped[0].role != "joint"
    is_noun = any(word.lower in ("desk", "center", "centre") for word in helped[:1])
    return None if is_noun or (serves and found[0].lower().startswith(("help", "assist"))) else found[0]


def _keeps_share(clause: Words, origin: Passage, claim: Claim) -> bool:
    sentence = claim.text.sentence_of(clause[0])
    is_action = any(word.is_verb for word in clause[:2])
    if not is_action and (claim.is_summary or not clause[0].opens_sentence):
        return True
    own = source(origin.text).stems
    idle = {w for w in sentence if w.lower == "with" and w.stem in own and w.index > clause[0].index + 2}
    whole = any(w.among("wholes") and w not in claim.from_cited for w in sentence)
    return any(w.among("sharing") and w not in idle for w in sentence) and not whole


def _overstated_stage(clause: Words, origin: Passage, claim: Claim) -> str | None:
    done = [w for w in clause if w.among("done for good") and w.stem not in claim.cited.stems]
    text = claim.text.words
    for stage, fault in (("tentative", "was only proposed"), ("trial", "was only a trial")):
        marks = [word for word in origin.words if word.among(stage)]
        if stage == "tentative":
            marks = [word for word in marks if word in content(origin.words)[:1]]
        if done and marks and not shared(text, marks) and not any(w.among(stage) for w in text):
            return f'"{done[0].text}" presents as done what {fault}'
    return None


def _ranks(claim: Claim) -> Iterator[Words]:
    for word in claim.text.content:
        if not word.written_in("ranks"):
            continue
        phrase = next(each for each in claim.text.phrases if word in each)
        held = word.stem in claim.setting.stems or any(
            each.stem == word.stem and not _share(Passage(line, line.clause_of(each)))
            for line in claim.cited.lines
            for each in line.words
        )
        is_manner = word.lower.endswith("ly") and word not in claim.from_cited
        if is_manner or (phrase[0].lower == "as" and not held and not _commands_somewhere(claim)):
            yield [word] if is_manner else phrase


def _commands_somewhere(claim: Claim) -> bool:
    passages = (Passage(line, clause) for line in claim.cited.lines for clause in line.clauses)
    return any(_commands(each, claim) and not _share(each) for each in passages)


def _reaches(claim: Claim) -> Iterator[Words]:
    text = claim.text
    for word in text.words:
        if word.written_in("reach") or (word.lower.endswith("wide") and word.lower != "wide"):
            if word not in claim.from_cited and word.stem not in claim.setting.terms and not _is_total(claim):
                yield [word]
        elif word.lower == "wide" and text.text[word.start - 1 : word.start] == "-":
            if not (_is_total(claim) or _spans(text.before(word)[0], claim)):
                yield [*text.before(word), word]
        elif word.written_in("totality", "spread") and (words := _widened(word, claim)):
            yield words


def _is_total(claim: Claim) -> bool:
    return any(
        word.lower.endswith("wide")
        or word.written_in("reach")
        or (word.written_in("totality") and any(w.among("places") for w in line.after(word, 3)))
        for line in claim.cited.lines
        for word in line.words
    )


def _spans(place: Word, claim: Claim) -> bool:
    """ "Unit-wide" is fair when the source is about the unit."""
    return place.stem in claim.cited.stems and not any(w.lower in ("one", "only") for w in claim.cited.words)


def _widened(word: Word, claim: Claim) -> Words:
    """ "Every store", "the entire company" or "all customers", where the source has fewer."""
    rest = claim.text.rest_of_phrase(word, through=("of",))[:5]
    things = content(rest)
    if not things or any(each.quantity for each in rest[:1]) or things[0].among("periods") and word.lower != "all":
        return []
    if word.lower in ("all", "every") and any(
        each.written_in("some") and shared(things, line.after(each, 4))
        for line in claim.cited.lines
        for each in line.words
    ):
        return [word, *rest]
    places = [each for each in things if each.among("places")]
    if not places or _is_total(claim):
        return []
    place = places[-1]
    many = word.lower in ("every", "each") or _is_plural(place)
    known = [each for each in (claim.cited if word.lower in ("all", "every") else claim.position).words if akin(place, each)]
    if any(_is_plural(each) or not many for each in known):
        return []
    if not many and word.written_in("spread") and not place.among("large places"):
        return []
    return [word, *rest[: rest.index(place) + 1]]


def _is_plural(word: Word) -> bool:
    return word.lower.endswith("s") and not word.lower.endswith(("ss", "us"))
