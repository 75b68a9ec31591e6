"""From a model's labels to the text that they name, with every line accounted for."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from itertools import groupby

from documents.formats.blocks import one_line
from documents.resumes.layout.conservation import are_labels
from documents.resumes.layout.lines import is_sentence
from documents.resumes.layout.periods import parse_period
from documents.resumes.layout.title_and_company import EDGES, TENURE
from documents.resumes.privacy import MASK
from documents.resumes.second_reader.lines import WORD, lines_of
from domain.markup import LabelledPosition, Labels, MarkedPosition, MarkedSection, Markup

_ID = re.compile(r"L(\d{1,5})(?:-L?(\d{1,5})|:(\d{1,3})(?:-(\d{1,3}))?)?", re.I)
_ENDS_A_HEADER = re.compile(r"[.,:;|\t–—] ?$")
_MOST_NAMED = 30

Span = tuple[int, range]
"""A line, and some of its words."""


def markup_from(labels: Labels, text: str) -> tuple[Markup, list[str]]:
    """The markup, and what is wrong with the labels."""
    lines = _Lines(text)
    for position in labels.positions:  # Two of them may share a line.
        for label in _header_of(position):
            lines.name(label)
    markup = Markup(
        positions=tuple(map(lines.position, labels.positions)),
        sections=tuple(
            MarkedSection(heading=lines.name(s.heading), lines=lines.whole(*s.lines))
            for s in labels.sections
        ),
    )
    if not labels.positions:
        lines.problems.append("No position is labelled.")
    return markup, list(dict.fromkeys([*lines.problems, *lines.unaccounted()]))


def _header_of(position: LabelledPosition) -> tuple[str, str, str, str]:
    return position.title, position.company, position.place, position.dates


class _Lines:
    def __init__(self, text: str) -> None:
        self._lines = dict(enumerate(lines_of(text), 1))
        self._words = {n: list(WORD.finditer(line)) for n, line in self._lines.items()}
        self._taken: Counter[int] = Counter()
        """Lines that were given whole, as a fact, a note or part of a section."""
        self._named: dict[int, set[int]] = {}
        """The words that were given as a heading or part of a header."""
        self.problems: list[str] = []

    def position(self, labelled: LabelledPosition) -> MarkedPosition:
        header = _header_of(labelled)
        title, company, place, dates = map(self.name, header)
        if not title:  # Some jobs are known only by their employer.
            title, company = company, ""
        spans = [span for label in header for span in self._spans(label)]
        words = [(line, word) for line, chosen in spans for word in chosen]
        period = parse_period(dates)
        facts, notes = self._body(labelled, sorted({line for line, _ in spans}))
        if not title:
            self.problems.append("A position has no title. Give the id of the words that name it.")
        if len(set(words)) < len(words):
            self.problems.append(f"The title, company, place and dates at {header[0]} overlap.")
        if dates and not (period.start or period.end or period.current):
            self.problems.append(f"{labelled.dates} is not a date.")
        if MASK in " ".join((title, company, place, *facts)):
            self.problems.append(f"A line of {header[0]} holds {MASK}. Give it under notes.")
        return MarkedPosition(
            title=title,
            company=company,
            place=place,
            dates=dates,
            heading=self.name(labelled.heading),
            facts=tuple(facts),
            notes=tuple(one_line(note).removeprefix("- ") for note in notes if MASK not in note),
        )

    def name(self, label: str) -> str:
        parts = []
        for line, chosen in self._spans(label):
            self._named.setdefault(line, set()).update(chosen)
            words = self._words[line][chosen.start : chosen.stop]
            parts += [self._lines[line][words[0].start() : words[-1].end()]] if words else []
        text = one_line(" ".join(parts)).strip(EDGES)
        text = re.sub(r"(?<=\w{4})(?<!Bros|Corp|Dept)\.$", "", text)  # The end of a sentence.
        if text.count("(") != text.count(")") or text[:1] == "(":
            text = text.strip("()")
        return text + ")" * (text.count("(") > text.count(")"))

    def whole(self, *labels: str, besides: Container[int] = ()) -> tuple[str, ...]:
        """Part of a sentence can say what the whole denies, so only whole lines are taken."""
        lines = [line for line in self._lines_named(labels) if line not in besides]
        self._taken.update(lines)
        return tuple(self._lines[line] for line in lines)

    def unaccounted(self) -> list[str]:
        missing = [n for n in self._lines if n not in self._taken and n not in self._named]
        repeated = [n for n, count in self._taken.items() if count > 1]
        return [
            f"{', '.join(f'L{n}' for n in numbers[:_MOST_NAMED])}: {problem}"
            for numbers, problem in (
                (missing, "no label. Give each line to a position or a section."),
                (repeated, "given more than once."),
            )
            if numbers
        ]

    def _lines_named(self, labels: Iterable[str]) -> list[int]:
        """Several parts of one line name it once."""
        lines: list[int] = []
        for label in labels:
            own = (line for line, _ in self._spans(label))
            lines += (line for line in own if ":" not in label or line not in lines)
        return lines

    def _body(self, labelled: LabelledPosition, header: list[int]) -> tuple[list[str], list[str]]:
        """The facts and the notes. A line of the header gives only what it says besides, once."""
        told = self._lines_named(labelled.facts)
        facts = [text for line in header if line in told for text in self._said_besides(line)]
        notes = [text for line in header if line not in told for text in self._said_besides(line)]
        given = set(header)
        for label in labelled.facts:
            facts += self._facts(label, given if ":" in label else header)
            given.update(self._lines_named([label]))
        for label in labelled.notes:
            notes += self.whole(label, besides=given if ":" in label else header)
            given.update(self._lines_named([label]))
        return facts, notes

    def _said_besides(self, line: int) -> list[str]:
        """What a header line says besides its names. A sentence is cut only at a mark."""
        text, words = self._lines[line], self._words[line]
        runs = groupby(range(len(words)), self._named[line].__contains__)
        spare = [list(run) for is_named, run in runs if not is_named]
        rest = ((words[run[0]].start(), words[run[-1]].end()) for run in spare)
        more = [(start, end) for start, end in rest if _says_something(text[start:end])]
        start, end = more[0] if more else (0, 0)
        if more and end == words[-1].end() and _ENDS_A_HEADER.search(text[:start]):
            return [text[start:].lstrip(EDGES)]
        is_told = text.endswith(".") or is_sentence(text.partition("(")[0]) or MASK in text
        return [text] if more and is_told else [_bare(text[start:end]) for start, end in more]

    def _facts(self, label: str, besides: Container[int]) -> list[str]:
        """Lines joined by `+` are one fact that wrapped, so each must follow the one before."""
        lines = self.whole(label, besides=besides)
        if "+" not in label or not lines:
            return list(lines)
        numbers = self._lines_named([label])
        if numbers != list(range(numbers[0], numbers[0] + len(numbers))):
            self.problems.append(f"{label} joins lines that do not follow one another.")
        return [" ".join([lines[0], *(line.strip().removeprefix("- ") for line in lines[1:])])]

    def _spans(self, label: str) -> list[Span]:
        spans: list[Span] = []
        for part in filter(None, re.sub(r"\s", "", label).split("+")):
            found = _ID.fullmatch(part)
            first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
            if not found or not 0 < first <= last <= len(self._lines):
                self.problems.append(f'"{label[:40]}" is no id of a line. Answer in ids only.')
            elif not found[3]:
                spans += [(n, range(len(self._words[n]))) for n in range(first, last + 1)]
            elif 0 < int(found[3]) <= int(found[4] or found[3]) <= len(self._words[first]):
                spans.append((first, range(int(found[3]) - 1, int(found[4] or found[3]))))
            else:
                self.problems.append(f"{part}: L{first} has {len(self._words[first])} words.")
        return spans


def _bare(text: str) -> str:
    return re.sub(r"[()]", "", text).strip(EDGES)


def _says_something(text: str) -> bool:
    return not (are_labels(_bare(text)) or re.fullmatch(TENURE, _bare(text)))
