"""What can be checked of the compose files without a Docker engine."""

import subprocess
import tomllib

import pytest
import yaml
from packaging.requirements import Requirement

from runtime.server.embedded import TUNING
from runtime.settings import Settings
from tests.samples import ROOT

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def test_ports_are_published_on_loopback_only():
    ports = [port for service in SERVICES.values() for port in service.get("ports", ())]

    assert {port.split(":")[0] for port in ports} == {"127.0.0.1"}


def test_both_servers_are_tuned_as_the_embedded_one_is():
    config = yaml.safe_load((ROOT / "deploy" / "dynamic-config.yaml").read_text())
    written = {f"{name}={str(values[0]['value']).lower()}" for name, values in config.items()}

    assert written == {value.replace('"', "") for value in TUNING}
    assert {f"--dynamic-config-value={value}" for value in TUNING} <= {
        *SERVICES["temporal"]["command"]
    }


def test_the_image_is_built_from_all_that_the_wheel_holds():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]
    allowed = (ROOT / ".dockerignore").read_text().splitlines()

    assert {f"!{name}" for name in build["targets"]["wheel"]["only-include"]} <= {*allowed}


def test_a_stopping_worker_has_time_for_the_slowest_model_call():
    slowest = Settings(base_url="http://localhost:11434/v1").writing("openai").timeout_seconds

    assert int(SERVICES["worker"]["stop_grace_period"].removesuffix("s")) > slowest


def test_the_sqlite_stack_keeps_closed_runs_for_a_month_before_any_worker_starts():
    assert "--retention=30d" in SERVICES["retention"]["command"]
    assert "retention" in SERVICES["worker"]["depends_on"]


@pytest.mark.parametrize(
    ("password", "accepted"), [("pa$$ w'rd#", True), ('pa"ss', False), ("pa\\ss", False)]
)
def test_a_password_that_the_server_cannot_take_stops_the_database_from_being_made(
    password, accepted
):
    script = ROOT / "deploy" / "prepare-temporal.sh"
    done = subprocess.run(
        ["/bin/sh", script, "password"], env={"SQL_PASSWORD": password}, capture_output=True
    )

    assert (done.returncode == 0) is accepted
    assert "password" in SERVICES["postgres"]["depends_on"]


def test_an_intel_mac_is_pinned_to_releases_that_have_a_wheel_for_it():
    intel_mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = (Requirement(line) for line in lines if not line.startswith("#"))
    chosen = {p.name: p.specifier for p in pins if not p.marker or p.marker.evaluate(intel_mac)}

    assert "48.0.1" in chosen["cryptography"]
