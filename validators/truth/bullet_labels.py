"""The short label that a bullet may open on: "Major gifts: Secured £350,000 from a family"."""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Position, Resume
from language.terms import is_everyday_name
from language.verbs import form_of
from validators.truth.claim import quoted
from validators.truth.labels import claims_in
from validators.truth.parsed_text import ParsedText, Word, content, is_person, parse, split
from validators.truth.source import source

_LABELLED = re.compile(
    r"(?P<label>(?:[^\s:.;]+ ){0,4}[^\s:.;]+): (?P<deed>(?:\w+ly )?(?P<verb>\S+) .+)"
)
_LETTERS = re.compile(r"[A-Z]{3,4}")
_SUBJECTS = ("fields", "kinds of software", "plain words")


def without_label(text: str, position: Position, resume: Resume, posting: Posting | None) -> str:
    """What is left to judge. A label that words alone cannot bear out stays in the line."""
    if not (found := _labelled(text, position)):
        return text
    label, deed = found["label"], found["deed"]
    if not form_of(found["verb"]) or is_everyday_name(found["verb"]):
        return text
    is_a_claim = any(claims_in(label, position.evidence.splitlines(), posting))
    if is_a_claim or not _is_borne_out(parse(label), deed, position, resume):
        return f"{label}: {deed[0].lower()}{deed[1:]}"
    return deed


def label_faults(text: str, position: Position, resume: Resume) -> Iterator[str]:
    """A label that is a rank or a credential has no appeal: the model takes it for a topic."""
    if not (found := _labelled(text, position)):
        return
    label = parse(found["label"])
    is_a_rank = any(word.written_in("ranks", "professions") for word in label.content[-1:])
    is_letters = _LETTERS.fullmatch(label.text) and not label.words[0].written_in(*_SUBJECTS)
    if is_a_rank or is_letters or any(word.written_in("earned") for word in label.content):
        lines = (*position.evidence.splitlines(), *resume.texts_of("certificates"))
        if not any(source(line).names(label).issuperset(label.content) for line in lines):
            yield f"{quoted(label.text)} is a title or a name that the position lacks; drop it"


def _labelled(text: str, position: Position) -> re.Match[str] | None:
    """None too where the label is the user's own."""
    found = _LABELLED.fullmatch(text)
    return (
        found if found and f"{found['label']}:".lower() not in position.evidence.lower() else None
    )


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
