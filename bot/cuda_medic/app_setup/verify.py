"""Tests a set-up against GitHub and against its own webhook. It changes nothing."""

import hmac
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime

import aiohttp

from cuda_medic.app_setup import findings
from cuda_medic.app_setup.addresses import apps_settings_url
from cuda_medic.app_setup.findings import Finding
from cuda_medic.github import GitHubApp, GitHubError, NotFound, Unavailable, open_session
from cuda_medic.github.registration import AppRecord, Registration, time_at_github
from cuda_medic.settings import AppSettings

_CHECK_ADDRESS = "Check the network and CUDA_MEDIC_GITHUB_API_URL (https://HOST/api/v3 for Enterprise Server)."
_NEED_THE_KEY = ("permissions", "events", "installations", "webhook", "deliveries")


async def verify(settings: AppSettings) -> AsyncIterator[Finding]:
    async with open_session() as session:
        registration = GitHubApp(session, settings.api_url, settings.app_id, settings.private_key).registration
        try:
            clock = _of_clock(await time_at_github(session, settings.api_url))
        except Unavailable as error:
            yield Finding("GitHub", "fault", f"There is {error}.", _CHECK_ADDRESS)
            return
        yield clock
        try:
            app = await registration.record()
        except GitHubError as error:
            yield Finding("key", "fault", f"{error}.", _remedy_for_key(error, clock, settings))
            yield Finding("the rest", "skipped", f"Without the key, {', '.join(_NEED_THE_KEY)} cannot be read.")
            return
        yield Finding("key", "ok", f"GitHub knows it as that of {app.slug} (App {app.id}).")
        organization = app.owner.login if app.owner and app.owner.type == "Organization" else None
        page = f"{apps_settings_url(settings.api_url, organization)}/{app.slug}"
        yield findings.of_permissions(app, page)
        yield findings.of_events(app, page)
        for subject, check in _AppChecks(session, settings, registration, app, page).by_subject().items():
            try:
                found = await check()
            except GitHubError as error:
                found = [Finding(subject, "fault", f"It could not be read: {error}.", "Run this again in a while.")]
            for finding in found:
                yield finding


def _of_clock(at_github: datetime | None) -> Finding:
    if at_github is None or at_github.tzinfo is None:
        return Finding("clock", "skipped", "GitHub's reply does not tell the time.")
    return findings.of_clock((datetime.now(UTC) - at_github).total_seconds())


def _remedy_for_key(error: GitHubError, clock: Finding, settings: AppSettings) -> str:
    if isinstance(error, Unavailable):
        return f"Run this again in a while. {_CHECK_ADDRESS}"
    if clock.level == "fault":
        return "Mend the clock first: the key may be right."
    if isinstance(error, NotFound):
        return f"Set CUDA_MEDIC_APP_ID to the App ID on the App's settings page. {_CHECK_ADDRESS}"
    return (
        f"The key is not one of App {settings.app_id}, or has been deleted. Check CUDA_MEDIC_APP_ID, or choose "
        '"Generate a private key" on the App\'s settings page and use that file.'
    )


@dataclass(frozen=True)
class _AppChecks:
    """Those that need requests of their own, so that one's failure leaves the others to run."""

    _session: aiohttp.ClientSession
    _settings: AppSettings
    _registration: Registration
    _app: AppRecord
    _page: str

    def by_subject(self) -> dict[str, Callable[[], Awaitable[list[Finding]]]]:
        return {"installations": self._installations, "webhook": self._webhook, "deliveries": self._deliveries}

    async def _installations(self) -> list[Finding]:
        return list(findings.of_installations(await self._registration.installations(), self._app))

    async def _deliveries(self) -> list[Finding]:
        try:
            return [findings.of_deliveries(await self._registration.latest_deliveries(), self._page)]
        except NotFound:
            return [Finding("deliveries", "skipped", "There are none without a webhook.")]

    async def _webhook(self) -> list[Finding]:
        try:
            config = await self._registration.webhook()
        except NotFound:
            remedy = f'At {self._page}, tick "Active" under Webhook, with the URL https://YOUR-HOST/webhook.'
            return [Finding("webhook", "fault", "It is turned off.", remedy)]
        found = list(findings.of_webhook(config, self._settings.api_url, self._page))
        return found if any(each.level == "fault" for each in found) else [await self._ping(config.url), *found]

    async def _ping(self, url: str) -> Finding:
        """Only a server that checks the signature, with our secret, takes the one and refuses the other."""
        try:
            status = await self._send_ping(url, self._settings.webhook_secret)
            is_ours = status == 200 and await self._send_ping(url, uuid.uuid4().hex) == 401
        except (aiohttp.ClientError, TimeoutError) as error:
            text = f"{url} gives no answer from here ({str(error) or 'timed out'})."
            remedy = f"{findings.remedy_for_status(0)} If deliveries arrive, only this network cannot reach it."
            return Finding("webhook", "fault", text, remedy)
        if is_ours:
            return Finding("webhook", "ok", f"{url} takes a ping signed with this secret.")
        text = f"{url} answers {status} to a signed ping" + (", but is not cuda-medic." if status == 200 else ".")
        return Finding("webhook", "fault", text, findings.remedy_for_status(status))

    async def _send_ping(self, url: str, secret: str) -> int:
        body = b'{"zen": "Sent by cuda-medic verify."}'
        headers = {
            "Content-Type": "application/json",
            "X-GitHub-Event": "ping",
            "X-GitHub-Delivery": f"verify-{uuid.uuid4()}",
            "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, "sha256").hexdigest(),
        }
        async with self._session.post(url, data=body, headers=headers, allow_redirects=False) as reply:
            return reply.status
