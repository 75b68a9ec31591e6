"""A heading, a sub-heading or the label of a list. It may sort lines, and may claim nothing."""

import re
from collections.abc import Iterator, Sequence

from domain.demands import degree_levels, names_credential
from domain.posting import Posting
from language.stems import singulars
from language.terms import aliases, is_everyday_name
from language.trade_terms import is_common_word, terms_in
from language.verbs import form_of
from language.words import folded_words, is_quoted
from validators.truth.levels import claims_level
from validators.truth.parsed_text import ParsedText, Word, parse
from validators.truth.source import source
from validators.truth.vocabulary import pattern

MOST_WORDS = 8
_PAPERS = re.compile(r"certif|licen[cs]|credential|qualification|registration|designation", re.I)
_TRAINED = re.compile(
    r"^(?:(?:\S+ ){0,3}training|tickets)$"
    r"|\b(?:renewed|expires|(?:valid|good) (?:until|thru|through)) .{0,12}\d{4}",
    re.I,
)
_ORDINARY = re.compile(
    r"\w{3,}(?:ing|ion|ment|[ae]nce|ship|ic|ive|al|[gtmrc]y|ed|ure|ness|ware|ular)s?"
    r"|additional|other|relevant|related|selected|recent|earlier|early|previous|core|key|career"
    r"|background|skills?|expertise|strengths?|areas?|highlights?|details|interests?|roles?"
    r"|languages?|awards?|honou?rs|courses?|coursework|modules?|projects?|volunteer|service"
    r"|people|events?|field|impact|office|tools?|profile|statement|overview|objective|about"
    r"|bench|endpoints?"
)


def claims_in(label: str, evidence: Sequence[str], posting: Posting | None) -> Iterator[str]:
    """Each name, number, level or rank of the label that the evidence lacks."""
    text, known = parse(label), source(*evidence)
    named, backed = known.names(text), known.backs(text)
    is_own = any({*folded_words(label)} <= {*folded_words(line)} for line in evidence)
    holds_papers = names_credential(known.text) or bool(_PAPERS.search(known.text))
    is_long = len(label.split()) > MOST_WORDS and not is_own
    if is_long or {*degree_levels(label)} - {*degree_levels(known.text)}:
        yield label
    for word in (each for each in text.words if each.is_content or each.quantity):
        if _PAPERS.match(word.text) and not word.lower.endswith("ed"):
            is_vague = word.lower.startswith(("qualif", "credential"))
            is_trained = word.lower.startswith("certif") and any(map(_TRAINED.search, evidence))
            is_claim = not (holds_papers or is_vague or is_trained)
        elif word.lower == "first" and _opens_a_name(word, text, evidence):
            is_claim = False
        elif word.quantity or claims_level(word.text) or word.written_in("ranks", "title ranks"):
            is_claim = not is_own and (
                word not in named or bool(word.quantity) or claims_level(word.text)
            )
        elif _is_a_name(word, label):
            is_claim = word not in named
        else:
            is_claim = word not in backed and not _is_ordinary(word, posting)
        if is_claim and word.lower != "strengths":
            yield word.text


def may_be_a_name(word: Word, label: str, posting: Posting | None) -> bool:
    is_a_word = word.text.islower() or is_common_word(word.text) or _is_ordinary(word, posting)
    return _is_a_name(word, label) or not is_a_word


def _opens_a_name(word: Word, label: ParsedText, evidence: Sequence[str]) -> bool:
    """The user's `first aid` counts nothing."""
    names = (f"{word.text} {following.text}" for following in label.after(word)[:1])
    return any(terms_in(name) and is_quoted(name, line) for name in names for line in evidence)


def _is_a_name(word: Word, label: str) -> bool:
    if pattern("skill groups").fullmatch(word.text):
        return False
    is_marked = not label.isupper() and any(each.isupper() for each in word.text[1:])
    is_tool = any(each[0].isupper() and not each.isupper() for each in aliases(word.text))
    return is_marked or is_tool or is_everyday_name(word.text.capitalize())


def _is_ordinary(word: Word, posting: Posting | None) -> bool:
    """By its ending or a list, or because the posting, or else the label, gives it no capital."""
    spellings = re.findall(rf"\b{re.escape(word.lower)}\b", posting.text if posting else "", re.I)
    return (
        word.role == "plain"
        or any(map(str.islower, spellings or [word.text]))
        or bool(_ORDINARY.fullmatch(word.lower) or pattern("skill groups").fullmatch(word.text))
        or any(map(form_of, singulars(word.lower)))
        or (word.index == 0 and is_common_word(word.text))
    )
