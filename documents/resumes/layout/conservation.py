"""Accounting for every word and number of a file: it is in the resume, or in its remainder."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from documents.formats.blocks import one_line
from documents.formats.conservation import squashed
from documents.resumes.layout.heading_words import heading_title, heading_words, is_stock
from documents.resumes.layout.lines import TITLES_HELD, is_sentence
from documents.resumes.layout.periods import SEARCHED_CHARS, YEAR, find_period
from documents.resumes.layout.title_and_company import TENURE
from documents.resumes.layout.vocabulary import known
from domain.resume import LeftOut, Resume
from language.counting import sentences

_LABELS = ("fact", "context", "title", "company", "term", "other", "place", "contact", "column")
ABOUT_THE_READING = {"source_json", "doubts", "layout_doubts", "left_out", "private"}
_STAMP = re.compile(r"(?:last )?(?:updated|generated|exported)\b|page \d", re.I)
_MOST_QUOTED = 3
_LONGEST_QUOTE = 70
_NOTICES = {
    "hidden": "Text that cannot be seen on the page was left out",
    "struck": "Text that is struck out was left out",
    "placeholder": "A template's placeholder text was left out",
    "comment": "Text that is commented out was left out",
    "unread": "Some text has no place in the resume as read, and will not be printed",
}


def with_remainder(resume: Resume, lines: Iterable[str]) -> Resume:
    """The resume, with whatever it lacks of these lines listed in `left_out`."""
    text = " ".join(strings_of(resume))
    whole, spare = squashed(text), Counter(tokens(text))
    said = set(spare)
    repeatable = _label_words().union(tokens(resume.contact.model_dump_json()))
    years = _years_of(resume)

    def is_intact(line: str) -> bool:
        is_there = all(squashed(sentence) in whole for sentence in sentences(line))
        return is_there and all(t in said for t in tokens(line) if t.isdigit())

    left_out = list(resume.left_out)
    # Lines that are there whole take their words first, so that a loss falls on the right line.
    for line in sorted(dict.fromkeys(lines), key=is_intact, reverse=True):
        rest = line if is_intact(line) else _without_dates(line, years)
        words = tokens(rest)
        missing = [] if is_intact(rest) else [token for token in words if spare[token] <= 0]
        spare.subtract(words)
        is_told = rest == line and is_sentence(line) and not re.search(r"[:\t|]", line)
        is_harmless = repeatable.issuperset(missing) and not is_told
        if missing and not (is_harmless or _STAMP.match(line) or is_stock(heading_title(line))):
            left_out.append(LeftOut(text=one_line(line), reason="unread"))
        elif missing:
            left_out.append(LeftOut(text=" ".join(missing), reason="label"))
    return resume.replace(left_out=tuple(left_out))


def are_labels(text: str) -> bool:
    """Whether it only labels or joins the parts of a header: "Employer:", "I worked as"."""
    return _label_words().issuperset(tokens(text))


def about_remainder(left_out: Iterable[LeftOut]) -> Iterator[str]:
    """A doubt for each kind of loss. Labels such as "Phone:" and page numbers are none."""
    for reason, notice in _NOTICES.items():
        texts = list(dict.fromkeys(each.text for each in left_out if each.reason == reason))
        quotes = ", ".join(f'"{_shortened(text)}"' for text in texts[:_MOST_QUOTED])
        more = f" and {len(texts) - _MOST_QUOTED} more" if texts[_MOST_QUOTED:] else ""
        if texts:
            yield f"{notice}: {quotes}{more}."


def strings_of(resume: Resume) -> Iterator[str]:
    """Everything that the resume says."""
    return strings_in(resume.model_dump(exclude=ABOUT_THE_READING, exclude_defaults=True))


def strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def tokens(text: str) -> list[str]:
    """Runs of letters and runs of digits: `6-8` is two, so it cannot pass for `68`."""
    return re.findall(r"[^\W\d_]+|\d+", unicodedata.normalize("NFKC", text).casefold())


def _years_of(resume: Resume) -> set[int]:
    periods = [p.period for p in resume.positions] + [entry.period for entry in resume.entries]
    held = " ".join(n for p in resume.positions for n in p.context if n.startswith(TITLES_HELD))
    ends = (date.year for period in periods for date in (period.start, period.end) if date)
    return {*ends, *map(int, YEAR.findall(held))}


def _without_dates(line: str, years: set[int]) -> str:
    """Dates are kept as dates, and no longer as the words that spelt them or gave their length."""
    line = re.sub(rf"(?<=\()(?:{TENURE}), |, (?:{TENURE})(?=\))", "", line)
    line = re.sub(rf"\((?:{TENURE})\)|(?:^|(?<=[\t·|•] )|(?<=\t))(?:{TENURE})$", "", line)
    rest = "" if find_period(line) else line[SEARCHED_CHARS:]
    line = line.removesuffix(rest)
    while dated := find_period(line):
        if not years.issuperset(d.year for d in (dated.period.start, dated.period.end) if d):
            break
        line = f"{dated.before} {dated.after}"
    return line + rest


@cache
def _label_words() -> frozenset[str]:
    lists = (*(f"{name}-labels" for name in _LABELS), "joining-words")
    return heading_words().union(*(tokens(entry) for name in lists for entry in known(name)))
