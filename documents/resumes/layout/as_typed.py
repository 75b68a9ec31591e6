"""A header stays as it was typed where cutting it would be a guess, or would read wrongly."""

import re
from collections.abc import Sequence
from itertools import permutations

from documents.formats.blocks import Block
from documents.resumes.layout.facts import read_body
from documents.resumes.layout.header import without_dates
from documents.resumes.layout.lines import header_dates, tells_of_promotion, title_score
from documents.resumes.layout.links import links_in
from documents.resumes.layout.periods import find_period
from documents.resumes.layout.template import Group
from documents.resumes.layout.title_and_company import FOR_SOMEONE
from documents.resumes.layout.vocabulary import known, words
from domain.dates import Period
from domain.resume import Position

# What a name does not hold: its teller, a start in mid-sentence, or half a pair of brackets.
_FRAGMENT = re.compile(
    r"\bI (?:was|am|have|had|did)\b|\bI['’](?:m|ve)\b|^(?:and|then|but|from|to|until)(?: |$)"
    r"|^[a-z]+ing (?:an?|the|my) |^[^(]*\)|\([^)]*$"
)
_LEADS_TO_DATES = re.compile(r"(?:^|[\t|,;(] ?)([^\t|,;(]*\b[a-z]+) $")


def unclear_position(group: Group, heading: str) -> Position:
    """With no list to tailor, the lines below its opening words stay as they are too."""
    title = group.header[0].plain
    facts, context = read_body(group.body)
    if len(group.body) > 1 and not any(line.bullet for line in group.body):
        facts, context = (), tuple(line.plain for line in group.body)
    return Position(
        title=title,
        period=_stay_in(title),
        heading=heading,
        facts=facts,
        context=context,
        links=links_in([*group.header, *group.body]),
    )


def whole_unless_clear(position: Position, header: Sequence[Block], sure: bool) -> Position:
    """The position, with its header's words as its title if its parts are in doubt."""
    fields = (position.title, position.company, position.location)
    if any(map(_is_fragment, fields)) or _is_a_rank(position.company):
        return _titled(position.replace(company="", location=""), header)
    if line := next(filter(_phrase_of_dates, header), None):
        return _with_phrase_whole(position, header, line)
    names = (position.title, position.company)
    typed = next(filter(None, (_span_of(names, line.text) for line in header)), "")
    # `Family farm, growing up` and `Caregiver for an elderly lady` name no company.
    is_remark = typed[:1].isupper() and any(name[:1].islower() or name.islower() for name in names)
    # `QuickClip, Gastonia` may be an employer and its town, whatever order the other headers have.
    may_be_town = typed.endswith(f", {position.title}") and not position.location
    is_open = (
        is_remark
        or " / " in typed
        or not sure
        or (may_be_town and title_score(position.title) == 0)
    )
    is_guess = is_open and not any(map(_is_plainly_one, names))
    is_whole = typed and (is_guess or FOR_SOMEONE.search(typed, len(position.title)))
    return position.replace(title=typed, company="") if is_whole else position


def _with_phrase_whole(position: Position, header: Sequence[Block], line: Block) -> Position:
    """The words stay with their dates: after the names if they end the line, or else in them."""
    phrase, period = _phrase_of_dates(line), position.period
    if phrase in period.written:
        return position
    if position.location == phrase and "(" not in line.text:
        written = line.text[line.text.index(phrase) :]
        return position.replace(location="", period=period.replace(written=written))
    is_role = position.title in line.text and title_score(position.title) >= 2
    if is_role and position.company and position.company not in line.text:
        return _titled(position, [line])
    return _titled(position.replace(company="", location=""), header)


def _titled(position: Position, lines: Sequence[Block]) -> Position:
    """The first line is its title, and each of the others stays a line."""
    typed = [re.sub(r" ?\t", ", ", text) for text in map(_undated, lines) if text]
    notes = (note for note in position.context if not any(note in text for text in typed))
    context = (*(text.replace(" | ", ", ") for text in typed[1:]), *notes)
    period = position.period if position.period.label else _stay_in(" ".join(typed))
    return position.replace(title=typed[0], context=context, period=period)


def _stay_in(text: str) -> Period:
    dated = find_period(text)
    return dated.period if dated and dated.is_range else Period()


def _is_a_rank(name: str) -> bool:
    """`Staff Sergeant (E-6)` beside another title names no employer."""
    found = words(name.partition(" (")[0])
    return bool(found) and found[-1] in known("service-ranks") and len(found) <= 4


def _phrase_of_dates(line: Block) -> str:
    """`(with the firm since 2009)` and `on and off since 2018` mean nothing without their dates."""
    dated = header_dates(line)
    phrase = _LEADS_TO_DATES.search(dated.before) if dated else None
    if not (dated and phrase) or title_score(phrase[1]) >= 3:
        return ""
    in_brackets = dated.before.count("(") > dated.before.count(")")
    return phrase[1] if in_brackets or line.text.startswith("since ", len(dated.before)) else ""


def _is_plainly_one(name: str) -> bool:
    """A title or an employer. In lower case, `data centre` only describes one."""
    score = title_score(name)
    return score >= 2 or (score <= -3 and not name.islower())


def _is_fragment(name: str) -> bool:
    dated = None if tells_of_promotion(name) else find_period(name)
    is_dated = dated and "(" not in dated.before and (dated.is_range or dated.after == ".")
    return bool(_FRAGMENT.search(name) or is_dated)


def _undated(line: Block) -> str:
    dated = header_dates(line)
    if dated is None or _phrase_of_dates(line):
        return line.text
    return without_dates(dated.before, dated.after)


def _span_of(names: Sequence[str], line: str) -> str:
    """Both names, if only a comma, a slash, a word or the gap before a remark is between them."""
    for first, second in permutations(map(re.escape, names)) if all(names) else ():
        if found := re.search(rf"{first}(?:(?:,| /| [a-z]+) |\t(?=[a-z\d])){second}", line):
            return found[0].replace("\t", ", ")
    return ""
