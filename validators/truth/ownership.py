"""A text may not inflate the person's part in the work, its reach, or how far it got."""

import re
from collections.abc import Iterator

from validators.rule import rule
from validators.truth.claim import Claim, Passage
from validators.truth.command import (
    acted,
    commands,
    commands_it_elsewhere,
    commands_somewhere,
    has_no_people,
    has_same,
    heads_their_own,
    is_the_models_call,
    is_their_job,
    manages_people,
    only_minds,
    opens_with_one_of,
    own_verb,
)
from validators.truth.movement import shows_change
from validators.truth.parsed_text import Word, Words, content, is_person
from validators.truth.scope import widened_scopes
from validators.truth.shared_work import keeps_share, only_helped, opens_with, retells, share_in
from validators.truth.source import shared, source
from validators.truth.stages import overstated_stage
from validators.truth.vocabulary import pattern

_UNEARNED = "claims a lead that the source does not"
_HAS_REPORTS = re.compile(
    r"(?im)\breport\w* to me|(?:^(?:first )?|\bas )line.manager (?:for|of|to) "
)
_REPORTS = re.compile(r"(?i)\b(?:direct reports?|line.manag(?:e[ds]?|ing|ement))\b")


@rule("ownership", "truth", "G17")
def ownership(claim: Claim) -> Iterator[str]:
    """No promotion: helped to led, member to head, proposed to implemented, one team to
    company-wide, pilot to rollout.

    Bad: "Led the firm-wide audit", from "Assisted with the audit"
    Good: "Supported the audit", from the same fact
    """
    for clause in claim.text.clauses:
        if (origin := _origin(clause, claim)) and (fault := _promotion(clause, origin, claim)):
            yield f"{fault}; the source says {Passage(origin.line, origin.line.words)}"
        elif (
            not origin
            and (word := own_verb(clause, "commanding", claim))
            and not (commands_somewhere(claim) or is_the_models_call(word, claim))
        ):
            yield f'"{word.text}" {_UNEARNED}{claim.source_note(clause)}'
    for words in _ranks(claim):
        says = claim.source_note(words)
        yield f"{claim.text.quote(words)} is a rank that {claim.where} lacks{says}"
    for found in pattern("alone").findall(claim.text.text):
        is_alone = pattern("alone", "lone").search(f"{claim.cited.text}\n{claim.setting.text}")
        if not (is_alone or (claim.is_upheld and found == "myself")):
            yield f'"{found}" claims a sole credit that the source does not; drop it'
    if (word := _self_credit(claim)) and word not in claim.from_cited:
        yield f'"{word.text}" claims a sole credit that the source does not; drop it'
    if (found := _REPORTS.search(claim.text.text)) and not _has_staff(claim):
        yield f'"{found[0]}" claims staff that the source does not; drop it'
    for words in widened_scopes(claim):
        says = claim.source_note(claim.text.clause_of(words[0]))
        yield f"{claim.text.quote(words)} widens the scope{says}"


def _self_credit(claim: Claim) -> Word | None:
    """A "personally" that is said of shared work, or of a change that had other causes too."""
    word = next((word for word in claim.text.words if word.lower == "personally"), None)
    origin = word and claim.origin(claim.text.clause_of(word))
    if not (word and origin):
        return None
    is_shared = share_in(origin) or any(each.lower == "with" for each in origin.line.words)
    is_a_result = shows_change(origin.line) and not claim.text.next(word).endswith("ing")
    return word if is_shared or is_a_result else None


def _has_staff(claim: Claim) -> bool:
    reports = _HAS_REPORTS.search(claim.position.text)
    openers = (line.words[0] for line in claim.cited.lines if any(map(is_person, line.words)))
    leads = any(word.stem_in("commanding", "running") for word in openers)
    return bool(reports or _REPORTS.search(claim.position.text)) or leads


