"""Degrees, licences and certificates: held, lapsed, unfinished or absent."""

import re
from collections.abc import Sequence
from datetime import date

from domain.dates import MONTHS
from domain.demands import DEGREES, degree_levels, names_credential
from domain.terms import mentions
from domain.text import listed
from planning.fit.choices import Choice, choices, is_named
from planning.fit.evidence import Evidence, Passage, telling_words
from planning.fit.finding import Finding, all_of, best_of
from planning.fit.words import says, states_in
from planning.postings.phrases import content_words

_EXPIRY = re.compile(
    r"(?:exp(?:ires?|iry|iration)?|(?:valid|current) (?:through|thru|until|to))\b\W{0,3}(?:date\W+)?"
    r"(?:(?P<name>[a-z]{3})[a-z]*\.? (?:\d{1,2},? )?|(?P<number>\d{1,2})/(?:\d{1,2}/)?)?(?P<year>20\d\d)",
    re.IGNORECASE,
)
_FIELDS = re.compile(
    r"(?:\b(?:degree|diploma|bachelor|master|associate|doctorate|ph\.?d|[BM]\.?[AS]c?)\b)[^,;]{0,25}?"
    r"\bin (.+?)(?:[;(]|\b(?:with|and \d|plus|from|required|preferred)\b|$)",
    re.IGNORECASE,
)
_SUBJECT_DEGREES = re.compile(r"\b(?:[BM]SN|[BM]SW|MBA|MPH|DNP|JD|PharmD)\b")


def find_degree(text: str, evidence: Evidence) -> Finding:
    asked = degree_levels(text)[0]
    held = [p for p in evidence.of("education", "credential") if degree_levels(p.text)]
    enough = [p for p in held if degree_levels(p.text)[-1] >= asked]
    if enough:
        return best_of(_degree(text, passage) for passage in enough)
    if not asked and (schooling := evidence.of("education")):
        return Finding("PARTIAL", "education is listed, but no diploma", (schooling[0].text,))
    if re.search(r"\bor\b.{0,30}\b(?:equivalent|experience)", text) and evidence.resume.positions:
        latest = evidence.resume.history[0].title
        return Finding("PARTIAL", "no such degree, but experience may stand in", (latest,))
    return Finding("MISSING", f"no {DEGREES[asked]}{' diploma' * (not asked)} listed")


def _degree(text: str, held: Passage) -> Finding:
    if says(held.text, "unfinished"):
        return Finding("PARTIAL", "the degree is not finished", (held.text,))
    fields = _fields(text)
    if not fields or any(mentions(held.text, field) for field in fields):
        return Finding("MATCHED", "holds the degree", (held.text,))
    reason = "a degree in another field"
    if says(text, "any field"):
        reason += ", which may count as related"
    return Finding("PARTIAL", reason, (held.text,))


def _fields(text: str) -> list[str]:
    """The subjects that would do, or the degrees that carry their subject in their letters."""
    named = _FIELDS.search(text)
    subjects = re.split(r",|/|\bor\b", named[1]) if named else []
    phrases = (" ".join(w for w in content_words(s) if w not in _NO_SUBJECT) for s in subjects)
    fields = list(filter(None, phrases))
    return (
        fields + _SUBJECT_DEGREES.findall(text) if fields or len(degree_levels(text)) == 1 else []
    )


_NO_SUBJECT = {"field", "discipline", "study", "area", "subject"}


def find_credentials(
    text: str, keywords: Sequence[str], evidence: Evidence, today: date
) -> Finding:
    names = [name for name in map(_without_state, keywords) if name and not says(name, "issuer")]
    wanted = choices(text, names)
    wanted = list(filter(is_named, wanted)) or wanted[:1] or [tuple(telling_words(text)[:2])]
    return all_of([_credential(choice, states_in(text), evidence, today) for choice in wanted])


def _without_state(keyword: str) -> str:
    """`Texas RN` is an RN licence, and where it was issued is judged apart."""
    words = keyword.split()
    size = next((size for size in (1, 2) if states_in(" ".join(words[:size]))), 0)
    return " ".join(words[size:])


def _credential(choice: Choice, states: set[str], evidence: Evidence, today: date) -> Finding:
    name = listed(choice, "or") or "such a credential"
    passages = [p for keyword in choice for p in _naming(keyword, evidence)]
    held = [p for p in passages if p.kind == "credential" or names_credential(p.text)]
    held += [p for p in passages if p.kind == "listed" and says(p.text, "unfinished")]
    if held:
        # `Ann Lee, RN` must not hide that the licence further down has lapsed.
        dated = [p for p in held if states_in(p.text) or _has_lapsed(p.text, today)]
        return best_of(_standing(name, p.text, states, today) for p in dated or held)
    if passages and not is_named(choice) and choice[0] != passages[0].text.lower():
        return Finding("MISSING", f"no {name} licence or certificate listed")
    if passages:
        reason = f"{name} is named, but not as a licence or certificate"
        return Finding("PARTIAL", reason, (passages[0].text,))
    return Finding("MISSING", f"no sign of {name}")


def _naming(keyword: str, evidence: Evidence) -> list[Passage]:
    """`Electrician, journeyman` names `journeyman electrician`."""
    words = keyword.split()
    reordered = [p for p in evidence.of("credential") if all(mentions(p.text, w) for w in words)]
    return evidence.naming(keyword) or (reordered if min(map(len, words)) > 1 else [])


def _standing(name: str, held: str, states: set[str], today: date) -> Finding:
    if _has_lapsed(held, today):
        return Finding("PARTIAL", f"{name} has expired", (held,))
    if says(held, "unfinished"):
        return Finding("PARTIAL", f"{name} is not yet held", (held,))
    issued = states_in(held)
    if (
        states
        and issued
        and not states & issued
        and not re.search("(?i)compact|multi-?state", held)
    ):
        where = f"from {listed(sorted(issued))}, not {listed(sorted(states), 'or')}"
        return Finding("PARTIAL", f"{name} is {where}", (held,))
    return Finding("MATCHED", f"holds {name}", (held,))


def _has_lapsed(text: str, today: date) -> bool:
    expiry = _EXPIRY.search(text)
    if not expiry:
        return says(text, "lapsed")
    name = (expiry["name"] or "").title()
    month = MONTHS.index(name) + 1 if name in MONTHS else int(expiry["number"] or 12)
    return (int(expiry["year"]), month) < (today.year, today.month)
