"""What a Markdown posting carries besides its words."""

import html
import re

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w -]*:.*?)\n---[ \t]*\n", re.DOTALL)
_TITLE = re.compile(r"^title:[ \t]*(.+)$", re.MULTILINE | re.IGNORECASE)
_SITE_KEY = re.compile(r"^(?:layout|permalink|slug|draft):", re.MULTILINE)
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\([^()\n]{0,500}\)")
_TAG = re.compile(r"</?(?:a|b|br|div|em|i|img|p|section|span|strong|u)(?:\s[^<>]{0,500})?/?>")
_ENTITY = re.compile(r"&#?\w{2,8};")


def front_matter(text: str) -> tuple[str | None, str]:
    """The title that front matter gives, and the text without a web site's settings."""
    block = _FRONT_MATTER.match(text)
    if not block:
        return None, text
    title = _TITLE.search(block[1])
    kept = "" if _SITE_KEY.search(block[1]) else f"{_TITLE.sub('', block[1]).strip()}\n"
    return title[1].strip("\"' ") if title else None, kept + text[block.end() :]


def without_markup(text: str) -> str:
    """Links become their words. Headings, lists and emphasis stay: they show the structure."""
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", text))