def _origin(clause: Words, claim: Claim) -> Passage | None:
    """The cited clause that this one rewrites, judged by the verb's object where it can be."""
    if same := _with_its_verb(clause, claim):
        return same
    action = [clause[0], *claim.text.rest_of_phrase(clause[0], through=("of",))]
    told = content(action)
    for line in claim.cited.lines:
        # A trade's name may share no word with the deed: "leads service" for running the pass.
        own = source(line.text)
        if len(told) > 1 and (own.names(claim.text) - own.spells(claim.text)).issuperset(told):
            return Passage(line, line.clauses[0])
    is_telling = sum(word in claim.named for word in told[1:]) > 1
    return claim.origin(action if is_telling else clause)


def _with_its_verb(clause: Words, claim: Claim) -> Passage | None:
    """A cited clause that opens on the same verb. To lend a command, it must fit best too."""
    verb, *rest = content(clause) or clause
    passages = [Passage(line, each) for line in claim.cited.lines for each in line.clauses]
    rivals = passages if verb.stem_in("commanding", "running") else []
    least = max((1, *(len(shared(rest, passage.words)) for passage in rivals)))
    same = (p for p in passages if any(word.stem == verb.stem for word in content(p.words)[:1]))
    return next((p for p in same if verb.is_verb and len(shared(rest, p.words)) >= least), None)


def _promotion(clause: Words, origin: Passage, claim: Claim) -> str | None:
    sentence = origin.line.sentence_of(origin.words[0])
    so_far = Passage(origin.line, [w for w in sentence if w.index <= origin.words[-1].index])
    share = share_in(origin)
    command = own_verb(clause, "commanding", claim)
    lead = command or own_verb(clause, "running", claim)
    opening = Passage(origin.line, origin.line.clauses[0])
    # In "Led the move. Saves $1M", the later sentence is about the same deed.
    is_same_deed = lead and lead.stem == opening.words[0].stem and not acted(origin)
    is_earned = lead and (is_same_deed or (not share and commands_it_elsewhere(lead, claim)))
    is_earned = is_earned or (lead and heads_their_own(lead, origin, claim))
    if lead and not (is_earned or has_same(lead, origin) or only_minds(lead, origin, claim)):
        if _takes_over(lead, origin, claim):
            return f'"{lead.text}" turns a share in the work into charge of it'
        if is_the_models_call(lead, claim):
            return overstated_stage(clause, origin, claim)
        command = command if lead.opens_sentence or not lead.lower.endswith("ing") else None
        if not commands(so_far) and (
            not is_their_job(lead, claim)
            if manages_people(lead, claim) and not opens_with_one_of("tending", origin)
            else command and not opens_with_one_of("hosting", origin)
        ):
            return f'"{lead.text}" {_UNEARNED}'
    is_theirs = lead and claim.is_upheld and has_same(lead, origin)
    if lead and not is_theirs and manages_people(lead, claim) and has_no_people(origin, claim):
        return f'"{lead.text}" claims staff that the source does not'
    is_firm = not claim.is_upheld or only_helped(origin)
    if share and is_firm and not keeps_share(clause, claim) and retells(clause, origin, claim):
        return f'{claim.text.quote(clause)} drops "{share}" and takes the whole credit'
    word = own_verb(clause, "deciding", claim)
    if (
        word
        and word not in claim.from_cited
        and not (claim.is_upheld and opens_with_one_of("ruling", origin))
    ):
        return f'"{word.text}" claims a decision that the source does not'
    return overstated_stage(clause, origin, claim)


def _takes_over(verb: Word, origin: Passage, claim: Claim) -> bool:
    """Whether the source has a share in this work. "Work with 25 adults" may be a whole job."""
    serves = any(word.stem_in("served") for word in origin.words[:5])
    is_the_job = claim.is_upheld and serves and verb.stem_in("minding")
    return bool(share_in(origin) or (opens_with("cooperating", origin) and not is_the_job))


def _ranks(claim: Claim) -> Iterator[Words]:
    for word in claim.text.content:
        if not word.written_in("ranks"):
            continue
        phrase = claim.text.phrase_of(word)
        held = word.stem in claim.setting.stems or any(
            each.stem == word.stem
            and not share_in(Passage(line, line.clause_of(each)))
            and line.phrase_of(each)[0].lower not in ("for", "with", "to", "under")
            for line in claim.cited.lines
            for each in line.words
        )
        if phrase[0].lower == "as" and not held and not commands_somewhere(claim):
            yield phrase
