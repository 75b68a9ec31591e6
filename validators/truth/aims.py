"""What a summary says that the person wants: "Now seeking to move into case management"."""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Resume
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import ParsedText, Word, content, is_name, parse, runs
from validators.truth.source import source
from validators.truth.tenure import is_tenure

_AIM = re.compile(
    r"(?:^|[,;] (?:(?:and|but|so) )?| (?:and|so) | (?=seeking (?:an?|to) )|(?<!what) (?=I\b))"
    r"(?:is |I am |I['’]m |am |I )?(?:now |currently )?"
    r"(?:(?P<back>returning to)|seeking|(?:would|I['’]d) (?:now )?(?:like|love|welcome)"
    r"|(?:want|hope) to|available(?=(?: immediately| now)? to )"
    r"|looking (?:to|for)|(?:ready|keen|eager|aiming|hoping) (?:to|for))\b(?P<rest>.*)",
    re.IGNORECASE,
)
_OFFER = re.compile(
    r"\b(?:bring|apply|use|offer|contribute) (?:(?:that|this|these|those|my) )?+"
    r"((?:(?!to |its |their )\S+ ){1,6}?(?:experience|skills|background|expertise|knowledge))\b"
)
_HELD_AS = re.compile(r"\b(?:experience|background|years|time) as\b", re.IGNORECASE)
_BEEN_THERE = re.compile(
    r"\b(?:(?:rejoin|again|continu\w+|stay|remain|gained|former|previous"
    r"|(?<!look )(?<!looking )after(?! \w+(?<!ing)(?<!s) at ))\b"
    r"(?:(?! and ).)*"
    r"|(?:return\w*|back) to|from|my|(?:experience|background|years|my time) (?:as|at|with))"
    r"(?: the)? $",
    re.IGNORECASE,
)
"""Before the employer's name, each says that the person has worked there."""
_SUMS_UP = ("that", "this", "both", "it", "them", "those", "these", "work", "experience", "skills")
_THEIRS = ("its", "their", "your")
_THIRD_PERSON = ("brings", "offers", "uses", "applies", "continues", "extends")
_WAYS = ("to", "into", "by")
_HEADING_LINES = 3


def without_aim(sentence: str) -> str:
    """What it claims. To "bring my payroll experience" somewhere is to claim that experience."""
    if not (aim := _AIM.search(sentence)):
        return sentence
    said, offer = sentence[: aim.start()], _OFFER.search(aim["rest"])
    if not offer:
        return said
    return f"{said}, with {offer[1]}" if said else f"Has {offer[1]}"


def aim_faults(
    sentence: str, resume: Resume, posting: Posting | None, is_upheld: bool
) -> Iterator[str]:
    """An aim may name the posting's role, field or employer. What it offers is the resume's."""
    if not (aim := _AIM.search(sentence)):
        return
    if aim["back"] and not (resume.breaks or re.search(r"(?i)\b(?:back|return)", resume.summary)):
        yield f"{quoted(aim[0])} speaks of a return, and the resume shows no break"
    text = parse(aim["rest"])
    others = [line for entry in resume.entries for line in entry.texts]
    others += (section.title for section in resume.sections)
    own = source(resume.headline, resume.summary, *(p.evidence for p in resume.positions), *others)
    held = own.backs(text)
    employer = _employer_in(text, posting) - held
    offered = _offered(text, employer)
    for name in runs([word for word in text.words if word in employer]):
        if _has_been_there(aim, name[0].start):
            yield f"{text.quote(name)} is the posting's company; name it only as one to join"
    title, duties = (posting.title or "", posting.text) if posting else ("", "")
    if _HELD_AS.search(text.text):
        title, duties = "", ""
    sought = source(title).backs(text) | (source(*duties.splitlines()).backs(text) - offered)
    numbers = own.spells(text) | source(title).names(text) | (source(duties).names(text) - offered)
    offer = _OFFER.search(text.text)
    judged = set(text.between(*offer.span(1))) if offer else set()
    known = held | sought | employer | (judged if is_upheld else set())
    new = [word for word in content(text.words) if word.role == "specific" and word not in known]
    years = {figure.word for figure in figures(text) if is_tenure(figure)}
    counts = (word for word in text.numbers if word not in judged and word.lower != "first")
    claims = [word for word in counts if word not in numbers or word in years]
    for words in (*runs([w for w in new if not w.stem_in("aiming at")]), *runs(claims)):
        yield f"{text.quote(words)} does not belong in an aim; say it without those words"


def _has_been_there(aim: re.Match[str], named_at: int) -> bool:
    before, after = aim.string[aim.start() : aim.start("rest") + named_at], aim["rest"][named_at:]
    return bool(_BEEN_THERE.search(before) or re.search(r"\b(?:again|where I|once more)\b", after))


def _employer_in(aim: ParsedText, posting: Posting | None) -> set[Word]:
    """Where the employer's name was not made out, it is among the posting's first lines."""
    if not posting:
        return set()
    heading = [line for line in posting.text.splitlines() if line.strip()][1:_HEADING_LINES]
    names = source(posting.company) if posting.company else source(*heading)
    return set(filter(is_name, names.spells(aim)))


def _is_done_by_them(verb: Word, aim: ParsedText, employer: set[Word]) -> bool:
    """As in "the changes its merger brings", where the person offers nothing."""
    if verb.lower not in _THIRD_PERSON or verb.after_pause or aim.previous(verb) == "also":
        return False
    for word in reversed(aim.words[: verb.index]):
        if word.lower in _THEIRS or word in employer:
            return aim.next(verb) != "my"
        if word.after_pause or not word.is_content:
            break
    return False


def _offered(aim: ParsedText, employer: set[Word]) -> set[Word]:
    """The words of an aim that offer something, less the place to bring it: "to a new firm"."""
    offers = [w for w in aim.words if w.stem_in("offering") and aim.next(w) not in _THEIRS]
    offers = [word for word in offers if not _is_done_by_them(word, aim, employer)]
    if not offers:
        return set()

    def leads_to_a_place(word: Word) -> bool:
        """In "to code in Rust" and "a commitment to safety" the offer goes on."""
        has_ended = aim.previous(word) in _SUMS_UP or aim.next(word) in ("a", "an", "the")
        return word.lower in _WAYS and (has_ended or not employer.isdisjoint(aim.after(word)))

    way = next(filter(leads_to_a_place, aim.words[offers[-1].index + 1 :]), None)
    return set(aim.words[: way.index] if way else aim.words)
