"""What a Markdown posting carries besides its words."""

import html
import re

from documents.formats.criteria import criteria_lists

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(\w[\w -]*:.*?)\n---[ \t]*\n", re.DOTALL)
_TITLE = re.compile(r"^title:[ \t]*(.+)$", re.MULTILINE | re.IGNORECASE)
_SITE_KEY = re.compile(r"^(?:layout|permalink|slug|draft):", re.MULTILINE)
_LINK = re.compile(r"(!?)\[([^\[\]\n]{0,300})\]\([^()\n]{0,500}\)")
_TAG = re.compile(r"</?(?:a|b|br|div|em|i|img|p|section|span|strong|u)(?:\s[^<>]{0,500})?/?>")
_TABLE = re.compile(r"(?:^[^\n|\t]*[|\t].*\n){2,}", re.MULTILINE)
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
    text = _TABLE.sub(_criteria, f"{text}\n")
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", text)).strip()


def _criteria(table: re.Match[str]) -> str:
    """A table drawn with bars or tabs. Only one of criteria is rewritten."""
    lines = (re.sub(r"^\s*\||\|\s*$", "", line) for line in table[0].splitlines())
    rows = [[_items(cell) for cell in re.split(r"[|\t]", line)] for line in lines]
    lists = criteria_lists(rows).items()
    sections = ("\n- ".join((f"\n## {kind}", *items)) + "\n" for kind, items in lists)
    return "".join(sections) + "\n" if lists else table[0]


def _items(cell: str) -> list[str]:
    return [item.strip() for item in re.split(r"<br ?/?>|•", cell) if item.strip()]
