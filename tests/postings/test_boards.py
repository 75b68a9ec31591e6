"""Each board's JSON, from a loopback server that stands in for its host."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from documents.postings import fetch, links, read_posting
from domain.errors import InputError
from matching.postings import understand

ID = "0a1b2c3d-0000-4000-8000-123456789abc"
OTHER = ID.replace("abc", "def")
BODY = "<h3>Requirements</h3><ul><li>Experience with SQL</li></ul>"
EMBED = '<script src="//boards.greenhouse.io/embed/job_board/js?for=tern">'
WORKDAY = "tern.wd5.myworkdayjobs.com"
ANSWERS = {
    "boards-api.greenhouse.io/v1/boards/tern/jobs/7": {
        "title": "Analyst",
        "location": {"name": "Leeds"},
        "content": BODY.replace("<", "&lt;").replace(">", "&gt;"),
    },
    f"api.lever.co/v0/postings/tern/{ID}": {
        "text": "Analyst",
        "categories": {"location": "Leeds"},
        "description": "<p>We move freight.</p>",
        "lists": [{"text": "Requirements", "content": "<li>Experience with SQL</li>"}],
    },
    "api.ashbyhq.com/posting-api/job-board/tern": {
        "jobs": [
            {"title": "Analyst", "location": "Leeds", "descriptionHtml": BODY, "jobUrl": f"/{ID}"}
        ]
    },
    f"{WORKDAY}/wday/cxs/tern/Careers/job/Leeds/Analyst_R7": {
        "jobPostingInfo": {"title": "Analyst", "location": "Leeds", "jobDescription": BODY}
    },
    "tern.example/jobs?gh_jid=7": EMBED,
    "boards-api.greenhouse.io/v1/boards/tern/jobs/8": ["another", "shape"],
    "boards.greenhouse.io/tern/jobs/8": f"<h1>Analyst</h1><p>Location: Leeds</p>{BODY}",
}


class Hosts(BaseHTTPRequestHandler):
    def do_GET(self):
        answer = ANSWERS.get(self.path[1:])
        self.send_response(200 if answer else 404)
        self.end_headers()
        self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module", autouse=True)
def loopback():
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Hosts) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def rerouted(url, *rest):
            return fetch.fetch(
                f"http://127.0.0.1:{server.server_port}/{url.split('://')[1]}", *rest
            )

        patch.setenv("no_proxy", "127.0.0.1")
        patch.setattr(links, "fetch", rerouted)
        yield
        server.shutdown()


@pytest.mark.parametrize(
    "link",
    [
        "https://job-boards.greenhouse.io/tern/jobs/7?gh_src=mail",
        "https://boards.greenhouse.io/embed/job_app?for=tern&token=7",
        "https://tern.example/jobs?gh_jid=7",
        "https://boards.greenhouse.io/tern/jobs/8",
        f"https://jobs.lever.co/tern/{ID}/apply",
        f"https://jobs.ashbyhq.com/tern/{ID}",
        f"https://{WORKDAY}/en-GB/Careers/job/Leeds/Analyst_R7?source=mail",
    ],
)
def test_a_link_to_a_board_gives_the_posting(link):
    posting = understand(read_posting(link))
    assert (posting.source, posting.title, posting.location) == (link, "Analyst", "Leeds")
    assert [each.text for each in posting.requirements] == ["Experience with SQL"]


@pytest.mark.parametrize(
    "link",
    [
        "https://boards.greenhouse.io/tern/jobs/9",
        f"https://jobs.lever.co/tern/{OTHER}",
        f"https://jobs.ashbyhq.com/tern/{OTHER}",
        f"https://{WORKDAY}/Careers/job/Leeds/Clerk_R9",
    ],
)
def test_a_closed_job_is_refused(link):
    with pytest.raises(InputError, match="no longer available"):
        read_posting(link)
