import contextlib
import gzip
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from app.postings import postings_from
from documents.postings import fetch, read_posting
from domain.errors import InputError
from tests.postings.samples import NURSE

PAGES = {
    "/job": (200, {}, NURSE.encode()),
    "/greek": (200, {"Content-Type": "text/plain; charset=iso-8859-7"}, "Ταμίας".encode("greek")),
    "/moved": (302, {"Location": "/job"}, b""),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/gone": (404, {}, b"gone"),
    "/blank": (200, {}, b""),
    "/large": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 200_000)),
    "/slow": (200, {}, b""),
}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = PAGES[self.path.partition("?")[0]]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        with contextlib.suppress(OSError):
            self.wfile.write(body)
            while self.path == "/slow":
                self.wfile.write(b"a")
                time.sleep(0.05)

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def site():
    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


async def test_a_redirect_is_followed_even_from_inside_an_event_loop(site):
    posting = read_posting(f"{site}/moved")
    assert (posting.source, posting.text) == (f"{site}/moved", NURSE.strip())


def test_a_password_in_the_link_is_neither_kept_nor_shown(site):
    secret = site.replace("://", "://jo:hunter2@")
    assert read_posting(f"{secret}/job?id=7&password=hunter2").source == f"{site}/job?id=7"
    for link in (f"{secret}/gone", secret.replace("hunter2", "x/y#hunter2")):
        with pytest.raises(InputError) as refusal:
            read_posting(link)
        assert "hunter2" not in str(refusal.value)
    assert list(postings_from([f"{site}/job", f"{secret}/gone"])[1]) == [f"{site}/gone"]


def test_the_declared_character_set_is_used(site):
    assert read_posting(f"{site}/greek").text == "Ταμίας"


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/loop", "redirects"), ("/gone", "404"), ("/blank", "empty"), ("/large", "larger than")],
)
def test_a_bad_answer_is_refused_with_the_cause(site, monkeypatch, path, cause):
    monkeypatch.setattr(fetch, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match=cause):
        read_posting(site + path)


def test_a_page_that_never_ends_runs_out_of_time(site, monkeypatch):
    monkeypatch.setattr(fetch, "MAX_SECONDS", 0.3)
    with pytest.raises(InputError, match="did not arrive"):
        read_posting(f"{site}/slow")


def test_a_refused_connection_says_so():
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="connection failed"):
            read_posting(f"http://127.0.0.1:{unlistening.getsockname()[1]}/job")


def test_only_http_is_fetched(site):
    with pytest.raises(InputError, match="http or https"):
        read_posting(site.replace("http", "ftp"))
