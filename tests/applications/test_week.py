"""A week's work through the real commands. Each one starts the server afresh."""

import csv
import itertools

from tests.fakes.gemini import PER_DAY, bullet, first
from tests.samples import JOB, RESUME

NURSING = """# Registered Nurse

Company: =Lakeside Clinic

## Requirements

- Current Registered Nurse license and ACLS certification
- 3+ years of experience in intensive care nursing
- Experience with Epic and ventilator care
"""


def index_in(folder):
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_batch_outlasts_the_quota_and_is_then_revised_and_forgotten(shell, gemini):
    shell.env |= gemini.env | {"BULLETPROOF_DRAFTING": "per-position"}
    week, calls = shell.folder / "week", itertools.count(1)
    jobs = [JOB, JOB, JOB, shell.write("nurse.md", NURSING), shell.write("empty.txt", "")]
    gemini.script = lambda _: PER_DAY if next(calls) > 9 else None

    paused = shell("batch", RESUME, *jobs, "--out", week, "--min-fit=50", "--at-once=1", "--json")
    assert (paused.code, paused.json["status"], shell.server) == (4, "paused", None)
    assert "Expected: 18 model calls" in paused.said
    assert "It goes on at" in paused.said
    rows = index_in(week)
    statuses = ["compliant", "paused", "queued", "skipped", "unreadable"]
    assert [row["status"] for row in rows] == statuses
    assert rows[3]["company"] == "'=Lakeside Clinic"
    assert len(gemini.calls) == 6 + 5  # the third posting never met the spent quota

    # A line of the finished resume is redone while the rest of the batch waits.
    def shorter(call):
        number = next(n for n, fact in call.facts.items() if "picking errors" in fact)
        own = bullet(call, number)
        return {"bullets": [own | {"text": own["text"].replace("Reduced", "Cut")}]}

    gemini.reset()
    gemini.script = first("P1", {"bullets": [{"facts": [3], "text": "Cut errors 99%."}]}, shorter)
    done = week / rows[0]["folder"]
    bullets = [b for b in (done / "resume.md").read_text("utf-8").splitlines() if b[:2] == "- "]
    number = next(n for n, text in enumerate(bullets, 1) if "picking errors" in text)
    redone = shell("revise", done, f"P1-B{number}", "--redo", "use a plainer verb", "--json")
    assert (redone.code, redone.json["usage"]["model_calls"]) == (0, 6 + 2)
    assert "use a plainer verb" in gemini.calls[0].prompt

    gemini.reset()
    finished = shell("attach", paused.json["run_id"], "--json")
    assert (finished.code, len(gemini.calls)) == (3, 18 - 9)
    rows = index_in(week)
    assert [row["status"] for row in rows[:3]] == ["compliant"] * 3
    assert (
        len({row["folder"] for row in rows if (week / row["folder"] / "resume.docx").exists()}) == 3
    )
    assert "Cut picking errors" in (done / "resume.md").read_text("utf-8")

    forgotten = shell("forget", paused.json["run_id"], "--json")
    assert (forgotten.json["left"], len(forgotten.json["forgotten"])) == ([str(week)], 4)
    assert forgotten.json["executions"] == 1 + 3 + 18 + 1 + 2
    kept = [path.read_bytes() for path in shell.home.rglob("*") if path.is_file()]
    assert not any(b"Okafor" in data or b"picking errors" in data for data in kept)
    assert "linger" not in forgotten.said
    assert (done / "resume.docx").exists()
