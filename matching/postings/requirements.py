"""What a posting asks of a candidate, and what it will have them do."""

import re
from collections.abc import Iterator, Sequence

from domain.demands import clearance_in, degree_levels, names_credential, years_asked
from domain.posting import Priority
from matching.postings.cues import has_cue, word_set
from matching.postings.outline import Statement
from matching.postings.phrases import content_words, noun_phrases
from matching.postings.word_classes import opens_with_verb

MAX_LENGTH = 600

_LINK_WORD = re.compile(r"[;,]?\s(?:and|or)$|[;,.:!]+$", re.IGNORECASE)
_KNOWLEDGE_LIST = re.compile(r"\bknowledge of:\s*(.+)", re.IGNORECASE)
_CLAUSE = re.compile(r";\s+(?:and\s+)?")
_PARTS = re.compile(r";\s+(?:and\s+)?(?!or\b)|,\s+(?:though|although)\s+|(?<=required),\s+")
_INSISTS = re.compile(
    r"\b(?:must|(?<!not )(?<!as )(?<!if )(?<!be )(?<!-)required)\b", re.IGNORECASE
)
_EMPLOYER_SPEAKS = re.compile(r"\b(?:[Ww]e|[Oo]ur|us|[Pp]lease)\b|^(?:These|This is|If) ")
_EMPLOYER_ASKS = re.compile(r"\b(?:need|require|looking for|seeking|expect|prefer)", re.IGNORECASE)
_EMPLOYER_WANTS = re.compile(r"\b(?:[Ww]e (?:need|want|use)|who knows|skilled in)\b")
_POINTS_ELSEWHERE = re.compile(r"\b(?:any|all|some|more|each) of (?:them|these|those)\b")
_DEEDS = re.compile(
    r"(?i)\b(?:experience (?!navigating|(?:working )?in an? fast)|priorit|deadline|multi-?task)"
)
_ADDRESSES_READER = re.compile(r"(?i)\b(?:you|your|candidates?|applicants?|someone|must)\b")
_SAYS_OF_READER = re.compile(
    r"(?i)\byou(?: have|['’]ve| can| know| are (?:comfortable|able|skilled))"
)
_ABOUT_THE_READER = re.compile(
    r"(?i)\byou(?:['’](?:re|ve))? (?!will (?!need|have (?:an? )?\w+ed)"
    r"|(?:also )?(?:get|receive|enjoy))"
    r"|\bsomeone\b"
)
_DESCRIBES_EMPLOYER = re.compile(r"(?:We|Our)\b")
_OWN_HISTORY = re.compile(
    r"(?i)^(?:with|for|backed by|boasting) (?:over |more than |nearly |almost )?\d+\+? years"
    r"|\b(?:we have|we['’]ve|we bring|our \w+ (?:has|have|brings?)|has (?:been|over|more than))\b"
    r".{0,40}\d\d\+? years"
)
_MARK = re.compile(
    r"\s[(\[](E|D|Essential|Desirable)[)\]](?:\s[AIT](?:[/,] ?[AIT])*)?\.?$"
    r"|\s[-–] (Essential|Desirable)$|^\[(Essential|Desirable)\] "
)
_PREAMBLE = re.compile(
    r"(?i)^(?:in order )?to (?:qualify|be considered|succeed)[^,]{0,30}, |^(?:ability|able) to: "
)
_NEXT_DEMAND = re.compile(
    r"(?:,? and|, as is|, as are|,? as well as|,? along with|,? plus|,) "
    r"(?=an? (?:valid|current|full) |(?:an? |the )?(?:(?!with)[a-z]+ )?"
    r"(?:experience|knowledge|understanding|familiarity|ability) (?:of|in|with|to) )"
)
_ASIDE = re.compile(r"\([^(),]*\)")
_ESSENTIAL = re.compile(r"\bmust\b|\b(?:is|are) (?:essential|required)")
_CONDITIONS = ("hours", "travel", "strength", "weather")
_A_FULL_SECTION = 3


