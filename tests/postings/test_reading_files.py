import html
import io
import json
import quopri
import subprocess
import sys

import docx
import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st

from app.postings import posting_from
from cli.options import or_stdin
from documents.postings import posting_from_text, read_posting
from domain.errors import InputError
from matching.postings import understand
from tests.postings.samples import NURSE, understood
from tests.reading.samples import PLAIN

ITEMS = ["Two years of payroll experience", "Knowledge of QuickBooks & Excel"]
INTRO = "Fern Books keeps the accounts of small shops. " * 6
FRAGMENT = f"<p>{INTRO}</p><h2>Requirements</h2><ul>%s</ul>" % "".join(
    f"<li><p>{html.escape(item)}</p></li>" for item in ITEMS
)
MENU = "".join(f'<a href="/{n}">Python jobs {n}</a> ' for n in range(12))


def read(tmp_path, name, content):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_posting(str(path))


def requirements(posting):
    return [each.text for each in understand(posting).requirements]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_in_any_ordinary_encoding(tmp_path, encoding):
    assert read(tmp_path, "a job.TXT", f"{NURSE}Café".encode(encoding)).text == f"{NURSE}Café"


def test_standard_input_is_read(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(NURSE.encode())))
    posting = posting_from(or_stdin("-"))
    assert (posting.source, posting.text) == ("-", NURSE.strip())


def test_markdown_loses_its_front_matter_and_link_targets(tmp_path):
    text = "---\ntitle: Clerk\nlayout: base\n---\nKnow [Xero](http://x.test) <br> and <1% error"
    assert read(tmp_path, "job.md", text).text == "# Clerk\n\nKnow Xero  and <1% error"


@pytest.mark.parametrize(
    "page",
    [
        FRAGMENT,
        f"<html><nav>{MENU}</nav><main>{FRAGMENT}</main><footer>Must love Java</footer></html>",
        f"<html><body><div class='menu'>{MENU}</div><div>{FRAGMENT}</div></body></html>",
        f"{FRAGMENT}<p style='display: none'>Must know COBOL</p><script>Must know C</script>",
    ],
)
def test_a_page_gives_its_posting_and_nothing_around_it(tmp_path, page):
    assert requirements(read(tmp_path, "job.html", page)) == ITEMS


def test_schema_org_markup_comes_first_and_survives_as_text(tmp_path):
    job = {
        "@type": "JobPosting",
        "title": "Payroll Clerk",
        "description": html.escape(FRAGMENT),
        "hiringOrganization": {"name": "Fern Books"},
        "jobLocation": [{"address": {"addressLocality": "Leeds", "addressCountry": "UK"}}],
        "jobLocationType": "TELECOMMUTE",
        "employmentType": ["FULL_TIME"],
        "baseSalary": {"currency": "GBP", "value": {"value": 14, "unitText": "HOUR"}},
    }
    script = f'<script type="application/ld+json">{json.dumps({"@graph": [job]})}</script>'
    posting = read(tmp_path, "job.html", f"<html>{script}<body>Enable JavaScript</body></html>")
    assert (posting.title, posting.company) == ("Payroll Clerk", "Fern Books")
    assert (posting.location, posting.remote) == ("Leeds, UK", "remote")
    assert (posting.employment_type, posting.salary) == ("full-time", "GBP 14 per hour")
    assert requirements(posting) == ITEMS
    assert understood(posting.text) == understand(posting).replace(source="job.txt")


