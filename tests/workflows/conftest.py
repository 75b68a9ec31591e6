"""A real Temporal dev server and real workers, shared by the workflow tests."""

import asyncio
import os
from dataclasses import dataclass
from uuid import uuid4

import pytest

from domain.messages.progress import Progress
from domain.messages.requests import TailorRequest
from domain.messages.step import QUEUE, WriterPolicy
from domain.result import TailorResult
from runtime.session import Session, open_session
from runtime.settings import Settings
from tests.samples import example, is_setting


@dataclass
class Temporal:
    session: Session

    async def start(self, workflow, request, result_type):
        return await self.session.client.start_workflow(
            workflow,
            request,
            id=f"test-{uuid4().hex[:8]}",
            task_queue=QUEUE,
            result_type=result_type,
        )

    async def run(self, workflow, request, result_type):
        return await self.result(await self.start(workflow, request, result_type))

    async def start_tailor(self, brief=None, writing=None, **options):
        brief = brief or example(rewording=True)
        writing = writing or WriterPolicy(provider="gemini" if brief.rewording else "offline")
        request = TailorRequest(brief=brief, writing=writing, **options)
        return await self.start("TailorResume", request, TailorResult)

    async def tailor(self, brief=None, writing=None, **options):
        return await self.result(await self.start_tailor(brief, writing, **options))

    async def result(self, handle):
        return await asyncio.wait_for(handle.result(), 90)

    async def until(self, handle, condition):
        """The first progress that has this status, or meets this test."""
        async with asyncio.timeout(60):
            while True:
                progress = await handle.query("progress", result_type=Progress)
                if condition(progress) if callable(condition) else progress.status == condition:
                    return progress
                await asyncio.sleep(0.05)


@pytest.fixture(scope="package")
async def temporal(tmp_path_factory, gemini_server):
    with pytest.MonkeyPatch.context() as patch:
        for name in filter(is_setting, list(os.environ)):
            patch.delenv(name)
        for name, value in gemini_server.env.items():
            patch.setenv(name, value)
        patch.chdir(home := tmp_path_factory.mktemp("home"))
        patch.setenv("BULLETPROOF_HOME", str(home))
        # Unsealed, so that a test can see what a history holds.
        async with open_session(Settings(port=0, encrypt=False)) as session:
            await session.work("gemini")
            patch.undo()
            yield Temporal(session)
