"""GET and POST /setup: GitHub's manifest flow, from the form to an App at work. It ends with the first App."""

import asyncio
import json
import logging
import re
import secrets
from dataclasses import dataclass

from aiohttp import web
from cachetools import TTLCache

from cuda_medic.app_setup.addresses import apps_settings_url, unreachable_because, web_url
from cuda_medic.app_setup.credentials import CannotSave, check_saving, env_file, save_credentials
from cuda_medic.app_setup.manifest import LONGEST_NAME, Choices, app_file
from cuda_medic.github import GitHubApp, GitHubError, NotFound, open_session
from cuda_medic.github.registration import NewApp, claim_new_app
from cuda_medic.server.database import DatabaseError
from cuda_medic.server.pages.forms import FormError, read_form
from cuda_medic.server.pages.responses import page
from cuda_medic.server.service import Service
from cuda_medic.settings import SettingsError, load_app_settings

log = logging.getLogger(__name__)

_STATE_SECONDS = 3600  # GitHub allows the whole flow an hour.
_MAX_FORM_BYTES = 16 << 10


@dataclass(frozen=True)
class _Claimed:
    """Kept until the App is at work, since GitHub hands it out once and a later step may need a second try."""

    state: str
    app: NewApp
    webhook_secret: str


class Setup:
    def __init__(self, service: Service, api_url: str) -> None:
        self._service, self._api_url = service, api_url
        self._token = secrets.token_hex(16)
        self._states: TTLCache[str, bool] = TTLCache(maxsize=100, ttl=_STATE_SECONDS)
        self._claimed: _Claimed | None = None
        self._finishing = asyncio.Lock()

    @property
    def link(self) -> str:
        return f"/setup?once={self._token}"  # Named `token`, the log would hide it as it hides any other.

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/setup", self._show, allow_head=False)
        app.router.add_post("/setup", self._hand_over)

    async def _show(self, request: web.Request) -> web.Response:
        if "code" in request.query or "state" in request.query:
            async with self._finishing:
                return await self._finish(request.query.get("code", ""), request.query.get("state", ""))
        if (refusal := self._refusal(request.query.get("once", ""))) is not None:
            return refusal
        here = _origin(request)
        # Names are unique across all of GitHub.
        name = f"{app_file().name}-{secrets.token_hex(3)}"
        return self._form(Choices("" if unreachable_because(here, self._api_url) else here, name), {})

    async def _hand_over(self, request: web.Request) -> web.Response:
        """GitHub wants the manifest from the browser, which is logged in there."""
        try:
            form = await read_form(request, _MAX_FORM_BYTES)
        except FormError as error:
            return _problem(error.status, "The form could not be read", str(error))
        if (refusal := self._refusal(form.get("once", ""))) is not None:
            return refusal
        choices = Choices(*(form.get(name, "").strip() for name in ("address", "name", "organization")))
        if mistakes := choices.mistakes(self._api_url):
            return self._form(choices, mistakes)
        try:
            check_saving()
        except CannotSave as error:
            advice = "Start the server in a folder that it may write to. No App has been created."
            return _problem(500, "The credentials could not be kept", f"The server {error}. {advice}")
        state = secrets.token_hex(16)
        self._states[state] = True
        return page(
            "setup_handover.html",
            action=f"{apps_settings_url(self._api_url, choices.organization)}/new?state={state}",
            manifest=json.dumps(choices.manifest(redirect_url=f"{_origin(request)}/setup")),
        )

    async def _finish(self, code: str, state: str) -> web.Response:
        if self._service.webhook is not None:
            return _gone()
        claimed = self._claimed if self._claimed and _same(state, self._claimed.state) else None
        if claimed is None:
            if state not in self._states or not re.fullmatch(r"[\w-]{1,200}", code, re.ASCII):
                advice = "Start again from the link that the server printed, and delete the App if one was created."
                return _problem(403, "This set-up did not start here, or is over an hour old", advice)
            try:
                claimed = self._claimed = await self._claim(code, state)
            except NotFound:
                advice = "Delete the App in GitHub's settings, and start again from the link that the server printed."
                return _problem(400, "GitHub's code is used up or over an hour old", advice)
            except GitHubError as error:
                return _problem(502, "GitHub did not hand over the App", f"{error}. Reload this page to try again.")
        try:
            await self._put_to_work(claimed)
        except (CannotSave, SettingsError, DatabaseError, GitHubError) as error:
            advice = "Leave the server running, put that right, and reload this page: nothing is lost."
            return _problem(500, "The App is created, but not at work yet", f"{error}. {advice}")
        self._claimed = None
        install_url = f"{claimed.app.html_url}/installations/new"
        log.info("the App is set up, with its credentials in %s. Install it at %s", env_file(), install_url)
        return page("setup_done.html", slug=claimed.app.slug, install_url=install_url, env_file=env_file())

    async def _claim(self, code: str, state: str) -> _Claimed:
        async with open_session() as session:
            app = await claim_new_app(session, self._api_url, code)
        del self._states[state]
        return _Claimed(state, app, app.webhook_secret or secrets.token_hex(32))

    async def _put_to_work(self, claimed: _Claimed) -> None:
        app = claimed.app
        save_credentials(app.id, app.pem, claimed.webhook_secret)
        if not app.webhook_secret:  # GitHub may leave it to us.
            async with open_session() as session:
                registration = GitHubApp(session, self._api_url, str(app.id), app.pem).registration
                await registration.set_webhook_secret(claimed.webhook_secret)
        # Read back from the file, so that what works now also works after a restart.
        settings = load_app_settings()
        assert settings is not None
        await self._service.activate(settings)

    def _refusal(self, token: str) -> web.Response | None:
        if self._service.webhook is not None:
            return _gone()
        if not _same(token.strip(), self._token):
            return page("setup_locked.html", 403, was_wrong=bool(token))
        return None

    def _form(self, choices: Choices, mistakes: dict[str, str]) -> web.Response:
        return page(
            "setup.html",
            400 if mistakes else 200,
            token=self._token,
            choices=choices,
            mistakes=mistakes,
            github=web_url(self._api_url).partition("://")[2],
            app=app_file(),
            longest_name=LONGEST_NAME,
        )


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _origin(request: web.Request) -> str:
    """Where the browser finds this server, which need not be where GitHub does."""
    if re.match(r"https?://", origin := request.headers.get("Origin", "")):
        return origin
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
    return f"{scheme}://{request.host}"


def _gone() -> web.Response:
    return _problem(404, "This server has its App", "There is nothing left to set up. `cuda-medic verify` tests it.")


def _problem(status: int, title: str, text: str) -> web.Response:
    return page("problem.html", status, title=title, text=text)
