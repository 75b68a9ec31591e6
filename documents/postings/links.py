"""What a link to a posting leads to: a job board's JSON where there is one, else the page."""

import re
from urllib.parse import parse_qs, urlsplit

from documents.postings.boards import Listing, listing_at
from documents.postings.fetch import Gone, fetch
from documents.postings.refusals import closed
from domain.errors import InputError
from domain.posting import Posting

_EMBEDDED_BOARD = re.compile(rb"greenhouse\.io/embed/job_(?:board|app)[\w/]*\?for=([\w-]+)")


def follow_link(url: str, name: str) -> Posting | tuple[bytes, str | None]:
    """A board's posting, or a page's body and character set. Errors call the link `name`."""
    if posting := _from_board(listing_at(url), name):
        return posting
    page = fetch(url, name)
    if listing_at(url) and "error" in parse_qs(urlsplit(page.url).query):
        raise closed(name, "the board sends its link to the list of open jobs")
    return _from_board(_embedded(url, page.body), name) or (page.body, page.charset)


def _from_board(listing: Listing | None, name: str) -> Posting | None:
    """None if the board's JSON is out of order, for its page may still be readable."""
    if listing is None:
        return None
    try:
        posting = listing.posting(fetch(listing.address, name, "application/json").body)
    except Gone:
        posting = None
    except (InputError, ValueError):
        return None
    if posting is None:
        raise closed(name, "the board no longer lists it")
    return posting


def _embedded(url: str, page: bytes) -> Listing | None:
    """An employer's own page may hold only a script that loads the job from Greenhouse."""
    job, board = parse_qs(urlsplit(url).query).get("gh_jid"), _EMBEDDED_BOARD.search(page)
    if job and board:
        return listing_at(f"https://boards.greenhouse.io/{board[1].decode()}/jobs/{job[0]}")
    return None
