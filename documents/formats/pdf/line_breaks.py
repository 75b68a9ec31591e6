"""Whether a line of a PDF only wrapped. Geometry and type say more than the words do."""

import re
from dataclasses import dataclass

from documents.formats.blocks import Block
from documents.formats.pdf.spans import Row, Span
from documents.formats.pdf.words import Word
from documents.formats.wrapping import ends_open, is_labelled, opens_a_fact, starts_midway

_SAME_EDGE = 2.5
_MID_SENTENCE = re.compile(r"^[\d$£€(]|\b[a-z]{4,}|[.%]$")
_ENDS_IN_A_STATE = re.compile(r", [A-Z]{2}$")
_JOINING = ("and ", "of ", "for ", "& ")
_NOT_PROSE = re.compile(r"[|@]|\d{4}\)?$|present\)?$|\d (?:year|month)s?\)$", re.I)
# Distances between baselines, in font sizes.
_SINGLE_SPACED = 1.75


@dataclass
class Line:
    row: Row
    margin: float
    """How far right the text of its column reaches."""
    block: Block


@dataclass
class Break:
    """The break between two lines, which may or may not end a paragraph."""

    opening: Span
    """Where the paragraph so far begins."""
    above: Line
    below: Line
    wrapped: float | None
    """The leading of lines in this font size that have plainly wrapped, if there are any."""

    @property
    def spacing(self) -> float:
        return max(_SINGLE_SPACED, 1.25 * (self.wrapped or 0))

    @property
    def is_wide(self) -> bool:
        return self.leading > self.spacing

    @property
    def before(self) -> Span:
        return self.above.row[-1]

    @property
    def after(self) -> Span:
        return self.below.row[0]

    @property
    def leading(self) -> float:
        """Negative at a new page or column."""
        return (self.after.baseline - self.before.baseline) / self.after.size

    @property
    def fullness(self) -> float:
        """Over 1 if the next word would not have fitted on the line above."""
        word, start = self.after.words[0], self.opening.words[0].left
        needed = self.before.right + word.size + word.right - word.left
        return (needed - start) / max(1, self.above.margin - start)

    @property
    def hangs(self) -> bool:
        """The line below is indented under a bullet's text."""
        marker, text = self.opening.marker, self.opening.words[0].left
        return marker is not None and min(marker + 4, text - 1) < self.after.left < text + 15

    @property
    def restyled(self) -> bool:
        return self.before.words[-1].style != self.after.words[0].style

    @property
    def overflows(self) -> bool:
        """The line below could be the rest of the names above, which had no room for it."""
        row = self.above.row
        if len(row) > 1:
            return _is_under_names(self) and (_is_crowded(self) or row[-1].depth > 0)
        alike = _is_alike(self.before.words[-1], self.after.words[0])
        return alike and self.fullness > 1 and 0 < self.leading < self.spacing


def wraps_beside_dates(gap: Break) -> bool:
    """A long title runs on to a second line, while its dates or its place stay on the first."""
    if len(gap.above.row) < 2 or not _is_under_names(gap):
        return False
    names = gap.above.row[-2]
    is_one_name = all(word.bold for word in names.words) and gap.above.row[-1].is_dated
    is_cut = (
        ends_open(names.text) or names.text[-1] in "–—|@" or gap.after.text.startswith(_JOINING)
    )
    return is_cut or (is_one_name and _is_crowded(gap))


def _is_alike(last: Word, first: Word) -> bool:
    same = (last.style, last.colour) == (first.style, first.colour)
    return same and abs(last.size - first.size) < 0.3


def _is_under_names(gap: Break) -> bool:
    *_, names, beside = gap.above.row
    after = gap.after
    if len(gap.below.row) > 1 or gap.below.block.bullet or gap.above.block.bullet:
        return False
    if after.is_dated or after.text.endswith(":") or len(names.words) < 2 or len(beside.words) > 8:
        return False
    is_under = after.left < names.right and after.right < beside.left
    is_alike = _is_alike(names.words[-1], after.words[0]) or names.text.endswith((" at", " @"))
    return is_under and 0 < gap.leading < gap.spacing and is_alike


