"""The sections that are carried over untouched: education, projects, skills and the rest."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import cast, get_args

from documents.formats.blocks import Block
from documents.resumes.layout.header import without_dates
from documents.resumes.layout.lines import header_dates, is_label, labelled, names_something
from documents.resumes.layout.links import links_in
from documents.resumes.layout.periods import YEAR, DatedLine, find_period
from documents.resumes.layout.places import is_place
from documents.resumes.layout.skill_tags import FEWEST_TAGS, with_tags_joined
from documents.resumes.layout.template import Group
from documents.resumes.layout.vocabulary import mentions, words
from domain.dates import Period
from domain.resume import PAPERS, Entry, Line, Section, SectionKind
from language.counting import sentences

_LISTS = ("skills", "languages", "interests", "references")
_LIKE_JOBS = ("projects", "volunteer")
_TWO_NAMES = ("education", *_LIKE_JOBS)
_SET_OFF = re.compile(r"(?:^|[\t,|•·(]| [-–—]) ?$")
_ENDS_A_LABEL = re.compile(r" ?\([^()]*\): ")  # Spring 2027 (registered): Hydrology
_LATER_LABEL = re.compile(r"[\d%)]\. [A-Z][a-z ]+: ")  # Average 66%. Modules: Databases
_CREDENTIAL = re.compile(r"\b(?:licen[cs]e|certifi)", re.I)
_COURSE = re.compile(r"\b(?:classes|course|lessons|training)\b", re.I)
_RESULT = re.compile(r"\b(?:gpa|hono?u?rs|laude|graduat\w+|expected|minor|major)\b", re.I)


def section_kind(kind: str) -> SectionKind:
    return cast(SectionKind, kind) if kind in get_args(SectionKind) else "other"


def read_section(title: str, kind: str, lines: Sequence[Block]) -> Section:
    """Its entries, or its lines as they stand where entries would be a guess."""
    blocks = list(with_tags_joined(lines) if kind == "skills" else lines)
    if kind == "education":
        blocks = [part for block in blocks for part in _with_result_apart(block)]
    if kind in ("skills", "other"):
        blocks = [part for block in blocks for part in _with_lists_apart(block)]
    groups = _by_dates(blocks, kind) or _by_look(blocks, kind)
    if not all(_is_certain(group, kind) for group in groups) or _are_out_of_step(groups):
        groups = [Group([], blocks)]
    entries = [_entry(group) for group in groups]
    if kind == "education":
        entries = _with_schools_shared(entries)
    return Section(title=title, kind=section_kind(kind), entries=tuple(entries))


def _with_lists_apart(block: Block) -> list[Block]:
    """`Epic, Pyxis, Alaris. Fluent in Igbo.` is two lines, so that each can be placed alone."""
    parts = sentences(block.text)
    items = re.split(r"[,;] ", parts[0]) if len(parts) > 1 else []
    is_list = len(items) >= FEWEST_TAGS and len(parts[0].split()) <= 4 * len(items)
    if not is_list or block.bullet or block.links or re.search(r"[\t:]|\d{4}", block.text):
        return [block]
    return [replace(block, text=parts[0]), *map(Block, parts[1:])]


def _with_result_apart(block: Block) -> list[Block]:
    """In `**BSc, Leeds, 2021–2024** (predicted 2:1)`, the type shows where the title ends."""
    result = re.fullmatch(r" \(([^()]+)\)", block.text.removeprefix(block.lead))
    title = replace(block, text=block.lead, lead="")
    if block.bold and result and _own_dates(title) and not _own_dates(block):
        return [title, Block(result[0].strip())]
    return [block]


def _by_dates(blocks: Sequence[Block], kind: str) -> list[Group]:
    """Where each date has a line to itself, the first shows how far above it an entry starts."""
    dated = [index for index, block in enumerate(blocks) if _own_dates(block)]
    if kind in _LISTS or len(dated) < 2 or dated[0] > 2 or any(_names(blocks[i]) for i in dated):
        return []
    starts = [index - dated[0] for index in dated]
    if any(blocks[start].setting != blocks[0].setting or blocks[start].bullet for start in starts):
        return []
    groups = []
    for start, stop in pairwise([*starts, len(blocks)]):
        end = start + dated[0] + 1
        while end < min(stop, start + 3) and _could_head(blocks[end], kind):
            end += 1
        groups.append(Group(list(blocks[start:end]), list(blocks[end:stop])))
    return groups if all(b - a > dated[0] for a, b in pairwise(starts)) else []


def _by_look(blocks: Sequence[Block], kind: str) -> list[Group]:
    groups = [Group([], [])]
    for index, block in enumerate(blocks):
        head, body = groups[-1].header, groups[-1].body
        could_head, is_apart = _could_head(block, kind), _stands_apart(groups[-1], block, kind)
        is_open = head and not (body or is_apart or _LATER_LABEL.search(block.text))
        if could_head and is_open and _extends(head, block, kind):
            head.append(block)
        elif _ends_a_list(groups[-1], block):
            body.append(block)
        elif could_head and _starts_entry(block, blocks[index + 1 : index + 3], kind, head):
            groups.append(Group([block], []))
        elif is_apart:
            groups.append(_run_in(block, head[0]) if kind in _LIKE_JOBS else Group([], [block]))
        else:
            body.append(block)
    return [_as_lines(g) if _is_overfull(g) else g for g in groups if g.header or g.body]


def _ends_a_list(above: Group, block: Block) -> bool:
    """The last of several rows with dates or hours does not head the bullets below them all."""
    if above.header or not above.body or block.spaced or block.emphasised or _own_dates(block):
        return False
    return all(re.search(r"\d\d", line.text) and not line.bullet for line in (*above.body, block))


def _stands_apart(above: Group, block: Block, kind: str) -> bool:
    """Whether the line is the next item of the section, and no part of the entry above it."""
    has_year = kind in PAPERS and YEAR.search(block.text)
    if not above.header or block.bullet or kind in _LISTS:
        return False
    if not (block.spaced or has_year or _is_next_in_list(above, block)):
        return False
    first, label = above.header[0], labelled(block.text)[0]
    if is_label(label):
        return False
    if kind in _LIKE_JOBS:
        follows_list = bool(above.body) and above.body[-1].bullet
        return follows_list or bool(block.lead and block.bold and block.setting == first.setting)
    is_one_line = len(above.header) == 1 and "\t" not in first.text and not first.emphasised
    if kind in _LIKE_JOBS or not is_one_line or block.setting != first.setting:
        return False
    is_detail = label and not mentions(label, "degrees")
    return bool(_own_dates(first)) and not (is_detail or _complete_each_other(first, block))


def _is_next_in_list(above: Group, block: Block) -> bool:
    """Below `First aid, 2024`, a line that is typed just as it is has an equal standing."""
    first = above.header[0]
    is_alike = (block.setting, block.indent) == (first.setting, first.indent)
    dated = _own_dates(first)
    return is_alike and dated is not None and not dated.is_range and not above.body


def _run_in(block: Block, title_above: Block) -> Group:
    """`**Name**: what it was` is an entry on one line, if its name is set as the title above is."""
    named = re.fullmatch(rf"({re.escape(block.lead.rstrip(':'))})(?::| [-–—]) (.+)", block.text)
    if not (named and block.bold and block.setting == title_above.setting):
        return Group([], [block])
    return Group([replace(block, text=named[1], lead="")], [Block(named[2])])


def _complete_each_other(one: Block, other: Block) -> bool:
    """One names only the school, and the other only the degree."""
    named = {(mentions(b.text, "schools"), _names_a_qualification(b.text)) for b in (one, other)}
    return named == {(True, False), (False, True)}


def _names_a_qualification(text: str) -> bool:
    return mentions(text, "degrees") or bool(re.search(r"\bLevel \d", text))


def _is_overfull(group: Group) -> bool:
    """A line that runs on past its dates is no title, unless it is set as one or heads a list."""
    if len(group.header) != 1 or any(line.bullet for line in group.body):
        return False
    line = group.header[0]
    dated = None if line.emphasised or _own_dates(line) else find_period(line.text)
    return dated is not None and (dated.after.startswith(" (") or len(sentences(line.text)) > 1)


def _as_lines(group: Group) -> Group:
    return Group([], [*group.header, *group.body])


def _is_certain(group: Group, kind: str) -> bool:
    """It has a name, and no date is left over that may belong to a neighbour."""
    if any(_own_dates(line) and not _names(line) for line in group.body):
        return False
    gaps = max((_names(line).count("\t") for line in group.header), default=0)
    is_grid = gaps > 0 if kind in _LISTS else gaps > 1 and kind == "projects" and not group.body
    return not group.header or (any(map(_names, group.header)) and not is_grid)


def _are_out_of_step(groups: Sequence[Group]) -> bool:
    """A school between two qualifications went to the lower, though the upper one has none."""
    for above, group in pairwise(groups):
        lines = [*above.header, *above.body, *group.header[:2]]
        if above.header and len(group.header) > 1 and not group.header[0].spaced:
            schools = [line for line in lines if mentions(line.text, "schools")]
            is_alike = len({line.setting for line in lines}) == 1
            if is_alike and schools == group.header[:1] and not _own_dates(schools[0]):
                return True
    return False


def _with_schools_shared(entries: Sequence[Entry]) -> list[Entry]:
    """A second degree under a school, with no other name beside it, is from that school."""
    shared = list(entries[:1])
    for entry in entries[1:]:
        above = shared[-1]
        is_alone = not entry.subtitle and not re.search(r",| [-–—|] | at | from ", entry.title)
        is_degree = mentions(entry.title, "degrees") and not mentions(entry.title, "schools")
        under_school = mentions(above.title, "schools") and mentions(above.subtitle, "degrees")
        if not (is_alone and is_degree and under_school):
            shared.append(entry)
        elif entry.period.label or above.period.label:
            own = entry.replace(title=above.title, subtitle=entry.title)
            shared.append(entry if above.lines else own)
        else:
            lines = (*above.lines, Line(text=entry.title), *entry.lines)
            shared[-1] = above.replace(lines=lines, links=(*above.links, *entry.links))
    return shared


def _own_dates(block: Block) -> DatedLine | None:
    """Dates that can be moved without changing the line: not `Expires 2027` or `(ICML 2022)`."""
    dated = None if block.bullet else header_dates(block)
    if dated is None or not _SET_OFF.search(dated.before[-4:]):
        return None
    in_brackets = dated.before.count("(") > dated.before.count(")")
    if in_brackets and not (dated.before.endswith("(") and dated.after.startswith(")")):
        return None
    # In `CPR (2021); First Aid (2024)` the last date is not that of the whole line.
    is_one_of_several = YEAR.search(dated.before + dated.after) and "\t" not in block.text
    opens_a_remark = not dated.before and dated.after.startswith(",")
    if is_one_of_several or opens_a_remark or _ENDS_A_LABEL.match(dated.after):
        return None
    rest = dated.after.removeprefix(")")
    return dated if not rest or not dated.before or re.match(r" ?[\t|•·]", rest) else None


def _names(block: Block) -> str:
    dated = _own_dates(block)
    return without_dates(dated.before, dated.after) if dated else block.text


def _could_head(block: Block, kind: str) -> bool:
    if block.bullet or block.heading:
        return not block.bullet
    if block.text.startswith("(") and not _own_dates(block):
        return False
    if kind in _LISTS or (block.emphasised and names_something(block)):
        return block.emphasised
    has_label = ": " in block.text[:25] or _ENDS_A_LABEL.search(block.text)
    is_paragraph = block.text.endswith(".") and len(sentences(block.text)) > 1
    return bool(_own_dates(block)) or (names_something(block) and not (has_label or is_paragraph))


def _extends(head: Sequence[Block], block: Block, kind: str) -> bool:
    """Whether the line goes on with the header above it."""
    if _own_dates(block) and any(map(_own_dates, head)):
        return False
    if (
        block.bold
        and block.setting == head[0].setting
        and "\t" in head[0].text
        and kind not in _TWO_NAMES
    ):
        return False
    if not _names(block) or is_place(_names(block)):
        return True
    if kind in _LISTS or block.heading or sum(bool(_names(line)) for line in head) > 1:
        return False
    first = head[0]
    if _own_dates(first) and _names(first) and not _may_pass_dates(first, block, kind):
        return False
    if kind == "education":
        both = (mentions(first.text, n) and mentions(block.text, n) for n in ("degrees", "schools"))
        return not (any(both) or _are_two_qualifications(first, block))
    differs = (first.bold, first.heading, first.italic) != (block.bold, block.heading, block.italic)
    return differs or (kind in _LIKE_JOBS and not block.spaced) or not _names(first)


def _are_two_qualifications(first: Block, block: Block) -> bool:
    """A licence, certificate or course joins only a line with a school, or one set otherwise."""
    if first.setting != block.setting:
        return False
    is_whole = (
        mentions(first.text, "schools")
        and _names(block).count(" ") > 1
        and not _RESULT.search(block.text)
    )
    if (
        mentions(first.text, "degrees")
        and _own_dates(block)
        and (is_whole or _COURSE.search(block.text))
    ):
        return not mentions(block.text, "schools")
    if any(mentions(b.text, "schools") for b in (first, block)):
        return False
    return any(_CREDENTIAL.search(line.text) for line in (first, block))


def _may_pass_dates(first: Block, block: Block, kind: str) -> bool:
    """Dates are printed after both names, where they must not pass for those of another item."""
    if YEAR.search(block.text) or (kind == "education" and _is_credential(block)):
        return False
    if block.spaced and block.setting == first.setting:
        return _complete_each_other(first, block)
    if "\t" in first.text or kind != "education" or _complete_each_other(first, block):
        return True
    is_whole = mentions(first.text, "schools") and mentions(first.text, "degrees")
    is_its_school = block.indent > first.indent + 1 and mentions(block.text, "schools")
    return (first.setting != block.setting or is_its_school) and not is_whole


def _is_credential(block: Block) -> bool:
    """A licence with no year, which must not take that of the degree above it."""
    is_licence = not {"licence", "license"}.isdisjoint(words(block.text))
    return is_licence and not (YEAR.search(block.text) or mentions(block.text, "schools"))


def _starts_entry(block: Block, below: Sequence[Block], kind: str, head: Sequence[Block]) -> bool:
    if block.emphasised or _own_dates(block):
        return True
    if kind == "education":
        if _CREDENTIAL.search(block.text) and below and _is_only_a_school(below[0]):
            return True
        return _is_credential(block) or any(mentions(block.text, n) for n in ("schools", "degrees"))
    if kind in _LIKE_JOBS and any(line.bullet or _own_dates(line) for line in below):
        return not head or block.spaced or not head[0].bold
    return bool(below) and below[0].bullet


def _is_only_a_school(line: Block) -> bool:
    is_bare = "," not in _names(line) and not (line.spaced or line.bullet)
    return is_bare and mentions(line.text, "schools") and not mentions(line.text, "degrees")


def _entry(group: Group) -> Entry:
    head, body = group.header, group.body
    period = next((dated.period for dated in map(_own_dates, head) if dated), Period())
    title, *rest = [name.replace("\t", ", ") for name in map(_names, head) if name] or [""]
    lines = tuple(Line(text=_line_text(block), bullet=block.bullet) for block in body)
    links = links_in([*head, *body])
    return Entry(title=title, subtitle=", ".join(rest), period=period, lines=lines, links=links)


def _line_text(block: Block) -> str:
    """Cells are kept apart, so that a grid does not run together."""
    cells = re.sub(r"[ |]{0,2}\t[ |]{0,2}", " | ", re.sub(r"\s?:\t|\s: ", ": ", block.text))
    return block.plain if block.bullet else cells
