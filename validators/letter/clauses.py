"""Cuts a letter's sentence into clauses, and tells from its words what each one is about.

The writer labels nothing. A clause that is not plainly of another kind is a claim about the
person, which is the kind that needs most evidence.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from language.verbs import is_past_action, opener
from validators.letter.grounds import Grounds
from validators.letter.words import one_of

Kind = Literal["claim", "employer", "wish", "gap", "contrast"]
"""A gap is what the person lacks. A contrast, as "rather than retail", only sets their work off."""
_DENIALS = ("gap", "contrast")


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_JOB = (
    r"(?:you|your(?: \w+){1,2}|th(?:e|is) (?:posting|role|job|position|post|team|advert\w*"
    r"|listing|description))"
)
_SELF = _any(r"(?-i:\bI\b)", r"\b(?:me|my|mine|myself|we|our|he|she|his|her)\b")
_SELF_UNNAMED = _any(
    r"\bth(?:is|e undersigned) (?:candidate|applicant|writer|application)\b",
    r"\byou(?: will| would| can)? (?:be )?(?:get|gain|find|hir|see|count|rely|have found)",
    r"\b(?:resume|CV|enclosed|attached|right here|no further|familiar|was|were)\b",
)
_EMPLOYER = _any(
    r"\byours?\b|\byou\b",
    r"\bth(?:e|is) (?:[\w-]+ ){0,4}(?:posting|role|job|position|post|advert\w*|listing|vacancy)\b",
    r"\b(?:calls? for|asks? for|depends? on|relies on|rests on|needs|requires|matters?)\b",
    r"\b(?:will (?:take|mean|need|require|involve)|takes|means|demands|involves)\b",
    r"^(?:that|this|it|which) (?:is|are|would be|comes?|seems)\b",
)
_PREPARES = (
    rf"(?:(?:is|are|was|were|gives? me|gave me|(?:has|have) (?:been|given me)) (?:\w+ ){{0,3}}"
    rf"{one_of('preparation')} for|(?:has |have )?prepare[sd]? me (?:well )?(?:for|to)"
    rf"|(?:(?:is|are|was|were) {one_of('like')}|overlaps with)(?= (?:the|your|this|what)\b)) "
)
_CARRIES = (
    rf"(?:(?:would|will|should) {one_of('would serve')}"
    rf"|(?:(?:would|will|should) )?{one_of('carries over')}(?: \w+ly| well)? to)\b"
)
_LINK = rf"(?:{_PREPARES}|{_CARRIES})"
"""What stands before one of these is the person's evidence. What follows is the job."""
_WISHING = (
    rf"(?:(?:also|now|\w+ly|very much) )?(?:{one_of('wishing')}|am (?:\w+ )?{one_of('keen')})\b"
    r"(?! (?:have|finish|complete|graduate)\b)"
)
_BREAK = _any(
    rf"(?<!which)(?<!that)(?<!this) (?={_PREPARES})",
    rf"(?<!which)(?<!that)(?<!this)(?<!would)(?<!will)(?<!should)(?P<carry> )(?={_CARRIES})",
    r"(?P<denial> (?:is|are) )(?=not (?!only|just)[^,]+, (?:but|yet) )",
    r"[;:] ",
    r",? (?:and|but|so|yet|though|although|while|where) (?=(?:I|my|you|your)\b)",
    r", (?:and|but|so|yet) (?=(?:that|this|it|the|those|these|both|would)\b)",
    r",? (?:and|but) (?=(?:would|hope to|look forward|am (?:keen|eager|glad|ready))\b)",
    r",? who (?=would be (?:glad|happy|keen)\b)",
    r",? because |, (?:but|so) |(?<=new to me), and ",
    r", (?=which\b|the (?:same|kinds?|sorts?)\b)",
    r", (?=(?:work|experience|skills|something) (?:that|I|you))",
    r",? (?=rather than\b)|, (?=not\b)",
    r"(?P<soft>, )(?=(?:I|my)\b)",
    r"(?P<main>, )(?=(?:the|much|both|it|that)\b)",
    rf"(?P<turn>, (?:and|but) )(?=(?:{one_of('scene setting')} .*|[^,]*)\b(?:I|my|me)\b)",
)
_AS_ASKED = _any(
    rf",? (?:(?:both|all|each) of which |that |which |as |just as )?{_JOB} "
    r"(?:also )?(?:asks? for|calls? for|describes?|names?|lists?|mentions?|needs?|requires?"
    r"|(?:is|are) looking for|prefers?)(?=[,.]|$)"
)
_CONCEDES = _any(r"(?:although|though|while|rather than)\b")
_REASON = _any(r"(?!of (?!its|your|this|how|what|the (?:chance|way|focus|emphasis)))")
"""After "because": a reason that lies in the job, as "of an illness" does not."""
_MEANWHILE = _any(r"with (?:[\w-]+ ){2,}\w+ing (?:in|on|next|this|up|soon)\b")
_ADMITS = "(?:while |although |though )?"
_GAP = _any(
    rf"^{_ADMITS}I (?:have (?:not|never)(?: yet)?|have yet to) "
    r"(?:work(?:ed)?|used?|held|hold|done|led|managed|run|served|taught|practi[sc]ed)\b",
    rf"^{_ADMITS}I (?:do not|don't)(?: yet)? (?:hold|have (?=an? |\w* ?experience))",
    rf"^{_ADMITS}I (?:am|would be) new to\b",
    r"\b(?:is|are|(?:would|will) (?:all |both )?be) (?:an? )?new(?: \w+)? (?:to|for) me$",
    r"\b(?:would|will) be (?:new|a change|a step up)(?: for me)?$",
)
_CONTRAST = _any(r"(?:rather than|not(?! only| just| least))\b")
_WISH = _any(
    rf"^(?:(?:which|that|this) )?{_LINK}",
    rf"\bI {_WISHING}",
    r"^(?:would|hope to|look forward|am (?:keen|eager|glad|ready))\b",
    r"\b(?:(?:sounds?|seems?) like|is|would be) (?:the right|an? \w+) "
    r"(?:place|way|chance|next step)\b",
    rf"\b{one_of('appeals')} me\b|\b(?:really|especially|particularly) appeals$",
    r"^(?:(?:I )?thank you|thanks)(?: very much)?(?:$| for (?:your (?:time|consideration|attention)"
    r"|considering|reading|reviewing|taking the time to (?:read|consider|review))\b)",
    r"^(?:dear|please (?:accept|consider|contact))\b",
    r"\b(?:caught|catches) my (?:eye|attention)\b",
)
_STILL_TO_COME = (
    r"(?<=start |begin )my career\b|(?:(?<=spend )|(?<=more of ))my time\b(?! (?:at|as)\b)"
    rf"|my {one_of('anyone has')}(?=$|,| (?:to|and|is|would|through)\b)|(?<=of )my own at\b"
)
"""Here "my" owns nothing yet, as in "a team of my own"."""
_OWNED = _any(
    rf"(?!{_STILL_TO_COME})"
    r"\bmy (?!(?:application|resume|CV|letter|interest|attention|eye|part|next)\b)",
    r"\b(?:someone|somebody|one|an?(?: [\w-]+){1,3}) who\b",
    r"(?:\b(?:the|an?)(?: (?!to\b|how\b|what\b)[\w-]+){1,4} )?(?-i:\bI )"
    rf"(?!{_WISHING}|thank\b|(?<=what I )do$)",
    r"(?<!look )(?<!looking )\b(?:having|being|given|after|despite|drawing on|building on) "
    r"(?!my\b|(?<=after )(?:your|their)\b)",
    r"\b(?:what|where|which) we (?!can\b|could\b|would\b|will\b|might\b)",
    r"\b(?:as|me,?) (?:an? |someone |one who )",
    rf"(?P<cue>\b(?:(?:bring|offer)(?:ing)?(?:(?: (?:to )?{_JOB})? (?:is|are)| you)?+"
    r"|draw on|build on|lend|continue|continuing"
    r"|keep(?= (?!learning)\w+ing\b)|deepen|extend"
    r"|(?:(?<=, )|(?<=post )|(?<=role )|(?<=position ))with(?= (?:\w+ ){1,3}years?\b)"
    r"|return to|(?:come|arrive|join you) with) )(?!(?:to|my|your)\b)",
)
_OWNED_END = _any(
    r" (?:to|into|for|with|on|at|in|through|as) (?=(?:you|your|this)\b)",
    r"(?<!ability)(?<!able)(?<!how)(?<!takes) (?:to|into) (?![$\d])",
    r"(?:(?<=that)|(?<=this)|(?<=them)|(?<=experience)) (?:by|while|and) (?=\w+ing\b|learn\b|to\b)",
    r" (?=(?:at|in) (?:an?|the) (?:\w+ )?(?:trial|interview|test$)\b|in person\b)",
    r" (?=and (?:hear|learn|see|find out) (?:what|how|about|more)\b)",
    r" (?=(?:could|would|can|will|might|fits?|match(?:es)?|lines? up|here)\b)",
)
_LOOKS_BACK = _any(r"(?:at|when|while|there)\b[^,]*, I (?:would|could) (?!like|love|welcome|be)")
"""As in "At Acme, I would often lock up"."""
_BROUGHT = _any(r"^([^,]+) (?:is|are) what I (?:would|could|can|will) (?:bring|offer)\b")
_CONTRACTIONS = {"I'm": "I am", "I've": "I have", "I'd": "I would", "I'll": "I will"}
_FILLER = _any(
    r"^(?:and|but|so|yet|still|however|finally|in short|that said|to be clear),? ",
    r"\bI (?:believe|think|am confident|am sure|should say|should be clear)(?: that)? (?!in\b)",
    r"\bI (?:understand|know|reali[sz]e)(?: that)? (?=I would need\b)",
)
_TO_LEARN = _any(r"(?<=\bto )(?:build|develop) my (?:knowledge|understanding)(?: of\b|$)")
"""In a wish, this owns nothing yet."""


