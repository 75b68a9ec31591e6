"""The terms of a job: title, employer, place, pay and the like, in the posting's words."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from domain.demands import clearance_in
from domain.posting import Posting
from language.counting import sentences
from language.states import STATE_CODES
from language.words import words
from matching.postings.cues import all_labels, has_cue, labels
from matching.postings.headings import is_heading
from matching.postings.lines import Line
from matching.postings.word_classes import all_everyday, names_people
from matching.postings.workplace import workplace

_NAME = r"[A-Z0-9][\w&'’-]{0,30}(?:\.\w+)?(?: (?:of |& |and )?[A-Z][\w&'’-]*){0,4}"
_EMPLOYER = re.compile(
    rf"^About ({_NAME}):?$"
    rf"|(?:^|[.!?] )(?:At|Join) ({_NAME})(?:,| as | we\b| and )"
    rf"|(?:^|[.!?] )(?:The )?({_NAME})(?: \(\w+\))?,? (?:seeks |needs |does not discrim"
    r"|is (?:an? |the |hiring|looking|seeking|currently|searching))"
)
_SEEKING = r"\b(?i:hiring|seeking|seeks|looking for|needs?) an? "
_HIRING = re.compile(
    rf"{_SEEKING}(?:[a-z-]+,? ){{0,3}}([A-Z][\w/-]+(?: [A-Z][\w/-]*){{0,4}})"
    r"\b(?! [a-z]{2,}(?:er|or|ist)\b)"
    rf"|{_SEEKING}((?:[\w-]+ ){{0,3}}?[a-z]+)(?= to | for | who | with |[.,!])"
)
_BODY_OF = re.compile(r"(?i)(?:the )?(?:city|county|town|state|borough|university) of ")
_NOTICE = re.compile(
    r"(?i)^(?:(?:now |we're |we are )?hiring[:!]?"
    r"|[\w ]*\b(?:vacancy|announcement|opening)[^:]*:)\s+"
)
_CRY = re.compile(r" (?:\([^()]*!\)|[-–—|] [^-–—|]*!$)")
"""As in `Cook (NEW LOCATION!)`, which is no part of the title."""
_SEPARATOR = re.compile(r"\s(?:[-–—|·@]|at)\s")
_AMOUNT = r"\d{1,9}(?:[,.'\u202f ]\d{3}){0,3}(?:[.,]\d\d?)?[kK]?"
_CURRENCY = r"(?:[$£€₹¥]|\b(?:USD|CAD|AUD|NZD|GBP|EUR|CHF|SEK|NOK|DKK|PLN|INR|SGD|ZAR)\b)"
_SUM = rf"(?:{_CURRENCY}\s?{_AMOUNT}|\b{_AMOUNT}\s?{_CURRENCY})"
_TO = r"\s*(?:-|–|—|to|and)\s*"
_PER = r"\s?(?:/|per |an? )(?:hour|hr|year|yr|annum|month|week|day|mile)"
_PAY = re.compile(
    rf"(?:{_SUM}{_TO}(?:{_SUM}|{_AMOUNT})|\b{_AMOUNT}{_TO}{_AMOUNT}\s?{_CURRENCY})"
    rf"(?![\d.,]*\s?(?:[MB]|million|billion)\b)(?:{_PER})?|{_SUM}{_PER}"
)
_PLACE = re.compile(r"\b[A-Z][a-z]+(?:[ .]+[A-Z][a-z]+){0,2}, [A-Z]{2}\b(?![\w/-])")
_STATE = re.compile(rf"(?:{'|'.join(STATE_CODES)}|[A-Z]{{2}})\b(?! [A-Z][a-z])")
_TYPE = re.compile(
    r"\b(?:(?:full|part)[- ]time|per diem|fixed[- ]term)(?! (?:paid|work exp|exp|prof|or exempt))",
    re.IGNORECASE,
)


def with_terms(posting: Posting, lines: Sequence[Line]) -> Posting:
    """Fills in the terms that the page's markup has not already given."""
    texts = [line.text for line in lines]
    company = posting.company or _labelled(texts, "company") or _employer(lines)
    title, company = _title(lines, company)
    location = _labelled(texts, "location")
    if not location or location.lower() in ("in person", "on-site", "onsite", "on the road"):
        location = _first(_PLACE, texts[:6])
    found = {
        "title": title,
        "company": company,
        "location": location,
        "employment_type": _labelled(texts, "employment_type") or _first(_TYPE, texts),
        "travel": _labelled(texts, "travel") or _sentence_about("travel", texts),
        "clearance": _labelled(texts, "clearance") or _clearance(texts),
        "salary": _salary(texts),
    }
    terms = {name: getattr(posting, name) or value for name, value in found.items()}
    stated = posting.remote or _labelled(texts, "remote")
    return posting.model_copy(
        update=terms | {"remote": workplace(stated, terms["location"], texts)}
    )


def _labelled(texts: Sequence[str], field: str) -> str | None:
    """The value after `Label:`, on its line or the next."""
    for text, below in zip(texts, [*texts[1:], ""], strict=False):
        for cell in text.split(" | "):
            label, colon, value = cell.partition(":")
            if label.strip().lower() in labels(field) and (colon or cell == text):
                value = value.strip() or ("" if below.endswith(":") else below)
                if 0 < len(value) <= (80 if field in ("title", "company") else 160):
                    return value
    return None


def _first(pattern: re.Pattern[str], texts: Sequence[str]) -> str | None:
    return next((found[0] for text in texts if (found := pattern.search(text))), None)


def _sentence_about(term: str, texts: Sequence[str]) -> str | None:
    """The first sentence that speaks of the term."""
    said = (each for text in texts if has_cue(text, term) for each in sentences(text))
    return next((each.rstrip(".;") for each in said if has_cue(each, term)), None)


