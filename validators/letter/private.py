"""The person's address, contact details, career break and right to work. What a sentence truly
says of them is cut out before it is traced.
"""

import re

from domain.resume import Resume, lines_of
from language.terms import mentions
from language.word_lists import has_entry, word_set
from validators.letter.grounds import RETURNING, Grounds
from validators.letter.words import WORDS, as_abbreviated, telling_words
from validators.truth.parsed_text import parse
from validators.truth.source import source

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
AT_ONCE = r"(?:immediately|now|at once|right away|straight away)\b"
_IS_FREE = re.compile(rf"(?i)(?<!not )\b(?:available|(?:available to|can) start) {AT_ONCE}")
_STARTS = re.compile(rf"\b(?:am available(?: to start)?|(?:can|could) (?:start|begin)) {AT_ONCE}")
_TOWN = re.compile(r"((?:[^\W\d]|[ .'’-])*?[a-zà-ÿ])(?: [A-Z]{2})?(?: [A-Z]*\d[A-Z\d -]*)?")
_STREET = re.compile(
    r"(?i)^(?:\d|(?:flat|apt|apartment|unit|suite|p\.?o\.? box)\b)"
    r"| (?:street|st|road|rd|lane|avenue|ave|close|drive|way|court|house|cottage|farm)\b"
)
_RIGHT_TO_WORK = re.compile(
    r"(?:, so|,? and|,? which gives me)(?: I)?(?: (?:have|am))? "
    r"(?:the (?:full )?right|authori[sz]ed|eligible) to work "
    r"in the (?P<land>UK|US|U\.S|United States)\b"
)
_VERB_FIRST = re.compile(r"(?:am|have|hold|speak|would|can)\b")


def has_been_away(grounds: Grounds) -> bool:
    """By the dates, or by their own summary."""
    return grounds.resume.is_returning or has_entry(WORDS, grounds.resume.summary, "returning")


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
        sentence = re.sub(r"(?<=glad to join),? and (?=have |hold )", ", and I ", sentence)
    if (right := _RIGHT_TO_WORK.search(sentence)) and _may_work(right["land"], grounds):
        sentence = sentence.replace(right[0], "")
    opening = _RETURNS.match(sentence) if has_been_away(grounds) else None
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
