"""Telling a description of the workplace from an account of what the person did there."""

import re
from collections.abc import Sequence

from documents.formats.blocks import Block
from documents.resumes.layout.lines import is_label, labelled
from documents.resumes.layout.vocabulary import known, mentions, words
from language.counting import sentences
from language.verbs import form_of, is_past_action
from language.words import FIRST_PERSON

_END_OF_SUBJECT = re.compile(r",(?!\d)|[(:;]| (?:for|with|of|in|on|at|to|over|that|serving) ")
_PREDICATE = re.compile(r"\S+ (?:for|to|in|with|on|as) ")  # `Answerable for`, `Active in`
_TRADE = re.compile(r"\w+ing (?:and \w+ing )?[a-z]+ for ")  # `Invoicing software for`


def split_workplace(body: Sequence[Block]) -> tuple[tuple[str, ...], Sequence[Block]]:
    """The opening that only describes the workplace, if any, and the rest."""
    if len(body) == 1 and not body[0].bullet:
        opening, *told = sentences(body[0].plain) or [""]
        if told and _names_a_workplace(opening):
            return (opening,), [Block(" ".join(told))]
    if len(body) < 2 or body[0].bullet:
        return (), body
    text, is_set_off = body[0].plain, body[0].italic and not body[0].lead and not body[1].italic
    if re.fullmatch(r"\([^()]+\)", text) and not FIRST_PERSON.search(text):
        return (text,), body[1:]
    if not (body[1].bullet or is_set_off):
        return (), body
    if is_set_off and sum(b.italic and not b.bullet for b in body) > 1 and body[1].bullet:
        return (), body  # The first of several sub-headings.
    if is_set_off and _TRADE.match(text) and not FIRST_PERSON.search(text):
        return (text,), body[1:]
    is_heading = body[0].emphasised or text.endswith(":") or is_label(text)
    if is_heading or labelled(body[0].text)[0] or any(map(_tells_of_the_person, sentences(text))):
        return (), body
    return (text,), body[1:]


def _names_a_workplace(sentence: str) -> bool:
    """`32 bed home, mostly dementia care.` opens a paragraph of duties, and is not one."""
    kind = " ".join(words(_END_OF_SUBJECT.split(sentence)[0])[-1:])
    is_one = mentions(kind, "employers") or mentions(kind, "businesses")
    return is_one and sentence[0].isdigit() and not _tells_of_the_person(sentence)


def _tells_of_the_person(sentence: str) -> bool:
    """It opens with a deed or a role, or speaks of one."""
    subject = words(_END_OF_SUBJECT.split(sentence)[0])
    if not subject or FIRST_PERSON.search(sentence) or mentions(sentence, "own-part"):
        return True
    first = subject[0]
    opens_a_role = first in known("own-openers") or _PREDICATE.match(sentence)
    if opens_a_role or not known("titles").isdisjoint(subject):
        return True
    if first.endswith("ing") and subject[-1] in known("businesses"):
        return False  # `Booking software`
    is_adverb = first.endswith("ly") and first != "family"
    return is_adverb or first in known("verbs") or is_past_action(first) or bool(form_of(first))