def _clearance(texts: Sequence[str]) -> str | None:
    said = (each for text in texts if clearance_in(text) for each in sentences(text))
    return next((each.rstrip(".;") for each in said if clearance_in(each)), None)


def _employer(lines: Sequence[Line]) -> str | None:
    """The name in "About Acme" or "Acme is hiring", else the one under the title, which may also
    give the first in full.
    """
    texts = [line.text for line in lines]
    if len(texts) > 1 and _is_letterhead(*texts[:2]):
        return texts[0]
    below = _name_below_the_title(lines)
    spoken_of = (next(filter(None, m.groups())) for text in texts for m in _EMPLOYER.finditer(text))
    counts = Counter(spoken_of) + workplaces_named("\n".join(texts))
    for name, _ in counts.most_common():
        is_job = names_people(name) and not name.endswith("s")
        if not is_job and not all_everyday(name) and name != texts[0]:
            return below if below and below.startswith(f"{name} ") else name
    return below


def _name_below_the_title(lines: Sequence[Line]) -> str | None:
    """Before a comma, a short name is as likely a town's, and one before a state is."""
    if len(lines) < 3 or lines[1].item or re.search(" (?:at|@) [A-Z]", lines[0].text):
        return None
    name, _, place = _SEPARATOR.split(lines[1].text)[0].partition(", ")
    is_short = name.count(" ") < 2 and not name.endswith(("'s", "’s"))
    if place and (is_short or _STATE.match(place)):
        return None
    is_name = re.fullmatch(_NAME, name) and not all_everyday(name)
    return name if is_name and not _is_section(name) and not names_people(name) else None


def _is_letterhead(first: str, second: str) -> bool:
    """The employer's name may stand above the title."""
    is_job = re.fullmatch(_NAME, second) and names_people(second) and not second.endswith("s")
    is_name = re.fullmatch(_NAME, first) and not _is_section(first)
    return bool(is_job and is_name) and not names_people(first)


def workplaces_named(text: str) -> Counter[str]:
    """Names that keep following `at`."""
    counts = Counter(re.findall(rf"\bat (?=\w*[A-Z])({_NAME})", text))
    return Counter({name: count for name, count in counts.items() if count > 1})


def _title(lines: Sequence[Line], company: str | None) -> tuple[str | None, str | None]:
    texts = [line.text for line in lines]
    heading = _heading(lines, company)
    labelled = _labelled(texts[:12], "title")
    if labelled or not heading:
        hiring = next((found for text in texts[:8] if (found := _HIRING.search(text))), None)
        return labelled or (hiring[1] or hiring[2] if hiring else None), company
    heading = _CRY.sub("", _NOTICE.sub("", heading))
    if not company and (at := re.fullmatch(r"(.+) (?:at|@) ([A-Z].+)", heading)):
        return at[1], at[2]
    employer = (company or "").lower()
    parts = [part for part in _SEPARATOR.split(heading) if part.lower() not in employer]
    title, *rest = [part for part in parts if not _PLACE.match(part)] or [heading]
    title = re.sub(r"(?i) (?:wanted|needed|required)$", "", title)
    below = [text for text in texts if heading not in text]
    whole = " - ".join((title, *rest))
    is_shouted = whole.isupper() or re.search(r"[A-Z]{6}", title)  # longer than an acronym
    return _title_case(whole, below) if is_shouted else whole, company


def _heading(lines: Sequence[Line], company: str | None) -> str | None:
    """The first line that could be a title. A job board's buttons may stand above it."""
    copied = any(has_cue(line.text, "job board") for line in lines[:4])
    found = [line.text for line in lines[: 10 if copied else 3] if _is_title(line, company)]
    jobs = [text for text in found if any(map(names_people, words(text)))]
    return min(jobs + found if copied else found, key=_is_public_body, default=None)


def _is_public_body(text: str) -> bool:
    """A school or a county puts its own name above the title."""
    name = text.removeprefix("Part of the ").partition(", ")[0] or text
    is_body = _BODY_OF.match(name) or has_cue(name.split()[-1], "public body")
    return bool(is_body and re.fullmatch(_NAME, name)) and not any(map(names_people, words(text)))


def _is_section(text: str) -> bool:
    return any(has_cue(text, f"heading: {p}") for p in ("about", "required", "duties", "ignored"))


def _is_title(line: Line, company: str | None) -> bool:
    text = line.text
    return not (
        line.item
        or has_cue(text, "job board")
        or (is_heading(replace(line, level=0, bold=False), None) and not text.isupper())
        or (_is_section(text) and all_everyday(text) and not names_people(text))
        or len(text.split()) > 14
        or (text.endswith((".", ":", "?")) and not text.endswith((" Co.", " Inc.", " Ltd.")))
        or _NOTICE.fullmatch(f"{text}: ")
        or text.lower().startswith("about ")
        or text.partition(":")[0].lower() in all_labels()
        or text == company
    )


def _title_case(title: str, texts: Sequence[str]) -> str:
    """Capitals stay on the words that have them in running text too."""
    running = " ".join(text for text in texts if not text.isupper())
    kept = {*re.findall(r"\b[A-Z]+\b", running), "II", "III", "IV"}
    return re.sub(
        r"\b[A-Z]+\b", lambda word: word[0] if word[0] in kept else word[0].title(), title
    )


def _salary(texts: Sequence[str]) -> str | None:
    stated = _labelled(texts, "salary") or ""
    if not re.search(r"\d", stated):
        return _first(_PAY, texts)
    first = sentences(stated)[0].rstrip(".")
    return re.sub(r"^[^$£€\d]*:\s*", "", first)