def _is_crowded(gap: Break) -> bool:
    *_, names, beside = gap.above.row
    word = gap.after.words[0]
    return names.right + word.right - word.left + 3 * word.size > beside.left


def wraps(gap: Break) -> bool:
    below, before, after = gap.below, gap.before, gap.after
    if below.block.bullet or below.block.opens_column:
        return False
    if len(below.row) > 1:
        return _title_runs_on(gap) or _ends_beside_a_note(gap)
    if after.is_dated and gap.above.block.lead and not after.rail_margin and _title_runs_on(gap):
        return True
    resized = abs(before.words[-1].size - after.size) / after.size
    if before.rail_margin or after.rail_margin or gap.leading > 1.2 * gap.spacing or resized > 0.2:
        return False
    if starts_midway(after.text) or ends_open(before.text) or before.text.endswith("\xad"):
        return gap.fullness > (0.7 if starts_midway(after.text) else 0.9) or gap.hangs
    if resized > 0.06 or gap.is_wide:
        return False
    return _bullet_runs_on(gap) if gap.above.row[0].marker or gap.opening.marker else _runs_on(gap)


def _title_runs_on(gap: Break) -> bool:
    """A long header in a type of its own fills its line, and ends on the next beside its dates."""
    alike = not gap.restyled and abs(gap.before.size - gap.after.size) < 0.5
    block = gap.above.block
    stands_out = block.bold or (block.lead and gap.opening is gap.before and block.text[-1] != ".")
    is_header = bool(stands_out) and gap.opening.marker is None and alike
    full = gap.fullness > (0.9 if ends_open(gap.before.text) else 1)
    return is_header and len(gap.above.row) == 1 and full and 0 < gap.leading < gap.spacing


def _ends_beside_a_note(gap: Break) -> bool:
    """The last line of a paragraph may share its row with a note at the right margin."""
    if gap.restyled or gap.is_wide or any(span.is_dated for span in gap.below.row):
        return False
    is_unfinished = len(gap.before.words) > 8 and not gap.before.text.endswith(".")
    ends_it = gap.after.text.endswith(".") or starts_midway(gap.after.text)
    return is_unfinished and gap.fullness > 0.95 and ends_it


def _bullet_runs_on(gap: Break) -> bool:
    finished = gap.before.text.endswith(".")
    if gap.hangs:
        # Where bullets stand in the margin, the next job's header lines up with their text too.
        header = gap.restyled and (finished or gap.fullness < 1 or not gap.below.block.lead)
        return gap.fullness > 0.75 and not header
    if gap.restyled or gap.fullness < 1 or gap.after.is_dated or is_labelled(gap.after.text):
        return False
    return not finished and bool(_MID_SENTENCE.search(gap.after.text))


def _runs_on(gap: Break) -> bool:
    before, after = gap.before, gap.after
    if gap.restyled or gap.fullness < 0.98 or not 0 < gap.leading < 0.15 + (gap.wrapped or 2):
        return False
    if gap.above.block.emphasised and len(gap.above.row) == 1:
        return gap.fullness > 1 and len(before.words) > 3 and not after.is_dated
    if gap.above.block.bold and gap.opening is before and before.text.endswith("."):
        return False
    if len(before.words) < 8 and not _MID_SENTENCE.search(before.text) and ", " not in before.text:
        return False
    if len(before.words) < 4 or _NOT_PROSE.search(before.text) or _ends_a_header(gap):
        return False
    starts_anew = (
        is_labelled(after.text)
        or opens_a_fact(after.text)
        or (after.is_dated and after.text[-1] != ".")
    )
    return after.left > gap.opening.left - _SAME_EDGE and not starts_anew


def _ends_a_header(gap: Break) -> bool:
    """A line of names may happen to reach the margin. A sentence has more lower case in it."""
    above, below = gap.before.words, gap.after.words
    if 3 * sum(word.text.islower() for word in above) > len(above):
        return False
    sentence_follows = len(below) > 4 and sum(word.text.islower() for word in below[:4]) == 3
    return bool(
        _ENDS_IN_A_STATE.search(gap.before.text) or (gap.above.block.lead and sentence_follows)
    )
