"""What a summary says that the person wants: "Now seeking to move into case management".

A wish claims only what it takes for granted. That is cut out and heard like any other claim.
The patterns read a sentence in which each letter of the employer's name is an @.
"""

import re
from collections.abc import Iterator

from domain.posting import Posting
from domain.resume import Resume
from language.words import is_quoted
from validators.truth.claim import quoted
from validators.truth.figure import figures
from validators.truth.parsed_text import Word, is_name, parse, runs
from validators.truth.resume_lines import own_lines
from validators.truth.source import source
from validators.truth.tenure import is_tenure
from validators.truth.vocabulary import pattern

_AIM = re.compile(
    r"(?:^|[,;] (?:(?:and|but|so) )?| (?:and|so) |(?<!what) (?=I\b)"
    r"| (?=seeking (?:an?|to) |(?:seeking|looking to|applying) [^,;]*@))"
    r"(?:is |I am |I['’]m |am |I )?(?:now |currently )?"
    r"(?:(?P<back>returning to)|seeking|(?:would|I['’]d) (?:now )?(?:like|love|welcome)"
    r"|would(?= bring | do the same )|(?:want|hope|aim|wish) to|applying(?= (?:to|for) .*@)"
    r"|available(?=(?: immediately| now)? to )"
    r"|looking (?:to|for)|(?:ready|keen|eager|aiming|hoping) (?:to|for))\b(?P<rest>.*)",
    re.IGNORECASE,
)
_PAST = pattern("irregular past").pattern
_OF_THE_WORK = re.compile(rf"(?i)(?:I )?(?:\w+ed|{_PAST}) [^@]*(?:,| and) ready for [^@]*, [^@]*")
"""No wish: "Kept vans clean and ready for the road, cutting delays"."""
_HELD = pattern("holdings").pattern
_ATTAINED = pattern("attained").pattern
_JOINT = pattern("prepositions", "conjunctions").pattern
_THEIRS = r"(?:[Tt]he )?(?:@|(?:you|your|its|their)\b)"
_TOLD = re.compile(
    r"; |,? (?:(?:and|but|because|since|as|where|which|that) )?"
    r"(?:I (?!will|would|could|(?<=where I )can|(?<=so I )can)|having )"
    r"|(?:,| and| but) (?=(?:have|has|holds?|am|is|was|led|ran|managed|won) (?!by\b))"
    r"|(?<!look)(?<!looking) after (?=\w+ing\b)|,? as (?:someone who |(?=an? [^,]* who ))"
    rf"|(?:,| and|,? as an?) (?={_ATTAINED})"
)
"""Where the wish ends, and the sentence tells of the person again."""
_OFFERING = (
    r"(?<!@ (?=bring ))"
    r"\b(?:(?:bring|apply|offer|lend|shar|contribut|continu|deepen|extend|rejoin)(?:e|ing)?"
    r"|(?:(?<=and )|(?<=also )|(?<=, ))(?:bring|offer)s"
    r"|us(?:es?|ing)|put(?= .+ to (?:work|use|good use))|(?:build|draw)(?:ing)? on"
    r"|(?:return(?:ing)?|(?:go|come|get) back) to|(?:stay|remain) (?:at|with)|another"
    r"|keep(?= \w+ing\b)|my(?! (?:first|next|career|future|own|part|job|home|priority)\b)"
    rf"|(?:with|where|from|given)(?=(?: (?!{_JOINT}|{_THEIRS})\S+){{0,3}} {_HELD}))"
    rf"(?: (?:to )?(?:you|(?:[Tt]he )?[@ ]*@)(?= (?!{_HELD}|{_JOINT}|@)))?"
    r"|^(?=(?: (?!help)\S+){1,5} (?:again|once more)\b)(?: be)?"
    rf"|(?:@|you) an?(?= {_ATTAINED})"
)
_WHERE_TO = (
    r"[.!]?$|(?:(?<= )| )(?:to|into|again|will|would|can)\b| (?:in|at|with) an? "
    rf"|(?:,| {_JOINT})(?: (?!{_JOINT})[a-z]+){{0,2}} {_THEIRS}"
)
_ABLE_TO = r"\b(?:(?:cap)?ability|how|commitment|promotion) to "
_OFFER = re.compile(
    rf"(?:{_OFFERING}) (?!(?:your|its|their|down|in|up|back|out|about|more|new)\b|[@ ]+['’])"
    r"(?!to [@ ]+ as )"
    rf"(?!(?<=to )work \w+ing {_THEIRS})"
    r"(?:(?:to|that|this|these|those|my|the same) )?+"
    rf"(?P<offered>(?:{_HELD} (?:as|at|with|in|for) |{_ABLE_TO}|.)*?)"
    rf"(?={_WHERE_TO})"
)
"""What the person would bring, use or go back to, up to where they would take it."""
_BEEN_THERE = re.compile(
    r"\b(?:former|previous|from|work\w* (?:at|for|with)(?= [@ ]+ (?:again|once more))) @"
    r"|@,? (?:again|once more|where I (?!can|could|will|would))"
    r"|\b(?:(?:(?:bring|(?:build|draw)(?:ing)? on) my|my(?= (?:\w+ )?years))"
    rf"(?: of| (?!{_JOINT})[\w-]+){{1,5}}|continue my (?:job|role|post))"
    rf" as(?: (?!{_JOINT})[\w-]+){{1,5}} (?:at|with|for) (?:the )?@"
)
_IN_THE_POST = re.compile(
    r"As (?:(?P<any>an?) |(?:the|your|[@ ]+['’]s?)(?: new| next)? )?(?P<title>[^@]+?)"
    r"(?P<there> (?:at|with|for) [@ ]+)?,?"
)
_OF_THE_PAST = re.compile(
    rf"(?:{_HELD}|role|job|post|position|\b(?:continu|remain|stay|return|serv)\w*)$"
    r"|\b(?:(?:build|draw)(?:ing)? on|continu\w+) [^,;]*$"
)
"""What makes a post one that was held: "my years as", "continue as"."""
_FIRST_GRADE = re.compile(r"\w+ I\b")
"""The I of "Technician I" is not the person speaking."""
_HEADING_LINES = 3


