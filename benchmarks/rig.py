"""A real server and real `worker.py` processes, with a simulated Gemini, in a scratch folder."""

import asyncio
import multiprocessing
import os
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from temporalio.client import WorkflowHandle

from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE, WriterPolicy
from domain.result import TailorResult
from runtime.server.embedded import EmbeddedServer
from runtime.session import Session, open_session
from runtime.settings import Settings
from tests.fakes.gemini import Call, FakeGemini
from tests.samples import ROOT, clean_environment, example

Run = WorkflowHandle[object, TailorResult]
PRELOADED = ["benchmarks.rig", "cli.app", "cli.session", "runtime.workers", "writers.gemini.writer"]


@dataclass
class Rig:
    session: Session
    gemini: FakeGemini
    workers: list[psutil.Process] = field(default_factory=list)

    @property
    def home(self) -> Path:
        return self.session.settings.home

    async def server(self) -> psutil.Process:
        """The running server, started again if it was killed."""
        record = await asyncio.to_thread(EmbeddedServer(self.session.settings).join)
        return psutil.Process(record.server.pid)

    async def start_worker(self, key: str | None = None) -> None:
        command = [sys.executable, ROOT / "worker.py"]
        env = self._environment | {"BULLETPROOF_ENCRYPTION_KEY": key or ""}
        with self._log.open("a") as log:
            await self._ready(psutil.Popen(command, cwd=self.home, env=env, stdout=log, stderr=log))

    async def fork_worker(self) -> None:
        """The same command, from a process that has already paid for its imports."""
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(PRELOADED)
        child = forks.Process(target=_work, args=(self._environment, self._log))
        await asyncio.to_thread(child.start)
        await self._ready(psutil.Process(child.pid))

    def kill_workers(self) -> None:
        while self.workers:
            with suppress(psutil.NoSuchProcess):
                (worker := self.workers.pop()).kill()
                worker.wait()

    @property
    def _log(self) -> Path:
        return self.home / "workers.log"

    @property
    def _environment(self) -> dict[str, str]:
        own = {"BULLETPROOF_HOME": str(self.home), "BULLETPROOF_PORT": "0"}
        return clean_environment() | self.gemini.env | own

    async def _ready(self, worker: psutil.Process) -> None:
        self.workers.append(worker)
        self._log.touch()
        while f'identity="{worker.pid}@' not in (log := self._log.read_text()):
            if not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE:
                raise RuntimeError(f"The worker did not start:\n{log[-2000:]}")
            await asyncio.sleep(0.1)

    async def start_run(self, number: int, writing: WriterPolicy, **options: object) -> Run:
        """The example resume. The run's id is put in the posting, so that every prompt has it."""
        run_id, brief = f"run-{number:04d}", example(rewording=True)
        title, text = f"{brief.posting.title} {run_id}", f"{run_id}\n{brief.posting.text}"
        brief = brief.replace(posting=brief.posting.replace(title=title, text=text))
        await self.session.follow(run_id)
        return await self.session.client.start_workflow(
            "TailorResume",
            TailorRequest(brief=brief, writing=writing, **options),
            id=run_id,
            task_queue=QUEUE,
            result_type=TailorResult,
        )


def _work(environment: dict[str, str], log: Path) -> None:
    from cli.app import main

    os.environ.clear()
    os.environ.update(environment)
    os.chdir(log.parent)
    sys.stdout = sys.stderr = log.open("a", buffering=1)
    main(["worker"])


def run_of(call: Call) -> str:
    return re.findall(r"run-\d{4,}", call.prompt)[0]


@asynccontextmanager
async def open_rig(encryption_key: str | None = None) -> AsyncIterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, closing(FakeGemini()) as gemini:
        settings = Settings(home=Path(folder), port=0, encryption_key=encryption_key)
        if settings.address:
            raise SystemExit("Unset TEMPORAL_ADDRESS: a benchmark starts a server of its own.")
        async with open_session(settings) as session:
            rig = Rig(session, gemini)
            try:
                yield rig
            finally:
                rig.kill_workers()
