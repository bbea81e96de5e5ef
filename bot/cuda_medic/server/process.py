"""Starting and stopping the server's parts, in order."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import AsyncExitStack, aclosing, suppress

from aiohttp import web

from cuda_medic.diagnosis import diagnose
from cuda_medic.server.database import DatabaseError
from cuda_medic.server.logs import start_logging
from cuda_medic.server.memory import release_free_pages, share_one_heap
from cuda_medic.server.pages.setup import Setup
from cuda_medic.server.policy import Policy
from cuda_medic.server.routes import SETUP_NEEDED, create_app
from cuda_medic.server.service import Service
from cuda_medic.settings import AppSettings, load_page_settings

log = logging.getLogger(__name__)

_ANY_REPORT = "I get RuntimeError: CUDA out of memory."


class StartupError(Exception):
    """The server cannot start. The message says why."""


def serve(settings: AppSettings | None, host: str, port: int, policy: Policy | None = None) -> None:
    """Takes the process over, with its log and its signals, until SIGINT or SIGTERM."""
    start_logging()
    share_one_heap()
    sys.setswitchinterval(0.001)  # A thread that diagnoses gives way to the webhook sooner.
    asyncio.run(_serve(settings, host, port, policy or Policy()))


async def _serve(settings: AppSettings | None, host: str, port: int, policy: Policy) -> None:
    pages = load_page_settings()
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl+C cancels this task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with AsyncExitStack() as stack:
        # The port comes first: a second copy started by mistake must fail before it takes over the first one's jobs.
        listener = stack.enter_context(_listen(host, port))
        service = await stack.enter_async_context(aclosing(Service(policy)))
        if settings:
            try:
                await service.activate(settings)
            except DatabaseError as error:
                raise StartupError(f"cannot open the database (CUDA_MEDIC_DATABASE_URL): {error}") from error
        setup = Setup(service, pages.api_url)
        app = create_app(service, setup, has_playground=pages.has_playground)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=policy.database_deadline + 1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        # The indexes of the rules are built on first use. Built here, they lie together and leave fewer holes.
        diagnose(_ANY_REPORT)
        # A full collection pauses the webhook's answers, so it is spared all that will live as long as the process.
        gc.collect()
        gc.freeze()
        release_free_pages()
        site = web.SockSite(runner, listener)
        await site.start()
        log.info("listening on %s", site.name)
        if settings is None:
            log.warning("%s", SETUP_NEEDED.rstrip())
            log.warning("to create the App, open %s%s", site.name.replace("//0.0.0.0", "//127.0.0.1"), setup.link)
        await stop.wait()
        log.info("stopping")
        _exit_at_the_latest_in(policy.database_deadline + policy.drain + 10)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        raise StartupError(f"cannot listen on {host} port {port}: {error}") from error


def _exit_at_the_latest_in(seconds: float) -> None:
    """dbos's threads wait for an absent database for ever, and Python waits for them. Stored jobs survive this."""

    def leave() -> None:
        log.warning("stopped without waiting any longer; unfinished jobs stay stored")
        os._exit(0)

    timer = threading.Timer(seconds, leave)
    timer.daemon = True
    timer.start()
