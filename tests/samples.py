"""Invented resumes and postings for the tests."""

import os
import random
from datetime import date
from functools import cache
from pathlib import Path

from documents.postings import read_posting
from documents.resumes import read_resume
from domain.dates import PartialDate, Period
from domain.limits import Limits
from domain.messages.step import WriterPolicy
from domain.messages.tasks import RunContext
from domain.resume import Fact, Position, Resume
from matching.postings import understand

ROOT = Path(__file__).parent.parent
RESUME, JOB = ROOT / "examples" / "resume.md", ROOT / "examples" / "job.md"
TODAY = date(2026, 6, 1)
TOGETHER = WriterPolicy(provider="gemini", drafting="together")

VERBS = ("Built", "Led", "Managed", "Improved", "Supported")


def is_setting(name):
    """Whether an environment variable of the developer's could change what a test does."""
    if name == "BULLETPROOF_EMBEDDING_MODEL":  # conftest.py sets it for every test.
        return False
    return name.startswith(("BULLETPROOF_", "TEMPORAL_", "GEMINI_", "GOOGLE_", "OPENAI_"))


def clean_environment():
    return {name: value for name, value in os.environ.items() if not is_setting(name)}


@cache
def example(rewording=False, **limits):
    posting = understand(read_posting(str(JOB)))
    return RunContext(
        resume=read_resume(RESUME),
        posting=posting,
        today=TODAY,
        rewording=rewording,
        limits=Limits(**limits),
    )


def nonsense(seed, chars, verb="Built"):
    """A fact of about this length, at 7 characters a word, that shares no phrase with another."""
    syllables = ("ba", "ko", "mi", "lu", "ra", "vo", "ni", "pa", "tu", "zo")
    dice, words = random.Random(seed), [verb]
    while len(" ".join(words)) + 7 <= chars:
        words.append("".join(dice.choices(syllables, k=3)))
    return " ".join(words)


def position(number, *facts, **fields):
    period = Period(
        start=PartialDate(year=2025 - number, month=1),
        end=PartialDate(year=2025 - number, month=12),
    )
    fields = {
        "title": f"Grade {chr(64 + number)} Clerk",
        "company": f"{nonsense(number, 15, 'Fernhill').title()} Stores",
        "period": period,
    } | fields
    return Position(facts=tuple(Fact(text=text) for text in facts), **fields)


def history(positions, facts, chars, rewording=False, **limits):
    """A brief with this many positions, each with this many facts of about this length."""
    made = [
        position(p, *(nonsense(p * 10 + f, chars, VERBS[(p + f) % 5]) for f in range(facts)))
        for p in range(1, positions + 1)
    ]
    return brief_of(*made, rewording=rewording, **limits)


def brief_of(*positions, rewording=False, **limits):
    return RunContext(
        resume=Resume(positions=positions),
        today=TODAY,
        rewording=rewording,
        limits=Limits(**limits),
    )
