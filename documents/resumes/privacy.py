"""Keeping private details from a model, and putting them back into what it writes.

Each detail becomes a numbered mask such as `[PHONE-2]`. The numbers follow from the resume and
the posting alone, so any worker can hide or restore them and nothing needs to be stored.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import permutations

from documents.resumes.layout.conservation import ABOUT_THE_READING, strings_in
from documents.resumes.layout.vocabulary import known, words
from documents.resumes.private_details import ANYONES_DETAILS, Detail, name_details, name_parts
from domain.resume import Contact, Resume
from language.words import fold

MASK = "[private]"
"""Stands for a detail that is in neither the resume nor the posting, and so cannot come back."""

# Models sometimes drop the brackets.
_NUMBERED = re.compile(r"(\[)?\b((?:NAME|EMAIL|LINK|ADDRESS|DATE|PHONE|ID)-\d{1,4})\b(?(1)\])")
_ANY_MASK = re.compile(r"\[(?:private|(?:name|email|link|address|date|phone|id)-\d+)\]", re.I)
_LINE_ID = re.compile(r"^([SP]\d{1,3}(?:\.\d{1,3}){1,2} )", re.M)
_INTRODUCTION = re.compile(r"(?:[Mm]y name is|I am|I'm|I’m) ((?:[A-ZÀ-Þ][\w'’-]+ ?){2,3})")


class Masks:
    def __init__(self, resume: Resume, beside: str) -> None:
        own = "\n".join(strings_in(resume.model_dump(exclude=ABOUT_THE_READING)))
        self._text = f"{own}\n{beside}"
        trades = {word for position in resume.positions for word in words(position.title)}
        ordinary = set(re.findall(r"(?<!\S)[a-z]+(?![\w@]|\.\w)", self._text))
        name = _name_of(resume.contact, own)
        self._name_parts = name_parts(name)
        self._details = [
            *ANYONES_DETAILS,
            *_own_details(resume.contact),
            *name_details(name, trades & known("titles"), ordinary),
        ]
        self._masks: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._literal = numbered_masks(self._text)
        self._replaced(self._text, self._new_mask)
        self._originals = {mask: original for original, mask in self._masks.items()}
        # What only a label or capitals gave away stays hidden when a draft quotes it without them.
        for kind in ("ADDRESS", "DATE", "ID"):
            if found := [text for text, mask in self._masks.items() if kind in mask]:
                self._details.append(Detail(kind, _any_of(found)))

    def hide(self, text: str) -> str:
        """A line's id is no part of its text: `S3.2 Elm Grove School` is not at 2 Elm Grove."""
        parts = _LINE_ID.split(text)
        parts[::2] = (
            self._replaced(part, lambda _, original: self._masks.get(original, MASK))
            for part in parts[::2]
        )
        return "".join(parts)

    def holds_name(self, label: str) -> bool:
        """For a file name or an id, where words run together: `mokafor`, `LiWeiCV`."""
        folded, parts = fold(label).lower(), self._name_parts
        apart = re.findall(r"[^\W\d_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label)).lower())
        joined = (first + second for first, second in permutations(parts, 2))
        inside = (*joined, *(part for part in parts if len(part) > 3 or not part.isascii()))
        return any(part in apart for part in parts) or any(each in folded for each in inside)

    def restore(self, text: str) -> str:
        return _NUMBERED.sub(lambda mask: self._originals.get(f"[{mask[2]}]", mask[0]), text)

    def restore_json(self, reply: str) -> str:
        """For a reply that is still JSON, where a quote in a detail must not end its string."""
        return _NUMBERED.sub(lambda mask: json.dumps(self.restore(mask[0]))[1:-1], reply)

    def left_in(self, restored: str) -> list[str]:
        """Masks that stand for nothing: the model made them up or altered them."""
        return [mask for mask in _ANY_MASK.findall(restored) if mask not in self._text]

    def _new_mask(self, kind: str, original: str) -> str:
        while original not in self._masks:
            self._counts[kind] += 1
            # The user's own `ID-2` must not be taken for a mask.
            if (mask := f"[{kind}-{self._counts[kind]}]") not in self._literal:
                self._masks[original] = mask
        return self._masks[original]

    def _replaced(self, text: str, mask_of: Callable[[str, str], str]) -> str:
        def replace(detail: Detail, match: re.Match[str]) -> str:
            label = match.groupdict().get("label") or ""
            found = match[0].removeprefix(label)
            if not detail.is_private(found):
                return match[0]
            if detail.kind == "NAME":  # Word by word, so that a first name can be told from a last.
                return re.sub(r"[^\s,]+", lambda word: mask_of("NAME", word[0]), found)
            return label + mask_of(detail.kind, found)

        for detail in self._details:
            text = detail.pattern.sub(partial(replace, detail), text)
        return text


@lru_cache(maxsize=32)
def masks_for(resume: Resume, beside: str = "") -> Masks:
    """`beside` is other text that the model is shown, such as the posting."""
    return Masks(resume, beside)


def has_masks(text: str) -> bool:
    return bool(_ANY_MASK.search(text))


def numbered_masks(text: str) -> set[str]:
    """Those that `restore` would look up."""
    return {f"[{mask[2]}]" for mask in _NUMBERED.finditer(text)}


def _name_of(contact: Contact, text: str) -> str:
    """Where the reader found no name, an introduction or the e-mail address may give it."""
    introduced = _INTRODUCTION.search(text[:1000])
    return contact.name or (introduced[1] if introduced else contact.email.partition("@")[0])


def _any_of(texts: list[str]) -> re.Pattern[str]:
    options = "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
    return re.compile(rf"(?<![\w.,])(?:{options})(?!\w)", re.I)


def _own_details(contact: Contact) -> Iterator[Detail]:
    """The person's own details, in shapes that would not give away anyone else's."""
    if sites := [re.sub(r"^(?:https?://)?(?:www\.)?|/$", "", link) for link in contact.links]:
        yield Detail("LINK", _any_of(sites))
    street = contact.location.partition(",")[0]
    name = re.sub(r"^\d\w* | \d\w*$", "", street)
    if name != street and not re.search(r"\d{4}|\b[A-Z]{2}\b", name + street[-5:]):
        yield Detail("ADDRESS", _any_of([street, name]))
    if len(digits := re.findall(r"\d", contact.phone)[-7:]) == 7:
        yield Detail(
            "PHONE", re.compile(r"(?:\(?\d{3}\)?[ .–-]{0,3})?" + "[ .–-]{0,3}".join(digits))
        )
