"""Starting and stopping the server's parts, in order."""

import asyncio
import logging
import signal
import socket
from contextlib import AsyncExitStack, suppress
from functools import partial

from aiohttp import web

from cuda_medic.github import GitHubApp, open_session
from cuda_medic.server.attempts import attempt_job
from cuda_medic.server.queue import DatabaseError, open_queue
from cuda_medic.server.routes import SETUP_NEEDED, create_app
from cuda_medic.server.webhook import Webhook
from cuda_medic.settings import AppSettings

log = logging.getLogger(__name__)


class StartupError(Exception):
    """The server cannot start. The message says why."""


async def serve(settings: AppSettings | None, host: str, port: int) -> None:
    """Runs until SIGINT or SIGTERM."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with AsyncExitStack() as stack:
        # The port comes first: a second copy started by mistake must fail before it takes over the first one's jobs.
        listener = stack.enter_context(_listen(host, port))
        webhook = await _start_app(stack, settings) if settings else None
        runner = web.AppRunner(create_app(webhook), access_log=None, shutdown_timeout=10)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        site = web.SockSite(runner, listener)
        await site.start()
        log.info("listening on %s", site.name)
        if webhook is None:
            log.warning("%s", SETUP_NEEDED.rstrip())
        await stop.wait()
        log.info("stopping")


async def _start_app(stack: AsyncExitStack, settings: AppSettings) -> Webhook:
    session = await stack.enter_async_context(open_session())
    app = GitHubApp(session, settings.api_url, settings.app_id, settings.private_key)
    try:
        queue = await stack.enter_async_context(open_queue(settings.database_url, partial(attempt_job, app)))
    except DatabaseError as error:
        raise StartupError(f"cannot open the database (CUDA_MEDIC_DATABASE_URL): {error}") from error
    log.info("acting as App %s at %s", settings.app_id, settings.api_url)
    return Webhook(settings.webhook_secret, queue)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        raise StartupError(f"cannot listen on {host} port {port}: {error}") from error
