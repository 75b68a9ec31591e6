"""What to mend in the bullets. A repair says what to look for; it never supplies a claim."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path

from domain.analysis import METRIC_AIM, BulletReview, Repair
from domain.limits import Limits
from language.counting import counted
from language.safe_edits import in_past_tense
from language.verbs import is_past_action, opener
from language.word_lists import any_of, word_lists
from language.words import bare_words, phrases
from matching.analysis.advice import repair
from validators.form.position import overlap

_PHRASES = word_lists(Path(__file__).with_name("phrases.txt"))
_CLICHE = re.compile(rf"\b{any_of(_PHRASES['cliches'])}\b", re.IGNORECASE)
_WEAK_OPENER = re.compile(rf"{any_of(_PHRASES['weak openers'])}\b", re.IGNORECASE)

_PLACEHOLDER = re.compile(
    r"\[(?i:x+|n|#|number|insert|add|your|company|metric)\b[^\]]*\]"
    r"|\bX{1,3}%|\$X+\b|\b(?:TODO|TBD)\b|(?i:lorem ipsum)"
)
_FIRST_PERSON = re.compile(r"(?:^|[.,;] |\b(?:and|which|that|where|when) )I\b(?![/&-])|\b[Mm]y\b")
_LABEL = re.compile(r"[\w &/-]{2,30}: ")


def bullet_repairs(bullet: BulletReview, limits: Limits) -> Iterator[Repair]:
    place = bullet.place
    size = f"{bullet.chars} characters; the range is {limits.min_chars}-{limits.max_chars}."
    yield from wording_repairs(place, bullet.text)
    yield from _opener(bullet)
    if bullet.chars > limits.max_chars:
        yield repair("Risk", place, "long", size)
    elif bullet.chars < limits.min_chars:
        yield repair("Tweak", place, "short", size)
    if _FIRST_PERSON.search(bullet.text):
        yield repair("Tweak", place, "first-person", "Written in the first person.")


def wording_repairs(place: str, text: str) -> Iterator[Repair]:
    if found := _PLACEHOLDER.search(text):
        yield repair("Blocker", place, "placeholder", f'"{found[0]}" looks like a placeholder.')
    for phrase in dict.fromkeys(_CLICHE.findall(text)):
        yield repair("Tweak", place, "cliche", f'"{phrase}" is a stock phrase.')


def metric_repairs(bullets: Sequence[BulletReview]) -> Iterator[Repair]:
    """Ask for a number on only as many bullets as would reach the aim, the most recent first."""
    bare = [bullet for bullet in bullets if not bullet.metric]
    # A share that is shown as the aim, once rounded, has reached it.
    needed = ceil((METRIC_AIM[0] - 0.005) * len(bullets)) - (len(bullets) - len(bare))
    # A list behind a label, such as "Tools:", is the least likely to have one.
    bare.sort(key=lambda bullet: bool(_LABEL.match(bullet.text)))
    for bullet in bare[: max(needed, 0)]:
        yield repair("Risk", bullet.place, "metric", "It has no number.")


def repetition_repairs(bullets: Sequence[BulletReview], limits: Limits) -> Iterator[Repair]:
    words = [bare_words(bullet.text) for bullet in bullets]
    uses: Counter[str] = Counter()
    for index, bullet in enumerate(bullets):
        twins = (bullets[i] for i in range(index) if overlap(words[i], words[index]) > 0.8)
        if twin := next(twins, None):
            yield repair("Risk", bullet.place, "duplicate", f"It repeats {twin.place}.")
            continue
        uses.update(own := phrases(bullet.text, limits.phrase_words))
        if worn := next((phrase for phrase in own if uses[phrase] > limits.phrase_uses), None):
            problem = f'"{worn}" has been used {counted(uses[worn], "time")} by this point.'
            yield repair("Tweak", bullet.place, "phrase", problem)


def _opener(bullet: BulletReview) -> Iterator[Repair]:
    place, opens = bullet.place, f'It opens on "{bullet.opener}"'
    if weak := _WEAK_OPENER.match(bullet.text):
        problem = f'"{weak[0]}" does not say what you did.'
        yield repair("Tweak" if bullet.past_action else "Risk", place, "weak", problem)
    elif bullet.past_action or bullet.present_action:
        return
    elif is_past_action(verb := opener(in_past_tense(bullet.text))):
        yield repair("Risk", place, "opener", f"{opens}.", f'Open on "{verb}".')
    elif _LABEL.match(bullet.text):
        fix = "Open on a past-tense verb, or move a plain list to your skills."
        yield repair("Risk", place, "opener", "It opens on a label, not on something you did.", fix)
    else:
        yield repair("Risk", place, "opener", f"{opens}, which is not an action.")
