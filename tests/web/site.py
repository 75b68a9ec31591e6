"""The real `web` command, and a user of it in Chromium."""

import json
import re
from contextlib import contextmanager

import httpx2
from axe_playwright_python.async_playwright import Axe
from playwright.async_api import expect

from tests.fakes.chat import faithful_answer
from tests.samples import JOB, RESUME

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 860}
PATIENCE_MS = 60_000
AXE = {"resultTypes": ["violations"], "preload": False}
expect.set_options(timeout=PATIENCE_MS)


def resume_of(name, path=RESUME):
    """Each test has a person of its own, so that all can share one server."""
    text = re.sub(r"^# .*", lambda _: f"# {name}", path.read_text(encoding="utf-8"), count=1)
    return text.encode()


def chat_answer(prompt):
    """What a chat that follows the prompt would say."""
    return f"Here you are:\n```json\n{json.dumps(faithful_answer(prompt))}\n```"


class Site:
    def __init__(self, shell, **env):
        self.shell, self.env, self.port = shell, env, 0
        self.start()

    def start(self):
        arguments = ("web", "--no-browser", "--json", "--port", self.port)
        self.process = self.shell.start(*arguments, **self.env)
        self.link = json.loads(self.process.stdout.readline() or self.process.stderr.read())["url"]
        self.port = httpx2.URL(self.link).port
        self.address = f"http://127.0.0.1:{self.port}"

    def stop(self):
        self.process.terminate()
        return self.shell.finish(self.process)

    @contextmanager
    def client(self):
        """Admitted, and sending forms as the pages' script does."""
        with httpx2.Client(base_url=self.address, trust_env=False, timeout=60) as client:
            client.get(self.link)
            client.headers["Accept"] = "application/json"
            yield client


class User:
    def __init__(self, page):
        self.page = page

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True).first

    async def press(self, name, within=None):
        await self.button(name, within).click()

    async def follow(self, name):
        await self.page.get_by_role("link", name=name).first.click()

    async def selects(self, label, option):
        """A choice is sent by the page's script, which loads after the page shows."""
        await (menu := self.page.get_by_label(label)).wait_for()
        await self.page.wait_for_load_state()
        await menu.select_option(option)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).first).to_be_visible()

    async def uploads(self, data, name="resume.md"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        await self.page.wait_for_load_state()
        await self.page.locator("input[type=file]").set_input_files(file)

    async def reaches_the_match(self, resume, posting=None):
        await self.page.goto("/")
        await self.uploads(resume)
        await self.follow("Looks right")
        await self.page.get_by_label("Paste the whole job").fill(posting or JOB.read_text("utf-8"))
        await self.press("See how I match")
        await self.sees("What they ask for")

    async def carries_the_prompt(self, change=lambda answer: answer):
        prompt = await self.page.locator("#prompt").input_value()
        await self.page.get_by_label("Paste its whole answer").fill(change(chat_answer(prompt)))
        await self.press("Check the answer")
        await expect(self.page.locator("#prompt", has_text=prompt[:30])).to_have_count(0)

    async def faults(self):
        """What axe finds serious, and whether the page is wider than a phone."""
        await self.page.wait_for_load_state()
        found = (await Axe().run(self.page, options=AXE)).response["violations"]
        faults = [
            (each["id"], each["nodes"][0]["html"])
            for each in found
            if each["impact"] in ("serious", "critical")
        ]
        await self.page.set_viewport_size(PHONE)
        if (width := await self.page.evaluate("document.body.scrollWidth")) > PHONE["width"]:
            faults.append(("too wide", width))
        await self.page.set_viewport_size(DESKTOP)
        return faults
