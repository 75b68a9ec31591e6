"""Record what this release leaves behind, for later ones to open.

`python -m tests.durability.record` replaces histories/ and stored/ in releases/VERSION/.
"""

import asyncio
import json
import shutil
import socket
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from temporalio.client import Client

from app.jobs import add_jobs
from app.library import add_resume
from app.postings import Upload
from app.read import start_correction
from app.writer_choice import WriterChoice, save_choice
from documents.answers import AnswersFile, owner_of
from domain.answers import Answer
from runtime.settings import Settings
from tests.durability.histories import RELEASES, SUFFIX, VERSION, packed, save, started
from tests.fakes.chat import faithful_answer
from tests.fakes.gemini import BAD_KEY, BLOCKED, PER_DAY, FakeGemini, candidate, faithful, first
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
TAILOR = ("tailor", "resume.md", "job.md")
PER_POSITION = (*TAILOR, "--drafting", "per-position")
ATTESTED = (
    "Trained 16 dispatchers and planners on the new transportation management system through "
    "classroom sessions and written guides."
)
CORRECTED_PHONE = "(555) 010-0199"


def tool_call(call):
    return candidate({"functionCall": {"name": TOOL, "args": {"draft": faithful(call)}}})


def untrue_in_p2(call):
    """A draft whose other parts pass."""
    draft = faithful(call)
    [position] = (each for each in draft["positions"] if each["id"] == "P2")
    position["bullets"][0]["text"] += ", saving $9M"
    return draft


class Recorder:
    def __init__(self, shell, gemini):
        self.shell, self.gemini = shell, gemini
        self.names = {}

    def run(self, name, code, *command, script=None, stdin=""):
        if script:
            self.gemini.reset()
            self.gemini.script = script
        done = self.shell(*command, "--json", stdin=stdin)
        if script:
            self.gemini.reset()
        print(f"{name or command[0]}: exit {done.code}", flush=True)
        assert done.code == code, done.said
        run_id = done.json.get("run_id") if name else None
        self.names.setdefault(run_id, name)
        return run_id

    def paste_until_the_draft(self, name):
        """Returns the run's id, and the answer that it waits for."""
        run_id = self.run(name, 4, *TAILOR, "--writer", "paste")
        prompt = self.shell.folder / "out" / run_id / "prompt.txt"
        self.run(name, 4, "reply", run_id, stdin=json.dumps(faithful_answer(prompt.read_text())))
        return run_id, json.dumps(faithful_answer(prompt.read_text()))

    def edit_and_send(self, run_id):
        self.run("", 0, "revise", run_id, "P3-B3", "--text", ATTESTED, "--attest")
        self.run("", 4, "letter", run_id, "--writer", "paste")
        self.run("", 0, "reply", run_id, stdin=json.dumps({"paragraphs": PARAGRAPHS}))
        self.run("", 0, "track", run_id, "--status", "sent", "--note", "By e-mail")

    def with_a_scripted_model(self):
        faulty = first("draft", NOT_JSON, BLOCKED, untrue_in_p2)
        self.run("corrected", 0, *TAILOR, script=faulty)
        self.run("page", 0, *TAILOR, "--rules", "natural", script=first("page", NOT_JSON))
        self.run("exhausted", 0, *TAILOR, script=first("draft", *[untrue_in_p2] * 4))
        self.run("positions", 0, *PER_POSITION, script=first("P1", NOT_JSON))
        self.run("agent", 0, *TAILOR, "--pattern", "agent", script=first("draft", tool_call))
        self.run("paused", 4, *TAILOR, script=first("plan", PER_DAY))
        self.woken = self.run("woken", 4, *TAILOR, script=first("draft", BAD_KEY))
        extracted = first("other", {"employer": "Tern Freight"})
        self.run("", 0, "extract", "resume.md", "--schema", "schema.json", script=extracted)

    def decide_a_deadlock(self):
        decided = self.run("decided", 4, *TAILOR, "--words", "1500-1600", "--offline")
        self.run("decided", 0, "approve", decided)

    def run_batches(self):
        self.run("batch", 0, "batch", "resume.md", "job.md", "other.md", "--offline")
        self.run("waiting-batch", 4, "batch", "resume.md", "job.md", "--review-plan", "--offline")

    def reallocate(self):
        reviewed = self.run("reallocated", 4, *TAILOR, "--review-plan")
        self.run("reallocated", 4, "reallocate", reviewed, "P1=4", "P3=5")

    def wake_and_redo(self):
        self.run("woken", 0, "attach", self.woken)
        self.shell("revise", self.woken, "P1-B1", "--redo", TEMPORAL_ADDRESS="")

    def play(self):
        """Every workflow, and every way to wait. Returns the plain run's id."""
        plain = self.run("plain", 0, *TAILOR)
        side_by_side(  # only the first calls the model
            self.with_a_scripted_model,
            lambda: self.edit_and_send(plain),
            lambda: self.paste_until_the_draft("paste"),
            self.decide_a_deadlock,
            self.run_batches,
        )
        side_by_side(
            self.wake_and_redo,
            self.reallocate,
            lambda: self.run("", 0, "fit", "resume.md", "job.md"),
            lambda: self.run("", 0, "analyze", "resume.md"),
            lambda: self.run("", 0, "compare", "resume.md", "job.md"),
        )
        return plain


