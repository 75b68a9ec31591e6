"""What the user is told to do about each kind of repair. The wording is in `advice.toml`."""

import tomllib
from pathlib import Path

from domain.analysis import Repair, Severity

_ADVICE = tomllib.loads(Path(__file__).with_name("advice.toml").read_text(encoding="utf-8"))
ACTIONS: dict[str, str] = _ADVICE["actions"]


def repair(severity: Severity, place: str, kind: str, problem: str, fix: str = "") -> Repair:
    fix = fix or _ADVICE["fixes"][kind]
    return Repair(severity=severity, place=place, kind=kind, problem=problem, fix=fix)
