"""The manifest flow: whole in Chromium, and its refusals and failures over plain HTTP."""

import html
import json
import os
import re
import stat
import subprocess

import aiohttp
import pytest
from cuda_medic.app_setup.manifest import app_file
from playwright.async_api import expect
from yarl import URL

from tests.fake_github import Account, Fault, shapes
from tests.fake_github.deliveries import sign
from tests.pages.looks import PHONE, assert_readable_on_a_phone, in_browser
from tests.server.serving import COMMAND, is_setting

NO_APP = dict.fromkeys(("CUDA_MEDIC_APP_ID", "CUDA_MEDIC_PRIVATE_KEY", "CUDA_MEDIC_WEBHOOK_SECRET"), "")


def printed_link(server):
    return server.wait_for(r"http://\S+/setup\?once=[0-9a-f]{32}")[0]


def deliver_signed(server, github, payload, event="issues"):
    body = json.dumps(payload).encode()
    signature = sign(body, github.registration.webhook_secret)
    return server.deliver(body, event=event, headers={"X-Hub-Signature-256": signature})


class Operator:
    """Goes through the flow as a browser would, a step at a time."""

    def __init__(self, server, session):
        self.server, self._session = server, session

    async def get(self, url):
        async with self._session.get(url) as reply:
            return reply.status, html.unescape(await reply.text())

    async def submit(self, **changes):
        form = {"once": URL(printed_link(self.server)).query["once"], "address": self.server.url, "name": "medic"}
        async with self._session.post(f"{self.server.url}/setup", data=form | changes) as reply:
            return reply.status, await reply.text()

    async def create_on_github(self):
        """Returns the address that GitHub sends the browser back to."""
        _, page = await self.submit()
        action, manifest = map(html.unescape, re.search(r'(?s)action="(.*?)".*?value="(.*?)"', page).groups())
        (await self._session.post(action, data={"manifest": manifest}, raise_for_status=True)).release()
        async with self._session.post(URL(action).with_path("/settings/apps"), allow_redirects=False) as reply:
            return URL(reply.headers["Location"])


@pytest.fixture
async def operator(start_server):
    async with aiohttp.ClientSession() as session:
        yield Operator(start_server(**NO_APP), session)


@in_browser
@pytest.mark.parametrize("organization", ["", "my-lab"])
async def test_from_the_printed_link_to_a_first_answer(open_page, start_server, github, tmp_path, organization):
    (tmp_path / ".env").write_text("# My notes\nCUDA_MEDIC_APP_ID=\nCUDA_MEDIC_DATABASE_URL=sqlite:///mine.sqlite")
    server = start_server(**NO_APP)
    page = await open_page(printed_link(server), **PHONE)
    await expect(page.get_by_label("public address")).to_have_value(server.url)
    await assert_readable_on_a_phone(page)
    await page.get_by_label("Organization").fill(organization)
    await page.get_by_role("button", name="Create the App").click()
    await page.get_by_role("button", name="Create GitHub App").click()

    install = f"{github.registration.site}/apps/{github.app_slug}/installations/new"
    await expect(page.get_by_role("link", name="Install on a repository")).to_have_attribute("href", install)
    await expect(page.get_by_text("/diagnose")).to_be_visible()
    await assert_readable_on_a_phone(page)
    registered = github.registration
    assert (registered.owner.login, registered.webhook) == (organization or "operator", f"{server.url}/webhook")
    assert (registered.permissions, registered.events) == (app_file().default_permissions, app_file().default_events)
    saved = (tmp_path / ".env").read_text()
    assert saved.startswith("# My notes\n") and saved.count("CUDA_MEDIC_APP_ID") == 1
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600
    assert (tmp_path / "mine.sqlite").exists() and list(tmp_path.glob(".env-*")) == []
    for secret in (registered.webhook_secret, saved.split("\\n")[1]):
        assert secret not in server.log + await page.content()

    repository = github.add_repository(roles={"keeper": "admin"})
    old = repository.open_issue("Stops", "RuntimeError: CUDA error: out of memory", state="closed", created_at=0)
    command = shapes.comment_event(old, old.add_comment("/diagnose", Account("keeper")))
    server.result_of(deliver_signed(server, github, command, "issue_comment").delivery)
    assert "error=out-of-memory" in old.comments[-1].body
    assert (await page.goto(printed_link(server))).status == 404


