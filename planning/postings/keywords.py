"""The phrases that a recruiter would search for, most important first."""

import re
from collections import Counter
from collections.abc import Iterable

from domain.text import bare_words
from planning.postings.cues import word_set
from planning.postings.phrases import MAX_WORDS, Phrase, is_everyday, noun_phrases

MAX_KEYWORDS = 30

_GRADE = re.compile(r"[A-Z]{2}-\d+")


class Vocabulary:
    """Finds keywords in one posting's statements, leaving out the employer and the place."""

    def __init__(self, text: str, title: str, own_names: Iterable[str]) -> None:
        self._own_names = [set(bare_words(name)) for name in own_names]
        self._title_words = {word for word in bare_words(title) if not is_everyday(word)}
        self._lower_case = set(re.findall(r"(?<![\w./-])[a-z][a-z-]+", text))

    def keywords(self, statement: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(phrase.text for phrase in self._phrases(statement)))

    def accepts(self, keyword: str) -> bool:
        """Whether a phrase that someone else proposes could be a keyword."""
        words = keyword.split()
        if len(words) > MAX_WORDS or self._is_own(Phrase(keyword, not keyword.islower())):
            return False
        return bool(noun_phrases(f"with {keyword}")) and not re.search(r"[,;:]|\. ", keyword)

    def ranked(self, weighted: Iterable[tuple[str, float]]) -> tuple[str, ...]:
        scores: Counter[str] = Counter()
        spellings: dict[str, Phrase] = {}
        weighted = list(weighted)
        for statement, weight in weighted:
            for phrase in self._phrases(statement):
                key = phrase.text.lower().removesuffix("s")
                spellings.setdefault(key, phrase)
                # A repeat counts for less than the first mention.
                scores[key] += round(100 * weight / (2 if key in scores else 1))
        themes = Counter(word for statement, _ in weighted for word in set(bare_words(statement)))
        order = sorted(scores, key=lambda key: -scores[key] * self._merit(spellings[key], themes))
        return tuple(spellings[key].text for key in order[:MAX_KEYWORDS])

    def _phrases(self, statement: str) -> list[Phrase]:
        return [self._respelt(p) for p in noun_phrases(statement) if not self._is_own(p)]

    def _is_own(self, phrase: Phrase) -> bool:
        words = set(bare_words(phrase.text))
        capitalised = {
            w for word in phrase.text.split() if not word.islower() for w in bare_words(word)
        }
        return bool(_GRADE.search(phrase.text)) or any(
            name and (name <= words or (phrase.named and capitalised and words <= name))
            for name in self._own_names
        )

    def _respelt(self, phrase: Phrase) -> Phrase:
        """A word that the posting also writes in lower case is no name."""
        if phrase.text.istitle() and phrase.text.lower() in self._lower_case:
            return Phrase(phrase.text.lower(), named=False)
        return phrase

    def _merit(self, phrase: Phrase, themes: Counter[str]) -> float:
        words = bare_words(phrase.text)
        telling = [word for word in words if not is_everyday(word)]
        if phrase.text.lower() in word_set("traits") or words[-1] in word_set("traits"):
            return 0.4
        merit = 1.5 if phrase.named else 1.0 if len(words) == 2 else 0.8
        merit *= 1.0 if telling or phrase.named else 0.7
        merit *= 1.4 if self._title_words.intersection(words) else 1.0
        return merit * (1 + 0.1 * min(5, max((themes[word] - 1 for word in telling), default=0)))
