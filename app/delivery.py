"""Writing a finished run's files, and storing its result. This needs no server."""

import json
import threading
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from pydantic import JsonValue
from pydantic_core import to_json

from app.source_docx import source_docx
from app.starting import check_folder
from app.state import Result, RunState, finished_run, result_of
from documents.output_folder import (
    ANALYSIS_FILES,
    COMPARISON_FILES,
    EXTRACTION_FILES,
    RUN_FILES,
    OutputFolder,
    Rendered,
)
from documents.resumes.second_reader.merging import with_markup
from domain.analysis import Analysis
from domain.comparison import Comparison
from domain.extraction import ExtractResult
from domain.letter import Letter
from domain.messages.requests import FitResult, Request
from domain.messages.tasks import RunContext
from domain.result import TailorResult
from domain.revision import with_attested
from matching.fit import ranked
from runtime.settings import Settings
from runtime.storage.store import RunRecord, RunStore

AnyResult = TypeVar("AnyResult", bound=Result)

FILES = {
    "TailorResume": RUN_FILES,
    "AnalyzeResume": ANALYSIS_FILES,
    "Extract": EXTRACTION_FILES,
    "Compare": COMPARISON_FILES,
}


def deliver(
    store: RunStore, record: RunRecord, raw: JsonValue, out: Path | None = None
) -> RunState:
    """Files that were delivered before are left alone, unless `out` asks for them again."""
    # Another command may have delivered it since this one began, and the user revised it.
    if (stored := store.load(record.run_id)) and stored.result is not None:
        record, raw = stored, stored.result
    result = result_of(record, raw)
    wanted = not record.delivered or out is not None or not record.out.exists()
    record = record.replace(out=out.absolute()) if out else record
    files = None
    if wanted and record.workflow in FILES and result.status != "cancelled":
        result = cut_to_fit(record, result)
        files = OutputFolder(record.out, store.home).write(render(store, record, result))
        record = record.replace(warnings=files.warnings)
    elif isinstance(result, FitResult) and record.out_was_named and not record.delivered:
        # The command that was given the folder may have ended long ago, as with the paste writer.
        fits = Rendered({"fit.json": to_json(ranked(result.fits), indent=2)})
        files = OutputFolder(record.out, store.home).write(fits)
    store.save(record := record.finished(result, result.status))
    return RunState.ended(record, files)


def deliver_stored(settings: Settings, run_id: str, out: Path | None = None) -> RunState | None:
    """None for a run with no stored result, and for a batch, which collects from the server."""
    state = finished_run(settings, run_id)
    if state is None or state.result is None or state.record.is_batch:
        return None
    check_delivery(settings, state.record, out)
    return deliver(RunStore(settings.home), state.record, state.record.result, out)


def check_delivery(settings: Settings, record: RunRecord, out: Path | None) -> None:
    names = FILES.get(record.workflow, ()) if out or not record.delivered else ()
    check_folder(settings, out or record.out, names, record.resume_path or "")


def cut_to_fit(record: RunRecord, result: AnyResult) -> AnyResult:
    """With the lines named that must go for the run's page target."""
    from documents.exports import fewest_cuts
    from tailoring.page_cuts import cutting_order

    if isinstance(result, Comparison):
        return result.model_copy(update={"workflow": cut_to_fit(record, result.workflow)})
    if not isinstance(result, TailorResult):
        return result
    context = final_context(record, result)
    order = partial(cutting_order, result, context)
    cuts = fewest_cuts(context.resume, result, record.look, order)
    return result.model_copy(update={"cuts": cuts})


def render(store: RunStore, record: RunRecord, result: Result) -> Rendered:
    from documents.exports import analysis_files, run_files

    if isinstance(result, TailorResult):
        context = final_context(record, result)
        source = source_docx(store, record)
        return run_files(
            context.resume, context.posting, result, record.look, source, letters_of(record)
        )
    if isinstance(result, Analysis):
        resume = Request.model_validate(record.request).brief.resume
        marked = with_markup(resume, result.markup) if result.markup else resume
        return analysis_files(marked, result)
    whole = f"{result.model_dump_json(indent=2)}\n".encode()
    if isinstance(result, Comparison):
        run = render(store, record, result.workflow)
        return replace(run, contents={**run.contents, "comparison.json": whole})
    assert isinstance(result, ExtractResult)
    if result.error:
        return Rendered({"result.json": whole}, stale=("data.json",))
    data = f"{json.dumps(result.data, indent=2, ensure_ascii=False)}\n".encode()
    return Rendered({"data.json": data, "result.json": whole})


def letters_of(record: RunRecord) -> tuple[Letter, ...]:
    """As the resume now bears them out. The last is the one in the run's files."""
    if not record.letters:
        return ()
    from tailoring.letter_edits import borne_out

    resume = final_context(record, TailorResult.model_validate(record.result)).resume
    return tuple(borne_out(letter, resume) for letter in record.letters)


def final_context(record: RunRecord, result: TailorResult) -> RunContext:
    """What the run worked from, after mark-up, decisions, reading the posting and revisions."""
    given = Request.model_validate(record.request).brief
    resume = with_markup(given.resume, result.markup) if result.markup else given.resume
    return given.replace(
        resume=with_attested(resume, record.attested),
        posting=result.fit.posting if result.fit else given.posting,
        limits=result.limits,
    )


@cache
def warm_up() -> None:
    """Load the exporters in the background, while a run is at work."""
    threading.Thread(target=lambda: import_module("documents.exports").warm_up()).start()