def stated(statements: Sequence[Statement]) -> list[tuple[str, Priority]]:
    """The requirements in the posting's own words. `A; or` and `B` make one."""
    has_section = sum(each.part == "required" for each in statements) >= _A_FULL_SECTION
    found: list[tuple[str, Priority]] = []
    qualifications: list[str] = []
    alternative = False
    for statement in statements:
        asks = _asks(statement, has_section)
        if asks and alternative:
            first, priority = found.pop()
            found.append((f"{first}; or {_tidy(statement.text)}", priority))
        elif asks:
            found.extend(_by_priority(statement))
            if statement.part in ("required", "preferred") and not statement.prose:
                qualifications.append(statement.text)
        alternative = asks and statement.text.lower().endswith(" or")
    return [
        (text, priority)
        for text, priority in found
        if is_assessable(text) or (condition_in(text) and any(text in q for q in qualifications))
    ]


def condition_in(text: str) -> str | None:
    """The kind of demand on a person's time or body, if that is all that it asks for."""
    if any(has_cue(text, name) for name in ("skill", "benefits", "boilerplate")):
        return None
    if len(text) > MAX_LENGTH or text.startswith("No ") or years_asked(text) or clearance_in(text):
        return None
    return next((kind for kind in _CONDITIONS if has_cue(text, f"condition: {kind}")), None)


def duties(statements: Sequence[Statement], title: str) -> list[str]:
    """Without the subject in `A Clerk files...`, so that each opens on its verb."""
    subject = re.compile(rf"^(?:an?|the) {re.escape(title)} (?:role |position )?", re.IGNORECASE)
    said = (s.text for s in statements if _is_duty(s) and not _asks(s, has_section=True))
    clauses = (clause for text in said for clause in _clauses(subject.sub("", text)))
    return list(dict.fromkeys(clause for clause in clauses if is_assessable(clause, duty=True)))


def examined_knowledge(statements: Sequence[Statement]) -> list[str]:
    """A public employer may name the knowledge it wants only where it describes its test."""
    lists = (_KNOWLEDGE_LIST.search(s.text) for s in statements if s.part == "ignored")
    clauses = (clause for found in lists if found for clause in _clauses(found[1]))
    return list(dict.fromkeys(clause for clause in clauses if is_assessable(clause)))


def is_assessable(text: str, duty: bool = False) -> bool:
    """Whether a resume could show it: boilerplate, benefits and conditions are not scored."""
    if len(text) > MAX_LENGTH or not re.search(r"[^\W\d_]", text):
        return False
    if has_cue(text, "boilerplate") or has_cue(text, "waived"):
        return False
    if _POINTS_ELSEWHERE.search(text) and not noun_phrases(text):
        return False
    if not duty and has_cue(text, "attitudes") and _is_only_attitude(text):
        return False
    if clearance_in(text):
        return True
    if not (has_cue(text, "benefits") or _names_condition(text)):
        return True
    return opens_with_verb(text) if duty else has_cue(text, "skill") and "of age" not in text


def _names_condition(text: str) -> bool:
    kinds = (f"condition: {kind}" for kind in _CONDITIONS)
    return any(has_cue(text, name) for name in ("conditions", *kinds))


def _is_only_attitude(text: str) -> bool:
    """`A positive attitude` is, and `Reliable Python code` or `A friendly communicator` is not."""
    phrases = (phrase.text for phrase in noun_phrases(text))
    skills = [phrase for phrase in phrases if not has_cue(phrase, "attitudes")]
    qualities = (trait for trait in word_set("traits") if trait in text.lower())
    asked = skills or [trait for trait in qualities if not has_cue(trait, "attitudes")]
    return not (asked or years_asked(text) or degree_levels(text) or _DEEDS.search(text))


def _asks(statement: Statement, has_section: bool) -> bool:
    """Whether it is a requirement. Where those have a section, other lines need more cues."""
    text, part = statement.text, statement.part
    is_boast = _OWN_HISTORY.search(text) and not _ADDRESSES_READER.search(text)
    if part == "ignored" or text.endswith("?") or is_boast:
        return False
    cued = has_cue(text, "demand") or has_cue(text, "wish")
    if part in ("required", "preferred"):
        is_aside = _EMPLOYER_SPEAKS.search(text) and not cued
        is_aside = is_aside or (statement.prose and not _reads_as_demand(text))
        return statement.item or (bool(_is_specific(text) or condition_in(text)) and not is_aside)
    if not has_section and part == "about" and _wants_tools(text):
        return True
    assigned = has_cue(text, "assignment") and not _INSISTS.search(text) and "need" not in text
    if assigned or not cued:
        return False
    names_skill = has_cue(text, "skill")
    if statement.item and not opens_with_verb(text):
        return names_skill or part == "about"
    if has_section or part == "duties":
        return names_skill and bool(_INSISTS.search(text) or has_cue(text, "wish"))
    if _EMPLOYER_SPEAKS.search(text):
        asks = _EMPLOYER_ASKS.search(text) or _INSISTS.search(text)
        return (
            bool(asks)
            and (names_skill or "require" in text or "someone" in text)
            and _is_specific(text)
        )
    return _is_specific(text)


