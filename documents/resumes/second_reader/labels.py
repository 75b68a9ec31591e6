"""From a model's labels to the text that they name, with every line accounted for."""

import re
from collections import Counter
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
_MOST_NAMED = 30

Span = tuple[int, range]
"""A line, and some of its words."""


def markup_from(labels: Labels, text: str) -> tuple[Markup, list[str]]:
    """The markup, and what is wrong with the labels."""
    lines = _Lines(text)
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
        header = (labelled.title, labelled.company, labelled.place, labelled.dates)
        title, company, place, dates = map(self.name, header)
        spans = [span for label in header for span in self._spans(label)]
        words = [(line, word) for line, chosen in spans for word in chosen]
        period = parse_period(dates)
        facts = tuple(fact for label in labelled.facts for fact in self._facts(label))
        if not title:
            self.problems.append("A position has no title. Give the id of the words that name it.")
        if len(set(words)) < len(words):
            self.problems.append(f"The title, company, place and dates at {header[0]} overlap.")
        if dates and not (period.start or period.end or period.current):
            self.problems.append(f"{labelled.dates} is not a date.")
        if MASK in " ".join((title, company, place, *facts)):
            self.problems.append(f"A line of {header[0]} holds {MASK}. Give it under notes.")
        lines = sorted({line for line, _ in spans})
        longer = [note for line in lines for note in self._said_besides(line)]
        notes = (note for note in (*longer, *self.whole(*labelled.notes)) if MASK not in note)
        return MarkedPosition(
            title=title,
            company=company,
            place=place,
            dates=dates,
            heading=self.name(labelled.heading),
            facts=facts,
            notes=tuple(one_line(note).removeprefix("- ") for note in notes),
        )

    def name(self, label: str) -> str:
        parts = []
        for line, chosen in self._spans(label):
            self._named.setdefault(line, set()).update(chosen)
            words = self._words[line][chosen.start : chosen.stop]
            parts += [self._lines[line][words[0].start() : words[-1].end()]] if words else []
        text = one_line(" ".join(parts)).strip(EDGES)
        text = re.sub(r"(?<=[^\W\d]{4})(?<!Bros|Corp|Dept)\.$", "", text)  # The end of a sentence.
        return text.strip("()") if text.count("(") != text.count(")") or text[:1] == "(" else text

    def whole(self, *labels: str) -> tuple[str, ...]:
        """Part of a sentence can say what the whole denies, so only whole lines are taken."""
        self.problems += [
            f"{label} is part of a line. Give it whole." for label in labels if ":" in label
        ]
        lines = [line for label in labels for line, _ in self._spans(label)]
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

    def _said_besides(self, line: int) -> list[str]:
        """What a header line says besides its names. A sentence is kept whole."""
        text, words = self._lines[line], self._words[line]
        runs = groupby(range(len(words)), self._named[line].__contains__)
        spare = (list(run) for is_named, run in runs if not is_named)
        rest = (text[words[run[0]].start() : words[run[-1]].end()] for run in spare)
        notes = (re.sub(r"[()]", "", note).strip(EDGES) for note in rest)
        more = [note for note in notes if not (are_labels(note) or re.fullmatch(TENURE, note))]
        is_told = text.endswith(".") or is_sentence(text.partition("(")[0]) or MASK in text
        return [text] if more and is_told else more

    def _facts(self, label: str) -> list[str]:
        """Lines joined by `+` are one fact that wrapped, so each must follow the one before."""
        lines = self.whole(label)
        if "+" not in label or not lines:
            return list(lines)
        numbers = [line for line, _ in self._spans(label)]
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
