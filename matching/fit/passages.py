"""A resume as passages that can be quoted, each with how much it proves."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from domain.demands import clearance_in, names_credential
from domain.resume import Fact, Position, Resume, SectionKind
from language.counting import sentences
from language.meaning import Closeness
from language.stems import root
from language.terms import mentions
from language.trade_terms import meaningful_stems
from language.words import compounds
from matching.fit.cues import says
from matching.fit.jargon import other_names, tells_of, terms_meant_by
from matching.fit.kinds import examples_of
from matching.fit.occupations import works_in
from matching.fit.own_words import own_words
from matching.postings.phrases import content_words
from matching.postings.word_classes import is_everyday, names_people

Kind = Literal["work", "credential", "education", "listed"]

_SENTENCE = 6
_KINDS: dict[SectionKind, Kind] = {
    "projects": "work",
    "volunteer": "work",
    "publications": "work",
    "languages": "work",
    "certificates": "credential",
    "education": "education",
    "awards": "listed",
    "skills": "listed",
    "other": "listed",
}


@dataclass(frozen=True, eq=False)
class Passage:
    text: str
    kind: Kind
    position: Position | None = None
    is_answer: bool = False
    """The user gave it when asked about a gap."""

    @property
    def own_words(self) -> str:
        return own_words(self.text)

    @property
    def is_header(self) -> bool:
        return self.position is not None and self.text in (self.position.title, self.position.name)

    @property
    def names_employer(self) -> bool:
        return self.position is not None and self.position.title != self.text == self.position.name


class Evidence:
    """A resume's passages, searchable by term. Limitations and denials are left out."""

    def __init__(self, resume: Resume, closeness: Closeness | None) -> None:
        self.closeness = closeness
        self.history = resume.history
        self._limitations = resume.limitations
        self.passages = [p for p in _passages(resume) if p.text and not says(p.text, "denial")]
        self._headers = [(p, p.position.title) for p in self.passages if p.position and p.is_header]
        self._headline = [p for p in self.of("listed") if p.text == resume.headline]
        self.deeds = [passage for passage in self.of("work") if _is_deed(passage)]
        self.remarks = list(filter(_is_remark, self.of("listed")))
        self._whole = " ;\n".join(passage.text for passage in self.passages)
        self.stems = meaningful_stems(self._whole)
        self._showing: dict[str, list[Passage]] = {}
        self._naming: dict[str, list[Passage]] = {}
        self._qualities: dict[str, list[Passage]] = {}

    def of(self, *kinds: Kind) -> list[Passage]:
        return [passage for passage in self.passages if passage.kind in kinds]

    def naming(self, term: str) -> list[Passage]:
        if term not in self._naming:
            candidates = self.passages if mentions(self._whole, term) else []
            self._naming[term] = [p for p in candidates if _names(p, term)]
        return self._naming[term]

    def showing(self, term: str) -> list[Passage]:
        """Work that names the term, has all its words (`reconciled accounts`) or tells of it."""
        if term not in self._showing:
            found = self._wording(term) + self.telling(term)
            self._showing[term] = [p for p in dict.fromkeys(found) if p.kind == "work"]
        return self._showing[term]

    def telling(self, term: str) -> list[Passage]:
        """Where only the dictionary finds it. Nowhere if the user has said that they lack it."""
        if self.denies(term):
            return []
        named = [passage for name in other_names(term) for passage in self.naming(name)]
        lines = (*self.deeds, *self.of("credential", "listed"))
        told = [p for each in terms_meant_by(term) for p in lines if tells_of(p.own_words, each)]
        return [passage for passage in named if not passage.is_header] + told

    def _wording(self, term: str) -> list[Passage]:
        found = self.naming(term)
        words = compounds(term)
        if len(words) > 1 and term.islower():
            found = found + [p for p in self.with_words(words) if _in_one_clause(words, p.text)]
        elif len(words) > 1:
            # `OSHA safety standards` is shown by `the OSHA safety program`.
            plain = [word for word in words if word.islower() and not is_everyday(word)]
            named = self.naming(" ".join(word for word in words if not word.islower()))
            found = found + [p for p in named if all(p in self.naming(word) for word in plain)]
        examples = [p for example in examples_of(term) for p in self.naming(example)]
        return found + self.titled(term) + examples

    def with_words(self, words: Sequence[str]) -> list[Passage]:
        first, *rest = map(self.naming, words)
        return [passage for passage in first if all(passage in others for others in rest)]

    def titled(self, field: str) -> list[Passage]:
        """Jobs whose title says it all: `Restaurant Manager` for `managing a restaurant`."""
        asked = content_words(field)
        worded = [
            passage
            for passage, title in self._headers
            if all(_title_says(passage.text, word) for word in asked)
            and any(_title_says(title, word) for word in asked)
            and (says(field, "junior") or not says(title, "junior"))
        ]
        in_field = (p for p, title in self._headers if p.text == title and works_in(title, field))
        return list(dict.fromkeys((*worded, *in_field)))

    def listing(self, term: str) -> list[Passage]:
        """Mentions with no work behind them. None if the user has said that they lack the skill."""
        subject = _name_in(compounds(term)) or term.removesuffix(" training")
        names = () if self.denies(term) else (subject, *examples_of(term))
        named = [passage for name in names for passage in self.naming(name)] + self.telling(term)
        if names and not term.islower():  # `Scripting: PowerShell` lists `PowerShell scripting`.
            named += [p for p in self.with_words(compounds(term)) if p.kind == "listed"]
        named += [p for p in self._headline if names and works_in(p.text, term)]
        return [p for p in named if p.kind != "work" and not says(p.text, "not held")]

    def related(self, term: str) -> list[Passage]:
        """Work that shares a specific word with a phrase: `pricing` for `pricing strategy`."""
        words = [word for word in specific_words(term) if word.islower() or word.isupper()]
        if " " not in term or self.denies(term):
            return []
        found = [p for word in words for p in self.naming(word) if p.kind == "work"]
        return sorted(found, key=lambda p: -sum(p in self.naming(word) for word in compounds(term)))

    def showing_quality(self, quality: str) -> list[Passage]:
        if quality not in self._qualities:
            self._qualities[quality] = [
                p for p in self.of("work") if says(p.own_words, f"shows: {quality}")
            ]
        return self._qualities[quality]

    def is_in_charge(self, position: Position) -> bool:
        return says(own_words(position.evidence), "was in charge")

    def positions_of(self, passages: Iterable[Passage]) -> list[Position]:
        ids = {passage.position.id for passage in passages if passage.position}
        return [position for position in self.history if position.id in ids]

    def denies(self, term: str) -> bool:
        return any(
            mentions(limitation, name)
            for limitation in self._limitations
            for name in (term, *other_names(term))
        )


