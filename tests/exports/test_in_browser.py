"""The HTML reports, in Chromium."""

from datetime import date

import pytest

from documents.exports import analysis_files, run_files
from documents.output_folder import OutputFolder
from matching.analysis import analyze
from tests.exports.samples import HOSTILE, POSTING, eventful_run


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    resume, result = eventful_run()
    output = OutputFolder(folder, tmp_path_factory.mktemp("home"))
    output.write(run_files(resume, POSTING, result))
    output.write(analysis_files(resume, analyze(resume, date(2025, 6, 1), result.limits)))
    return folder


@pytest.fixture
async def page(browser, folder):
    page = await browser.new_page()
    await page.goto((folder / "report.html").as_uri())
    yield page
    await page.close()


@pytest.mark.parametrize("name", ["report.html", "analysis.html"])
async def test_a_report_loads_nothing_else_and_fits_a_phone(page, folder, name):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    await page.set_viewport_size({"width": 375, "height": 700})
    await page.goto((folder / name).as_uri())
    assert requested == [(folder / name).as_uri()]
    assert await page.evaluate("document.documentElement.scrollWidth") <= 375
    assert HOSTILE in await page.inner_text("main")


async def test_a_bullet_stands_beside_its_source_with_the_changed_words_marked(page):
    assert await page.locator("#p1-b2 ins").all_inner_texts() == ["Reduced"]
    assert await page.locator("#p1-b2 del").all_inner_texts() == ["Cut"]
    new = await page.locator("#p1-b2 .new").bounding_box()
    source = await page.locator("#p1-b2 .source").bounding_box()
    assert new["y"] == source["y"]
    assert new["x"] < source["x"]


async def test_a_rejected_draft_opens_on_a_click_and_stays_text(page):
    await page.get_by_text("Rejected drafts").click()
    assert await page.get_by_text("Led <script>alert(1)</script>").is_visible()
    assert await page.locator("script").count() == 0


async def test_bars_are_drawn_to_scale(page):
    bars = await page.locator("figure", has_text="Verb shares").locator(".bar").all()
    two, one, none = [(await bar.bounding_box())["width"] for bar in bars]
    assert two == pytest.approx(2 * one, rel=0.01)
    assert (one > 100, none) == (True, 0)