def side_by_side(*scenes):
    with ThreadPoolExecutor(len(scenes)) as pool:
        for playing in [pool.submit(scene) for scene in scenes]:
            playing.result()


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
        assert_no_trace(packed(history), history.workflow_id)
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


def keep_in_library(home):
    """As the web app does: a resume, its correction, a posting and a writer."""
    save_choice(Settings(home=home), WriterChoice(writer="paste"))
    with RESUME.open("rb") as file:
        resume = add_resume(Settings(home=home), Upload(file, "Maya.md", "Maya.md"))
    add_jobs(resume, JOB.read_text(), [])
    correction = start_correction(resume.path)
    phone = example().resume.contact.phone
    correction.write_text(correction.read_text().replace(phone, CORRECTED_PHONE))


def make_paths_relative(shell):
    for path in shell.home.glob("runs/*/*.json"):
        path.write_text(path.read_text().replace(f"{shell.folder}/", ""))


def assert_no_trace(data, name):
    machine = (
        f"@{socket.gethostname()}",
        ROOT,
        f"{tempfile.gettempdir()}/",
        Path(sys.prefix).resolve(),
    )
    for trace in map(str, machine):
        assert trace.encode() not in data, f"{trace} is in {name}"


def save_stored(shell, run_id, folder):
    make_paths_relative(shell)
    for part in (f"home/runs/{run_id}", "home/library", "home/web"):
        shutil.copytree(shell.folder / part, folder / part, ignore=shutil.ignore_patterns("*.lock"))
    for name in ("resume.md", "resume.md.answers.toml", "bulletproof.toml"):
        shutil.copy(shell.folder / name, folder)
    for path in filter(Path.is_file, folder.rglob("*")):
        assert_no_trace(path.read_bytes(), path.name)


def prepare(shell):
    shell.env["BULLETPROOF_ENCRYPT"] = "false"  # a recording opens with no key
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
    release = RELEASES / VERSION
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(FakeGemini()) as gemini,
        Shell(Path(scratch)) as shell,
    ):
        prepare(shell)
        keep_in_library(shell.home)
        shell.worker(**gemini.env)
        shell.env["TEMPORAL_ADDRESS"] = shell.server.address
        recorder = Recorder(shell, gemini)
        plain = recorder.play()
        histories = asyncio.run(fetch_histories(shell.server.address))
        save_histories(histories, recorder.names, shell.folder / "release" / "histories")
        save_stored(shell, plain, shell.folder / "release" / "stored")
        for part in ("histories", "stored"):
            shutil.rmtree(release / part, ignore_errors=True)
        shutil.copytree(shell.folder / "release", release, dirs_exist_ok=True)
    print(f"Recorded {release.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
