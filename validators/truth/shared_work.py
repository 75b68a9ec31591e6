"""Whether the source says that work was someone else's too, and whether a rewrite still does."""

import re
from itertools import takewhile

from validators.truth.claim import Claim, Passage
from validators.truth.parsed_text import Word, Words, content, is_person
from validators.truth.source import source
from validators.truth.vocabulary import pattern

_IN_COMPANY = re.compile(
    r"\bunder (?:the )?(?:supervision|direction|guidance)|\bas (?:part|one|a member) of\b"
    r"|\b(?:with|alongside) (?:\w+ )?(?:others?|another|colleagues?|co-?workers?|teammates?)\b"
    r"|\b(?:along|together|jointly) with\b|\b(?:as a|with the|with my) (?:pair|team|crew)\b"
)
_IN_CHARGE = re.compile(r"(?i)\b(?:responsib|accountab|in charge)")
_HEADCOUNT = re.compile(r"\bwith \d+ (?!other)\w+")
"""One who is responsible for "a store with 46 colleagues" does not share it with them."""
_OWN_DEED = re.compile(r"(?i)contribut\w+ (?!to\b)|help\w* (?:them|him|her)\b")
_SECONDING = re.compile(
    r"(?:Support(?:ed)?|Work(?:ed)? (?:with|under|alongside)) (?:the|an?|my|our) (?:\S+ ){1,3}?"
    r"(?=(?:in|on|with|to|during) )"
)
"""As in "Supported the director in renewing it", where the deed is the director's."""


def share_in(origin: Passage) -> str | None:
    """The words by which the source says that the work was someone else's too."""
    found = opens_with("assisting", origin)
    if not found:
        is_in_charge = _IN_CHARGE.search(origin.line.text, 0, origin.words[-1].end)
        text = _HEADCOUNT.sub("", origin.text) if is_in_charge else origin.text
        shared_with = _IN_COMPANY.search(text) or _SECONDING.match(text)
        return shared_with[0] if shared_with else _partner(origin) or _inherited_share(origin)
    start = origin.words[0].start + found.end()
    helped = [w for w in origin.words if w.start >= start and not w.written_in("rough")]
    helped = helped[: 4 if any(word.quantity for word in helped[:1]) else 3]
    serves = any(word.stem_in("served") for word in helped) and helped[0].role != "joint"
    is_noun = any(word.lower in ("desk", "center", "centre") for word in helped[:1])
    is_the_job = serves and found[0].lower().startswith(("help", "assist", "went", "go"))
    return None if is_noun or is_the_job else found[0]


def only_helped(origin: Passage) -> bool:
    """Whether the source says outright that the work was shared. A "with" may mean much else."""
    found = opens_with("assisting", origin)
    if not found or pattern("being present").fullmatch(found[0]):
        return False
    # One who "contributed 18 components" made them, and "helped them cook" is a job of its own.
    return not _OWN_DEED.match(origin.text, found.start())


def _partner(origin: Passage) -> str | None:
    """As in "Rewrote the policy with the HR manager"."""
    for word in origin.words[2:]:
        if word.lower == "with" and origin.line.next(word) in ("the", "my", "our"):
            other = origin.line.rest_of_phrase(word)
            if other and other[-1].written_in("bosses"):
                return origin.line.span([word, *other])
    return None


def _inherited_share(origin: Passage) -> str | None:
    """In "assisted in choosing and installing it", the help covers the installing too."""
    first, *rest = origin.words
    if first.lower == "and" and rest and rest[0].lower.endswith("ing") and first.index:
        return share_in(Passage(origin.line, origin.line.clause_of(origin.line.before(first)[0])))
    return None


def opens_with(kind: str, origin: Passage) -> re.Match[str] | None:
    found = pattern(kind).search(origin.text)
    return found if found and len(origin.text[: found.start()].split()) <= 2 else None


def retells(clause: Words, origin: Passage, claim: Claim) -> bool:
    """Whether the clause reports the fact. A summary's title may merely share words with it."""
    told = source(origin.text).backs(claim.text) - claim.setting.backs(claim.text)
    return not claim.is_summary or any(word in told for word in content(clause))


def keeps_share(clause: Words, claim: Claim) -> bool:
    after_who = filter(
        None, (claim.text.verb_after(word) for word in clause if word.lower == "who")
    )
    is_action = any(_acts(word, claim) for word in (*clause[:2], *after_who))
    if not is_action and (claim.is_summary or not clause[0].opens_sentence):
        return True
    sentence = claim.text.sentence_of(clause[0])
    companions = (
        each
        for word in (clause if claim.is_summary else sentence)
        if word.lower in ("with", "under")
        for each in claim.text.rest_of_phrase(word)
    )
    return (
        any(w.stem_in("sharing") and (w.is_verb or w.stem != "team") for w in sentence)
        or any(
            word.lower in ("within", "in", "on") and _joins_a_team(word, claim) for word in sentence
        )
        or any(is_person(word) or word.written_in("ranks") for word in companions)
        or bool(pattern("assisting", "cooperating").search(claim.text.span(sentence)))
    )


def _joins_a_team(joint: Word, claim: Claim) -> bool:
    """A comma may part its adjectives: "on a busy, two-person team"."""
    rest = takewhile(lambda word: word.role != "joint", claim.text.after(joint, 12))
    words = list(takewhile(lambda word: not word.after_pause or word.quantity, rest))
    named = words[-1:] if joint.lower == "on" else words
    return any(word.lower in ("team", "crew", "gang") for word in named)


def _acts(word: Word, claim: Claim) -> bool:
    """The "Marketing" of a summary's "Marketing Intern" names a trade, and does nothing."""
    names_a_trade = claim.is_summary and word.lower.endswith("ing")
    is_quality = word.stem_in("summary words", "earned")
    return word.is_verb and not is_quality and not names_a_trade
