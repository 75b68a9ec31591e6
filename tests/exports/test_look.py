"""Themes, paper, links and the page target."""

import io
import json

import docx
import pdfplumber
import pytest
from pdfminer.high_level import extract_text

from app.delivery import deliver
from app.session import settings_with
from cli.revising import ReviseFlags, revise_run
from cli.terminal import Terminal
from documents.exports import run_files
from documents.exports.layout import lay_out
from documents.exports.paging import best_pdf
from documents.exports.themes import THEMES
from documents.resumes.resume_file import resume_from
from domain.errors import InputError
from domain.fit import Fit, Match
from domain.look import THEME_NAMES, Look
from domain.messages.requests import TailorRequest
from domain.messages.tasks import RunContext
from domain.posting import Posting, Requirement
from domain.resume import Entry, Fact, Line, Link, Section
from runtime.storage.store import RunRecord, RunStore
from tests.exports.samples import POSTING, resume_with, run_over

CODE, TALK = "https://example.org/code_(v2)", "https://example.org/talk"
SUTURES = "Taught suturing to new starters."


def clinics(count):
    return [f"Ran clinic number {n}." for n in range(count)]


def rendered(resume, result=None, **look):
    return run_files(resume, POSTING, result or run_over(resume), Look(**look))


def with_links(resume):
    first, *rest = resume.positions
    links = (Link(text="rota tool", url=CODE), Link(url=TALK))
    return resume.replace(positions=(first.replace(links=links), *rest))


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_a_theme_is_alike_in_both_files_and_reads_in_order(theme):
    made = rendered(resume_with(), theme=theme, paper="a4")
    document = docx.Document(io.BytesIO(made.contents["resume.docx"]))
    with pdfplumber.open(io.BytesIO(made.contents["resume.pdf"])) as pdf:
        page = pdf.pages[0]
        name, section = page.chars[0], document.sections[0]
        assert page.width == pytest.approx(section.page_width.pt, abs=0.1) == 595.3
    assert THEMES[theme].font.replace(" ", "") in name["fontname"]
    assert document.styles["Normal"].font.name == THEMES[theme].word_font
    assert name["size"] == pytest.approx(document.styles["Title"].font.size.pt)

    # This extractor goes by where words are drawn, as many applicant tracking systems do.
    text = " ".join(extract_text(io.BytesIO(made.contents["resume.pdf"])).split())
    order = ["Charge Nurse |" if theme == "compact" else "Birch", "Mar 2020", "Led a ward", "Oak"]
    assert sorted(order, key=text.index) == order
    for suffix in ("pdf", "docx"):
        read = resume_from(made.contents[f"resume.{suffix}"], f"resume.{suffix}")
        assert [p.name for p in read.history] == [p.name for p in resume_with().history]
    assert made.warnings == ()


def test_links_are_live_or_spelt_out_in_every_format():
    made = rendered(with_links(resume_with("Built a rota tool with Socket.io, see www.a.org/b.")))
    spelt = {TALK, "https://example.org/mara", "mailto:mara@example.org", "https://www.a.org/b"}
    with pdfplumber.open(io.BytesIO(made.contents["resume.pdf"])) as pdf:
        assert {link["uri"] for link in pdf.hyperlinks} == {CODE, *spelt}
    paragraphs = docx.Document(io.BytesIO(made.contents["resume.docx"])).paragraphs
    links = {link.url: link.text for each in paragraphs for link in each.hyperlinks}
    assert (set(links), links[CODE]) == ({CODE, *spelt}, "rota tool")
    assert f"[rota tool](<{CODE}>)" in made.contents["resume.md"].decode()
    assert f"rota tool ({CODE})" in made.contents["resume.txt"].decode()
    assert made.warnings == ()


def test_json_fields_that_no_page_prints_are_named_in_the_report():
    basics = {"name": "Mara Quill", "location": {"address": "12 Elm Row", "city": "Dayton"}}
    job = {"name": "Oak", "position": "Aide", "startDate": "2020-03-01", "highlights": ["Fed 9."]}
    resume = resume_from(json.dumps({"basics": basics, "work": [job]}).encode(), "cv.json")
    assert b"Only resume.json has these: 12 Elm Row." in rendered(resume).contents["report.md"]


def test_short_skills_share_a_line_and_a_header_with_bars_is_no_loss():
    skills = tuple(Line(text=text, bullet=True) for text in ("Epic", "Triage", "Wound care"))
    sections = (
        Section(title="Skills", kind="skills", entries=(Entry(title="Ward", lines=skills),)),
        Section(title="Education", entries=(Entry(title="BSN | Lakeview College"),)),
    )
    made = rendered(resume_with().replace(sections=sections))
    assert b"\nWard: Epic, Triage, Wound care\n" in made.contents["resume.txt"]
    assert made.warnings == ()


def test_words_that_are_only_the_end_of_their_address_do_not_pass_for_it():
    doi = Link(text="10.1234/ward.5", url="https://doi.org/10.1234/ward.5")
    made = rendered(resume_with("Published 10.1234/ward.5").replace(links=(doi,)))
    assert all(doi.url.encode() in made.contents[name] for name in ("resume.md", "resume.txt"))


