"""The manual's links lead somewhere, and it names every command, flag and setting."""

import re
from pathlib import Path

import pytest
from typer import Typer
from typer.main import get_command

from cli.app import COMMANDS
from domain.fit import Preferences
from domain.limits import Limits
from runtime.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))

    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_commands_page_names_every_command_and_flag_and_no_other_flag():
    page, app = prose(ROOT / "docs" / "commands.md"), Typer(add_completion=False)
    for name, command in COMMANDS.items():
        app.command(name)(command)
    spellings = [
        {*parameter.opts, *parameter.secondary_opts}
        for command in get_command(app).commands.values()
        for parameter in command.params
        if parameter.param_type_name == "option"
    ]
    named = set(re.findall(r"--[a-z][a-z-]*", page))

    assert set(COMMANDS) - set(re.findall(r"`(\w+)", page)) == set()
    assert [flag for flag in spellings if not flag & named] == []
    assert named.difference(*spellings) == set()


def test_the_settings_page_names_every_setting():
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    names = {*Settings.model_fields, *Limits.model_fields, *Preferences.model_fields}
    set_by_code = {"stated"}

    assert names - set_by_code - set(re.findall(r"\w+", page)) == set()
