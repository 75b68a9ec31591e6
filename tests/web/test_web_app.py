"""The web app, in Chromium and by plain requests. It is one file so that one server will do."""

import asyncio
import csv
import io
import json
import re
import stat
from pathlib import Path

import httpx2
import pytest
from playwright.async_api import expect

from documents.files import document_text
from tests.fakes.gemini import KEY, PER_DAY
from tests.letters.samples import PARAGRAPHS, REFERRAL, TEXT
from tests.samples import JOB, ROOT
from tests.shell import until
from tests.web.site import User, resume_of

SHORT = ROOT / "examples" / "short-resume.md"
MARKUP = '<img src=x onerror="alert(1)"> {{ 7*7 }}'
LIE = "Negotiated a $9M contract with Initech for 400 forklifts"


async def downloaded(user, link):
    async with user.page.expect_download() as waiting:
        await user.follow(link)
    download = await waiting.value
    data = Path(await download.path()).read_bytes()
    return download.suggested_filename, " ".join(document_text(data, "file").split())


def runs_of(site, owner):
    summaries = site.shell.home.glob("runs/*/summary.json")
    return [path.parent.name for path in summaries if f'"{owner}"' in path.read_text("utf-8")]


def added(client, name, path=SHORT):
    """The page of a new resume, and that of its match with the example posting."""
    files = {"file": ("cv.md", resume_of(name, path))}
    resume = client.post("/resumes", files=files).json()["location"]
    job = client.post(f"{resume}/jobs", data={"text": JOB.read_text("utf-8")}).json()["location"]
    return resume, job


def choose(client, writer, rules):
    assert client.post("/settings", data={"writer": writer, "rules": rules}).is_success


async def test_a_newcomer_goes_from_a_file_to_a_sent_application_with_no_model(user):
    page = user.page
    assert await user.faults() == []
    await user.reaches_the_match(resume_of("Ada Nwosu"))
    before = int(await page.locator(".score b").inner_text())
    await user.press("Yes, add a line", page.locator(".question", has_text="SAP"))
    await page.keyboard.type("Posted the weekly goods receipts in SAP for 3 warehouses")
    assert await user.faults() == []
    await user.press("Save my answer", page.locator(".panel.open"))
    await user.sees(f"Your match went from {before} to")
    assert int(await page.locator(".score b").inner_text()) > before

    await page.get_by_text("Wrong title or employer?").click()
    await page.get_by_label("Employer").fill("Northgate")
    await user.press("Save the names")
    await expect(page.locator(".eyebrow")).to_have_text("Ada Nwosu · Northgate")
    await user.follow("choose who writes")
    await page.get_by_role("radio", name="No AI").check()
    assert await user.faults() == []
    await user.press("Save and go on")
    await user.press("Tailor my resume")
    await user.sees("Read it through once")
    await user.follow("Next")
    await user.selects("Length", "1 page")
    await user.sees("What the employer gets · 1 page")
    name, text = await downloaded(user, "Download the PDF")
    assert name == "Ada Nwosu - Resume - Northgate.pdf"
    assert "goods receipts in SAP" in text
    await expect(page.locator(".pages img").first).not_to_have_js_property("naturalWidth", 0)

    await page.get_by_label("A note").fill("=1+1")
    await user.press("Save")
    await user.sees("What you sent")
    assert await user.faults() == []
    await user.follow("Applications")
    await expect(page.locator("tr", has_text="Ada Nwosu")).to_contain_text("Sent")
    assert await user.faults() == []
    [row] = csv.DictReader(io.StringIO(await (await page.request.get("/applications.csv")).text()))
    assert (row["status"], row["notes"]) == ("sent", "'=1+1")


async def test_a_letter_is_outlined_written_edited_and_downloaded(user, site, client):
    page = user.page
    choose(client, "offline", "natural")
    await page.goto(added(client, "Lena Marsh", ROOT / "examples" / "resume.md")[1])
    await user.press("Tailor my resume")
    await user.follow("Next")
    (site.shell.home / "web" / "writer.json").unlink()  # as after a run from the command line
    await user.follow("Write a cover letter")
    await user.press("Make an outline")
    await user.sees("This is an outline, not a letter")

    choose(client, "paste", "natural")
    await page.reload()
    await user.press("Write it")
    await page.locator("#reply").fill(json.dumps({"paragraphs": PARAGRAPHS}))
    await user.press("Check the answer")
    letter = page.get_by_role("textbox", name="Cover letter")
    await expect(letter).to_have_value(f"Dear Hiring Manager,\n\n{TEXT}")
    await expect(page.locator(".pages img")).not_to_have_js_property("naturalWidth", 0)
    assert await user.faults() == []

    await letter.fill(f"{TEXT} {REFERRAL}")
    await user.press("Save my changes")
    await user.sees(f'do not show this: "{REFERRAL}"')
    await page.get_by_label("I vouch").check()
    await user.press("Save my changes")
    await user.sees("Saved.")
    name, text = await downloaded(user, "Download the PDF")
    assert name == "Lena Marsh - Cover letter - Northgate Outfitters.pdf"
    assert f"{REFERRAL} Sincerely, Lena Marsh" in text


