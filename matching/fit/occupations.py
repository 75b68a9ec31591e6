"""Which job titles belong to a field of work, from `occupations.txt`: a janitor's is custodial."""

from functools import lru_cache
from pathlib import Path

from language.terms import mentions, spans
from language.word_lists import word_lists
from matching.fit.cues import says
from matching.postings.phrases import content_words

_OCCUPATIONS = Path(__file__).with_name("occupations.txt")


def works_in(title: str, field: str) -> bool:
    """A carer works `in a care setting`, but need not in `palliative care`. A trainee does not."""
    return any(
        not says(f"{title[:start]} {title[end:]}", "junior")
        for each in _titles_in(field)
        for start, end in spans(title, each)
    )


def are_one_trade(title: str, other: str) -> bool:
    return not _fields_of(title).isdisjoint(_fields_of(other))


@lru_cache(maxsize=1024)
def _titles_in(field: str) -> tuple[str, ...]:
    """Of the field that the words name, if they say no more than that."""
    asked = _subject(field)
    return tuple(
        title
        for names, titles in word_lists(_OCCUPATIONS).items()
        if asked in map(_subject, names.split(" / "))
        for title in titles
    )


@lru_cache(maxsize=1024)
def _subject(field: str) -> tuple[str, ...]:
    return tuple(word for word in content_words(field) if not says(word, "place of work"))


@lru_cache(maxsize=1024)
def _fields_of(title: str) -> frozenset[str]:
    """Of its fields, only the narrowest: a nurse and a paramedic share no more than health care."""
    fields = word_lists(_OCCUPATIONS)
    own = [name for name, titles in fields.items() if any(mentions(title, t) for t in titles)]
    return frozenset(sorted(own, key=lambda name: len(fields[name]))[:1])
