"""What a wish takes for granted about the person, which is as much a claim as if it were stated.

Nobody can bring, share or teach what they lack, or go on with what they have not begun. There is
no end to the ways of hinting so. A qualification that the person lacks is therefore taken as
claimed wherever a wish names it, unless it is plainly the employer's or yet to be learned.
"""

import re
from collections.abc import Iterator

from domain.violations import Violation
from language.word_lists import has_entry
from validators.letter.grounds import Grounds
from validators.letter.words import JOB, WISHING, WORDS, either, one_of, telling_words
from validators.rule import rule
from validators.truth.parsed_text import ParsedText, Word, Words, content, is_name, parse, runs
from validators.truth.source import source

_STILL_TO_COME = (
    r"(?<=start |begin )my career\b|(?:(?<=spend )|(?<=more of ))my time\b(?! (?:at|as)\b)"
    rf"|my {one_of('anyone has')}(?=$|,| (?:to|and|is|would|through)\b)|(?<=of )my own at\b"
    r"|my (?:kind|sort) of\b"
)
"""Here "my" owns nothing yet, as in "a team of my own"."""
_OWNED = either(
    rf"(?!{_STILL_TO_COME})"
    r"\bmy (?!(?:application|resume|CV|letter|interest|attention|eye|part|turn|next)\b)",
    r"\b(?:someone|somebody|one|an?(?: [\w-]+){1,3}) who\b",
    r"(?:\b(?:the|an?)(?: (?!to\b|how\b|what\b)[\w-]+){1,4} )?(?-i:\bI )"
    rf"(?!{WISHING}|thank\b|(?<=what I )(?:do|am after)$)",
    r"(?<!look )(?<!looking )\b(?:having|being|given|after|despite|drawing on|building on) "
    r"(?!my\b|(?<=after )(?:your|their)\b|(?<=being )(?:part|trained)\b)",
    r"\b(?:what|where|which) we (?!can\b|could\b|would\b|will\b|might\b)",
    r"\b(?:as|me,?) (?:an? |someone |one who )",
    rf"(?P<cue>\b(?:(?:bring|offer)(?:ing)?(?:(?: (?:to )?{JOB})? (?:is|are)| you)?+"
    r"|draw on|build on|lend|continue|continuing"
    r"|keep(?= (?!learning)\w+ing\b)|deepen|extend"
    r"|(?:(?<=, )|(?<=post )|(?<=role )|(?<=position ))with(?= (?:\w+ ){1,3}years?\b)"
    r"|(?:discuss|talk about)(?= an? \w+ of my own)"
    r"|(?<=to )return to|(?:come|arrive|join you) with) )"
    r"(?!(?:to|my|your|in|with|at|when)\b)",
)
_SUMMED_UP = rf"(?:that|this|these|those|the same)(?: same)?(?: {one_of('summing up')})?"
_OWNED_END = either(
    r" (?:to|into|for|with|on|at|in|through|as) (?=(?:you|your|this)\b)",
    r"(?<!ability)(?<!able)(?<!how)(?<!takes) (?:to|into) (?![$\d])",
    r"(?:(?<=that)|(?<=this)|(?<=them)|(?<=experience)) (?:by|while|and) (?=\w+ing\b|learn\b|to\b)",
    r"(?<=build on that) (?=with|in\b)| with me\b",
    r" (?=(?:at|in) (?:an?|the) (?:\w+ )?(?:trial|interview|test$)\b|in person\b)",
    rf" (?=(?:and|while|by) (?:{one_of('learning')}|hear|see|find out)\b(?! my\b))",
    r" (?=(?:could|would|can|will|might|fits?|match(?:es)?|lines? up|here)\b)",
)
_TAKEN_ELSEWHERE = either(rf"{_SUMMED_UP}(?= (?:in|at) an? | as (?!an? )| while )")
"""In "build on that experience in a hospital", the hospital is still to come."""

