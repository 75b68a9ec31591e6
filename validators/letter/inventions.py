"""What only the person could know: their motives, their life and whom they have met."""

import re
from collections.abc import Iterator

from language.terms import mentions
from language.verbs import is_past_action
from language.word_lists import entries_in
from language.words import FIRST_PERSON
from validators.letter.courses import is_a_course_under_way
from validators.letter.grounds import Grounds
from validators.letter.private import AT_ONCE, has_been_away
from validators.letter.words import WORDS, one_of
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.parsed_text import parse
from validators.truth.source import source

_RETOLD = 4
_MARKS = re.compile(r"[\[\]{}<>*#`@]|https?:|www\.|_{2}")
_STARTS_ON = re.compile(
    r"\b(?:(?:free|able|ready) to|can|could) (?:start|begin|join)(?: you| work)? "
    r"(?:on|in|from|by|after|within|next) (?:the )?"
    rf"(?:\d+|(?:\w+ )?(?:day|week|month)s?\b|(?:{one_of('dates')})\b)"
    r"|\b(?:i (?:can|could)|(?:free|able|ready) (?:to|for|from)|be (?:with you|there|in post))\b"
    rf"[^,]*? (?:{one_of('start dates')})\b|\b(?:day|week|month)[s'’]* notice\b"
    rf"|\bcan (?:work|cover) [^,]*{AT_ONCE}",
    re.IGNORECASE,
)
_TOGETHER = re.compile(
    r"(?:^|(?<=, )|(?<=when )|(?<=after ))(?:one of )?your(?: [\w-]+){1,3} and i\b(?! [wc]ould)"
)
_NEAR_HOME = re.compile(r"(?:close|near)(?:e?r)? (?:to )?home")
_MOVES = re.compile(r"\bmov(?:e|ing) to (?:[A-Z]\w+|(?:the|your) (?:area|city|region|town))")
_YET_TO_STUDY = re.compile(
    r"(?:(?:would|['’]d) (?:enjoy|welcome)|forward to)(?: \w+ing(?: [\w-]+){1,4} and)? "
    r"(?:studying for|working towards?) (?!my\b)"
)


@rule("letter-invents-nothing", "truth")
def letter_invents_nothing(sentence: str, grounds: Grounds) -> Iterator[str]:
    """A letter gives no motive, anecdote, referral, opinion of others, availability or placeholder
    that the resume lacks. Interest in the work that the posting describes needs no evidence.

    Bad: "I have always dreamed of working for you, and Dana Wu suggested that I apply"
    Good: "I would welcome the chance to work on your month-end close"
    """
    own = grounds.own.text.lower()
    phrases = entries_in(WORDS, sentence, "private")
    if not is_a_course_under_way(sentence, grounds):
        phrases += entries_in(WORDS, _YET_TO_STUDY.sub("", sentence), "studying")
    phrases += _STARTS_ON.findall(sentence.lower()) + _TOGETHER.findall(sentence.lower())
    for phrase in (*phrases, *_moves_in(sentence, grounds)):
        is_given = _is_own(phrase, sentence, own) or _is_retold(phrase, sentence, grounds)
        if not (is_given or _is_the_postings(phrase, sentence, grounds)):
            yield f"{quoted(phrase)} tells what only the person could know, and the resume does not"
    for phrase in () if has_been_away(grounds) else entries_in(WORDS, sentence, "returning"):
        if phrase not in grounds.posting.text.lower():
            yield f"{quoted(phrase)} tells of a break that the resume does not end on"
    for mark in _MARKS.findall(sentence):
        if mark not in own and mark not in grounds.posting.text:
            yield f"{quoted(mark)} is a placeholder, an address or mark-up"


def _moves_in(sentence: str, grounds: Grounds) -> Iterator[str]:
    """A move to Salesforce, or to any other tool, is to no town."""
    skills = (*grounds.posting.keywords, *grounds.resume.texts_of("skills"))
    for move in _MOVES.findall(sentence):
        if not mentions("\n".join(skills), move.partition(" to ")[2]):
            yield move.lower()


def _is_own(phrase: str, sentence: str, own: str) -> bool:
    """A resume has "citizen" for "citizenship", and "meeting room" for "our meeting room"."""
    whose, _, noun = phrase.partition(" ")
    if period := re.fullmatch(r"(day|week|month)\S* notice", phrase):
        return any(period[1] in line and noun in line for line in own.splitlines())
    if phrase == "i am available":
        told = re.findall(r"available \w+(?: (?!and\b)\w+){1,3}", sentence.lower())
        if told and all(re.search(rf"(?<!not )\b{each}\b", own) for each in told):
            return True
    owned = re.search(rf"{re.escape(phrase)}(?:['’]s)?( \w+)", sentence.lower())
    if whose in ("my", "our") and owned and parse(owned[1]).content and noun + owned[1] in own:
        return True
    return phrase.removesuffix("ship").removesuffix(" period") in own or bool(
        _NEAR_HOME.match(phrase) and _NEAR_HOME.search(own)
    )


def _is_retold(phrase: str, sentence: str, grounds: Grounds) -> bool:
    """As in "I met monthly with plant managers": a deed of their own, which one line goes on to
    tell in the same words.
    """
    verb = phrase.removeprefix("i ")
    if " " in verb or sentence.lower().count(verb) != 1:
        return False
    is_listed = verb == phrase and is_past_action(verb)
    subject = r"\bI (?!was|am|have been)[^;]* and" if is_listed else r"\bI"
    deed = re.search(rf"{subject} {verb} (?P<what>(?:(?! and I\b)[^,;.])+)", sentence)
    if not deed or re.search(r"^(?:with )?(?:the|that|for|by)\b|\b(?:your?|me)\b", deed["what"]):
        return False
    what = parse(deed["what"])
    told = set(what.content[:_RETOLD])
    lines = (x for x in grounds.own_lines if is_listed or re.search(rf"(?i)\b{verb}s?\b", x))
    return len(told) > 1 and any(told <= source(line).spells(what) for line in lines)


def _is_the_postings(phrase: str, sentence: str, grounds: Grounds) -> bool:
    """As in "you are always growing": said of the employer, and as the posting says it."""

    def is_quoted(use: re.Match[str]) -> bool:
        before = sentence[: use.start()]
        about = before[max((each.end() for each in FIRST_PERSON.finditer(before)), default=0) :]
        is_theirs = re.search(r"(?i)\byour?\b", about) or grounds.names_the_employer(about)
        return bool(is_theirs and use[1]) and mentions(grounds.posting.text, use[0])

    uses = list(re.finditer(rf"(?i)\b{re.escape(phrase)}\b( \w+)?", sentence))
    return bool(uses) and all(map(is_quoted, uses))
