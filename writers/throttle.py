"""When a hosted service may be sent a request. One that fails spends quota like any other."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from language.counting import counted
from writers.writer import ServiceFault

# A service that is down says so quickly. So this many requests go first, and more follow once
# one of them is answered or has had this long to fail.
FIRST_REQUESTS, HEAD_START_SECONDS = 3, 2
# An answer shows that the service is up. For this long it makes room for as many requests again.
ANSWER_COUNTS_SECONDS = 5
# A second over, since the service's clock starts when a request arrives.
MINUTE = 61
# The key may have been given more since.
LIMIT_KEPT_SECONDS = 3600


@dataclass(frozen=True)
class Hold:
    """No request may be sent for this long."""

    seconds: float
    reason: str
    failing: bool


class Throttle:
    """What one worker knows of its service, shared by all the steps that call it."""

    def __init__(
        self,
        waits: Sequence[float],
        head_start: float = HEAD_START_SECONDS,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._waits, self._head_start, self._clock = waits, head_start, clock
        self._failures, self._reason = 0, ""
        self._failed_at = self._retry_at = self._limit_ends = -inf
        self._limit = 0
        self._recent: deque[float] = deque()
        self._in_flight: list[float] = []
        self._answers: list[float] = []

    @property
    def failures_past_waits(self) -> int:
        """Above 0, the service counts as down."""
        return max(self._failures - len(self._waits), 0)

    def hold(self) -> Hold | None:
        now = self._clock()
        if now < self._retry_at:
            return Hold(self._retry_at - now, self._reason, failing=True)
        limited = now < self._limit_ends and len(self._recent) >= self._limit
        if limited and (left := self._recent[-self._limit] + MINUTE - now) > 0:
            reason = (
                f"Keeping to the service's limit of {counted(self._limit, 'request')} a minute."
            )
            return Hold(left, reason, failing=False)
        return None

    def crowded(self) -> bool:
        """Whether a request must wait to see how those in flight fare."""
        if self._failures:
            return any(sent > self._failed_at for sent in self._in_flight)
        lately = self._clock() - self._head_start
        room = FIRST_REQUESTS * (1 + len(self._fresh_answers()))
        return sum(sent > lately for sent in self._in_flight) >= room

    def send(self) -> float:
        """Notes a request. The result names it to `failed`, `answered` and `ended`."""
        now = self._clock()
        while self._recent and self._recent[0] < now - MINUTE:
            self._recent.popleft()
        self._recent.append(now)
        self._in_flight.append(now)
        return now

    def ended(self, sent: float) -> None:
        self._in_flight.remove(sent)

    def answered(self, sent: float) -> None:
        """A request from before the last failure says nothing about the service now."""
        if sent > self._failed_at:
            self._failures = 0
            self._answers = [*self._fresh_answers(), self._clock()]

    def failed(self, sent: float, fault: ServiceFault, own_failures: int = 1) -> float:
        """The seconds until the next try. A step's own count covers its tries on other workers."""
        now, failures = self._clock(), max(self._failures + 1, own_failures)
        if sent <= self._failed_at:  # only a retry can show that the service is down
            failures = max(self._failures, min(failures, len(self._waits)))
        wait = max(self._waits[min(failures, len(self._waits)) - 1], fault.wait_seconds or 0)
        self._failures, self._reason, self._answers = failures, str(fault), []
        self._failed_at, self._retry_at = now, max(self._retry_at, now + wait)
        if fault.per_minute:
            self._limit, self._limit_ends = fault.per_minute, now + LIMIT_KEPT_SECONDS
        return self._retry_at - now

    def _fresh_answers(self) -> list[float]:
        since = self._clock() - ANSWER_COUNTS_SECONDS
        return [at for at in self._answers if at > since]
