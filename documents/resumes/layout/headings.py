"""Finding the sections: by their words first, then by looking like the ones so found."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from documents.formats.blocks import Block
from documents.resumes.layout.contact_details import has_details
from documents.resumes.layout.header import has_title, named_parts, read_header
from documents.resumes.layout.heading_lines import with_a_line_for_each_heading
from documents.resumes.layout.heading_looks import (
    MAIN_KINDS,
    Look,
    is_bare_name,
    is_distinct,
    is_stock_heading,
    look_of,
    title_of,
    usual_look,
)
from documents.resumes.layout.heading_words import (
    ends_as_heading,
    is_in_own_words,
    is_stock,
    is_unmistakable,
    kind_of,
    names_only_skills,
)
from documents.resumes.layout.lines import (
    LIKE_A_TRADE,
    header_dates,
    is_label,
    is_sentence,
    title_score,
)
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.title_and_company import is_department
from documents.resumes.layout.vocabulary import key, known, mentions
from domain.resume import PAPERS

_CONTINUED = re.compile(r"\bcont(?:inued|.?d|\.)", re.I)
_EARLIER = re.compile(r"(?:before|previously|prior to)\b(?! (?:and|&))", re.I)
_GROUPS_OF_SKILLS = ("languages", "other", "volunteer", "projects", "experience")
_WITH_DUTIES = ("experience", "projects", "volunteer")
_OPENING = ("top", "summary")
_LOOKAHEAD = 40


@dataclass
class Part:
    """A heading and what stands under it. The top of the page has no heading."""

    title: str
    kind: str
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class _Candidate:
    """A line that may be a heading, and what is known around it."""

    block: Block
    title: str
    below: Sequence[Block]
    within: Part
    usual: Look
    distinct: bool

    @property
    def kind(self) -> str:
        return kind_of(self.title)

    @property
    def is_minor(self) -> bool:
        return look_of(self.block).is_below(self.usual)

    @property
    def is_larger(self) -> bool:
        return bool(self.below) and self.block.size > self.below[0].size + 1.5

    @property
    def is_set_as_usual(self) -> bool:
        """In large type, capitals are how it was typed and not how it is set."""
        look = look_of(self.block)
        return self.usual in (look, look._replace(capitals=False) if self.is_larger else look)

    @property
    def is_set_off(self) -> bool:
        return self.is_set_as_usual and self.block.spaced and not self.usual.is_plain

    def dates_follow(self, lines: int) -> bool:
        return any(find_period(block.text) for block in self.below[:lines])


def split_sections(document: Sequence[Block]) -> list[Part]:
    blocks = with_a_line_for_each_heading(document)
    current = Part("", "top")
    parts = [current]
    look = usual_look(blocks)
    overall = usual, distinct = look, look is not None and is_distinct(look, blocks)
    for index, block in enumerate(blocks):
        if block.opens_column:
            current = parts[0]
            usual, distinct = _headings_in(blocks[index:]) or overall
        kind = None
        if usual and (title := title_of(block)):
            below = blocks[index + 1 : index + _LOOKAHEAD]
            kind = _kind_opened(_Candidate(block, title, below, current, usual, distinct))
        if kind is None:
            current.blocks += [block] if _says_something(block) else []
        elif kind != current.kind or not _CONTINUED.search(block.text):
            current = Part(title, kind)
            parts.append(current)
    return _without_false_headings(parts)


def _says_something(block: Block) -> bool:
    """A typed rule or a row of stars does not."""
    return bool(block.links) or any(map(str.isalnum, block.text)) or "\ufffd" in block.text


def _headings_in(blocks: Sequence[Block]) -> tuple[Look, bool] | None:
    """How the column that starts here sets its headings, if it has enough of them to tell."""
    column = [blocks[0], *takewhile(lambda block: not block.opens_column, blocks[1:])]
    look = usual_look(column)
    if look is None or sum(look_of(b) == look for b in column if is_stock_heading(b)) < 2:
        return None
    return look, is_distinct(look, column)


def _without_false_headings(parts: Sequence[Part]) -> list[Part]:
    """`Leadership` with nothing under it, after a list of skills, is one of them."""
    kept: list[Part] = []
    for part in parts:
        in_list = bool(kept) and kept[-1].kind in ("skills", "interests")
        if in_list and not part.blocks and part.kind not in MAIN_KINDS:
            kept[-1].blocks.append(Block(part.title))
        else:
            kept.append(part)
    return kept


def _kind_opened(line: _Candidate) -> str | None:
    among_jobs = line.within.kind == "experience"
    if among_jobs and _divides_jobs(line):
        return "experience"
    if is_stock(line.title):
        return line.kind if _opens_by_stock_words(line) else None
    if line.is_minor or line.block.bullet or (among_jobs and is_label(line.title)):
        return None
    if line.is_set_as_usual and line.block.spaced and is_in_own_words(line.title):
        heads_duties = among_jobs and line.below[:1] and line.below[0].bullet
        return None if heads_duties and " at " not in line.title else line.kind
    if _opens_jobs(line):
        return "experience"
    if _names_skills(line):
        return "skills"
    if _names_a_line_of_work(line) and line.dates_follow(2):
        return line.kind
    if ends_as_heading(line.title) and (line.block.spaced or not line.usual.is_plain):
        return line.kind
    if not (_opens_by_look_alone(line) or _belongs_to_no_entry(line)):
        return None
    return "other" if line.kind == "experience" and not line.dates_follow(5) else line.kind


def _divides_jobs(line: _Candidate) -> bool:
    """`Earlier career`, or `Before the army` alone between two jobs, however it is set."""
    if key(line.title) in known("subheadings"):
        return line.dates_follow(3)
    is_alone = line.block.spaced and not line.block.bullet and line.dates_follow(2)
    if is_alone and is_stock(line.title) and line.kind == "experience" and _is_job(line.below[:1]):
        return True
    return is_alone and line.below[0].spaced and bool(_EARLIER.match(line.title))


def _opens_jobs(line: _Candidate) -> bool:
    """`Experience in retail`, or `Before children` above a job."""
    if re.match(r"(?i)(?:work )?experience (?:in|at|with) ", line.title):
        return line.is_set_as_usual
    return line.is_set_off and bool(_EARLIER.match(line.title)) and line.dates_follow(2)


def _names_skills(line: _Candidate) -> bool:
    """`COMPUTER`, set as the headings are. Among jobs or skills, it may be a sub-heading."""
    is_named = names_only_skills(line.title) and not line.dates_follow(1)
    return line.is_set_off and is_named and line.within.kind in ("education", "certificates")


def _names_a_line_of_work(line: _Candidate) -> bool:
    """`MUSEUM WORK`, set as the headings are. Among schools, `Social Work` is a subject."""
    is_named = re.fullmatch(
        r"(?:\w+ ){1,2}(?:work|jobs|roles|positions|appointments)", key(line.title)
    )
    return line.is_set_off and bool(is_named) and line.within.kind != "education"


def _belongs_to_no_entry(line: _Candidate) -> bool:
    """A bare name, set and spaced as the headings are, that the lines below it can do without."""
    block, within = line.block, line.within
    if not (line.is_set_as_usual and block.spaced and is_bare_name(block) and line.below):
        return False
    if not within.blocks:
        return False
    if within.kind == "skills":
        is_marked = line.usual.capitals or line.usual.heading
        return is_marked and line.kind != "skills" and _is_look_new(line)
    entry = list(takewhile(lambda each: not each.bullet, line.below[:3]))
    dates = [header_dates(each) for each in entry]
    end = next((at + 1 for at, dated in enumerate(dates) if dated and dated.is_range), 0)
    if within.kind == "top" and not any(is_sentence(each.text) for each in within.blocks):
        return len(within.blocks) > 1 and _is_job(entry[:end])
    return _is_above_a_job(line, entry[:end]) if end else _is_above_a_list(line, entry)


def _is_above_a_job(line: _Candidate, header: Sequence[Block]) -> bool:
    """Above a title that has no employer, the line is the employer."""
    if not _is_job(header):
        is_named = bool(read_header(header).names) and not has_title(
            read_header(header), LIKE_A_TRADE
        )
        return is_named and line.is_set_off and _is_look_new(line)
    if line.is_set_off or line.within.kind in _OPENING:
        return _is_look_new(line)
    return _is_job(line.within.blocks[:1])


def _is_above_a_list(line: _Candidate, lines: Sequence[Block]) -> bool:
    """`lines` are those between it and any bullets."""
    within = line.within.kind
    if line.is_set_off:
        divides_duties = not lines and within in _WITH_DUTIES and not line.usual.capitals
        return _is_look_new(line) and not divides_duties
    if line.kind in PAPERS and within not in PAPERS:
        return True
    if within in _WITH_DUTIES:
        return len(lines) > 1 and _lists_qualifications(lines)
    return not lines or is_sentence(lines[0].text) or within in _OPENING


def _is_look_new(line: _Candidate) -> bool:
    """No employer, title or school in this section has had a line of its own in that type."""
    first, *others = line.within.blocks
    openers = (first, *(block for block in others if block.spaced))
    is_used = any(look_of(block) == line.usual and title_of(block) for block in openers)
    return line.within.kind in _OPENING or not is_used


def _lists_qualifications(lines: Sequence[Block]) -> bool:
    kinds = ("degrees", "schools", "certificates")
    return any(mentions(b.text, kind) and not is_sentence(b.text) for b in lines for kind in kinds)


def _is_job(lines: Sequence[Block]) -> bool:
    """A whole header: a title, another name and dates."""
    header = read_header(lines)
    names = [part for part in named_parts(header) if not is_department(part.text)]
    return len(names) > 1 and has_title(header, LIKE_A_TRADE) and bool(header.period.label)


def _opens_by_look_alone(line: _Candidate) -> bool:
    if not line.is_set_as_usual or not line.distinct or line.block.lead:
        return False
    # `CPR/AED` or `SQL` alone on a line is in capitals too, but heads nothing.
    heads_something = bool(line.below) and look_of(line.below[0]) != line.usual
    is_acronym = not re.search(r"\w{6}", line.title)
    only_capitals = is_acronym and not (line.block.spaced or line.block.emphasised)
    if not line.within.blocks or not heads_something or only_capitals:
        return False
    is_title = title_score(line.title) >= 2
    if line.within.kind == "top":
        first, *others = line.within.blocks
        is_past_name = bool(others) or (has_details(first.text) and not line.below[0].spaced)
        return not is_title and (is_past_name or (line.block.heading and line.kind != "other"))
    heads_a_job = (is_title or mentions(line.title, "employers")) and line.dates_follow(2)
    return line.within.kind != "experience" or line.block.heading or not heads_a_job


def _opens_by_stock_words(line: _Candidate) -> bool:
    """Stock words open a section, unless they are a label or an item inside the current one."""
    block, look, within = line.block, look_of(line.block), line.within.kind
    if within == "skills" and not line.within.blocks and line.kind in ("skills", "languages"):
        return False
    if line.distinct and not line.is_minor:
        return True
    if within in _WITH_DUTIES and is_label(block.text):
        set_apart = look == line.usual or (block.spaced and look.no_colon and not block.heading)
        heads_entries = look == line.usual and line.kind == "projects" and not look.is_plain
        return set_apart and (heads_entries or not _another_job_follows(line.below))
    if is_unmistakable(line.title) and line.kind != within:
        return True
    if within in _OPENING and line.kind == "experience" and line.dates_follow(3):
        return block.spaced or not line.is_minor
    if not line.is_minor:
        return block.spaced or not look.is_plain or line.kind not in (within, *MAIN_KINDS)
    if within in (*MAIN_KINDS, line.kind) or (
        within == "skills" and line.kind in _GROUPS_OF_SKILLS
    ):
        return False
    stands_out = block.heading or line.is_larger or (within == "top" and not look.is_plain)
    return stands_out and not block.bullet


def _another_job_follows(below: Sequence[Block]) -> bool:
    for block in below:
        if is_stock_heading(block) and not is_label(block.text):
            return False
        if not block.bullet and (dated := find_period(block.text)) and dated.is_range:
            return True
    return False
