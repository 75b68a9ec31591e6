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
from validators.letter.owned import opens_with_a_claim, owned_in
from validators.letter.rephrasing import plainly_put
from validators.letter.terms import IS_AGREED, TERMS, acknowledged, agreed_to
from validators.letter.words import JOB, WISHING, either, one_of

Kind = Literal["claim", "employer", "wish", "gap", "contrast"]
"""A gap is what the person lacks. A contrast, as "rather than retail", only sets their work off."""
_DENIALS = ("gap", "contrast")


_SELF = either(r"(?-i:\bI\b)", r"\b(?:me|my|mine|myself|we|our|he|she|his|her)\b")
_SELF_UNNAMED = either(
    r"\bth(?:is|e undersigned) (?:candidate|applicant|writer|application)\b",
    r"\byou(?: will| would| can)? (?:be )?(?:get|gain|find|hir|see|count|rely|have found)",
    r"\b(?:resume|CV|enclosed|attached|right here|no further|familiar|was|were)\b",
)
_EMPLOYER = either(
    r"\byours?\b|\byou\b",
    r"\bth(?:e|is) (?:[\w-]+ ){0,4}(?:posting|role|job|position|post|advert\w*|listing|vacancy)\b",
    r"\b(?:calls? for|asks? for|depends? on|relies on|rests on|needs|requires|matters?)\b",
    r"\b(?:will (?:take|mean|need|require|involve)|takes|means|demands|involves)\b",
    r"^(?:that|this|these|those|it|which) (?:is|are|would be|comes?|seems)\b",
)
_SMALL = rf"(?:(?:{one_of('small')}|{one_of('summing up')}|\w+ly) )*"
_VERB = rf"(?:(?:would|should|will|has|have) )?{one_of('tying')} "
_FOR = r"(?:for|to bring to|(?<=start )(?:on|in|with))"
_BASE = rf"(?:{one_of('good')} )*(?<!the ){one_of('preparation')} {_FOR} "
_ALIKE = rf"{one_of('like')} (?=(?:the|your|my|this|what)\b)"
_PREDICATE = (
    rf"(?:{_VERB}{_SMALL}(?:{_BASE}|{_ALIKE}|I (?:would|could|can) bring to )"
    r"|(?:has |have )?prepare[sd]? me (?:well )?(?:for|to) |overlaps with (?=the\b)"
    rf"|{one_of('bears on')}(?: \w+ly| well)? (?:to|with) (?=(?:your|this|what)\b))"
)
_TIE = (
    rf"(?:^|, |,? (?:and|but|so) (?=I |it |th|both ))"
    rf"(?:{_SMALL}{_PREDICATE}|I (?:have|bring|would bring) an? {_BASE})"
    rf"|, {_SMALL}(?:(?={one_of('good')}){_BASE}|{_ALIKE})|(?<! and)(?<!I) {_PREDICATE}"
)
"""An opinion that the person's work, which stands before it, bears on the job, which follows."""
_CARRIES = (
    rf"(?:(?:would|will|should) (?:also )?(?:{one_of('would serve')}|suit(?! me))"
    rf"|(?:(?:would|will|should) )?{one_of('carries over')}(?: \w+ly| well)? (?:in)?to)\b"
)
_EAGER = r"(?:keen|eager|glad|ready|happy to|willing|prepared to)"
_BREAK = either(
    rf"(?P<tie>{_TIE})|, {_SMALL}(?=(?:which|that) {_CARRIES})",
    rf"(?<!which)(?<!that)(?<!this)(?<!would)(?<!will)(?<!should)(?P<carry> )(?={_CARRIES})",
    r"(?P<denial> (?:is|are) )(?=not (?!only|just)[^,]+, (?:but|yet) )",
    r"[;:] ",
    r",? (?:and|but|so|yet|though|although|while|where) (?=(?:I|my|you|your)\b)",
    rf", (?:and|but) (?=[^,]*{IS_AGREED})|,? (?:and|but) (?={one_of('agreeing')} [^,]*{TERMS})",
    rf", (?=your {TERMS} (?:\w+ ){{0,4}}(?:is|are|would|comes|suits) )",
    r", (?:and|but|so|yet) (?=(?:that|this|it|the|those|these|both|would)\b)",
    rf",? (?:and|but) (?=(?:would|could|hope to|look forward|am {_EAGER})\b)",
    r",? who (?=would be (?:glad|happy|keen)\b)",
    r",? because |, (?:but|so) |(?<=new to me), and ",
    r", (?=which\b|the (?:same|kinds?|sorts?)\b)",
    r", (?=(?:work|experience|skills|something) (?:that|I|you))",
    r",? (?=rather than\b)|, (?=not\b)",
    r"(?P<soft>, )(?=(?:I|my)\b)|, (?=(?:all|both) of which I would\b)",
    rf"(?P<turn>, (?:and|but) )(?=(?:{one_of('scene setting')} .*|[^,]*)\b(?:I|my|me)\b)",
    r"(?P<main>, )(?=(?:the|much|both|it|that)\b|[^,]* (?:is|are|has) )",
)
_AS_ASKED = either(
    r"(?P<same>, the \w+)?,? (?:(?:both|all|each) of which |that |which |as |just as )?"
    rf"(?P<theirs>(?:{JOB}|your(?: [\w-]+){{3,4}}) (?:also |will |would |plans? to )?"
    rf"(?:{one_of('asks')}(?:s| to)?|(?(same)(?:use|run)s?|(?!))))(?=[,.]|$)"
)
"""What they need, as in "the work your team needs" and "Sage, the system you use"."""
_CONCEDES = either(r"(?:although|though|while|rather than)\b")
_REASON = either(r"(?!of (?!its|your|this|how|what|the (?:chance|way|focus|emphasis)))")
"""After "because": a reason that lies in the job, as "of an illness" does not."""
_MEANWHILE = either(r"with (?:[\w-]+ ){2,}\w+ing\b")
_ADMITS = "(?:while |although |though )?"
_GAP = either(
    rf"^{_ADMITS}I (?:have (?:not|never)(?: yet)?|have yet to) "
    rf"{one_of('not yet done')}\b",
    rf"^{_ADMITS}I do not(?: yet)? (?:hold|have (?=an? |\w* ?experience))",
    rf"^{_ADMITS}I (?:am|would be) new to\b",
    r"\b(?:is|are|(?:would|will) (?:all |both )?be) (?:an? )?new(?: \w+)? (?:to|for) me$",
    r"\b(?:would|will) be (?:(?:new|a change|a step up)(?: for me)?$|my first\b(?! priority))",
    r"(?<=[a-z])(?<!which) is (?:an? )?(?:bigger|larger)(?: \w+)?(?: than (?:mine|my \w+))?$",
)
_CONTRAST = either(r"(?:rather than|not(?! only| just| least))\b")
_WISH = either(
    rf"^(?:(?:which|that|this) )?{_CARRIES}",
    rf"\bI {WISHING}",
    rf"^(?:would|could|hope to|look forward|am {_EAGER})\b",
    r"\b(?:(?:sounds?|seems?) like|is|would be) (?:the right|an? \w+) "
    r"(?:place|way|chance|next step)\b",
    r"\bmy (?:kind|sort) of \w+$|\bis an? (?:\w+ )?draw$",
    r"\b(?:is|are|would be) no problem$|\b(?:would|will) (?:build|draw) on (?=my\b)",
    rf"\b{one_of('appeals')} me\b(?! (?:in)?to (?!{JOB}\b|(?-i:[A-Z])|apply|this|it\b))",
    r"\b(?:really|especially|particularly) appeals$",
    r"^(?:(?:I )?thank you|thanks)(?: (?:very|so) much)?"
    r"(?:$| for (?:your (?:time|consideration|attention)"
    r"|considering|reading|reviewing|taking the time to (?:read|consider|review))\b)",
    rf"^(?:dear|please (?:do not hesitate to |feel free to )?{one_of('requests')})\b",
    r"\b(?:caught|catches) my (?:eye|attention)\b",
)
_LOOKS_BACK = either(r"(?:at|when|while|there)\b[^,]*, I (?:would|could) (?!like|love|welcome|be)")
"""As in "At Acme, I would often lock up"."""
_PRIORITY = either(
    r"(?P<made>I (?:would|will) make )?(?P<what>.+?) (?(made)|(?:would|will) be )"
    r"my (?:first|top) priority(?: to (?:learn|master))?(?P<where> at .+)?"
)
"""What is yet to be learned, which may be anything in the posting."""
_TIED = "is good preparation for"
_TO_LEARN = either(
    r"(?<=\bto )(?:build|develop) my (?:knowledge|understanding)(?: of\b|$)",
    r"(?:(?<=\bto )add|\badding)(?= (?-i:[A-Z])\S*(?:$|,| and \w+ing\b))",
    r"(?:(?<=\bto )|(?<=\bwould ))(?:earn|obtain|get) my(?=(?: (?-i:[A-Z\d])\S*)*"
    r"(?: licen[cs]e| certificat\w+| card)?(?:$|,| within\b| before\b| by (?:your|the)\b))",
)
"""In a wish, this owns nothing yet."""
_AFTERTHOUGHT = either(r"(?:,|\b(?:since|as|which)) ,$")
_AT_THEIRS = either(r"(?:at|in|on|for|with|as|while \w+) your\b")
_GIVEN = either(r"(?:because|since|given that) \S+ \S+")


