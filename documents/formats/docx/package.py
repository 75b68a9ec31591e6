"""The parts of a DOCX file, opened within limits."""

import posixpath
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from documents.formats.docx.styles import attribute
from documents.formats.limits import MAX_UNZIPPED, MB, SAVE_AS, check_length, encrypted, too_large
from domain.errors import InputError

_MOST_XML = 20 * MB
_MOST_TAGS = 300_000
_MOST_MARGINS = 4


class Package:
    def __init__(self, archive: ZipFile, name: str) -> None:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
            raise too_large(name, f"it unzips to more than {MAX_UNZIPPED // MB} MB")
        if any(member.flag_bits & 1 for member in archive.infolist()):
            raise encrypted(name)
        self._archive, self._name = archive, name
        for self.main in ("document.xml", "document2.xml"):
            if (body := self.part(self.main)) is not None:
                self.body = body
                return
        raise InputError(
            f"{name} is not a Word document, but another archive, such as ODT, Pages or ZIP.",
            SAVE_AS,
        )

    def part(self, member: str) -> Element | None:
        """`member` is a path from the `word` folder, or from the root."""
        path = posixpath.normpath(posixpath.join("/word", member)).lstrip("/")
        if path not in self._archive.namelist():
            return None
        with self._archive.open(path) as file:
            xml = file.read(_MOST_XML + 1)
        if len(xml) > _MOST_XML or xml.count(b"<") > _MOST_TAGS:
            excess = f"its XML is over {_MOST_XML // MB} MB or {_MOST_TAGS:,} tags"
            raise too_large(self._name, excess)
        root = etree.fromstring(xml, etree.XMLParser(resolve_entities=False, no_network=True))
        characters = sum(len(text.text or "") for text in root.iter("{*}t"))
        check_length(self._name, characters, lines=sum(1 for _ in root.iter("{*}p", "{*}br")))
        return root

    def targets(self, member: str) -> dict[str, str]:
        """What the relationship ids in a part stand for: other parts, and web addresses."""
        root = self.part(f"_rels/{posixpath.basename(member)}.rels")
        related = root if root is not None else ()
        return {attribute(each, "Id"): attribute(each, "Target") for each in related}

    def margins(self, kind: str) -> Iterator[tuple[str, Element]]:
        """The headers, or the footers, that Word shows. A file may hold others."""
        settings, targets = self.part("settings.xml"), self.targets(self.main)
        members = []
        for reference in self.body.iter(f"{{*}}{kind}Reference"):
            place, switch = {
                "first": (reference.getparent(), "titlePg"),
                "even": (settings, "evenAndOddHeaders"),
            }.get(attribute(reference, "type"), (None, ""))
            if not switch or _is_on(place, switch):
                members.append(targets.get(attribute(reference, "id"), ""))
        for member in list(dict.fromkeys(members))[:_MOST_MARGINS]:
            if (root := self.part(member)) is not None:
                yield member, root


def _is_on(parent: Element | None, name: str) -> bool:
    switch = parent.find(f"{{*}}{name}") if parent is not None else None
    return switch is not None and attribute(switch) not in ("0", "false", "off")
