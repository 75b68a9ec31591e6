"""Starting an analysis, and delivering it."""

from pathlib import Path
from typing import TYPE_CHECKING

from cli.analysis_view import show_analysis
from cli.delivery import Delivery, show_usage
from cli.ending import Ending, in_session
from cli.inputs import settings_for, source_from
from cli.options import WriterOptions
from cli.starting import ready_writer, start
from cli.terminal import Terminal
from documents.resumes.markup import with_markup
from domain.analysis import Analysis
from domain.requests import Request
from runtime.session import Session
from runtime.store import RunRecord, new_run_id

if TYPE_CHECKING:
    from documents.exports import Exported


def analyze_resume(terminal: Terminal, resume: Path, options: WriterOptions) -> Ending:
    settings = settings_for(options)
    source = source_from(terminal, resume, may_mark_out=settings.writer != "offline")

    async def work(session: Session) -> Ending:
        from cli.following import follow

        provider = await ready_writer(session, terminal)
        request = Request(
            brief=source.brief(settings, provider),
            writing=settings.writing(provider),
            unstructured=source.unstructured,
        )
        record = await start(
            session, "AnalyzeResume", request, new_run_id("analyze"), options.out, resume
        )
        return await follow(session, terminal, record, ask=False)

    return in_session(terminal, settings, work)


def _export(record: RunRecord, analysis: Analysis) -> "Exported":
    from documents.exports import export_analysis

    resume = Request.model_validate(record.request).brief.resume
    if analysis.markup:
        resume = with_markup(resume, analysis.markup)
    return export_analysis(resume, analysis, record.out)


def _show(terminal: Terminal, analysis: Analysis) -> None:
    show_analysis(terminal, analysis)
    show_usage(terminal, analysis.usage)


DELIVERY = Delivery(Analysis, _show, _export)
