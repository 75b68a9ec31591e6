"""A tolerant scanner for job-history files, which look like XML and are not."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from documents.formats.limits import MAX_DEPTH, too_deep

_TAG = re.compile(
    r"""<(/?)([A-Za-z_][\w-]{0,60})((?:\s+[\w:-]+\s?=\s?(?:"[^"<]*"|'[^'<]*'|\w+))*)\s*(/?)>"""
)
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s?=\s?(?:"([^"]*)"|'([^']*)'|(\w+))""")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|#\d{1,6});")
_NEVER_NESTED = ("position", "achievement", "bullet", "degree")


@dataclass
class Element:
    name: str
    attributes: dict[str, str] = field(default_factory=dict)
    content: list["Element | str"] = field(default_factory=list)

    @property
    def children(self) -> list["Element"]:
        return [part for part in self.content if isinstance(part, Element)]

    @property
    def text(self) -> str:
        return "\n".join(part if isinstance(part, str) else part.text for part in self.content)

    def find(self, *names: str) -> Iterator["Element"]:
        """The outermost elements of these names, at any depth."""
        for child in self.children:
            yield from [child] if child.name in names else child.find(*names)


def escape(text: str) -> str:
    """Only what the scanner would take for markup: `R&D` and `<1 hour` stay readable."""
    return re.sub(r"<(?=[A-Za-z_/!?])", "&lt;", _ENTITY.sub(lambda m: f"&amp;{m[0][1:]}", text))


def unescape(text: str) -> str:
    return _ENTITY.sub(lambda match: html.unescape(match[0]), text)


def scan(source: str, name: str) -> Element:
    source = source.replace("<![CDATA[", "").replace("]]>", "")
    closed = {tag[2].lower() for tag in _TAG.finditer(source) if tag[1]}
    stack = [Element("")]
    done = 0
    for tag in _TAG.finditer(source):
        closing, tag_name, empty = tag[1], tag[2].lower(), tag[4]
        if not (tag_name in closed or empty or "_" in tag_name or tag_name in _NEVER_NESTED):
            continue  # The user's own text, such as `List<String>`.
        stack[-1].content.append(source[done : tag.start()])
        done = tag.end()
        names = [element.name for element in stack]
        if tag_name in names and (closing or tag_name in _NEVER_NESTED):
            del stack[len(names) - 1 - names[::-1].index(tag_name) :]
        if not closing:
            attributes = {n.lower(): unescape("".join(v)) for n, *v in _ATTRIBUTE.findall(tag[3])}
            element = Element(tag_name, attributes)
            stack[-1].content.append(element)
            stack += [] if empty else [element]
        if len(stack) > MAX_DEPTH:
            raise too_deep(name)
    stack[-1].content.append(source[done:])
    return stack[0]
