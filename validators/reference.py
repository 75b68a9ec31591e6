"""The rule reference, written from the rules' own docstrings: `python -m validators.reference`."""

import pkgutil
import re
from importlib import import_module

import validators
from validators.rule import RULES, Rule

INTRODUCTION = """\
# Rules

`make docs` writes this page from the code. The numbers are defaults; each is a
[setting](settings.md#limits). Code measures everything from the text, and never reads a count or a
"PASS" that a model reports. These are the `strict` rules; `natural` makes
[some of them advice](tailoring.md#two-rule-sets).
"""
FAMILIES = {
    "truth": "Never waived: text that breaks one is not delivered. See [Truth](truth.md).",
    "form": "A miss triggers a correction. One that cannot be mended ends the run `needs_review`.",
    "advice": "Reported; blocks nothing.",
}


def all_rules() -> dict[str, Rule[...]]:
    for module in pkgutil.walk_packages(validators.__path__, "validators."):
        import_module(module.name)
    return dict(sorted(RULES.items()))


def reference() -> str:
    parts = [INTRODUCTION]
    for family, meaning in FAMILIES.items():
        parts.append(f"## {family.title()}\n\n{meaning}\n")
        for rule in all_rules().values():
            if rule.family == family:
                doc = re.sub(r"^(Bad|Good):", r"- \1:", rule.doc, flags=re.MULTILINE)
                label = f" ({rule.label})" if rule.label else ""
                parts.append(f"### {rule.name}{label}\n\n{doc}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    print(reference(), end="")
