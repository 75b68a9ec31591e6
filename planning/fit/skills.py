"""Whether the resume shows the skills and qualities that a requirement names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from domain.fit import Status
from domain.text import listed
from planning.fit.choices import Choice, choices, is_named
from planning.fit.evidence import Evidence, Passage
from planning.fit.finding import Finding, all_of, quotes
from planning.fit.words import qualities_in, says
from planning.postings.phrases import content_words

Lookup = Callable[[str], list[Passage]]

_LEAST_FOR_PARTIAL = 0.25
_SHARE_OF_NAMES = 0.75


def find_skills(text: str, keywords: Sequence[str], evidence: Evidence) -> Finding:
    skills = [keyword for keyword in keywords if not qualities_in(keyword)]
    qualities = qualities_in(text)
    if qualities and len(skills) < 2 and all(map(str.islower, skills)):
        return all_of([_quality(quality, evidence) for quality in qualities])
    if skills:
        return _skills(choices(text, skills), evidence)
    return _in_other_words(text, evidence)


def _skills(wanted: Sequence[Choice], evidence: Evidence) -> Finding:
    shown = _found(wanted, evidence.showing)
    absent = [choice for choice in wanted if choice not in shown]
    gaps = tuple(keyword for choice in absent for keyword in choice)
    names = [choice for choice in wanted if is_named(choice)]
    has_names = sum(choice in shown for choice in names) >= _SHARE_OF_NAMES * len(names)
    if has_names and (len(shown) >= len(wanted) / 2 or len(names) >= len(wanted) / 3):
        return Finding("MATCHED", _reason(shows=shown), quotes(shown.values()))
    mentioned = _found(absent, evidence.listing)
    related = _found([choice for choice in absent if choice not in mentioned], evidence.related)
    near = shown | mentioned | related
    unseen = [choice for choice in absent if choice not in near]
    credit = (len(shown) + len(mentioned) * 0.75 + len(related) * 0.4) / len(wanted)
    if credit >= _LEAST_FOR_PARTIAL or any(choice in near for choice in names):
        reason = _reason(shown, mentioned, related, unseen)
        return Finding("PARTIAL", reason, quotes(near.values()), gaps)
    return Finding("MISSING", _reason(unseen=unseen), gaps=gaps)


def _found(wanted: Sequence[Choice], lookup: Lookup) -> dict[Choice, Passage]:
    found = ((choice, [p for keyword in choice for p in lookup(keyword)]) for choice in wanted)
    return {choice: passages[0] for choice, passages in found if passages}


def _reason(
    shows: Iterable[Choice] = (),
    mentioned: Iterable[Choice] = (),
    related: Iterable[Choice] = (),
    unseen: Iterable[Choice] = (),
) -> str:
    parts = {
        "shows {}": shows,
        "{} listed, but shown in no job": mentioned,
        "work related to {}": related,
        "no sign of {}": unseen,
    }
    named = {form: [listed(choice[:3], "or") for choice in each] for form, each in parts.items()}
    return "; ".join(form.format(listed(names[:4])) for form, names in named.items() if names)


def _quality(quality: str, evidence: Evidence) -> Finding:
    if deeds := [p for p in evidence.of("work") if says(p.text, f"shows: {quality}")]:
        return Finding("MATCHED", f"the work shows {quality}", quotes(deeds[:1]))
    if claims := [p for p in evidence.of("listed") if says(p.text, f"asks: {quality}")]:
        return Finding("PARTIAL", f"{quality} listed, but shown in no job", quotes(claims[:1]))
    return Finding("MISSING", f"no sign of {quality}")


def _in_other_words(text: str, evidence: Evidence) -> Finding:
    """A requirement of everyday words is met by a fact that uses most of them."""
    words = content_words(text)
    shared = Counter(passage for word in words for passage in evidence.showing(word))
    for passage, count in shared.most_common(1):
        if count >= min(2, len(words)) and count >= len(words) / 2:
            status: Status = "MATCHED" if count >= len(words) * 2 / 3 else "PARTIAL"
            return Finding(status, "a fact speaks of the same things", quotes([passage]))
    return Finding("MISSING", "no fact speaks of it")