@dataclass(frozen=True)
class Clause:
    kind: Kind
    text: str
    is_presumed: bool = False
    """Whether it is taken for granted, as by a wish."""
    is_a_link: bool = False
    """Whether it is what the person's work is said to be like, or to prepare them for."""
    is_accepted: bool = False
    """Whether it gives terms of the job's, to which the person agrees."""


def clauses_of(sentence: str, grounds: Grounds) -> list[Clause]:
    found: list[Clause] = []
    text = plainly_put(sentence, grounds)
    for joint, piece, is_evidence in _pieces(text, grounds):
        before = found[-1].kind if found else "claim"
        if (first := _PRIORITY.fullmatch(piece)) or joint == _TIED:
            ahead = first.expand(r"I would enjoy \g<what>\g<where>") if first else piece
            found += _less_what_is_owned("wish", ahead, grounds, is_a_link=True)
            continue
        # A list or a reason with no subject of its own is about what its opening was about.
        goes_on = joint == ": " or (joint.endswith("because ") and before not in _DENIALS)
        goes_on |= joint == ", so " and before == "employer"
        if joint.endswith("because ") and not _REASON.match(piece):
            found.append(Clause("claim", piece))
            continue
        implied: Kind | None = before if goes_on else None
        if is_evidence and not re.search(rf"(?i)\b{JOB}\b|^(?:that|this|it|which)$", piece):
            implied = None if grounds.names_the_employer(piece) else "claim"
        for clause in _classified(piece, grounds, implied):
            # "At Acme I did this, and I did that" is heard whole, so both stay at Acme.
            if found and clause == Clause("claim", piece) and before == "claim" and joint != ": ":
                found[-1] = Clause("claim", found[-1].text + joint + piece)
            else:
                found.append(clause)
    return found


