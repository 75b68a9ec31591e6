"""Download a posting, within limits on time, size and redirects."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import httpx2

from domain.errors import InputError

MAX_SECONDS = 20.0
MAX_BYTES = 10_000_000
MAX_REDIRECTS = 5

_REMEDY = "Open it in your browser, copy the posting's text into a .txt file and pass that."
_MAY_BE_CLOSED = f"The job may have closed. {_REMEDY}"
_AGENT = "Mozilla/5.0 (compatible; Bulletproof)"


class Page(NamedTuple):
    body: bytes
    charset: str | None
    """As the server declares it."""
    url: str
    """After any redirects."""


class Gone(InputError):
    """The server says that there is no such page."""


def fetch(url: str, name: str, accept: str = "text/html,*/*") -> Page:
    """Errors call the page `name`."""
    # Only a cancellable task bounds the whole exchange, and the caller may be inside an event loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, _fetch(url, name, accept)).result()


async def _fetch(url: str, name: str, accept: str) -> Page:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            return await _follow(url, name, accept)
    except TimeoutError:
        cause = f"it did not arrive within {MAX_SECONDS:g} seconds"
    except _Refused as refusal:
        cause = str(refusal)
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol, ValueError):
        cause = "it is not a valid http or https address"
    except httpx2.HTTPError as error:
        cause = f"the connection failed ({str(error) or type(error).__name__})"
    raise InputError(f"Could not fetch {name}: {cause}.", _REMEDY)


class _Refused(Exception):
    """The server answered, but not with a posting that can be taken."""


async def _follow(url: str, name: str, accept: str) -> Page:
    """Redirects are followed here because the client would read their bodies without limit."""
    headers = {"User-Agent": _AGENT, "Accept": accept}
    async with httpx2.AsyncClient(headers=headers, timeout=None) as client:
        for _ in range(MAX_REDIRECTS + 1):
            async with client.stream("GET", url) as response:
                if response.status_code in (404, 410):
                    raise Gone(f"Could not fetch {name}: {_answered(response)}.", _MAY_BE_CLOSED)
                if response.next_request is None:
                    return Page(await _body(response), response.charset_encoding, url)
                url = str(response.next_request.url)
    raise _Refused(f"it redirects more than {MAX_REDIRECTS} times")


def _answered(response: httpx2.Response) -> str:
    return f"the site answered {response.status_code} {response.reason_phrase}"


async def _body(response: httpx2.Response) -> bytes:
    if not response.is_success:
        raise _Refused(_answered(response))
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > MAX_BYTES:
            raise _Refused(f"it is larger than {MAX_BYTES / 1e6:g} MB")
    return bytes(body)
