"""What a single line looks like: a sentence, a label, a job title, an employer."""

import re

from documents.formats.blocks import Block
from documents.resumes.layout.periods import DatedLine, find_period
from documents.resumes.layout.vocabulary import key, known, words
from language.counting import sentences

LIKE_A_TRADE = 0.75
"""The `title_score` of an unknown name that ends as `Splicer` does."""
TITLES_HELD = "Titles held: "
"""Opens the line that dates each title of a position that has several."""
STAY = re.compile(r"\([^()\d]{3,40}, [^()]{0,12}\d{4} ?(?:[-–—]|to) ?[^()]{2,80}\)$")
"""`(Kuwait, 2016 - 2017)`: a time spent elsewhere during a job."""
_CELLS = re.compile(r"\t|\s(?:[|•·–—~-]|--|//)\s")
_QUALIFIER = re.compile(r"[,;(]| [-–—] | (?:of|for|in|at|to|de) ", re.I)
_TRADE_ENDING = re.compile(r"..(?:er|or|ist|ian|ant|man|eur)$")
_TRADE_COMPOUND = re.compile(r"..(?:ologist|fitter|keeper|worker|person|woman)$")
_GRADE = re.compile(
    r" (?:i{1,3}|iv|(?:\d\w\w|first|second|third) class|(?:tier|level|band) \w+)$", re.I
)
_FIELDS = ("title", "company", "place", "term", "other")
_SMALL_WORDS = frozenset(["a", "an", "and", "at", "de", "for", "in", "of", "on", "the", "to"])
_PREPOSITION = re.compile(r"\b(?:in|of|by|for|during|the|between|until|on|and|fy)\s*$", re.I)
_BEFORE_DATES = re.compile(r"(?:[,)]| [-–—])$")
_SET_OFF = re.compile(r"[:,·•] |[-–—]{1,2} ")
_PROMOTION = re.compile(
    r"([^\t,;(]{3,50})(?:[,;] | \()([^\t,;(]{3,50}) (?:since|from|in) (?:\w+\.? )?\d{4}\)?"
)
_BEFORE_A_NAME = re.compile(r"(\w+(?: \w+){1,2})(?: \([^()]*\))?(?:,| at) [A-Z]")
_TELLS_ON = re.compile(r"\), [a-z]{3,}ing \S+ \S")  # Treasurer (2020-24), managing the funds


def labelled(text: str) -> tuple[str, str]:
    """`Tools: Excel` gives `tools` and `Excel`. A line with no label gives no label."""
    match = re.match(r"([^:\t]{2,45})(?:\t?:-?\s+|:|\t)(.*)", text)
    return (key(match[1]), match[2]) if match else ("", text)


def is_label(text: str) -> bool:
    """`Key achievements:` and its like, alone on a line."""
    name = key(text[:80].replace("&", "and"))
    return name in known("fact-labels") or name in known("context-labels")


def is_field(text: str) -> bool:
    """`Employer: Acme` and its like."""
    label, _ = labelled(text)
    named = any(label in known(f"{name}-labels") for name in _FIELDS)
    return named and len(text.split()) <= 10


def names_a_project(text: str) -> bool:
    """`Client: Acme (2021-22)` is a part of a job, although it has dates."""
    is_labelled = ":" in text and labelled(text)[0] in ("project", "client")
    return is_labelled or bool(re.match(r"Project \d\b", text))


def is_table_head(text: str) -> bool:
    """`Dates | Position | Employer`. Among several known names, one may be unknown."""
    cells = re.split(r"\t| \| ", text)
    if len(cells) < 2 or re.search(r"[\d,:]", text) or max(len(c.split()) for c in cells) > 6:
        return False
    unknown = sum(not _names_a_column(cell) for cell in cells)
    return unknown <= (len(cells) > 2)


def _names_a_column(cell: str) -> bool:
    found = set(words(cell.replace("/", " "))) - _SMALL_WORDS
    is_listed = bool(found) and found <= known("column-labels")
    return is_listed or is_field(f"{cell}:") or is_label(cell)


def title_score(text: str) -> float:
    """Positive for what reads as a job title, negative for what reads as an employer."""
    found = words(text)
    head = words(_GRADE.sub("", _QUALIFIER.split(text)[0].rstrip()))
    if not head:
        return 0
    if found[-1] in known("legal-forms") and len(found) > 1 and head[-1] not in known("titles"):
        return -4
    if head[-1] in known("titles") or _TRADE_COMPOUND.search(head[-1]):
        return 3
    if found[1:-1] == ["to"] and found[-1] in known("titles") and not _opens_with_verb(found):
        return 3  # `Private to Sergeant`
    if head[-1] == "tech" and " tech" in text:  # `Tire tech`, and not `Georgia Tech`
        return 2
    if len(found) > 1 and known("departments").issuperset(found):
        return 0
    if head[-1] in known("employers") or head[-1].endswith("'s"):
        return -3
    if key(text) == "freelance":
        return -1
    titles = not (known("titles") | known("ranks")).isdisjoint(found)
    employers = not known("employers").isdisjoint(words(text.partition(" (")[0]))
    return 2 * titles - 1.5 * employers + LIKE_A_TRADE * bool(_TRADE_ENDING.search(head[-1]))


def tells_of_promotion(text: str) -> bool:
    """In `Carpenter, Foreman from 2012` the date is that of the second title, not of the job."""
    titles = _PROMOTION.fullmatch(text)
    return titles is not None and all(title_score(title) >= 3 for title in titles.groups())