def _pieces(text: str, grounds: Grounds) -> Iterator[tuple[str, str, bool]]:
    """Each with the words that join it to the one before, and whether a link follows it."""
    start, joint = 0, ""
    for cut in _BREAK.finditer(text):
        left = text[start : cut.start()]
        if cut["soft"] and not _stands_alone(left, text[cut.end() :], grounds):
            continue
        if cut["main"] and not _CONCEDES.match(left):
            continue
        if (cut["carry"] or cut["denial"]) and re.search(r"\b(?:I|[Yy]ou)\b", left):
            continue
        if cut["turn"] and _SELF.search(left):
            continue
        if left:
            yield joint, left, bool(cut["tie"] or cut["carry"]) and cut[0][0] != ","
        if left or cut["tie"]:
            start, joint = cut.end(), _TIED if cut["tie"] else cut[0]
    if last := text[start:]:
        yield joint, last, False


def _stands_alone(opening: str, rest: str, grounds: Grounds) -> bool:
    """Whether the words before ", I" are a clause. "At your plant" would place what follows, and
    so would "For your plant" before a past deed.
    """
    if _AT_THEIRS.match(opening):
        is_an_offer = opening.startswith("For") and not any(map(is_past_action, rest.split()[:3]))
        return is_an_offer or bool(_WISH.match(rest))
    is_their_doing = _GIVEN.match(opening) and grounds.names_the_employer(opening)
    return bool(is_their_doing or re.search(r"\b(?:I|[Yy]our?)\b", opening))


