"""Form rules that one bullet meets or breaks by itself."""

from collections.abc import Iterator
from dataclasses import dataclass

from domain.limits import Limits
from domain.violations import Violation
from language.counting import char_count, listed
from language.quantities import headline, keeps_headline
from language.safe_edits import MARKS
from language.terms import mentions
from language.verbs import is_past_action, opener
from validators.rule import check, rule


@dataclass(frozen=True)
class Wording:
    text: str
    sources: tuple[str, ...]
    """The facts that it cites."""
    limits: Limits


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
        yield f"{length} characters; the limit is {low}-{high}. Add facts, never filler."


@rule("past-tense-opener", "form", "G35")
def past_tense_opener(bullet: Wording) -> Iterator[str]:
    """A bullet opens on a past-tense action verb.

    Bad: Responsible for managing the ward's stock.
    Good: Managed the ward's stock.
    """
    if not is_past_action(word := opener(bullet.text)):
        yield f'It opens on "{word}", which is not a past-tense action verb.'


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
    """A rewrite keeps the headline number of each fact that it cites.

    Bad: "Cut waste 9%" rewritten as "Cut waste considerably".
    Good: Reduced waste by nine percent.
    """
    for fact in bullet.sources:
        if (number := headline(fact)) and not keeps_headline(bullet.text, fact):
            yield f'It drops "{number.text}" from "{fact}".'


def check_wording(bullet: Wording) -> list[Violation]:
    return check(bullet, bullet_length, past_tense_opener, punctuation, metric_kept)


def keywords_in(text: str, keywords: tuple[str, ...]) -> list[str]:
    """The job keywords that a text names. `SQL` inside `SQL Server` is not a second one."""
    found = [keyword for keyword in keywords if mentions(text, keyword)]
    return [k for k in found if not any(len(o) > len(k) and mentions(o, k) for o in found)]


def crowding(bullet: Wording, keywords: tuple[str, ...]) -> Iterator[str]:
    """The per-bullet half of keyword-stuffing. Keywords that the user wrote are not stuffing."""
    used = keywords_in(bullet.text, keywords)
    own = len(keywords_in("\n".join(bullet.sources), keywords))
    if len(used) > (most := max(bullet.limits.keywords_per_bullet, own)):
        yield f"{len(used)} job keywords in one bullet ({listed(used)}); the most is {most}."
