"""Record what this release leaves behind, for later ones to open.

`python -m tests.durability.record` replaces releases/VERSION/ and leaves the other folders alone.
"""

import asyncio
import json
import shutil
import socket
import tempfile
import tomllib
from collections import Counter
from contextlib import closing
from pathlib import Path

from temporalio.client import Client

from documents.answers import AnswersFile, owner_of
from domain.answers import Answer
from tests.durability.histories import RELEASES, SUFFIX, packed, save, started
from tests.fakes.gemini import BAD_KEY, BLOCKED, PER_DAY, FakeGemini, bullet, candidate, first
from tests.letters.samples import PARAGRAPHS
from tests.samples import JOB, RESUME, ROOT, example
from tests.shell import Shell
from writers.writer import TOOL

SETTINGS = """\
version = 1
retries = 3
on_exhausted = "keep"
thinking_level = "low"

[limits]
min_words = 340

[preferences]
locations = ["Columbus"]
"""
SCHEMA = {"type": "object", "properties": {"employer": {"type": "string"}}}
NOT_JSON = "Here you are."
TOGETHER = ("tailor", "resume.md", "job.md")
TAILOR = (*TOGETHER, "--drafting", "per-position")


def tool_call(call):
    draft = {"bullets": [bullet(call, 1)]}
    return candidate({"functionCall": {"name": TOOL, "args": {"draft": draft}}})


class Recorder:
    def __init__(self, shell, gemini):
        self.shell, self.gemini = shell, gemini
        self.names = {}

    def run(self, name, code, *command, script=None):
        self.gemini.reset()
        self.gemini.script = script or self.gemini.script
        done = self.shell(*command, "--json")
        assert done.code == code, f"{name}: {done.said}"
        run_id = done.json.get("run_id") if name else None
        self.names.setdefault(run_id, name)
        return run_id

    def play(self):
        """Every workflow, and every way to wait. Returns the plain run's id."""
        plain = self.run("plain", 0, *TAILOR)
        self.run("together", 0, *TOGETHER, script=first("draft", {"summary": "Too short."}))
        self.run("corrected", 0, *TAILOR, script=first("P1", NOT_JSON, BLOCKED))
        self.run("exhausted", 0, *TAILOR, script=first("P2", *[NOT_JSON] * 4))
        self.run("agent", 0, *TAILOR, "--pattern", "agent", script=first("P1", tool_call))
        self.run("paused", 4, *TAILOR, script=first("plan", PER_DAY))
        woken = self.run("woken", 4, *TAILOR, script=first("P2", BAD_KEY))
        self.run("woken", 0, "attach", woken)
        self.run("deadlocked", 4, *TAILOR, "--words", "1500-1600", "--offline")
        decided = self.run("decided", 4, *TAILOR, "--words", "1500-1600", "--offline")
        self.run("decided", 0, "approve", decided)
        reviewed = self.run("reallocated", 4, *TAILOR, "--review-plan")
        self.run("reallocated", 4, "reallocate", reviewed, "P1=4", "P3=5")
        self.run("", 0, "fit", "resume.md", "job.md")
        self.run("", 0, "analyze", "resume.md")
        extracted = first("other", {"employer": "Tern Freight"})
        self.run("", 0, "extract", "resume.md", "--schema", "schema.json", script=extracted)
        self.run("", 0, "compare", "resume.md", "job.md")
        self.run("batch", 0, "batch", "resume.md", "job.md", "other.md", "--offline")
        self.run("waiting-batch", 4, "batch", "resume.md", "job.md", "--review-plan", "--offline")
        self.gemini.reset()
        self.shell("revise", woken, "P1-B1", "--redo")
        self.run("woken", 4, "letter", woken, "--writer", "paste")
        self.shell("reply", woken, stdin=json.dumps({"paragraphs": PARAGRAPHS}))
        return plain


async def fetch_histories(address):
    client = await Client.connect(address)
    await asyncio.sleep(3)  # for the server's index
    runs = sorted([run async for run in client.list_workflows()], key=lambda run: run.start_time)
    return [await client.get_workflow_handle(r.id, run_id=r.run_id).fetch_history() for r in runs]


def save_histories(histories, names, folder):
    """Of the many steps that went the same way, one is kept."""
    shapes, counts = set(), Counter()
    for history in histories:
        workflow = started(history).workflow_type.name
        shape = (workflow, *(event.event_type for event in history.events))
        if workflow == "SelfCorrect" and shape in shapes:
            continue
        shapes.add(shape)
        for trace in (
            f"@{socket.gethostname()}",
            str(ROOT),
            tempfile.gettempdir(),
            "/site-packages",
        ):
            assert trace.encode() not in packed(history), f"{trace} is in {history.workflow_id}"
        counts[name := name_of(history, names)] += 1
        again = f"-{counts[name]}" * (counts[name] > 1)
        save(history, folder / f"{name}{again}{SUFFIX}")


def name_of(history, names):
    """Such as `SelfCorrect-corrected-P1`: the workflow, the scene and the step."""
    begun = started(history)
    run_id, _, step = begun.workflow_id.partition("/")
    scene = names.get(run_id) or names.get(begun.parent_workflow_execution.workflow_id)
    words = (begun.workflow_type.name, scene, step.split("-")[0])
    return "-".join(filter(None, words))


def save_stored_run(shell, run_id, folder):
    record = json.loads((shell.home / "runs" / run_id / "run.json").read_bytes())
    record |= {"resume_path": "resume.md", "out": f"out/{run_id}"}
    (stored := folder / "home" / "runs" / run_id).mkdir(parents=True)
    (stored / "run.json").write_text(json.dumps(record, separators=(",", ":")) + "\n")
    for name in ("resume.md", "resume.md.answers.toml", "bulletproof.toml"):
        shutil.copy(shell.folder / name, folder)


def prepare(shell):
    shutil.copy(RESUME, shell.folder)
    shutil.copy(JOB, shell.folder)
    shell.write(
        "other.md", "Warehouse Manager\n\nRequirements:\n- Experience with cycle counting\n"
    )
    shell.write("schema.json", json.dumps(SCHEMA))
    shell.write("bulletproof.toml", SETTINGS)
    yes = Answer.yes("Tableau", example().resume.positions[2], "Built freight cost dashboards")
    no = Answer(skill="Six Sigma", used=False)
    answers = AnswersFile(shell.folder / "resume.md", owner_of(example().resume.contact))
    answers.add(yes)
    answers.add(no)


def main():
    release = RELEASES / tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(FakeGemini()) as gemini,
        Shell(Path(scratch)) as shell,
    ):
        prepare(shell)
        shell.env["BULLETPROOF_ENCRYPT"] = "false"
        shell.worker(**gemini.env)
        shell.env["TEMPORAL_ADDRESS"] = shell.server.address
        recorder = Recorder(shell, gemini)
        plain = recorder.play()
        histories = asyncio.run(fetch_histories(shell.server.address))
        save_histories(histories, recorder.names, shell.folder / "release" / "histories")
        save_stored_run(shell, plain, shell.folder / "release" / "stored")
        for part in ("histories", "stored"):
            shutil.rmtree(release / part, ignore_errors=True)
        shutil.copytree(shell.folder / "release", release, dirs_exist_ok=True)
    print(f"Recorded {release.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
