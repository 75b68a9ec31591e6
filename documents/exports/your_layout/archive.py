"""The user's DOCX as a set of parts, less those that nobody means to send."""

import posixpath
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from documents.formats.docx.package import Package
from documents.formats.docx.styles import attribute, tag_of

# A thumbnail pictures the old first page, and custom XML can hold a copy of the old text.
_NOT_SENT = (
    "comments", "commentsExtended", "commentsIds", "commentsExtensible", "people", "documenttasks",
    "thumbnail", "customXml", "custom-properties", "glossaryDocument", "attachedTemplate",
)  # fmt: skip
_ONLY_IF_USED = ("hyperlink", "header", "footer", "image")
_SETTINGS_NOT_SENT = ("trackRevisions", "attachedTemplate", "docVars", "mailMerge")
_PROPERTIES_NOT_SENT = (
    "title", "subject", "keywords", "description", "category", "creator", "lastModifiedBy",
    "TitlesOfParts", "HeadingPairs", "Company", "Manager",
)  # fmt: skip
_TYPES = "[Content_Types].xml"


class Archive:
    def __init__(self, archive: ZipFile, name: str) -> None:
        self.package, self._archive = Package(archive, name), archive
        self.main = f"word/{self.package.main}"
        self._opened = {self.main: self.package.body}

    def part(self, path: str) -> Element | None:
        """Changes to it are saved. `path` is from the root."""
        if path not in self._opened and (root := self.package.part(f"/{path}")) is not None:
            self._opened[path] = root
        return self._opened.get(path)

    def shown_margins(self) -> list[str]:
        """The paths of the headers and footers that Word shows. The others are taken out."""
        shown = {each for kind in ("header", "footer") for each, _ in self.package.margins(kind)}
        targets = self.package.targets(self.package.main)
        for reference in list(self.package.body.iter("{*}headerReference", "{*}footerReference")):
            if targets.get(attribute(reference, "id")) not in shown:
                detach(reference)
        return sorted(_resolved(self.main, member) for member in shown)

    def relate(self, path: str, url: str) -> tuple[str, str] | None:
        """The attribute with which a hyperlink in that part leads to `url`."""
        if (relations := self.part(_relations_of(path))) is None:
            return None
        kind = next((each.get("Type", "") for each in relations if _is_words_own(each)), "")
        namespace = kind.rpartition("/")[0]
        known = (each for each in relations if each.get("Target") == url)
        if (relation := next(known, None)) is None and namespace:
            values = {"Type": f"{namespace}/hyperlink", "Target": url, "TargetMode": "External"}
            tag = word_tag(relations, "Relationship")
            relation = etree.SubElement(relations, tag, values, Id=f"link{len(relations)}")
        return None if relation is None else (f"{{{namespace}}}id", attribute(relation, "Id"))

    def saved(self) -> bytes:
        for path, tags in (
            ("word/settings.xml", _SETTINGS_NOT_SENT),
            ("docProps/core.xml", _PROPERTIES_NOT_SENT),
            ("docProps/app.xml", _PROPERTIES_NOT_SENT),
        ):
            for child in self._children(path):
                if tag_of(child) in tags:
                    detach(child)
        sent = {_TYPES, self.main}
        self._follow("", sent)
        self._follow(self.main, sent)
        for override in self._children(_TYPES):
            if override.get("PartName", _TYPES).lstrip("/") not in sent:
                detach(override)
        buffer = BytesIO()
        with ZipFile(buffer, "w", ZIP_DEFLATED) as written:
            for path in dict.fromkeys(p for p in self._archive.namelist() if p in sent):
                written.writestr(path, self._content(path))
        return buffer.getvalue()

    def _follow(self, path: str, sent: set[str]) -> None:
        """Add every part that this one still leads to."""
        sent.add(_relations_of(path))
        root = self._opened.get(path)
        used = root is not None and {value for each in root.iter("*") for value in each.values()}
        for relation in self._children(_relations_of(path)):
            kind = relation.get("Type", "").rpartition("/")[2]
            is_unused = used and kind in _ONLY_IF_USED and relation.get("Id") not in used
            target = _resolved(path, relation.get("Target", ""))
            if kind in _NOT_SENT or is_unused:
                detach(relation)
            elif relation.get("TargetMode") != "External" and target not in sent:
                sent.add(target)
                self._follow(target, sent)

    def _children(self, path: str) -> Iterator[Element]:
        root = self.part(path)
        return iter([] if root is None else root.findall("*"))

    def _content(self, path: str) -> bytes:
        if (root := self._opened.get(path)) is None:
            return self._archive.read(path)
        return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)


def detach(element: Element) -> None:
    if (parent := element.getparent()) is not None:
        parent.remove(element)


def word_tag(beside: Element, name: str) -> str:
    """A tag in the namespace of `beside`. Word has two, the usual and the strict."""
    return f"{beside.tag.rpartition('}')[0]}}}{name}" if isinstance(beside.tag, str) else name


def _is_words_own(relation: Element) -> bool:
    return "/officeDocument/" in relation.get("Type", "")


def _relations_of(path: str) -> str:
    folder, name = posixpath.split(path)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _resolved(source: str, target: str) -> str:
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(source), target)).lstrip("/")
