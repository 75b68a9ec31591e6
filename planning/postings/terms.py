"""The terms of a job: title, employer, place, pay and the like, in the posting's words."""

import re
from collections import Counter
from collections.abc import Sequence

from domain.posting import Posting
from domain.text import sentences
from planning.postings.cues import all_labels, has_cue, labels
from planning.postings.lines import Line
from planning.postings.phrases import is_everyday, names_people

_NAME = r"[A-Z0-9][\w&'’-]*(?:\.\w+)*(?: (?:of |& |and )?[A-Z][\w&'’-]*){0,4}"
_EMPLOYER = re.compile(
    rf"^About ({_NAME}):?$|(?:^|[.!?] )(?:At|Join) ({_NAME})(?:,| as | we\b| and )"
    rf"|(?:^|[.!?] )(?:The )?({_NAME})(?: \(\w+\))?,? "
    r"(?:is (?:an? |the |hiring|looking|seeking|currently|searching)|seeks |needs |does not discrim)"
)
_HIRING = re.compile(
    r"\b(?i:hiring|seeking|seeks|looking for|needs?) (?:an? )(?:[a-z-]+,? ){0,3}"
    r"([A-Z][\w/-]+(?: [A-Z][\w/-]*){0,4})"
    r"|\b(?i:hiring|seeking|looking for|needs?) an? ((?:[a-z-]+ ){0,3}?[a-z]+)(?= to | for | who |[.,!])"
)
_SEPARATOR = re.compile(r"\s+(?:[-–—|·@]|at)\s+")
_MONEY = r"[$£€]\s?\d[\d,.]*\d?[kK]?"
_PAY = re.compile(
    rf"{_MONEY}\s*(?:-|–|—|to)\s*[$£€]?\s?\d[\d,]*(?:\.\d+)?[kK]?(?![\d.,]*\s?[MB]\b)"
    r"(?:\s?(?:/|per |an? )(?:hour|hr|year|yr|annum|month|week|day|mile))?"
    rf"|{_MONEY}\s?(?:/|per |an? )(?:hour|hr|year|yr|annum|week|mile)"
)
_PLACE = re.compile(r"\b[A-Z][a-z]+(?:[ .]+[A-Z][a-z]+){0,2}, [A-Z]{2}\b(?![\w/-])")
_TYPE = re.compile(
    r"\b(?:(?:full|part)[- ]time(?! (?:paid|work exp|exp|prof|or exempt))|per diem|fixed[- ]term|internship\b(?! exp))",
    re.IGNORECASE,
)
_TRAVEL = re.compile(
    r"\bto travel\b|\btravel (?:up to|is |may |required)|%\s+(?:\w+ )?travel", re.I
)
_CLEARANCE = re.compile(
    r"\b(?:(?:active |current )?(?:top secret(?:/SCI)?|secret|TS/SCI|security|SC|DV) clearance|TS/SCI)",
    re.IGNORECASE,
)
_WORKPLACES = {
    "on-site": r"\b(?:not|no|isn't) (?:an? |eligible for )?(?:fully )?remote|remote work is not",
    "hybrid": r"\bhybrid\b(?! (?:cloud|app|veh|mob|infra|env))|\bdays (?:a|per) week (?:in|on|at)\b",
    "remote": r"(?:fully|100%|is|a|work|[(|,-]) ?remote\b(?! (?:sens|monit|supp|desk|acc|site|team|pat))"
    r"|^remote\b(?! [a-z])|remote[- ](?:first|position|role|job)|work from (?:home|anywhere)",
    "on-site ": r"\b(?:is|fully|100%|work|an?|[(|,-]) ?(?:on-?site|on site|in[- ]office|in[- ]person)\b"
    r"(?! (?:gym|park|child|inter|train|exec|tech|caf))|^on-?site\b(?! [a-z])|work location: in person",
}


def with_terms(posting: Posting, lines: Sequence[Line]) -> Posting:
    """What markup has stated is kept."""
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
        "remote": _workplace(_labelled(texts, "remote"), posting.location or location, texts),
        "employment_type": _labelled(texts, "employment_type") or _first(_TYPE, texts),
        "travel": _labelled(texts, "travel") or _saying(_TRAVEL, texts),
        "clearance": _labelled(texts, "clearance") or _saying(_CLEARANCE, texts),
        "salary": _salary(texts),
    }
    return posting.but(**{name: getattr(posting, name) or value for name, value in found.items()})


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


