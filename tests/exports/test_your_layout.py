import io
import json

import docx
import pytest
from docx.shared import Pt

from app.delivery import deliver
from app.source_docx import keep_source_docx
from cli.revising import ReviseFlags, revise_run
from cli.terminal import Terminal
from documents.exports.your_layout import your_layout
from documents.output_folder import YOUR_LAYOUT
from documents.resumes.resume_file import resume_from
from domain.messages.requests import TailorRequest
from domain.messages.tasks import RunContext
from domain.result import Bullet, Headline, Summary
from domain.resume import Entry, Fact, Line
from runtime.storage.store import RunRecord, RunStore
from tests.exports import word_files as files
from tests.exports.samples import POSTING, run_over
from tests.exports.word_files import BREAD, FED, MENU, ROTA, WASTE, W, add, everything_in, run
from tests.reading.samples import saved

LESS_WASTE = "Reduced food waste by 18% through daily stock counts."
NEW_SUMMARY = "Cook who cut waste by 18% and feeds 60 guests a night."


def tailored(resume, *bullets, **changes):
    """The first position gets these bullets, each a text and the fact that it rests on."""
    result = run_over(resume, summary=Summary(text=resume.summary))
    first, *rest = result.positions
    if bullets:
        first = first.replace(bullets=tuple(Bullet(text=t, evidence=(f,)) for t, f in bullets))
    return result.replace(positions=(first, *rest), **changes)


class Export:
    def __init__(self, document, change=tailored, correct=lambda resume: resume):
        source = saved(document)
        self.original = correct(resume_from(source, "cv.docx"))
        made = your_layout(source, self.original, change(self.original))
        self.content, self.warnings = made.contents.get(YOUR_LAYOUT), made.warnings
        if self.content:
            self.document = docx.Document(io.BytesIO(self.content))
            self.read = resume_from(self.content, YOUR_LAYOUT)
            self.bullets = [[fact.text for fact in p.facts] for p in self.read.positions]
            self.lines = [each.text for each in self.document.paragraphs]


def with_lines(section, *lines):
    return section.replace(entries=(Entry(lines=tuple(Line(text=line) for line in lines)),))


def every_change(resume):
    skills, education, _ = resume.sections
    return tailored(
        resume,
        (LESS_WASTE, WASTE),
        ("Served the tasting menu to 60 guests a night.", FED),
        headline=Headline(text="Kitchen Manager and Cook"),
        summary=Summary(text=NEW_SUMMARY),
        sections=(education, with_lines(skills, "Office: Ordering, Excel", "Food: Stock, Sauces")),
        order=("Experience", "Education", "Skills"),
    )


@pytest.mark.parametrize(
    "layout", [files.plain, files.in_columns, files.in_rows, files.with_text_box]
)
def test_every_kind_of_change_is_made_and_nothing_that_went_is_left(layout):
    export = Export(layout(), every_change)
    read = export.read
    assert export.warnings == ()
    assert (read.headline, read.summary) == ("Kitchen Manager and Cook", NEW_SUMMARY)
    served = "Served the tasting menu to 60 guests a night."
    assert export.bullets == [[LESS_WASTE, served], [BREAD, ROTA]]
    assert [section.title for section in read.sections] == ["Education", "Skills"]
    assert read.texts_of("skills") == ("Office: Ordering, Excel", "Food: Stock, Sauces")
    assert [(link.text, link.url) for link in read.all_links] == [("tasting menu", MENU)]
    for gone in ("Chess", "Interests", "Pastry", "busy kitchens"):
        assert gone not in everything_in(export.content)


@pytest.mark.parametrize("layout", [files.plain, files.in_columns, files.in_rows])
def test_a_heading_is_replaced_where_it_stands(layout):
    new = {"Experience": "Employment", "Skills": "Key Skills"}
    export = Export(layout(), lambda resume: every_change(resume).replace(headings=new))
    assert export.warnings == ()
    assert set(export.read.headings) == {"Employment", "Education", "Key Skills"}


def test_words_that_stay_keep_their_formatting_and_a_list_keeps_its_closing_gap():
    document = Export(files.plain(), every_change).document

    def bold(words):
        return [r.text for r in files.paragraph_with(document, words).runs if r.bold]

    assert (bold("Reduced"), "".join(bold("Food:"))) == (["18%"], "Food:")
    last = files.paragraph_with(document, "Served")
    assert (last.style.name, last.paragraph_format.space_after) == ("List Bullet", Pt(20))


def test_a_resume_that_did_not_change_keeps_its_body_as_it_was():
    document = files.in_columns()
    assert Export(document).document.element.xml == document.element.xml


