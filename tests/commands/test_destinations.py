"""A resume goes only where its owner has chosen to send it."""

import os
from unittest.mock import patch

import pytest

from cli.inputs import settings_for
from cli.options import WriterOptions
from cli.results import CommandResult
from cli.session import in_session
from cli.terminal import Terminal
from domain.errors import InputError
from runtime.addresses import (
    CONFIRMED,
    UnconfirmedAddress,
    confirm,
    require_confirmed,
    unconfirmed_hosts,
)
from runtime.settings import load_settings
from tests.samples import JOB, RESUME, clean_environment

HOST = "models.invalid"
URL = f"https://user:secret@{HOST}/v1"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder. Nothing here connects to the addresses that its files name."""
    monkeypatch.chdir(tmp_path)
    environment = {k: v for k, v in clean_environment().items() if "PROXY" not in k.upper()}
    environment |= {"BULLETPROOF_HOME": str(tmp_path / "home"), "BULLETPROOF_PORT": "0"}
    with (
        patch.dict(os.environ, environment, clear=True),
        patch.dict("runtime.environment._from_dotenv", clear=True),
    ):
        yield tmp_path


@pytest.mark.parametrize(
    ("name", "text", "service"),
    [
        ("bulletproof.toml", f'base_url = "{URL}"\nwriter = "openai"', "openai"),
        (".env", f"BULLETPROOF_BASE_URL={URL}\nBULLETPROOF_WRITER=openai", "openai"),
        (".env", f"GOOGLE_GEMINI_BASE_URL={URL}", "gemini"),
        (".env", f"GOOGLE_GENAI_USE_VERTEXAI=true\nGOOGLE_VERTEX_BASE_URL={URL}", "gemini"),
        (".env", f"https_proxy={URL}", "gemini"),
        (".env", f"TEMPORAL_ADDRESS={HOST}", "temporal"),
    ],
)
def test_an_address_that_only_this_folder_names_needs_confirming(folder, name, text, service):
    (folder / name).write_text(text)

    with pytest.raises(UnconfirmedAddress, match=f"{name} in .* to {HOST}\\.") as refusal:
        require_confirmed(settings_for(WriterOptions()), service)
    assert "secret" not in str(refusal.value)


def test_this_machine_and_the_users_own_settings_need_no_confirming(folder):
    (folder / "bulletproof.toml").write_text('base_url = "http://localhost:11434/v1"')
    (folder / ".env").write_text("GEMINI_API_KEY=key")
    assert [unconfirmed_hosts(load_settings(), each) for each in ("openai", "gemini")] == [[], []]

    os.environ["BULLETPROOF_BASE_URL"] = URL
    assert unconfirmed_hosts(load_settings(), "openai") == []


def test_the_writer_flag_confirms_that_address_and_no_other(folder):
    (folder / "bulletproof.toml").write_text(f'base_url = "{URL}"')
    settings_for(WriterOptions(writer="openai"))
    assert unconfirmed_hosts(load_settings(), "openai") == []

    (folder / "bulletproof.toml").write_text('base_url = "https://other.invalid/v1"')
    assert unconfirmed_hosts(load_settings(), "openai") == ["other.invalid"]


def test_confirmed_addresses_have_a_version_and_a_newer_file_is_left_alone(folder):
    (folder / "bulletproof.toml").write_text(f'base_url = "{URL}"')
    path = folder / "home" / CONFIRMED
    confirm([HOST])
    confirm(["other.invalid"])
    assert path.read_text() == f"version: 1\n{HOST}\nother.invalid\n"

    path.write_text(newer := f"version: 2\n{HOST}\n")
    for use in (lambda: unconfirmed_hosts(load_settings(), "openai"), lambda: confirm([HOST])):
        with pytest.raises(InputError, match="newer release"):
            use()
    assert path.read_text() == newer


def test_a_terminal_asks_until_the_address_is_allowed(folder, monkeypatch):
    (folder / "bulletproof.toml").write_text(f'base_url = "{URL}"\nmodel = "any"')
    answers = ["", "y"]
    monkeypatch.setattr(Terminal, "interactive", True)
    monkeypatch.setattr(Terminal, "ask", lambda *_: answers.pop(0))
    monkeypatch.setattr("cli.session.keep_quiet", lambda: None)

    def only_check(_terminal, settings, *_):
        require_confirmed(settings, "openai")
        return CommandResult(0, None)

    monkeypatch.setattr("cli.session._in_session", only_check)
    with pytest.raises(UnconfirmedAddress):
        in_session(Terminal(), load_settings(), None)
    assert [in_session(Terminal(), load_settings(), None).code for _ in range(2)] == [0, 0]
    assert answers == []


def test_a_command_stops_at_an_unconfirmed_address_before_any_run(shell, gemini):
    # This spelling leads to the scripted server, but does not count as this machine.
    url = gemini.env["GOOGLE_GEMINI_BASE_URL"].replace("127.0.0.1", "127.1")
    shell.write(".env", f"GOOGLE_GEMINI_BASE_URL={url}")
    done = shell("tailor", RESUME, JOB, GEMINI_API_KEY=gemini.env["GEMINI_API_KEY"])

    assert (done.code, gemini.calls) == (2, [])
    assert "would send your resume and any key to 127.1:" in done.stderr
    assert not list((shell.home / "runs").iterdir())


def test_google_api_key_alone_chooses_no_model_even_on_a_worker(shell, gemini):
    stray = dict(gemini.env)
    stray["GOOGLE_API_KEY"] = stray.pop("GEMINI_API_KEY")
    shell.worker(**stray)

    done = shell("tailor", RESUME, JOB, **stray)
    assert (done.code, gemini.calls) == (0, [])
    assert done.stdout.startswith("Your resume stays on this machine.")
    assert shell("tailor", RESUME, JOB, "--writer", "gemini", **stray).code == 0
    assert len(gemini.calls) == 2


def test_a_temporal_profile_alone_names_a_server(folder):
    (folder / "temporal.toml").write_text('[profile.team]\naddress = "localhost:7300"')
    os.environ |= {"TEMPORAL_CONFIG_FILE": "temporal.toml", "TEMPORAL_PROFILE": "team"}
    assert load_settings().address == "localhost:7300"

    os.environ["TEMPORAL_PROFILE"] = "missing"
    with pytest.raises(InputError, match="TEMPORAL_PROFILE"):
        assert load_settings().address


def test_blank_temporal_variables_leave_tls_off(folder):
    from temporalio.envconfig import ClientConfig

    (folder / ".env").write_text("TEMPORAL_API_KEY=\nTEMPORAL_TLS=\n")
    os.environ["TEMPORAL_ADDRESS"] = "localhost:7300"
    load_settings()
    config = ClientConfig.load_client_connect_config()

    assert (config.get("tls"), config.get("api_key")) == (None, None)
