"""The short label that a bullet may open on: "Major gifts: Secured £350,000 from a family"."""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Position, Resume
from language.terms import is_everyday_name
from language.verbs import form_of
from validators.truth.claim import Claim, Finding
from validators.truth.labels import claims_in, may_be_a_name
from validators.truth.levels import PRAISE
from validators.truth.parsed_text import ParsedText, Word, content, is_person, parse, split
from validators.truth.source import source

_LABELLED = re.compile(r"(?P<label>(?:[^\s:]+ ){0,4}[^\s:]+): (?P<deed>(?:\w+ly )?(?P<verb>\S+).*)")
_LETTERS = re.compile(r"[A-Z]{3,4}")
_SUBJECTS = ("fields", "kinds of software", "plain words")


def without_label(text: str, position: Position, resume: Resume, posting: Posting | None) -> str:
    """What is left to judge. A label that words alone cannot bear out stays in the line."""
    found = _LABELLED.fullmatch(text)
    if not found or f"{found['label']}:".lower() in position.evidence.lower():
        return text
    label, deed, verb = found.groups()
    if re.search("[.;]", label) or " " not in deed or not form_of(verb) or is_everyday_name(verb):
        return text
    is_a_claim = any(claims_in(label, position.evidence.splitlines(), posting))
    if is_a_claim or not _is_borne_out(parse(label), deed, position, resume):
        return f"{label}: {deed[0].lower()}{deed[1:]}"
    return deed


def label_claims(claim: Claim) -> Iterator[Finding]:
    """A tool, a level, a rank or a credential in a label, as in `Sage: Trained 3 clerks`.
    It has no appeal: the model takes it for a topic.
    """
    if claim.is_summary or not (found := _LABELLED.match(claim.text.text)):
        return
    words = [word for word in claim.text.content if word.end <= found.end("label")]
    if _is_a_standing(label := parse(found["label"])):
        lines = (*(x.text for x in claim.position.lines), *claim.resume.texts_of("certificates"))
        if not any(source(line).names(label).issuperset(label.content) for line in lines):
            yield words or claim.text.words[:1], "is"
    told = claim.cited.names(claim.text) | claim.in_setting
    for word in words:
        if PRAISE.match(word.text) and not word.lower.startswith(("year", "licen", "certif")):
            is_claim = word not in told
        elif word.written_in("ranks"):
            is_title = word is words[-1] or claim.text.next(word) == "of"
            is_claim = is_title and word not in claim.backed
        else:
            is_kind = word.role != "specific" or word.written_in("kinds of software")
            is_name = not is_kind and may_be_a_name(word, label.text, claim.posting)
            is_claim = is_name and word not in claim.backed
        if is_claim:
            yield [word], "is"


def _is_a_standing(label: ParsedText) -> bool:
    is_a_rank = any(word.written_in("ranks", "professions") for word in label.content[-1:])
    is_letters = _LETTERS.fullmatch(label.text) and not label.words[0].written_in(*_SUBJECTS)
    return bool(is_a_rank or is_letters or any(word.written_in("earned") for word in label.content))


def _is_borne_out(label: ParsedText, deed: str, position: Position, resume: Resume) -> bool:
    """Each subject is told by the deed, with the help of one line of the job or of the skills."""
    told = source(deed).backs(label)
    denied = source(*position.limitations, *resume.limitations).names(label)
    is_a_title = any(is_person(word) and word.lower[-1] != "s" for word in label.content[-1:])
    if (
        is_a_title
        or label.numbers
        or any(w in denied or _says_more(w, deed, told) for w in label.content)
    ):
        return False
    lines = (*position.evidence.splitlines(), *resume.texts_of("skills"))
    shown = [told | source(line).names(label) for line in (deed, *lines)]
    subjects = split(label.words, lambda word: word.after_pause or word.lower == "and")
    return all(any(words.issuperset(content(each)) for words in shown) for each in subjects)


def _says_more(word: Word, deed: str, told: set[Word]) -> bool:
    """Of the person's standing, or of what the deed led to. No other line can show that."""
    verb = parse(deed).words[0]
    if word.stem_in("in command") or word.lower in ("management", "supervision"):
        return not verb.stem_in("commanding", "running")
    if word.written_in("merits") or word.stem_in("up", "down", "better", "reach", "totality"):
        return word not in told
    is_a_deed = word.is_verb and not word.lower.endswith("ing") and word.opens_sentence
    return is_a_deed or word.stem_in("credentials", "earned", "alone")