def test_an_address_that_is_no_web_link_is_only_text():
    resume = resume_with().replace(links=(Link(text="Mara", url="file:///C:/cv.doc"),))
    made = rendered(resume)
    with pdfplumber.open(io.BytesIO(made.contents["resume.pdf"])) as pdf:
        assert "file:///C:/cv.doc" in pdf.pages[0].extract_text()
        assert not any("file:" in link["uri"] for link in pdf.hyperlinks)


def test_a_link_or_a_sub_point_that_is_lost_is_named_at_the_top_of_the_report():
    resume = with_links(resume_with("Built a rota tool.", "Ran the ward."))
    first, *rest = resume.positions
    facts = (first.facts[0], Fact(text="Ran the ward.", details=("Nights too",)))
    resume = resume.replace(positions=(first.replace(facts=facts), *rest), prints_context=True)
    result = run_over(resume)
    one, *others = result.positions
    one = one.replace(bullets=one.bullets[1:], left_out=("Built a rota tool.",))
    made = rendered(resume, result.replace(positions=(one, *others)))
    opening = made.contents["report.md"].decode().split("\n## ")[0]
    assert len(made.warnings) == 2
    assert '"Nights too"' in opening
    assert "example.org/code" in opening
    assert CODE.encode() not in made.contents["resume.json"]


@pytest.mark.parametrize("theme", THEME_NAMES)
def test_no_page_has_a_few_stray_lines_or_ends_in_a_heading(theme):
    for count in range(24, 48, 4):
        pdf = best_pdf(lay_out(resume_with(*clinics(count))), theme, "letter", None)
        *full, last = ([line.strip() for line in page.splitlines()] for page in pdf.pages)
        assert not full or len(last) > 6
        for lines in full:
            assert not lines[-1].isupper()
            assert "First Aider" not in lines[-1]
            assert "River Rescue" not in lines[-1]


class Run:
    def __init__(self, folder, resume, look, **changes):
        asked = (Requirement(text="Suturing", priority="required"),)
        posting = Posting(text="Suturing", requirements=asked, keywords=("clinic",))
        request = TailorRequest(
            brief=RunContext(resume=resume, posting=posting, today="2026-01-05")
        )
        record = RunRecord.of("tailor-1", "TailorResume", request, folder / "out", None)
        self.store, self.out = RunStore(folder / "home"), folder / "out"
        raw = json.loads(run_over(resume, **changes).model_dump_json())
        self.state = deliver(self.store, record.replace(look=look), raw)

    def read(self, name):
        return (self.out / name).read_text(encoding="utf-8")


def test_a_target_is_met_by_tightening_before_anything_is_cut(tmp_path):
    run = Run(tmp_path, resume_with(*clinics(33)), Look(pages=1))
    assert (run.state.files.pages, run.state.result.cuts) == (1, ())


def test_the_least_relevant_lines_are_cut_and_named_and_more_pages_bring_them_back(
    tmp_path, monkeypatch
):
    resume = resume_with(*clinics(40), "Ordered linen.", SUTURES)
    hobby = Section(
        title="Interests", kind="interests", entries=(Entry(lines=(Line(text="Chess"),)),)
    )
    run = Run(tmp_path, resume.replace(sections=(*resume.sections, hobby)), Look(pages=1))
    cuts = [cut.text for cut in run.state.result.cuts]
    assert run.state.files.pages == 1
    assert {"Chess", "Ordered linen."} < set(cuts)
    for text in cuts:
        assert text in run.read("report.md").split("\n## ")[0]
        assert text not in run.read("resume.txt") + run.read("resume.json")
    for kept in (SUTURES, "Taught first aid", "Lakeview College", "clinic number 20"):
        assert kept in run.read("resume.txt")

    monkeypatch.setenv("BULLETPROOF_HOME", str(run.store.home))
    revise_run(Terminal(), "tailor-1", ReviseFlags(theme="classic"), None)
    assert run.store.load("tailor-1").look == Look("classic", None, 1)
    revise_run(Terminal(), "tailor-1", ReviseFlags(pages=0), None)
    assert all(text in run.read("resume.txt") for text in cuts)
    assert json.loads(run.read("result.json"))["cuts"] == []
    assert not (run.out / "versions").exists()


def test_evidence_that_only_a_model_saw_is_not_cut(tmp_path):
    match = Match(
        text="Logistics", priority="required", status="MATCHED", evidence=("Ordered linen",)
    )
    fit = Fit(job="", posting=POSTING, score=50, verdict="", requirements=(match,))
    run = Run(tmp_path, resume_with(*clinics(40), "Ordered linen."), Look(pages=1), fit=fit)
    assert run.state.result.cuts
    assert "Ordered linen." in run.read("resume.txt")


def test_a_target_that_cannot_be_met_is_reported_and_costs_no_line(tmp_path):
    resume = resume_with()
    lines = tuple(Line(text=f"Licence {n}") for n in range(70))
    licences = Section(title="Licences", kind="certificates", entries=(Entry(lines=lines),))
    run = Run(tmp_path, resume.replace(sections=(licences,)), Look(pages=1))
    assert run.state.result.cuts == ()
    assert "cannot be cut to 1 page" in run.state.files.warnings[0]


def test_the_look_is_a_setting(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bulletproof.toml").write_text('theme = "classic"\npages = 2\npaper = "a4"')
    assert settings_with().look == Look("classic", "a4", 2)
    assert settings_with(pages=0, theme="compact").look == Look("compact", "a4", None)
    with pytest.raises(InputError, match="theme"):
        settings_with(theme="gothic")
