import pytest

from tests.fakes.openai import FakeOpenAI


@pytest.fixture
def server():
    server = FakeOpenAI()
    yield server
    server.close()
