"""Licences and certificates: held, lapsed, unfinished or absent."""

import re
from collections.abc import Sequence
from datetime import date

from domain.dates import MONTHS
from domain.demands import degree_levels, names_credential, names_licence
from language.counting import listed
from language.words import compounds
from matching.fit.choices import Choice, choices, is_named, names_in
from matching.fit.cues import says, states_in
from matching.fit.finding import Finding, all_of, best_of
from matching.fit.grades import held_to_grade
from matching.fit.kinds import examples_of
from matching.fit.passages import Evidence, Passage, specific_words
from matching.postings.phrases import core

_EXPIRY = re.compile(
    r"(?:exp(?:ires?|iry|iration)?|(?:valid|current) (?:through|thru|until|to))\b"
    r"\W{0,3}(?:date\W+)?"
    r"(?:(?P<name>[a-z]{3})[a-z]*\.? (?:\d{1,2},? )?|(?P<number>\d{1,2})/(?:\d{1,2}/)?)?"
    r"(?P<year>20\d\d)",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"\b(?!Current|Valid|Active)[A-Z][a-z]+(?: (?:of |and |with |in )?[A-Z][a-z]+){2,}"
)
_TERM = re.compile(r"\b20\d\d ?(?:[-–—]|to) ?(?:\w+ )?(20\d\d)\b")
_DRIVING = re.compile(r"(?i)\bdriv(?:ing|er['’]?s?) licen[sc]e")
_ISSUED_BY = re.compile(r"\b(?:issued|from|through|by)\b")


def find_credentials(
    text: str, keywords: Sequence[str], evidence: Evidence, today: date
) -> Finding:
    if _is_ordinary_driving(text, keywords) and (held := _driving_licences(evidence)):
        return best_of(
            _validity("a driving licence", each, states_in(text), today) for each in held
        )
    asked = _ISSUED_BY.split(text)[0].lower()
    named = [
        _bare(_without_state(_with_number(keyword, text)))
        for keyword in keywords
        if keyword.lower() in asked
    ]
    names = [name for name in named if name and not says(name, "issuer")]
    wanted = choices(text, names)
    papers = [choice for choice in wanted if is_named(choice) or _is_paper(choice[-1], text)]
    wanted = papers or wanted[:1] or [tuple(specific_words(text)[:2]) or (core(text),)]
    states = states_in(text) - states_in(" ".join(names))
    # `Responsible Service of Alcohol` is one name, which a resume may give as `RSA`.
    if (title := _TITLE.search(text)) and evidence.naming(title[0]):
        wanted = [(title[0],), *(choice for choice in wanted if choice[0] not in title[0])]
    found = all_of([_credential(choice, text, states, evidence, today) for choice in wanted])
    found = held_to_grade(text, found)
    terms = [_TERM.search(quote) for quote in found.quotes]
    has_ended = terms and all(term and int(term[1]) < today.year for term in terms)
    if found.status == "MATCHED" and has_ended and says(text, "in date"):
        return Finding("PARTIAL", "its dates have ended", found.quotes)
    return found


def _is_ordinary_driving(text: str, keywords: Sequence[str]) -> bool:
    """It asks for a licence to drive a car, however it is worded, and for no other paper."""
    rest, count = _DRIVING.subn("", text)
    names_another = any(names_in(each) and not _DRIVING.search(each) for each in keywords)
    wants_more = names_another or names_credential(rest) or says(rest, "heavy vehicle")
    return bool(count) and not wants_more


def _driving_licences(evidence: Evidence) -> list[str]:
    own = (passage.text for passage in evidence.passages if _is_own(passage))
    held = (part.strip() for text in own for part in re.split(r"[;|•]|,(?=[^,]*[Dd]riv)", text))
    return [part for part in held if _DRIVING.search(part) and not says(part, "grade: 1")]


def _is_paper(keyword: str, text: str) -> bool:
    """`CDL with a hazmat endorsement` asks for two."""
    following = text.lower().partition(keyword.lower())[2].split()[:1]
    return names_credential(" ".join((keyword, *following)))