_AS_A_VERB = r"\b(?:to|would|could|can|will|and|enjoy|by|while|let me)(?: also| \w+ly)? "
_UP_TO_THE_JOB = r"(?P<held>(?: (?!(?:to|into|towards?|behind|for|at|as|you|your)\b)[^ ]+)+)"
_HELD = tuple(
    map(
        either,
        (
            rf"(?<!learn )(?<!learning )(?<!how ){_AS_A_VERB}{one_of('giving')}{_UP_TO_THE_JOB}",
            rf"{_AS_A_VERB}{one_of('teaching')}(?: [\w'-]+){{1,4}}? "
            rf"(?:in|on|to|about|through|how to \w+){_UP_TO_THE_JOB}",
            rf"(?<!how )(?<!where )\bI (?:could|can)(?! (?:also )?{one_of('anyone could')}\b)"
            r"(?P<held>.+)",
            r"\bI hope (?!to\b|(?:that )?(?:I|we|you|your)\b)(?P<held>.+?) "
            r"(?:will|would|can|could|is|are|makes?|shows?|speaks?)\b",
            rf"\b(?:considering|consider|consideration of|hearing from) an?{_UP_TO_THE_JOB}",
            rf"(?<!learn )(?<!hear )(?<!out )\b(?:more|another)(?! about| of){_UP_TO_THE_JOB}",
            rf"\byears (?:of|in|with){_UP_TO_THE_JOB}",
            rf"^(?P<held>.*\b{one_of('begun')}\b.*)",
            r"\b(?:take|taking|develop|developing|build)\b(?P<held>.+) further\b",
        ),
    )
)
"""Each finds words that are spoken of as the person's, though no "my" says so."""
_TOWARDS = either(
    rf"\b(?:{one_of('towards the job')}|{one_of('learning')}|(?:willing|happy|prepared) to)\b"
    r"|(?<!be )\byour\b|(?<!for )(?<!to )(?<!with )\byou (?!the\b|an?\b|some\b)"
    rf"|, (?:to|into|in|at|for|with|by)\b|\b(?:(?:would|will|should) {one_of('would serve')}"
    rf"|{one_of('carries over')}|{one_of('giving')} .+ (?:to|towards?|behind))\b"
)
_TURNS_BACK = either(
    r"\b(?:to be|would|will|from|benefit|included)\b(?! (?:be )?(?:part|trained)\b)",
    r"(?<=your) \w+ (?:both|an?|the)\b",
)
_COMMENTS = either(
    r", (?:an?|both|all|one|something)\b|\b(?:that|which) (?:has|have)\b|\bno problem$"
)
"""A remark on what has just been named, as in "SAP, a real favorite"."""
_DRAWS = either(
    rf"\b(?:{one_of('appeals')} me|appeals?|draw|my (?:kind|sort) of|sounds? like|next step"
    rf"|I (?:would (?:like|love|be \w+) to|want to|hope to) {one_of('learning')}"
    r"|I would (?:\w+ly )?(?:like|love|enjoy|relish|welcome|value)"
    r"(?: to (?:work on|be part of).*)?$"
    r"|I am (?:looking for|after)$)"
)
"""What stands before one of these is the job."""
_TO_BE_LEARNED = either(rf"\b{one_of('learning')} (?:(?!on\b|from\b|and\b)[\w/-]+ ){{0,5}}$")


def owned_in(wish: str, grounds: Grounds, is_a_denial: bool = False) -> tuple[list[str], str]:
    """The claims that it holds, as "I would bring my Spanish to you" does, and the rest of it."""
    rest, owned, start = "", [], 0
    while cue := _OWNED.search(wish, start):
        end = _OWNED_END.search(wish, cue.end())
        stop = end.start() if end else len(wish)
        if summed_up := _TAKEN_ELSEWHERE.match(wish, cue.end()):
            stop = min(stop, summed_up.end())
        text = wish[cue.end() if cue["cue"] else cue.start() : stop]
        role = text.removeprefix(cue[0]).lower()
        names_the_job = grounds.short_title and role.startswith(grounds.short_title)
        if cue[0].startswith("as ") and (is_a_denial or names_the_job):
            rest += wish[start:stop]
        else:
            rest += wish[start : cue.start()] + ","
            owned.append(text)
        start = stop
    return owned, rest + wish[start:]


def opens_with_a_claim(text: str) -> bool:
    return bool(_OWNED.match(text))


