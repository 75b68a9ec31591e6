"""Find the posting in a web page: its schema.org markup first, then its main content."""

import warnings

from lxml import html

from documents.postings.html_text import parse, text_of
from documents.postings.schema_org import from_json
from domain.posting import Posting

_MENUS_AND_BANNERS = (
    "//nav | //aside | //footer | //dialog | //label | //*[@role='navigation' or @role='banner'"
    " or @role='dialog' or @role='contentinfo' or @role='complementary']"
)
_MAIN = ("//*[contains(@itemtype, 'JobPosting')]", "//main | //*[@role='main']", "//article")
_FEWEST_WORDS = 40


def from_html(markup: str) -> Posting:
    page = parse(markup)
    for script in page.xpath("//script[contains(@type, 'ld+json')]"):
        stated = from_json(script.text or "")
        if stated and len(stated.text.split()) >= _FEWEST_WORDS:
            return stated
        if stated:
            shown = _shown_text(page)
            return stated.replace(text=max(stated.text, shown, key=len))
    return Posting(text=_shown_text(page))


def _shown_text(page: html.HtmlElement) -> str:
    for element in page.xpath(_MENUS_AND_BANNERS):
        if element.getparent() is not None:
            element.drop_tree()
    text = _marked_main(page) or _likely_main(page)
    titles = page.xpath("//head/title")
    headings = (" ".join(h.text_content().split()) for h in page.xpath("//h1") or titles)
    title = next(filter(None, headings), "")
    return text if title in text or not text else f"# {title}\n\n{text}"


def _marked_main(page: html.HtmlElement) -> str | None:
    for path in _MAIN:
        text = max(map(text_of, page.xpath(path)[:20]), key=len, default="")
        if len(text.split()) >= _FEWEST_WORDS:
            return text
    return None


def _likely_main(page: html.HtmlElement) -> str:
    """A page with few links has no menus to remove, and is taken whole."""
    whole = text_of(page)
    if len(page.xpath("//a")) < 10:
        return whole
    with warnings.catch_warnings(action="ignore"):
        import trafilatura

        found = trafilatura.extract(page, output_format="markdown", favor_recall=True) or ""
    return found if len(found) > len(whole) / 3 else whole
