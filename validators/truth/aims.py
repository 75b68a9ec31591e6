"""What a summary says that the person wants: "Now seeking to move into case management"."""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Resume
from language.terms import mentions
from validators.truth.claim import quoted
from validators.truth.parsed_text import content, parse, runs
from validators.truth.source import source

_AIM = re.compile(
    r"(?:^|[,;] (?:and )?| and (?=is |now ))(?:is |I am )?(?:now |currently )?"
    r"(?:(?P<back>returning to)|seeking"
    r"|looking (?:to|for)|(?:ready|keen|eager|aiming|hoping) (?:to|for))\b(?P<rest>.*)",
    re.IGNORECASE,
)


def without_aim(sentence: str) -> str:
    aim = _AIM.search(sentence)
    return sentence[: aim.start()] if aim else sentence


def aim_faults(sentence: str, resume: Resume, posting: Posting | None) -> Iterator[str]:
    """An aim may name the posting's role or field. What it offers to bring must be the resume's."""
    if not (aim := _AIM.search(sentence)):
        return
    if aim["back"] and not (resume.breaks or re.search(r"(?i)\b(?:back|return)", resume.summary)):
        yield f"{quoted(aim[0])} speaks of a return, and the resume shows no break"
    if posting and posting.company and mentions(aim[0], posting.company):
        yield f"{quoted(posting.company)} is the posting's company; leave it to the cover letter"
    text = parse(aim["rest"])
    own = source(resume.headline, resume.summary, *(p.evidence for p in resume.positions))
    held = own.backs(text) | source(*resume.texts_of("skills", "certificates")).backs(text)
    offers = any(word.stem_in("offering") for word in text.words)
    wanted = "" if posting is None else f"{posting.title or ''}\n{'' if offers else posting.text}"
    sought = source(*wanted.splitlines()).backs(text)
    new = [w for w in content(text.words) if w.role == "specific" and w not in held | sought]
    claims = [w for w in text.words if w.quantity and w not in source(wanted).names(text)]
    for words in (*runs([w for w in new if not w.stem_in("aiming at")]), *runs(claims)):
        yield f"{text.quote(words)} does not belong in an aim; drop those words"