def _saying(pattern: re.Pattern[str], texts: Sequence[str]) -> str | None:
    said = (
        part for text in texts if pattern.search(text) for part in re.split(r"(?<=[.;]) ", text)
    )
    return next((part.rstrip(".;") for part in said if pattern.search(part)), None)


def _employer(lines: Sequence[Line]) -> str | None:
    """The name that the text speaks as or of, else the one that job boards put under the title."""
    texts = [line.text for line in lines]
    spoken_of = (next(filter(None, m.groups())) for text in texts for m in _EMPLOYER.finditer(text))
    counts = Counter(spoken_of) + workplaces_named("\n".join(texts))
    for name, _ in counts.most_common():
        is_job = names_people(name) and not name.endswith("s")
        if not is_job and not all(map(is_everyday, name.split())) and name != texts[0]:
            return name
    below = _SEPARATOR.split(texts[1])[0] if len(texts) > 2 and not lines[1].item else ""
    is_name = re.fullmatch(_NAME, below) and not all(map(is_everyday, below.split()))
    return below if is_name and not _is_section(below) and not names_people(below) else None


def workplaces_named(text: str) -> Counter[str]:
    """Names that keep following `at`."""
    counts = Counter(re.findall(rf"\bat (?=\w*[A-Z])({_NAME})", text))
    return Counter({name: count for name, count in counts.items() if count > 1})


def _title(lines: Sequence[Line], company: str | None) -> tuple[str | None, str | None]:
    texts = [line.text for line in lines]
    heading = next((line.text for line in lines[:3] if _is_title(line, company)), None)
    labelled = _labelled(texts[:12], "title")
    if labelled or not heading:
        hiring = next((found for text in texts[:8] if (found := _HIRING.search(text))), None)
        return labelled or (hiring[1] or hiring[2] if hiring else None), company
    heading = re.sub(r"(?i)^(?:now |we're |we are )?hiring[:!]?\s+", "", heading)
    if not company and (at := re.fullmatch(r"(.+) (?:at|@) ([A-Z].+)", heading)):
        return at[1], at[2]
    parts = [part for part in _SEPARATOR.split(heading) if not _is_named(part, company)]
    title = " - ".join(part for part in parts if not _PLACE.match(part)) or heading
    return _unshouted(title, texts) if title.isupper() else title, company


def _is_named(part: str, company: str | None) -> bool:
    return company is not None and part.lower() in company.lower()


def _is_section(text: str) -> bool:
    return any(has_cue(text, f"heading: {p}") for p in ("about", "required", "duties", "ignored"))


def _is_title(line: Line, company: str | None) -> bool:
    text = line.text
    return not (
        line.item
        or (_is_section(text) and all(map(is_everyday, text.split())) and not names_people(text))
        or len(text.split()) > 14
        or text.endswith((".", ":", "?"))
        or text.lower().startswith("about ")
        or text.partition(":")[0].lower() in all_labels()
        or text == company
    )


def _unshouted(title: str, texts: Sequence[str]) -> str:
    """Capitals stay on the words that have them in running text too."""
    running = " ".join(text for text in texts if not text.isupper())
    kept = {*re.findall(r"\b[A-Z]+\b", running), "II", "III", "IV"}
    return re.sub(r"[A-Z]+", lambda word: word[0] if word[0] in kept else word[0].title(), title)


def _salary(texts: Sequence[str]) -> str | None:
    stated = _labelled(texts, "salary") or ""
    if not re.search(r"\d", stated):
        return _first(_PAY, texts)
    first = sentences(stated)[0].rstrip(".")
    return re.sub(r"^[^$£€\d]*:\s*", "", first)


def _workplace(stated: str | None, location: str | None, texts: Sequence[str]) -> str | None:
    if stated and stated.lower() in ("yes", "no"):
        return "remote" if stated.lower() == "yes" else "on-site"
    for text in (stated or "", location or "", "\n".join(texts)):
        for workplace, pattern in _WORKPLACES.items():
            if re.search(pattern, text.lower(), re.MULTILINE):
                return workplace.strip()
    return None