def _classified(piece: str, grounds: Grounds, introduced_by: Kind | None) -> Iterator[Clause]:
    if gap := _GAP.search(piece):
        yield from _less_what_is_owned("gap", piece[: gap.start()] + piece[gap.end() :], grounds)
    elif contrast := _CONTRAST.match(piece):
        yield from _less_what_is_owned("contrast", piece[contrast.end() :], grounds)
    elif terms := _terms_in(piece, grounds):
        yield Clause("employer", terms, is_accepted=bool(re.search(f"(?i){TERMS}", terms)))
    elif wish := _WISH.search(piece):
        lead, comma, _ = piece[: wish.start()].rpartition(", ")
        is_own = _is_about_self(lead) or opens_with_a_claim(lead)
        if wish[0].endswith(" me") and not (is_own or re.match(r"With (?!its\b)", lead)):
            lead = comma = ""  # a list of what appeals
        opening = list(_classified(lead, grounds, None)) if lead else []
        if opening and opening[0].kind == "claim" and _LOOKS_BACK.match(piece):
            yield Clause("claim", piece)
            return
        yield from opening
        wished = _TO_LEARN.sub("learn", piece[len(lead + comma) :])
        yield from _less_what_is_owned("wish", wished, grounds)
    elif _is_about_self(piece):
        yield Clause("claim", _AS_ASKED.sub("", piece))
        yield from _needs_in(piece)
    elif introduced_by:
        yield Clause(introduced_by, piece)
    else:
        yield _impersonal(piece, grounds)


def _needs_in(claim: str) -> Iterator[Clause]:
    for asked in _AS_ASKED.finditer(claim):
        # "Sage, the system you use" tells that they use Sage.
        same = claim[: asked.start()].split()[-1] if asked["same"] else ""
        if same or "your" in asked["theirs"]:
            yield Clause("employer", f"{asked['theirs']} {same}", is_presumed=True)


def _impersonal(piece: str, grounds: Grounds) -> Clause:
    # "Fluent in Spanish, as you ask" names the employer only in passing.
    bare = piece if piece.startswith(("which", "the ")) else _AS_ASKED.sub("", piece)
    is_news = _MEANWHILE.match(bare) and grounds.is_news_of_theirs(bare)
    is_theirs = is_news or grounds.names_the_employer(bare) or _EMPLOYER.search(bare)
    is_own = not is_theirs or grounds.is_a_line_of_own(bare)
    return Clause("claim", bare) if is_own else Clause("employer", piece)


def _terms_in(piece: str, grounds: Grounds) -> str:
    terms = acknowledged(piece) or agreed_to(piece, grounds)
    return "" if _is_about_self(terms) else terms


def _is_about_self(piece: str) -> bool:
    return bool(_SELF.search(piece) or _SELF_UNNAMED.search(piece) or is_past_action(opener(piece)))


def _less_what_is_owned(
    kind: Kind, piece: str, grounds: Grounds, is_a_link: bool = False
) -> Iterator[Clause]:
    owned, rest = owned_in(piece, grounds, is_a_denial=kind in _DENIALS)
    claims = [Clause("claim", _AS_ASKED.sub("", each), is_presumed=True) for each in owned]
    # In "..., having used it", the claim comes last, and points back at the wish.
    afterwards = claims[-1:] if _AFTERTHOUGHT.search(rest) else []
    yield from claims[: len(claims) - len(afterwards)]
    yield from (Clause(kind, rest, is_a_link=is_a_link), *afterwards)
