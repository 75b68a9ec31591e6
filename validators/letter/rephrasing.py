"""Puts a sentence in the fewer forms that `clauses.py` knows, with the same sense."""

import re

from validators.letter.grounds import Grounds
from validators.letter.terms import ENTAILS, TERMS
from validators.letter.words import COUNTS, ITEM_END, either, one_of

_BROUGHT = either(
    rf"^([^,]+) (?:is|are) (?:what|the {one_of('summing up')}) "
    r"I (?:most )?(?:would|could|can|will|want to|hope to) (?:bring|offer)\b"
)
_SUITS = either(
    r"((?:\byour|'s) .* )(?:fits|matches|suits) (?:the way|how) I (?:already |like to )?work$",
    r"\bis (?:just |exactly )?what I (?:want|am after|am looking for)$",
    r"\bsuits me (?:just )?(?:fine|well|\w+ly)$",
)
_CONTRACTIONS = {
    **{"I'm": "I am", "I've": "I have", "I'd": "I would", "I'll": "I will"},
    **{"ou're": "ou are", "ou've": "ou have", "ou'll": "ou will", "won't": "will not"},
    **{"haven't": "have not", "don't": "do not", "doesn't": "does not", "can also": "can"},
}
_HERE_IS = either(
    r"^here (?:is|are) (?:my|some|a few)(?: of my)? (?:record|results|highlights|examples)"
    r"(?: so far|(?P<there> there(?=: ))| there)?(?:: |$)"
)
_GRADE_ONE = re.compile(r"\b([A-Z]\w+) I(?=$|,| (?:position|role|post|job|opening|at|in|with)\b)")
_FILLER = either(
    r"^references (?:are )?(?:available )?(?:up)?on request$",
    r"^(?:my (?:CV|resume) is (?:attached|enclosed)|I (?:have attached|attach|enclose) my "
    r"(?:CV|resume))(?:$|,? and (?=I ))",
    r"(?<=\bis )a (?:large|big|major) (?=part of (?:the|what|why)\b)",
    r"^(?:and|but|so|yet|still|however|finally|in short|that said|to be clear),? ",
    r"\bI (?:believe|think|am confident|am sure|should say|should be clear)(?: that)? (?!in\b)",
    r"\b(?:I (?:should |must |would like to )?(?:declare|mention)|please note) (?:that |(?=my ))",
    r"\bI (?:understand|know|reali[sz]e)(?: that)? (?=I would need\b)",
    r"\bI (?:know|understand|see|noticed?|note|reali[sz]e|was (?:glad|pleased) to (?:read|see))"
    rf"(?! that {ENTAILS}.*{TERMS})"
    r" (?:that (?=(?:[\w-]+ ){0,4}your?\b|th(?:e|is) (?:role|job|post|position)\b)|(?=you ))",
)
_COUNTED = re.compile(r"\b(?P<count>\w+) (?P<things>(?:[A-Z]\S* )*[a-z]+s: (?P<list>[^:;]+))$")


def plainly_put(sentence: str, grounds: Grounds) -> str:
    text = sentence.replace("’", "'").rstrip(".!? ")
    for short, long in _CONTRACTIONS.items():
        text = text.replace(short, long)
    text = re.sub(r"\bI should (?=(?:very much )?like|be (?:glad|grateful))", "I would ", text)
    text = re.sub(r" and (?=(?:eager|keen|happy|glad|willing) to )", " and am ", text)
    text = re.sub(r"^(I .*\byour?\b.*, and) (?=have |hold )", r"\1 I ", text)
    text = _HERE_IS.sub(lambda said: "There, " if said["there"] else "", text)
    text = _BROUGHT.sub(r"I would bring \1", _COUNTED.sub(_uncounted, text))
    return _less_its_numeral(_FILLER.sub("", _SUITS.sub(r"\1suits me", text)), grounds)


def _less_its_numeral(text: str, grounds: Grounds) -> str:
    """The "I" of "the Technician I position" is nobody."""
    title = grounds.posting.title or ""
    return _GRADE_ONE.sub(lambda said: said[1] if said[0] in title else said[0], text)


def _uncounted(said: re.Match[str]) -> str:
    """The list bears out the "two" of "two certificates: CPR and First Aid", if it is true."""
    items = ITEM_END.split(said["list"])
    return said["things"] if COUNTS.get(said["count"]) == len(set(items)) else said[0]
