"""Cuts out of a wish the phrases that are plainly about the person, to be heard as claims."""

from validators.letter.grounds import Grounds
from validators.letter.words import JOB, WISHING, either, one_of

_STILL_TO_COME = (
    r"(?<=start |begin )my career\b|(?:(?<=spend )|(?<=more of ))my time\b(?! (?:at|as)\b)"
    rf"|my {one_of('anyone has')}(?=$|,| (?:to|and|is|would|through)\b)|(?<=of )my own at\b"
    r"|my (?:kind|sort) of\b"
    r"|(?:(?<=make it )|(?<=make them |make this |make that ))my (?:job|career)\b(?! again)"
)
"""Here "my" owns nothing yet, as in "a team of my own"."""
_OWNED = either(
    rf"(?!{_STILL_TO_COME})"
    r"\bmy (?!(?:application|resume|CV|letter|interest|attention|eye|part|turn|next|main job)\b)",
    r"\b(?:someone|somebody|one|an?(?: [\w-]+){1,3}) who\b(?! is not an? \w+$)",
    r"(?:\b(?:the|an?)(?: (?!to\b|how\b|what\b)[\w-]+){1,4} )?(?-i:\bI )"
    rf"(?!{WISHING}|thank\b|learn\b|(?<=what I )do$|(?<=as I )(?:move|grow|step) into\b)",
    r"(?<!look )(?<!looking )\b(?:having|being|given|after|despite|drawing on|building on) "
    r"(?!my\b|(?<=after )(?:your|their)\b|(?<=being )(?:part|trained)\b)",
    r"\b(?:what|where|which) we (?!can\b|could\b|would\b|will\b|might\b)",
    r"\b(?:as|(?<!give )me,?) (?:an? |someone |one who )",
    r"\bbring to (?:it|you|your(?: [\w-]+){1,3}?) (?P<late>)(?=(?:the|an?) )",
    rf"(?P<cue>(?<!\bas you )\b(?:(?:bring|offer)(?:ing)?(?:(?: (?:to )?{JOB})? (?:is|are)| you)?+"
    r"|draw on|build on|backed by|start from|come to it with|lend|continue|continuing"
    r"|keep(?= (?!learning)\w+ing\b)|deepen|extend"
    r"|(?:(?<=, )|(?<=post )|(?<=role )|(?<=position ))with(?= (?:\w+ ){1,3}years?\b)"
    r"|(?:discuss|talk about)(?= an? \w+ of my own)"
    r"|(?<=to )return to|(?:come|arrive|join you) with) )"
    r"(?!(?:to|my|your|in|with|at|when)\b)",
)
_OWNED_END = either(
    r" (?:to|into|for|with|on|at|in|through|as) (?=(?:you|your|this)\b)",
    r"(?<!ability)(?<!able)(?<!how)(?<!takes) (?:to|into) (?![$\d])",
    r"(?:(?<=that)|(?<=this)|(?<=them)|(?<=experience)) (?:by|while|and) (?=\w+ing\b|learn\b|to\b)",
    r"(?:(?<=on that)|(?<=on this)|(?<=that experience)) (?=(?:in|at) an? |as (?!an? )|while )",
    r"(?<=build on that) (?=with|in\b)| with me\b| (?=in person\b)",
    rf" (?=(?:at|in|in for) (?:an?|the) (?:\w+ )?{one_of('trials')}(?: \w+)?(?:$|,| and| or))",
    rf" (?=(?:and|while|by) (?:{one_of('learning')}|hear|see|find out)\b(?! my\b))",
    r" (?=through (?:\w+ )?(?:study|training)$)",
    r" (?=(?:could|would|can|will|might|fits?|match(?:es)?|lines? up|here)\b)",
)


def owned_in(wish: str, grounds: Grounds, is_a_denial: bool = False) -> tuple[list[str], str]:
    """The claims that it holds, as "I would bring my Spanish to you" does, and the rest of it."""
    rest, owned, start = "", [], 0
    while cue := _OWNED.search(wish, start):
        ends = (end.start() for end in _OWNED_END.finditer(wish, cue.end()))
        stop = next((end for end in ends if not _splits_a_need(wish, end, grounds)), len(wish))
        begin = cue.start() if cue["late"] is None else cue.end()
        text = wish[cue.end() if cue["cue"] else begin : stop]
        role = text.removeprefix(cue[0]).lower()
        names_the_job = grounds.short_title and role.startswith(grounds.short_title)
        if cue[0].startswith("as ") and (is_a_denial or names_the_job):
            rest += wish[start:stop]
        else:
            rest += wish[start:begin] + ","
            is_listed = text == "my certificates" and grounds.resume.texts_of("certificates")
            owned += [] if is_listed else [text]
        start = stop
    return owned, rest + wish[start:]


def _splits_a_need(wish: str, at: int, grounds: Grounds) -> bool:
    """In "selling direct to the public", which the posting asks for, "to" leads to no job."""
    before, after = wish[:at].split()[-1:], wish[at:].split()[:3]
    is_theirs = not {"you", "your", "this"}.isdisjoint(after)
    return not is_theirs and " ".join((*before, *after)) in grounds.asked.text


def opens_with_a_claim(text: str) -> bool:
    return bool(_OWNED.match(text))
