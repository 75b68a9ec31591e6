"""Vertex, chosen by nothing but the SDK's own variables."""

import os

import pytest
from google.auth.credentials import Credentials

from runtime.settings import Settings
from tests.fakes.gemini import candidate, error
from tests.samples import is_setting
from writers.gemini.writer import DEFAULT_MODEL, GeminiWriter
from writers.writer import ModelSettings, Prompt, ServiceFault

PROMPT = Prompt(system="Rules.", user="Facts.", schema={"type": "object"})


class SignedIn(Credentials):
    def refresh(self, request):
        self.token = "access-token"


@pytest.fixture
def vertex(server, monkeypatch, tmp_path):
    """The server stands in for Vertex, and is the only address that the SDK is given."""
    for name in filter(is_setting, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BULLETPROOF_HOME", str(tmp_path))
    monkeypatch.setenv("GOOGLE_GENAI_USE_VERTEXAI", "true")
    monkeypatch.setenv("GOOGLE_VERTEX_BASE_URL", server.url.removesuffix("v1"))
    # A named file, present or not, ends the SDK's search for credentials.
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "account.json"))
    server.script = lambda _: candidate({"text": "{}"})
    return server


def writer_for(server):
    writer = GeminiWriter(ModelSettings())
    # Before any request, so that a regression fails here and does not call Google.
    assert server.url.startswith(writer._client._api_client._http_options.base_url)
    return writer


async def test_vertex_is_called_with_an_api_key(vertex, monkeypatch):
    assert Settings().providers == ("gemini",)
    monkeypatch.setenv("GOOGLE_API_KEY", "express-key")
    reply = await writer_for(vertex).write(PROMPT)

    [call] = vertex.calls
    assert call.path.endswith(f"/publishers/google/models/{DEFAULT_MODEL}:generateContent")
    assert (reply.text, call.headers["x-goog-api-key"]) == ("{}", "express-key")


async def test_without_vertex_the_gemini_key_wins_over_a_stray_one(vertex, monkeypatch):
    monkeypatch.delenv("GOOGLE_GENAI_USE_VERTEXAI")
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", vertex.url.removesuffix("v1"))
    monkeypatch.setenv("GOOGLE_API_KEY", "stray-key")
    monkeypatch.setenv("GEMINI_API_KEY", "own-key")
    await writer_for(vertex).write(PROMPT)

    assert vertex.calls[0].headers["x-goog-api-key"] == "own-key"


async def test_vertex_is_called_for_a_project_with_the_users_credentials(vertex, monkeypatch):
    monkeypatch.setenv("GOOGLE_CLOUD_PROJECT", "coaching")
    monkeypatch.setenv("GOOGLE_CLOUD_LOCATION", "europe-west4")
    with pytest.raises(ServiceFault, match="gcloud auth"):
        await writer_for(vertex).write(PROMPT)

    monkeypatch.setattr("google.auth.default", lambda **_: (SignedIn(), "coaching"))
    writer = writer_for(vertex)
    assert (await writer.write(PROMPT)).text == "{}"
    [call] = vertex.calls
    assert "/projects/coaching/locations/europe-west4/publishers/google/" in call.path
    assert call.headers["authorization"] == "Bearer access-token"

    vertex.script = lambda _: error(403, "PERMISSION_DENIED")
    with pytest.raises(ServiceFault, match="GOOGLE_CLOUD_PROJECT"):
        await writer.write(PROMPT)

    vertex.script = lambda _: error(404, "NOT_FOUND")
    with pytest.raises(ServiceFault, match=r"europe-west4\. Set GOOGLE_CLOUD_LOCATION to global"):
        await writer.write(PROMPT)
