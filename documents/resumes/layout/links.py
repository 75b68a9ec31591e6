"""The addresses behind words and icons."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import unquote

from documents.formats.blocks import Block
from documents.formats.conservation import squashed
from documents.resumes.layout.contact_details import EMAIL, LINK, phone_in
from domain.resume import Link, Resume

_SCHEME = re.compile(r"^(?:mailto:|tel:|https?://)?(?:www\.)?", re.I)


def links_in(blocks: Iterable[Block]) -> tuple[Link, ...]:
    """The links whose address the text does not already spell out."""
    found = (link for block in blocks for link in block.links if not is_spelt_out(link, block.text))
    return tuple(dict.fromkeys(found))


def is_spelt_out(link: Link, text: str) -> bool:
    address = squashed(_SCHEME.sub("", detail_of(link)))
    return (address[-7:] if link.url.startswith("tel:") else address) in squashed(text)


def detail_of(link: Link) -> str:
    """The address as a contact line gives it."""
    if link.url.lower().startswith(("mailto:", "tel:")):
        return unquote(link.url.partition(":")[2].partition("?")[0]).lstrip("/")
    return link.url


def with_addresses_shown(block: Block, is_kept: set[str]) -> Block:
    """On paper, a contact line that says only "LinkedIn" needs the address in its place."""
    text = block.text
    for link in links_in([block]):
        if _misleads(link) or link.text in is_kept:
            continue
        label = rf"(?:^|(?<=[\t|•·])|(?<=[|•·:,–—-] )){re.escape(link.text)}(?=$| ?[\t|•·,–—-])"
        shown = re.search(label, text) if link.text else None
        start, end = shown.span() if shown else (len(text), len(text))
        text = f"{text[:start]}\t{detail_of(link)}\t{text[end:]}"
    return replace(block, text=text.strip("\t"))


def with_other_links(resume: Resume, blocks: Iterable[Block]) -> Resume:
    """Every link that has no place yet is kept for the resume as a whole."""
    placed = set(resume.all_links)
    contact = resume.contact.model_dump_json()
    others = [
        link for link in links_in(blocks) if link not in placed and not is_spelt_out(link, contact)
    ]
    kept = tuple(link for link in others if not _misleads(link))
    return resume.replace(links=kept, doubts=(*resume.doubts, *_about_misleading(others)))


def without_link_words(block: Block, resume: Resume) -> str:
    """The text less the words that gave way to their address in the contact details."""
    text = block.text
    for link in block.links:
        if detail_of(link) in (resume.contact.email, resume.contact.phone, *resume.contact.links):
            text = text.replace(link.text, "", 1)
    return text


def with_links_placed(resume: Resume, links: Iterable[Link]) -> Resume:
    """Each link goes to the first position or entry that holds its words."""
    unplaced = dict.fromkeys(links)

    def taken(texts: Iterable[str]) -> tuple[Link, ...]:
        text, first = "\n".join(texts), {link.text: link for link in reversed(unplaced)}
        found = tuple(link for link in unplaced if link.text in text and link is first[link.text])
        for link in found:
            del unplaced[link]
        return found

    positions = tuple(p.replace(links=p.links + taken([p.evidence])) for p in resume.positions)
    sections = tuple(
        s.replace(entries=tuple(e.replace(links=e.links + taken(e.texts)) for e in s.entries))
        for s in resume.sections
    )
    return resume.replace(positions=positions, sections=sections, links=(*resume.links, *unplaced))


def _is_address(text: str) -> bool:
    return bool(EMAIL.fullmatch(text) or LINK.fullmatch(text) or phone_in(text) == text != "")


def _misleads(link: Link) -> bool:
    """Templates often keep their own address behind the one that the user typed."""
    typed = squashed(_SCHEME.sub("", link.text))
    target = squashed(_SCHEME.sub("", unquote(link.url)))
    is_site = bool(LINK.fullmatch(link.text))
    return _is_address(link.text) and not (target.startswith(typed) if is_site else typed in target)


def _about_misleading(links: Iterable[Link]) -> Iterator[str]:
    for link in filter(_misleads, links):
        yield f'"{link.text}" links to {link.url}. The words were kept, and the link left out.'
