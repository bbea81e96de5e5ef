"""GET and POST /, and GET /playbooks. Nothing that a visitor sends is stored or logged."""

from collections.abc import Callable

from aiohttp import web
from markupsafe import Markup

from cuda_medic.playground import catalogue
from cuda_medic.playground.examples import featured, find_example
from cuda_medic.playground.worker import TrialFailed, Worker
from cuda_medic.server.pages.forms import FormError, read_form
from cuda_medic.server.pages.rate_limit import RateLimit, visitor_of
from cuda_medic.server.pages.responses import page

MAX_BYTES = {"log": 256 << 10, "config": 64 << 10}  # No issue on GitHub is larger than the first.
MAX_LINES = 10_000
_MAX_FORM_BYTES = 1 << 20  # Percent-encoding can triple the text.


class Playground:
    def __init__(self, has_app: Callable[[], bool]) -> None:
        self._has_app = has_app
        self._worker = Worker()
        self._rate_limit = RateLimit()

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/", self._show)
        app.router.add_post("/", self._submit)
        app.router.add_get("/playbooks", _list_playbooks)
        app.on_cleanup.append(lambda _: self._worker.aclose())

    async def _show(self, request: web.Request) -> web.Response:
        if "example" not in request.query:
            return self._page()
        example = find_example(request.query["example"])
        if example is None:
            return self._page(status=404, error="There is no example of that name. Pick one of these.")
        return await self._try(request, example.log, example.config)

    async def _submit(self, request: web.Request) -> web.Response:
        try:
            form = await read_form(request, _MAX_FORM_BYTES)
        except FormError as error:
            return self._page(status=error.status, error=str(error))
        log, config = form.get("log", ""), form.get("config", "")
        if not log.strip() and not config.strip():
            return self._page(status=400, error="Paste a log first, or pick an example.")
        if excess := _excess("log", log) or _excess("config", config):
            return self._page(log, config, status=413, error=excess)
        return await self._try(request, log, config)

    async def _try(self, request: web.Request, log: str, config: str) -> web.Response:
        if wait := self._rate_limit.seconds_to_wait(visitor_of(request)):
            response = self._page(log, config, status=429, error=f"Too many tries in a minute. Wait {wait} s.")
            response.headers["Retry-After"] = str(wait)
            return response
        try:
            return self._page(log, config, trial=Markup(await self._worker.run(log, config)))
        except TrialFailed as error:
            return self._page(log, config, status=503, error=str(error))

    def _page(
        self, log: str = "", config: str = "", *, status: int = 200, error: str = "", trial: Markup | None = None
    ) -> web.Response:
        shown = {"log": log, "config": config, "error": error, "trial": trial}
        return page("playground.html", status, has_app=self._has_app(), examples=featured(), limits=MAX_BYTES, **shown)


def _excess(name: str, text: str) -> str | None:
    if len(text.encode(errors="replace")) > MAX_BYTES[name]:
        return f"The {name} is over the limit of {MAX_BYTES[name] >> 10} KiB. Shorten it, or use `cuda-medic diagnose`."
    if text.count("\n") > MAX_LINES:
        return f"The {name} is over the limit of {MAX_LINES:,} lines. Shorten it, or use `cuda-medic diagnose`."
    return None


async def _list_playbooks(request: web.Request) -> web.Response:
    query = request.query.get("q", "").strip()[:200]
    return page("playbooks.html", query=query, sections=catalogue.search(query))
