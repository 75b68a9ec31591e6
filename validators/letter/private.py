"""What only the person could know: their motives, their life and whom they have met."""

import re
from collections.abc import Iterator

from domain.demands import degree_levels
from domain.resume import Resume, lines_of
from language.terms import mentions
from language.verbs import is_past_action
from language.word_lists import entries_in, has_entry, word_set
from language.words import FIRST_PERSON
from validators.letter.grounds import RETURNING, Grounds
from validators.letter.words import WORDS, as_abbreviated, one_of, telling_words
from validators.rule import rule
from validators.truth.claim import quoted
from validators.truth.parsed_text import is_name, parse
from validators.truth.source import source

_RETOLD = 4
_MARKS = re.compile(r"[\[\]{}<>*#`@]|https?:|www\.|_{2}")
_GOES_ON = r"(?:\.$|,? (?:and|so) |, )"
_RETURNS = re.compile(
    rf"(?:{RETURNING}|I am (?:now )?ready to (?:return|get back) to work){_GOES_ON}"
)
_LIVES = re.compile(
    r"(?:I live|I am based|Living|Based) (?P<near>nearby |locally |here )?in "
    rf"(?P<town>[A-Z][\w'-]*(?:,? (?!I\b)[A-Z][\w'-]*)*){_GOES_ON}"
)
_REACHED = re.compile(
    r"(?i)(?:(?:You can |Please (?:feel free to )?)?(?:reach|call|ring|contact|email) me"
    r"|I can be reached) (?:at|on) (?P<details>.+?)(?P<why> (?:to|if) .+)?\."
)
_AT_ONCE = r"(?:immediately|now|at once|right away|straight away)\b"
_IS_FREE = re.compile(rf"(?i)(?<!not )\b(?:available|(?:available to|can) start) {_AT_ONCE}")
_STARTS = re.compile(rf"\b(?:am available(?: to start)?|(?:can|could) (?:start|begin)) {_AT_ONCE}")
_STARTS_ON = re.compile(
    r"\b(?:(?:free|able|ready) to|can|could) (?:start|begin|join)(?: you| work)? "
    r"(?:on|in|from|by|after|within|next) (?:the )?"
    rf"(?:\d+|(?:\w+ )?(?:day|week|month)s?\b|(?:{one_of('dates')})\b)"
    r"|\b(?:i (?:can|could)|(?:free|able|ready) (?:to|for|from)|be (?:with you|there|in post))\b"
    rf"[^,]*? (?:{one_of('start dates')})\b|\b(?:day|week|month)[s'’]* notice\b"
    rf"|\bcan (?:work|cover) [^,]*{_AT_ONCE}",
    re.IGNORECASE,
)
_TOGETHER = re.compile(
    r"(?:^|(?<=, )|(?<=when )|(?<=after ))(?:one of )?your(?: [\w-]+){1,3} and i\b(?! [wc]ould)"
)
_NEAR_HOME = re.compile(r"(?:close|near)(?:e?r)? (?:to )?home")
_MOVES = re.compile(r"\bmov(?:e|ing) to (?:[A-Z]\w+|(?:the|your) (?:area|city|region|town))")
_TOWN = re.compile(r"((?:[^\W\d]|[ .'’-])*?[a-zà-ÿ])(?: [A-Z]{2})?(?: [A-Z]*\d[A-Z\d -]*)?")
_STREET = re.compile(
    r"(?i)^(?:\d|(?:flat|apt|apartment|unit|suite|p\.?o\.? box)\b)"
    r"| (?:street|st|road|rd|lane|avenue|ave|close|drive|way|court|house|cottage|farm)\b"
)
STUDYING = re.compile(
    r"\bI am (?:currently )?(?:studying for|enrolled (?:in|on)|working towards?) "
    r"(?P<course>.+?)(?:,? and (?:I )?expect to (?:graduate|finish) in (?P<due>\w* ?\d{4}))?"
    r"(?=, |\.?$)"
)
_YET_TO_STUDY = re.compile(
    r"(?:(?:would|['’]d) (?:enjoy|welcome)|forward to)(?: \w+ing(?: [\w-]+){1,4} and)? "
    r"(?:studying for|working towards?) (?!my\b)"
)
_RIGHT_TO_WORK = re.compile(
    r"(?:, so|,? and|,? which gives me)(?: I)?(?: (?:have|am))? "
    r"(?:the (?:full )?right|authori[sz]ed|eligible) to work "
    r"in the (?P<land>UK|US|U\.S|United States)\b"
)
_VERB_FIRST = re.compile(r"(?:am|have|hold|speak|would|can)\b")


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
    for phrase in () if _has_been_away(grounds) else entries_in(WORDS, sentence, "returning"):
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


def _has_been_away(grounds: Grounds) -> bool:
    """By the dates, or by their own summary."""
    return grounds.resume.is_returning or has_entry(WORDS, grounds.resume.summary, "returning")


