"""Workers and commands against a server that is not theirs, behind mutual TLS."""

import json
import socket
import threading
from http.client import HTTPConnection

import pytest

from runtime.server.embedded import EmbeddedServer
from runtime.settings import Settings
from tests.fakes.gemini import BAD_KEY, KEY, first
from tests.operations.tls import behind_tls, certificate
from tests.samples import JOB, RESUME
from tests.shell import until

API_KEY = "temporal-key-52c1e8"


@pytest.fixture
def external(shell, tmp_path_factory):
    """The server's folder. The shell's commands reach the server with an API key."""
    folder = tmp_path_factory.mktemp("external")
    server = EmbeddedServer(Settings(home=folder, port=0))
    try:
        with behind_tls(folder, server.join().port) as env:
            shell.env |= env | {"TEMPORAL_API_KEY": API_KEY}
            yield folder
    finally:
        server.leave()


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


def metrics_at(address):
    connection = HTTPConnection(address, timeout=30)
    connection.request("GET", "/metrics")
    return connection.getresponse().read().decode()


def test_a_run_passes_from_worker_to_worker_and_no_key_is_shown_or_stored(shell, gemini, external):
    release = threading.Event()
    gemini.script = first("plan", lambda _: release.wait(120) and None)
    shell.env["BULLETPROOF_LOG_FORMAT"] = "json"
    early = shell.worker(**gemini.env)
    run = shell("tailor", RESUME, JOB, "--detach", "--review-plan", "--json").json["run_id"]

    until(lambda: gemini.calls)
    early.terminate()
    assert any("Finishing the calls in flight" in line for line in early.stdout)
    release.set()
    stopped = shell.finish(early)
    assert stopped.code == 0

    gemini.script = first("draft", BAD_KEY)
    late = shell.worker("--metrics-address", address := free_address(), **gemini.env)
    assert shell("attach", run).code == 4
    paused = shell("approve", run)
    done = shell("attach", run, "--json")
    assert (paused.code, done.code, len(gemini.calls_of("plan"))) == (4, 0, 1)

    metrics = metrics_at(address).splitlines()
    assert any(line.startswith("temporal_workflow_completed{") for line in metrics)
    calls = [line for line in metrics if line.startswith("bulletproof_model_calls{")]
    assert sorted(line.split()[-1] for line in calls) == ["1", "1"]

    late.terminate()
    logs = stopped.stderr + shell.finish(late).stderr
    events = [json.loads(line) for line in logs.splitlines()]
    outcomes = [(e["run"], e["outcome"]) for e in events if e["event"] == "model call"]
    assert sorted(outcomes) == [(run, "answered")] * 2 + [(run, "paused")]
    assert "Tern Freight" not in logs

    files = (*(external / "server").iterdir(), *shell.folder.rglob("*"))
    kept = b"".join(file.read_bytes() for file in files if file.is_file())
    kept += (logs + paused.said + done.said).encode()
    assert b"Tern Freight" in (external / "server" / "temporal.db-wal").read_bytes()
    assert KEY.encode() not in kept
    assert API_KEY.encode() not in kept


def test_a_decision_sent_while_no_worker_runs_takes_effect_later(shell, external):
    worker = shell.worker()
    run = shell("tailor", RESUME, JOB, "--review-plan", "--json").json["run_id"]
    worker.kill()
    worker.communicate()

    kept = shell("approve", run)
    assert kept.code == 4
    assert "The decision is kept" in kept.said
    shell.worker()
    assert shell("attach", run, "--json").json["status"] == "compliant"


def test_a_server_whose_certificate_is_not_trusted_is_refused(shell, external):
    certificate(shell.folder, "stranger")
    done = shell("list", TEMPORAL_TLS_SERVER_CA_CERT_PATH="stranger.pem")

    assert done.code == 2
    assert "its certificate is not trusted" in done.stderr
