"""Markdown as its page shows it: less comments, struck or hidden text and settings."""

import re

from documents.formats.blocks import one_line
from domain.resume import LeftOut

_COMMENT = re.compile(r"^\[(?://|comment)\]: *(?:#|<>) *[(\"](?P<text>.*)[)\"] *$", re.M)
_STRUCK = re.compile(
    r"(?:(?<!~)~~(?=[^\s~])|<(?:s|del|strike)>)(?P<text>[^\n]{1,1000}?(?:\n[^\n]{1,1000}?){0,3}?)"
    r"(?:(?<=[^\s~])~~(?!~)|</(?:s|del|strike)>) ?"
)
_HIDDEN = re.compile(
    r"<(span|div|p|font)\b[^<>]{0,200}?(?:\shidden\b|display: ?none|visibility: ?hidden"
    r"|font-size: ?[0-2](?:p[xt])?[;\"']"
    r"|(?<!-)color[:=] ?[\"']?(?:white|transparent|#fff(?:fff)?)\b)"
    r"(?![^<>]*background)[^<>]{0,200}>(?P<text>.{0,3000}?)</\1>",
    re.I | re.S,
)
_FRONT_MATTER = re.compile(r"\A\s*---\n(?=\w+:)((?:(?:[a-z][\w-]*:|[ -]).*\n|\n){1,60}?)---\n")
_SHOWN_SETTING = re.compile(
    r"^[ -]*(?:name|author|text|e-?mail|phone|location|address|website|headline|summary): *(\S.*)",
    re.M,
)
_LINK_DEFINITION = re.compile(
    r"^ {0,3}\[([^\[\]\n]{1,80})\]: *<?((?:https?|mailto):[^\s>]+).*\n?", re.M
)
_REFERENCE = re.compile(r"\[([^\[\]\n]{1,200})\](?:\[([^\[\]\n]{0,80})\])?(?![(:])")


def as_rendered(markdown: str) -> tuple[str, list[LeftOut]]:
    """The Markdown without what is commented out, struck out or hidden, and those parts."""
    text, comments = split_comments(markdown)
    left_out = [LeftOut(text=comment, reason="comment") for comment in comments]
    left_out += [LeftOut(text=part, reason="comment") for part in _parts(_COMMENT, text)]
    left_out += [LeftOut(text=part, reason="struck") for part in _parts(_STRUCK, text)]
    left_out += [LeftOut(text=part, reason="hidden") for part in _parts(_HIDDEN, text)]
    if front := _FRONT_MATTER.match(text):  # Resume generators print the name from here.
        shown = "".join(value.strip(' "') + "\n" for value in _SHOWN_SETTING.findall(front[1]))
        left_out.append(LeftOut(text=one_line(_SHOWN_SETTING.sub("", front[1])), reason="margin"))
        text = shown + text[front.end() :]
    text = _with_links_inline(text)
    for pattern in (_COMMENT, _STRUCK, _HIDDEN):
        text = pattern.sub("\0", text)
    # A line that was left out whole leaves neither its bullet nor a gap in the list.
    return re.sub(r"(?m)^[-*+#> \t]*\0[\0 \t]*$\n?|\0", "", text), left_out


def _parts(pattern: re.Pattern[str], text: str) -> list[str]:
    return [one_line(match["text"]) for match in pattern.finditer(text)]


def _with_links_inline(text: str) -> str:
    addresses = {name.lower(): url for name, url in _LINK_DEFINITION.findall(text)}

    def inline(link: re.Match[str]) -> str:
        url = addresses.get((link[2] or link[1]).lower())
        return f"[{link[1]}]({url})" if url else link[0]

    return _REFERENCE.sub(inline, _LINK_DEFINITION.sub("", text))


def split_comments(text: str) -> tuple[str, list[str]]:
    """The text without its `<!-- comments -->`, and what they say."""
    first, *others = text.split("<!--")
    parts = [other.partition("-->") for other in others]
    kept = (after if closed else f"<!--{inside}" for inside, closed, after in parts)
    comments = (one_line(inside) for inside, closed, _ in parts if closed)
    return first + "".join(kept), list(filter(None, comments))