def _reads_as_demand(text: str) -> bool:
    """Of a sentence in prose: it is about the candidate, and not about the office or the pay."""
    if _DESCRIBES_EMPLOYER.match(text) and not _EMPLOYER_ASKS.search(text):
        return has_cue(text, "wish") or _ADDRESSES_READER.search(text) is not None
    cued = any(has_cue(text, name) for name in ("skill", "praise", "wish"))
    is_formal = years_asked(text) or degree_levels(text) or names_credential(text)
    return bool(cued or is_formal or _ABOUT_THE_READER.search(text))


def _wants_tools(text: str) -> bool:
    """A posting of a line or two may only say `We need Terraform and AWS`, or list them."""
    several = sum(phrase.named or phrase.opens for phrase in noun_phrases(text)) > 1
    return several and (len(_bare_list(text)) > 2 or _EMPLOYER_WANTS.search(text) is not None)


def _bare_list(text: str) -> list[str]:
    """`Python, SQL and Tableau` is three requirements. Any other text is one."""
    items = re.split(r", (?:and )?| and ", _tidy(text))
    phrases = [phrase.text for phrase in noun_phrases(text)]
    return items if "," in text and items == phrases else [text]


def _is_specific(text: str) -> bool:
    if _SAYS_OF_READER.search(text) and len(content_words(text)) > 1:
        return True
    return bool(noun_phrases(text) or years_asked(text) is not None or degree_levels(text))


def _by_priority(statement: Statement) -> Iterator[tuple[str, Priority]]:
    """`BLS required; ACLS preferred` is two requirements."""
    whole = _PREAMBLE.sub("", statement.text)
    parts = _PARTS.split(whole)
    is_list = whole[:1].islower() and all(len(part.split()) > 1 for part in parts)
    if not (is_list or all(map(_stands_alone, parts[1:]))) or whole.lower().endswith(" or"):
        parts = [whole]
    for text in (item for part in parts for item in _bare_list(part)):
        wished = _is_wished(text) or (statement.part == "preferred" and not _INSISTS.search(text))
        if mark := _MARK.search(text):
            text, wished = _MARK.sub("", text), "D" in mark[0]
        for demand in [text] if statement.item else _demands(text):
            insists = demand != text and _ESSENTIAL.search(demand)
            yield _tidy(demand), "preferred" if wished and not insists else "required"


def _demands(sentence: str) -> list[str]:
    """Prose strings them together: `You need experience of tills and a current food card`."""
    parts = _NEXT_DEMAND.split(sentence)
    is_choice = re.search(r"\b(?:or|either|including|such as)\b|\(", _ASIDE.sub("", sentence))
    are_whole = all(len(content_words(part)) > 1 for part in parts)
    return parts if are_whole and not is_choice else [sentence]


def _stands_alone(part: str) -> bool:
    """What follows a semicolon may be a demand of its own, or only go on with the first."""
    cued = _names_condition(part) or any(has_cue(part, c) for c in ("demand", "wish", "skill"))
    return part[:1].isupper() or (len(part.split()) > 1 and (cued or not part[0].islower()))


def _is_wished(text: str) -> bool:
    """`Five years in sales, preferably retail` is still required."""
    main = re.split(r"[,(\s](?:preferably|ideally)\s", text)[0]
    return has_cue(re.sub(r"\([^()]+ (?:preferred|a plus)\)", "", main), "wish")


def _is_duty(statement: Statement) -> bool:
    if statement.part != "about":
        return statement.part == "duties"
    listed = statement.item and opens_with_verb(statement.text)
    return listed or has_cue(statement.text, "assignment")


def _clauses(text: str) -> list[str]:
    """A paragraph of duties is a list with semicolons."""
    if text.count("; ") < 2 and len(text) < 200:
        return [_tidy(text)]
    body = re.sub(r"^[^;:]*\b(?:include|following|limited to)[^;:]*:\s*", "", text)
    return [_tidy(clause) for clause in _CLAUSE.split(body)]


def _tidy(text: str) -> str:
    return _LINK_WORD.sub("", text.strip()).strip()
