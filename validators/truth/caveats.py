"""What qualifies a degree, a licence or a skill, and must stay with it."""

import re

from domain.dates import YEAR
from domain.resume import LIST_KINDS, PAPERS
from language.counting import sentences
from language.words import is_quoted
from validators.truth.levels import HEDGE
from validators.truth.named_skills import pieces_of
from validators.truth.resume_lines import SAME_WORDS, OwnLine, share_told
from validators.truth.vocabulary import pattern

CAVEAT = re.compile(
    r"\b(?:expired|lapsed|inactive|suspended|provisional|predicted|pending|not yet|no degree"
    r"|r[au]n out|out of date|revoked|no longer|didn['’]?t (?:finish|complete)|dropped out|withdrew"
    r"|awaiting|applied for|enrolled (?:on|in|for)|(?:booked|planned|scheduled) for"
    r"|(?:started|starting|began)(?= (?:\S+ ){0,2}(?:\d{4}|level|nvq|diploma|degree|certif))"
    r"|basic|beginner|conversational|some|a little|a bit of)\b",
    re.I,
)
_BEFORE_A_YEAR = re.compile(rf",(?= {YEAR.pattern})")


def lost_caveat(own: OwnLine, text: str, above: str) -> str:
    """An "expired" or a "basic" that goes with something that the text names, and is not in it."""
    said = f"{above} {text}"
    for sentence in sentences(own.text):
        pieces = pieces_of(sentence)
        is_one_paper = own.kind in PAPERS and not own.setting[1:] and len(pieces) < 4
        for piece in filter(caveat_in, pieces):
            rest = CAVEAT.sub("", re.sub(r"\(.*?\)", "", piece))
            if own.kind in PAPERS:
                told = max(share_told(rest, [text]), is_one_paper * share_told(text, [sentence]))
                is_lost = told >= SAME_WORDS and not _is_said(piece, said)
            else:
                naming = [
                    p
                    for p in pieces_of(_BEFORE_A_YEAR.sub("", text))
                    if share_told(rest, [p]) >= SAME_WORDS
                ]
                is_lost = bool(naming) and not any(map(caveat_in, (above, *naming)))
            if is_lost:
                return caveat_in(HEDGE.sub("", piece)) or caveat_in(piece)
    # A list of skills may have its level as the title of its entry.
    title = "".join(own.setting[1:])
    return caveat_in(title) if own.kind in LIST_KINDS and not _is_said(title, said) else ""


def _is_said(own: str, text: str) -> bool:
    """The "basic" of `Basic Life Support` does not stand for an "expired"."""
    if caveat_in(HEDGE.sub("", own)):
        text = HEDGE.sub("", text)
    is_repeated = is_quoted(caveat_in(own), text)
    return is_repeated or bool(CAVEAT.search(text) or pattern("unfinished").search(text))


def caveat_in(text: str) -> str:
    found = CAVEAT.search(text) or pattern("unfinished").search(text)
    return found[0] if found and found[0].lower() != "coursework" else ""
