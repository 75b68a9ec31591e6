"""A language or skill that is asked for at a level, against the level that the resume states."""

import re
from collections.abc import Iterator, Sequence

from language.terms import spans
from matching.fit.choices import choices
from matching.fit.cues import languages_in, says
from matching.fit.finding import Finding, all_of, best_of
from matching.fit.passages import Evidence, Passage, specific_words

_LEVELS = (1, 2, 3, 4, 5)
"""From a beginner's to a fluent speaker's or an expert's."""
_USABLE = 3
_CEFR = {"A1": 1, "A2": 1, "B1": 3, "B2": 4, "C1": 5, "C2": 5}
_CLAUSE = re.compile(r"(?:\([^()]*\)|[^,;|•·()])+")
_ANY_LANGUAGE = re.compile(
    r"(?<!as a )(?<!as an )\b(?i:second|another|additional|foreign) "
    r"(?:[A-Z][a-z]+ |spoken )?languages?\b"
)
_OF_LANGUAGE = re.compile(r"(?i)fluen|speak|spoken|language|bilingual|proficien|written|convers")


def asks_for_language(text: str) -> bool:
    """`Fluent French` does, and `French cuisine` or `GCSE English` does not."""
    if _takes_any_language(text):
        return True
    if not languages_in(text) or re.search(r"(?i)GCSE|degree|teach|learners", text):
        return False
    return bool(_OF_LANGUAGE.search(text) or _levels(text)) or len(text.split()) <= 2


def _takes_any_language(text: str) -> bool:
    """`Fluent in a second language` does, and `Python and a second language` does not."""
    rest, count = _ANY_LANGUAGE.subn("", text)
    others = (word for word in specific_words(rest) if word != "English")
    return bool(count) and all(map(_OF_LANGUAGE.search, others))


def find_languages(text: str, evidence: Evidence) -> Finding:
    named = languages_in(text)
    if _takes_any_language(text):
        return _any_language(text, evidence)
    wanted = choices(
        text.replace("English/", "English and ").replace("/English", " and English"), named
    )
    # Every resume here is in English, so it says nothing for `English and Spanish`.
    wanted = [choice for choice in wanted if choice != ("English",)] or wanted
    return all_of([best_of(_language(name, text, evidence) for name in each) for each in wanted])


def _any_language(text: str, evidence: Evidence) -> Finding:
    """Code does not know where a language is spoken, so `a European language` is left to check."""
    held = languages_in(" ".join(passage.text for passage in evidence.passages))
    others = (_language(name, text, evidence) for name in held if name != "English")
    found = best_of([Finding("MISSING", "no sign of a second language"), *others])
    if found.status == "MATCHED" and re.search(r"\w [A-Z]\w+ language", text):
        return Finding("PARTIAL", f"{found.reason}, if that is one", found.quotes)
    return found


def _language(name: str, text: str, evidence: Evidence) -> Finding:
    asked = min(_levels_of(name, text) or _levels(text), default=_USABLE)
    passages = evidence.naming(name)
    stated = [(level, p) for p in passages for level in _levels_of(name, p.text)]
    if stated:
        return _compared(name, asked, *max(stated, key=lambda each: each[0]))
    if name == "English" and evidence.passages:
        return Finding("MATCHED", "the resume is in English", (evidence.passages[0].text,))
    spoken = [p for p in passages if p.kind != "education" and _is_spoken(name, p)]
    if not spoken:
        return Finding("MISSING", f"no sign of {name}", gaps=(name,))
    if asked <= _USABLE:
        return Finding("MATCHED", f"shows {name}", (spoken[0].text,))
    return Finding("PARTIAL", f"{name} is named, but not its level", (spoken[0].text,))


def _is_spoken(name: str, passage: Passage) -> bool:
    """Not `French pastry` or `the German market`."""
    describes = re.search(rf"{name} (?!and\b|or\b|speak|to\b|for\b|with\b|in\b)[a-z]", passage.text)
    return not describes or _OF_LANGUAGE.search(passage.text) is not None


def below_level(text: str, keywords: Sequence[str], evidence: Evidence) -> dict[str, Finding]:
    """By keyword. `Advanced Excel` is not met by a resume that says `Excel (basic)`."""
    lower = {}
    for keyword in keywords:
        asked = min(_levels_of(keyword, text), default=0)
        passages = evidence.naming(keyword)
        held = [(level, p) for p in passages for level in _levels_of(keyword, p.text)]
        # A skills list speaks for the whole resume, and a deed only for itself.
        is_said = any(p.kind == "listed" for _, p in held) or len(held) == len(passages)
        if held and is_said and max(level for level, _ in held) < asked:
            lower[keyword] = _compared(keyword, asked, *held[0])
    return lower


def _compared(name: str, asked: int, held: int, passage: Passage) -> Finding:
    if held >= asked:
        return Finding("MATCHED", f"{name} at the level asked", (passage.text,))
    if held == asked - 1:
        return Finding("PARTIAL", f"{name} is just under the level asked", (passage.text,))
    return Finding("MISSING", f'{name} is under the level asked: "{passage.text}"')


def _levels_of(name: str, text: str) -> list[int]:
    """The levels that stand with the name: `English (native), German (A1)`."""
    return next(filter(None, map(_levels, _clauses_naming(name, text))), [])


def _clauses_naming(name: str, text: str) -> Iterator[str]:
    clauses = [c for said in text.split(". ") for c in _CLAUSE.findall(said) if spans(c, name)]
    for clause in clauses:
        yield from (part for part in re.split(r" and | / ", clause) if spans(part, name))
    yield from clauses


def _levels(text: str) -> list[int]:
    """A code such as B2 says more than the word beside it."""
    coded = [_CEFR[code] for code in re.findall(r"\b[ABC][12]\b", text)]
    return coded or [level for level in _LEVELS if says(text, f"level: {level}")][:1]
