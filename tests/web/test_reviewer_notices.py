"""The letter and redo screens say what became of the reviewer. They need a server without it."""

import json

import pytest

from tests.letters.samples import PARAGRAPHS
from tests.samples import ROOT
from tests.web.site import Site, resume_of
from writers import embedding, reviewer

WITHOUT = "Checking truth by rules alone"


@pytest.fixture
def site(shell, closeness, tmp_path):
    models = {embedding.MODEL.variable: "", reviewer.MODEL.variable: str(tmp_path / "missing")}
    site = Site(shell, **models)
    yield site
    site.stop()


async def test_a_redo_and_a_letter_tell_of_a_missing_reviewer_and_of_a_download(user, client):
    page = user.page
    client.post("/settings", data={"writer": "paste", "rules": "natural"})
    await user.reaches_the_match(resume_of("Ida Moss", ROOT / "examples" / "resume.md"))
    await user.press("Tailor my resume")
    await page.locator("#prompt").wait_for()
    while await page.locator("#prompt").count():
        await user.carries_the_prompt()
        await page.locator("#prompt, .dock").wait_for()

    await user.press("Another wording", page.locator(".line", has_text="barcode verification"))
    await user.carries_the_prompt(lambda text: text.replace("Reduced picking", "Cut picking"))
    await user.sees("Here is another wording")
    assert WITHOUT in await page.locator("#notes").inner_text()

    await user.follow("Next")
    await user.follow("Write a cover letter")
    await user.press("Write it")
    await page.locator("#reply").fill(json.dumps({"paragraphs": PARAGRAPHS}))
    assert client.get("/delay").json() == {"notice": ""}
    held, notice = [], reviewer.MODEL.fetching_notice
    await page.route("**/letter/reply", lambda route: held.append(route))
    await page.route("**/delay", lambda route: route.fulfill(json={"notice": notice}))
    await user.press("Check the answer")
    await user.sees(notice)
    await held[0].continue_()
    await user.sees(WITHOUT)
