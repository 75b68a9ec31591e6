import pytest

from tests.shell import Shell
from tests.web.site import DESKTOP, PATIENCE_MS, Site, User


@pytest.fixture(scope="package")
def site(tmp_path_factory, gemini_server):
    """One server for all. It knows where the stand-in for Gemini is, and has no key."""
    with Shell(tmp_path_factory.mktemp("web")) as shell:
        site = Site(shell, GOOGLE_GEMINI_BASE_URL=gemini_server.env["GOOGLE_GEMINI_BASE_URL"])
        yield site
        assert (site.stop().code, shell.server) == (0, None)


@pytest.fixture
def client(site):
    with site.client() as made:
        yield made


@pytest.fixture
async def user(site, browser):
    """Also fails a test in which a script broke, or anything was asked of another address."""
    context = await browser.new_context(
        base_url=site.address, viewport=DESKTOP, reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE_MS)
    page, errors, asked = await context.new_page(), [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: asked.append(request.url))
    await page.goto(site.link)
    yield User(page)
    await context.close()
    assert errors == []
    assert [url for url in asked if not url.startswith(f"{site.address}/")] == []
