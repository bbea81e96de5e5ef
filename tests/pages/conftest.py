import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.server.serving import PATIENCE_SECONDS

_BROWSERS = ("chromium", "google-chrome", "chromium-browser")
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def chromium():
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        pytest.skip("needs Chromium: on Debian, `apt-get install chromium`")
    async with async_playwright() as playwright:
        # No name resolves, so that neither a page nor the browser itself can leave this machine.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = await playwright.chromium.launch(executable_path=path, args=[offline, "--no-proxy-server"])
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="module")
async def open_page(chromium):
    """Opens a page, with the options of Playwright's contexts.

    The test fails on a script error, a dialog, anything that the page's policy blocks, or a request to another host.
    """
    incidents = []

    def note_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "file://")):
            incidents.append(request.url)

    async def open_page(url, **options):
        page = await chromium.new_page(**options)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("request", note_request)
        page.on("pageerror", lambda error: incidents.append(error))
        page.on("dialog", lambda dialog: incidents.append(dialog) or dialog.dismiss())
        page.on("console", lambda line: "Content Security Policy" in line.text and incidents.append(line.text))
        await page.goto(url)
        return page

    yield open_page
    for context in chromium.contexts:
        await context.close()
    assert incidents == []
