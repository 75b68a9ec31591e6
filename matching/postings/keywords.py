"""The phrases that a recruiter would search for, most important first."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from domain.demands import names_credential
from domain.posting import Posting
from language.terms import aliases, spelling
from language.words import bare_words, compounds
from matching.postings.cues import has_cue, word_set
from matching.postings.job_terms import workplaces_named
from matching.postings.phrases import MAX_WORDS, Phrase, noun_phrases
from matching.postings.word_classes import is_common, is_everyday, is_plain_english, names_people

MAX_KEYWORDS = 30

_PAY_GRADE = re.compile(r"\bG[A-Z]-\d+")
_DEFINED_NAME = re.compile(r"((?:[A-Z][a-z]+ ){2,5})\(([A-Z]{2,6})\)")
_COLLEAGUES = re.compile(
    r"(?i:\b(?:collaborat|partner|liais|interfac|coordinat|work(?:s|ing)? closely)\w* with) "
    r"(?:our |the )?.*?(?= to | on |[.;]|$)"
)
_PARENT_BODY = re.compile(r"(?i:located within|part of the|division of) [^.\n]+")
_ABSTRACT_NOUN = re.compile(r"\w{4}(?:tion|ment|ing)$")
_REPEAT_DISCOUNT = 0.75
"""What a keyword is worth after a better one that shares a specific word with it."""


class Vocabulary:
    """Finds keywords in one posting's statements, leaving out the employer and the place."""

    def __init__(self, posting: Posting) -> None:
        self._own_names = [set(bare_words(name)) for name in _own_names(posting)]
        self._text = posting.text
        self._place = set(bare_words(posting.location or ""))
        self._title = set(bare_words(posting.title or ""))
        self._lower_case = set(filter(str.islower, compounds(posting.text)))
        self._proper = set(re.findall(r"(?<=[a-z][a-z,] )[A-Z][a-z]+", posting.text))

    def keywords(self, statement: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._phrases(statement)))

    def accepts(self, keyword: str) -> bool:
        """Whether a phrase that someone else proposes could be a keyword."""
        if len(keyword.split()) > MAX_WORDS or re.search(r"[,;:]|\. ", keyword):
            return False
        is_job = set(bare_words(keyword)) == self._title
        is_phrase = bool(noun_phrases(f"with {keyword}"))
        return is_phrase and not is_job and not self._names_employer(keyword)

    def ranked(self, weighted: Sequence[tuple[str, float]]) -> tuple[str, ...]:
        weights: dict[str, float] = {}
        spelt: dict[tuple[str, ...], str] = {}
        for statement, weight in weighted:
            for phrase in self._phrases(statement):
                if _is_skill(phrase, statement):
                    keyword = spelt.setdefault(spelling(min(aliases(phrase) or [phrase])), phrase)
                    # A repeat counts for less than the first mention.
                    weights[keyword] = weights.get(keyword, weight / 2) + weight / 2
        themes = Counter(word for statement, _ in weighted for word in set(bare_words(statement)))
        return _varied(
            {k: min(weight, 7) * self._merit(k, themes) for k, weight in weights.items()}
        )

    def _phrases(self, statement: str) -> list[str]:
        phrases = noun_phrases(_COLLEAGUES.sub(";", statement))
        official = names_credential(statement)
        found = (p.text if official and p.named else self._natural_case(p) for p in phrases)
        return [text for text in found if not self._names_employer(text)]

    def _names_employer(self, phrase: str) -> bool:
        words = set(bare_words(re.sub(r"(?<=[A-Z])s\b", "", phrase)))
        if phrase.islower():
            return False
        return (
            words <= self._place
            or _PAY_GRADE.search(phrase) is not None
            or any(name and (name <= words or words <= name) for name in self._own_names)
        )

    def _natural_case(self, phrase: Phrase) -> str:
        """Capitals that come from a sentence's start or from Title Case are dropped."""
        text = phrase.text
        first, *rest = words = text.split()
        if text.isupper() and not phrase.named:
            return " ".join(word if _looks_like_acronym(word) else word.lower() for word in words)
        known_name = first in aliases(first) or text in aliases(text)
        if known_name or not all(word[1:].islower() for word in words):
            return text
        plain = [word.lower() in self._lower_case or is_plain_english(word) for word in words]
        if phrase.opens and not phrase.named:
            unnamed = first not in self._proper and (rest or f"{text} skills" in self._text)
            return text.lower() if plain[0] or unnamed else text
        if rest:
            plain[0] = plain[0] or (phrase.opens and all(is_common(word.lower()) for word in rest))
            return text.lower() if all(plain) or _ABSTRACT_NOUN.search(text) else text
        ordinary = text.lower() in self._lower_case or text.lower() in word_set("traits")
        return text.lower() if ordinary or _ABSTRACT_NOUN.search(text) else text

    def _merit(self, keyword: str, themes: Counter[str]) -> float:
        words = bare_words(keyword)
        if keyword.lower() in word_set("traits") or words[-1] in word_set("traits"):
            return 0.35
        specific = _specific_words(keyword)
        # Two words, or one long one, is the usual shape of a term of art.
        shapely = len(words) == 2 or (len(words) == 1 and len(keyword) > 8)
        merit = 1.4 if not keyword.islower() else 1.0 if shapely else 0.75
        merit *= 1.0 if specific or not keyword.islower() else 0.9
        merit *= 1.3 if self._title.intersection(specific) else 1.0
        return merit * (1 + 0.06 * min(5, max((themes[word] - 1 for word in specific), default=0)))


def _own_names(posting: Posting) -> Iterable[str]:
    """The employer by its name, its initials, and the names of its parent bodies."""
    company = posting.company or ""
    initials = "".join(word[0] for word in company.split() if word[0].isupper())
    yield from (company, initials if len(initials) > 2 else "", *workplaces_named(posting.text))
    for sentence in _PARENT_BODY.findall(posting.text):
        yield from (name for defined in _DEFINED_NAME.findall(sentence) for name in defined)


def _is_skill(phrase: str, statement: str) -> bool:
    """People and issuing bodies help to match a requirement, but are not skills to rank."""
    if " " in phrase and has_cue(phrase.split()[-1], "organization"):
        return False
    if "driv" in phrase.lower() and names_credential(phrase):
        return False
    return not names_people(phrase) or names_credential(statement)


def _looks_like_acronym(word: str) -> bool:
    """For a line that is all in capitals."""
    return word in aliases(word) or (len(word) <= 3 and not is_plain_english(word))


def _specific_words(keyword: str) -> list[str]:
    return [word for word in bare_words(keyword) if not is_everyday(word)]


def _varied(scores: dict[str, float]) -> tuple[str, ...]:
    """The best first, but not five kinds of `pricing` in a row."""
    seen: Counter[str] = Counter()
    damped = {}
    for keyword in sorted(scores, key=lambda keyword: -scores[keyword]):
        stems = spelling(" ".join(_specific_words(keyword)))
        repeats = max((seen[stem] for stem in stems), default=0)
        damped[keyword] = scores[keyword] * _REPEAT_DISCOUNT**repeats
        seen.update(stems)
    return tuple(sorted(damped, key=lambda keyword: -damped[keyword])[:MAX_KEYWORDS])
