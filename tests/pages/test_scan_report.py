import json

import yaml
from cuda_medic.diagnosis import diagnose
from cuda_medic.triage.marker import Marker, with_marker
from playwright.async_api import expect

from tests.pages.looks import HTML, PHONE, assert_html_stayed_text, assert_readable_on_a_phone, in_browser
from tests.scan.exports import OUT_OF_MEMORY, UNKNOWN, comment, issue, scan


@in_browser
async def test_the_report_stands_alone_and_shows_every_part(open_page, tmp_path):
    posted = comment(with_marker(diagnose(OUT_OF_MEMORY).comment, Marker()), "medic", THUMBS_UP=5, THUMBS_DOWN=2)
    issues = [
        issue(1, OUT_OF_MEMORY, posted),
        issue(2, OUT_OF_MEMORY, title=f"{HTML} hf_{'a1' * 12}", url="javascript:alert(1)"),
        issue(3, f"{UNKNOWN} <h6>\ud800<script>alert(1)</script>"),
    ]
    assert scan("-", "--html", tmp_path / "report.html", input=json.dumps(issues)).exit_code == 0
    page = await open_page((tmp_path / "report.html").as_uri(), **PHONE)

    assert await page.locator("link, script, [src]").count() == 0
    await expect(page.locator("#errors th")).to_have_text(["out-of-memory", "other-cuda-error"])
    longer, shorter = [(await bar.bounding_box())["width"] for bar in await page.locator("#errors .amount").all()]
    assert abs(longer - 2 * shorter) < 1 < shorter
    await expect(page.locator("#feedback td")).to_have_text([diagnose(OUT_OF_MEMORY).playbook, "1", "5", "2"])
    await page.locator(".draft").click()
    [draft] = yaml.safe_load(await page.evaluate("getSelection().toString()"))["playbooks"]
    assert "peer access has not been enabled" in draft["match"][0]

    await page.get_by_text(HTML).click()
    await expect(page.locator(".answer[open] .comment")).to_contain_text(OUT_OF_MEMORY)
    await expect(page.locator(".answer")).to_have_count(3)
    links = await page.locator(".comment header a").evaluate_all("links => links.map((link) => link.href)")
    assert links == [issues[0]["url"], issues[2]["url"]]
    assert "hf_a1" not in await page.content()
    await assert_html_stayed_text(page)
    await assert_readable_on_a_phone(page)