def is_legal_form(text: str) -> bool:
    """`Inc.` or `P.A. (a small firm)`. Without its dots, `PA` is a state or an assistant."""
    name = text.partition(" (")[0].strip()
    return key(name) in known("legal-forms") or name in ("P.A.", "S.p.A.")


def is_description(text: str) -> bool:
    """Mostly in lower case, as `A 120-seat family restaurant` is and a name is not."""
    main_words = _main_words(text)
    return len(main_words) > 1 and 2 * sum(map(str.islower, main_words)) > len(main_words)


def _main_words(text: str) -> list[str]:
    return [word for word in text.split() if word[0].isalpha() and word.lower() not in _SMALL_WORDS]


def is_sentence(text: str) -> bool:
    """Whether it tells of something done, where a header only names things."""
    if len(text) > 200:
        return True
    cell = max(_CELLS.split(text), key=len)
    tokens, found = cell.split(), words(cell)
    if len(tokens) > 18 or len(found) < 2:
        return len(tokens) > 18
    cased = not (text.islower() or text.isupper())
    main_words = _main_words(cell)
    if cased and sum(map(str.islower, main_words)) <= len(main_words) // 4:
        return _is_capitalised_sentence(cell)
    is_brief = len((cell if cased else cell.partition(" (")[0]).split()) <= 4
    is_name = is_brief and abs(title_score(cell)) >= 3 and found[1] not in _SMALL_WORDS
    tells_of_a_role = found[0].endswith(("ed", "began")) and found[1] == "as"
    if tells_of_a_role or (_opens_with_verb(found) and not (is_name or _opens_with_title(cell))):
        return True
    if text.endswith(".") and found[-1] not in known("legal-forms"):
        return True
    longest = max(len(part.split()) for part in re.split(r",| at |\(", cell, flags=re.I))
    is_long_title = text.isupper() and not known("titles").isdisjoint(found[:4])
    return longest > (5 if cased else 7) and not is_long_title


def _opens_with_title(text: str) -> bool:
    """`Train driver, Northern Rail` opens on a word that is a verb elsewhere."""
    opening = _BEFORE_A_NAME.match(text)
    found = words(opening[1]) if opening else []
    is_noun = bool(found) and found[0] in known("verbs-or-nouns")
    return is_noun and found[-1] in known("titles") and _SMALL_WORDS.isdisjoint(found)


def _is_capitalised_sentence(text: str) -> bool:
    """`Led the Dublin Office` is a sentence, although it is capitalised as a name is."""
    found = words(text)
    if not _opens_with_verb(found):
        return False
    is_long = len(text.split()) > 4 and title_score(text) == 0 and "," not in text
    return is_long or found[1] in ("a", "an", "the")


def _opens_with_verb(found: list[str]) -> bool:
    past = len(found[0]) > 4 and found[0].endswith("ed") and found[0] not in known("not-verbs")
    return past or found[0] in known("verbs")


def names_something(block: Block) -> bool:
    """Whether the line could be part of a header."""
    if block.bullet or block.text.endswith(":") or is_label(block.text):
        return False
    if _TELLS_ON.search(block.text) or (":" in block.text and is_label(labelled(block.text)[0])):
        return False
    if block.bold and title_score(block.lead) >= 3 and len(block.text.split()) <= 12:
        return True
    if block.emphasised and len(block.text) < 120 and not block.text.endswith("."):
        return True
    name, _, remark = block.text.partition(" (")
    if remark.endswith(")") and len(name.split()) <= 4 and title_score(name) >= 3:
        return not is_sentence(name)
    return is_field(block.text) or tells_of_promotion(block.text) or not is_sentence(block.text)


def header_dates(block: Block) -> DatedLine | None:
    """The dates of a line, if they date an entry and are not just mentioned in a sentence."""
    dated = find_period(block.text)
    if dated is None or block.text.startswith(TITLES_HELD) or tells_of_promotion(block.text):
        return None
    before, after = dated.before.rstrip(" "), dated.after.lstrip(" ")
    in_own_cell = (not before or before.endswith(("\t", "|", " /", " //"))) and after[:1] in (
        "",
        "\t",
        "|",
    )
    if in_own_cell and not block.bullet:
        return dated
    is_set_off = _SET_OFF.match(after) and len(after.split()) <= 16 and len(sentences(after)) == 1
    if dated.is_range and not before and (block.emphasised or is_set_off) and not block.bullet:
        return dated
    if dated.is_range and not after and before.endswith(":") and title_score(before[:-1]) >= 3:
        return dated
    ends_a_name = not after and _BEFORE_DATES.search(before) and len(before.split()) <= 12
    if dated.is_range and ends_a_name and block.spaced and not block.bullet:
        return None if _opens_with_verb(words(before) or [""]) and is_sentence(before) else dated
    bold_names = block.lead if block.bold and not block.bullet else ""
    is_told = is_sentence(before) and is_sentence(before.removeprefix(bold_names))
    is_mentioned = _PREPOSITION.search(before[-12:]) and not before.endswith((", IN", ", ON"))
    if is_mentioned or is_told or is_sentence(after) or _TELLS_ON.match(after):
        return None
    if after == "." and before[-1:].isalpha() and len(sentences(before)) > 1:
        return None  # `Long haul. Trainer since 2022.`
    at_edge = not after or not after[0].isalnum() or (not before and not after[0].islower())
    return dated if dated.is_range or at_edge else None
