"""The SDK's own client talks to `mcp` over standard input and output, as an assistant would."""

import json
import sys
from pathlib import Path

import pdfplumber
from mcp import Client, StdioServerParameters, stdio_client

from tests.fakes import gemini as fakes
from tests.fakes.chat import faithful_answer
from tests.samples import JOB, ROOT

PRIVATE = ("tomas", "reyes", "010-0177")
SUMMARY = (
    "Shift Supervisor with a background in a regional distribution center. "
    "Runs weekly cycle counting and trains new hires on OSHA forklift rules."
)
TRUE = "I cut loading errors by 25% at Alder Grocers with a two-person check at the dock."
LIE = "I cut loading errors by 45% with SAP."
# The command, with a library that prints as it works, starts a child that does, and prints at exit.
NOISY = """
import atexit, os, app.read, cli.app
read = app.read.read_resume
def noisy(path):
    print("noise of a library")
    os.system("echo noise of a child")
    return read(path)
app.read.read_resume = noisy
atexit.register(print, "noise at exit")
cli.app.main(["mcp"])
"""


class Assistant:
    def __init__(self, client):
        self.client, self.run_id = client, None

    async def texts(self, tool, arguments):
        result = await self.client.call_tool(tool, arguments)
        texts = [block.text for block in result.content]
        assert [each for each in PRIVATE if each in str(texts).lower()] == []
        if '"status": "running"' in texts[0]:  # a busy machine may outlast a tool's patience
            return await self.texts("status", {"run_id": json.loads(texts[0])["run_id"]})
        return result.is_error, texts

    async def call(self, tool, **arguments):
        failed, (state, *prompt) = await self.texts(tool, arguments)
        assert not failed, state
        state = json.loads(state) | {"prompt": "".join(prompt)}
        self.run_id = state.get("run_id", self.run_id)
        return state

    async def refused(self, tool, **arguments):
        failed, [text] = await self.texts(tool, arguments)
        assert failed, text
        return text

    async def reply(self, answer):
        return await self.call("reply", run_id=self.run_id, answer=answer)


async def test_a_resume_goes_from_file_to_pdf_and_letter(shell):
    home = shell.folder / "treyes"
    resume, out = home / "Tomas_Reyes_CV.md", home / "applications"
    home.mkdir()
    resume.write_bytes((ROOT / "examples" / "short-resume.md").read_bytes())
    env = shell.env | {"PYTHONPATH": str(ROOT), "BULLETPROOF_MCP_OUT": str(out)}
    env |= {"BULLETPROOF_WRITER": "gemini"}  # and yet the assistant writes
    command = StdioServerParameters(
        command=sys.executable, args=["-c", NOISY], env=env, cwd=shell.folder
    )
    with (log := shell.folder / "stderr.txt").open("w") as stderr:
        async with Client(stdio_client(command, errlog=stderr)) as client:
            assistant = Assistant(client)
            await make_mistakes(assistant, resume)
            assert shell.server is None
            done = await tailor(assistant, resume)
            await revise_and_write_a_letter(assistant)
            await cancel_a_fit(assistant, resume)
            [pdf] = out.glob("*/resume.pdf")
            audit = await assistant.call("check", tailored=str(pdf), original=str(resume))

    with pdfplumber.open(pdf) as opened:
        text = " ".join(opened.pages[0].extract_text().split())
    assert all(each in text for each in ("Tomas Reyes", "010-0177", "by 25%", SUMMARY))
    assert "45%" not in text
    assert Path(done["files"][0]) == shell.folder / "[private]" / pdf.relative_to(home)
    assert TRUE in pdf.with_name("letter.txt").read_text(encoding="utf-8")
    assert (audit["status"], audit["bullets_checked"]) == ("supported", 8)
    assert all(f"noise {each}" in log.read_text() for each in ("of a library", "of a child"))
    assert "noise at exit" in log.read_text()
    assert shell.server is None


async def make_mistakes(assistant, resume):
    refused, path = assistant.refused, str(resume)
    assert "<resume file> does not exist" in await refused("read", resume=f"{path}.pdf")
    assert "`job_text`" in await refused("tailor", resume=path)
    assert "looks like a resume" in await refused("fit", resume=path, job=path)
    assert "`paper`: Input should be" in await refused("tailor", resume=path, paper="legal")
    assert "has no `page`" in await refused("tailor", resume=path, job=str(JOB), page=1)
    assert "`status` with no run_id" in await refused("reply", run_id="../x", answer="{}")
    assert "P1.2 Cut loading errors" in str(await assistant.call("read", resume=path))


async def tailor(assistant, resume):
    posting = JOB.read_text(encoding="utf-8").replace("Manager", "Manager for Tomas Reyes", 1)
    halted = await assistant.call("tailor", resume=str(resume), job_text=posting)
    run = {"run_id": halted["run_id"]}
    assert (halted["status"], halted["deadlock"][:10]) == ("awaiting_decision", "too little")
    assert "no alternative 9" in await assistant.refused("decide", **run, option=9)

    plan = await assistant.call("decide", **run, option=halted["recommended"])
    assert "prompt itself" in await assistant.refused("reply", **run, answer=plan["prompt"])
    draft = await assistant.reply(faithful_answer(plan["prompt"]))
    page = faithful_answer(draft["prompt"])["text"].replace(fakes.SUMMARY, SUMMARY)
    correction = await assistant.reply(page.replace("25%", "45%"))
    assert "number-traceable" in correction["rules_broken"]
    assert (await assistant.call("status", **run)) == correction

    done = await assistant.reply(
        "1a. Cut loading errors by 25% with a two-person check at the dock"
    )
    assert (done["status"], done["summary"]) == ("compliant", SUMMARY)
    assert (await assistant.call("status"))["runs"][0]["run_id"] == run["run_id"]
    return done


async def revise_and_write_a_letter(assistant):
    run = {"run_id": assistant.run_id}
    claim = {"line": "P1-B1", "text": "Supervised 40 associates."}
    assert "You cannot vouch" in await assistant.refused("revise", **run, **claim)
    assert "has no `attest`" in await assistant.refused("revise", **run, **claim, attest=True)
    dropped = await assistant.call("revise", **run, action="drop", line="P2-B3")
    assert list(dropped["P2"]) == ["job", "P2-B1", "P2-B2", "left_out"]

    await assistant.call("letter", **run, words=40)
    opening = "I am applying for this role."
    closing = "I would welcome the chance to talk. Thank you for your time."
    state = await assistant.reply({"paragraphs": [opening, LIE, closing]})
    assert state["rules_broken"]
    while state["status"] == "awaiting_reply":
        state = await assistant.reply({"paragraphs": [opening, TRUE, closing]})
    assert (TRUE in state["letter"], "45%" in state["letter"]) == (True, False)
    assert "You cannot vouch" in await assistant.refused("letter", **run, text=f"{TRUE} {LIE}")


async def cancel_a_fit(assistant, resume):
    asked = await assistant.call("fit", resume=str(resume), job=str(JOB))
    await assistant.call("decide", run_id=asked["run_id"], cancel=True)
    ended = await assistant.call("status", run_id=asked["run_id"])
    assert (asked["status"], ended["status"], ended["prompt"]) == (
        "awaiting_reply",
        "cancelled",
        "",
    )
