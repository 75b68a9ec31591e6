import json
from concurrent.futures import ThreadPoolExecutor

import docx
import pdfplumber
import pytest
from hypothesis import given
from hypothesis import strategies as st

from documents.exports import markdown, pdf, run_files, warm_up, word
from documents.exports.layout import lay_out, one_line, paper_for
from documents.exports.themes import design_of
from documents.output_folder import OutputFolder
from documents.resumes import read_resume
from domain.result import TailorResult
from tests.exports.samples import HOSTILE, POSTING, resume_with, run_over

FORMATS = ["md", "txt", "json", "docx", "pdf"]
MARKUP = r'#read("x") **b** <b>c</b> `d` \ &amp; [e](f) $g$ @h ~i~ _j_ -- "k" // l'


def export(resume, folder):
    rendered = run_files(resume, POSTING, run_over(resume))
    return OutputFolder(folder, folder.parent / "home").write(rendered)


def text_in(path):
    """Read with other libraries than the export's own check uses."""
    if path.suffix == ".pdf":
        with pdfplumber.open(path) as document:
            return " ".join(" ".join(page.extract_text() for page in document.pages).split())
    if path.suffix == ".docx":
        return "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    return path.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    exported = export(resume_with(), folder)
    assert (exported.pages, exported.warnings) == (1, ())
    assert set(exported.files) == set(folder.iterdir())
    return folder


def test_a_run_leaves_nine_files(folder):
    others = {"report.md", "report.html", "job.txt", "result.json"}
    assert {path.name for path in folder.iterdir()} == {f"resume.{f}" for f in FORMATS} | others
    assert text_in(folder / "job.txt").strip() == POSTING.text
    assert TailorResult.model_validate_json(text_in(folder / "result.json")) == run_over(
        resume_with()
    )


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_reads_back_as_the_same_history(folder, suffix):
    def history(resume):
        return [
            (p.title, p.company, p.period.label, [f.text for f in p.facts]) for p in resume.history
        ]

    read = read_resume(folder / f"resume.{suffix}")
    assert read.contact.name == "Mara Quill"
    assert history(read) == history(resume_with())


@pytest.mark.parametrize("suffix", FORMATS)
def test_the_new_summary_and_other_sections_go_out_and_private_evidence_does_not(folder, suffix):
    text = text_in(folder / f"resume.{suffix}")
    assert "Charge Nurse who works in Epic." in text
    assert "Lakeview College" in text
    assert "workflow certification" in text
    assert "busy wards" not in text
    assert "Never held a budget" not in text


def test_positions_stand_under_their_own_headings_and_one_without_bullets_is_a_line(folder):
    headings = [
        line for line in text_in(folder / "resume.md").splitlines() if line.startswith("##")
    ]
    assert headings[1:6] == [
        "## Clinical Experience",
        "### Charge Nurse",
        "### Ward Aide | Oak House | Mar 2014 – Aug 2016",
        "## Teaching Experience",
        "### First Aider",
    ]


def test_the_docx_has_real_headings_and_lists_and_no_tables(folder):
    document = docx.Document(folder / "resume.docx")
    styles = {paragraph.text: paragraph.style for paragraph in document.paragraphs}
    assert styles["Education"].name == "Heading 1"
    assert styles["Taught first aid to 40 rowers."].element.pPr.numPr is not None
    assert not document.tables
    assert document.core_properties.author == "Mara Quill"


def test_symbols_are_literal_in_every_file(tmp_path):
    exported = export(resume_with(HOSTILE), tmp_path)
    assert exported.warnings == ()
    for name in ("report.md", "result.json", *(f"resume.{suffix}" for suffix in FORMATS)):
        assert HOSTILE in text_in(tmp_path / name), name


def test_markup_is_never_interpreted(tmp_path):
    assert export(resume_with(MARKUP), tmp_path).warnings == ()
    assert MARKUP in text_in(tmp_path / "resume.pdf")
    assert MARKUP in text_in(tmp_path / "resume.docx")
    assert MARKUP in markdown.shown(text_in(tmp_path / "resume.md"))


