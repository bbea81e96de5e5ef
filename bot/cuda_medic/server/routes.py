"""What answers at which path."""

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST

from cuda_medic.rendering import STATIC
from cuda_medic.server.pages.playground import Playground
from cuda_medic.server.pages.setup import Setup
from cuda_medic.server.service import Service
from cuda_medic.server.webhook import MAX_PAYLOAD_BYTES

SERVICE = web.AppKey("service", Service)
SETUP_NEEDED = """\
No GitHub App is set up yet, so deliveries are refused. Next:
  Create one with the link that the server printed when it started.
  Already have one? Set CUDA_MEDIC_APP_ID, CUDA_MEDIC_PRIVATE_KEY_PATH and CUDA_MEDIC_WEBHOOK_SECRET, in the
  environment or in .env, and start `cuda-medic serve` again.
To see an answer without GitHub, run `cuda-medic diagnose YOUR.log`.
"""


def create_app(service: Service, setup: Setup, *, has_playground: bool) -> web.Application:
    """Until the service is activated, deliveries are refused and the set-up page is open."""
    app = web.Application(client_max_size=MAX_PAYLOAD_BYTES)
    app[SERVICE] = service
    if has_playground:
        Playground(has_app=lambda: service.webhook is not None).add_to(app)
    else:
        app.router.add_get("/", _front_page)
    setup.add_to(app)
    app.router.add_static("/static", STATIC)
    app.router.add_post("/webhook", _webhook)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/readyz", _readiness)
    app.router.add_get("/metrics", _metrics)
    return app


async def _front_page(request: web.Request) -> web.Response:
    if request.app[SERVICE].webhook is None:
        return web.Response(text=SETUP_NEEDED)
    return web.Response(text="cuda-medic is running. GitHub delivers to POST /webhook.\n")


async def _webhook(request: web.Request) -> web.Response:
    webhook = request.app[SERVICE].webhook
    return await webhook.handle(request) if webhook else web.Response(status=503, text=SETUP_NEEDED)


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _readiness(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    if service.webhook is None:
        return web.Response(status=503, text="no GitHub App is set up\n")
    if not service.reaches_database:
        return web.Response(status=503, text="the database is away\n")
    return web.Response(text="ready\n")


async def _metrics(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    body = service.metrics.render(await service.backlog())
    return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})
