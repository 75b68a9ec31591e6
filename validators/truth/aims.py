"""What a summary says that the person wants: "Now seeking to move into case management"."""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Resume
from language.terms import mentions
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import ParsedText, Word, content, parse, runs
from validators.truth.source import source
from validators.truth.tenure import is_tenure

_AIM = re.compile(
    r"(?:^|[,;] (?:and )?| and | (?=seeking (?:an?|to) ))(?:is |I am |I['’]m )?(?:now |currently )?"
    r"(?:(?P<back>returning to)|seeking|(?:(?:I )?would|I['’]d) (?:now )?(?:like|love) to"
    r"|looking (?:to|for)|(?:ready|keen|eager|aiming|hoping) (?:to|for))\b(?P<rest>.*)",
    re.IGNORECASE,
)
_LEADS_TO_A_PLACE = re.compile(
    r"(?:\b(?:join|to)|^ work (?:at|for|with)"
    r"|(?:^|\b(?:join|to|as|in)) (?:an?|the) (?:[\w-]+ ){1,5}(?:at|of|with)) $",
    re.IGNORECASE,
)
_HELD_AS = re.compile(r"\b(?:experience|background|years|time) as\b", re.IGNORECASE)
_BEEN_THERE = re.compile(
    r"\b(?:return|rejoin|again|back\b|continu|stay|remain|after|from|gained|former|previous"
    r"|(?:experience|background|years|time|career) (?:as|at|with)\b)",
    re.IGNORECASE,
)


def without_aim(sentence: str) -> str:
    aim = _AIM.search(sentence)
    return sentence[: aim.start()] if aim else sentence


def _offered(aim: ParsedText) -> set[Word]:
    """The words of an aim that offer something, less any place to bring it: "to a new firm"."""
    if not any(word.stem_in("offering") for word in aim.words):
        return set()
    places = (p for p in aim.phrases[1:] if [w.lower for w in p[1:2]] in (["a"], ["an"]))
    people = (p for p in aim.phrases[1:] if [w.lower for w in p[:2]] == ["to", "the"])
    bare = (
        p
        for p in (*places, *people)
        if p[0].lower != "and" and not any(w.stem_in("offering") for w in p)
    )
    return set(aim.words).difference(*bare)


def _without_destination(aim: str, company: str) -> str:
    """Less the employer, where it is only the place that the person wants to go."""
    name = re.search(rf"(?i)\b{re.escape(company)}(?=[.,]|$| (?:as|in|on)\b)", aim)
    if not name or _BEEN_THERE.search(aim) or not _LEADS_TO_A_PLACE.search(aim[: name.start()]):
        return aim
    return f"{aim[: name.start()]}them{aim[name.end() :]}"


def aim_faults(sentence: str, resume: Resume, posting: Posting | None) -> Iterator[str]:
    """An aim may name the posting's role, field or employer. What it offers is the resume's."""
    if not (aim := _AIM.search(sentence)):
        return
    if aim["back"] and not (resume.breaks or re.search(r"(?i)\b(?:back|return)", resume.summary)):
        yield f"{quoted(aim[0])} speaks of a return, and the resume shows no break"
    rest = aim["rest"]
    if posting and posting.company:
        rest = rest if aim["back"] else _without_destination(rest, posting.company)
        if mentions(rest, posting.company):
            yield f"{quoted(posting.company)} is the posting's company; name it only as one to join"
    text = parse(rest)
    others = [line for entry in resume.entries for line in entry.texts]
    others += (section.title for section in resume.sections)
    own = source(resume.headline, resume.summary, *(p.evidence for p in resume.positions), *others)
    held, offered = own.backs(text), _offered(text)
    title, duties = (posting.title or "", posting.text) if posting else ("", "")
    if _HELD_AS.search(rest):
        title, duties = "", ""
    sought = source(title).backs(text) | (source(*duties.splitlines()).backs(text) - offered)
    numbers = own.spells(text) | source(title, "" if offered else duties).names(text)
    new = [w for w in content(text.words) if w.role == "specific" and w not in held | sought]
    years = {figure.word for figure in figures(text) if is_tenure(figure)}
    claims = [word for word in text.numbers if word not in numbers or word in years]
    for words in (*runs([w for w in new if not w.stem_in("aiming at")]), *runs(claims)):
        yield f"{text.quote(words)} does not belong in an aim; say it without those words"
