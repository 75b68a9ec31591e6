"""Form rules that one bullet meets or breaks by itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from domain.limits import Limits
from domain.violations import Violation
from language.counting import char_count, listed
from language.quantities import headline, keeps_headline
from language.safe_edits import MARKS, is_unchanged
from language.terms import mentions
from language.verbs import form_of, is_past_action, opener, verb_list
from validators.rule import advice_if, check, rule
from validators.truth.parsed_text import parse
from validators.truth.vocabulary import pattern


@dataclass(frozen=True)
class Wording:
    text: str
    sources: tuple[str, ...]
    """The facts that it cites."""
    limits: Limits
    current: bool = False
    """Whether the position is still held."""


def is_left_alone(text: str, sources: Sequence[str], limits: Limits) -> bool:
    """Under the natural rules, a line of the user's own can only get advice on its form."""
    return limits.natural and any(is_unchanged(text, source) for source in sources)


@rule("bullet-length", "form", "G24")
def bullet_length(bullet: Wording) -> Iterator[str]:
    """A bullet has 100-210 characters, counted after NFC normalisation.

    Bad: a bullet of 331 characters that the model reports as 196.
    Good: the same fact in 160 characters.
    """
    length, low, high = char_count(bullet.text), bullet.limits.min_chars, bullet.limits.max_chars
    if length > high:
        yield f"{length} characters; the limit is {low}-{high}. Cut at least {length - high}."
    elif length < low:
        message = f"{length} characters; the limit is {low}-{high}. Add facts, never filler."
        yield advice_if(length >= bullet.limits.char_floor, message)


@rule("past-tense-opener", "form", "G35")
def past_tense_opener(bullet: Wording) -> Iterator[str]:
    """A bullet opens on a past-tense action verb. Under `natural` that is advice, and a current
    job may keep the present tense.

    Bad: Responsible for managing the ward's stock.
    Good: Managed the ward's stock.
    """
    # Under `natural`, `Safely administered` opens on its verb.
    word = opener(re.sub(r"^\w+ly ", "", bullet.text) if bullet.limits.natural else bullet.text)
    if not is_past_action(word) and not _keeps_present_tense(bullet, word):
        message = f'It opens on "{word}", which is not a past-tense action verb.'
        yield advice_if(bullet.limits.natural, message)


def _keeps_present_tense(bullet: Wording, word: str) -> bool:
    root = re.sub("(?i)^(?:re|un|pre)-?", "", word)
    forms = form_of(word), form_of(root), form_of(opener(bullet.text))  # `Supply` is no adverb.
    is_present = any(f and f.tense in ("base", "third person") for f in forms)
    return bullet.limits.natural and bullet.current and (is_present or _may_be_verb(word, bullet))


def _may_be_verb(word: str, bullet: Wording) -> bool:
    """A trade's own verb may be missing from the lexicon. A noun would come from inside a fact."""
    if word.lower() in verb_list("not actions") or word.endswith("ing"):
        return False
    is_own = word.lower() in {opener(source).lower() for source in bullet.sources}
    is_new = bool(bullet.sources) and not any(mentions(source, word) for source in bullet.sources)
    return is_own or (
        is_new
        and word.capitalize() == word
        and bool(parse(word).content)
        and not parse(word).numbers
    )


@rule("punctuation", "form", "G22")
def punctuation(bullet: Wording) -> Iterator[str]:
    """No em dash, spaced hyphen, curly quote or Markdown that the source lacks. Code mends these.

    Bad: Cut waste — by **9%**.
    Good: Cut waste by 9%.
    """
    for name, mark, _ in MARKS:
        if mark.search(bullet.text) and not any(map(mark.search, bullet.sources)):
            yield f"It has {name}."


@rule("metric-kept", "form", "G29")
def metric_kept(bullet: Wording) -> Iterator[str]:
    """A rewrite keeps the headline number of each fact that it cites. Under `natural`, where a
    fact may be told in part, that is advice.

    Bad: "Cut waste 9%" rewritten as "Cut waste considerably".
    Good: Reduced waste by nine percent.
    """
    for fact in bullet.sources:
        if (number := headline(fact)) and not keeps_headline(bullet.text, fact):
            yield advice_if(bullet.limits.natural, f'It drops "{number.text}" from "{fact}".')


@rule("credit-kept", "form")
def credit_kept(bullet: Wording) -> Iterator[str]:
    """A rewrite does not turn the user's own work into help with someone else's. Under `natural`
    it is advice, unless the rewrite helps with the very deed that the fact opens on.

    Bad: "Implemented the new rota" rewritten as "Helped implement the new rota".
    Good: Introduced the new rota.
    """
    sharing = pattern("assisting", "cooperating")
    if not bullet.sources or not (opening := sharing.match(bullet.text)):
        return
    # Helping a customer is the work itself.
    rest = parse(bullet.text[opening.end() :])
    counts = [word for word in rest.words[:3] if word.quantity]
    helped = rest.after(counts[-1], 3) if counts else rest.words[:3]
    serves = any(word.stem_in("served") for word in helped) and helped[0].role != "joint"
    facts = "\n".join(bullet.sources)
    words = parse(facts).words
    was_shared = sharing.search(facts) or any(word.stem_in("sharing") for word in words)
    had_company = "with" in {word.lower for word in words} and pattern("cooperating").match(
        bullet.text
    )
    # "Scores rose" names nobody, so it takes no credit.
    takes_credit = any(
        form_of(first) or is_past_action(first) for first in map(opener, bullet.sources)
    )
    if takes_credit and not (serves or was_shared or had_company):
        deeds = {word.stem for fact in bullet.sources for word in parse(fact).words[:1]}
        is_same_deed = any(word.stem in deeds for word in rest.words[:3])
        message = f'"{opening[0]}" gives away credit that "{bullet.sources[0]}" takes.'
        yield advice_if(bullet.limits.natural and not is_same_deed, message)


def check_wording(bullet: Wording) -> list[Violation]:
    found = check(bullet, bullet_length, past_tense_opener, punctuation, metric_kept, credit_kept)
    if is_left_alone(bullet.text, bullet.sources, bullet.limits):
        return [violation.replace(family="advice") for violation in found]
    return found


def keywords_in(text: str, keywords: tuple[str, ...]) -> list[str]:
    """The job keywords that a text names. `SQL` inside `SQL Server` is not a second one."""
    found = [keyword for keyword in keywords if mentions(text, keyword)]
    return [k for k in found if not any(len(o) > len(k) and mentions(o, k) for o in found)]


def crowding(bullet: Wording, keywords: tuple[str, ...]) -> Iterator[str]:
    """The per-bullet half of keyword-stuffing. Keywords that the user wrote are not stuffing."""
    used = keywords_in(bullet.text, keywords)
    own = len(keywords_in("\n".join(bullet.sources), keywords))
    limit = bullet.limits.keywords_per_bullet
    # The natural rules count only the keywords that a writer added.
    if len(used) > (most := limit + own if bullet.limits.natural else max(limit, own)):
        yield f"{len(used)} job keywords in one bullet ({listed(used)}); the most is {most}."
