"""Starting an analysis, and delivering it."""

from pathlib import Path

from cli.analysis_view import show_analysis
from cli.delivery import Delivery, show_usage
from cli.ending import CommandResult, in_session
from cli.inputs import check_folder, settings_for, source_from
from cli.options import WriterOptions
from cli.starting import ready_writer, start
from cli.terminal import Terminal
from documents.output_folder import ANALYSIS_FILES, Rendered
from documents.resumes.layout.markup import with_markup
from domain.analysis import Analysis
from domain.messages.requests import Request
from runtime.session import Session
from runtime.storage.store import RunRecord


def analyze_resume(terminal: Terminal, resume: Path, options: WriterOptions) -> CommandResult:
    settings = settings_for(options)
    source = source_from(terminal, settings, resume, may_mark_out=settings.writer != "offline")
    check_folder(settings, options.out, ANALYSIS_FILES, resume)

    async def work(session: Session) -> CommandResult:
        from cli.following import follow
        from runtime.runs import reserve_run_id

        provider = await ready_writer(session, terminal)
        request = Request(
            brief=source.brief(settings, provider),
            writing=settings.writing(provider),
            unstructured=source.unstructured,
        )
        run_id = await reserve_run_id(session, "analyze")
        record = await start(session, "AnalyzeResume", request, run_id, options.out, resume)
        return await follow(session, terminal, record, ask=False)

    return in_session(terminal, settings, work)


def _render(record: RunRecord, analysis: Analysis) -> Rendered:
    from documents.exports import analysis_files

    resume = Request.model_validate(record.request).brief.resume
    if analysis.markup:
        resume = with_markup(resume, analysis.markup)
    return analysis_files(resume, analysis)


def _show(terminal: Terminal, analysis: Analysis) -> None:
    show_analysis(terminal, analysis)
    show_usage(terminal, analysis.usage)


DELIVERY = Delivery(Analysis, _show, _render, ANALYSIS_FILES)
