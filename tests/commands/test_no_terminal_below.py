"""Only a front end may talk to the user: a web server has no terminal, and MCP owns stdout."""

import ast
import tomllib

import pytest

from tests.samples import ROOT

FRONT_ENDS = {"cli"}
NAMES = {"print", "input", "breakpoint"}
STREAMS = {"sys.stdin", "sys.stdout", "sys.stderr"}
LIBRARIES = {"rich", "typer", "click", "getpass", "fileinput"}


def terminal_uses(source):
    module, found = ast.parse(source), set()
    # A module may print when it is run as a script.
    module.body = [s for s in module.body if not (isinstance(s, ast.If) and is_main(s.test))]
    for node in ast.walk(module):
        match node:
            case ast.Call(func=ast.Name(id=name)):
                found |= {name} & NAMES
            case ast.Attribute(value=ast.Name(id=owner), attr=name):
                found |= {f"{owner}.{name}"} & STREAMS
            case ast.Import(names=names):
                found |= {each.name.partition(".")[0] for each in names} & LIBRARIES
            case ast.ImportFrom(module=str(owner), names=names):
                found |= {f"{owner}.{each.name}" for each in names} & STREAMS
                found |= {owner.partition(".")[0]} & LIBRARIES
    return found


def is_main(test):
    return ast.unparse(test) == "__name__ == '__main__'"


@pytest.mark.parametrize(
    "source",
    ["print(1)", "input()", "sys.stdin.read()", "from sys import stdout", "import rich.box"],
)
def test_each_way_to_the_terminal_is_found(source):
    assert terminal_uses(source)


def test_nothing_below_a_front_end_prints_prompts_or_reads_standard_input():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = set(project["tool"]["importlinter"]["root_packages"]) - FRONT_ENDS
    files = [file for package in packages for file in (ROOT / package).rglob("*.py")]
    uses = {file: terminal_uses(file.read_text(encoding="utf-8")) for file in files}
    assert files
    assert {file: found for file, found in uses.items() if found} == {}