def is_a_course_under_way(sentence: str, grounds: Grounds) -> bool:
    """Whether what it says that the person is studying for is a course they have yet to finish."""
    if not (studying := STUDYING.search(sentence)):
        return False
    if has_entry(WORDS, STUDYING.sub("", sentence, count=1), "studying"):
        return False
    course = parse(studying["course"])
    lines = (text for entry in grounds.resume.entries for text in entry.texts)
    named = set(telling_words(course, "neutral"))
    return bool(named) and any(
        has_entry(WORDS, line, "under way") and named <= source(line, "degree").names(course)
        for line in lines
    )


def is_a_student(claim: str, grounds: Grounds) -> bool:
    """Whether it tells of being at a school that they have yet to leave, and of no award."""
    is_said = claim.startswith("I am ") and has_entry(WORDS, claim.partition(" at ")[0], "student")
    if not is_said or degree_levels(claim) or has_entry(WORDS, claim, "holdings"):
        return False
    text, lines = parse(claim), grounds.resume.texts_of("education")
    names = set(filter(is_name, text.words))
    return "graduat" not in claim.replace("undergraduat", "") and any(
        has_entry(WORDS, line, "under way") and names & source(line).spells(text) for line in lines
    )


def claims_a_degree_early(claim: str, grounds: Grounds) -> bool:
    claim = re.sub(r"^I expect to graduate [^;]*?\bwith an?\b", "", claim)
    if not has_entry(WORDS, claim, "finished") or has_entry(WORDS, claim, "under way"):
        return False
    levels: dict[bool, set[int]] = {True: set(), False: set()}
    for line in grounds.resume.texts_of("education"):
        levels[has_entry(WORDS, line, "under way")].update(degree_levels(line))
    return not (levels[True] - levels[False]).isdisjoint(degree_levels(claim))


def _is_the_postings(phrase: str, sentence: str, grounds: Grounds) -> bool:
    """As in "you are always growing": said of the employer, and as the posting says it."""

    def is_quoted(use: re.Match[str]) -> bool:
        before = sentence[: use.start()]
        about = before[max((each.end() for each in FIRST_PERSON.finditer(before)), default=0) :]
        is_theirs = re.search(r"(?i)\byour?\b", about) or grounds.names_the_employer(about)
        return bool(is_theirs and use[1]) and mentions(grounds.posting.text, use[0])

    uses = list(re.finditer(rf"(?i)\b{re.escape(phrase)}\b( \w+)?", sentence))
    return bool(uses) and all(map(is_quoted, uses))


def town_of(resume: Resume) -> str:
    """The first part of the address that is no street, less any postcode."""
    parts = (part.strip() for part in resume.contact.location.split(","))
    towns = (_TOWN.fullmatch(part) for part in parts if not _STREET.search(part))
    return next((town[1] for town in towns if town), "")


def less_what_is_personal(sentence: str, grounds: Grounds) -> str:
    """Without an opening that the person's address or career break bears out.

    Neither is among the evidence, whose lines are quoted to a model.
    """
    resume = grounds.resume
    if _retells_a_break(sentence, grounds):
        return ""
    if (given := _REACHED.fullmatch(sentence)) and _is_own_contact(given["details"], resume):
        return f"I would be glad{given['why']}" if given["why"] else ""
    if _IS_FREE.search(grounds.own.text):
        sentence = _STARTS.sub("would be glad to join", sentence)
    if (right := _RIGHT_TO_WORK.search(sentence)) and _may_work(right["land"], grounds):
        sentence = sentence.replace(right[0], "")
    opening = _RETURNS.match(sentence) if _has_been_away(grounds) else None
    if (lives := _LIVES.match(sentence)) and _is_home(lives["town"], resume):
        is_near = mentions(grounds.posting.text, lives["town"])
        opening = lives if is_near or not lives["near"] else None
    if not opening:
        return sentence
    rest = sentence[opening.end() :]
    return f"I {rest}" if _VERB_FIRST.match(rest) else rest


def _may_work(land: str, grounds: Grounds) -> bool:
    """Whether the resume gives, as a statement of its own, a status that carries the right."""
    statuses = word_set(WORDS, "may work in the UK" if land == "UK" else "may work in the US")
    said = re.split(r"[,;|\n]|\.(?: |$)", grounds.own.text.lower().replace("u.s.", "us"))
    return any(re.sub(r"^i (?:have|hold|am an?) ", "", x.strip(" .")) in statuses for x in said)


def _is_home(town: str, resume: Resume) -> bool:
    """A town alone under the name may have been read as the headline."""
    return mentions(resume.contact.location, town) or town == resume.headline


def _is_own_contact(details: str, resume: Resume) -> bool:
    return {*re.split(r" or (?:at |on )?", details)} <= {resume.contact.phone, resume.contact.email}


def _retells_a_break(sentence: str, grounds: Grounds) -> bool:
    for pause in grounds.resume.breaks:
        told = source(RETURNING, pause.name, pause.period.label, *lines_of(pause.facts))
        text = parse(as_abbreviated(sentence, told))
        said = {*telling_words(text, "neutral"), *text.numbers}
        if len(said) > 2 and said <= told.spells(text):
            return True
    return False