def test_word_and_pdf_files_are_read(tmp_path):
    document = docx.Document()
    document.add_heading("Payroll Clerk")
    document.add_heading("Requirements", 2)
    for item in ITEMS:
        document.add_paragraph(item, "List Bullet")
    document.save(word := io.BytesIO())
    pdf = typst.compile("\n- ".join(["= Payroll Clerk\n== Requirements", *ITEMS]).encode())
    assert requirements(read(tmp_path, "job.docx", word.getvalue())) == ITEMS
    assert requirements(read(tmp_path, "job.pdf", pdf)) == ITEMS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        (bytes(range(256)) * 4, "binary"),
        ("<html><body><p></p></body></html>", "no text"),
        ("<html><body>You need to enable JavaScript to run this app.</body></html>", "JavaScript"),
        ("<html><div id='root'></div><script src='app.js'></script></html>", "JavaScript"),
        ("<main><p>The job you want is no longer open.</p><h1>Openings</h1></main>", "no longer"),
        ("Sorry, this vacancy has expired. See similar jobs: Cook, Porter.", "no longer"),
        (PLAIN, "looks like a resume"),
        ("Jo Park\njo@x.io | linkedin.com/in/jo\n\nEducation\nBA, 2019-2022", "a resume"),
        (json.dumps({"work": [{"startDate": "2020", "highlights": ["Ran"]}] * 2}), "a resume"),
        ("\\documentclass{article}\nCook wanted", "LaTeX"),
        ("word " * 13_000, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_posting_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, "job.html", content)


def test_a_closed_job_that_is_still_described_is_read(tmp_path):
    assert read(tmp_path, "job.txt", f"No longer accepting applications\n{NURSE}").text


def test_a_page_saved_as_one_file_is_read_as_the_page(tmp_path):
    page = quopri.encodestring(f'<html><main class="job">Café – {FRAGMENT}</main></html>'.encode())
    saved = (
        b"From: <Saved by Blink>\r\nContent-Type: multipart/related;\r\n\tboundary=cut\r\n\r\n--cut"
        b"\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n%s"
        b"\r\n--cut--"
    )
    posting = read(tmp_path, "job.mhtml", saved % page)
    assert posting.text.startswith("Café –")
    assert requirements(posting) == ITEMS


def test_html_source_in_a_text_file_is_read_as_a_page(tmp_path):
    assert requirements(read(tmp_path, "job.txt", f"Payroll Clerk {FRAGMENT}")) == ITEMS


@pytest.mark.parametrize("text", ["Cafe\u0301 cook", "<p>Cafe&#769; cook</p>"])
def test_accents_are_composed(text):
    assert posting_from_text(text, "pasted").text == "Café cook"


def test_a_short_posting_may_ask_for_javascript():
    assert "JavaScript" in understood("Web developer\nWe require JavaScript and CSS.").keywords


def test_a_text_posting_loads_no_html_or_http_library(tmp_path):
    (tmp_path / "job.txt").write_text(NURSE)
    program = (
        "import sys; from documents.postings import read_posting; read_posting(sys.argv[1]);"
        "print({'lxml', 'trafilatura', 'httpx2'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", program, tmp_path / "job.txt"]
    assert subprocess.check_output(command, text=True).strip() == "set()"


PIECES = ["<div>", "</div>", "<li>", "<main>", "<nav>", "<h1>", "{", '"@type": "JobPosting"', "}"]
SCRIPT = '<script type="application/ld+json">'


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*PIECES, SCRIPT, "</script>", "---\n"]) | st.text(max_size=8)))
def test_any_markup_is_read_or_refused(pieces):
    try:
        assert posting_from_text("".join(pieces), "job.html").text
    except InputError as error:
        assert error.remedy  # noqa: PT017


AS_JSON = (
    '{"@type": "JobPosting", "title": "Line Cook", "hiringOrganization": {"name": "Tern Grill"}, '
    '"baseSalary": {"currency": "USD", "minValue": NaN, "maxValue": 24}, '
    '"description": "You will cook on the line. Two years of kitchen experience are required."}'
)


@pytest.mark.parametrize(
    "text",
    [f"```json\n{AS_JSON}\n```\n", f"// exported\n{AS_JSON}", AS_JSON.replace("JobP", "jobp")],
)
def test_json_is_read_as_it_was_copied(text):
    posting = posting_from_text(text, "job.json")
    assert (posting.title, posting.company, posting.salary) == ("Line Cook", "Tern Grill", "USD 24")


def test_markup_in_a_title_is_dropped():
    marked = AS_JSON.replace("Line Cook", "<b>Line Cook</b>")
    assert posting_from_text(marked, "job.json").title == "Line Cook"


def test_broken_json_is_not_taken_for_the_text_of_a_posting():
    with pytest.raises(InputError, match="JSON, but is not valid"):
        posting_from_text(AS_JSON.replace("24}", "24,}"), "job.json")
