"""What answers at which path."""

from aiohttp import web
from aiohttp.typedefs import Handler

from cuda_medic.server.webhook import MAX_PAYLOAD_BYTES, Webhook

SETUP_NEEDED = """\
No GitHub App is set up yet, so deliveries are refused. Next:
  1. Create the App on GitHub, as docs/running.md describes.
  2. Set CUDA_MEDIC_APP_ID, CUDA_MEDIC_PRIVATE_KEY_PATH and CUDA_MEDIC_WEBHOOK_SECRET, in the environment or in .env.
  3. Start `cuda-medic serve` again.
To see an answer without GitHub, run `cuda-medic diagnose YOUR.log`.
"""


def create_app(webhook: Webhook | None) -> web.Application:
    """Without a webhook the server only says how to set one up."""
    app = web.Application(client_max_size=MAX_PAYLOAD_BYTES)
    app.router.add_get("/healthz", _fixed("ok\n"))
    if webhook is None:
        app.router.add_get("/", _fixed(SETUP_NEEDED))
        app.router.add_post("/webhook", _fixed(SETUP_NEEDED, status=503))
    else:
        app.router.add_get("/", _fixed("cuda-medic is running. GitHub delivers to POST /webhook.\n"))
        app.router.add_post("/webhook", webhook.handle)
    return app


def _fixed(text: str, status: int = 200) -> Handler:
    async def handle(request: web.Request) -> web.Response:
        return web.Response(status=status, text=text)

    return handle
