"""What a wish takes for granted about the person, which is as much a claim as if it were stated.

Nobody can bring, share or teach what they lack, or go on with what they have not begun. There is
no end to the ways of hinting so. A qualification that the person lacks is therefore taken as
claimed wherever a wish names it, unless it is plainly the employer's or yet to be learned.
"""

import re
from collections.abc import Iterator

from domain.violations import Violation
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import WORDS, either, one_of, telling_words
from validators.rule import rule
from validators.truth.parsed_text import ParsedText, Word, Words, content, parse, runs
from validators.truth.source import source

_AS_A_VERB = r"\b(?:to|would|could|can|will|and|enjoy|by|while|let me)(?: also| \w+ly)? "
_UP_TO_THE_JOB = r"(?P<held>(?: (?!(?:to|into|towards?|behind|for|at|as|you|your|their)\b)[^ ]+)+)"
_ABLE = rf"(?:(?<!how )(?<!where )\bI |^)(?:could|can)(?! (?:also )?{one_of('anyone could')}\b)"
_READY = either(
    _ABLE,
    rf"\bam (?:\w+ )?ready (?!to (?:{one_of('learning')}|be trained|(?:work to|follow) your)\b)",
)
"""Whoever is able or ready has each qualification that follows, even if it is "your" one."""
_HELD = (
    either(
        rf"(?<!learn )(?<!learning )(?<!how )(?<!commitment ){_AS_A_VERB}"
        rf"{one_of('giving')}{_UP_TO_THE_JOB}"
    ),
    either(
        rf"{_AS_A_VERB}{one_of('teaching')}(?: [\w'-]+){{1,4}}? "
        rf"(?:in|on|to|about|through|how to \w+){_UP_TO_THE_JOB}"
    ),
    either(rf"{_ABLE}(?P<held>(?:(?! (?:with|for|into|off|to|on|in) your ).)+)"),
    either(
        r"\bI hope (?!to\b|(?:that )?(?:I|we|you|your)\b)(?P<held>.+?) "
        r"(?:will|would|can|could|is|are|makes?|shows?|speaks?)\b"
    ),
    either(rf"\b(?:considering|consider|consideration of|hearing from) an?{_UP_TO_THE_JOB}"),
    either(rf"(?<!learn )(?<!hear )(?<!out )\b(?:more|another)(?! about| of){_UP_TO_THE_JOB}"),
    either(rf"\byour?(?: [\w-]+){{0,3}}(?<! get) up to speed (?:on|with|in){_UP_TO_THE_JOB}"),
    either(rf"\byears (?:of|in|with){_UP_TO_THE_JOB}"),
    either(rf"^(?P<held>.*\b{one_of('begun')}\b.*)"),
    either(r"\b(?:take|taking|develop|developing|build)\b(?P<held>.+) further\b"),
)
"""Each finds words that are spoken of as the person's, though no "my" says so."""
_TOWARDS = either(
    rf"\b(?:{one_of('towards the job')}|{one_of('learning')}|(?:willing|happy|prepared) to)\b"
    r"|(?<!be )\byour\b|(?<!for )(?<!to )(?<!with )\byou (?!the\b|an?\b|some\b)"
    rf"|, (?:to|into|in|at|for|with|by)\b|\b(?:(?:would|will|should) {one_of('would serve')}"
    rf"|{one_of('carries over')}|{one_of('giving')} .+ (?:(?:in)?to|towards?|behind))\b"
)
"""What follows one of these is the job, until the wish turns back to the person."""
_TURNS_BACK = either(
    r"\b(?:to be|would|will|from|benefit|included)\b(?! (?:be )?(?:part|trained)\b)",
    r"(?<=your) \w+ (?:both|an?|the)\b",
)
_COMMENTS = either(
    r", (?:an?|both|all|one|something)\b|\b(?:that|which) (?:has|have)\b|\bno problem$"
)
"""A remark on what has just been named, as in "SAP, a real favorite"."""
_DRAWS = either(
    rf"\b(?:{one_of('appeals')} me|appeals?|draw|my (?:kind|sort) of|sounds? like|next step"
    rf"|I (?:would (?:like|love|be \w+) to|want to|hope to) {one_of('learning')}"
    r"|I would (?:\w+ly )?(?:like|love|enjoy|relish|welcome|value)"
    r"(?: to (?:work on|be part of).*)?$"
    r"|I am (?:looking for|after)$|(?:would|will) (?:build|draw) on ,$)"
)
"""What stands before one of these is the job."""
_THEIR_PEOPLE = either(rf" (?:teams?|staff|colleagues|officers|{one_of('premises')})\b")
_EXPERIENCE = either(
    r"\b(?:experience|background|record|time) (?:(?:of|in|with) |(?=\w+ing ))(?P<kind>.+)"
)
_ECHO = 3
"""So many of one requirement's words are that requirement."""
_PLACE = re.compile(r"(?<= at )[A-Z]\w+(?: [A-Z]\w+)+")
_OWNER = re.compile(r"(?:[A-Z]\w+ )*[A-Z]\w+'s (?:[A-Z]\w+ )*$")
_TO_BE_LEARNED = either(
    rf"(?:\b{one_of('learning')}|would , to the) (?:(?!on\b|from\b|and\b)[\w/-]+ ){{0,5}}$"
)


