"""Which files a run writes. They are made in memory, so that all are written or none."""

import json
from dataclasses import replace

from documents.exports.analysis_report import HISTORY, analysis_report
from documents.exports.audit import audit_report
from documents.exports.report_blocks import Report
from documents.exports.report_html import report_html
from documents.exports.report_markdown import report_markdown
from documents.exports.resume_files import resume_files
from documents.output_folder import Rendered
from documents.resumes import to_json_resume, write_history
from domain.analysis import Analysis
from domain.posting import Posting
from domain.result import TailorResult
from domain.resume import Contact, Resume


def run_files(resume: Resume, posting: Posting, result: TailorResult) -> Rendered:
    """The tailored resume and its audit. `resume` is the original."""
    tailored = result.applied_to(resume)
    made = resume_files(tailored, [position.heading for position in resume.positions])
    json_resume = json.dumps(to_json_resume(tailored), indent=2, ensure_ascii=False)
    report = audit_report(resume, result, posting, made.pages, made.warnings)
    contents = {
        **made.contents,
        "resume.json": _text_file(json_resume),
        **_report_files("report", report),
        "job.txt": _text_file(posting.text),
        "result.json": _text_file(result.model_dump_json(indent=2)),
    }
    return replace(made, contents=contents)


def analysis_files(resume: Resume, analysis: Analysis) -> Rendered:
    contents = {
        **_report_files("analysis", analysis_report(resume, analysis)),
        "analysis.json": _text_file(analysis.model_dump_json(indent=2)),
        HISTORY: _text_file(write_history(resume)),
    }
    return Rendered(contents)


def warm_up() -> None:
    """Load the fonts, styles and templates now, so that a later export need not wait for them."""
    resume_files(Resume(contact=Contact(name="Name")))
    report_html(Report("", (), {}))


def _report_files(stem: str, report: Report) -> dict[str, bytes]:
    return {
        f"{stem}.md": _text_file(report_markdown(report)),
        f"{stem}.html": _text_file(report_html(report)),
    }


def _text_file(text: str) -> bytes:
    return (text if text.endswith("\n") else f"{text}\n").encode()