async def test_a_chat_writes_and_a_killed_server_loses_nothing(user, site, client):
    page = user.page
    choose(client, "paste", "natural")
    await page.goto(added(client, "Bea Lindqvist", ROOT / "examples" / "resume.md")[1])
    await user.press("Tailor my resume")
    prompt = await page.locator("#prompt").input_value()
    assert "Lindqvist" not in prompt
    assert await user.faults() == []
    await page.locator("#reply").fill(prompt)
    await user.press("Check the answer")
    await user.sees("That is the message itself")

    site.process.kill()
    site.process.wait()
    await user.press("Check the answer")
    await user.sees("What you typed is still here")
    await asyncio.to_thread(site.start)
    await (await page.context.new_page()).goto(site.link)
    await page.reload()
    await expect(page.locator("#reply")).to_have_value(prompt)
    await expect(page.locator("#prompt")).to_have_value(prompt)

    while await page.locator("#prompt").count():
        await user.carries_the_prompt(lambda text: text.replace("Reduced picking", "Cut picking"))
        await page.locator("#prompt, .dock").wait_for()
    line = page.locator(".line", has_text="barcode verification")
    await expect(line.locator("ins")).to_have_text("Cut")
    await expect(line.locator("del")).to_have_text("Reduced")
    await user.press("Use my original", line)
    await expect(line.locator(".new")).to_contain_text("Reduced picking")
    await user.press("Another wording", line)
    await user.carries_the_prompt(lambda text: text.replace("Reduced picking", "Cut picking"))
    await expect(line.locator("ins")).to_have_text("Cut")
    await user.follow("Next")
    await user.sees("You have not yet accepted")
    assert len(runs_of(site, "Bea Lindqvist")) == 1


async def test_each_edit_is_judged_and_only_what_is_vouched_for_is_delivered(user, client):
    page = user.page
    choose(client, "offline", "natural")
    _, job = added(client, "Cy Adeyemi")
    await page.goto(job)
    await user.press("Tailor my resume")
    first, second = page.locator("#P1-B1"), page.locator("#P1-B2")
    own = await first.locator(".new").inner_text()
    other_tab = User(await page.context.new_page())
    await other_tab.page.goto(page.url)

    await user.button("Edit", first).focus()
    await page.keyboard.press("Enter")
    await page.keyboard.press("ControlOrMeta+a")
    await page.keyboard.insert_text(LIE)
    await user.sees("This says more than your resume shows")
    assert await user.faults() == []
    await user.press("Save", first)
    await user.sees("Not saved")
    await first.get_by_label("I vouch for it").check()
    await first.get_by_label("remember it").check()
    await user.press("Save", first)
    await expect(first).to_contain_text("You vouched for this")
    assert LIE in client.get(job).text

    await other_tab.press("Remove", other_tab.page.locator("#P1-B1"))
    await other_tab.sees("changed since this page was loaded")
    await user.press("Undo")
    await expect(first.locator(".new")).to_have_text(own)
    await user.press("Accept", first)
    await user.sees("1 of 9 accepted")
    await user.press("Move down", first)
    await expect(second.locator(".new")).to_have_text(own)
    await expect(second).to_be_focused()
    await user.press("Remove", second)
    await page.get_by_text("1 line left out").click()
    await user.press("Add back")
    await expect(page.locator(".left-out")).to_have_count(0)
    await user.follow("Next")
    _, text = await downloaded(user, "Download for Word")
    assert (own.strip() in text, "Initech" in text) == (True, False)


async def test_a_double_click_starts_one_run_which_the_command_line_can_decide(user, site, client):
    choose(client, "offline", "strict")
    _, job = added(client, "Di Marchetti")
    await user.page.goto(job)
    name = await user.page.locator("[name=name]").input_value()
    again = asyncio.to_thread(client.post, f"{job}/tailor", data={"name": name})
    _, repeated = await asyncio.gather(user.button("Tailor my resume").dblclick(), again)
    await user.sees("shorter than the strict style")
    joining = user.page.locator(".choice", has_text="joined with").first
    await expect(joining).to_contain_text(re.compile(r"Joins \d+ of them into \d+"))
    assert await user.faults() == []
    [run_id] = runs_of(site, "Di Marchetti")
    assert repeated.json()["location"] == f"/runs/{run_id}"

    assert (await asyncio.to_thread(site.shell, "approve", run_id)).code == 0
    await user.sees("Read it through once")
    await user.page.go_back()
    await user.sees("Open the tailored resume")
    assert runs_of(site, "Di Marchetti") == [run_id]


