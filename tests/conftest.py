import gc
import os
import shutil
import sys

import pytest
from hypothesis import HealthCheck, settings
from playwright.async_api import async_playwright

from tests.fakes.gemini import FakeGemini
from tests.shell import Shell
from writers import embedding, reviewer
from writers.local_models import local_models

# Tests match by words, unless they ask for `closeness` or `default_models`.
os.environ[embedding.MODEL.variable] = "off"

# Without cached bytecode, every command and every workflow run compiles its modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Less time goes on looking for garbage, here and in the Temporal servers that tests start.
gc.set_threshold(50_000)
os.environ["GOGC"] = "400"

SLOW_FOLDERS = ("web", "durability", "workflows", "commands", "operations", "applications")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Slow folders go first, so that parallel runs end together. Each stays with its servers."""
    rank = {name: place for place, name in enumerate(SLOW_FOLDERS)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(rank)))


@pytest.fixture(scope="session")
def gemini_server():
    server = FakeGemini()
    yield server
    server.close()


@pytest.fixture
def gemini(gemini_server):
    gemini_server.reset()
    return gemini_server


@pytest.fixture
def shell(tmp_path):
    """Runs the real commands, in an empty folder with a home of its own."""
    with Shell(tmp_path) as made:
        yield made


@pytest.fixture(scope="session")
def closeness():
    """The real embedding model, from the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(embedding.MODEL.variable)
        return embedding.closeness() or pytest.skip(embedding.why_unavailable())


@pytest.fixture(scope="session")
def default_models(closeness):
    """Both real models of the default install."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(embedding.MODEL.variable)
        models = local_models()
        return models if models.reviewer else pytest.skip(reviewer.MODEL.why_unavailable())


@pytest.fixture(scope="module")
async def browser():
    """The Chromium on PATH, or else the one that Playwright has installed."""
    async with async_playwright() as playwright:
        path = shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        yield browser
        await browser.close()
