"""What a page has to look like, measured in the browser."""

import pytest

# A module's tests share one browser, and so one event loop.
in_browser = pytest.mark.asyncio(loop_scope="module")

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
HTML = '<img src="x" onerror="alert(1)"><script>alert(2)</script></textarea><h6>big</h6>'

# WCAG's contrast ratio, of each visible text against the nearest opaque background behind it.
_LOWEST_CONTRAST = """() => {
  const parts = (color) => color.match(/[\\d.]+/g).map(Number);
  const luminance = (color) => parts(color).slice(0, 3)
    .map((part) => part / 255).map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const background = (element) => {
    const color = getComputedStyle(element).backgroundColor;
    return parts(color).length === 3 ? color : background(element.parentElement);
  };
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return Math.min(...[...document.body.querySelectorAll("*")].filter((each) => hasText(each) && each.checkVisibility())
    .map((each) => luminance(getComputedStyle(each).color) / luminance(background(each)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


async def assert_readable_on_a_phone(page):
    backgrounds = set()
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        assert await page.evaluate(_LOWEST_CONTRAST) >= 4.5, (page.url, scheme)
        backgrounds.add(await page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2
    assert await page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"], page.url


async def assert_html_stayed_text(page):
    assert await page.locator("body img, body script, h6").count() == 0