@rule("wish-presumes-nothing", "truth")
def wish_presumes_nothing(wish: str, grounds: Grounds, is_a_link: bool) -> Iterator[str]:
    """What a wish offers, teaches, goes on with or is ready for, the person must have. What they
    hope to learn or to work on, they need not.

    Bad: "I would be glad to put SAP to work for you", with no SAP in the resume
    Good: "I would be glad to learn SAP"
    """
    text = parse(wish)
    spans = (found.span("held") for pattern in _HELD for found in pattern.finditer(wish))
    held = {word for span in spans for word in text.between(*span)}
    held.update(_holdings(text))
    if not is_a_link:
        held.update(w for w in grounds.qualifications_in(text) if not _is_ahead(w, text, grounds))
    if ready := _READY.search(wish):
        named = (w for w in grounds.qualifications_in(text) if w.start > ready.start())
        held.update(w for w in named if not _THEIR_PEOPLE.match(wish, w.end))
    titles = re.finditer(re.escape(grounds.short_title), wish, re.IGNORECASE)
    places = (each for each in _PLACE.finditer(wish) if grounds.is_the_workplace(each[0]))
    held -= {word for each in (*titles, *places) for word in text.between(*each.span())}
    held -= _shown(text, grounds) | source(grounds.posting.company or "").spells(text)
    lacking = [w for w in telling_words(text, "neutral", "everyday", "looking ahead") if w in held]
    lacking += [w for w in text.content if _is_a_standing(w, text, grounds) and w not in lacking]
    for words in runs(lacking):
        yield _lacks(text, words)


def presumed_terms(claim: str, grounds: Grounds) -> list[Violation]:
    """The reviewer was taught on whole sentences, and lets the posting's terms by in a phrase."""
    text = parse(claim)
    asked = source(*grounds.posting.keywords, grounds.asked.text)
    shown = _shown(text, grounds) | source(*grounds.job_names).spells(text)
    telling = telling_words(text, "neutral", "everyday", "summing up", "qualities", "eagerness")
    terms = {word for word in asked.spells(text) if word in telling and word.role == "specific"}
    lacking = [word for word in text.words if word in terms - shown]
    return [wish_presumes_nothing.violation(_lacks(text, words)) for words in runs(lacking)]


def pieced_together(claim: str, grounds: Grounds) -> list[Violation]:
    """Experience that is put in a requirement's words is in one line of the resume, all but a word.
    "Direct drilling" and "sell grain" make no "experience of selling direct to the public".
    """
    if not (said := _EXPERIENCE.search(claim)):
        return []
    found = []
    for item in map(parse, re.split(r",| and | or | at ", said["kind"])):
        for need in grounds.posting.requirements:
            echoed = source(need.text).spells(item).intersection(item.content)
            unshown = (echoed - source(line).backs(item) for line in grounds.own_lines)
            if len(echoed) >= _ECHO and all(len(words) > 1 for words in unshown):
                found.append(wish_presumes_nothing.violation(_lacks(item, item.content)))
    return found


def borrowed(claim: str, grounds: Grounds) -> list[Violation]:
    """A claim that is all in one line of the posting, and nowhere in the resume, has no appeal."""
    text = parse(claim)
    telling = telling_words(text, "neutral", "everyday", "summing up", "qualities", "eagerness")
    named = grounds.own.names(text) | source(*grounds.job_names).spells(text)
    if len(telling) < 2 or named.intersection(telling):
        return []
    is_posted = any(source(line).spells(text).issuperset(telling) for line in grounds.their_lines)
    is_shown = any(source(line).backs(text).issuperset(telling) for line in grounds.own_lines)
    fault = wish_presumes_nothing.violation(_lacks(text, telling))
    return [fault] if is_posted and not is_shown else []


def _lacks(text: ParsedText, words: Words) -> str:
    return f"{text.quote(words)} is spoken of as the person's, and the resume lacks it"


def _shown(text: ParsedText, grounds: Grounds) -> set[Word]:
    """The words that the resume bears out. Those of one term must stand in one line of it."""
    shown = grounds.own.backs(text)
    for term in grounds.posting.keywords:
        if " " in term and (found := re.search(rf"(?i)\b{re.escape(term)}\b", text.text)):
            words = set(content(text.between(*found.span())))
            if not any(words <= source(line).backs(text) for line in grounds.own_lines):
                shown -= words
    return shown


def _is_ahead(word: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """Whether the last thing said before the word, or else what follows, makes it the job's."""
    before = wish.text[: word.start]
    last = max((cue.end() for cue in _TOWARDS.finditer(before)), default=None)
    if _COMMENTS.search(wish.text, word.end):
        return False
    if last is not None and not _TURNS_BACK.search(before, last):
        return True
    owner = _OWNER.search(before)
    is_theirs = owner and grounds.names_the_employer(owner[0])
    return bool(is_theirs or _DRAWS.search(wish.text, word.end))


def _holdings(wish: ParsedText) -> Iterator[Word]:
    """The words of "SAP skills" or "a background in SAP", unless those are yet to be gained."""
    for word in wish.content:
        is_to_come = _TO_BE_LEARNED.search(wish.text[: word.start])
        if has_entry(WORDS, word.lower, "holdings") and not is_to_come:
            yield from wish.next_phrase(word) if wish.next(word) in ("in", "of", "with") else ()
            if all(each.lower != "your" for each in wish.phrase_of(word)):
                yield from (each for each in wish.phrase_of(word) if each is not word)


def _is_a_standing(word: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """As in "I would be licensed" and "I would talk with them in Korean", where they are not."""
    if wish.previous(word) == "be":
        is_held = has_entry(WORDS, word.lower, "entitled")
    else:
        is_used = wish.previous(word) in ("in", "into", "speak", "speaking", "use", "using")
        is_held = is_used and has_entry(WORDS, word.lower, "languages")
    return is_held and word not in grounds.own.spells(wish)