@lru_cache(maxsize=8)
def evidence_of(resume: Resume, closeness: Closeness | None) -> Evidence:
    """Ranking asks one resume about many postings, so its look-ups are kept."""
    return Evidence(resume, closeness)


def _is_deed(passage: Passage) -> bool:
    """Outside a job, a word or two, such as a language, is a little like everything."""
    is_label = passage.position is None and len(passage.text.split()) < 4
    return not (passage.is_header or is_label) and bool(specific_words(passage.text))


def _is_remark(passage: Passage) -> bool:
    """A sentence outside the jobs. A list of skills would be a little like everything."""
    size = len(passage.text.split())
    is_sentence = size >= _SENTENCE and size > 4 * passage.text.count(",")
    return is_sentence and not says(passage.text, "not held")


def _names(passage: Passage, term: str) -> bool:
    text = passage.text if "non-" in term.lower() else passage.own_words
    return mentions(text, term)


def _in_one_clause(words: Sequence[str], text: str) -> bool:
    clauses = re.split(r"; |\. ", text)
    return any(all(mentions(clause, word) for word in words) for clause in clauses)


def specific_words(text: str) -> list[str]:
    words = (word for word in compounds(text) if len(word) > 2 and word[0].isalpha())
    return [word for word in dict.fromkeys(words) if not is_everyday(word)]


@lru_cache(maxsize=16384)
def _title_says(title: str, word: str) -> bool:
    """A `Carpenter` does `carpentry`, but an `Account Executive` does no `accounting`."""
    doers = (each for each in compounds(title) if root(each) == root(word))
    return mentions(title, word) or any(map(names_people, doers))


def _name_in(words: list[str]) -> str | None:
    """`POS` for `POS systems`: beside a name, everyday words add nothing."""
    rest = [word for word in words if not (word.islower() and is_everyday(word))]
    return " ".join(rest) if rest and not any(map(str.islower, rest)) else None


def _texts(fact: Fact) -> tuple[str, ...]:
    if fact.kind == "answer" and fact.details:
        return (f"{fact.text} ({', '.join(fact.details)})",)
    return fact.text, *fact.details


def _passages(resume: Resume) -> Iterator[Passage]:
    for position in resume.history:
        facts = [text for fact in position.facts for text in _texts(fact)]
        answers = {_texts(fact)[0] for fact in position.facts if fact.kind == "answer"}
        for text in dict.fromkeys((*facts, position.title, *position.context, position.name)):
            yield Passage(text, "work", position, text in answers)
    for section in resume.sections:
        if kind := _KINDS.get(section.kind):
            texts = (text for entry in section.entries for text in entry.texts)
            yield from (Passage(text, kind) for text in texts)
    yield from (Passage(text, "listed") for text in (resume.headline, *sentences(resume.summary)))
    # `Ann Lee, RN` and a licence number in the header are credentials too.
    yield Passage(resume.contact.name.partition(",")[2].strip(), "credential")
    yield from (Passage(t, "credential") for t in resume.contact.other if _is_official(t))


def _is_official(text: str) -> bool:
    return names_credential(text) or clearance_in(text) is not None