async def test_the_saved_app_passes_verify_and_survives_a_restart(operator, start_server, github, cuda_issue, tmp_path):
    back = await operator.create_on_github()
    assert (await operator.get(back))[0] == 200
    assert [(await operator.get(back))[0], (await operator.submit())[0]] == [404, 404]
    environment = {name: value for name, value in os.environ.items() if not is_setting(name)}
    environment["CUDA_MEDIC_GITHUB_API_URL"] = github.url
    verified = subprocess.run([COMMAND, "verify"], cwd=tmp_path, env=environment, capture_output=True)  # noqa: ASYNC221
    assert verified.returncode == 0, verified.stdout
    operator.server.stop()

    again = start_server(**NO_APP)
    again.result_of(deliver_signed(again, github, shapes.issue_event(cuda_issue)).delivery)
    assert len(cuda_issue.comments) == 1
    assert "/setup" not in again.log
    assert (await operator.get(f"{again.url}/setup"))[0] == 404


@in_browser
async def test_the_token_can_be_pasted_and_a_wrong_one_is_refused(open_page, start_server):
    server = start_server(**NO_APP)
    page = await open_page(server.url)
    await page.get_by_role("link", name="create one").click()
    for token, shown in (("é" * 32, "That is not the token."), (printed_link(server)[-32:], "Create your GitHub App")):
        await page.get_by_label("Token").fill(token)
        await page.keyboard.press("Enter")
        await expect(page.get_by_text(shown)).to_be_visible()


async def test_nothing_is_accepted_without_the_token_or_the_state(operator, github, tmp_path):
    token = printed_link(operator.server)[-32:]
    for status, text in (await operator.get(f"{operator.server.url}/setup"), await operator.submit(once="")):
        assert status == 403 and token not in text
    back = await operator.create_on_github()
    for query in ({"state": ""}, {"state": "0" * 32}, {"state": token}, {"code": "../../app"}):
        assert (await operator.get(back.update_query(query)))[0] == 403
    assert github.exchanges == [] and not (tmp_path / ".env").exists()
    assert (await operator.get(back.update_query(code="expired")))[0] == 400
    assert (await operator.get(back))[0] == 200


async def test_a_mistake_in_the_form_is_named_and_the_rest_kept(operator):
    for change, message in (
        ({"address": "medic.example.org"}, "no address like"),
        ({"address": "https://medic.example.org/?a=1"}, "without a login"),
        ({"name": "n" * 35}, "1 to 34 characters"),
        ({"organization": "../settings"}, "as it stands in its address"),
    ):
        status, page = await operator.submit(**change)
        assert status == 400 and message in page
        assert f'value="{next(iter(change.values()))}"' in page


async def test_a_file_that_cannot_be_written_is_found_out_before_the_app_is_created(operator, tmp_path):
    (tmp_path / ".env").mkdir()
    status, page = await operator.submit()
    assert status == 500 and f"cannot write {tmp_path / '.env'}" in page and "manifest" not in page


async def test_failures_after_the_app_is_created_lose_nothing(operator, github, cuda_issue, tmp_path):
    back = await operator.create_on_github()
    github.inject(Fault("POST", "/conversions"))
    status, page = await operator.get(back)
    assert status == 502 and "GitHub answered 502" in page

    for obstacle in (tmp_path / ".env", tmp_path / "cuda-medic.sqlite"):
        obstacle.mkdir()
        status, page = await operator.get(back)
        assert status == 500 and obstacle.name in page
        assert (await operator.get(back.update_query(state="0" * 32)))[0] == 403
        obstacle.rmdir()
    assert (await operator.get(back))[0] == 200
    assert len(github.calls("POST", "/conversions")) == 1
    operator.server.result_of(deliver_signed(operator.server, github, shapes.issue_event(cuda_issue)).delivery)
    assert len(cuda_issue.comments) == 1


async def test_where_github_makes_no_webhook_secret_it_is_given_ours(operator, github, cuda_issue):
    github.registration.makes_a_secret = False
    assert (await operator.get(await operator.create_on_github()))[0] == 200
    assert len(github.registration.webhook_secret) == 64
    assert deliver_signed(operator.server, github, shapes.issue_event(cuda_issue)).status == 202
