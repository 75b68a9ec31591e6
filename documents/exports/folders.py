"""Which files a run writes. They are made in memory, so that all are written or none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from documents.exports.analysis_report import HISTORY, analysis_report
from documents.exports.audit import audit_report
from documents.exports.layout import lay_out
from documents.exports.letter_files import letter_blocks, letter_files
from documents.exports.losses import losses, resume_to_send
from documents.exports.report_blocks import Report
from documents.exports.report_html import report_html
from documents.exports.report_markdown import report_markdown
from documents.exports.resume_files import resume_files
from documents.exports.your_layout import your_layout
from documents.output_folder import LETTER_FILES, YOUR_LAYOUT, Rendered
from documents.resumes import write_history
from domain.analysis import Analysis
from domain.letter import Letter
from domain.look import Look
from domain.posting import Posting
from domain.result import TailorResult
from domain.resume import Contact, Resume
from language.counting import counted

_DEFAULT_LOOK = Look()


def run_files(
    resume: Resume,
    posting: Posting,
    result: TailorResult,
    look: Look = _DEFAULT_LOOK,
    source_docx: bytes | None = None,
    letters: Sequence[Letter] = (),
) -> Rendered:
    """The tailored resume and its audit. `resume` is the original, and `source_docx` its file.

    The last of `letters` gets the files, and the report has them all.
    """
    tailored = resume_to_send(resume, result)
    made = resume_files(tailored, look)
    own = your_layout(source_docx, resume, result) if source_docx else Rendered({}, (YOUR_LAYOUT,))
    letter = letter_files(letters[-1], tailored, posting, look) if letters else Rendered({})
    warnings = (
        *losses(resume, result, lay_out(tailored)),
        *_about_cuts(result, made.pages),
        *made.warnings,
        *own.warnings,
        *letter.warnings,
    )
    report = audit_report(resume, result, posting, made.pages, warnings)
    if blocks := [block for each in reversed(letters) for block in letter_blocks(each)]:
        report = replace(report, parts={"Letters": blocks, **report.parts})
    contents = {
        **made.contents,
        **own.contents,
        **letter.contents,
        **_report_files("report", report),
        "job.txt": _text_file(posting.text),
        "result.json": _text_file(result.model_dump_json(indent=2)),
    }
    stale = made.stale + own.stale + letter.stale
    return Rendered(contents, stale, made.pages, warnings, () if letters else LETTER_FILES)


def analysis_files(resume: Resume, analysis: Analysis) -> Rendered:
    contents = {
        **_report_files("analysis", analysis_report(resume, analysis)),
        "analysis.json": _text_file(analysis.model_dump_json(indent=2)),
        HISTORY: _text_file(write_history(resume)),
    }
    return Rendered(contents)


def warm_up() -> None:
    """Load the fonts, styles and templates now, so that a later export need not wait for them."""
    resume_files(Resume(contact=Contact(name="Name")), _DEFAULT_LOOK)
    report_html(Report("", (), {}))


def _about_cuts(result: TailorResult, pages: int | None) -> Iterator[str]:
    if result.cuts and pages:
        yield (
            f"To fit {counted(pages, 'page')}, {counted(len(result.cuts), 'line')} had to go. "
            "The report names each, and its counts are from before the cuts. "
            f"`revise RUN --pages {pages + 1}` makes room."
        )


def _report_files(stem: str, report: Report) -> dict[str, bytes]:
    return {
        f"{stem}.md": _text_file(report_markdown(report)),
        f"{stem}.html": _text_file(report_html(report)),
    }


def _text_file(text: str) -> bytes:
    return (text if text.endswith("\n") else f"{text}\n").encode()
