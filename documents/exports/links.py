"""Which words of a line lead to which address."""

import re
from collections.abc import Iterable, Iterator

from documents.resumes.layout.contact_details import EMAIL, LINK
from domain.resume import Link

_OPENABLE = re.compile(r"(?:https?://|mailto:|tel:)[^\s<>]{1,1900}", re.I)
_SCHEME = re.compile(r"^(?:https?://|mailto:|tel:)?(?:www\.)?", re.I)
_SPELT_OUT = re.compile(f"(?P<email>{EMAIL.pattern})|{LINK.pattern}", re.I)


def target_of(address: str) -> str:
    """What a click is to open. Empty for anything but the web, mail and a phone."""
    if EMAIL.fullmatch(address):
        address = f"mailto:{address}"
    elif re.match(r"[\w-]+(?:\.[\w-]+)+(?:[/?#]|$)", address):
        address = f"https://{address}"
    return address if _OPENABLE.fullmatch(address) else ""


def hides_address(words: str, url: str) -> bool:
    """Whether a reader on paper could not tell the address from the words."""
    return _SCHEME.sub("", words).rstrip("/") != _SCHEME.sub("", url).rstrip("/")


def place_of(words: str, text: str) -> tuple[int, int] | None:
    found = re.search(rf"(?<!\w){re.escape(words)}(?!\w)", text) if words else None
    return found.span() if found else None


def linked_parts(text: str, links: Iterable[Link], spelt_out: bool = True) -> Iterator[Link]:
    """The whole text, in parts. Those that lead nowhere have no `url`."""
    places = [(at, link.url) for link in links if (at := place_of(link.text, text))]
    places += _addresses_in(text) if spelt_out else ()
    done = 0
    for (start, end), url in sorted(places, key=lambda place: place[0][0]):
        if start >= done:
            yield from [Link(text=text[done:start], url="")] if start > done else ()
            yield Link(text=text[start:end], url=url)
            done = end
    yield from [Link(text=text[done:], url="")] if text[done:] else ()


def _addresses_in(text: str) -> Iterator[tuple[tuple[int, int], str]]:
    """In a sentence, `Socket.io` and `Booking.com` are names, so an address needs more."""
    for found in _SPELT_OUT.finditer(text):
        address = found[0].rstrip(".,;:!?'\"" + ")" * ("(" not in found[0]))
        is_sure = found["email"] or re.match(r"(?i:https?:|www\.)|[a-z\d.-]+/.", address)
        if is_sure and (url := target_of(address)):
            yield (found.start(), found.start() + len(address)), url