def test_keeping_the_bullets_can_be_remembered(site, client):
    choose(client, "offline", "strict")
    job = added(client, "Dov Amari")[1]
    run = client.post(f"{job}/tailor", data={"name": "first"}).json()["location"]
    until(lambda: "Keep your bullets" in client.get(run).text)
    form = {"revision": 1, "option": 1, "remember": True}

    assert client.post(f"{run}/decide", data=form | {"revision": 2}).status_code == 409
    assert client.post(f"{run}/decide", data=form).is_success
    assert 'rules = "natural"' in (site.shell.home / "bulletproof.toml").read_text("utf-8")


async def test_a_run_from_the_command_line_is_decided_on_the_page(user, site):
    resume = site.shell.write("ed.md", resume_of("Ed Kowalczyk").decode())
    arguments = ("tailor", resume, JOB, "--offline", "--rules=strict", "--review-plan")
    assert (await asyncio.to_thread(site.shell, *arguments)).code == 4

    await user.page.goto("/applications?person=Ed+Kowalczyk")
    await user.follow("Senior Warehouse")
    await user.sees("Here is the plan")
    await user.sees("barcode verification")
    assert await user.faults() == []
    await user.page.get_by_label("Lines for Logistics Analyst").fill("40")
    await user.press("Go on with this plan")
    await user.sees("Those numbers will not work")
    await user.page.reload()
    await user.press("Go on with this plan")
    await user.sees("Read it through once")


async def test_a_correction_is_used_from_then_on_and_text_stays_text(user, client):
    page = user.page
    choose(client, "offline", "natural")
    resume, job = added(client, "Flo Haddad")
    posting = JOB.read_text("utf-8").replace("with SAP", f"with `{MARKUP}`")
    await page.goto(job)
    await user.press("Tailor my resume")
    await user.sees("Read it through once")

    await page.goto(f"{resume}/correct")
    assert await user.faults() == []
    await page.get_by_label("Name", exact=True).fill(f"Flo {MARKUP}")
    await page.locator(".field", has_text="handover").get_by_label("Private").check()
    await user.press("+ Add a line", page.locator(".group", has_text="handover"))
    await page.keyboard.insert_text("Ordered the pallet wrap")
    await page.reload()
    await user.press("Save corrections")
    parsed = page.locator(".parsed")
    await expect(parsed).to_contain_text("Ordered the pallet wrap")
    await expect(parsed).to_contain_text(MARKUP)
    await expect(parsed).not_to_contain_text("handover")
    assert await user.faults() == []

    assert "Your resume has changed since" in client.get("/applications?person=Flo+Haddad").text
    odd = client.post(f"{resume}/jobs", data={"text": posting}).json()["location"]
    for address in ("/", resume, f"{resume}/correct", f"{resume}/jobs", f"{resume}/forget", odd):
        assert "<img src=x" not in client.get(address).text
    assert "&lt;img src=x" in client.get("/").text


async def test_a_bad_upload_is_explained_and_what_was_typed_stays(user, client):
    page = user.page
    await user.uploads(b"\x89PNG\r\n", "photo.png")
    await user.sees("photo.png is an image")
    await user.uploads(JOB.read_bytes(), "job.md")
    await user.sees("looks like a job posting")
    await page.goto(f"{added(client, 'Gus Ferreira')[0]}/jobs")
    await page.get_by_label("Paste the whole job").fill("Nurse wanted")
    await user.uploads(b"x" * 11 * 2**20, "huge.pdf")
    await user.press("See how I match")
    await user.sees("huge.pdf is too large")
    await page.reload()
    await expect(page.get_by_label("Paste the whole job")).to_have_value("Nurse wanted")


async def test_a_resume_is_analysed_fact_checked_and_tailored_for_several(user, client):
    page = user.page
    choose(client, "offline", "natural")
    await page.goto(f"{added(client, 'Hal Osei')[0]}/analysis")
    await user.press("Check my resume")
    await user.sees("out of 100")
    assert await user.faults() == []
    await user.follow("Fact-check")
    await user.uploads(resume_of("Hal Osei", SHORT).replace(b"25%", b"75%"))
    await expect(page.locator("li", has_text="Not supported")).to_contain_text("75%")

    await user.follow("Jobs")
    await user.sees("Add a job")
    await user.uploads(JOB.read_bytes().replace(b"Northgate", b"Birchwood"), "other.md")
    await user.press("See how I match")
    await user.follow("All your jobs")
    await user.press("Tailor for all the ticked jobs")
    await user.sees("2 of 2 ready")
    assert await user.faults() == []
    await page.locator("li", has_text="Birchwood").get_by_role("link").click()
    await user.sees("Read it through once")