@given(st.text(alphabet="\\`*_[]()<>!#&;~|-+=.:1a ", min_size=1).map(one_line).filter(bool))
def test_markdown_shows_any_text_as_typed(text):
    for line in (markdown.literal(text), markdown.heading(text, 3), markdown.item(text)):
        assert markdown.shown(line).strip() == text


def test_a_name_in_several_scripts_is_drawn_or_its_missing_glyphs_are_named(tmp_path):
    name = "Łukasz Nguyễn 李明"
    exported = export(resume_with(name=name), tmp_path)
    with pdfplumber.open(tmp_path / "resume.pdf") as document:
        fonts = {char["text"]: char["fontname"] for char in document.pages[0].chars}
    drawn = "Carlito" not in fonts.get("李", "Carlito")
    assert drawn != any("李" in warning for warning in exported.warnings)
    assert name in text_in(tmp_path / "resume.docx")


def test_glyphs_that_no_font_has_are_named_in_the_warnings_and_the_report(tmp_path, monkeypatch):
    bundled = pdf._fonts(False)
    monkeypatch.setattr(pdf, "_fonts", lambda _: bundled)
    monkeypatch.setattr(pdf, "_without_glyphs", pdf._without_glyphs.__wrapped__)
    (warning,) = export(resume_with(name="Łukasz Nguyễn 李明"), tmp_path).warnings
    assert "明 (U+660E), 李 (U+674E):" in warning
    assert "Ł" not in warning
    assert warning in text_in(tmp_path / "report.md")


def test_control_characters_are_left_out_and_named(tmp_path):
    (warning,) = export(resume_with("Rang the\x07 bell."), tmp_path).warnings
    assert "U+0007" in warning
    assert "Rang the bell." in text_in(tmp_path / "resume.docx")


def test_text_that_a_file_loses_is_reported(tmp_path, monkeypatch):
    other = run_over(resume_with("Cut costs 5%.")).applied_to(resume_with())
    lossy = word.to_docx(lay_out(other), design_of("modern", "letter"))
    monkeypatch.setattr(word, "to_docx", lambda *_: lossy)
    (warning,) = export(resume_with("Cut costs <5%."), tmp_path).warnings
    assert warning == 'resume.docx does not read back as written. Check it at "Cut costs <5%.".'


def test_a_pdf_that_cannot_be_made_does_not_leave_the_last_one_behind(tmp_path, monkeypatch):
    export(resume_with(), tmp_path)
    monkeypatch.setattr(pdf, "_TEMPLATES", tmp_path)
    (tmp_path / "resume.typ").write_text('#panic("no paper")')
    (tmp_path / "glyphs.typ").touch()
    exported = export(resume_with("Opened a second ward."), tmp_path)
    assert exported.pages is None
    assert "no paper" in exported.warnings[0]
    assert not (tmp_path / "resume.pdf").exists()
    assert "Opened a second ward." in text_in(tmp_path / "resume.docx")


def test_a_run_too_long_for_a_line_stays_on_the_page(tmp_path):
    assert export(resume_with("https://example.org/" + "abcdef" * 50), tmp_path).warnings == ()
    with pdfplumber.open(tmp_path / "resume.pdf") as document:
        page = document.pages[0]
        assert max(char["x1"] for char in page.chars) < page.width - 36


@pytest.mark.parametrize(
    ("phone", "paper"),
    [
        ("", "letter"),
        ("+1 555 010 0199", "letter"),
        ("+44 20 7946 0000", "a4"),
        ("07700 900000", "a4"),
    ],
)
def test_the_paper_follows_the_phone_number(phone, paper):
    assert paper_for(resume_with().contact.replace(phone=phone)) == paper


def test_exports_in_several_threads_do_not_mix(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        warming = pool.submit(warm_up)
        list(pool.map(lambda n: export(resume_with(name=f"Person {n}"), tmp_path / n), "ABC"))
    warming.result()
    for letter in "ABC":
        assert text_in(tmp_path / letter / "resume.pdf").startswith(f"Person {letter}")
        assert (
            json.loads(text_in(tmp_path / letter / "resume.json"))["basics"]["name"]
            == f"Person {letter}"
        )