@rule("wish-presumes-nothing", "truth")
def wish_presumes_nothing(wish: str, grounds: Grounds, is_a_link: bool) -> Iterator[str]:
    """What a wish offers, teaches, goes on with or is ready for, the person must have. What they
    hope to learn or to work on, they need not.

    Bad: "I would be glad to put SAP to work for you", with no SAP in the resume
    Good: "I would be glad to learn SAP"
    """
    text = parse(wish)
    spans = (found.span("held") for pattern in _HELD for found in pattern.finditer(wish))
    held = {word for span in spans for word in text.between(*span)}
    held.update(_holdings(text))
    held.update(w for w in _qualifications(text, grounds) if not (is_a_link or _is_ahead(w, text)))
    titles = re.finditer(re.escape(grounds.short_title), wish, re.IGNORECASE)
    held -= {word for each in titles for word in text.between(*each.span())}
    held -= _shown(text, grounds) | source(grounds.posting.company or "").spells(text)
    lacking = [w for w in telling_words(text, "neutral", "everyday", "looking ahead") if w in held]
    lacking += [w for w in text.content if _is_a_standing(w, text, grounds) and w not in lacking]
    for words in runs(lacking):
        yield _lacks(text, words)


def presumed_terms(claim: str, grounds: Grounds) -> list[Violation]:
    """The reviewer was taught on whole sentences, and lets the posting's terms by in a phrase."""
    text = parse(claim)
    asked = source(*grounds.posting.keywords, grounds.asked.text)
    shown = _shown(text, grounds) | source(*grounds.job_names).spells(text)
    telling = telling_words(text, "neutral", "everyday", "summing up", "qualities", "eagerness")
    terms = {word for word in asked.spells(text) if word in telling and word.role == "specific"}
    lacking = [word for word in text.words if word in terms - shown]
    return [wish_presumes_nothing.violation(_lacks(text, words)) for words in runs(lacking)]


def _lacks(text: ParsedText, words: Words) -> str:
    return f"{text.quote(words)} is spoken of as the person's, and the resume lacks it"


def _shown(text: ParsedText, grounds: Grounds) -> set[Word]:
    """The words that the resume bears out. Those of one term must stand in one line of it."""
    shown = grounds.own.backs(text)
    for term in grounds.posting.keywords:
        if " " in term and (found := re.search(rf"(?i)\b{re.escape(term)}\b", text.text)):
            words = set(content(text.between(*found.span())))
            if not any(words <= source(line).backs(text) for line in grounds.own_lines):
                shown -= words
    return shown


def _qualifications(wish: ParsedText, grounds: Grounds) -> list[Word]:
    """The tools, credentials and skills that it names, of those that the posting asks for."""
    asked, keywords = grounds.asked.spells(wish), source(*grounds.posting.keywords).spells(wish)
    return [word for word in wish.content if word in asked and (word in keywords or is_name(word))]


def _is_ahead(word: Word, wish: ParsedText) -> bool:
    """Whether the last thing said before the word, or else what follows, makes it the job's."""
    before = wish.text[: word.start]
    last = max((cue.end() for cue in _TOWARDS.finditer(before)), default=None)
    if _COMMENTS.search(wish.text, word.end):
        return False
    if last is not None and not _TURNS_BACK.search(before, last):
        return True
    return bool(_DRAWS.search(wish.text, word.end))


def _holdings(wish: ParsedText) -> Iterator[Word]:
    """The words of "SAP skills" or "a background in SAP", unless those are yet to be gained."""
    for word in wish.content:
        is_to_come = _TO_BE_LEARNED.search(wish.text[: word.start])
        if has_entry(WORDS, word.lower, "holdings") and not is_to_come:
            yield from wish.next_phrase(word) if wish.next(word) in ("in", "of", "with") else ()
            if all(each.lower != "your" for each in wish.phrase_of(word)):
                yield from (each for each in wish.phrase_of(word) if each is not word)


def _is_a_standing(word: Word, wish: ParsedText, grounds: Grounds) -> bool:
    """As in "I would be licensed" and "I would talk with them in Korean", where they are not."""
    if wish.previous(word) == "be":
        is_held = has_entry(WORDS, word.lower, "entitled")
    else:
        is_used = wish.previous(word) in ("in", "into", "speak", "speaking", "use", "using")
        is_held = is_used and has_entry(WORDS, word.lower, "languages")
    return is_held and word not in grounds.own.spells(wish)
