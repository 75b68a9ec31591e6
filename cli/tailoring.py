"""Starting a tailoring run, and delivering its result."""

import threading
from collections.abc import Callable
from pathlib import Path

from cli.delivery import Delivery, show_usage
from cli.ending import CommandResult, in_session
from cli.inputs import Source, check_folder, settings_for, source_from
from cli.options import TailorOptions
from cli.plan_view import program
from cli.starting import ready_writer, start
from cli.terminal import Terminal
from documents.output_folder import RUN_FILES, Rendered
from documents.resumes.layout.markup import with_markup
from domain.errors import InputError
from domain.messages.requests import TailorRequest
from domain.messages.step import Provider
from domain.messages.tasks import RunContext
from domain.posting import Posting
from domain.result import TailorResult
from domain.revision import with_attested
from domain.violations import blocking
from runtime.session import Session
from runtime.settings import Settings
from runtime.storage.store import RunRecord


def tailor_resume(
    terminal: Terminal, resume: Path, read_posting: Callable[[], Posting], options: TailorOptions
) -> CommandResult:
    settings = settings_for(options)
    source = source_from(terminal, settings, resume, may_mark_out=settings.writer != "offline")
    require_facts(source)
    posting = read_posting()
    check_folder(settings, options.out, RUN_FILES, resume, posting.source)

    async def work(session: Session) -> CommandResult:
        from cli.following import follow
        from runtime.runs import reserve_run_id

        provider = await ready_writer(session, terminal, detach=options.detach)
        request = request_for(source, posting, settings, provider, options)
        run_id = await reserve_run_id(session, "tailor", posting.title)
        record = await start(session, "TailorResume", request, run_id, options.out, resume)
        if options.detach:
            terminal.say(f"Started {run_id}. For its files: {program()} attach {run_id}")
            return CommandResult(0, {"run_id": run_id, "status": "running", "writer": provider})
        threading.Thread(target=_warm_up).start()
        return await follow(session, terminal, record, may_ask(terminal, settings))

    return in_session(terminal, settings, work)


def require_facts(source: Source) -> None:
    if not source.unstructured and not any(p.facts for p in source.resume.positions):
        raise InputError(
            f"No position in {source.path} says what was done, so there is nothing to tailor.",
            "Add a line or two under each. `read` shows what was understood.",
        )


def may_ask(terminal: Terminal, settings: Settings) -> bool:
    return settings.on_deadlock == "ask" or (
        terminal.interactive and settings.on_deadlock != "wait"
    )


def request_for(
    source: Source, posting: Posting, settings: Settings, provider: Provider, options: TailorOptions
) -> TailorRequest:
    return TailorRequest(
        brief=source.brief(settings, provider).replace(posting=posting),
        writing=settings.writing(provider),
        preferences=settings.preferences,
        unstructured=source.unstructured,
        review_plan=options.review_plan,
        on_deadlock="recommended" if settings.on_deadlock == "recommended" else "wait",
        on_exhausted=settings.on_exhausted,
    )


def _warm_up() -> None:
    from documents.exports import warm_up

    warm_up()


def final_brief(record: RunRecord, result: TailorResult) -> RunContext:
    """What the run worked from, after mark-up, decisions, reading the posting and revisions."""
    brief = TailorRequest.model_validate(record.request).brief
    resume = with_markup(brief.resume, result.markup) if result.markup else brief.resume
    return brief.replace(
        resume=with_attested(resume, record.attested),
        posting=result.fit.posting if result.fit else brief.posting,
        limits=result.limits,
    )


def render(record: RunRecord, result: TailorResult) -> Rendered:
    from documents.exports import run_files

    brief = final_brief(record, result)
    return run_files(brief.resume, brief.posting, result)


def show(terminal: Terminal, result: TailorResult) -> None:
    if (deadlock := result.deadlock) and deadlock.chosen:
        taken = deadlock.options[deadlock.chosen - 1]
        terminal.say(
            f"{deadlock.verdict}.\nTook option {taken.number}. {taken.description}", "yellow"
        )
    if result.plan:
        terminal.table(_reconciliation(result), "Reconciliation")
    for note in (*result.notes, *(f"{p.id}: {note}" for p in result.positions for note in p.notes)):
        terminal.say(note, "dim")
    if (fit := result.fit) and fit.score is not None:
        gaps = f" Gaps: {', '.join(fit.missing_keywords)}." if fit.missing_keywords else ""
        terminal.say(f"Fit {fit.score}/100: {fit.verdict}.{gaps}")
        for stop in fit.hard_stops:
            terminal.say(f"HARD STOP  {stop}", "red")
    show_usage(terminal, result.usage)
    show_verdict(terminal, result)


def show_verdict(terminal: Terminal, result: TailorResult) -> None:
    if result.status == "compliant":
        terminal.say("compliant: every rule is met.", "bold green")
        return
    terminal.say(
        "needs_review: the truth rules are met, but these form rules are not.", "bold yellow"
    )
    for place, violation in result.misses():
        if blocking([violation]):
            terminal.say(f"  {place}  {violation}", "yellow")
    terminal.say(f"To mend a line: {program()} revise {result.run_id}")


def _reconciliation(result: TailorResult) -> list[tuple[str, ...]]:
    assert result.plan is not None
    rows = [("ID", "Position", "Bullets (plan)", "Words (plan)", "Drafts", "Facts left out")]
    for row, own in zip(result.plan.rows, result.positions, strict=True):
        name = ", ".join(filter(None, (own.title, own.company)))
        bullets, words = f"{len(own.bullets)} ({row.bullets})", f"{own.words} ({row.words})"
        rows.append((own.id, name, bullets, words, str(own.drafts), str(len(own.left_out))))
    bullets = f"{sum(len(p.bullets) for p in result.positions)} ({result.plan.bullets})"
    words = f"{sum(p.words for p in result.positions)} ({result.plan.words})"
    budget = f"Total (budget {result.limits.min_words}-{result.limits.max_words} words)"
    return [*rows, ("", budget, bullets, words, "", "")]


DELIVERY = Delivery(TailorResult, show, render, RUN_FILES)
