"""The page in a chat model's reply: Markdown, or the plain text that copying makes of it."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Literal, cast, get_args

from documents.resumes.layout.heading_words import ends_as_heading, is_stock, kind_of
from domain.page import Page, PageLine, PagePart, PartKind
from domain.resume import SectionKind
from validators.truth.application_line import as_application, speaks_of_applying

# What a runaway reply may add to a run's history.
MOST_LINES, MOST_CHARS = 400, 1500
_LONGEST_PARAGRAPH = 12_000

_THOUGHTS = re.compile(r"\A.*?</think>", re.DOTALL)
_FENCE = re.compile(r"^\s*```.*$", re.M)
_HEADING = re.compile(r"(#{1,6})\s+(.*)")
_UNDERLINED = re.compile(r"^(\w.{0,59})\n([-=])\2{2,}$", re.M)
_BULLET = re.compile(r"(?:[-*+•▪◦‣]|\d{1,2}[.)])\s+(.*)")
_LISTED = re.compile(r"[-*+•] |\*\*[^*]+:")
_CONTACT = re.compile(r"@|\d{3}\W{0,2}\d{3}|\[")
_RULE = re.compile(r"([-*_=])(?: ?\1){2,}")
_TABLE_RULE = re.compile(r"\|[-:| ]+\|")
_TABLE = re.compile(rf"^\|.*\n{_TABLE_RULE.pattern} *\n(?:\|.*\n?)+", re.M)
_EXPIRY = re.compile(r"expir|valid (?:to|until|through)", re.I)
_FIGURE = re.compile(r"\d{1,3}(?:[.-]\d+)?%?|[A-G][*+-]?")
_EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,2}|`)(?=\S)(.+?)(?<=[^\s\\])\1(?![\w*])")
_BOLD_OPENING = re.compile(r"\*\*[^*]+\*\*:?")
_LINK = re.compile(r"\[([^\]]+)\]\([^)]*\)")
_UNPRINTED = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e]|<br ?/?>|&nbsp;|\\$")
_REMARKS = re.compile(
    r"(?:a few |some |key |tailoring )?(?:notes?|changes|gaps|suggestions|things to \w+)"
    r"(?: (?:on|for|about|made|I|to|before)\b.*)?:?$|what I \w+|before you \w+|why this \w+"
    r"|let me know|would you like|I(?:['’]ve| have)? (?:tailored|left out|did not add|reordered)\b",
    re.I,
)
_KINDS = (*get_args(SectionKind), "summary", "experience")


def read_page(reply: str) -> Page:
    """Without the name, and without what the model says before and after the page."""
    rows = _rows(reply)
    level = _section_level(rows)
    parts = [PagePart(title="", kind="top")]
    for number, row in enumerate(rows):
        heading = _HEADING.fullmatch(row)
        text = bare(heading[2] if heading else row)
        if len(parts) > 1 and _REMARKS.match(text):
            break
        if _RULE.fullmatch(row):
            if len(parts) > 1 and not any(_opens_part(r, level) for r in rows[number:]):
                rest = rows[number + 1 : number + 2]
                if not any(map(_HEADING.fullmatch, rest)):
                    break
        elif _opens_part(row, level) and (len(parts) > 1 or _is_first_section(rows, number)):
            parts.append(PagePart(title=text.rstrip(":"), kind=_kind(text)))
        elif heading and len(heading[1]) == 1 and len(parts) == 1 and not speaks_of_applying(text):
            parts[0] = parts[0].replace(lines=_applying(parts[0].lines))
        elif (line := _line(number, row, level)).text:
            parts[-1] = parts[-1].replace(lines=(*parts[-1].lines, line))
    return tuple(each for part in parts for each in _with_highlights_apart(part))


def numbered_lines(reply: str) -> dict[int, list[str]]:
    """The answer to a correction: by number, each wording that it gives."""
    rows = (bare(row) for row in _THOUGHTS.sub("", reply).splitlines())
    found = (re.fullmatch(r"(\d{1,3})\.?[a-cA-C]?[.):]\s+(?:[-•] )?(.+)", row) for row in rows)
    wordings: dict[int, list[str]] = {}
    for each in filter(None, found):
        wordings.setdefault(int(each[1]), []).append(each[2])
    return wordings


def answer_lines(reply: str) -> list[str]:
    """Prose as a renderer shows it: what is in the code block, if there is one."""
    pieces = _FENCE.split(_THOUGHTS.sub("", reply))
    rows = max(pieces[1::2], key=len, default=pieces[0]).splitlines()
    return [
        bare(row, most=_LONGEST_PARAGRAPH) for row in rows[:MOST_LINES] if not _RULE.fullmatch(row)
    ]


def bare(text: str, most: int = MOST_CHARS) -> str:
    """What a renderer shows of one line."""
    text = _LINK.sub(r"\1", _UNPRINTED.sub(" ", unicodedata.normalize("NFC", text[:most])))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return " ".join(re.sub(r"\\([^\w\s]|_)", r"\1", text).split())


def _applying(above_the_name: tuple[PageLine, ...]) -> tuple[PageLine, ...]:
    """Only a line that names the job applied for belongs to the page. It is no headline."""
    lines = (line for line in above_the_name if speaks_of_applying(line.text))
    return tuple(line.replace(text=as_application(line.text)) for line in lines)


def _rows(reply: str) -> list[str]:
    pieces = _FENCE.split(_THOUGHTS.sub("", reply))
    fenced = max(pieces[1::2], key=len, default="")
    text = fenced if re.search(r"^#", fenced, re.M) else "\n".join(pieces)
    return list(_unwrapped(_UNDERLINED.sub(_with_hashes, text)))[:MOST_LINES]


def _with_hashes(underlined: re.Match[str]) -> str:
    """Below a line that is no heading, dashes are a rule."""
    title, mark = underlined.groups()
    if mark == "=":
        return f"# {title}"
    is_fitted = abs(len(underlined[0].split()[-1]) - len(title)) <= 2 and len(title) > 5
    return f"## {title}" if is_fitted or is_stock(title) else underlined[0]


def _unwrapped(text: str) -> Iterator[str]:
    """An indented line that is no bullet goes on from the one above."""
    text = re.sub(r"(?<=[^\s.])\n[ \t]+(?=[a-z(])", " ", text.replace("\r", ""))
    for row in _TABLE.sub(_as_bullets, text).split("\n"):
        if (row := row.strip()) and not _TABLE_RULE.fullmatch(row):
            yield row.strip("| ") if row.startswith("|") else row


def _as_bullets(table: re.Match[str]) -> str:
    """A row is printed alone, so a grade or an expiry date takes the name of its column."""
    lines = (row.strip().strip("|").split("|") for row in table[0].splitlines())
    head, _, *rows = ([*map(bare, cells)] for cells in lines)
    if len(head) == 2 and all(_FIGURE.fullmatch(row[-1]) for row in rows):
        return f"- {head[0]}: {', '.join(map(' '.join, rows))}\n"
    mark = ": " if len(head) == 2 and not re.search(r"\d{4}", table[0]) else ", "
    named = (map(_named, head, row) for row in rows)
    return "".join(f"- {mark.join(filter(None, cells))}\n" for cells in named)


def _named(column: str, cell: str) -> str:
    is_unclear = _FIGURE.fullmatch(cell) or (_EXPIRY.match(column) and re.search(r"\d", cell))
    return f"{column if column.isupper() else column.lower()} {cell}" if is_unclear else cell


def _section_level(rows: list[str]) -> int:
    """How many hashes a section's heading has. None, on a page that lost its marks."""
    headings = filter(None, map(_HEADING.fullmatch, rows))
    return min((len(each[1]) for each in headings if is_stock(bare(each[2]))), default=0)


