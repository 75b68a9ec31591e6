"""What can be checked of the compose files without a Docker engine."""

import tomllib

import yaml

from runtime.embedded import TUNING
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
