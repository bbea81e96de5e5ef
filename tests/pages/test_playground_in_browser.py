from cuda_medic.diagnosis.library import built_in
from cuda_medic.playground.examples import featured
from playwright.async_api import expect

from tests.pages.looks import HTML, PHONE, assert_html_stayed_text, assert_readable_on_a_phone, in_browser

pytestmark = in_browser


async def diagnose(page, log, config=""):
    await page.get_by_label("Log or issue text").fill(log)
    await page.get_by_label("Config").fill(config)
    async with page.expect_navigation():
        await page.get_by_role("button", name="Diagnose").click()


async def test_a_pasted_log_gives_the_comment_beside_the_marked_report(open_page, shared_server):
    page = await open_page(shared_server.url, java_script_enabled=False)
    log = "\n" + featured()["new-gpu"].log
    await diagnose(page, log)

    await expect(page.locator(".comment strong").first).to_have_text("Your GPU is newer than this build.")
    await expect(page.locator(".listing mark.error")).to_have_text("no kernel image is available")
    marked = await page.locator(".listing mark.fact").all_inner_texts()
    assert {"RTX 5090", "575.57.08", "3.11.9", "2.4.1"} <= set(marked)
    await page.get_by_text("What I read from your report").click()
    await expect(page.get_by_role("row", name="575.57.08")).to_contain_text("line 6")
    await expect(page.locator('.line[data-line="6"]')).to_contain_text("575.57.08")
    answer, report = await page.locator("#answer").bounding_box(), await page.locator("#report").bounding_box()
    assert answer["y"] == report["y"] and answer["x"] + answer["width"] <= report["x"]
    await expect(page.get_by_label("Log or issue text")).to_have_value(log)


async def test_a_config_is_tried_and_its_mistakes_are_shown_on_their_lines(open_page, shared_server):
    page = await open_page(shared_server.url)
    await page.get_by_role("link", name="Your own playbook").click()
    await expect(page.locator(".comment")).to_contain_text("The Deform extension has not been built.")
    await expect(page.get_by_text("No mistakes in the config.")).to_be_visible()

    example = featured()["own-playbook"]
    await diagnose(page, example.log, example.config.replace("ask:", "asks:"))
    await expect(page.locator('#config-problems .error[data-line="9"]')).to_contain_text("did you mean 'ask'?")
    await expect(page.get_by_text("The bot would stay quiet.")).to_be_visible()


async def test_pasted_html_stays_text(open_page, shared_server):
    page = await open_page(shared_server.url)
    config = (
        f"playbooks:\n  - id: own\n    match: ['broke: (?P<what>.+)']\n    summary: '{HTML} {{{{ what }}}}'\n"
        "    fixes: ['![a picture](http://127.0.0.1:9/x.png) [a link](javascript:alert(3))']\n"
        f"  - '{HTML}': 1\n"
    )
    await diagnose(page, f"RuntimeError: it broke: {HTML}", config)

    for place in (".comment", "#report", "#config-problems"):
        await expect(page.locator(place)).to_contain_text(HTML)
    await assert_html_stayed_text(page)
    assert await page.locator(".comment a[href^=javascript]").count() == 0
    await expect(page.get_by_label("Config")).to_have_value(config)
    await page.goto(f"{shared_server.url}/playbooks?q={HTML}")
    await expect(page.get_by_text("No playbook mentions")).to_contain_text(HTML)
    await assert_html_stayed_text(page)


async def test_it_works_by_keyboard_alone(open_page, shared_server):
    page = await open_page(shared_server.url)

    async def tab_to(locator):
        for _ in range(20):
            await page.keyboard.press("Tab")
            if await locator.evaluate("element => element === document.activeElement"):
                break
        await expect(locator).to_be_focused()
        await expect(locator).to_have_css("outline-style", "solid")

    await tab_to(page.get_by_label("Log or issue text"))
    await page.keyboard.insert_text("torch 2.1.0\nRuntimeError: CUDA error: out of memory")
    await page.keyboard.press("Control+Enter")
    await expect(page.get_by_role("region", name="Result")).to_be_focused()
    await tab_to(page.get_by_text("What I read from your report"))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("cell", name="2.1.0")).to_be_visible()


async def test_too_long_a_log_is_stopped_before_it_is_lost(open_page, shared_server):
    page = await open_page(shared_server.url)
    box = page.get_by_label("Log or issue text")
    # Typed, so much text would take Chromium minutes.
    await box.evaluate("box => { box.value = 'é'.repeat(140000); box.dispatchEvent(new Event('input')) }")
    assert await box.evaluate("box => box.validationMessage") == "This is over the limit of 256 KiB. Shorten it."
    await box.fill("é")
    assert await box.evaluate("box => box.validationMessage") == ""


async def test_the_playbooks_can_be_browsed_searched_and_tried(open_page, shared_server):
    page = await open_page(shared_server.url)
    await page.get_by_role("link", name="Playbooks").click()
    await expect(page.locator(".rows details")).to_have_count(len(built_in().playbooks))
    await page.get_by_role("searchbox").fill("PIN_memory wsl")
    async with page.expect_navigation():
        await page.keyboard.press("Enter")
    assert await page.locator(".rows details").count() < 5
    await page.locator("#oom-pinned-memory summary").click()
    await page.locator("#oom-pinned-memory").get_by_role("link").click()
    await expect(page.locator(".comment sub")).to_contain_text("oom-pinned-memory")


async def test_the_pages_are_readable_on_a_phone_in_light_and_dark(open_page, shared_server):
    page = await open_page(shared_server.url, **PHONE)
    await diagnose(page, featured()["wsl"].log + "x" * 400, "disable: [no-such-playbook]")
    await page.get_by_text("What I read from your report").tap()
    await assert_readable_on_a_phone(page)
    await page.goto(f"{shared_server.url}/playbooks")
    await page.locator(".rows summary").first.tap()
    await assert_readable_on_a_phone(page)
