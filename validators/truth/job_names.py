"""A job's title and employer, tidied: they may read better, and may say nothing more."""

import re
from collections.abc import Iterator
from functools import cache

from domain.dates import YEAR
from domain.resume import Position, Resume
from language.stems import stem
from language.words import folded_words, is_quoted
from validators.truth.caveats import caveat_in
from validators.truth.claim import papers
from validators.truth.parsed_text import parse
from validators.truth.source import source
from validators.truth.vocabulary import entries, forms, implied_by, pattern

_LAST_BRACKET = re.compile(r"(.+) \(([^()]+)\)")
_POSTCODE = re.compile(r"(, [A-Z][a-z]+) [A-Z]{1,2}\d\d?$")
_SHIFT = re.compile(r"[ ,(–-]+(?:1st|2nd|3rd|first|second|third|day|night) shift\)?$", re.I)
_VOLUNTEERING = re.compile(r"volunt\w+(?: (?:work|experience|roles|service))?", re.I)
_LEAST_REMARK_WORDS = 4
_OPENING_WORDS = 5
_ROOT_LETTERS = 7
_OF_A_PERSON = re.compile(r"\w{3,}(?:er|or|ist|ian|ant)")
HOURS = re.compile(
    r"\b(?:(?:part|full).time|(?:morning|afternoon|evening|night|weekend|\w{3,6}day)s"
    r"|(?:hours|days?|shifts?) (?:a|per))\b",
    re.I,
)
_CLOCK = r"\d\d?(?:[.:]\d\d)?(?: ?[ap]m)?"
_DETAIL = re.compile(rf",? {_CLOCK} ?(?:till|to|until|-|–) ?{_CLOCK}$|, alongside .*")

Words = tuple[str, ...]


def is_same_title(title: str, position: Position, resume: Resume) -> bool:
    """Whether it is the user's title with its capitals mended, its short forms spelt out, its
    trade named, or without a remark or a shift that followed it.
    """
    if _is_as_a_volunteer(title, position) or _is_of_the_trade(title, position, resume):
        return True
    bare = position.title.removesuffix(remark_in(position.title))
    given = filter(None, (position.title, bare, _SHIFT.sub("", position.title)))
    allowed = {each for own in given for each in _fuller(_spelt_out(own), position, resume)}
    if found := _LAST_BRACKET.fullmatch(position.title):
        named = _fuller(_spelt_out(found[1]), position, resume)
        allowed |= {(*each, *_spelt_out(found[2])) for each in named}
    return any(_spelt_out(each) in allowed for each in _less_any_note(title, position))


def is_same_employer(company: str, position: Position) -> bool:
    own = (_plain(position.company), _plain(_POSTCODE.sub(r"\1", position.company)))
    return any(_plain(each) in own for each in _less_any_note(company, position))


def wordings_of(note: str) -> tuple[str, ...]:
    """The note as it is, any shorter form of it, and then with a capital: `afternoons 3 till 6`
    may be `Afternoons`.
    """
    whole = note[0].upper() + note[1:] if note.partition(" ")[0].islower() else note
    opening = _DETAIL.sub("", whole)
    return (note, opening, whole) if opening != whole and HOURS.search(opening) else (note, whole)


def titles_held(position: Position, resume: Resume) -> Iterator[str]:
    """Its title, and each of `Apprentice then Carpenter`, as they may be tidied."""
    yield position.title
    for title in re.split(r",? then | ?(?:→|->) ?", position.title):
        yield from map(" ".join, _fuller(_spelt_out(title), position, resume))


def remark_in(title: str) -> str:
    """The end of `Van driver, 90 drops a day`: words that tell of the job, and do not name it."""
    remark = title.partition(", ")[2]
    is_prose = len(remark.split()) >= _LEAST_REMARK_WORDS and not remark[0].isupper()
    qualifies = pattern("terms of work", "junior ranks", "understudies").search(remark)
    return remark if is_prose and not qualifies else ""


def _is_as_a_volunteer(title: str, position: Position) -> bool:
    """Under a heading of unpaid work the title may say so. One that names only a place may say
    at what, too: `Water Sampling Volunteer, Stream Watch`.
    """
    own, said = _plain(position.title), _plain(title)
    if not _VOLUNTEERING.fullmatch(position.heading) or "volunteer" not in said:
        return False
    if position.company or any(map(_names_a_person, own)):
        return said in (("volunteer", *own), (*own, "volunteer"))
    new = " ".join(word for word in said[: said.index("volunteer")] if word not in own)
    work = parse(new)
    return (
        {*said} == {*own, *new.split(), "volunteer"}
        and source(position.evidence).names(work).issuperset(work.words)
        and not any(w.written_in("ranks", "title ranks", "professions") for w in work.words)
    )