def without_aim(sentence: str, posting: Posting | None = None) -> str:
    """What it claims. To "bring my payroll experience" somewhere is to claim that experience."""
    if not (aim := _aim_in(sentence, posting)):
        return sentence
    wish, told = _parted(aim)
    said, offers = sentence[: aim.start()], " and ".join(sentence[x] for x in _offers(aim, wish))
    if posting and _is_the_post(aim, posting):
        said = ""
    if offers:
        said = f"{said}, with {offers}" if said else f"Has {offers}"
    rest = without_aim(sentence[told:][:1].upper() + sentence[told + 1 :], posting)
    return "; ".join(filter(None, (said, rest)))


def aim_faults(
    sentence: str, resume: Resume, posting: Posting | None, is_upheld: bool
) -> Iterator[str]:
    """A wish may take names and numbers from the posting. What it offers is the resume's."""
    if not (aim := _aim_in(sentence, posting)):
        return
    if aim["back"] and not (resume.breaks or re.search(r"(?i)\b(?:back|return)", resume.summary)):
        yield f"{quoted(sentence[aim.start() :])} speaks of a return, and the resume shows no break"
    text, (wish, told) = parse(sentence), _parted(aim)
    own = source(*(x for line in own_lines(resume) for x in (line.text, *line.setting)))
    held = own.names(text)
    employer = [word for word in _employer_in(sentence, posting) if word not in held]
    for name in runs(employer)[:1] if _BEEN_THERE.search(aim["rest"]) else ():
        yield f"{text.quote(name)} is the posting's company; name it only as one to join"
    theirs = source(posting.title or "", *posting.text.splitlines()) if posting else source()
    asked = source(*posting.keywords) if posting else source()
    posted = theirs.names(text).union(employer)
    offered = {word for x in _offers(aim, wish) for word in text.between(x.start, x.stop)}
    lacking = {w for w in offered - own.backs(text) if w.role == "specific" and not _is_anyones(w)}
    wrong = set(filter(_is_a_fact, text.words)) - held - (posted - offered)
    wrong |= {figure.word for figure in figures(text) if is_tenure(figure)}
    wrong |= lacking & asked.names(text) if is_upheld else lacking
    words = [w for w in text.between(aim.start("rest"), told) if not (w.quantity and w in offered)]
    for run in runs([word for word in words if word in wrong]):
        yield f"{text.quote(run)} does not belong in an aim; say it without those words"
    yield from aim_faults(sentence[told:], resume, posting, is_upheld)