def test_a_link_goes_with_its_bullet_even_as_a_field():
    document = files.plain()
    add(files.paragraph_with(document, BREAD), run(" "), *files.field_link("daily", f"{MENU}/b"))

    def change(resume):
        result = tailored(resume, (WASTE, WASTE))
        first, second = result.positions
        return result.replace(positions=(first, second.replace(bullets=second.bullets[::-1])))

    export = Export(document, change)
    assert (export.bullets, export.warnings) == ([[WASTE], [ROTA, f"{BREAD} daily"]], ())
    assert [(link.text, link.url) for link in export.read.all_links] == [("daily", f"{MENU}/b")]
    assert f'{MENU}"' not in everything_in(export.content)


def test_an_answer_about_a_gap_becomes_one_more_bullet():
    answer = "Ran the allergen training for 12 staff."

    def with_answer(resume):
        first, second = resume.positions
        facts = (*first.facts, Fact(text=answer, kind="answer"))
        return resume.replace(positions=(first.replace(facts=facts), second))

    export = Export(files.plain(), correct=with_answer)
    assert export.bullets[0] == [FED, WASTE, ROTA, answer]
    assert files.paragraph_with(export.document, answer).style.name == "List Bullet"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (f"{FED}. {WASTE}. {ROTA}.", f"{LESS_WASTE} {FED}."),
        (f"• {FED}\n• {WASTE}\n• {ROTA}", f"• {LESS_WASTE}\n• {FED}."),
    ],
)
def test_prose_and_lines_broken_by_hand_stay_one_paragraph(typed, expected):
    document = files.plain()
    for words in (WASTE, ROTA):
        document.element.body.remove(files.paragraph_with(document, words)._p)
    paragraph = files.paragraph_with(document, "Fed 60")
    paragraph.text, paragraph.style = typed, "Normal"

    def change(resume):
        fed, waste, _ = (fact.text for fact in resume.positions[0].facts)
        return tailored(resume, (LESS_WASTE, waste), (f"{FED}.", fed))

    export = Export(document, change)
    assert (expected in export.lines, export.warnings) == (True, ())


def test_sub_points_move_with_their_bullet():
    document = files.plain()
    files.paragraph_with(document, WASTE).insert_paragraph_before("With wine", "List Bullet 2")

    def change(resume):
        result = tailored(resume, (WASTE, WASTE), (FED, FED))
        return result.replace(limits=result.limits.replace(rules="natural"))

    lines = Export(document, change).lines
    assert lines[lines.index(WASTE) :][:4] == [
        WASTE,
        FED,
        "With wine",
        "Baker, Crumb House\t2016 - 2019",
    ]


def test_a_headline_and_a_summary_are_added_where_there_were_none():
    document = files.plain()
    for words in ("Head Cook", "Summary", "busy kitchens"):
        document.element.body.remove(files.paragraph_with(document, words)._p)
    export = Export(document, every_change)
    assert export.lines[1::2][:2] == ["Kitchen Manager and Cook", "Summary"]
    assert (export.read.summary, export.warnings) == (NEW_SUMMARY, ())
    assert files.paragraph_with(export.document, NEW_SUMMARY).style.name == "Normal"


def test_a_summary_that_is_dropped_takes_its_heading_along():
    lines = Export(files.plain(), lambda resume: tailored(resume, summary=None)).lines
    assert lines[3] == "Experience"


@pytest.mark.parametrize("in_grid", [False, True])
def test_skills_that_stood_one_to_a_line_or_to_a_cell_still_do(in_grid):
    document, skills = docx.Document(), ["Sauces", "Pastry", "Stock", "Rotas", "C++", "Excel"]
    files.top(document), files.jobs(document)
    document.add_paragraph("Skills", "Heading 1")
    if in_grid:
        rows = document.add_table(2, 3).rows
        places = [cell.paragraphs[0] for row in rows for cell in row.cells]
    else:
        places = [document.add_paragraph() for _ in skills]
    for place, skill in zip(places, skills, strict=True):
        place.text = skill

    def change(resume):
        return tailored(resume, sections=(with_lines(resume.sections[0], "Excel, C++, Stock"),))

    export = Export(document, change)
    lines = [each.text for each in export.document.element.body.xpath(".//w:p") if each.text]
    assert (lines[-4:], export.warnings) == (["Skills", "Excel", "C++", "Stock"], ())


def test_projects_move_and_go_whole():
    document = files.plain()
    document.add_paragraph("Projects", "Heading 1")
    for name, year in (("Soup Van", 2018), ("Night Market", 2019), ("Pop-up Diner", 2020)):
        document.add_paragraph(f"{name}\t{year}", "Heading 2")
        document.add_paragraph(f"Cooked at the {name} for 40 weeks", "List Bullet")

    def change(resume):
        *rest, projects = resume.sections
        return tailored(resume, sections=(*rest, projects.replace(entries=projects.entries[::-2])))

    export = Export(document, change)
    assert export.warnings == ()
    assert export.lines[-5:] == [
        "Projects",
        *("Pop-up Diner\t2020", "Cooked at the Pop-up Diner for 40 weeks"),
        *("Soup Van\t2018", "Cooked at the Soup Van for 40 weeks"),
    ]