@dataclass(frozen=True)
class Clause:
    kind: Kind
    text: str


def clauses_of(sentence: str, grounds: Grounds) -> list[Clause]:
    text = sentence.replace("’", "'").rstrip(".!? ")
    for short, long in {**_CONTRACTIONS, "haven't": "have not"}.items():
        text = text.replace(short, long)
    text = _BROUGHT.sub(r"I would bring \1", text)
    found: list[Clause] = []
    for joint, piece in _pieces(_FILLER.sub("", text)):
        before = found[-1].kind if found else "claim"
        # A list or a reason with no subject of its own is about what its opening was about.
        goes_on = joint == ": " or (joint.endswith("because ") and before not in _DENIALS)
        goes_on |= joint == ", so " and before == "employer"
        if joint.endswith("because ") and not _REASON.match(piece):
            found.append(Clause("claim", piece))
            continue
        for clause in _classified(piece, grounds, before if goes_on else None):
            # "At Acme I did this, and I did that" is heard whole, so both stay at Acme.
            if found and clause == Clause("claim", piece) and before == "claim" and joint != ": ":
                found[-1] = Clause("claim", found[-1].text + joint + piece)
            else:
                found.append(clause)
    return found


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each with the words that join it to the one before."""
    start, joint = 0, ""
    for cut in _BREAK.finditer(text):
        left = text[start : cut.start()]
        if cut["soft"] and not re.search(r"\b(?:I|[Yy]our?)\b", left):
            continue
        if cut["main"] and not _CONCEDES.match(left):
            continue
        if (cut["carry"] or cut["denial"]) and re.search(r"\b(?:I|[Yy]ou)\b", left):
            continue
        if cut["turn"] and _SELF.search(left):
            continue
        if left:
            yield joint, left
            start, joint = cut.end(), cut[0]
    yield joint, text[start:]


def _classified(piece: str, grounds: Grounds, introduced_by: Kind | None) -> Iterator[Clause]:
    if gap := _GAP.search(piece):
        yield from _less_what_is_owned("gap", piece[: gap.start()] + piece[gap.end() :], grounds)
    elif contrast := _CONTRAST.match(piece):
        yield from _less_what_is_owned("contrast", piece[contrast.end() :], grounds)
    elif wish := _WISH.search(piece):
        lead, comma, _ = piece[: wish.start()].rpartition(", ")
        is_own = _is_about_self(lead) or _OWNED.match(lead) or re.match(r"With (?!its\b)", lead)
        if wish[0].endswith(" me") and not is_own:
            lead = comma = ""  # a list of what appeals
        opening = list(_classified(lead, grounds, None)) if lead else []
        if opening and opening[0].kind == "claim" and _LOOKS_BACK.match(piece):
            yield Clause("claim", piece)
            return
        yield from opening
        wished = re.sub(_PREPARES, "", _TO_LEARN.sub("learn", piece[len(lead + comma) :]))
        yield from _less_what_is_owned("wish", wished, grounds)
    elif _is_about_self(piece):
        yield Clause("claim", _AS_ASKED.sub("", piece))
    elif introduced_by:
        yield Clause(introduced_by, piece)
    else:
        # "Fluent in Spanish, as you ask" names the employer only in passing.
        bare = piece if piece.startswith(("which", "the ")) else _AS_ASKED.sub("", piece)
        is_news = _MEANWHILE.match(bare) and grounds.is_news_of_theirs(bare)
        is_theirs = is_news or grounds.names_the_employer(bare) or _EMPLOYER.search(bare)
        yield Clause("employer", piece) if is_theirs else Clause("claim", bare)


def _is_about_self(piece: str) -> bool:
    return bool(_SELF.search(piece) or _SELF_UNNAMED.search(piece) or is_past_action(opener(piece)))


def _less_what_is_owned(kind: Kind, piece: str, grounds: Grounds) -> Iterator[Clause]:
    """ "I would bring my Spanish to your clinic" is a wish that holds a claim."""
    rest, owned, start = "", [], 0
    while cue := _OWNED.search(piece, start):
        end = _OWNED_END.search(piece, cue.end())
        stop = end.start() if end else len(piece)
        text = piece[cue.end() if cue["cue"] else cue.start() : stop]
        role = text.removeprefix(cue[0]).lower()
        names_the_job = grounds.short_title and role.startswith(grounds.short_title)
        if cue[0].startswith("as ") and (kind in _DENIALS or names_the_job):
            rest += piece[start:stop]
        else:
            rest += piece[start : cue.start()] + ","
            owned.append(Clause("claim", _AS_ASKED.sub("", text)))
        start = stop
    yield from owned
    yield Clause(kind, rest + piece[start:])
