"""A batch: one resume, many postings, and a tailoring run for each."""

from collections import Counter
from typing import Literal

from domain.frozen import Frozen
from domain.limits import Limits
from domain.markup import Markup
from domain.messages.progress import Pause, Progress
from domain.messages.requests import TailorRequest
from domain.plan import Deadlock
from domain.posting import Posting
from domain.result import Status, Usage
from language.counting import counted

Standing = Status | Literal["unsent", "queued", "skipped", "unreadable", "expired"]
"""A run's status, or why a posting has none. An unsent one has not reached the server yet, and an
expired one left it before its result was collected."""

STARTED = ("queued", "running", "paused", "awaiting_decision", "awaiting_reply")
OPEN = ("unsent", *STARTED)
WAITING_ITS_TURN = "Waiting for its turn in the batch"

FIRST_AT_ONCE = 2
# One paused run may be its posting's fault. When this many are paused, no more are started.
PAUSES_THAT_HOLD = 3


class RunUpdate(Frozen):
    """What a posting's run tells its batch."""

    run_id: str = ""
    status: Standing = "unsent"
    pause: Pause | None = None
    usage: Usage = Usage()


class Application(RunUpdate):
    """One posting's line in a batch. A skipped or unreadable posting has no run."""

    job: str
    company: str = ""
    title: str = ""
    fit: int | None = None
    folder: str = ""
    """Inside the batch's folder, once its files are written."""
    note: str = ""


class PostingPage(Frozen):
    """As many postings as fit in one payload, by the id that each one's run is to have."""

    postings: dict[str, Posting]


class BatchSettings(Frozen):
    """What was settled once for every posting."""

    limits: Limits
    deadlock: Deadlock | None = None
    bullets: dict[str, int] = {}  # noqa: RUF012 (pydantic copies defaults)
    """Each position's bullets, when a person set or approved them."""
    markup: Markup | None = None


class BatchRequest(TailorRequest):
    """Starts a batch, or continues one in a new history. The postings follow as `PostingPage`s."""

    applications: tuple[Application, ...]
    at_once: int = 4
    index: str = "index.csv"
    terms: BatchSettings | None = None
    progress: Progress = Progress()

    def for_posting(self, posting: Posting, batch_id: str) -> TailorRequest:
        shared = TailorRequest(**{name: getattr(self, name) for name in TailorRequest.model_fields})
        return shared.replace(brief=self.brief.replace(posting=posting), batch=batch_id)


class Batch(Frozen):
    """Where a batch stands: the answer to its `batch` query and, in the end, its result."""

    schema_version: int = 1
    run_id: str
    status: Status = "running"
    writer: str
    applications: tuple[Application, ...]
    """The best fit first, which is the order in which they run."""
    pause: Pause | None = None
    usage: Usage = Usage()

    def having(self, *statuses: str) -> list[Application]:
        return [each for each in self.applications if each.status in statuses]

    def due(self, at_once: int) -> list[Application]:
        """The queued postings that may start now. Only those at work count as `at_once`."""
        paused = self.having("paused")
        # A timed pause is the quota or an outage, and the next run would only meet it too.
        if len(paused) >= PAUSES_THAT_HOLD or any(p.pause and p.pause.until for p in paused):
            return []
        # Starting few at first spends a small quota on whole resumes, not on half-written ones.
        width = min(at_once, FIRST_AT_ONCE + len(self.having("compliant", "needs_review")))
        at_work = self.having("running", "awaiting_reply")
        return self.having("queued")[: max(width - len(at_work), 0)]

    def hold_up(self) -> Pause | None:
        """Why the batch is waiting; None while any posting is at work."""
        if self.having("running", "awaiting_reply"):
            return None
        if pauses := [each.pause for each in self.having("paused") if each.pause]:
            return next((pause for pause in pauses if pause.until), pauses[0])
        waiting = counted(len(self.having("awaiting_decision")), "posting")
        return Pause(reason=f"A decision is needed for {waiting}; `approve RUN` gives each one.")

    def outcome(self) -> Status:
        if self.having("failed"):
            return "failed"
        flawed = self.having("needs_review", "unreadable", "cancelled", "expired")
        return "needs_review" if flawed else "compliant"

    def tally(self) -> str:
        """`27 compliant, 3 skipped`."""
        counts = Counter(each.status for each in self.applications)
        return ", ".join(f"{count} {status}" for status, count in counts.most_common())