def test_comments_revisions_and_hidden_text_are_not_sent():
    document = files.plain()
    bread = files.paragraph_with(document, BREAD)
    document.add_comment(bread.runs, "Is this true?", author="Coach Lee")
    who = f'{W} w:id="7" w:author="Coach Lee"'
    deleted = run(" badly").replace("w:t>", "w:delText>").replace("<w:t ", "<w:delText ")
    add(bread, f"<w:del {who}>{deleted}</w:del>", f"<w:ins {who}>{run(' by hand')}</w:ins>")
    add(bread, run(" vanished", "<w:vanish/>"), run(" crossed", "<w:strike/>"))
    add(document.add_paragraph(style="List Bullet"), run("whitened", '<w:color w:val="FFFFFF"/>'))
    document.sections[0].first_page_header.add_paragraph("unshown")
    document.core_properties.last_modified_by = "Coach Lee"
    export = Export(document)
    assert (export.bullets[1][0], export.lines[-1]) == (f"{BREAD} by hand", "Chess")
    everything = everything_in(export.content)
    for gone in ("Coach Lee", "this true", "badly", "vanished", "crossed", "whitened", "unshown"):
        assert gone not in everything
    assert "thumbnail" not in everything


def without_phone_and_old_job(resume):
    first, _ = resume.positions
    return resume.replace(
        contact=resume.contact.replace(phone="", other=()),
        positions=(first,),
        private=("(555) 010-0199", "Baker", "Crumb House", "Mar 2016 – 2019", BREAD, ROTA),
    )


def test_private_lines_are_taken_out_wherever_they_stand():
    document = files.plain()
    files.paragraph_with(document, "Crumb").text = "Baker, Crumb House\t03/2016 - 2019"
    document.sections[0].footer.add_paragraph("Phone: 555.010.0199")
    export = Export(document, correct=without_phone_and_old_job)
    assert (export.bullets, export.warnings) == ([[FED, WASTE, ROTA]], ())
    assert "jo@example.com | Tulsa, OK" in export.lines
    for gone in ("0199", "Phone", "Crumb", "Baker", "loaves", "03/2016"):
        assert gone not in everything_in(export.content)


def test_the_file_is_not_written_if_a_private_line_may_still_be_in_it():
    def retyped(resume):
        return resume.replace(private=("Baked two hundred loaves",))

    export = Export(files.plain(), correct=retyped)
    assert export.content is None
    assert "marked private could not be taken out" in export.warnings[0]


def test_changes_with_no_safe_place_are_named_and_the_others_are_made():
    document = files.plain()
    files.paragraph_with(document, "Ordering")._p.get_or_add_pPr().append(
        docx.oxml.parse_xml(f"<w:sectPr {W}/>")
    )

    def corrected(resume):
        first, second = resume.positions
        facts = (*first.facts[:2], Fact(text="Typed only in the correction file"))
        return resume.replace(positions=(first.replace(facts=facts), second))

    export = Export(document, every_change, corrected)
    (warning,) = export.warnings
    assert "the order of the sections" in warning
    assert "the bullets of Cook, Aldi" in warning
    assert (export.read.summary, export.bullets[0]) == (NEW_SUMMARY, [FED, WASTE, ROTA])


def test_a_line_that_the_correction_file_dropped_is_reported():
    export = Export(files.plain(), correct=lambda r: r.replace(sections=r.sections[:2]))
    assert '"Fell running"; "Chess"' in export.warnings[0]


def test_it_follows_a_revision_after_the_original_is_gone(tmp_path, monkeypatch):
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path / "home"))
    (path := tmp_path / "cv.docx").write_bytes(source := saved(files.plain()))
    resume, store = resume_from(source, "cv.docx"), RunStore(tmp_path / "home")
    request = TailorRequest(brief=RunContext(resume=resume, posting=POSTING, today="2026-01-05"))
    record = RunRecord.of("tailor-1", "TailorResume", request, tmp_path / "out", path)
    store.save(record)
    keep_source_docx(store, record)
    deliver(store, record, json.loads(tailored(resume).model_dump_json()))
    path.unlink()

    revise_run(Terminal(), "tailor-1", ReviseFlags(line="P1-B3", move=1), None)
    read = resume_from((tmp_path / "out" / YOUR_LAYOUT).read_bytes(), YOUR_LAYOUT)
    assert [fact.text for fact in read.positions[0].facts] == [ROTA, FED, WASTE]
