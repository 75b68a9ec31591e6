"""Edits that cannot change what a sentence claims: tense, punctuation, trimming and joining."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from language.counting import char_count, sentences
from language.stems import is_plural
from language.verbs import Form, form_of, is_past_action, opener, verb_list

_SMALL_START = re.compile(r"(?:^|(?<=[\w%][.!?] ))[a-z]+\b")
_DUTY = re.compile(
    r"^(?:(?:was|am) )?(?:responsible for|in charge of|tasked with|duties included?:?)"
    r" (?=\w+ing\b)",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^(?:(?:key )?(?:achievement|accomplishment|result|highlight)s?: )?(?:I )?(?:also )?"
    r"(?:(?:successfully|effectively|currently|personally|actively|consistently|regularly) )?",
    re.IGNORECASE,
)
_NEXT_VERB = re.compile(r"(, and |, | and | & |; )([A-Za-z-]+)(?=(,| \S+))")
_NO_OBJECT = re.compile(r",| (?:and|or|of|for|in|on|to|at|with|across|during|per)$")
_DETERMINER = re.compile(r" (?:the|a|an|all|our|their|its|them|each|every|\$?\d\S*)$")
_VERB_FOLLOWS = re.compile(rf"I |(?:Current|Regular|Active|Personal)ly |{_DUTY.pattern}", re.I)
_OBJECT_START = re.compile(
    r" (?:the|an?|all|my|our|their|its|them|each|every|both|multiple|several|various|new|daily"
    r"|weekly|monthly|quarterly|annual|over|up to|more than|about|[~$£€]?\d\S*) "
)
_PHRASE_END = re.compile(
    r"[,;:.(]| (?:and|or|&|of|for|in|on|to|at|with|from|by|across|during|that|who|using)\b"
)
_ROLE = re.compile(r"\w{3,}(?:er|or|ist|ian|ant|man)|cook|chef|nurse|clerk|aide|coach|analyst")
_LOOKS_BACK = re.compile(
    r"^(?:That|It|Its|They|Their|Those|Also|Additionally|Then|Later|Afterwards?|As a result)\b"
    r"|\b[Tt]h(?:is|ese)\b(?! (?:year|role|position|job|company)\b)|\bthe (?:same|above)\b"
    r"|\bthe (?:project|program(?:me)?|initiative|system|tool|app|application|platform|product"
    r"|feature|model|campaign|study|event|process|work|results?|findings|changes?|rollout)"
    r"(?=$|[,.;]| (?:to|at|in|for|with|from|by|and|across|through|into)\b)"
)


def looks_back(fact: str) -> bool:
    """Whether it may lean on the line above, as `Presented the project to 25 engineers` does."""
    return _LOOKS_BACK.search(fact) is not None


def in_past_tense(fact: str) -> str:
    """`Manage and audit the ledger` becomes `Managed and audited the ledger`.

    A fact whose first word may be a noun, as in `Lead line cook`, comes back as it was.
    """
    text = _DUTY.sub("", _LEAD_IN.sub("", fact))
    first = opener(text)
    if is_past_action(first):
        return _capitalised(text)
    form = form_of(first)
    rest = text.removeprefix(first)
    if form is None or _reads_as_noun(form, rest):
        return fact
    # After `I` or `Responsible for`, a word can only be a verb.
    if not _VERB_FOLLOWS.match(fact) and not _is_surely_a_verb(form, rest):
        return fact
    return _capitalised(_past(first, form) + _later_verbs_in_past(rest, form))


def _reads_as_noun(form: Form, rest: str) -> bool:
    second, third = [*rest.lower().split(), "", ""][:2]
    if ":" in rest[:1] + second or second in ("of", "is", "was", "were", "are"):
        return True
    if is_past_action(second) and third in ("by", "from", "in", "into", "to", "at", "for"):
        return True  # `Research integrated into ...`
    return _may_be_noun(form) and second.rstrip(",") in verb_list("compound heads")


def _may_be_noun(form: Form) -> bool:
    return form.base in verb_list("also nouns") or form.tense == "gerund"


def _is_surely_a_verb(form: Form, rest: str) -> bool:
    """Whether the words after an opener rule out a job title or a compound noun."""
    if _OBJECT_START.match(rest):
        return True
    if (chained := _NEXT_VERB.match(rest)) and (second := form_of(chained[2])):
        return second.tense == form.tense and (
            not _may_be_noun(form) or _is_surely_a_verb(second, rest[chained.end() :])
        )
    phrase: str = _PHRASE_END.split(rest.lower(), maxsplit=1)[0]
    head = phrase.strip().rpartition(" ")[2]
    if _ROLE.fullmatch(head):
        return False  # `Train driver`, `Managing director`
    if not _may_be_noun(form):
        return True
    if not head:
        takes_one = form.base in verb_list("takes a preposition")
        return takes_one and rest.startswith((" with ", " to ", " on ", " for "))
    takes_plural = form.tense != "gerund" and form.base in verb_list("verbs before a plural")
    return takes_plural and is_plural(head)


def _later_verbs_in_past(rest: str, first: Form) -> str:
    """Also change later verbs in the opener's tense, where they are surely the user's actions."""
    # After `to` or `that`, a verb may belong to another clause: `taught staff to lift and carry`.
    other_clause = re.search(r"\b(?:to|that|who|which|by|while|including)\b|[(.]", rest)
    chain_end = 0

    def in_past(match: re.Match[str]) -> str:
        nonlocal chain_end
        link, word, following = match.groups()
        form = form_of(word)
        if form is None or form.tense != first.tense or not word.islower():
            return match[0]
        if match.start() == chain_end:
            chain_end = match.end()
        elif link != "; ":
            if other_clause and other_clause.start() < match.start():
                return match[0]
            if _may_be_noun(form) and not _DETERMINER.match(following):
                return match[0]
            # With no object, as in `assessments, triage, and care`, it may be a noun in a list.
            if _NO_OBJECT.match(following) and form.base not in verb_list("takes a preposition"):
                return match[0]
        return link + _past(word, form)

    return _NEXT_VERB.sub(in_past, rest)


def _past(word: str, form: Form) -> str:
    prefix, hyphen, _ = word.rpartition("-")
    return form.past if "-" in form.past else prefix + hyphen + form.past


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_clause(sentence: str) -> str:
    """`Cut waste.` becomes `cut waste`."""
    return sentence[:1].lower() + sentence[1:].removesuffix(".")


def as_sentence(text: str) -> str:
    text = text.rstrip(" ;,")
    return text if re.search(r"[.!?][\"')]?$", text) else f"{text}."


def is_unchanged(text: str, original: str) -> bool:
    """White space and a closing full stop aside."""
    return as_sentence(" ".join(text.split())) == as_sentence(" ".join(original.split()))


def trimmed(text: str, max_chars: int) -> str:
    """Drop whole sentences or `;` clauses from the end until the text fits, if it ever does."""
    parts = [clause for sentence in sentences(text) for clause in re.split(r"(?<=;) ", sentence)]
    fitting = sum(end <= max_chars + 2 for end in accumulate(char_count(p) + 1 for p in parts))
    for keep in range(fitting, 0, -1):
        shorter = as_sentence(" ".join(parts[:keep]))
        if char_count(shorter) <= max_chars and shorter.count("(") == shorter.count(")"):
            return shorter
    return text


def joined(first: str, second: str) -> str:
    """A semicolon, unlike `and`, does not suggest that one fact led to the other."""
    return f"{first.removesuffix('.')}; {as_clause(second)}."


# What the rule calls it, how to find it, and what to put in its place.
MARKS = (
    ("an em dash", re.compile(r"\s*—\s*"), ", "),
    ("a spaced hyphen", re.compile(r"\s+(?:--?|–)\s+"), ", "),
    ("a curly quote", re.compile(r"[“”]"), '"'),
    ("a curly apostrophe", re.compile(r"[‘’]"), "'"),
    ("Markdown emphasis", re.compile(r"(?<![\w*])(\*\*?|__?|`)(?=\S)(.+?)(?<=\S)\1(?!\w)"), r"\2"),
    ("a Markdown link", re.compile(r"\[([^\]]+)\]\([^)]*\)"), r"\1"),
    ("a list mark", re.compile(r"^(?:[-*•>]|#+|\d+[.)])\s+"), ""),
)


def mended(text: str, sources: Sequence[str]) -> str:
    """Remove the punctuation and Markdown that a model added. The user's own symbols stay.

    Accents are composed, and a text that opens in lower case gets a capital on each sentence.
    """
    text = unicodedata.normalize("NFC", text)
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e]", " ", text).split())
    for _, mark, plain in reversed(MARKS):
        if not any(mark.search(source) for source in sources):
            text = mark.sub(plain, text)
    if _SMALL_START.match(text):
        text = _SMALL_START.sub(lambda start: start[0].capitalize(), text)
    return as_sentence(text) if text else ""