def _opens_part(row: str, level: int) -> bool:
    if heading := _HEADING.fullmatch(row):
        return len(heading[1]) <= level
    text = bare(row)
    if level or _BULLET.match(row) or len(text.split()) > 6 or re.search(r"[\d|]|: |\.$", text):
        return False
    return text.isupper() or (text[:1].isupper() and (is_stock(text) or ends_as_heading(text)))


def _is_first_section(rows: list[str], number: int) -> bool:
    """The name and the headline may be set as headings too, but head no list."""
    text = bare(rows[number].lstrip("#"))
    below = "".join(rows[number + 1 : number + 2])
    heads_a_list = number > 1 and _LISTED.match(below) and not _CONTACT.search(below)
    return is_stock(text) or bool(heads_a_list) or (number > 2 and kind_of(text) != "other")


def _with_highlights_apart(part: PagePart) -> tuple[PagePart, ...]:
    """Bullets below a summary's paragraph are no sentences of it."""
    prose = tuple(line for line in part.lines if line.style != "bullet")
    has_paragraph = part.kind == "summary" and any(line.text.endswith(".") for line in prose)
    if not has_paragraph or prose == part.lines:
        return (part,)
    title = "HIGHLIGHTS" if part.title.isupper() else "Highlights"
    bullets = tuple(line for line in part.lines if line not in prose)
    return part.replace(lines=prose), PagePart(title=title, kind="other", lines=bullets)


def _kind(title: str) -> PartKind:
    kind = kind_of(title)
    return cast(PartKind, kind) if kind in _KINDS else "other"


def _line(number: int, row: str, level: int) -> PageLine:
    if heading := _HEADING.fullmatch(row):
        is_lesser = len(heading[1]) > max(level, 2) + 1
        return PageLine(
            number=number, text=bare(heading[2]), style="bold" if is_lesser else "entry"
        )
    if bullet := _BULLET.fullmatch(row):
        return PageLine(number=number, text=bare(bullet[1]), style="bullet", lead=_lead(bullet[1]))
    style: Literal["bold", "plain"] = "bold" if row[:2] == "**" else "plain"
    return PageLine(number=number, text=bare(row), style=style, lead=_lead(row))


def _lead(row: str) -> str:
    found = _BOLD_OPENING.match(row)
    return bare(found[0]) if found else ""