def _with_number(keyword: str, text: str) -> str:
    """`Series 7` is not `Series 6`."""
    numbered = re.search(rf"(?i){re.escape(keyword)}(?<!level)(?<!grade) \d+\b", text)
    return numbered[0] if numbered else keyword


def _bare(name: str) -> str:
    """Less the words for being valid and a numbered grade, which are judged apart."""
    name = re.sub(r"^(?:Grade )?I{1,3}\b| (?:permit|registration|ticket)$", "", name)
    return " ".join(w for w in name.split() if not says(w, "in date") and not says(w, "portable"))


def _without_state(keyword: str) -> str:
    """`Texas RN` is an RN licence, and where it was issued is judged apart."""
    words = keyword.split()
    size = next((size for size in (1, 2) if states_in(" ".join(words[:size]))), 0)
    # Alone, `PA` and `MD` are professions.
    return keyword if len(keyword) == 2 else " ".join(words[size:])


def _credential(
    choice: Choice, text: str, states: set[str], evidence: Evidence, today: date
) -> Finding:
    name = listed(choice, "or") or "such a credential"
    passages = [p for keyword in choice for p in _naming(keyword, evidence)]
    held = [p for p in passages if _is_own(p) and not _is_only_study(p, text)]
    held += [p for p in passages if p.kind == "listed" and says(p.text, "unfinished")]
    if held:
        # `Ann Lee, RN` must not hide that the licence further down has lapsed.
        dated = [p for p in held if states_in(p.text) or _has_lapsed(p.text, today)]
        return best_of(_validity(name, p.text, states, today) for p in dated or held)
    if passages and not is_named(choice) and choice[0] != passages[0].text.lower():
        return Finding("MISSING", f"no {name} licence or certificate listed")
    if passages:
        reason = f"{name} is named, but not as a licence or certificate"
        return Finding("PARTIAL", reason, (passages[0].text,))
    return Finding("MISSING", f"no sign of {name}")


def _is_own(passage: Passage) -> bool:
    """`Worked beside licensed electricians` holds no licence."""
    if passage.kind != "work":
        return passage.kind in ("credential", "education") or names_credential(passage.text)
    is_title = passage.position is not None and passage.position.title == passage.text
    return names_credential(passage.text) and (is_title or says(passage.text, "holds"))


def _is_only_study(passage: Passage, asked: str) -> bool:
    """A degree in dental hygiene is no licence to practise it, and no certification."""
    if passage.kind != "education" or names_licence(passage.text) or "regist" in passage.text:
        return False
    is_degree = bool(degree_levels(passage.text)) and not names_credential(passage.text)
    return names_licence(asked) or (is_degree and "certif" in asked.lower())


def _naming(keyword: str, evidence: Evidence) -> list[Passage]:
    """`Electrician, journeyman` names `journeyman electrician`."""
    words = compounds(keyword) or [keyword]
    reordered = [p for p in evidence.with_words(words) if p.kind == "credential"]
    # `EPA Universal` is short for `EPA Section 608 Universal`.
    is_long = len(words) > 2 and words[0].isupper() and words[-1].istitle()
    short = evidence.naming(f"{words[0]} {words[-1]}") if is_long else []
    examples = examples_of(f"{keyword} qualification")
    covering = [p for example in examples for p in evidence.naming(example)]
    renamed = list(filter(_is_own, evidence.telling(keyword)))
    # A job's title may name the profession, and must not hide its register further down.
    ways = [way for way in (evidence.naming(keyword), reordered, short, covering, renamed) if way]
    return max(ways, key=lambda way: any(map(_is_own, way)), default=[])


def _validity(name: str, held: str, states: set[str], today: date) -> Finding:
    if _has_lapsed(held, today):
        return Finding("PARTIAL", f"{name} has expired", (held,))
    if says(held, "unfinished"):
        return Finding("PARTIAL", f"{name} is not yet held", (held,))
    issued = states_in(held)
    if states and issued and states.isdisjoint(issued) and not says(held, "portable"):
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