def _is_the_post(aim: re.Match[str], posting: Posting) -> bool:
    """In "As Head Baker, I want to ...", the title is wished for. "As a head baker" is a claim."""
    opening = _IN_THE_POST.fullmatch(aim.string[: aim.start()])
    if not (opening and aim[0].lstrip(", ").startswith("I")):
        return False
    title = parse(opening["title"]).words
    is_a_start = any(word.written_in("understudies") for word in title)
    is_claimed = opening["any"] and not (opening["there"] or is_a_start)
    is_earned = any(word.stem_in("earned") for word in title)
    return is_quoted(opening["title"], posting.title or "") and not (is_claimed or is_earned)


def _is_a_fact(word: Word) -> bool:
    is_a_number = bool(word.quantity) and word.lower not in ("first", "one")
    return is_a_number or is_name(word) or word.stem_in("earned")


def _is_anyones(word: Word) -> bool:
    return word.stem_in("holdings", "anyone has")


def _aim_in(sentence: str, posting: Posting | None) -> re.Match[str] | None:
    masked = list(sentence)
    for word in _employer_in(sentence, posting):
        name = re.sub("['’]s$", "", word.text)
        masked[word.start : word.start + len(name)] = "@" * len(name)
    for start, end in _posts_wished_for(sentence, "".join(masked), posting):
        masked[start:end] = " at ".ljust(end - start, "@")
    text = "".join(masked)
    for grade in _FIRST_GRADE.findall(posting.title or "") if posting else ():
        text = text.replace(grade, f"{grade[:-1]}1")
    return None if _OF_THE_WORK.fullmatch(text) else _AIM.search(text)


def _posts_wished_for(
    sentence: str, masked: str, posting: Posting | None
) -> Iterator[tuple[int, int]]:
    """In a wish, "as Head Baker at @" says where to, as the employer's name does."""
    title = re.split(r" \(|, | [-–|] ", posting.title or "")[0] if posting else ""
    if not (title and (aim := _AIM.search(masked))):
        return
    post = re.compile(rf" as (?:an? |the |your )?(?:(?:part|full).time )?{re.escape(title)}", re.I)
    for found in post.finditer(sentence, aim.start("rest"), _parted(aim)[1]):
        is_there = re.match(r" (?:at|with|for) (?:the )?@", masked[found.end() :], re.I)
        if is_there and not _OF_THE_PAST.search(sentence, aim.start("rest"), found.start()):
            yield found.span()


def _parted(aim: re.Match[str]) -> tuple[str, int]:
    """The wish, and where in the sentence the rest begins."""
    told = _TOLD.search(aim["rest"])
    if not told:
        return aim["rest"], aim.end()
    return aim["rest"][: told.start()], aim.start("rest") + told.end()


def _offers(aim: re.Match[str], wish: str) -> Iterator[slice]:
    """Less those that name nothing: "that", "my experience"."""
    for offer in _OFFER.finditer(wish):
        words = (word for word in parse(offer["offered"]).words if word.is_content or word.quantity)
        if "@" in offer["offered"] or not all(map(_is_anyones, words)):
            yield slice(*(aim.start("rest") + end for end in offer.span("offered")))


def _employer_in(sentence: str, posting: Posting | None) -> list[Word]:
    """Where the employer's name was not made out, it is among the posting's first lines."""
    if not posting:
        return []
    heading = [line for line in posting.text.splitlines() if line.strip()][1:_HEADING_LINES]
    text = parse(sentence)
    named = (source(posting.company) if posting.company else source(*heading)).spells(text)
    return [word for word in text.words if word in named and is_name(word)]