def _is_of_the_trade(title: str, position: Position, resume: Resume) -> bool:
    """A job that names only its employer may take the headline's trade, if its work shows that
    trade and the person had qualified in it when the job began.
    """
    own, trade, start = _plain(position.title), _plain(resume.headline), position.period.start
    if position.company or not (trade and start) or any(map(_names_a_person, own)):
        return False
    if _plain(title) not in ((*own[:n], *trade, *own[n:]) for n in range(len(own))):
        return False
    held = (
        line.lower()
        for line in resume.texts_of("education", "certificates")
        if not caveat_in(line) and any(int(year) <= start.year for year in YEAR.findall(line)[-1:])
    )
    is_qualified = any(word[:_ROOT_LETTERS] in line for line in held for word in trade)
    return is_qualified and {*trade} <= {*_trades(position, resume)}


def _less_any_note(name: str, position: Position) -> Iterator[str]:
    """A bracket may hold one of the user's notes on the job, or its hours from the heading."""
    yield name
    if found := _LAST_BRACKET.fullmatch(name):
        is_note = _plain(found[2]) in map(_plain, position.notes) and not is_quoted(
            found[2], position.location
        )
        if is_note or (
            _plain(found[2]) == ("part", "time") and is_quoted(found[2], position.heading)
        ):
            yield found[1]


def _fuller(own: Words, position: Position, resume: Resume) -> Iterator[Words]:
    yield own
    last = own[-1] if own else ""
    if last in forms("open titles"):
        for trade in _trades(position, resume):
            yield from ((*own, trade), (trade, *own))
    elif last in forms("youngsters"):
        yield from ((*own[:-1], each) for each in ("assistant", "helper", "worker"))
    elif last in forms("farms") and not position.company:
        yield from ((last.removesuffix("s"), each, *own) for each in ("worker", "hand"))
    elif last == "place":
        yield from ((*own[:-1], each) for each in forms("premises"))
    elif own == (last,) and last in forms("hands"):
        handled = "".join(_plain(position.company)[-1:])  # The coaches of Wearside Coaches.
        if handled.endswith("s"):
            yield from ((handled.removesuffix(ending), last) for ending in ("s", "es"))
    elif own and not any(map(_names_a_person, own)):
        yield from ((*own, each) for each in ("worker", "operative", "attendant"))
        yield from _as_a_person(own)


def _as_a_person(work: Words) -> Iterator[Words]:
    """`House cleaner`, for `Cleaning houses`."""
    if len(work) == 2 and work[0] in forms("chores"):
        yield work[1].removesuffix("s"), f"{work[0].removesuffix('ing')}er"


def _trades(position: Position, resume: Resume) -> Iterator[str]:
    """What the resume calls the person, where this job's own words are of that trade, or the
    certificate that an apprenticeship ended on is.
    """
    titles = (each.title for each in resume.positions)
    opening = resume.summary.split()[:_OPENING_WORDS]
    work = source(position.evidence)
    end = position.period.end if "apprentice" in position.title.lower() else None
    studies = resume.texts_of("education", "certificates")
    earned = (each for each in studies if end and str(end.year) in each)
    implied = implied_by(work.stems)
    said = " ".join((position.evidence, *implied, *earned)).lower()
    for word in _spelt_out(" ".join((resume.headline, *opening, *titles, *papers(resume)))):
        is_trade = _names_a_person(word) and word not in forms("ranks", "title ranks")
        if is_trade and (word[:_ROOT_LETTERS] in said or stem(word) in implied):
            yield word


def _names_a_person(word: str) -> bool:
    return bool(_OF_A_PERSON.fullmatch(word)) or word in forms("other trades", "ranks", "staff")


def _plain(name: str) -> Words:
    """`C++` is not `C`."""
    marked = name.replace("+", " plus ").replace("#", " sharp ")
    return tuple(word for word in folded_words(marked) if word != "and")


def _spelt_out(name: str) -> Words:
    """`Commis` and `Commis Chef` come out alike."""
    words: Words = ()
    for word in reversed(_plain(name)):
        long = _long_forms().get(word, [word])
        ends_twice = len(long) > 1 and words[:1] == (long[-1],)
        words = (*(long[:-1] if ends_twice else long), *words)
    return words


@cache
def _long_forms() -> dict[str, list[str]]:
    listed = map(str.split, (*entries("abbreviations"), *entries("short titles")))
    return {short: words for short, *words in listed}