async def test_a_key_is_used_and_never_shown_and_a_pause_says_until_when(
    user, site, client, gemini
):
    page = user.page
    gemini.script = lambda _: PER_DAY
    await page.goto(f"/settings?back={added(client, 'Ivy Tanaka')[1]}")
    await page.get_by_role("radio", name="Google Gemini").check()
    await page.get_by_role("radio", name="Natural").check()
    await user.press("Save and go on")
    await user.sees("Gemini needs a key")
    await page.get_by_label("Your Gemini key").fill(KEY)
    await user.press("Save and go on")
    await user.press("Tailor my resume")
    await user.sees("quota is used up")
    await user.sees("It goes on by itself at")
    gemini.reset()
    await user.press("Try again now")
    await user.sees("Read it through once")

    assert gemini.calls
    assert KEY not in client.get("/settings").text + await page.evaluate(
        "JSON.stringify(sessionStorage)"
    )
    assert stat.S_IMODE((site.shell.home / "web" / "writer.json").stat().st_mode) == 0o600


async def test_a_licence_that_could_rule_you_out_is_added_from_the_match(user, client):
    licence = "Registered Nurse license issued by the California Board of Registered Nursing"
    posting = f"Staff Nurse\n\nRequirements\n- A valid {licence}\n- One year of nursing experience"
    resume = resume_of("Ida Brandt", SHORT) + b"\n## Licenses\n\n- Registered Nurse, Ohio\n"
    choose(client, "offline", "natural")
    await user.reaches_the_match(resume, posting)
    match = user.page.url
    await user.press("Tailor my resume")
    await user.follow("Next")
    await user.sees("These could still rule you out")

    await user.page.goto(match)
    await user.follow("Add it to your resume")
    await user.page.wait_for_load_state()
    await user.press("+ Add a line", user.page.locator(".group", has_text="Nurse, Ohio"))
    await user.page.keyboard.insert_text(licence)
    await user.press("Save corrections")
    await user.sees("What they ask for")
    await expect(user.page.get_by_text("rule you out")).to_have_count(0)


def test_a_forgotten_person_leaves_nothing_and_takes_nobody_along(site, client):
    choose(client, "offline", "natural")
    (resume, job), (others, _) = added(client, "Jo Zabrowski"), added(client, "Kit Zabel")
    run = client.post(f"{job}/tailor", data={"name": "first"}).json()["location"]
    until(lambda: client.get(f"{run}/files/resume.pdf").is_success)
    until(lambda: client.post(f"{run}/track", data={"status": "sent"}).is_success)
    [forget] = re.findall(r'(/people/\w+/forget)">[^\n]*Zabrowski', client.get("/").text)

    listing = client.get(forget).text
    assert all(each in listing for each in ("1 application", "Northgate", "tomas.reyes@"))
    assert client.post(forget).is_success

    assert [client.get(page).status_code for page in (resume, run, others)] == [404, 404, 200]
    files = (path for path in site.shell.home.rglob("*") if path.is_file())
    assert [path for path in files if b"Zabrowski" in path.read_bytes()] == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Cookie": ""},
        {"Cookie": "bulletproof-PORT=guess"},
        {"Host": "rebound.example:PORT"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"},
    ],
    ids=str,
)
def test_a_stranger_reads_and_changes_nothing(site, client, headers):
    resume, _ = added(client, "Lu Private")
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    headers = cookie | {
        name: each.replace("PORT", str(site.port)) for name, each in headers.items()
    }
    with httpx2.Client(base_url=site.address, headers=headers, trust_env=False) as stranger:
        answers = [
            stranger.get("/"),
            stranger.get("/?token=guess"),
            stranger.post(f"{resume}/forget"),
        ]

    assert [(each.status_code, "Lu Private" in each.text) for each in answers] == [(403, False)] * 3
    assert client.get(resume).is_success


def test_files_are_reached_only_by_id_and_typed_text_is_never_a_path(site, client):
    resume, _ = added(client, "Lu Private")
    refused = [
        client.get("/resumes/..%2Fweb"),
        client.get(f"{resume}/jobs/..%2Fentry"),
        client.get(f"{resume}/pages/1"),
        client.get("/runs/%2E%2E/files/writer.json"),
        client.get("/docs"),
    ]
    assert [each.status_code for each in refused] == [404] * 5
    typed = client.post(f"{resume}/jobs", data={"text": str(JOB)}, follow_redirects=True)
    assert "Northgate" not in client.get(typed.json().get("location", "/settings")).text
    large = client.post("/resumes", files={"file": ("cv.txt", b"x " * 6 * 2**20)})
    assert (large.status_code, large.json()["error"]) == (
        400,
        "cv.txt is too large: it is over 10 MB.",
    )
    assert "default-src 'none'" in large.headers["Content-Security-Policy"]
    assert client.post("/resumes", content=bytes(51 * 2**20)).status_code == 413
