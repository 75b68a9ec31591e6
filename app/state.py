"""Where a run stands. Looking at a run, following it and deciding for it all return this."""

from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue

from documents.output_folder import Exported
from domain.analysis import Analysis
from domain.batch import WAITING_ITS_TURN, Batch
from domain.comparison import Comparison
from domain.extraction import ExtractResult
from domain.messages.progress import Progress
from domain.messages.requests import FitResult
from domain.result import Status, TailorResult
from matching.fit import ranked
from runtime.settings import Settings
from runtime.storage.store import BATCH, RunRecord, RunStore

__all__ = ["Result", "RunRecord", "RunState", "finished_run", "result_of"]

Result = TailorResult | FitResult | Analysis | ExtractResult | Comparison | Batch
RESULT_TYPES: dict[str, type[Result]] = {
    "TailorResume": TailorResult,
    "AssessFit": FitResult,
    "AnalyzeResume": Analysis,
    "Extract": ExtractResult,
    "Compare": Comparison,
    BATCH: Batch,
}


@dataclass(frozen=True)
class RunState:
    record: RunRecord
    progress: Progress = field(default_factory=Progress)
    result: Result | None = None
    batch: Batch | None = None
    """Where the postings stand, for a batch that has no result yet."""
    files: Exported | None = None
    """Those that were written just now."""
    prompt_file: Path | None = None
    """Where the open prompt was written just now."""
    error: str = ""
    """Why it ended with no result or, if it is still open, why no worker can go on with it."""
    decision_kept: bool = False
    """No worker runs, so the decision that was just sent takes effect when one starts."""

    @staticmethod
    def ended(record: RunRecord, files: Exported | None = None) -> "RunState":
        assert record.status
        result = result_of(record, record.result) if record.result else None
        if isinstance(result, FitResult):
            result = result.replace(fits=tuple(ranked(result.fits)))
        return RunState(record, Progress(status=record.status), result, files=files)

    @property
    def status(self) -> Status:
        return self.progress.status

    @property
    def queued(self) -> bool:
        return self.status == "running" and self.progress.stage == WAITING_ITS_TURN

    def as_json(self) -> object:
        """The result, or else the fields of result.json that are known, and the progress."""
        if self.result:
            return self.result.fits if isinstance(self.result, FitResult) else self.result
        return {
            "schema_version": 1,
            "run_id": self.record.run_id,
            "writer": self.record.provider,
            "positions": [],
            "summary": None,
            **dict(self.progress),
            **dict(self.batch.replace(status=self.status) if self.batch else {}),
            **({"error": self.error} if self.error else {}),
        }


def result_of(record: RunRecord, raw: JsonValue) -> Result:
    return RESULT_TYPES[record.workflow].model_validate(raw)


def finished_run(settings: Settings, run_id: str) -> RunState | None:
    """A run whose end is stored in the home folder. This needs no server."""
    record = RunStore(settings.home).load(run_id)
    return RunState.ended(record) if record and record.status else None
