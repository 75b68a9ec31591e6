"""The top of the page: name, headline, contact details, and a summary with no heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from documents.formats.blocks import Block
from documents.formats.wrapping import is_labelled
from documents.resumes.layout.contact_details import (
    EMAIL,
    LINK,
    LONGEST_CONTACT_LINE,
    STREET,
    has_details,
    is_postal,
    phone_in,
)
from documents.resumes.layout.lines import is_description, is_sentence, title_score
from documents.resumes.layout.links import with_addresses_shown
from documents.resumes.layout.names import (
    find_name,
    name_by_looks,
    opening_of,
    untitled,
    with_name_on_one_line,
)
from documents.resumes.layout.places import is_place, is_unknown_place, split_place
from documents.resumes.layout.vocabulary import known, mentions, words
from domain.resume import Contact

_PIECES = re.compile(
    r"\t|\s?[|•·∙●▪◆♦⋄◇]\s?| (?:[~*]|//|::) | [–—/-] (?=\S*[@\d(]|\S+\.\w)|(?<=\d{4}) / "
    r"|[\u2190-\u2bff\ue000-\uf8ff\ufe0f\U0001f000-\U0001faff]"
)
_PLACE_LABEL = re.compile(r"^(?:location|address|(?:based|lives|living) in)\b:? ?", re.I)
_OTHER_NUMBER = re.compile(r"licen|regist|#|\b(?:npi|id|pin)\b|birth", re.I)
_NUMBER_IN_NEXT_CELL = re.compile(r"(birth|born|licen[cs]e(?: no\.?| number)?):?\t(?=\d)", re.I)
_BESIDE_A_NUMBER = re.compile(
    r"(?:(?<=[a-z]{4})\.|(?<=[a-z]\))) (?=[\d(+]{3})|(?<=\d{4})\. "
    r"|\. (?=(?:Tel|Phone|Mobile|Cell)\b)"
)
_TOWN_AND_DISTRICT = re.compile(r"(\D{3,40}?),? [A-Z]{1,2}\d[A-Z\d]?")  # Doncaster DN4
_PRONOUNS = re.compile(r"\(?(?:he|she|they)(?: ?/ ?[a-z]{2,6}){1,2}\)?", re.I)
_HEADER_LINES = 8
_LONGEST_DETAIL = 15
_MOST_DETAILS = 60


@dataclass
class PageTop:
    contact: Contact = field(default_factory=Contact)
    headline: str = ""
    prose: list[str] = field(default_factory=list)
    rest: list[Block] = field(default_factory=list)


def read_top(lines: Sequence[Block], details: Sequence[Block] = ()) -> PageTop:
    """`details` are the lines under a heading such as Contact, wherever it stands."""
    blocks = with_name_on_one_line(lines)
    named = find_name(blocks) or find_name([b for b in details if b.text[:4].lower() == "name"])
    top = PageTop(Contact(name=opening_of(named) if named else ""))
    rival = name_by_looks(blocks)  # It may be the name after all, and a headline goes to a model.
    for index, line in enumerate([*blocks, *details]):
        block = _with_links_shown(line, top.contact.name)
        if line is named:
            _take_pieces(untitled(block.text).replace(top.contact.name, "", 1), top)
        elif untitled(block.text) in ("", top.contact.name):
            continue
        elif len(top.contact.other + top.contact.links) > _MOST_DETAILS:
            top.rest.append(block)
        elif index >= len(blocks) or _gives_contact(block, top) or line is rival:
            _take_pieces(block.text, top)
        elif _opens_labelled_lists(blocks[index : index + 2]):
            top.rest.append(block)
        else:
            under_name = index > 0 and blocks[index - 1] is named
            _take_other_line(block, under_name or (index < _HEADER_LINES and not top.prose), top)
    if not top.contact.location and _is_lone_town(top.headline, blocks):
        trades = (each for each in top.contact.other if title_score(each) >= 2 and ":" not in each)
        town, top.headline = top.headline, next(trades, "")
        other = tuple(each for each in top.contact.other if each != top.headline)
        top.contact = top.contact.replace(location=town, other=other)
    if not top.contact.location and (town := _town_before_details(top.contact, blocks)):
        other = tuple(detail for detail in top.contact.other if detail != town)
        top.contact = top.contact.replace(location=town, other=other)
    if not top.contact.email and (email := EMAIL.search(" ".join(top.prose))):
        top.contact = top.contact.replace(email=email[0])
    return top


def _gives_contact(line: Block, top: PageTop) -> bool:
    """Below the summary, a bullet such as `80 lunches a day` is no address."""
    return has_details(line.text) if line.bullet and top.prose else is_contact_line(line.text)


def _could_be_town(text: str) -> bool:
    is_name = is_unknown_place(text, 4) and "|" not in text and title_score(text) < 2
    is_name = is_name and (text.islower() or not is_description(text))
    return is_name and not mentions(text, "fields-of-work") and not _PRONOUNS.fullmatch(text)


def _town_before_details(contact: Contact, blocks: Sequence[Block]) -> str:
    """A plain name that opens the line of contact details, and so is printed first."""
    lines = [block.text for block in blocks if has_details(block.text)]
    openers = (text for text in contact.other if any(line.startswith(text) for line in lines))
    return next((t for t in openers if _could_be_town(t) and not re.search("[:@]", t)), "")


def _is_lone_town(text: str, blocks: Sequence[Block]) -> bool:
    """A plain name of no trade, next to the contact details. A headline would go to a model."""
    return _could_be_town(text) and any(
        line.text == text and not line.emphasised and has_details(beside.text)
        for pair in pairwise(blocks)
        for line, beside in (pair, pair[::-1])
    )


def _with_links_shown(block: Block, name: str) -> Block:
    """Links in a sentence or a headline stay behind their words."""
    pieces = [piece.strip() for piece in _PIECES.split(block.text)]
    if any(len(words(piece)) > 4 for piece in pieces if not _is_address(piece)):
        return block
    meant = {piece for piece in pieces if _is_address(piece) or title_score(piece) >= 3}
    return with_addresses_shown(block, {name, *meant})


def _take_other_line(block: Block, in_header: bool, top: PageTop) -> None:
    text = block.text.replace(":\t", ": ")
    if block.bullet or (is_labelled(text) and (top.rest or _is_a_list(text))):
        top.rest.append(block)
    elif in_header and not top.prose and _is_one_more_detail(block):
        _take_pieces(text, top)
    elif is_sentence(block.text) and (
        len(block.text.split()) > (5 if top.headline else 9) or top.prose
    ):
        top.prose.append(block.plain)
    elif top.headline.endswith(("|", "&", ",")):
        top.headline += f" {block.plain}"
    elif not in_header:
        top.rest.append(block)
    elif not top.headline and ": " not in text and not _PRONOUNS.fullmatch(text):
        top.headline = text.replace("\t", " | ")
    else:
        _take_pieces(text, top)


def _is_one_more_detail(line: Block) -> bool:
    """`Status: ...`, straight below the other details, is no summary."""
    is_brief = len(line.text.split()) <= _LONGEST_DETAIL and not line.text.endswith(".")
    return is_labelled(line.text) and is_brief and not line.spaced


def _opens_labelled_lists(lines: Sequence[Block]) -> bool:
    """A line that is labelled as the list straight below it is belongs with that list."""
    are_labelled = all(is_labelled(line.text) for line in lines) and not lines[-1].spaced
    return are_labelled and ", " in lines[0].text and _is_a_list(lines[-1].text)


def _is_a_list(text: str) -> bool:
    items = text.split(", ")
    return len(items) > 3 and len(text.split()) <= 3 * len(items)


def is_contact_line(text: str) -> bool:
    if len(text) > LONGEST_CONTACT_LINE:
        return False
    pieces = [piece.strip() for piece in _PIECES.split(text)]
    if any(len(piece.split()) > 12 and is_sentence(piece) for piece in pieces):
        return False
    return has_details(text) or text.startswith("📍") or any(map(_is_address, pieces))


def _is_address(text: str) -> bool:
    town, country = split_place(text)
    if district := _TOWN_AND_DISTRICT.fullmatch(text):
        return is_unknown_place(district[1], 3) and title_score(district[1]) < 2
    if country and text.endswith(")") and is_unknown_place(town):
        return True
    return (
        is_place(text) or is_postal(text) or bool(STREET.search(text) or _PLACE_LABEL.match(text))
    )


def _take_pieces(text: str, top: PageTop) -> None:
    if has_details(text) and not re.search(r"[\t|•·]", text):
        text = text.replace(" / ", "\t")
    text = _BESIDE_A_NUMBER.sub("\t", _NUMBER_IN_NEXT_CELL.sub(r"\1: ", text))
    for piece in _PIECES.split(text) if len(text) <= LONGEST_CONTACT_LINE else ():
        top.contact, rest = _without_details(piece, top.contact)
        contact = top.contact
        if known("contact-labels").issuperset(words(rest)) and not re.search(r"\d", rest):
            continue
        if _is_address(rest):
            places = (contact.location, _PLACE_LABEL.sub("", rest, count=1))
            top.contact = contact.replace(location=", ".join(filter(None, dict.fromkeys(places))))
        elif (
            not top.headline
            and title_score(rest) >= 2
            and ":" not in rest
            and not split_place(rest)[1]
        ):
            top.headline = rest
        else:
            said = piece.strip(" ,;:–—-/") if _is_about_a_detail(rest) else rest
            top.contact = contact.replace(other=(*contact.other, said))
    if len(text) > LONGEST_CONTACT_LINE:
        top.rest.append(Block(text))


def _is_about_a_detail(rest: str) -> bool:
    """`Day phone` and `(text is best)` mean nothing apart from their number."""
    is_aside = rest.startswith("(") or rest[:1].islower()
    return mentions(rest, "contact-labels") or (is_aside and not _PRONOUNS.fullmatch(rest))


def _without_details(piece: str, contact: Contact) -> tuple[Contact, str]:
    """Move an e-mail address, links and a phone number to the contact; return what is left."""
    if (email := EMAIL.search(piece)) and contact.email in ("", email[0]):
        contact, piece = contact.replace(email=email[0]), piece.replace(email[0], "")
    for link in () if EMAIL.search(piece) else LINK.findall(piece):
        links = dict.fromkeys((*contact.links, link.rstrip(".,;)")))
        contact, piece = contact.replace(links=tuple(links)), piece.replace(link.rstrip(".,;)"), "")
    phone = "" if _OTHER_NUMBER.search(piece) else phone_in(piece)
    if phone and contact.phone in ("", phone):
        contact, piece = contact.replace(phone=phone), piece.replace(phone, "")
    rest = " ".join(piece.replace("()", "").split())
    return contact, re.sub(r"\.?(?: [.,;])+$", "", rest).strip(" ,;:–—-")
