"""The fake's server, and what applies to every endpoint: headers, ETags, rate limits and injected faults."""

import asyncio
import hashlib
import json
import secrets
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from tests.fake_github.attachments import Uploads
from tests.fake_github.endpoints import INSTALLATION, PREFIX, Endpoints
from tests.fake_github.history import HistoryEndpoints
from tests.fake_github.hook import Hook
from tests.fake_github.registration import Registration
from tests.fake_github.replies import Rejection
from tests.fake_github.state import Account, Repository, Token


@dataclass
class Fault:
    """Replaces the reply to the next `times` requests with this method and this end of the path."""

    method: str
    path_end: str
    status: int = 502
    body: dict | list | str = "<html>Bad gateway</html>"
    headers: dict = field(default_factory=dict)
    times: int = 1
    takes_effect: bool = False
    """The request is carried out, and only its reply is lost."""
    disconnect: bool = False
    hang: bool = False
    """No reply until `release` is set."""
    lands_after: float | None = None
    """The request is carried out this many seconds after its reply was lost, or after `release` if it hangs."""
    reached: threading.Event = field(default_factory=threading.Event)
    release: threading.Event = field(default_factory=threading.Event)


@dataclass
class Exchange:
    method: str
    path: str
    operation: str
    """The path's template in GitHub's OpenAPI description."""
    query: Mapping
    headers: Mapping
    request: object
    status: int
    reply: object
    at: float = field(default_factory=time.time)


class FakeGitHub:
    """Runs in a thread of its own, so that it serves plain tests, async tests and subprocesses alike."""

    app_id = 4242
    app_slug = "medic-under-test"
    bot = Account(f"{app_slug}[bot]", "Bot")

    def __init__(self, public_key):
        self.public_key = public_key
        self.repositories = []
        self.tokens = {}
        self.token_lifetime = 3600
        self.exchanges = []
        self.endpoints = Endpoints(self)
        self.hook = Hook(self.endpoints._verify_jwt)
        self.registration = Registration(self, self.endpoints._verify_jwt)
        self.history = HistoryEndpoints(self.endpoints._token, self.endpoints._repository)
        self.endpoints.operations |= self.hook.operations | self.registration.operations | self.history.operations
        self.latency = 0
        self.random_fault = lambda request: None
        """Asked about every request that no injected fault has taken."""
        self._faults = []
        self.uploads = Uploads()
        self._late_writes = set()

    def add_repository(self, full_name=None, **details):
        self.repositories.append(Repository(full_name or f"lab/project-{len(self.repositories) + 1}", **details))
        return self.repositories[-1]

    def issue_token(self, account, installation):
        token = f"ghs_{self.app_id}_{secrets.token_urlsafe(24)}.{secrets.token_urlsafe(24)}"
        self.tokens[token] = Token(account, installation, time.time() + self.token_lifetime)
        return token

    def expire_tokens(self):
        for token in self.tokens.values():
            token.expires_at = 0

    def inject(self, fault):
        self._faults.append(fault)
        return fault

    def calls(self, method, path_end=""):
        """The requests that got a real reply, not a fault's."""
        return [each for each in self.exchanges if each.method == method and each.path.endswith(path_end)]

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *exception):
        self.uploads.closing.set()
        for fault in self._faults:
            fault.release.set()
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application()
        app.add_routes(self.registration.pages)
        self.uploads.add_routes(app)
        # Sorted, so that `issues/comments` comes before `issues/{issue_number}`.
        for (method, operation), endpoint in sorted(self.endpoints.operations.items()):
            for path in {operation, operation.replace("/repos/{owner}/{repo}", "/repositories/{repository_id}")}:
                app.router.add_route(
                    method, PREFIX + path.replace("{path}", "{path:.*}"), partial(self._handle, operation, endpoint)
                )
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}{PREFIX}"
        self.uploads.origin = self.url.removesuffix(PREFIX)

    async def _handle(self, operation, endpoint, request):
        await request.read()  # Once it is sent, a request counts even if its sender dies.
        await asyncio.sleep(self.latency)
        due = (each for each in self._faults if each.times and each.method == request.method)
        fault = next((each for each in due if request.path.endswith(each.path_end)), None) or self.random_fault(request)
        if fault is None:
            return await self._answer(operation, endpoint, request)
        fault.times -= 1
        if fault.takes_effect:
            await self._answer(operation, endpoint, request)
        fault.reached.set()
        if fault.hang:
            while not fault.release.is_set():  # noqa: ASYNC110 - a thread for each would run out in a flood
                await asyncio.sleep(0.01)
        if fault.lands_after is not None:
            self._late_writes.add(asyncio.create_task(self._land(fault.lands_after, operation, endpoint, request)))
        if fault.disconnect and request.transport:
            request.transport.abort()
        if isinstance(fault.body, str):
            return web.Response(status=fault.status, text=fault.body, content_type="text/html", headers=fault.headers)
        return web.json_response(fault.body, status=fault.status, headers=fault.headers)

    async def _land(self, delay, operation, endpoint, request):
        await asyncio.sleep(delay)
        await self._answer(operation, endpoint, request)

    async def _answer(self, operation, endpoint, request):
        sent = await request.read()
        try:
            _check_headers(request)
            response = await endpoint(request)
        except Rejection as rejection:
            response = rejection.response
        response = _with_rate_limit(request, _with_etag(request, response))
        sent, reply = (json.loads(body) if body else None for body in (sent, response.body))
        self.exchanges.append(
            Exchange(
                request.method, request.path, operation, request.query, request.headers, sent, response.status, reply
            )
        )
        return response


def _check_headers(request):
    if not request.headers.get("User-Agent"):
        raise Rejection(403, "Please make sure your request has a User-Agent header")
    if request.headers.get("X-GitHub-Api-Version", "2022-11-28") != "2022-11-28":
        raise Rejection(400, "Unsupported API version")


def _with_etag(request, response):
    if request.method != "GET" or response.status != 200:
        return response
    # GitHub's ETags differ from token to token.
    etag = '"' + hashlib.sha256(request.headers["Authorization"].encode() + response.body).hexdigest() + '"'
    if request.headers.get("If-None-Match") == etag:
        response = web.Response(status=304)
    response.headers["ETag"] = etag
    return response


def _with_rate_limit(request, response):
    if installation := request.get(INSTALLATION):
        if response.status != 304:
            installation.rate_remaining = max(0, installation.rate_remaining - 1)
        response.headers.update(
            {
                "X-RateLimit-Limit": "5000",
                "X-RateLimit-Remaining": str(installation.rate_remaining),
                "X-RateLimit-Used": str(5000 - installation.rate_remaining),
                "X-RateLimit-Reset": str(int(installation.rate_reset)),
                "X-RateLimit-Resource": "core",
            }
        )
    return response
